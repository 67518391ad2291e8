"""Finding an open room, watching it, and stepping in."""

from collections.abc import Callable
from typing import Any

import msgspec
from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from solitaire.dashboard.pages import ReasonForm, action, page, paged, record, search_text
from solitaire.live import directory
from solitaire.live.bulletins import Bulletin
from solitaire.live.from_threads import listings, live
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.live.service import rooms
from solitaire.live.store import Stored
from solitaire.race import commands
from solitaire.race.refusals import RefusedError
from solitaire.race.seating import require_open
from solitaire.race.summary import summarise


class RemoveForm(ReasonForm):
    player = forms.CharField(max_length=16)


@page("rooms.html")
def rooms_page(request: HttpRequest) -> dict[str, Any]:
    query = search_text(request)
    found = filter(_matcher(query.casefold()), listings())
    fullest_first = sorted(found, key=lambda room: (-len(room.people), room.code))
    return {"page": paged(request, fullest_first), "query": query}


@page("room.html")
def room_page(request: HttpRequest, key: str) -> dict[str, Any]:
    return {"room": _open(key).room}


@require_safe
def room_summary(request: HttpRequest, key: str) -> HttpResponse:
    """Polled, so that permission is checked for each look, as it could not be on a socket."""
    try:
        stored = _open(key)
    except RefusedError:
        return HttpResponse(status=404)
    except REDIS_FAULTS:
        return HttpResponse(status=503)
    summary = summarise(stored.room, stored.version, commands.Context(stored.now, stored.progress))
    return HttpResponse(msgspec.json.encode(summary), content_type="application/json")


@action(RemoveForm)
def remove(request: HttpRequest, key: str, player: str, reason: str) -> str:
    room = _open(key).room
    if not (person := room.person(player)):
        raise RefusedError("no_such_player")
    live(rooms().apply(room.code, commands.Expel(player, reason)))
    record(
        request, "removed a player", f"{person.name} ({player}), room {room.public_code}", reason
    )
    return f"{person.name} is out of the room for good."


@action(ReasonForm)
def end_race(request: HttpRequest, key: str, reason: str) -> str:
    room = live(rooms().apply(_open(key).room.code, commands.HaltRace()))
    record(request, "ended a race", f"room {room.public_code}", reason)
    text = f"A moderator ended the race: {reason}"
    live(rooms().bulletins.send(Bulletin("notice", text, room=room.code)))
    return "The race has ended."


@action(ReasonForm)
def close_room(request: HttpRequest, key: str, reason: str) -> str:
    room = live(rooms().apply(_open(key).room.code, commands.CloseRoom(reason)))
    record(request, "closed a room", f"room {room.public_code}", reason)
    return f"Room {room.public_code} is closed."


def _open(key: str) -> Stored:
    stored = live(rooms().store.load(key.upper()))
    require_open(stored.room)
    return stored


def _matcher(text: str) -> Callable[[directory.Listing], bool]:
    code = text.replace(" ", "").upper()
    return lambda room: (
        code in room.code
        or code == room.key
        or any(text in seat.name.casefold() for seat in room.people)
    )
