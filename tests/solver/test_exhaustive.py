"""The abstraction and the pruning, against a search that has neither."""

import random
from collections import Counter

import pytest

from solitaire.deals.solver import position_of
from solitaire.klondike.moves import HOME, legal_moves, play
from solitaire.klondike.table import Table
from solver_ext import solve
from tests.solver.positions import assert_wins, cases, late_table

MOST_TABLES = 250


def plain_verdict(start: Table) -> str:
    """Tries every legal move. Only the order of the columns is ignored."""
    met: set[object] = set()
    waiting = [start]
    while waiting and len(met) < MOST_TABLES:
        table = waiting.pop()
        if table.is_won:
            return "winnable"
        shape = (frozenset(table.columns), table.talon, table.turned)
        if shape not in met:
            met.add(shape)
            moves = sorted(legal_moves(table), key=lambda move: move.endswith(HOME))
            waiting += (play(table, move) for move in moves)
    return "unknown" if waiting else "unwinnable"


def verdict(table: Table) -> str:
    return solve(position_of(table), budget_ms=60_000, shorten_ms=0).verdict


@pytest.mark.parametrize("draw", [1, 3])
def test_late_positions_agree_with_a_plain_search(draw: int) -> None:
    rng = random.Random(draw)
    checked: Counter[str] = Counter()
    for _ in range(600):
        table = late_table(rng, draw, lowest=6, highest=8)
        answer = solve(
            position_of(table), budget_ms=60_000, shorten_ms=0 if rng.random() < 0.9 else 5
        )
        if answer.verdict == "winnable":
            # The line is its own proof, so only a loss needs the slow search.
            assert_wins(table, answer.line)
            checked["winnable"] += 1
        else:
            assert answer.verdict == "unwinnable"
            checked[plain := plain_verdict(table)] += 1
            assert plain != "winnable", table
    assert min(checked["winnable"], checked["unwinnable"]) >= 15


@pytest.mark.parametrize("draw", [1, 3])
def test_no_move_leads_from_a_loss_to_a_win(draw: int) -> None:
    """An unsound rule shows where a game has only just been lost, so careless play goes there."""
    rng = random.Random(draw)
    losses = 0
    for table in [table for table, known in cases(f"midgame{draw}") if known == "winnable"][:45]:
        for _ in range(8):
            for _ in range(10):
                table = play(table, rng.choice(legal_moves(table)))
            if verdict(table) == "unwinnable":
                losses += 1
                assert {verdict(play(table, move)) for move in legal_moves(table)} == {"unwinnable"}
                break
    assert losses >= 5


@pytest.mark.parametrize("draw", [1, 3])
def test_every_position_along_a_winning_line_is_winnable(draw: int) -> None:
    for table in [table for table, known in cases(f"midgame{draw}") if known == "winnable"][:5]:
        for move in solve(position_of(table), budget_ms=60_000, shorten_ms=5).line:
            table = play(table, move)
            assert verdict(table) == "winnable"
