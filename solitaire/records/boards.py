"""Reads a board: its top, and always the reader's own row."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from django.db.models import QuerySet, Sum

from solitaire.models import BoardEntry, BoardTally, Player, Result
from solitaire.moderation import bans
from solitaire.records import scoring
from solitaire.records.scoring import BAND, Board, Score

TOP = 20


class Row(NamedTuple):
    player: str
    name: str
    score: Score
    place: int = 0
    is_mine: bool = False
    note: str = ""
    shown: str = ""  # the score in words


def visible(results: QuerySet[Result]) -> QuerySet[Result]:
    """Less what moderators have taken off every board."""
    banned = bans.in_force().values("player")
    return results.exclude(listing=Result.Listing.HIDDEN).exclude(player__in=banned)


def among(board: Board, players: Collection[Player], me: Player | None) -> list[Row]:
    """Straight from the results, since friends are few."""
    names = {player.id: player.name for player in players}
    runs = scoring.runs_in(visible(scoring.results_on(board)).filter(player__in=names))
    scores = scoring.scores_from(board.kind, runs)
    return placed((Row(player, names[player], score) for player, score in scores.items()), me)


def public(board: Board, me: Player | None) -> list[Row]:
    """Its cost does not grow with the board: the top is read from an index, a rank from tallies."""
    entries = BoardEntry.objects.filter(board=board.key)
    barred = dict(
        entries.filter(player__in=bans.in_force().values("player")).values_list("player", "score")
    )
    top = entries.select_related("player").order_by("score", "id")[: TOP + len(barred)]
    rows = placed([_row(entry) for entry in top if entry.player_id not in barred][:TOP], me)
    if me is None or any(row.is_mine for row in rows):
        return rows
    if me.id not in barred and (entry := entries.filter(player=me).first()):
        mine = _row(entry)
    elif unlisted := among(board, [me], me):
        mine = unlisted[0]._replace(note="held" if me.is_public else "not listed")
    else:
        return rows
    ahead = _count_ahead(board, mine.score.value)
    ahead -= sum(score < mine.score.value for score in barred.values())
    rows.append(mine._replace(place=ahead + 1, is_mine=True))
    return _worded(sorted(rows, key=lambda row: row.score.value))


def placed(rows: Iterable[Row], me: Player | None) -> list[Row]:
    """The best rows and the reader's. Equal scores share a place."""
    ordered = sorted(rows, key=lambda row: row.score.value)
    places: dict[int, int] = {}
    kept = []
    for at, row in enumerate(ordered):
        place = places.setdefault(row.score.value, at + 1)
        is_mine = me is not None and row.player == me.id
        if at < TOP or is_mine:
            kept.append(row._replace(place=place, is_mine=is_mine))
    return _worded(kept)


def _worded(rows: list[Row]) -> list[Row]:
    """Times that would look equal are shown finer."""
    looks = Counter(map(scoring.in_words, {row.score.value for row in rows}))

    def shown(value: int) -> str:
        return scoring.in_words(value, digits=1 if looks[scoring.in_words(value)] == 1 else 3)

    return [row._replace(shown=shown(row.score.value)) for row in rows]


def _row(entry: BoardEntry) -> Row:
    return Row(entry.player_id, entry.player.name, Score(entry.score, entry.hinted))


def _count_ahead(board: Board, score: int) -> int:
    band = score // BAND
    tallies = BoardTally.objects.filter(board=board.key, band__lt=band)
    in_band = BoardEntry.objects.filter(board=board.key, score__gte=band * BAND, score__lt=score)
    return int(tallies.aggregate(all=Sum("entries", default=0))["all"]) + in_band.count()
