"""The automatic finish. `static/js/klondike/finishing.js` finds the same order."""

from collections.abc import Sequence

from solitaire.klondike.cards import rank_of
from solitaire.klondike.moves import DRAW, HOME, Move, home_takes, play
from solitaire.klondike.table import Table

CARD_MS = 120


def finishing_line(table: Table) -> list[Move] | None:
    """Draws and moves home that win, if nothing is face down and there are such moves."""
    if any(column.hidden for column in table.columns):
        return None
    return _search(table, set())


def until_finish(table: Table, line: Sequence[Move]) -> list[Move]:
    """The part of a winning line that is played before the game finishes itself."""
    for played, move in enumerate(line):
        if finishing_line(table) is not None:
            return list(line[:played])
        table = play(table, move)
    return list(line)


def _search(table: Table, tried: set[tuple[int, ...]]) -> list[Move] | None:
    line: list[Move] = []
    # A column's card going home does not regroup the stock, so it never hurts.
    while ready := [
        column.cards[-1]
        for column in table.columns
        if column.cards and home_takes(table, column.cards[-1])
    ]:
        line.append(f"{min(ready, key=rank_of)}>{HOME}")
        table = play(table, line[-1])
    if table.is_won:
        return line
    # With only moves home, the foundations say which cards are left.
    while (key := (*table.home, table.turned)) not in tried:
        tried.add(key)
        if table.turned and home_takes(table, table.waste[-1]):
            move = f"{table.waste[-1]}>{HOME}"
            if (rest := _search(play(table, move), tried)) is not None:
                return [*line, move, *rest]
        line.append(DRAW)
        table = play(table, DRAW)
    return None
