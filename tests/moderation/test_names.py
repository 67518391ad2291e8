import pytest

from solitaire.moderation.names import BadNameError, clean_name

FAMILY = "👩\u200d👩\u200d👧"


@pytest.mark.parametrize("name", ["Zoë", "李雷", "علی\u200cرضا", "O'Neil", "x" * 20, FAMILY * 20])
def test_accents_other_scripts_and_emoji_are_welcome_up_to_twenty_characters(name):
    assert clean_name(f"  {name} ") == name


@pytest.mark.parametrize("typed", ["A\u202enn B", "\0Ann\x1b B", "Ann\n\tB", "Ann \u200b B\ufeff"])
def test_control_and_direction_marks_are_removed(typed):
    assert clean_name(typed) == "Ann B"


@pytest.mark.parametrize(
    "typed", ["", "\u200d", "\u3164", "\u2800", "x" * 21, "a" + "\u0301" * 200]
)
def test_a_name_that_cannot_be_seen_or_is_too_long_is_refused(typed):
    with pytest.raises(BadNameError):
        clean_name(typed)
