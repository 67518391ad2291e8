"""Whether a player is stuck. `static/js/klondike/stuck.js` explains this same search."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from solitaire.klondike.cards import DECK, KING, SUITS, Card, card_of, is_red, rank_of, suit_of
from solitaire.klondike.moves import DRAW, play
from solitaire.klondike.table import COLUMNS, Table

_MOST_STATES = 5000
_EMPTY_COLUMN = (KING + 1) * 2


class _State(NamedTuple):
    home: tuple[int, ...]
    bare: frozenset[Card]  # bottom cards that still lie on the table itself

    def above_home(self, card: Card) -> int:
        return rank_of(card) - self.home[suit_of(card)]

    def moved(self, card: Card, home_change: int) -> "_State":
        changes = (home_change * (suit == card[1]) for suit in SUITS)
        return _State(tuple(map(sum, zip(self.home, changes, strict=True))), self.bare - {card})


def is_stuck(table: Table) -> bool:
    """False when unsure."""
    covering = {cards[hidden] for cards, hidden in table.columns if hidden}
    bare = (cards[0] for cards, hidden in table.columns if cards and not hidden)
    face_down = {card for cards, hidden in table.columns for card in cards[:hidden]}
    loose = set(DECK) - face_down - set(table.talon)
    drawable = set(_drawable(table))

    states = [_State(table.home, frozenset(card for card in bare if rank_of(card) != KING))]
    seen = set(states)
    for state in states:
        out = [card for card in loose if state.above_home(card) > 0]
        free = _uncovered_by_kind(out, covering | state.bare)
        tops = [card_of(height, suit) for suit, height in enumerate(state.home) if height]
        placeable = {card for card in (*drawable, *out, *tops) if free[_parent_of(card)] > 0}
        homing = {card for card in out if state.above_home(card) == 1 and free[_kind_of(card)] > 0}
        if (
            len(states) > _MOST_STATES
            or (homing and sum(state.home) == table.cards_home)
            or any(card in placeable or state.above_home(card) == 1 for card in drawable)
            or covering & (placeable | homing)
        ):
            return False
        for cards, change in (
            (homing, 1),
            (state.bare & placeable, 0),
            (placeable & set(tops), -1),
        ):
            unseen = {state.moved(card, change) for card in cards} - seen
            states += unseen
            seen |= unseen
    return not table.is_won


def _kind_of(card: Card) -> int:
    return rank_of(card) * 2 + is_red(card)


def _parent_of(card: Card) -> int:
    return _EMPTY_COLUMN if rank_of(card) == KING else (_kind_of(card) + 2) ^ 1


def _uncovered_by_kind(in_columns: list[Card], bottoms: Collection[Card]) -> Counter[int]:
    free = Counter(map(_kind_of, in_columns))
    free[_EMPTY_COLUMN] = COLUMNS - len(bottoms)
    free.subtract(_parent_of(card) for card in in_columns if card not in bottoms)
    return free


def _drawable(table: Table) -> Iterator[Card]:
    cursors = set()
    while table.talon and table.turned not in cursors:
        cursors.add(table.turned)
        yield from table.waste[-1:]
        table = play(table, DRAW)
