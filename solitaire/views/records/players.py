"""Who is asking, and making a browser a player's."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from solitaire import identity
from solitaire.models import Player
from solitaire.views.entry import vetted_name
from solitaire.views.records.pages import DeadEndError


def player_of(request: HttpRequest) -> Player | None:
    secret = identity.secret_in(request.COOKIES)
    return identity.player_with(secret) if secret else None


def require_player(request: HttpRequest) -> Player:
    if not (me := player_of(request)):
        text = "This browser has no player yet. Play a race, or use your recovery code."
        raise DeadEndError("Nobody is signed in", text, HTTPStatus.FORBIDDEN)
    return me


def secret_of(request: HttpRequest) -> str:
    """The browser's own, or a new one that `signed_in` will give it."""
    return identity.secret_in(request.COOKIES) or identity.new_secret()


def enrol(request: HttpRequest, secret: str) -> Player:
    """The player, under the name in the form. Raises `BadNameError`."""
    visitor = identity.page_visitor(request)
    return identity.name_player(
        secret, vetted_name(visitor, request.POST.get("name", "")), visitor.address
    )


def signed_in(request: HttpRequest, secret: str, path: str) -> HttpResponse:
    response = redirect(path)
    identity.give_cookie(request, response, secret)
    return response
