"""Positions to solve, and the check of a line by the rules in Python."""

import csv
import random
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solitaire.klondike.cards import DECK, rank_of, suit_of
from solitaire.klondike.moves import column_takes, play
from solitaire.klondike.notation import read_position
from solitaire.klondike.table import COLUMNS, Column, Table
from solver_ext.position import TALON_SIZE

DATA = Path(__file__).parent.parent / "data"


class Case(NamedTuple):
    text: str
    table: Table
    verdict: str
    peer_ms: float
    peer_states: int
    peer_taps: int  # 0 for a loss
    shortest_taps: int  # 0 if not known


@cache
def cases(name: str) -> list[Case]:
    """The rows of a table in `tests/data`. The name's last digit is the draw."""
    with (DATA / f"{name}.tsv").open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [
        Case(
            row["position"],
            read_position(row["position"], int(name[-1])),
            row["verdict"],
            float(row["peer_ms"]),
            int(row["peer_states"]),
            int(row["peer_taps"] or 0),
            int(row["shortest_taps"] or 0),
        )
        for row in rows
    ]


def winnable(name: str) -> list[Table]:
    return [case.table for case in cases(name) if case.verdict == "winnable"]


def late_table(rng: random.Random, draw: int, lowest: int, highest: int) -> Table:
    """Foundations between two heights, a part-used stock, and the rest in heaps with runs on."""
    home = tuple(rng.randint(lowest, highest) for _ in range(4))
    cards = [card for card in DECK if rank_of(card) > home[suit_of(card)]]
    # Low cards tend to be buried, or nearly every such position would be an easy win.
    cards.sort(key=lambda card: rank_of(card) + rng.uniform(0, 4))
    talon = [cards.pop(rng.randrange(len(cards))) for _ in range(rng.randint(0, len(cards) // 3))]
    heaps: list[list[str]] = [[] for _ in range(COLUMNS)]
    in_use = range(rng.choice((0, 3, 4, 4)), COLUMNS)
    for card in cards:
        roomy = [index for index in in_use if len(heaps[index]) <= index]
        (heaps[rng.choice(roomy)] if roomy else talon).append(card)
    columns = [Column(tuple(heap), max(len(heap) - 1, 0)) for heap in heaps]
    for card in sorted(talon, key=rank_of, reverse=True):
        index = rng.randrange(COLUMNS)
        if column_takes(columns[index], card):
            talon.remove(card)
            columns[index] = columns[index]._replace(cards=(*columns[index].cards, card))
    if len(talon) > TALON_SIZE:
        return late_table(rng, draw, lowest, highest)
    return Table(draw, tuple(columns), tuple(talon), rng.randint(0, len(talon)), home)


def assert_wins(table: Table, line: tuple[str, ...]) -> None:
    met = {table}
    for move in line:
        table = play(table, move)
        assert table not in met, f"{move} repeats a position"
        met.add(table)
    assert table.is_won
