from functools import partial
from random import Random

import pytest

from solitaire.deals.solver import Answer, solve
from solitaire.klondike.moves import legal_moves, replay
from solitaire.review.blame import examine
from solitaire.review.games import kept_steps
from tests.games import lost_but_not_stuck, proved, rows

search = partial(solve, budget_ms=10_000, first=True)


def careless_game(deal, rng, length=150):
    """Sends cards home too eagerly, moves the rest at random, and now and then undoes."""
    actions, tables = [], [deal.table()]
    while len(actions) < length and (moves := legal_moves(tables[-1])):
        if len(tables) > 1 and rng.random() < 0.1:
            actions.append("undo")
            tables.pop()
        else:
            actions.append(rng.choice([move for move in moves if move.endswith("F")] or moves))
            tables.append(replay(tables[-1], actions[-1:]))
    return actions


@pytest.mark.parametrize("draw", [1, 3])
def test_the_blamed_move_has_a_win_before_it_and_none_after(draw):
    kinds = set()
    quick = [row for row in rows(f"fresh{draw}") if int(row["peer_states"]) < 2000]
    for seed, row in enumerate(quick[:40]):
        if not (deal := proved(row["position"].split(), draw)):
            continue
        actions = careless_game(deal, Random(seed))
        finding = examine(kept_steps(deal.table(), actions), deal.line.split(), search)
        before = kept_steps(deal.table(), actions[: finding.winnable_at])[-1].table
        assert replay(before, finding.line).is_won
        if finding.kind == "lost":
            assert search(replay(before, [actions[finding.lost_by - 1]])).verdict == "unwinnable"
        else:
            assert before == kept_steps(deal.table(), actions)[-1].table
        kinds.add(finding.kind)
    assert kinds == {"lost", "winnable"}


def test_no_move_is_blamed_on_a_search_that_ran_out_of_time():
    deal, moves = lost_but_not_stuck()
    steps = kept_steps(deal.table(), [*moves, "D"])
    unknown = Answer("unknown", (), states=0, ms=0)

    def examine_without(undecided):
        def limited(table):
            return unknown if table in undecided else search(table)

        return examine(steps, deal.line.split(), limited)

    finding = examine_without([steps[-2].table])
    assert (finding.kind, finding.winnable_at, finding.lost_by) == (
        "unsure",
        len(moves) - 1,
        len(moves) + 1,
    )
    finding = examine_without([step.table for step in steps])
    assert (finding.kind, finding.winnable_at, finding.lost_by) == ("unsure", 0, None)
