from joinme.settings import *  # noqa: F403

SECRET_KEY = SECRET_KEY or "for tests that have no data folder"  # noqa: F405
CLOCK_OFFSET_KEY = "test:clock_offset"
