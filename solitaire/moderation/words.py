"""The words that no name may contain, before moderators add their own."""

import json
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

_POSING = "bot, moderator, mod, admin, administrator, staff, join me, 🤖"
_ALSO_RUDE = (
    "arse, bellend, chink, dickhead, fag, fck, fuckoff, fuckwit, fuckyou, gook, hitler, kkk, nazi,"
    " piss, prick, shitface, tard, wanker, whore"
)
# On the list, but also someone's name, their initials, or a harmless thing to call oneself.
_HARMLESS = (
    " boner, bs, butt, coon, cumming, dick, domination, guro, hardcore, hoe, hooker, lolita,"
    " mf, negro, poon, quim, semen, shota, swinger, xx"
)


@cache
def rude_words() -> tuple[str, ...]:
    """The English list of glin-profanity (MIT). Only its data is used, so it is not imported."""
    path = distribution("glin-profanity").locate_file(
        "glin_profanity/data/dictionaries/english.json"
    )
    return (*json.loads(Path(str(path)).read_bytes())["words"], *_ALSO_RUDE.split(", "))


def harmless_words() -> tuple[str, ...]:
    return tuple(_HARMLESS.split(", "))


def posing_words() -> tuple[str, ...]:
    return tuple(_POSING.split(", "))
