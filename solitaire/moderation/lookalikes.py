"""The plain letter that a character could be passed off as."""

import json
import re
import unicodedata
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

# Such as "LATIN LETTER SMALL CAPITAL F", "SQUARED LATIN CAPITAL LETTER F" or an O with a stroke.
_NAMED_LETTER = re.compile(r"(?:LATIN|REGIONAL INDICATOR).* LETTER(?: SMALL CAPITAL)? ([A-Z])\b")


def plain_letter(character: str) -> str:
    """In lower case. A character that resembles no letter stays what it is."""
    if character.isascii():
        return character.lower()
    if named := _NAMED_LETTER.search(unicodedata.name(character, "")):
        return named[1].lower()
    table = _confusables()
    return table.get(character) or table.get(character.upper()) or character.casefold()


@cache
def _confusables() -> dict[str, str]:
    """Unicode's confusables (UTS #39) that are letters and resemble one of a to z."""
    path = distribution("confusable-homoglyphs").locate_file(
        "confusable_homoglyphs/confusables.json"
    )
    return {
        character: alike["c"].lower()
        for character, alikes in json.loads(Path(str(path)).read_bytes()).items()
        for alike in alikes
        if character.isalpha() and re.fullmatch("[A-Za-z]", alike["c"])
    }
