"""Who may come in, and how often they may open rooms, try codes, connect and report."""

from collections.abc import Mapping

from django.conf import settings

from solitaire.identity import Visitor, keyed_hash
from solitaire.live.bulletins import Bulletins
from solitaire.live.store import Store
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Room
from solitaire.race.seating import require_open

MINUTE = 60_000


class Door:
    def __init__(self, store: Store, bulletins: Bulletins) -> None:
        self._store = store
        self._bulletins = bulletins

    async def count_report(self, visitor: Visitor) -> None:
        await self._limit("too_many_reports", visitor, settings.REPORTS_PER_HOUR, 60 * MINUTE)

    async def count_sign_in(self, username: str, visitor: Visitor) -> None:
        """Looser for a username than for an address, so that one stranger locks nobody out."""
        most = settings.SIGN_INS_PER_QUARTER_HOUR
        limits = {
            f"sign_in:address:{visitor.address}": most,
            f"sign_in:user:{keyed_hash(username.strip().casefold())}": most * 10,
        }
        if not await self._within_limits(limits, 15 * MINUTE, spend=True):
            raise RefusedError("too_many_sign_ins")

    async def count_new_room(self, visitor: Visitor) -> None:
        if not await self._bulletins.allows_new_rooms():
            raise RefusedError("no_new_rooms")
        await self.count_new_code(visitor)

    async def count_new_code(self, visitor: Visitor) -> None:
        await self._limit("too_many_rooms", visitor, settings.NEW_ROOMS_PER_HOUR, 60 * MINUTE)

    async def count_request(self, visitor: Visitor) -> None:
        """For a friendship, a link or a download."""
        await self._limit("too_many_requests", visitor, settings.REQUESTS_PER_HOUR, 60 * MINUTE)

    async def count_link(self, visitor: Visitor, was_right: bool) -> None:
        """As with a room's code, someone out of tries is refused a right one too."""
        most = settings.WRONG_CODES_PER_MINUTE
        await self._limit("too_many_links", visitor, most, MINUTE, spend=not was_right)

    async def count_connect(self, visitor: Visitor) -> None:
        await self._limit("too_many_connects", visitor, settings.CONNECTS_PER_MINUTE, MINUTE)

    async def find_room(self, code: str, visitor: Visitor) -> Room:
        """Someone out of tries is refused a right code too, or guessing would still pay.
        A seat that they already hold stays theirs."""
        if ban := await self._bulletins.ban_on(visitor):
            raise RefusedError("banned", instead=ban)
        tries = ("too_many_tries", visitor, settings.WRONG_CODES_PER_MINUTE, MINUTE)
        try:
            room = (await self._store.load(code)).room
            is_known = room.person(visitor.player) or visitor.player in room.removed
            if code != room.public_code and not is_known:
                raise RefusedError("unknown_room")
        except RefusedError:
            await self._limit(*tries)
            raise
        if not room.person(visitor.player):
            await self._limit(*tries, spend=False)
        require_open(room)
        return room

    async def _limit(
        self, refusal: str, visitor: Visitor, most: int, period_ms: int, spend: bool = True
    ) -> None:
        limits = {f"{refusal}:address:{visitor.address}": most * settings.BROWSERS_PER_ADDRESS}
        if visitor.browser:
            limits[f"{refusal}:browser:{visitor.browser}"] = most
        if not await self._within_limits(limits, period_ms, spend):
            raise RefusedError(refusal)

    async def _within_limits(self, limits: Mapping[str, int], period_ms: int, spend: bool) -> bool:
        """Whether each name has one left of its count for the period."""
        keys, counts = [f"limit:{name}" for name in limits], limits.values()
        return bool(await self._store.scripts.run("limit", keys, [period_ms, int(spend), *counts]))
