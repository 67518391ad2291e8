"""A socket that holds a seat."""

import asyncio
import secrets
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qs

from django.conf import settings

from solitaire import identity
from solitaire.klondike.moves import DRAW
from solitaire.live import protocol, vitals
from solitaire.live.agenda import Link
from solitaire.live.consumers.watcher import WatcherConsumer
from solitaire.live.hint_desk import HintDesk
from solitaire.live.hub import RoomEvent
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.live.protocol import Close, Incoming
from solitaire.live.service import rooms
from solitaire.race import commands, turns
from solitaire.race.logs import Log
from solitaire.race.refusals import RefusedError
from solitaire.race.room import ProvedDeal, Race, Turn
from solitaire.race.seat import STOP, Seat
from solitaire.race.seating import require_seat
from solitaire.race.turn_moves import attempt_in_turn, earliest_in_reach

# After these the browser's table may differ from the server's.
_NEEDS_SNAPSHOT = frozenset(
    {"out_of_order", "illegal_move", "not_racing", "too_many_actions", "not_your_turn"}
)
_REPLAY_SLICE = 100  # actions, between which other sockets get their turn


class Game(NamedTuple):
    """A replay of the stored log, kept so that an action costs one Redis call."""

    race_id: str
    deal: ProvedDeal
    seat: Seat
    in_turns: bool


class PlayerConsumer(WatcherConsumer):
    is_tv = False
    link = Link("", "", "")
    tab = ""
    game: Game | None = None

    def __init__(self) -> None:
        super().__init__()
        self.hints = HintDesk(self._send_hint)

    async def arrive(self, visitor: identity.Visitor) -> None:
        if not visitor.player:
            raise RefusedError("not_seated")
        query = parse_qs(self.scope["query_string"].decode("latin-1"))
        self.link = Link(self.code, visitor.player, secrets.token_hex(8))
        self.tab = query.get("tab", [""])[0][:40]
        await rooms().connect(self.link, commands.Connect(self.tab, take_over="retry" not in query))

    async def release(self) -> None:
        self.hints.close()
        try:
            if self.is_banned:
                with suppress(RefusedError):  # the moderator's own command may have come first
                    await rooms().apply(self.code, commands.Expel(self.link.player, None))
            if self.link.player:
                await rooms().disconnect(self.link)
        finally:
            await super().release()

    async def obey(self, message: Incoming) -> None:
        if isinstance(message, protocol.Act):
            await self._act(message)
        elif isinstance(message, protocol.AskHint):
            await self._ask_hint(message)
        elif not isinstance(message, protocol.Ping):
            await rooms().apply_from(self.link, message)
            if isinstance(message, commands.ChangeCode):
                await rooms().door.count_new_code(self.visitor)
                await rooms().change_code(self.code)
            await self.charge()

    async def refuse(self, refusal: RefusedError, about: str | None = None) -> None:
        if refusal.code == "replaced" and not await self._is_seat_in_another_tab():
            await self.hang_up(Close.RECONNECT)
            return
        await super().refuse(refusal, about)
        if self.is_open and about == "act" and refusal.code in _NEEDS_SNAPSHOT:
            await self.send_snapshot()

    async def _is_seat_in_another_tab(self) -> bool:
        """An attempt that a tab gave up on can arrive after its next one, and take the seat."""
        with suppress(RefusedError, *REDIS_FAULTS):  # the reconnect will meet these again
            person = require_seat((await rooms().store.load(self.code)).room, self.link.player)
            return not self.tab or person.tab != self.tab
        return False

    def needs_snapshot(self, event: RoomEvent) -> bool:
        player = self.link.player
        race_id = event["race"] if player in event["racers"] else None
        is_seated = event["connections"].get(player) == self.link.connection
        return not is_seated or race_id != (self.game.race_id if self.game else None)

    async def snapshot(self) -> protocol.Snapshot | None:
        player = self.link.player
        stored = await rooms().store.load(self.code, logs_of=[player])
        summary = self.summary(stored)
        connection = require_seat(stored.room, player).connection
        if connection is None:  # its presence lapsed while Redis was out of reach
            await self.hang_up(Close.RECONNECT)
            return None
        if connection != self.link.connection:
            raise RefusedError("replaced")
        seat_snapshot = None
        if (race := stored.room.race) and race.racer(player):
            seat = await self._replay(race, stored.logs[player])
            self.game = Game(race.id, race.deal, seat, race.turn is not None)
            seat_snapshot = protocol.SeatSnapshot(
                race.id, race.deal.draw, race.deal.cards.split(), seat.actions, seat.at_ms
            )
        else:
            self.game = None
        return protocol.Snapshot(you=player, room=summary, seat=seat_snapshot)

    async def _replay(self, race: Race, log: Log) -> Seat:
        await self.charge(len(log) / 500)
        game = self.game
        if game and game.race_id == race.id and game.seat.actions == [action for _, action in log]:
            return game.seat
        seat = Seat(race.deal.table())
        for first in range(0, len(log), _REPLAY_SLICE):
            seat.replay(log[first : first + _REPLAY_SLICE])
            await asyncio.sleep(0)
        return seat

    async def _act(self, message: protocol.Act) -> None:
        game = self._game_in(message.race)
        seat = game.seat
        if actions := seat.unseen(message.first, message.actions):
            taps = len(seat.actions) + len(actions) - actions.count(STOP)
            if taps > settings.MAX_ACTIONS_PER_RACE:
                raise RefusedError("too_many_actions")
            # Stopping needs no turn.
            turn = await self._turn_held() if game.in_turns and actions[0] != STOP else None
            attempt = attempt_in_turn(seat, actions, turn) if turn else seat.attempt(actions)
            at_ms = await rooms().store.append(
                self.link, message.race, len(seat.actions), attempt, turn.number if turn else 0
            )
            seat.confirm(attempt, at_ms)
            vitals.actions["stored"] += len(actions)
        else:
            vitals.actions["repeated"] += len(message.actions)
        await self.reply(protocol.Ack(message.race, len(seat.actions)))
        if actions and game.in_turns and actions[-1] in (DRAW, STOP):
            await rooms().apply(self.code, commands.Tick())  # the next player is waiting

    async def _turn_held(self) -> Turn:
        return turns.require_turn((await rooms().store.load(self.code)).room, self.link.player)

    async def _ask_hint(self, message: protocol.AskHint) -> None:
        game = self._game_in(message.race)
        if message.count != len(game.seat.actions):
            raise RefusedError("out_of_order")
        earliest = earliest_in_reach(game.seat, await self._turn_held()) if game.in_turns else None
        await rooms().apply_from(self.link, commands.UseHint())
        await self.hints.ask(message, game.deal, game.seat.table, earliest)

    async def _send_hint(self, hint: protocol.Hint) -> None:
        """Drops an answer for a position that the player has left."""
        game = self.game
        if game and (game.race_id, len(game.seat.actions)) == (hint.race, hint.count):
            await self.reply(hint)

    def _game_in(self, race_id: str) -> Game:
        if not self.game:
            raise RefusedError("not_racing")
        if self.game.race_id != race_id:
            raise RefusedError("race_over")
        return self.game
