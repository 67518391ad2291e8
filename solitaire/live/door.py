"""How often a visitor may open rooms, try codes and connect."""

from django.conf import settings

from solitaire.identity import Visitor
from solitaire.live.store import Store
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Room

MINUTE = 60_000


class Door:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def count_new_room(self, visitor: Visitor) -> None:
        await self._limit("too_many_rooms", visitor, settings.NEW_ROOMS_PER_HOUR, 60 * MINUTE)

    async def count_connect(self, visitor: Visitor) -> None:
        await self._limit("too_many_connects", visitor, settings.CONNECTS_PER_MINUTE, MINUTE)

    async def find_room(self, code: str, visitor: Visitor) -> Room:
        """Someone out of tries is refused a right code too, or guessing would still pay.
        A seat that they already hold stays theirs."""
        tries = ("too_many_tries", visitor, settings.WRONG_CODES_PER_MINUTE, MINUTE)
        try:
            room = (await self._store.load(code)).room
        except RefusedError:
            await self._limit(*tries)
            raise
        if not room.person(visitor.player):
            await self._limit(*tries, spend=False)
        if room.phase == "closed":
            raise RefusedError("room_closed")
        return room

    async def _limit(
        self, refusal: str, visitor: Visitor, most: int, period_ms: int, spend: bool = True
    ) -> None:
        limits = {f"{refusal}:address:{visitor.address}": most * settings.BROWSERS_PER_ADDRESS}
        if visitor.browser:
            limits[f"{refusal}:browser:{visitor.browser}"] = most
        if not await self._store.within_limits(limits, period_ms, spend):
            raise RefusedError(refusal)
