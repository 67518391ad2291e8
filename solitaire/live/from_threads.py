"""Live rooms, for the pages that run on threads of their own."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import TypeVar

from asgiref.sync import async_to_sync

from solitaire.live import directory
from solitaire.live.service import rooms
from solitaire.race import commands
from solitaire.race.refusals import RefusedError

Result = TypeVar("Result")


def live(work: Awaitable[Result]) -> Result:
    """Redis's connections belong to the server's loop."""

    async def wait() -> Result:
        return await work

    return async_to_sync(wait)()


def listings() -> list[directory.Listing]:
    return directory.decode(live(directory.encoded_listings(rooms().store.redis)))


def rooms_of(player: str) -> list[directory.Listing]:
    return [room for room in listings() if any(seat.id == player for seat in room.people)]


def apply_where_seated(player: str, command: commands.Intervention) -> None:
    for room in rooms_of(player):
        with suppress(RefusedError):  # they have just left
            live(rooms().apply(room.key, command))
