"""Odd positions under odd limits. The checked builds run this too."""

import os
import random
from collections import Counter
from dataclasses import replace

import pytest

from solitaire.deals.solver import position_of
from solitaire.klondike.cards import DECK
from solitaire.klondike.moves import legal_moves, play
from solitaire.klondike.table import DRAWS, Table, deal
from solver_ext import Position, Rule, novice_wins, solve
from solver_ext.solving import ALL_RULES
from tests.solver.positions import assert_wins, late_table

ROUNDS = int(os.environ.get("SOLVER_FUZZ_ROUNDS", 300))


def any_table(rng: random.Random, draw: int) -> Table:
    lowest = rng.randint(0, 12)
    if rng.random() < 0.5:
        table = deal(rng.sample(DECK, len(DECK)), draw)
    else:
        table = late_table(rng, draw, lowest, rng.randint(lowest, 13))
    for _ in range(rng.choice((0, 5, 60))):
        if moves := legal_moves(table):
            table = play(table, rng.choice(moves))
    return table


def damaged(rng: random.Random, position: Position) -> Position:
    """One field gets a number out of range, or a card too many or too few."""
    at = rng.randrange(7)
    column = rng.choice([(*position.columns[at], rng.choice(DECK)), ("??",)])
    hidden = rng.choice([-1, at + 1, 255, 2**40, None])
    return rng.choice(
        [
            replace(position, draw=rng.choice([-1, 0, 2, 2**40])),
            replace(position, home=(rng.choice([-1, 14, 2**40]), *position.home[1:])),
            replace(position, stock=(*position.stock, *rng.sample(DECK, rng.randint(1, 30)))),
            replace(position, hidden=(*position.hidden[:at], hidden, *position.hidden[at + 1 :])),
            replace(position, columns=position.columns[:at]),
            replace(
                position, columns=(*position.columns[:at], column, *position.columns[at + 1 :])
            ),
        ]
    )


@pytest.mark.parametrize("draw", DRAWS)
def test_any_position_and_limits_give_a_sound_answer(draw: int) -> None:
    rng = random.Random(draw)
    verdicts: Counter[str] = Counter()
    for _ in range(ROUNDS):
        table = any_table(rng, draw)
        answer = solve(
            position_of(table),
            budget_ms=rng.choice([0, 0.2, 1, 5, 20]),
            shorten_ms=rng.choice([0, 0.1, 2, 10]),
            memory_mb=rng.choice([1, 2, 400]),
            rules=rng.choice([ALL_RULES, Rule(rng.randrange(ALL_RULES.value))]),
        )
        verdicts[answer.verdict] += 1
        wins = novice_wins(position_of(table), games=5, seed=rng.getrandbits(70))
        if answer.verdict == "winnable":
            assert_wins(table, answer.line)
        elif answer.verdict == "unwinnable":
            assert wins == 0, table
    assert verdicts.keys() == {"winnable", "unwinnable", "unknown"}


@pytest.mark.parametrize("draw", DRAWS)
def test_any_impossible_position_is_refused(draw: int) -> None:
    rng = random.Random(draw)
    for _ in range(ROUNDS):
        position = damaged(rng, position_of(any_table(rng, draw)))
        with pytest.raises(ValueError, match=r"draw|home|card|column|doubled"):
            solve(position, budget_ms=1)
        with pytest.raises(ValueError, match=r"draw|home|card|column|doubled"):
            novice_wins(position, games=1, seed=0)
