"""What the Celery worker does: all of the solving, and the hourly chores."""

from asgiref.sync import async_to_sync
from celery import shared_task
from celery.signals import worker_ready

from solitaire.deals import hints, pool
from solitaire.live.channel_layer import channel_layer
from solitaire.moderation import retention
from solitaire.records import daily, publishing
from solitaire.review import analyses


@shared_task(name=pool.CHAIN.task)
def top_up_pool(chain: str) -> None:
    pool.CHAIN.run_link(chain, pool.top_up)


@shared_task(name=analyses.CHAIN.task)
def analyse_a_game(chain: str) -> None:
    analyses.CHAIN.run_link(chain, analyses.analyse_a_game)


@shared_task(name=hints.SEARCH_TASK)
def search_hint(table: object, reply_to: str, ticket: int) -> None:
    verdict, line = hints.search(table)
    answer = {"type": "hint.found", "ticket": ticket, "verdict": verdict, "line": line}
    async_to_sync(channel_layer().send)(reply_to, answer)


@shared_task(name="joinme.forget_old_records")
def forget_old_records() -> None:
    retention.forget_old_records()
    publishing.forget_old_boards()


@shared_task(name="joinme.set_daily_deals_aside")
def set_daily_deals_aside() -> None:
    if daily.set_aside():
        pool.CHAIN.start()


@worker_ready.connect
def start_filling(**_: object) -> None:
    pool.CHAIN.start(take_over=True)
