"""Deals and tables to test with."""

import csv
from functools import cache
from pathlib import Path
from random import Random

from solitaire.deals.solver import solve
from solitaire.klondike.cards import DECK, rank_of
from solitaire.klondike.finishing import until_finish
from solitaire.klondike.moves import legal_moves, play, replay
from solitaire.klondike.table import COLUMNS, Column, Table, deal
from solitaire.race.room import ProvedDeal
from solitaire.race.seat import Seat

DATA = Path(__file__).parent / "data"


def rows(name):
    with (DATA / f"{name}.tsv").open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def easy_deal(draw=1):
    """Each of its first 28 moves sends a card home: column 7 from the top, then column 6..."""
    by_rank = sorted(DECK, key=rank_of)
    low = iter(by_rank)
    columns = {size: [next(low) for _ in range(size)][::-1] for size in range(COLUMNS, 0, -1)}
    cards = [columns[size][row] for row in range(COLUMNS) for size in range(row + 1, COLUMNS + 1)]
    line = [f"{card}>F" for card in by_rank[:28]]
    for first in range(28, 52, draw):
        turned = by_rank[first : first + draw]
        cards += reversed(turned)
        line += ["D", *(f"{card}>F" for card in turned)]
    return ProvedDeal(1, draw, " ".join(cards), " ".join(line))


# What a player does to win the easy deal. The other cards finish by themselves.
EASY_MOVES = until_finish(easy_deal().table(), easy_deal().line.split())
EASY_CARDS_LEFT = len(DECK) - len(EASY_MOVES)


@cache
def shuffled_deal(draw=1):
    cards = rows(f"fresh{draw}")[0]["position"]
    answer = solve(deal(cards.split(), draw), budget_ms=10_000, first=True)
    return ProvedDeal(2, draw, cards, " ".join(answer.line))


def table_of(*columns, waste="", stock="", home=(0, 0, 0, 0), draw=1):
    """Part of a deck. In a column, `/` follows the face-down cards: `9C 2H / 7S 6D`."""
    piles = []
    for column in (*columns, *[""] * (COLUMNS - len(columns))):
        down, _, up = column.rpartition("/")
        piles.append(Column((*down.split(), *up.split()), len(down.split())))
    return Table(draw, tuple(piles), (*waste.split(), *stock.split()), len(waste.split()), home)


def random_moves(table, rng, count):
    moves = []
    while len(moves) < count and (choices := legal_moves(table)):
        moves.append(rng.choice(choices))
        table = play(table, moves[-1])
    return moves


def seat_from_log(dealt, log):
    seat = Seat(dealt)
    seat.replay(log)
    return seat


def has_whole_deck(table):
    home = [card for card in DECK if rank_of(card) <= table.home["CDHS".index(card[1])]]
    in_columns = [card for column in table.columns for card in column.cards]
    return sorted([*home, *in_columns, *table.talon]) == sorted(DECK)


@cache
def recorded(kind, draw):
    """A winnable deal, and the moves from it to a recorded table of a kind."""
    for row in rows("tables"):
        cards, _, moves = row["position"].partition("|")
        if (row["kind"], row["draw"]) == (kind, str(draw)) and (
            found := proved(cards.split(), draw)
        ):
            return found, moves.split()
    raise LookupError(kind)


def proved(cards, draw):
    answer = solve(deal(cards, draw), budget_ms=20_000, first=True)
    return answer.line and ProvedDeal(0, draw, " ".join(cards), " ".join(answer.line))


@cache
def lost_but_not_stuck():
    """A careless game, up to a move of a card that loses it though one can still go home."""
    dealt = shuffled_deal(3)
    for seed in range(300):
        moves = random_moves(dealt.table(), Random(seed), 40)
        for count, move in enumerate(moves, start=1):
            table = replay(dealt.table(), moves[:count])
            if solve(table, budget_ms=5000, first=True).verdict == "unwinnable":
                if move != "D" and any(legal.endswith("F") for legal in legal_moves(table)):
                    return dealt, moves[:count]
                break
    raise LookupError("no careless game was lost")
