"""Hints over a real socket, from the deal's line and from a real worker."""

from itertools import accumulate
from random import Random

import pytest

from solitaire.klondike.moves import play, replay
from tests.games import random_moves, rows, shuffled_deal


def assert_wins_without_looping(table, hint):
    tables = list(accumulate(hint["line"], play, initial=table))
    assert hint["verdict"] == "winnable"
    assert tables[-1].is_won
    assert len(set(tables)) == len(tables)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_hint_is_the_rest_of_the_deals_line_while_that_is_followed(stack, clients, draw):
    [ann] = clients.race("Ann", draw=draw)
    line = stack.line_of(ann.seat["deal"])
    assert_wins_without_looping(ann.dealt_table, ann.hint())
    ann.act(*line[:9])
    assert ann.hint()["line"] == line[9:]


@pytest.mark.parametrize("draw", [1, 3])
def test_after_careless_moves_hints_or_undo_lead_to_a_win(stack, clients, draw):
    proved = shuffled_deal(draw)
    stack.rig_deal(draw, proved.cards, proved.line)
    [ann] = clients.race("Ann", draw=draw)
    moves = random_moves(proved.table(), Random(draw), 12)
    ann.act(*moves)
    while (hint := ann.hint())["verdict"] != "winnable":
        assert hint["verdict"] in ("unwinnable", "unknown")
        ann.act("undo")
        moves.pop()
    assert moves
    assert_wins_without_looping(replay(proved.table(), moves), hint)


def test_a_lost_position_is_called_so_and_gets_no_line(stack, clients):
    lost = next(row for row in rows("midgame3") if row["verdict"] == "unwinnable")
    cards, _, moves = lost["position"].partition("|")
    stack.rig_deal(3, cards.strip(), "")
    [ann] = clients.race("Ann", draw=3)
    ann.act(*moves.split())
    hint = ann.hint()
    assert (hint["verdict"], hint["line"]) == ("unwinnable", [])


@pytest.mark.sql
def test_the_result_says_who_used_hints_and_none_is_given_after_stopping(stack, easy_race):
    ann, bo = easy_race("Ann", "Bo")
    ann.hint()
    ann.act("stop")
    assert ann.refusal("hint", race=ann.seat["race"], count=1) == "not_racing"
    bo.act("stop")
    assert [row.name for row in stack.results_in(ann.code, 2) if row.hinted] == ["Ann"]


def test_no_hint_is_given_under_a_pause(easy_race):
    [ann] = easy_race("Ann")
    ann.do("pause")
    assert ann.refusal("hint", race=ann.seat["race"], count=0) == "paused"
