"""Refuses rude names, and names that pose as a bot or a moderator.

A name is cut wherever a word could begin or end. Every stretch from one cut to another is read
without its spacing and looked up, so `f u c k` is found and `Scunthorpe` is not.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import regex

from solitaire.models import Word
from solitaire.moderation import words
from solitaire.moderation.lookalikes import plain_letter
from solitaire.moderation.names import BadNameError, clean_name

RUDE = "That name won't do here. Please pick another that everyone can be shown."
POSING = "That name could be taken for a bot or a moderator. Please pick another."

_UNSEEN = regex.compile(r"[\p{M}\p{Default_Ignorable_Code_Point}]")
_SPACING = regex.compile(r"(?![@$!|+*&])[\p{P}\p{Z}\p{S}](?<!\p{Emoji_Presentation})")
_STAND_INS = [str.maketrans("0345789@$+1!|", f"oeastbgast{one * 3}") for one in "il"]
# Common names that spell a listed word only with an initial after them.
_WITH_INITIAL = re.compile(r"\b(Ana L|Anu S|Bo T|Mo D)\b", re.IGNORECASE)
_STRETCHED = re.compile(r"(.)\1{2,}")


class Screen(NamedTuple):
    """Each is a set of spellings, as `spelling` gives them."""

    rude: frozenset[str]
    posing: frozenset[str]
    allowed: frozenset[str]

    def objection(self, name: str) -> str | None:
        stretches = _stretches(_WITH_INITIAL.sub("", name))
        excused = [span for span, text in stretches.items() if text in self.allowed]
        for (start, end), text in stretches.items():
            if any(first <= start and end <= last for first, last in excused):
                continue
            readings = set(_readings(text))
            if readings & self.posing:
                return POSING
            if readings & self.rude:
                return RUDE
        return None


def screened_name(typed: str) -> str:
    """Reads the moderators' lists each time, so a change is in force at once."""
    name, listed = clean_name(typed), list(Word.objects.values_list("text", "is_allowed"))
    screen = screen_with(
        blocked=tuple(text for text, is_allowed in listed if not is_allowed),
        allowed=tuple(text for text, is_allowed in listed if is_allowed),
    )
    if objection := screen.objection(name):
        raise BadNameError(objection)
    return name


@lru_cache(maxsize=1)
def screen_with(blocked: tuple[str, ...] = (), allowed: tuple[str, ...] = ()) -> Screen:
    harmless = _spellings(words.harmless_words())
    listed = _spellings(words.rude_words()) - harmless
    plurals = {f"{word}s" for word in listed if len(word) > 3}
    return Screen(
        rude=listed | plurals | _spellings(blocked),
        posing=_spellings(words.posing_words()),
        allowed=_spellings(allowed),
    )


def spelling(word: str) -> str:
    return "".join(letter for _, letter in _characters(word))


def _spellings(listed: Iterable[str]) -> frozenset[str]:
    return frozenset(map(spelling, listed)) - {""}


def _characters(text: str) -> list[tuple[str, str]]:
    """Each character, and its plain spelling: nothing, for one that only spaces words."""
    bare = _UNSEEN.sub("", unicodedata.normalize("NFKD", text))
    plain = ((character, plain_letter(character)) for character in bare)
    return [(character, "" if _SPACING.match(letter) else letter) for character, letter in plain]


def _stretches(name: str) -> dict[tuple[int, int], str]:
    characters = _characters(name)
    cuts = [
        0,
        *(at for at in range(1, len(characters)) if _is_cut(characters, at)),
        len(characters),
    ]
    return {
        (start, end): "".join(letter for _, letter in characters[start:end])
        for start, end in combinations(cuts, 2)
    }


def _is_cut(characters: list[tuple[str, str]], at: int) -> bool:
    (before, plain_before), (after, plain_after) = characters[at - 1 : at + 1]
    is_camel_case = before.islower() and after.isupper()
    return is_camel_case or not (plain_before.isalpha() and plain_after.isalpha())


def _readings(text: str) -> Iterator[str]:
    yield text
    if text.isdigit():  # "Player 455" is only a number
        return
    for stand_ins in _STAND_INS:
        lettered = text.translate(stand_ins)
        yield from (lettered, _STRETCHED.sub(r"\1", lettered), _STRETCHED.sub(r"\1\1", lettered))
