"""Verdicts against those of another solver, and lines against the rules."""

import pytest

from solitaire.deals.solver import position_of
from solver_ext import solve
from tests.solver.positions import assert_wins, cases

# Each table's first rows. The budget is ample for nearly all, even on a slow machine.
ROWS = 200
TABLES = ["fresh1", "fresh3", "midgame1", "midgame3"]


@pytest.mark.parametrize("name", TABLES)
def test_verdicts_agree_and_first_lines_win(name: str) -> None:
    undecided = 0
    for table, verdict in cases(name)[:ROWS]:
        answer = solve(position_of(table), budget_ms=250, shorten_ms=0)
        assert answer.verdict in (verdict, "unknown")
        undecided += answer.verdict == "unknown"
        if answer.verdict == "winnable":
            assert_wins(table, answer.line)
        else:
            assert answer.line == ()
    assert undecided <= ROWS // 10


@pytest.mark.parametrize("name", TABLES)
def test_shortened_lines_win_in_fewer_taps(name: str) -> None:
    saved = 0
    for table in [table for table, verdict in cases(name) if verdict == "winnable"][:10]:
        first = solve(position_of(table), budget_ms=60_000, shorten_ms=0)
        short = solve(position_of(table), budget_ms=60_000, shorten_ms=5)
        assert_wins(table, short.line)
        assert len(short.line) <= len(first.line)
        saved += len(first.line) - len(short.line)
    assert saved > 100
