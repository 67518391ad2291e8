"""What is worth a line in the log."""

import logging

from redis import RedisError


class OnlyNews(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if record.name == "django.request":
            # A refusal, such as a mistyped code or /healthz's 503, is an answer and no fault.
            return error is not None and record.levelno >= logging.ERROR
        if isinstance(error, RedisError) and record.name.startswith(("celery", "channels_redis")):
            # These retry by themselves, with a page of traceback each time.
            record.msg, record.args, record.exc_info = "Redis does not answer: %s", (error,), None
        return True
