"""What can be asked about a position."""

import math
import time
from dataclasses import dataclass
from enum import Flag, auto
from typing import Literal

from solver_ext import engine
from solver_ext.position import Position, layout_of
from solver_ext.taps import to_taps

Verdict = Literal["winnable", "unwinnable", "unknown"]

# The table's hash picks among 2**32 slots of 8 bytes, so more could not be used.
_MOST_MB = 32 * 1024 - 1


class Rule(Flag):
    """The pruning rules, in the order of `state.pxd`. None of them changes a verdict."""

    SAFE_COLUMN_CARD = auto()
    SAFE_TALON_CARD = auto()
    SAFE_STAYS_HOME = auto()
    SPACE_FOR_A_KING = auto()
    COLUMN_BEFORE_HOME = auto()
    LAZY_TALON = auto()
    EASIER_GAME = auto()
    DRAW_ONE_LOSS = auto()


ALL_RULES = ~Rule(0)


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    line: tuple[str, ...]  # to all 52 home; empty unless winnable
    states: int  # visited to reach the verdict
    ms: float  # CPU time


def solve(
    position: Position,
    *,
    budget_ms: float,
    shorten_ms: float = math.inf,
    memory_mb: int = 400,
    rules: Rule = ALL_RULES,
) -> Answer:
    """Decide a position, or answer `unknown` once the CPU time or the memory is spent.

    At most `shorten_ms` of the budget goes on shortening the first winning line.
    Raises `ValueError` for an impossible position or limit.
    """
    started = time.thread_time()
    for name, limit in (("budget_ms", budget_ms), ("shorten_ms", shorten_ms)):
        if not limit >= 0:
            raise ValueError(f"{name} must be 0 or more, not {limit!r}")
    if not memory_mb >= 1:
        raise ValueError(f"memory_mb must be 1 or more, not {memory_mb!r}")
    verdict, moves, states = engine.solve(
        layout_of(position),
        budget_ms=budget_ms - _ms_since(started),
        shorten_ms=shorten_ms,
        memory_bytes=int(min(memory_mb, _MOST_MB) * 2**20),
        rules=rules.value,
    )
    return Answer(verdict, to_taps(position, moves), states, _ms_since(started))


def novice_wins(position: Position, *, games: int, seed: int) -> int:
    """How many of the games are won by a simple player that cannot see hidden cards."""
    return engine.novice_wins(layout_of(position), games=games, seed=seed % 2**64)


def _ms_since(started: float) -> float:
    return (time.thread_time() - started) * 1000
