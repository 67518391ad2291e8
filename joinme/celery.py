import os
import time
from contextlib import suppress
from threading import Thread

from celery import Celery
from celery.signals import worker_ready
from django.conf import settings
from redis import Redis, RedisError

from solitaire.live import vitals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "joinme.settings")

app = Celery("joinme", include=["solitaire.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()  # tasks are sent from many threads, and the current app is per thread


@worker_ready.connect
def start_heartbeat(**_: object) -> None:
    Thread(target=_beat, daemon=True).start()


def _beat() -> None:
    redis = Redis.from_url(settings.REDIS_URL)
    while True:
        with suppress(RedisError):
            vitals.report_worker(redis)
        time.sleep(vitals.BEAT_SECONDS)
