import pytest

from solitaire.race import commands
from solitaire.race.commands import EndRace, PauseRace, ResumeRace
from tests.race.party import MINUTE, SECOND, Party, refused


def test_the_race_ends_when_everyone_has_finished_or_stopped():
    party = Party("Ann", "Bo").deal()
    party.send_home("Bo", 3)
    party.act("Bo", "stop")
    party.set_off_finish("Ann")
    assert party.race.ended is None
    party.wait(MINUTE)
    assert (party.summary.phase, party.race.ended) == ("finished", "all_done")
    assert (party.row("Bo").stopped, party.row("Bo").home) == (True, 3)


def test_the_race_ends_when_its_time_runs_out():
    party = Party("Ann").deal(minutes=3)
    party.wait(3 * MINUTE - 1)
    assert party.race.ended is None
    party.wait(1)
    assert party.race.ended == "time_up"


def test_the_host_can_end_the_race_only_after_finishing_or_stopping():
    party = Party("Ann", "Bo").deal()
    with refused("still_racing"):
        party.do("Ann", EndRace())
    party.act("Ann", "stop")
    party.do("Ann", EndRace())
    assert party.race.ended == "host_ended"


def test_a_pause_names_who_paused_and_covers_every_table():
    party = Party("Ann", "Bo").deal()
    party.do("Bo", PauseRace())
    assert party.race.paused_by == "Bo"
    assert [row.table for row in party.race.standings] == [None, None]
    party.do("Ann", ResumeRace())
    assert party.race.paused_by is None
    assert all(row.table for row in party.race.standings)


def test_the_clock_and_the_limit_wait_through_a_pause():
    party = Party("Ann").deal(minutes=3)
    party.wait(MINUTE)
    party.do("Ann", PauseRace())
    party.wait(9 * MINUTE)
    assert party.race.clock_ms == MINUTE
    party.do("Ann", ResumeRace())
    party.wait(2 * MINUTE - 1)
    assert party.race.ended is None
    party.wait(1)
    assert party.race.ended == "time_up"


def test_two_people_tapping_at_once_do_not_cancel_out():
    party = Party("Ann", "Bo").deal()
    party.do("Ann", PauseRace())
    party.do("Bo", PauseRace())
    assert party.race.paused_by == "Ann"
    party.do("Ann", ResumeRace())
    party.do("Bo", ResumeRace())
    assert party.race.paused_by is None


def test_someone_whose_pause_another_ended_cannot_pause_for_ten_seconds():
    party = Party("Ann", "Bo").deal()
    party.do("Bo", PauseRace())
    party.do("Ann", ResumeRace())
    party.wait(10 * SECOND - 1)
    with refused("pause_too_soon"):
        party.do("Bo", PauseRace())
    party.wait(1)
    party.do("Bo", PauseRace())
    assert party.race.paused_by == "Bo"


def test_someone_who_ended_their_own_pause_can_pause_again_at_once():
    party = Party("Ann", "Bo").deal()
    for command in (PauseRace(), ResumeRace(), PauseRace()):
        party.do("Bo", command)
    assert party.race.paused_by == "Bo"


@pytest.mark.parametrize("command", [PauseRace(), commands.UseHint()])
def test_someone_who_only_watches_cannot_pause_or_have_hints(command):
    party = Party("Ann").deal()
    party.wait(MINUTE)
    party.join("Bo")
    with refused("not_racing"):
        party.do("Bo", command)


@pytest.mark.parametrize(
    "command",
    [
        commands.Start(),
        commands.Deal(1, 0),
        EndRace(),
        commands.BackToLobby(),
        commands.AddBot(),
        commands.SetBot("bot-Pip", "hard"),
        commands.Remove("Ann"),
        commands.Lock(True),
    ],
    ids=repr,
)
def test_only_the_host_does_the_hosts_things(command):
    with refused("not_host"):
        Party("Ann", "Bo").do("Bo", command)


@pytest.mark.parametrize(
    "command",
    [commands.Deal(1, 0), PauseRace(), ResumeRace(), EndRace(), commands.UseHint()],
    ids=repr,
)
def test_the_lobby_refuses_what_belongs_to_a_race(command):
    with refused("wrong_phase"):
        Party("Ann").do("Ann", command)


@pytest.mark.parametrize(
    "command",
    [
        commands.Start(),
        commands.Deal(1, 0),
        commands.BackToLobby(),
        commands.AddBot(),
        commands.SetBot("bot-Pip", "hard"),
        commands.Remove("bot-Pip"),
    ],
    ids=repr,
)
def test_a_race_refuses_what_belongs_to_the_lobby(command):
    party = Party("Ann")
    party.add_bot("easy")
    party.deal()
    with refused("wrong_phase"):
        party.do("Ann", command)
