"""Grades, the simple player that gives them, and their place in the pool."""

from collections import Counter

import pytest

from solitaire.deals.difficulty import grade
from solitaire.deals.solver import position_of, solve
from solitaire.klondike.moves import replay
from solitaire.klondike.notation import read_position
from solitaire.klondike.table import DRAWS, Column, Table
from solver_ext import novice_wins
from tests.solver.positions import cases, winnable
from tests.stack import eventually


def wins(table, seed=0):
    return novice_wins(position_of(table), games=400, seed=seed)


@pytest.mark.parametrize("draw", DRAWS)
def test_each_grade_gets_a_fair_share_of_winnable_deals(draw):
    grades = Counter(grade(table) for table in winnable(f"fresh{draw}")[:150])
    assert grades.keys() == {"easy", "medium", "hard"}
    assert min(grades.values()) >= 30


@pytest.mark.parametrize("draw", DRAWS)
def test_grades_foretell_the_wins_in_other_games(draw):
    by_grade = {"easy": [], "medium": [], "hard": []}
    for table in winnable(f"fresh{draw}")[:60]:
        by_grade[grade(table)].append(wins(table, seed=99))
    assert min(by_grade["easy"]) > max(by_grade["hard"])


def test_the_games_follow_from_the_seed():
    tables = winnable("fresh1")[:10]
    first, again, other = ([wins(table, seed) for table in tables] for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("draw", DRAWS)
def test_the_player_never_wins_a_lost_deal(draw):
    lost = [case.table for case in cases(f"fresh{draw}") if case.verdict == "unwinnable"]
    assert {wins(table) for table in lost[:60]} == {0}


@pytest.mark.parametrize("jacks_under", ["QC", "QS"])
def test_the_player_cannot_see_hidden_cards(jacks_under):
    """One king takes either queen, and only the queen on the jacks wins. The player must guess."""
    heaps = [
        Column(("JS", "JC", queen) if queen == jacks_under else ("QH", "KS", queen), hidden=2)
        for queen in ("QC", "QS")
    ]
    columns = (Column(("KH",), 0), Column(("KC",), 0), *heaps, *[Column((), 0)] * 3)
    table = Table(1, columns, talon=(), turned=0, home=(10, 13, 11, 10))
    assert solve(table, 60_000).verdict == "winnable"
    assert 160 < wins(table) < 240


def test_the_worker_stores_each_deals_grade_and_short_line(stack):
    # Deals that other tests have rigged have no id above 0.
    query = (
        "SELECT draw, cards, line, difficulty FROM solitaire_deal WHERE id > 0 AND taken_at IS NULL"
    )
    eventually(lambda: len(stack.sql(query)) >= 6)
    rows = stack.sql(query)
    stored = first = 0
    for draw, cards, line, difficulty in rows[:10]:
        table = read_position(cards, draw)
        assert difficulty == grade(table)
        assert replay(table, line.split()).is_won
        stored += len(line.split())
        first += len(solve(table, 60_000, first=True).line)
    assert stored < first
