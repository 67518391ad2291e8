"""What a player may be called."""

import unicodedata

import regex
from django.conf import settings

# Joiners shape emoji and Persian; tag characters spell flags. Every other invisible mark goes.
_INVISIBLE = regex.compile(r"(?![\u200c\u200d\U000e0020-\U000e007f])[\p{Cc}\p{Cf}\p{Cs}]")
_VISIBLE = regex.compile(r"(?![\u2800\p{Default_Ignorable_Code_Point}])[\p{L}\p{N}\p{P}\p{S}]")
_MAX_CODE_POINTS = 100  # one character can carry any number of accents


class BadNameError(ValueError):
    pass


def clean_name(typed: str) -> str:
    spaced = " ".join(typed.split())
    name = unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", spaced).split()))
    if not _VISIBLE.search(name):
        raise BadNameError("Type a name, so that the others know who you are.")
    if len(name) > _MAX_CODE_POINTS or len(regex.findall(r"\X", name)) > settings.MAX_NAME_LENGTH:
        raise BadNameError(f"That name is too long. Keep to {settings.MAX_NAME_LENGTH} characters.")
    return name
