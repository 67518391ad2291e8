from joinme.settings import *  # noqa: F403

CLOCK_OFFSET_KEY = "test:clock_offset"
