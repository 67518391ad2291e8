"""A player's secret, spelt for paper, so that nothing more need be stored."""

import re
from base64 import b32decode, b32encode, urlsafe_b64decode, urlsafe_b64encode

_RECOVERY_CODE = re.compile(r"[A-Z2-7]{52}")
_MISREAD = str.maketrans("018", "OIB")


def code_for(secret: str) -> str:
    letters = b32encode(urlsafe_b64decode(secret.removeprefix("v1.") + "=")).decode().rstrip("=")
    return "-".join(letters[at : at + 4] for at in range(0, len(letters), 4))


def secret_from(typed: str) -> str | None:
    """Reads a recovery code in any case and spacing."""
    letters = re.sub(r"[\W_]", "", typed).upper().translate(_MISREAD)
    if not _RECOVERY_CODE.fullmatch(letters):
        return None
    return f"v1.{urlsafe_b64encode(b32decode(letters + '====')).decode().rstrip('=')}"
