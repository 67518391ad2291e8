"""Deals laid out so that a test finds the cards that it needs."""

from functools import cache

from solitaire.klondike.cards import DECK, rank_of
from solitaire.klondike.moves import replay
from solitaire.race.room import ProvedDeal
from tests.games import proved


def arranged(tops, stock="", under_second=None):
    """These seven cards face up and these first in the stock. Hidden cards come up low first."""
    tops, stock = tops.split(), stock.split()
    rest = sorted((card for card in DECK if card not in (*tops, *stock, under_second)), key=rank_of)
    places = [(row, column) for row in range(7) for column in range(row, 7)]
    laid = {(column, column): card for column, card in enumerate(tops)} | {(0, 1): under_second}
    for place in reversed(places):
        laid[place] = laid.get(place) or rest.pop(0)
    return proved([*(laid[place] for place in places), *stock, *rest], draw=1)


LONG_RUN = ["KS", "QH", "JC", "TD", "9S", "8H", "7C", "6D", "5S", "4H", "3C", "2D", "AS"]
LONG_COLUMN_MOVES = [move for card in LONG_RUN[1:] for move in ("D", f"{card}>7")]


@cache
def long_column_deal():
    """`LONG_COLUMN_MOVES` build a king's whole run on the last column's six hidden cards."""
    return arranged("AH 2H 3H AC 2C AD KS", " ".join(LONG_RUN[1:]))


@cache
def choices_deal():
    """7H fits on 8S and 8C, 4C only on 5D, and AH at home or on 2S. KD is drawn first."""
    return arranged("AH 8S 8C 7H 5D 4C 2S", "KD")


def last_dealt(stack):
    query = "SELECT id, draw, cards, line FROM solitaire_deal ORDER BY taken_at DESC LIMIT 1"
    return ProvedDeal(*stack.sql(query)[0])


def after(deal, *moves):
    return replay(deal.table(), moves)
