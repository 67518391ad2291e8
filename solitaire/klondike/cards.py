"""Cards, written as a rank and a suit: `7H`, `TS`."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)


def rank_of(card: Card) -> int:
    """From 1 for an ace to 13 for a king."""
    return RANKS.index(card[0]) + 1


def suit_of(card: Card) -> int:
    """The index of the card's foundation."""
    return SUITS.index(card[1])


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def card_of(rank: int, suit: int) -> Card:
    return RANKS[rank - 1] + SUITS[suit]
