"""The front page and a room's page: getting a seat."""

from channels.db import database_sync_to_async
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from solitaire import identity
from solitaire.live.service import rooms
from solitaire.models import Player
from solitaire.moderation.names import BadNameError, clean_name
from solitaire.race.commands import Join
from solitaire.race.refusals import RefusedError
from solitaire.race.seating import require_admission
from solitaire.views.invites import invite_url
from solitaire.views.lookup import open_room, status_of


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
async def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form(request, "home.html", await _player(request))
    action, code = request.POST.get("action"), request.POST.get("code", "")
    # Enter in a field presses no particular button: a typed code means joining.
    is_joining = action == "join" or (not action and bool(code.strip()))
    return await _take_seat(request, "home.html", code if is_joining else None, action == "solo")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
async def room(request: HttpRequest, code: str) -> HttpResponse:
    player = await _player(request)
    try:
        found = await open_room(code)
        require_admission(found, player.id if player else "")
    except RefusedError as refusal:
        return _form(request, "home.html", player, refusal, code)
    if request.method == "POST":
        return await _take_seat(request, "invite.html", found.code)
    if code != found.code:
        return redirect("room", found.code)
    if not (player and found.person(player.id)):
        return _form(request, "invite.html", player, code=code)
    return render(request, "room.html", {"code": code, "invite_url": invite_url(request, code)})


async def _take_seat(
    request: HttpRequest, template: str, code: str | None, solo: bool = False
) -> HttpResponse:
    """In the room with that code, or with None in a new one."""
    try:
        name = clean_name(request.POST.get("name", ""))
        if code is not None:
            code = (await open_room(code)).code
        player, secret = await database_sync_to_async(identity.name_player)(
            request.COOKIES.get(identity.COOKIE), name
        )
        if code is None:
            code = await rooms().create(player.id, Join(name, solo))
        else:
            await rooms().apply(code, Join(name), by=player.id)
    except (BadNameError, RefusedError) as error:
        return _form(request, template, None, error, code or "")
    response = redirect("room", code)
    identity.give_cookie(request, response, secret)
    return response


async def _player(request: HttpRequest) -> Player | None:
    secret = request.COOKIES.get(identity.COOKIE)
    return await database_sync_to_async(identity.find_player)(secret)


def _form(
    request: HttpRequest,
    template: str,
    player: Player | None,
    error: BadNameError | RefusedError | None = None,
    code: str = "",
) -> HttpResponse:
    context = {
        "name": request.POST.get("name", player.name if player else ""),
        "code": request.POST.get("code", code),
        "name_error" if isinstance(error, BadNameError) else "code_error": error,
    }
    status = status_of(error) if isinstance(error, RefusedError) else 400 if error else 200
    return render(request, template, context, status=status)
