"""Time, memory and threads."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from solitaire.deals.solver import position_of
from solver_ext import Position, solve
from tests.solver.positions import cases


@pytest.fixture
def hard() -> Position:
    """A lost deal that takes millions of states to prove, though it is won in draw one."""
    return position_of(cases("fresh3")[130].table)


@pytest.fixture
def easy() -> Position:
    return position_of(cases("fresh3")[0].table)


@pytest.mark.parametrize("budget_ms", [0, 5])
def test_a_spent_budget_gives_unknown(hard: Position, budget_ms: float) -> None:
    answer = solve(hard, budget_ms=budget_ms)
    assert (answer.verdict, answer.line) == ("unknown", ())
    assert answer.ms >= budget_ms


def test_a_full_table_gives_unknown(hard: Position) -> None:
    small, large = (solve(hard, budget_ms=float("inf"), memory_mb=size) for size in (1, 4))
    assert small.verdict == large.verdict == "unknown"
    assert 0 < small.states < large.states < 2**20


@pytest.mark.parametrize("memory_mb", [1, 10**9])
def test_a_small_search_is_the_same_under_any_cap(easy: Position, memory_mb: int) -> None:
    usual = solve(easy, budget_ms=60_000, shorten_ms=0)
    capped = solve(easy, budget_ms=60_000, shorten_ms=0, memory_mb=memory_mb)
    assert (capped.verdict, capped.line, capped.states) == ("winnable", usual.line, usual.states)


@pytest.mark.parametrize(
    "limits", [{"budget_ms": -1}, {"budget_ms": float("nan")}, {"budget_ms": 1, "memory_mb": 0}]
)
def test_impossible_limits_are_refused(easy: Position, limits: dict[str, int]) -> None:
    with pytest.raises(ValueError, match="or more"):
        solve(easy, budget_ms=limits["budget_ms"], memory_mb=limits.get("memory_mb", 1))


def test_python_runs_while_the_solver_searches(hard: Position) -> None:
    finished = threading.Event()

    def search() -> None:
        solve(hard, budget_ms=300)
        finished.set()

    # With forced switches off, this thread runs again only when the other lets go of the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread = threading.Thread(target=search)
        thread.start()
        overlapped = not finished.is_set()
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert overlapped


def test_threads_do_not_disturb_each_other() -> None:
    def outcome(position: Position) -> tuple[str, tuple[str, ...], int]:
        answer = solve(position, budget_ms=60_000, shorten_ms=0, memory_mb=1)
        return answer.verdict, answer.line, answer.states

    positions = [position_of(case.table) for case in cases("fresh3")[:30]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(outcome, positions)) == list(map(outcome, positions))
