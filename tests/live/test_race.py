"""Whole races, over real sockets."""

import json

import pytest

from solitaire.klondike.finishing import CARD_MS
from tests.games import EASY_CARDS_LEFT, EASY_MOVES
from tests.race.party import MINUTE, SECOND


@pytest.mark.sql
@pytest.mark.parametrize("draw", [1, 3])
def test_a_race_on_a_deal_that_the_worker_proved_runs_to_stored_results(stack, clients, draw):
    ann, bo = clients.race("Ann", "Bo", draw=draw)
    assert (ann.seat["deal"], ann.seat["draw"]) == (bo.seat["deal"], draw)
    line = stack.line_of(ann.seat["deal"])
    ann.win(line)
    bo.act("D", "undo", "stop")
    stack.advance(MINUTE)
    race = bo.until_phase("finished")["race"]
    assert (race["ended"], race["winners"]) == ("all_done", [ann.id])
    first, second = stack.results_in(ann.code, 2)
    assert first[:4] == ("Ann", 1, 52, bo.standing(ann.id)["finished_ms"])
    assert first.actions == line[: ann.count]
    assert second == ("Bo", 2, 0, None, False, ["D", "undo", "stop"])


def test_a_rival_sees_a_move_without_asking(easy_race):
    ann, bo = easy_race("Ann", "Bo")
    ann.act("AC>F")
    bo.until(lambda _: bo.standing(ann.id)["home"] == 1)
    assert bo.standing(ann.id)["table"]["home"] == [1, 0, 0, 0]


def test_nobody_is_sent_the_deal_before_it_is_dealt_or_the_line_unasked(stack, clients):
    ann, bo = clients.race("Ann", "Bo")
    *before, dealt = bo.received
    assert all(message.get("seat") is None for message in before)
    assert set(dealt["seat"]) == {"race", "draw", "deal", "actions", "at_ms"}
    assert ">" not in json.dumps(ann.received + bo.received)


def test_a_move_counts_from_when_it_reaches_the_server(stack, easy_race):
    [ann] = easy_race("Ann")
    stack.advance(5 * MINUTE)
    ann.act(*EASY_MOVES)
    at_ms = ann.connect().seat["at_ms"]
    assert 5 * MINUTE <= at_ms < 6 * MINUTE
    stack.advance(MINUTE)
    ann.until_phase("finished")
    assert ann.standing(ann.id)["finished_ms"] == at_ms + EASY_CARDS_LEFT * CARD_MS


def test_the_finish_ignores_input_and_counts_once_across_a_reload(stack, easy_race):
    ann, _ = easy_race("Ann", "Bo")
    ann.act(*EASY_MOVES)
    assert ann.refusal("act", race=ann.seat["race"], first=ann.count, actions=["undo"]) == (
        "not_racing"
    )
    ann.connect()
    stack.advance(MINUTE)
    ann.until(lambda _: ann.standing(ann.id)["finished_ms"])
    ann.do("end")
    assert stack.results_in(ann.code, 2)[0].actions == EASY_MOVES


def test_the_limit_ends_the_race_by_itself_and_later_moves_do_not_count(stack, easy_race):
    [ann] = easy_race("Ann", minutes=3)
    ann.act("AC>F")
    stack.advance(3 * MINUTE)
    assert ann.refusal("act", race=ann.seat["race"], first=1, actions=["AD>F"]) == "race_over"
    race = ann.until_phase("finished")["race"]
    assert (race["ended"], race["clock_ms"]) == ("time_up", 3 * MINUTE)
    assert ann.standing(ann.id)["home"] == 1


def test_a_move_under_a_pause_is_refused_and_counts_when_sent_again_after_it(stack, easy_race):
    ann, bo = easy_race("Ann", "Bo")
    bo.do("pause")
    stack.advance(5 * MINUTE)
    assert ann.refusal("act", race=ann.seat["race"], first=0, actions=["AC>F"]) == "paused"
    ann.do("resume")
    assert bo.refusal("pause") == "pause_too_soon"
    assert ann.act("AC>F")["count"] == 1
    assert ann.connect().seat["at_ms"] < MINUTE


def test_a_double_tap_on_deal_makes_one_deal(clients):
    ann = clients.player().solo()
    ann.send("deal", draw=1, minutes=0)
    assert ann.refusal("deal", draw=1, minutes=0) == "wrong_phase"
    ann.until_dealt()
    ann.sync()
    rooms = [message["room"] for message in ann.received if "room" in message]
    assert len({room["race"]["id"] for room in rooms if room["race"]}) == 1


def test_playing_again_is_a_fresh_deal_and_an_empty_log(clients):
    ann, bo = clients.race("Ann", "Bo")
    first = ann.seat
    ann.act("D", "stop")
    bo.act("stop")
    ann.until_phase("finished")
    assert ann.refusal("deal", draw=1, minutes=0, replay=True) == "not_alone"
    ann.send("deal", draw=3, minutes=5)
    ann.until(lambda _: ann.seat["race"] != first["race"])
    assert ann.seat["deal"] != first["deal"]
    assert (ann.seat["draw"], ann.seat["actions"]) == (3, [])
    assert ann.act("D")["count"] == 1
    assert ann.refusal("act", race=first["race"], first=2, actions=["D"]) == "race_over"


@pytest.mark.sql
def test_someone_alone_replays_the_same_deal_and_the_result_says_so(stack, clients):
    [ann] = clients.race("Ann")
    first = ann.seat
    ann.act("stop")
    ann.until_phase("finished")
    ann.send("deal", draw=1, minutes=0, replay=True)
    ann.until(lambda _: ann.seat["race"] != first["race"])
    assert (ann.seat["deal"], ann.room["race"]["replayed"]) == (first["deal"], True)
    ann.act("stop")
    stack.results_in(ann.code, 2)
    query = "SELECT replayed FROM solitaire_race WHERE room_code = ? ORDER BY dealt_at"
    assert stack.sql(query, ann.code) == [(False,), (True,)]


def test_a_late_arrival_watches_and_is_in_the_next_race(stack, clients):
    [ann] = clients.race("Ann")
    stack.advance(6 * SECOND)
    bo = clients.player("Bo").join(ann.code)
    assert (bo.seat, bo.room["phase"]) == (None, "racing")
    assert bo.refusal("act", race=ann.seat["race"], first=0, actions=["D"]) == "not_racing"
    ann.act("stop")
    ann.until_phase("finished")
    ann.send("deal", draw=1, minutes=0)
    bo.until_dealt()
    assert len(bo.room["race"]["standings"]) == 2


@pytest.mark.sql
def test_bots_finish_the_race_with_nobody_connected(stack, clients):
    ann = clients.player().host()
    for _ in range(3):
        ann.do("add_bot")
    assert ann.refusal("add_bot") == "too_many_bots"
    ann.do("start")
    ann.send("deal", draw=1, minutes=0)
    ann.until_dealt()
    ann.act("stop")
    ann.disconnect()
    stack.advance(25 * MINUTE)
    results = stack.results_in(ann.code, 4)
    assert [(row.place, row.home) for row in results] == [(1, 52), (2, 52), (3, 52), (4, 0)]
