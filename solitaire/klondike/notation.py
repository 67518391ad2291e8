"""Reads positions as people type them: `DEAL` or `DEAL | MOVES`."""

import re
import unicodedata
from collections import Counter

from solitaire.klondike.cards import DECK, Card
from solitaire.klondike.moves import ALL_MOVES, Move, replay
from solitaire.klondike.table import Table, deal

_SPELLINGS = str.maketrans(
    {
        **dict(zip("♣♦♥♠♧♢♡♤", "CDHSCDHS", strict=True)),
        "→": ">",
        **dict.fromkeys(",;\"'“”", " "),
        # Byte-order marks, zero-width spaces, and the marks that make a suit an emoji.
        **dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f", ""),
    }
)


class NotationError(ValueError):
    """Text that is not a deal or a list of moves."""


def read_position(text: str, draw: int) -> Table:
    """Raises `NotationError` for malformed text and `IllegalMoveError` for a move out of rule."""
    cards, _, moves = text.partition("|")
    return replay(deal(read_deal(cards), draw), read_moves(moves))


def read_deal(text: str) -> list[Card]:
    cards = _words(text)
    for number, card in enumerate(cards, 1):
        if card in ALL_MOVES and number > len(DECK):
            raise NotationError("put a | between the deal and its moves")
        if card not in DECK:
            raise NotationError(f"card {number}, {_quoted(card)}, is not a card such as 7H or TS")
    counts = Counter(cards)
    problems = [f"{card} is doubled" for card, count in counts.items() if count > 1]
    if len(cards) != len(DECK):
        problems.insert(0, f"a deal has {len(DECK)} cards, not {len(cards)}")
    if 0 < len(missing := [card for card in DECK if card not in counts]) <= 4:
        problems += (f"{card} is missing" for card in missing)
    if problems:
        raise NotationError("; ".join(problems))
    return cards


def read_moves(text: str) -> list[Move]:
    moves = _words(text)
    for number, move in enumerate(moves, 1):
        if move not in ALL_MOVES:
            raise NotationError(
                f"move {number}, {_quoted(move)}, is not a move such as D, 7H>5 or 7H>F"
            )
    return moves


def is_blank(text: str) -> bool:
    """True also for a spreadsheet's empty row, which is all separators."""
    return not _words(text)


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).upper().translate(_SPELLINGS)
    joined = ">".join(part.strip() for part in plain.replace("->", ">").split(">"))
    return re.sub(r"10(?=[CDHS])", "T", joined).split()


def _quoted(word: str) -> str:
    return repr(word if len(word) <= 12 else word[:12] + "…")
