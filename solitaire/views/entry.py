"""The front page and a room's page: getting a seat."""

from contextlib import suppress

from channels.db import database_sync_to_async
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from solitaire import identity
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.live.service import rooms
from solitaire.models import Report
from solitaire.moderation import bans
from solitaire.moderation.names import BadNameError
from solitaire.moderation.screening import screened_name
from solitaire.race.commands import Join
from solitaire.race.refusals import RefusedError
from solitaire.race.seating import require_admission
from solitaire.views.invites import invite_url
from solitaire.views.lookup import open_room, status_of


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
async def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return await _form(request, "home.html")
    action, code = request.POST.get("action"), request.POST.get("code", "")
    # Enter in a field presses no particular button: a typed code means joining.
    is_joining = action == "join" or (not action and bool(code.strip()))
    return await _take_seat(request, "home.html", code if is_joining else None, action == "solo")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
async def room(request: HttpRequest, code: str) -> HttpResponse:
    player = identity.page_visitor(request).player
    try:
        found = await open_room(request, code)
        require_admission(found, player)
    except RefusedError as refusal:
        return await _form(request, "home.html", refusal, code)
    if request.method == "POST":
        return await _take_seat(request, "invite.html", found.public_code)
    if code != found.public_code:
        return redirect("room", found.public_code)
    if not found.person(player):
        return await _form(request, "invite.html", code=code)
    context = {"code": code, "key": found.code, "invite_url": invite_url(request, code)}
    return render(request, "room.html", {**context, "reasons": Report.Reason.choices})


async def _take_seat(
    request: HttpRequest, template: str, code: str | None, solo: bool = False
) -> HttpResponse:
    """In the room with that code, or with None in a new one."""
    secret = identity.secret_in(request.COOKIES) or identity.new_secret()
    player, visitor = identity.public_id(secret), identity.page_visitor(request)
    try:
        name = await database_sync_to_async(vetted_name)(visitor, request.POST.get("name", ""))
        name_player = database_sync_to_async(identity.name_player)
        if code is None:
            await rooms().door.count_new_room(visitor)
            await name_player(secret, name, visitor.address)
            code = await rooms().create(player, Join(name, solo))
        else:
            found = await open_room(request, code)
            require_admission(found, player)
            await name_player(secret, name, visitor.address)
            code = (await rooms().apply(found.code, Join(name), by=player)).public_code
    except (BadNameError, RefusedError) as error:
        return await _form(request, template, error, code or "")
    except (*REDIS_FAULTS, DatabaseError):
        return await _form(request, template, RefusedError("busy"), code or "")
    response = redirect("room", code)
    identity.give_cookie(request, response, secret)
    return response


def vetted_name(visitor: identity.Visitor, typed_name: str) -> str:
    """The door knows of bans too, but only for as long as Redis keeps its data."""
    if ban := bans.longest_on(visitor.player, visitor.address):
        raise RefusedError("banned", instead=bans.told(ban, ban.player != visitor.player))
    return screened_name(typed_name)


async def _name_to_offer(request: HttpRequest) -> str:
    if "name" in request.POST:
        return request.POST.get("name", "")
    if player := identity.page_visitor(request).player:
        with suppress(DatabaseError):
            return await database_sync_to_async(identity.last_name_of)(player)
    return ""


async def _form(
    request: HttpRequest,
    template: str,
    error: BadNameError | RefusedError | None = None,
    code: str = "",
) -> HttpResponse:
    context = {
        "name": await _name_to_offer(request),
        "code": request.POST.get("code", code),
        "name_error" if isinstance(error, BadNameError) else "code_error": error,
    }
    status = status_of(error) if isinstance(error, RefusedError) else 400 if error else 200
    return render(request, template, context, status=status)
