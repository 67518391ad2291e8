"""Every open room in brief, in one hash, so that listing them all is one round trip."""

import msgspec
from redis.asyncio import Redis

from solitaire.race.room import MAX_PEOPLE, Phase, Room

KEY = "rooms:directory"


class Seated(msgspec.Struct, frozen=True, array_like=True, gc=False):
    id: str
    name: str
    is_here: bool


class Listing(msgspec.Struct, frozen=True, array_like=True, gc=False):
    key: str
    code: str
    phase: Phase
    people: tuple[Seated, ...]
    open_by: str = ""  # the host, if their friends may walk in


_decoder = msgspec.json.Decoder(Listing)


def listing(room: Room) -> Listing:
    people = tuple(Seated(person.id, person.name, person.is_here) for person in room.people)
    has_space = not room.locked and len(people) < MAX_PEOPLE
    open_by = room.opened_by if room.is_open_to_friends and has_space else ""
    return Listing(room.code, room.public_code, room.phase, people, open_by)


async def encoded_listings(redis: Redis) -> list[bytes | str]:
    return list(await redis.hvals(KEY))


def decode(encoded: list[bytes | str]) -> list[Listing]:
    """Apart from the fetch, so that it need not run on the loop that carries the moves."""
    return [_decoder.decode(one) for one in encoded]
