"""What the pages of records, friends and boards are made from. They run on threads of their own."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import wraps
from http import HTTPStatus
from typing import Any

from asgiref.sync import async_to_sync
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from solitaire import identity
from solitaire.live import directory
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.live.service import rooms
from solitaire.models import Meeting, Player
from solitaire.race.commands import Join
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Booking
from solitaire.views.entry import vetted_name
from solitaire.views.invites import qr_data_uri, site_url
from solitaire.views.lookup import status_of

View = Callable[..., HttpResponse]

READ = ("GET", "HEAD")


class DeadEndError(Exception):
    """A request that leads nowhere, with the page that says so."""

    def __init__(self, heading: str, text: str, status: int = HTTPStatus.NOT_FOUND) -> None:
        self.heading, self.text, self.status = heading, text, status
        super().__init__(text)


def page(*methods: str) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @never_cache
        @require_http_methods(list(methods))
        @wraps(view)
        def guarded(request: HttpRequest, **arguments: str) -> HttpResponse:
            try:
                return view(request, **arguments)
            except DeadEndError as error:
                end = error
            except RefusedError as refusal:
                end = DeadEndError("Not just now", refusal.message, status_of(refusal))
            except (*REDIS_FAULTS, DatabaseError):
                busy = RefusedError("busy")
                end = DeadEndError("Not just now", busy.message, status_of(busy))
            return render(request, "records/dead_end.html", {"end": end}, status=end.status)

        return guarded

    return decorate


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


def open_booked_room(request: HttpRequest, book: Callable[[], Booking]) -> HttpResponse:
    """Or goes back to the room in which their first attempt at the deal is still running."""
    secret = secret_of(request)
    async_to_sync(rooms().door.count_new_room)(identity.page_visitor(request))
    me, booking = enrol(request, secret), book()
    code = running_attempt(me, booking.deal.id) or async_to_sync(rooms().create)(
        me.id, Join(me.name, solo=True, booking=booking)
    )
    return signed_in(request, secret, f"/r/{code}")


def running_attempt(me: Player, deal: int) -> str | None:
    """The code of its room."""
    if met := Meeting.objects.filter(player=me, deal=deal).first():
        with suppress(RefusedError):
            room = async_to_sync(rooms().store.load)(met.room_code).room
            if room.running_race and room.running_race.id == met.race_id and room.person(me.id):
                return room.public_code
    return None


def count_request(request: HttpRequest) -> None:
    async_to_sync(rooms().door.count_request)(identity.page_visitor(request))


def count_link(request: HttpRequest, was_right: bool) -> None:
    async_to_sync(rooms().door.count_link)(identity.page_visitor(request), was_right)


def listings() -> list[directory.Listing]:
    return directory.decode(async_to_sync(directory.encoded_listings)(rooms().store.redis))


def site_time() -> datetime:
    """The rooms' clock, so that every process changes day with the races."""
    try:
        return datetime.fromtimestamp(async_to_sync(rooms().store.now)() / 1000, UTC)
    except REDIS_FAULTS:
        return timezone.now()


def link_to(request: HttpRequest, path: str) -> dict[str, Any]:
    url = site_url(request) + path
    return {"url": url, "qr": qr_data_uri(url)}


def choice(
    request: HttpRequest, name: str, options: dict[str, str], default: str = ""
) -> dict[str, Any]:
    """One of a page's filters. Anything that it does not offer means the default."""
    chosen = request.GET.get(name, "")
    chosen = chosen if chosen in options else default or next(iter(options))
    query, links = request.GET.copy(), []
    for value, label in options.items():
        query[name] = value
        links.append({"label": label, "url": f"?{query.urlencode()}", "is_on": value == chosen})
    return {"value": chosen, "links": links}
