"""Verdicts against those of another solver, and first lines against the rules."""

import math

import pytest

from solitaire.deals.solver import position_of
from solver_ext import solve
from tests.solver.positions import assert_wins, cases

ROWS = 200


@pytest.mark.parametrize("name", ["fresh1", "fresh3", "midgame1", "midgame3"])
def test_verdicts_agree_and_first_lines_win(name: str) -> None:
    undecided = 0
    for case in cases(name)[:ROWS]:
        # Memory ends the few long searches, at the same point on every machine.
        answer = solve(position_of(case.table), budget_ms=math.inf, shorten_ms=0, memory_mb=4)
        assert answer.verdict in (case.verdict, "unknown")
        undecided += answer.verdict == "unknown"
        if answer.verdict == "winnable":
            assert_wins(case.table, answer.line)
        else:
            assert answer.line == ()
    assert undecided <= ROWS // 20
