import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "joinme.settings")

app = Celery("joinme", include=["solitaire.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()  # tasks are sent from many threads, and the current app is per thread
