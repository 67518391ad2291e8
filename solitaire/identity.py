"""A player is a secret in a cookie. Only its hash is stored.

The public id is made from the secret, so a seat can be claimed with the database down.
"""

import hashlib
import re
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.timezone import now

from solitaire.models import Player

COOKIE = "joinme_player"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow
_SECRET = re.compile(r"v1\.[\w-]{43}", re.ASCII)


class Visitor(NamedTuple):
    """Whoever is asking. What is not known is empty; `browser` and `address` are keyed hashes."""

    player: str
    browser: str
    address: str


def visitor(cookies: Mapping[str, str], address: str) -> Visitor:
    secret = secret_in(cookies)
    # Before a first seat, the only mark of a browser is the cookie that comes with a form.
    mark = secret or cookies.get(settings.CSRF_COOKIE_NAME)
    return Visitor(
        player=public_id(secret) if secret else "",
        browser=keyed_hash(mark) if mark else "",
        address=keyed_hash(_household(address)),
    )


def page_visitor(request: HttpRequest) -> Visitor:
    return visitor(request.COOKIES, request.META.get("REMOTE_ADDR", ""))


def socket_visitor(scope: Mapping[str, Any]) -> Visitor:
    return visitor(scope["cookies"], scope["client"][0] if scope.get("client") else "")


def secret_in(cookies: Mapping[str, str]) -> str | None:
    secret = cookies.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def new_secret() -> str:
    return f"v1.{secrets.token_urlsafe(32)}"


def public_id(secret: str) -> str:
    """96 bits: too many to find another secret that has the same id."""
    return urlsafe_b64encode(hashlib.sha256(f"id {secret}".encode()).digest()[:12]).decode()


def digest(secret: str) -> str:
    """What is stored in place of a secret or a link's token."""
    return hashlib.sha256(secret.encode()).hexdigest()


def player_with(secret: str) -> Player | None:
    return Player.objects.filter(secret_hash=digest(secret)).first()


def last_name_of(player: str) -> str:
    return Player.objects.filter(id=player).values_list("name", flat=True).first() or ""


def name_player(secret: str, name: str, address: str = "") -> Player:
    secret_hash = digest(secret)
    player, _ = Player.objects.update_or_create(
        id=public_id(secret),
        defaults={"name": name, "secret_hash": secret_hash, "address": address, "seated_at": now()},
    )
    return player


def give_cookie(request: HttpRequest, response: HttpResponse, secret: str) -> None:
    response.set_cookie(
        COOKIE,
        secret,
        max_age=COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )


def _household(address: str) -> str:
    """With IPv6, one connection owns a whole /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


def keyed_hash(text: str) -> str:
    return salted_hmac("visitor", text, algorithm="sha256").hexdigest()[:24]
