"""Positions at the edge of the possible, and beyond it."""

from dataclasses import replace
from typing import Any

import pytest

from solitaire.deals.solver import position_of
from solitaire.klondike.cards import DECK
from solitaire.klondike.table import Column, Table, deal
from solver_ext import solve
from tests.solver.positions import assert_wins

FRESH = position_of(deal(DECK, 3))
EMPTY = Column((), 0)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"draw": 2}, "the draw is 1 or 3, not 2"),
        ({"columns": FRESH.columns[:6]}, "7 columns"),
        ({"hidden": (0,) * 8}, "7 columns"),
        ({"home": (0, 0, 0)}, "four heights"),
        ({"home": (0, 0, 0, 14)}, "four heights"),
        ({"home": (-1, 0, 0, 0)}, "four heights"),
        ({"home": (1, 0, 0, 0)}, "AC is doubled"),
        ({"stock": FRESH.stock[:-1]}, "KS is missing"),
        ({"stock": (*FRESH.stock[:-1], "10S")}, "'10S' is not a card"),
        ({"stock": (*FRESH.stock[:-1], None)}, "None is not a card"),
        ({"columns": ((), *FRESH.columns[1:]), "waste": ("AC",)}, "at most 24 cards, not 25"),
        ({"hidden": (1, 1, 2, 3, 4, 5, 6)}, "column 1 cannot have 1 face down"),
        ({"hidden": (0, -1, 2, 3, 4, 5, 6)}, "column 2 cannot have -1 face down"),
        ({"hidden": (0, 0, 2, 3, 4, 5, 6)}, "8C cannot lie face up on 2C in column 2"),
        (
            {"columns": ((), ("2C",), *FRESH.columns[2:]), "home": (1, 0, 0, 0)},
            "8C is missing",
        ),
        (
            {"columns": (("AC",), ("2C",), ("8C", *FRESH.columns[2]), *FRESH.columns[3:])},
            "column 2 has no face-up card",
        ),
    ],
)
def test_an_impossible_position_is_refused(changes: dict[str, Any], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        solve(replace(FRESH, **changes), budget_ms=100)


def test_a_won_game_needs_no_moves_and_no_time() -> None:
    answer = solve(position_of(Table(1, (EMPTY,) * 7, (), 0, (13,) * 4)), budget_ms=0)
    assert (answer.verdict, answer.line) == ("winnable", ())


@pytest.mark.parametrize("draw", [1, 3])
def test_four_full_runs_go_straight_home(draw: int) -> None:
    runs = [
        Column(tuple(rank + suits[at % 2] for at, rank in enumerate("KQJT98765432A")), 0)
        for suits in ("CD", "DC", "HS", "SH")
    ]
    table = Table(draw, (EMPTY, *runs, EMPTY, EMPTY), (), 0, (0,) * 4)
    line = solve(position_of(table), budget_ms=60_000, shorten_ms=5).line
    assert_wins(table, line)
    assert len(line) == 52
