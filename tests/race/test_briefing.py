from solitaire.race import commands, racing
from tests.games import easy_deal
from tests.race.party import SECOND, Party, refused

DEAL = commands.Deal(1, 0)


def test_the_host_can_deal_once_everyone_has_closed_the_instructions():
    party = Party("Ann", "Bo", "Cy").start()
    party.do("Bo", commands.Ready())
    assert (party.summary.waiting_for, party.summary.can_deal) == (("Cy",), False)
    with refused("still_waiting"):
        party.do("Ann", DEAL)
    party.do("Cy", commands.Ready())
    assert party.summary.can_deal


def test_someone_slow_to_arrive_gets_ten_seconds():
    party = Party("Ann", "Bo").start()
    party.wait(10 * SECOND - 1)
    assert not party.summary.can_deal
    party.wait(1)
    assert party.summary.can_deal


def test_a_reader_is_waited_for_a_minute_and_then_still_dealt_in():
    party = Party("Ann", "Bo").start()
    party.do("Bo", commands.Reading())
    party.wait(60 * SECOND - 1)
    assert (party.summary.waiting_for, party.summary.can_deal) == (("Bo",), False)
    party.wait(1)
    party.do("Ann", DEAL)
    party.do("", commands.Dealt("race", easy_deal()))
    assert set(party.places) == {"Ann", "Bo"}


def test_a_seat_that_is_away_holds_nobody_up_and_is_not_dealt_in():
    party = Party("Ann", "Bo").start()
    party.do("Bo", commands.Reading())
    party.disconnect("Bo")
    assert set(party.deal().places) == {"Ann"}


def test_a_double_tap_on_deal_makes_one_deal():
    party = Party("Ann").start()
    party.do("Ann", DEAL)
    with refused("wrong_phase"):
        party.do("Ann", DEAL)
    party.do("", commands.Dealt("first", easy_deal()))
    for second in (DEAL, commands.Dealt("second", easy_deal())):
        with refused("wrong_phase"):
            party.do("Ann", second)


def test_the_race_takes_the_hosts_settings():
    race = Party("Ann").deal(minutes=5, deal=easy_deal(3)).race
    assert (race.draw, race.limit_ms) == (3, 300 * SECOND)
    assert Party("Ann").deal().race.limit_ms is None


def test_someone_within_five_seconds_of_the_deal_is_dealt_in_on_the_shared_clock():
    party = Party("Ann").deal()
    party.wait(5 * SECOND)
    party.join("Bo")
    assert (set(party.places), party.race.clock_ms) == ({"Ann", "Bo"}, 5 * SECOND)


def test_someone_later_watches_and_is_in_the_next_race():
    party = Party("Ann").deal()
    party.wait(5 * SECOND + 1)
    party.join("Bo")
    assert set(party.places) == {"Ann"}
    party.act("Ann", "stop")
    assert set(party.deal().places) == {"Ann", "Bo"}


def test_after_a_race_the_host_deals_again_with_new_settings_or_goes_back_to_the_lobby():
    party = Party("Ann").deal()
    party.act("Ann", "stop")
    party.deal(minutes=10, deal=easy_deal(3))
    assert (party.race.draw, party.race.limit_ms, party.race.ended) == (3, 600 * SECOND, None)
    party.act("Ann", "stop")
    party.do("Ann", commands.BackToLobby())
    assert (party.summary.phase, party.race) == ("lobby", None)


def test_only_someone_alone_may_replay_a_deal():
    party = Party("Ann", "Bo").deal()
    party.act("Ann", "stop")
    party.act("Bo", "stop")
    with refused("not_alone"):
        party.do("Ann", commands.Deal(1, 0, replay=True))
    party.do("Bo", commands.Leave())
    assert party.deal(replay=True).race.replayed


def test_a_replay_turns_into_a_fresh_deal_if_someone_joins_first():
    party = Party("Ann").deal()
    party.act("Ann", "stop")
    party.do("Ann", commands.Deal(1, 0, replay=True))
    assert racing.deal_to_replay(party.room) == easy_deal()
    party.join("Bo")
    assert racing.deal_to_replay(party.room) is None
    with refused("wrong_phase"):
        party.do("", commands.Dealt("again", easy_deal(), replay=True))


def test_a_deal_fetched_for_the_other_draw_is_not_dealt():
    party = Party("Ann").start()
    party.do("Ann", commands.Deal(3, 0))
    with refused("wrong_phase"):
        party.do("", commands.Dealt("stale", easy_deal(1)))


def test_nobody_is_dealt_in_to_a_replayed_deal():
    party = Party("Ann").deal()
    party.act("Ann", "stop")
    party.deal(replay=True).join("Bo")
    assert set(party.places) == {"Ann"}


def test_solo_is_a_room_of_one_with_no_lobby():
    party = Party()
    party.do("Ann", commands.Join("Ann", solo=True))
    assert (party.summary.phase, party.summary.can_deal) == ("briefing", True)
    with refused("room_locked"):
        party.join("Bo")
