"""Finds a room from a code as someone typed it."""

from http import HTTPStatus

from redis import RedisError

from solitaire.live.service import rooms
from solitaire.race.codes import read_code
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Room

_STATUSES = {
    "unknown_room": HTTPStatus.NOT_FOUND,
    "room_closed": HTTPStatus.GONE,
    "busy": HTTPStatus.SERVICE_UNAVAILABLE,
}


async def open_room(typed: str) -> Room:
    if not (code := read_code(typed)):
        raise RefusedError("unknown_room", "a code is five letters")
    try:
        room = (await rooms().store.load(code)).room
    except RedisError:
        raise RefusedError("busy") from None
    if room.phase == "closed":
        raise RefusedError("room_closed")
    return room


def status_of(refusal: RefusedError) -> int:
    return _STATUSES.get(refusal.code, HTTPStatus.FORBIDDEN)
