"""A player's own record, from the races that the server saved."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import groupby
from statistics import median_low
from typing import Any, NamedTuple

from django.db.models import Count, QuerySet

from solitaire.klondike.table import DRAWS
from solitaire.models import Player, Result
from solitaire.records import scoring


class Streak(NamedTuple):
    now: int
    best: int


class Times(NamedTuple):
    draw: int
    finishes: list[int]  # oldest first

    @property
    def best(self) -> int:
        return min(self.finishes)

    @property
    def typical(self) -> int:
        return median_low(self.finishes)


class Record(NamedTuple):
    races: int
    wins: int
    times: list[Times]
    win_streak: Streak
    daily_streak: Streak


def record_of(me: Player, today: date) -> Record:
    runs = scoring.runs_in(scoring.ranked().filter(player=me).order_by("race__dealt_at"))
    won = [run.place == 1 and run.cards_home > 0 for run in runs if run.is_contest]
    finishes: dict[int, list[int]] = {draw: [] for draw in DRAWS}
    for run in runs:
        if run.finished_ms is not None:
            finishes[run.draw].append(run.finished_ms)
    return Record(
        races=me.results.filter(race__in_turns=False).count(),
        wins=sum(won),
        times=[Times(draw, times) for draw, times in finishes.items()],
        win_streak=_streak(won),
        daily_streak=_daily_streak({run.dealt_at.date() for run in runs if run.is_daily}, today),
    )


def recent(me: Player) -> QuerySet[Result]:
    """Newest first, each with its race's number of `racers`."""
    results = me.results.select_related("race__deal", "challenge").defer("log", "race__deal__line")
    return results.annotate(racers=Count("race__results")).order_by("-race__dealt_at")


def head_to_head(me: Player, friends: Iterable[Player]) -> dict[str, Counter[str]]:
    """How often this player "won", "lost" and "tied" against each, in rooms and by challenge."""
    ids, ranked = [friend.id for friend in friends], scoring.ranked()
    own = ranked.filter(player=me)
    my_places = dict(own.filter(is_contest=True).values_list("race", "place"))
    theirs = ranked.filter(player__in=ids)
    shared = theirs.filter(race__in=own.values("race")).values_list("player", "race", "place")
    sender = "race__challenge__run__player"
    meetings: list[tuple[Any, Any, Any]] = [
        *((friend, my_places[race], place) for friend, race, place in shared if race in my_places),
        *own.filter(**{f"{sender}__in": ids}).values_list(sender, "place", "race__ghost_place"),
        *theirs.filter(**{sender: me}).values_list("player", "race__ghost_place", "place"),
    ]
    scores: dict[str, Counter[str]] = defaultdict(Counter)
    for friend, mine, other in meetings:
        scores[friend]["tied" if mine == other else "won" if mine < other else "lost"] += 1
    return scores


def _streak(successes: Sequence[bool]) -> Streak:
    lengths = [len(list(run)) if is_success else 0 for is_success, run in groupby(successes)]
    return Streak(lengths[-1] if lengths else 0, max(lengths, default=0))


def _daily_streak(played: set[date], today: date) -> Streak:
    """Today breaks no streak until it is over."""
    first = min(played, default=today)
    days = (today - first).days + (today in played)
    return _streak([first + timedelta(days=later) in played for later in range(days)])
