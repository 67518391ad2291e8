"""What the Celery worker does: all of the solving, and the forgetting of old records."""

from asgiref.sync import async_to_sync
from celery import shared_task
from celery.signals import worker_ready

from solitaire.deals import hints, pool
from solitaire.live.channel_layer import channel_layer
from solitaire.moderation import retention


@shared_task(name=pool.TOP_UP_TASK)
def top_up_pool(chain: str) -> None:
    pool.top_up(chain)


@shared_task(name=hints.SEARCH_TASK)
def search_hint(table: object, reply_to: str, ticket: int) -> None:
    verdict, line = hints.search(table)
    answer = {"type": "hint.found", "ticket": ticket, "verdict": verdict, "line": line}
    async_to_sync(channel_layer().send)(reply_to, answer)


@shared_task(name="joinme.forget_old_records")
def forget_old_records() -> None:
    retention.forget_old_records()


@worker_ready.connect
def start_filling(**_: object) -> None:
    pool.request_top_up(take_over=True)
