"""Finds a room from a code as someone typed it."""

from http import HTTPStatus

from django.http import HttpRequest

from solitaire.identity import page_visitor
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.live.service import rooms
from solitaire.race.codes import read_code
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Room

_STATUSES = {
    "unknown_room": HTTPStatus.NOT_FOUND,
    "room_closed": HTTPStatus.GONE,
    "busy": HTTPStatus.SERVICE_UNAVAILABLE,
    "at_capacity": HTTPStatus.SERVICE_UNAVAILABLE,
    "no_new_rooms": HTTPStatus.SERVICE_UNAVAILABLE,
    "no_daily_deal": HTTPStatus.SERVICE_UNAVAILABLE,
    "too_many_links": HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_requests": HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_reports": HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_rooms": HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_tries": HTTPStatus.TOO_MANY_REQUESTS,
}


async def open_room(request: HttpRequest, typed: str) -> Room:
    if not (code := read_code(typed)):
        raise RefusedError("unknown_room", "a code is five letters")
    try:
        return await rooms().door.find_room(code, page_visitor(request))
    except REDIS_FAULTS:
        raise RefusedError("busy") from None


def status_of(refusal: RefusedError) -> int:
    return _STATUSES.get(refusal.code, HTTPStatus.FORBIDDEN)
