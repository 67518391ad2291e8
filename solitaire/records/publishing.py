"""Keeps the public boards' entries, and their tallies, in step with the results."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from solitaire.models import BoardEntry, BoardTally, Player, Race, Result
from solitaire.records import scoring
from solitaire.records.scoring import BAND, Run, Score


class _Tallies:
    """Changes are gathered and then made in one order, so that two writers cannot deadlock."""

    def __init__(self) -> None:
        self._changes: Counter[tuple[str, int, date | None]] = Counter()

    def count(self, entry: BoardEntry, change: int) -> None:
        self._changes[entry.board, entry.score // BAND, entry.last_day] += change

    def save(self) -> None:
        for (board, band, last_day), change in sorted(self._changes.items()):
            if change:
                row = BoardTally(board=board, band=band, last_day=last_day)
                BoardTally.objects.bulk_create([row], ignore_conflicts=True)
                tally = BoardTally.objects.filter(board=board, band=band)
                tally.update(entries=F("entries") + change)


@transaction.atomic
def add_race(race: Race) -> None:
    players = _lock(race.results.exclude(player=None).values_list("player", flat=True))
    tallies = _Tallies()
    for run in scoring.runs_in(_published().filter(race=race, player__in=players)):
        _enter(run.player, [run], tallies)
    tallies.save()


@transaction.atomic
def republish(player: str) -> None:
    """After anything but a new race has changed what a player has on the boards."""
    _lock([player])
    tallies, entries = _Tallies(), BoardEntry.objects.filter(player=player)
    for entry in entries:
        tallies.count(entry, -1)
    entries.delete()
    _enter(player, scoring.runs_in(_published().filter(player=player)), tallies)
    tallies.save()


@transaction.atomic
def set_public(player: str, is_public: bool) -> None:
    Player.objects.filter(id=player).update(is_public=is_public)
    republish(player)


def forget_old_boards() -> None:
    for model in (BoardEntry, BoardTally):
        model.objects.filter(last_day__lt=_oldest_day() - timedelta(days=1)).delete()


def _oldest_day() -> date:
    """Boards that ended before it get no new entries."""
    return timezone.now().date() - timedelta(days=1)


def _lock(players: Iterable[str]) -> list[str]:
    # A key lock would wait for every transaction that has saved a result of theirs.
    rows = Player.objects.select_for_update(no_key=True).filter(id__in=list(players))
    return list(rows.order_by("id").values_list("id", flat=True))


def _published() -> QuerySet[Result]:
    return scoring.ranked().filter(listing=Result.Listing.SHOWN, player__is_public=True)


def _enter(player: str, runs: list[Run], tallies: _Tallies) -> None:
    oldest = _oldest_day()
    placings = [
        (board, run)
        for run in runs
        for board in scoring.boards_of(run)
        if (board.shown_until or oldest) >= oldest
    ]
    held = BoardEntry.objects.filter(player=player, board__in={one.key for one, _ in placings})
    before = {entry.board: entry for entry in held}
    after = dict(before)
    for board, run in placings:
        entry = after.get(board.key)
        old = Score(entry.score, entry.hinted) if entry else None
        if (new := scoring.with_run(old, board.kind, run)) != old:
            after[board.key] = BoardEntry(
                board=board.key,
                player_id=player,
                score=new.value,
                hinted=new.hinted,
                last_day=board.shown_until,
            )
    changed = [entry for entry in after.values() if entry.pk is None]
    for entry in changed:
        tallies.count(entry, +1)
        if entry.board in before:
            tallies.count(before[entry.board], -1)
    BoardEntry.objects.bulk_create(
        changed,
        update_conflicts=True,
        unique_fields=["player", "board"],
        update_fields=["score", "hinted"],
    )
