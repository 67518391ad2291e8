"""The abstract position and each pruning rule, against searches that do without them.

A line is its own proof, so the risk is a won game called lost. That shows where a game has only
just been lost, so the positions here are the two sides of a losing move.
"""

import math
import random
from bisect import bisect_left
from functools import cache

import pytest

from solitaire.deals.solver import position_of
from solitaire.klondike.moves import DRAW, HOME, legal_moves, play
from solitaire.klondike.table import DRAWS, Column, Table
from solver_ext import Answer, Rule, solve
from solver_ext.solving import ALL_RULES
from tests.solver.positions import assert_wins, late_table

NO_RULES = Rule(0)
IN_BOTH = {rule.name: rule for rule in ~(Rule.LAZY_TALON | Rule.DRAW_ONE_LOSS)} | {"ALL": ALL_RULES}
RULES = {
    1: {**IN_BOTH, "LAZY_TALON": Rule.LAZY_TALON},
    # Here laziness acts only in the search of draw one, which is no quicker without it.
    3: {**IN_BOTH, "DRAW_ONE_LOSS": Rule.DRAW_ONE_LOSS | Rule.LAZY_TALON},
}
MOST_TABLES = 400


def search(table: Table, rules: Rule = ALL_RULES, memory_mb: int = 1) -> Answer:
    """Bounded by memory and not by time, so that every machine gives the same answers."""
    position = position_of(table)
    return solve(position, budget_ms=math.inf, shorten_ms=0, memory_mb=memory_mb, rules=rules)


def plain_verdict(start: Table) -> str:
    """Tries every legal move on the real table. Only the order of the columns is ignored."""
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


@cache
def brinks(draw: int, lowest: int, highest: int, count: int) -> list[tuple[Table, Table]]:
    """Pairs of a won position and a lost one, a move apart, found by careless play."""
    rng = random.Random(f"{draw} {lowest}")
    found = []
    while len(found) < count:
        tables = [late_table(rng, draw, lowest, highest)]
        for _ in range(30):
            if moves := legal_moves(tables[-1]):
                tables.append(play(tables[-1], rng.choice(moves)))
        if not is_lost(tables[-1]) or is_lost(tables[0]):
            continue
        at = bisect_left(tables, True, key=is_lost)
        if search(tables[at - 1]).verdict == "winnable":
            found.append((tables[at - 1], tables[at]))
    return found


def is_lost(table: Table, rules: Rule = ALL_RULES) -> bool:
    return search(table, rules).verdict == "unwinnable"


@cache
def proved(draw: int) -> list[tuple[Table, Answer]]:
    """Positions with the answer of a search that prunes nothing, where that search finishes."""
    pairs = brinks(draw, 5, 7, 100) + brinks(draw, 1, 4, 120)
    answers = [(table, search(table, NO_RULES)) for pair in pairs for table in pair]
    return [(table, answer) for table, answer in answers if answer.verdict != "unknown"]


@pytest.mark.parametrize("draw", DRAWS)
def test_the_positions_have_cards_home_and_a_part_used_stock(draw: int) -> None:
    for verdict in ("winnable", "unwinnable"):
        tables = [table for table, answer in proved(draw) if answer.verdict == verdict]
        assert sum(bool(t.cards_home and t.waste and t.stock) for t in tables) >= 50


@pytest.mark.parametrize("draw", DRAWS)
def test_every_rule_agrees_with_a_search_of_real_tables(draw: int) -> None:
    finished = 0
    for won, lost in brinks(draw, 5, 7, 100):
        plain = plain_verdict(lost)
        assert plain != "winnable", lost
        if plain == "unwinnable":
            finished += 1
            for rules in (NO_RULES, *RULES[draw].values()):
                assert_wins(won, search(won, rules, memory_mb=64).line)
                assert is_lost(lost, rules), (rules, lost)
    assert finished >= 15


@pytest.mark.parametrize(("draw", "name"), [(draw, name) for draw in DRAWS for name in RULES[draw]])
def test_a_rule_saves_states_and_changes_no_verdict(draw: int, name: str) -> None:
    saved = 0
    for table, exhaustive in proved(draw):
        answer = search(table, RULES[draw][name])
        assert answer.verdict in (exhaustive.verdict, "unknown"), table
        saved += answer.verdict == exhaustive.verdict and answer.states < exhaustive.states
    assert saved >= 3


def test_a_waste_that_drawing_reaches_has_no_win_that_the_earlier_one_lacks() -> None:
    """The table of positions relies on this, and it has no switch."""
    losses = 0
    for _, lost in brinks(3, 1, 4, 120):
        for _ in range(12 if lost.talon else 0):
            lost = play(lost, DRAW)
            assert search(lost).verdict != "winnable", lost
            losses += 1
    assert losses >= 1000


@pytest.mark.parametrize("draw", DRAWS)
def test_any_mix_of_rules_changes_no_verdict(draw: int) -> None:
    rng = random.Random(draw)
    for table, exhaustive in proved(draw) * 2:
        rules = Rule(rng.randrange(ALL_RULES.value))
        assert search(table, rules).verdict in (exhaustive.verdict, "unknown"), (rules, table)


@pytest.mark.parametrize("draw", DRAWS)
def test_a_card_is_not_safe_while_its_twins_suit_lags(draw: int) -> None:
    """Random positions seldom need this half of the rule. Here hearts are far behind."""
    heaps = [("8H", "JS", "QH", "KD"), ("6H", "JH", "9H", "JD", "JC", "KC"), ("KH", "KS", "QD")]
    columns = (*[Column((), 0)] * 4, *(Column(heap, len(heap) - 1) for heap in heaps))
    table = Table(draw, columns, talon=("QC", "QS", "7H", "TH"), turned=4, home=(10, 10, 5, 10))
    assert_wins(table, search(table).line)
