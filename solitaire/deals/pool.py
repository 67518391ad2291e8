"""The stock of proved deals: a third of it easy, a third medium and a third hard."""

import secrets
from math import ceil

from django.conf import settings
from django.db.models import Count, QuerySet
from django.utils import timezone

from solitaire.deals.chains import Chain
from solitaire.deals.difficulty import grade
from solitaire.deals.solver import solve_briefly
from solitaire.klondike.cards import DECK
from solitaire.klondike.table import DRAWS, deal
from solitaire.models import Deal
from solitaire.race.room import ProvedDeal

# Enough for nearly every winnable deal, so that players do not meet only the easy ones.
BUDGET_MS = 2000
SHORTEN_MS = 200

CHAIN = Chain("pool:chain", "joinme.top_up_pool")


def depths() -> dict[int, int]:
    return {draw: _in_stock(draw).count() for draw in DRAWS}


def take(draw: int, difficulty: str = "any") -> ProvedDeal | None:
    """A deal that nobody else has had or will get, or None while there is none of that kind."""
    wanted = (
        _in_stock(draw) if difficulty == "any" else _in_stock(draw).filter(difficulty=difficulty)
    )
    while row := wanted.order_by("id").first():
        if wanted.filter(id=row.id).update(taken_at=timezone.now()):
            return ProvedDeal(row.id, row.draw, row.cards, row.line)
    return None


def top_up() -> bool:
    """Tries one shuffle for the draw that is shortest of deals. False once none is short."""
    draw = max(DRAWS, key=lambda draw: sum(_shortfalls(draw).values()))
    if not (wanted := _shortfalls(draw)):
        return False
    cards = secrets.SystemRandom().sample(DECK, len(DECK))
    table = deal(cards, draw)
    if (difficulty := grade(table)) in wanted:
        answer = solve_briefly(table, BUDGET_MS, SHORTEN_MS)
        if answer.verdict == "winnable":
            line = " ".join(answer.line)
            Deal.objects.create(draw=draw, cards=" ".join(cards), line=line, difficulty=difficulty)
    return True


def _shortfalls(draw: int) -> dict[str, int]:
    share = ceil(settings.POOL_SIZE / len(Deal.Difficulty))
    stocked = dict(_in_stock(draw).values_list("difficulty").annotate(Count("id")))
    short = {kind: share - stocked.get(kind, 0) for kind in Deal.Difficulty.values}
    return {kind: count for kind, count in short.items() if count > 0}


def _in_stock(draw: int) -> QuerySet[Deal]:
    return Deal.objects.filter(draw=draw, taken_at=None)
