"""A player is a secret in a cookie. Only its hash is stored."""

import hashlib
import secrets

from django.http import HttpRequest, HttpResponse

from solitaire.models import Player

COOKIE = "joinme_player"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow
_SECRET_PREFIX = "v1."


def find_player(secret: str | None) -> Player | None:
    return Player.objects.filter(secret_hash=_hash(secret)).first() if secret else None


def name_player(secret: str | None, name: str) -> tuple[Player, str]:
    """The player who holds the secret, or else a new one, now called `name`; and their secret."""
    if secret and (player := find_player(secret)):
        player.name = name
        player.save(update_fields=["name"])
        return player, secret
    secret = _SECRET_PREFIX + secrets.token_urlsafe(32)
    player = Player.objects.create(id=secrets.token_hex(6), secret_hash=_hash(secret), name=name)
    return player, secret


def give_cookie(request: HttpRequest, response: HttpResponse, secret: str) -> None:
    response.set_cookie(
        COOKIE,
        secret,
        max_age=COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
