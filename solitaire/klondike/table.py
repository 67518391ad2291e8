"""Where the 52 cards lie."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.klondike.cards import DECK, Card

COLUMNS = 7
DRAWS = (1, 3)


class Column(NamedTuple):
    cards: tuple[Card, ...]  # bottom first
    hidden: int  # how many of them are face down

    @property
    def face_up(self) -> tuple[Card, ...]:
        return self.cards[self.hidden :]


class Table(NamedTuple):
    draw: int
    columns: tuple[Column, ...]
    # Waste and stock never change order, so they are one sequence with a cursor:
    # the first `turned` cards are the waste, and the next one is the top of the stock.
    talon: tuple[Card, ...]
    turned: int
    home: tuple[int, ...]  # each foundation's height

    @property
    def waste(self) -> tuple[Card, ...]:
        return self.talon[: self.turned]

    @property
    def stock(self) -> tuple[Card, ...]:
        return self.talon[self.turned :]

    @property
    def cards_home(self) -> int:
        return sum(self.home)

    @property
    def is_won(self) -> bool:
        return self.cards_home == len(DECK)


def deal(cards: Sequence[Card], draw: int) -> Table:
    """Lay out a deck: the columns row by row from the left, then the stock."""
    owners = [column for row in range(COLUMNS) for column in range(row, COLUMNS)]
    columns = tuple(
        Column(tuple(cards[at] for at, owner in enumerate(owners) if owner == index), hidden=index)
        for index in range(COLUMNS)
    )
    return Table(draw, columns, talon=tuple(cards[len(owners) :]), turned=0, home=(0, 0, 0, 0))
