"""The stock of proved deals, and the chain of Celery tasks that keeps it full."""

import secrets
from functools import cache

from celery import current_app
from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from redis import Redis

from solitaire.deals.difficulty import grade
from solitaire.deals.solver import solve_briefly
from solitaire.klondike.cards import DECK
from solitaire.klondike.table import DRAWS, deal
from solitaire.models import Deal
from solitaire.race.room import ProvedDeal

TOP_UP_TASK = "joinme.top_up_pool"
# Enough for nearly every winnable deal, so that players do not meet only the easy ones.
BUDGET_MS = 2000
SHORTEN_MS = 200
# Names the one chain of top-up tasks that may run, so the pool never fills a worker's threads.
_CHAIN_KEY = "pool:chain"
_CHAIN_SECONDS = 30


def depths() -> dict[int, int]:
    return {draw: _in_stock(draw).count() for draw in DRAWS}


def take(draw: int) -> ProvedDeal | None:
    """A deal that nobody else has had or will get, or None while the pool is empty."""
    while row := _in_stock(draw).order_by("id").first():
        if _in_stock(draw).filter(id=row.id).update(taken_at=timezone.now()):
            return ProvedDeal(row.id, row.draw, row.cards, row.line)
    return None


def try_a_shuffle(draw: int) -> None:
    """Stocks one new shuffle, if it is proved winnable."""
    cards = secrets.SystemRandom().sample(DECK, len(DECK))
    table = deal(cards, draw)
    answer = solve_briefly(table, BUDGET_MS, SHORTEN_MS)
    if answer.verdict == "winnable":
        Deal.objects.create(
            draw=draw, cards=" ".join(cards), line=" ".join(answer.line), difficulty=grade(table)
        )


def request_top_up(*, take_over: bool = False) -> None:
    """Starts a chain unless one is running. `take_over` replaces one that may have died."""
    chain = secrets.token_hex(8)
    if _redis().set(_CHAIN_KEY, chain, ex=_CHAIN_SECONDS, nx=not take_over):
        current_app.send_task(TOP_UP_TASK, [chain])


def top_up(chain: str) -> None:
    """One link of the chain: one shuffle for the draw that has fewest deals."""
    if _redis().get(_CHAIN_KEY) not in (None, chain):
        return
    _redis().set(_CHAIN_KEY, chain, ex=_CHAIN_SECONDS)
    draw, depth = min(depths().items(), key=lambda item: item[1])
    if depth >= settings.POOL_SIZE:
        _redis().delete(_CHAIN_KEY)
        return
    try_a_shuffle(draw)
    current_app.send_task(TOP_UP_TASK, [chain])


def _in_stock(draw: int) -> QuerySet[Deal]:
    return Deal.objects.filter(draw=draw, taken_at=None)


@cache
def _redis() -> Redis:
    return Redis.from_url(settings.REDIS_URL, decode_responses=True)
