"""The solver's input, and the checks that let the compiled code trust it."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "CDHS"
COLUMNS = 7
TALON_SIZE = 24


def _number(rank: int, suit: str) -> int:
    """The card's bit, as `cards.pxd` lays them out."""
    red, second_twin = divmod("CSDH".index(suit), 2)
    return 4 * rank + 2 * (red ^ rank % 2) + second_twin


NUMBERS = {name + suit: _number(rank, suit) for rank, name in enumerate(RANKS) for suit in SUITS}
NAMES = {number: card for card, number in NUMBERS.items()}


@dataclass(frozen=True)
class Position:
    draw: int  # 1 or 3
    columns: tuple[tuple[str, ...], ...]  # bottom card first
    hidden: tuple[int, ...]  # face-down count per column
    waste: tuple[str, ...]  # top card last
    stock: tuple[str, ...]  # next drawn first
    home: tuple[int, ...]  # heights, in C D H S order


class Layout(NamedTuple):
    """A checked position, with its cards as numbers."""

    draw: int
    columns: list[list[int]]
    hidden: tuple[int, ...]
    talon: list[int]  # the waste, then the stock
    turned: int
    home: list[int]


def fits(card: str, parent: str) -> bool:
    return NUMBERS[card] // 2 + 2 == NUMBERS[parent] // 2


def _cards_home(position: Position) -> list[str]:
    heights = zip(SUITS, position.home, strict=True)
    return [rank + suit for suit, height in heights for rank in RANKS[:height]]


def layout_of(position: Position) -> Layout:
    """Raises `ValueError` unless the cards lie as they could in a game."""
    _check_sizes(position)
    _check_deck(position)
    for index, column in enumerate(position.columns):
        _check_column(index + 1, column, position.hidden[index])
    return Layout(
        draw=position.draw,
        columns=[[NUMBERS[card] for card in column] for column in position.columns],
        hidden=position.hidden,
        talon=[NUMBERS[card] for card in (*position.waste, *position.stock)],
        turned=len(position.waste),
        home=[NUMBERS[card] for card in _cards_home(position)],
    )


def _check_sizes(position: Position) -> None:
    if not isinstance(position.draw, int) or position.draw not in (1, 3):
        raise ValueError(f"the draw is 1 or 3, not {position.draw!r}")
    if len(position.columns) != COLUMNS or len(position.hidden) != COLUMNS:
        raise ValueError(f"a position has {COLUMNS} columns, each with a face-down count")
    if len(position.home) != len(SUITS) or not all(_within(n, len(RANKS)) for n in position.home):
        raise ValueError(f"home is four heights from 0 to 13, not {position.home!r}")
    if (size := len(position.waste) + len(position.stock)) > TALON_SIZE:
        raise ValueError(f"the stock and the waste hold at most {TALON_SIZE} cards, not {size}")


def _check_deck(position: Position) -> None:
    piles = (*position.columns, position.waste, position.stock, _cards_home(position))
    cards = [card for pile in piles for card in pile]
    for card in cards:
        if not isinstance(card, str) or card not in NUMBERS:
            raise ValueError(f"{card!r} is not a card such as 7H or TS")
    counts = Counter(cards)
    problems = [f"{card} is doubled" for card, count in counts.items() if count > 1]
    problems += (f"{card} is missing" for card in NUMBERS if card not in counts)
    if problems:
        raise ValueError("; ".join(problems))


def _check_column(number: int, column: tuple[str, ...], hidden: int) -> None:
    if not _within(hidden, number - 1):
        raise ValueError(f"column {number} cannot have {hidden!r} face down: at most {number - 1}")
    if hidden and hidden >= len(column):
        raise ValueError(f"column {number} has no face-up card on its face-down ones")
    for parent, card in pairwise(column[hidden:]):
        if not fits(card, parent):
            raise ValueError(f"{card} cannot lie face up on {parent} in column {number}")


def _within(value: object, most: int) -> bool:
    return isinstance(value, int) and 0 <= value <= most
