import os
import time
from contextlib import suppress
from threading import Thread

from celery import Celery
from celery.signals import worker_ready
from django.conf import settings
from redis import Redis

from solitaire.live import vitals
from solitaire.live.jobs import REDIS_FAULTS

EVERY_HOUR = 3600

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
        with suppress(*REDIS_FAULTS):
            vitals.report_worker(redis)
            # Whichever worker comes first each hour schedules them, so there is no beat to run.
            if redis.set("schedule:forget", 1, nx=True, ex=EVERY_HOUR):
                app.send_task("joinme.forget_old_records")
                app.send_task("joinme.set_daily_deals_aside")
        time.sleep(vitals.BEAT_SECONDS)
