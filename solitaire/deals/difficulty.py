"""How hard people will find a deal, judged by how often a simple player wins it."""

from solitaire.deals.solver import position_of
from solitaire.klondike.table import Table
from solitaire.models import Deal
from solver_ext import novice_wins

GAMES = 1000
# By draw, the wins that make a deal easy and medium. Each grade gets about a third of the pool.
_LEAST_WINS = {1: (640, 220), 3: (120, 15)}


def grade(table: Table) -> Deal.Difficulty:
    """The same deal always gets the same grade."""
    wins = novice_wins(position_of(table), games=GAMES, seed=0)
    easy, medium = _LEAST_WINS[table.draw]
    if wins >= easy:
        return Deal.Difficulty.EASY
    return Deal.Difficulty.MEDIUM if wins >= medium else Deal.Difficulty.HARD
