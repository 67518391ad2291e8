"""Which moves are legal, and what they do.

A move is `D` (draw, or turn the waste over), `7H>5` (onto column 5) or `7H>F` (home).
"""

from collections.abc import Iterable
from typing import TypeAlias

from solitaire.klondike.cards import DECK, KING, Card, card_of, is_red, rank_of, suit_of
from solitaire.klondike.table import COLUMNS, Column, Table

Move: TypeAlias = str

DRAW = "D"
HOME = "F"
TARGETS = (HOME, *(str(number) for number in range(1, COLUMNS + 1)))
ALL_MOVES = frozenset({DRAW, *(f"{card}>{target}" for card in DECK for target in TARGETS)})


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow here."""


def column_takes(column: Column, card: Card) -> bool:
    if not column.cards:
        return rank_of(card) == KING
    top = column.cards[-1]
    return rank_of(top) - rank_of(card) == 1 and is_red(top) != is_red(card)


def home_takes(table: Table, card: Card) -> bool:
    return rank_of(card) == table.home[suit_of(card)] + 1


def uncovered_cards(table: Table) -> list[Card]:
    """The top card of each column and of the waste."""
    piles = [*(column.cards for column in table.columns), table.waste]
    return [pile[-1] for pile in piles if pile]


def legal_moves(table: Table) -> list[Move]:
    movable = [card for column in table.columns for card in column.face_up]
    movable += table.waste[-1:]
    movable += (card_of(height, suit) for suit, height in enumerate(table.home) if height)
    moves = [DRAW] if table.talon else []
    moves += (f"{card}>{HOME}" for card in uncovered_cards(table) if home_takes(table, card))
    for number, column in enumerate(table.columns, 1):
        moves += (f"{card}>{number}" for card in movable if column_takes(column, card))
    return moves


def play(table: Table, move: Move) -> Table:
    """The table after one of `ALL_MOVES`. Raises `IllegalMoveError` with the reason."""
    if move == DRAW:
        return _draw(table)
    card, target = move[:2], move[3:]
    lifted, run = _lift(table, card)
    if target == HOME:
        if len(run) > 1:
            raise IllegalMoveError(f"{card} is under other cards")
        if not home_takes(table, card):
            raise IllegalMoveError(f"{card} is not next on its foundation")
        return _with_home(lifted, card, rank_of(card))
    index = int(target) - 1
    column = table.columns[index]
    if not column_takes(column, card):
        raise IllegalMoveError(f"column {target} does not take {card}")
    return _with_column(lifted, index, Column(column.cards + run, column.hidden))


def replay(table: Table, moves: Iterable[Move]) -> Table:
    for number, move in enumerate(moves, 1):
        try:
            table = play(table, move)
        except IllegalMoveError as error:
            raise IllegalMoveError(f"move {number}, {move}, is illegal: {error}") from None
    return table


def _draw(table: Table) -> Table:
    if not table.talon:
        raise IllegalMoveError("the stock and the waste are empty")
    if table.turned == len(table.talon):
        return table._replace(turned=0)
    return table._replace(turned=min(table.turned + table.draw, len(table.talon)))


def _lift(table: Table, card: Card) -> tuple[Table, tuple[Card, ...]]:
    """The table without a card and those on it, and that run."""
    for index, column in enumerate(table.columns):
        if card in column.face_up:
            depth = column.cards.index(card)
            left = Column(column.cards[:depth], hidden=min(column.hidden, max(depth - 1, 0)))
            return _with_column(table, index, left), column.cards[depth:]
    if table.turned and table.talon[table.turned - 1] == card:
        talon = table.waste[:-1] + table.stock
        return table._replace(talon=talon, turned=table.turned - 1), (card,)
    if table.home[suit_of(card)] == rank_of(card):
        return _with_home(table, card, rank_of(card) - 1), (card,)
    raise IllegalMoveError(f"{card} is out of reach")


def _with_column(table: Table, index: int, column: Column) -> Table:
    return table._replace(columns=(*table.columns[:index], column, *table.columns[index + 1 :]))


def _with_home(table: Table, card: Card, height: int) -> Table:
    suit = suit_of(card)
    return table._replace(home=(*table.home[:suit], height, *table.home[suit + 1 :]))
