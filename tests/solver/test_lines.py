"""Shortened lines: brief, and with nothing in them that a person would wonder at."""

import math
from contextlib import suppress
from functools import cache

import pytest

from solitaire.deals.solver import position_of
from solitaire.klondike.moves import DRAW, IllegalMoveError, replay
from solitaire.klondike.table import DRAWS, Table
from solver_ext import solve
from tests.solver.positions import assert_wins, cases, winnable


@cache
def short_line(table: Table) -> tuple[str, ...]:
    """Memory, not time, limits the beam's width, so that every machine finds the same line."""
    line = solve(position_of(table), budget_ms=math.inf, memory_mb=1).line
    if line:
        assert_wins(table, line)
    return line


def wins(table: Table, line: tuple[str, ...]) -> bool:
    with suppress(IllegalMoveError):
        return replay(table, line).is_won
    return False


@pytest.mark.parametrize("draw", DRAWS)
@pytest.mark.parametrize(
    ("name", "column", "ratio"), [("fresh", "shortest_taps", 1.1), ("midgame", "peer_taps", 0.75)]
)
def test_lines_are_brief_beside_the_peers(name: str, column: str, ratio: float, draw: int) -> None:
    known = [case for case in cases(f"{name}{draw}") if getattr(case, column)][:15]
    decided = [case for case in known if short_line(case.table)]
    assert len(decided) >= 12
    taps = sum(len(short_line(case.table)) for case in decided)
    assert taps <= ratio * sum(getattr(case, column) for case in decided)


@pytest.mark.parametrize("draw", DRAWS)
def test_no_move_or_round_trip_can_be_left_out(draw: int) -> None:
    """A needless pass through the stock would repeat a table, which `assert_wins` refuses."""
    for table in winnable(f"midgame{draw}")[:15]:
        line = short_line(table)
        for at, move in enumerate(line):
            later = [n for n in range(at + 1, len(line)) if line[n][:2] == move[:2]]
            if later and move != DRAW:
                assert not wins(table, line[:at] + line[at + 1 :]), (table, move)
                without_both = line[:at] + line[at + 1 : later[0]] + line[later[0] + 1 :]
                assert not wins(table, without_both), (table, move)


@pytest.mark.parametrize("shorten_ms", [0.001, 0.3, 1, 3])
def test_a_line_still_wins_when_shortening_is_cut_off(shorten_ms: float) -> None:
    for table in winnable("fresh1")[:5] + winnable("fresh3")[:5]:
        answer = solve(position_of(table), budget_ms=math.inf, shorten_ms=shorten_ms)
        assert_wins(table, answer.line)
