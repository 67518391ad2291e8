import pytest

from benchmarks.names import world_names
from solitaire.moderation.screening import POSING, RUDE, screen_with


@pytest.mark.parametrize(
    "name",
    [
        *("shit", "SHIT", "Big Shit", "BigShit", "shit99", "xX_shit_Xx", "wankers", "🖕"),
        *("s h i t", "s.h.i.t", "sh it", "s-h_i~t", "sh\u200dit", "shiiiit", "asssss"),
        *("5h1t", "$h!t", "a55", "s1ut", "b1tch", "w4nk3r"),
        *("ѕһіt", "ｓｈｉｔ", "𝐬𝐡𝐢𝐭", "ⓢⓗⓘⓣ", "🆂🅷🅸🆃", "ꜱʜɪᴛ", "shït", "s̷h̷i̷t̷", "СОСК", "pøRn"),
    ],
)
def test_a_rude_word_is_seen_through_its_disguise(name):
    assert screen_with().objection(name) == RUDE


@pytest.mark.parametrize(
    "name", ["Bot", "Pip (bot)", "EasyBot", "B0T", "Ann 🤖", "Moderator", "[MOD] Al", "Аdmin"]
)
def test_a_name_that_poses_as_a_bot_or_a_moderator_is_refused(name):
    assert screen_with().objection(name) == POSING


@pytest.mark.parametrize(
    "name",
    [
        *("Cassandra", "Hancock", "Dickens", "Scunthorpe", "Dick", "Van Dyke", "Titus", "Bob"),
        *("Abbott", "Talbot", "Modesty", "Ana L.", "Analise", "Miss Hitchens", "Player 455", "J.T"),
        *("李明", "Сосо", "Наталья", "محمد", "Δημήτρης", "प्रिया", "Phúc", "Gus🎉", "***"),
    ],
)
def test_a_real_name_passes(name):
    assert screen_with().objection(name) is None


def test_fewer_than_one_real_name_in_a_thousand_is_refused():
    real = world_names()
    assert len(real) > 10_000
    assert sum(map(bool, map(screen_with().objection, real))) < len(real) / 1000


def test_blocked_words_work_in_any_script_and_an_allowed_one_excuses_only_itself():
    screen = screen_with(blocked=("дурак", "wet lettuce"), allowed=("de cock",))
    assert screen.objection("Д У Р А К") == screen.objection("WetL3ttuce") == RUDE
    assert screen.objection("Jan De Cock") is None
    assert screen.objection("Cock") == screen.objection("De Cock shit") == RUDE
