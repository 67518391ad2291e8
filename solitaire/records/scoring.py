"""What a board is, and what a run scores on it. On every board a lower score is better."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Q, QuerySet

from solitaire.klondike.cards import DECK
from solitaire.klondike.table import DRAWS
from solitaire.models import Result

PERIODS = ("day", "week", "all")
BAND = 1000  # the width of a tally's band: a second, a win or a card
_UNFINISHED = 10**12  # more than any time


class Board(NamedTuple):
    kind: str  # "times", "wins" or "daily"
    draw: int
    first_day: date | None = None  # with `last_day`, None for all time
    last_day: date | None = None
    with_hints: bool = False
    difficulty: str = ""  # of the deal, on a board of times

    @property
    def key(self) -> str:
        days = f"{self.first_day:%y%m%d}-{self.last_day:%y%m%d}" if self.first_day else "all"
        return f"{self.kind} {self.draw} {days} {self.with_hints:d} {self.difficulty}".strip()

    @property
    def shown_until(self) -> date | None:
        """A daily deal's board can be seen for good, but no page shows last week's times."""
        return None if self.kind == "daily" else self.last_day


class Run(NamedTuple):
    """As much of a result as the boards need."""

    player: str
    draw: int
    difficulty: str
    dealt_at: datetime
    finished_ms: int | None
    cards_home: int
    place: int
    is_contest: bool
    is_daily: bool
    hinted: bool


class Score(NamedTuple):
    value: int
    hinted: bool


WON = Q(is_contest=True, place=1, cards_home__gt=0)
_ON_BOARD = {"times": Q(finished_ms__isnull=False), "wins": WON, "daily": Q(is_daily=True)}
_RUN_COLUMNS = (
    *("player", "race__deal__draw", "race__deal__difficulty", "race__dealt_at"),
    *Run._fields[4:],
)


def midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def days_of(period: str, day: date) -> tuple[date | None, date | None]:
    """The first and last of the period that holds a day. A week starts on Monday."""
    if period == "week":
        monday = day - timedelta(days=day.weekday())
        return monday, monday + timedelta(days=6)
    return (day, day) if period == "day" else (None, None)


def ranked() -> QuerySet[Result]:
    """The results that count for a record."""
    return Result.objects.filter(is_ranked=True, race__in_turns=False)


def results_on(board: Board) -> QuerySet[Result]:
    """A race belongs to the day on which it was dealt."""
    # Asked for one draw, SQLite would start at the index of draws, which holds half of all deals.
    other_draws = [draw for draw in DRAWS if draw != board.draw]
    found = ranked().filter(_ON_BOARD[board.kind]).exclude(race__deal__draw__in=other_draws)
    if board.first_day and board.last_day:
        start, end = midnight(board.first_day), midnight(board.last_day + timedelta(days=1))
        found = found.filter(race__dealt_at__gte=start, race__dealt_at__lt=end)
    if board.difficulty:
        found = found.filter(race__deal__difficulty=board.difficulty)
    return found if board.with_hints else found.filter(hinted=False)


def runs_in(results: QuerySet[Result]) -> list[Run]:
    return [Run(*row) for row in results.values_list(*_RUN_COLUMNS)]


def boards_of(run: Run) -> Iterator[Board]:
    day = run.dealt_at.date()
    for with_hints in (True,) if run.hinted else (False, True):
        if run.is_daily:
            yield Board("daily", run.draw, day, day, with_hints)
        for first, last in (days_of(period, day) for period in PERIODS):
            if run.finished_ms is not None:
                for difficulty in ("", run.difficulty):
                    yield Board("times", run.draw, first, last, with_hints, difficulty)
            if run.is_contest and run.place == 1 and run.cards_home:
                yield Board("wins", run.draw, first, last, with_hints)


def with_run(score: Score | None, kind: str, run: Run) -> Score:
    """A player's score on a board once it has one more of their runs."""
    if kind == "wins":
        before = score or Score(0, False)
        return Score(before.value - BAND, before.hinted or run.hinted)
    new = Score(run_value(run.finished_ms, run.cards_home), run.hinted)
    return min(score, new) if score else new


def scores_from(kind: str, runs: Iterable[Run]) -> dict[str, Score]:
    scores: dict[str, Score] = {}
    for run in runs:
        scores[run.player] = with_run(scores.get(run.player), kind, run)
    return scores


def run_value(finished_ms: int | None, cards_home: int) -> int:
    """Finishers by time, then the rest by cards home."""
    return _UNFINISHED + (len(DECK) - cards_home) * BAND if finished_ms is None else finished_ms


def in_words(value: int, digits: int = 1) -> str:
    if value < 0:
        return _counted(-value // BAND, "win")
    if value >= _UNFINISHED:
        return _counted(len(DECK) - (value - _UNFINISHED) // BAND, "card")
    seconds, ms = divmod(value, 1000)
    fraction = f".{ms:03}"[: digits + 1] if digits else ""
    return f"{seconds // 60}:{seconds % 60:02}{fraction}"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
