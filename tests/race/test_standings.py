from solitaire.race import commands
from tests.games import EASY_CARDS_LEFT, EASY_MOVES
from tests.race.party import MINUTE, SECOND, Party

FINISH_MS = EASY_CARDS_LEFT * 120


def test_finishers_rank_by_exact_time_above_everyone_else():
    party = Party("Ann", "Bo", "Cy").deal()
    party.send_home("Ann", 25)
    party.wait(SECOND)
    party.set_off_finish("Cy")
    party.wait(1)
    party.set_off_finish("Bo")
    party.wait(MINUTE)
    assert list(party.places.items()) == [("Cy", 1), ("Bo", 2), ("Ann", 3)]
    assert party.row("Bo").finished_ms - party.row("Cy").finished_ms == 1


def test_the_others_rank_by_cards_home_now():
    party = Party("Ann", "Bo").deal()
    party.send_home("Ann", 5)
    party.send_home("Bo", 4)
    assert party.places == {"Ann": 1, "Bo": 2}
    party.act("Ann", "undo", "undo")
    assert party.places == {"Bo": 1, "Ann": 2}


def test_on_equal_counts_whoever_first_held_that_count_leads():
    party = Party("Ann", "Bo").deal()
    party.wait(SECOND)
    party.send_home("Bo", 3)
    party.wait(SECOND)
    party.send_home("Ann", 3)
    party.wait(SECOND)
    party.act("Bo", "undo")
    party.wait(SECOND)
    party.send_home("Bo", 3)
    assert party.places == {"Bo": 1, "Ann": 2}


def test_true_ties_share_the_place_whatever_the_number_of_moves():
    party = Party("Ann", "Bo", "Cy").deal()
    party.act("Ann", *["D", "undo"] * 20)
    party.wait(SECOND)
    party.send_home("Ann", 2)
    party.send_home("Bo", 2)
    party.send_home("Cy", 1)
    assert party.places == {"Ann": 1, "Bo": 1, "Cy": 3}


def test_hints_cost_no_place():
    party = Party("Ann", "Bo").deal()
    party.do("Ann", commands.UseHint())
    party.send_home("Ann", 2)
    party.send_home("Bo", 2)
    assert party.places == {"Ann": 1, "Bo": 1}


def test_with_no_finisher_most_cards_home_wins():
    party = Party("Ann", "Bo").deal()
    party.send_home("Bo", 1)
    party.act("Bo", "stop")
    assert party.race.winners == ()
    party.act("Ann", "stop")
    assert party.race.winners == ("Bo",)


def test_with_no_card_home_nobody_wins():
    party = Party("Ann").deal()
    party.act("Ann", "stop")
    assert (party.race.ended, party.race.winners) == ("all_done", ())


def test_the_finish_lands_a_card_every_120_ms_and_the_clock_runs_until_the_last():
    party = Party("Ann").deal()
    party.wait(5 * SECOND)
    party.set_off_finish("Ann")
    party.wait(119)
    assert party.row("Ann").home == len(EASY_MOVES)
    party.wait(1)
    assert party.row("Ann").home == len(EASY_MOVES) + 1
    party.wait(FINISH_MS - 121)
    assert (party.row("Ann").home, party.row("Ann").finished_ms) == (51, None)
    party.wait(1)
    assert party.row("Ann").finished_ms == 5 * SECOND + FINISH_MS


def test_a_pause_freezes_the_finish():
    party = Party("Ann", "Bo").deal()
    party.set_off_finish("Ann")
    party.wait(240)
    party.do("Bo", commands.PauseRace())
    party.wait(MINUTE)
    assert party.row("Ann").home == len(EASY_MOVES) + 2
    party.do("Bo", commands.ResumeRace())
    party.wait(MINUTE)
    assert party.row("Ann").finished_ms == FINISH_MS


def test_at_the_limit_cards_that_had_landed_count_and_later_ones_do_not():
    party = Party("Ann").deal(minutes=3)
    party.wait(3 * MINUTE - 5 * 120)
    party.set_off_finish("Ann")
    party.now += MINUTE  # even if the server comes to it late
    party.do("", commands.Tick())
    assert (party.race.ended, party.race.clock_ms) == ("time_up", 3 * MINUTE)
    assert (party.row("Ann").home, party.row("Ann").finished_ms) == (len(EASY_MOVES) + 5, None)


def test_a_row_shows_each_foundation_and_each_columns_cards_down_and_up():
    party = Party("Ann").deal()
    party.send_home("Ann", 5)
    table = party.row("Ann").table
    assert table.home == (2, 1, 1, 1)
    assert table.columns == ((0, 1), (1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (1, 1))
