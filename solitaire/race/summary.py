"""What everyone in a room, and any TV, may see. Built field by field: it never holds the deal."""

from msgspec import Struct
from msgspec.structs import replace

from solitaire.race import racing
from solitaire.race.commands import Context
from solitaire.race.room import EndReason, Level, Phase, Race, Room, Settings, Standing
from solitaire.race.standings import standings, winners


class PlayerSummary(Struct, frozen=True):
    id: str
    name: str
    bot: Level | None = None
    away: bool = False
    ready: bool = True  # has closed the instructions


class TurnSummary(Struct, frozen=True):
    number: int
    player: str | None
    ends_ms: int
    first: int


class RaceSummary(Struct, frozen=True):
    id: str
    draw: int
    limit_ms: int | None
    replayed: bool
    clock_ms: int
    paused_by: str | None
    ended: EndReason | None
    standings: tuple[Standing, ...]
    winners: tuple[str, ...]
    turn: TurnSummary | None


class BookingSummary(Struct, frozen=True):
    title: str
    page: str
    is_practice: bool  # known once it is dealt


class Wins(Struct, frozen=True):
    name: str
    count: int


class Evening(Struct, frozen=True):
    races: int
    wins: tuple[Wins, ...]  # most first


class RoomSummary(Struct, frozen=True):
    code: str
    version: int
    now: int
    phase: Phase
    host: str | None
    locked: bool
    settings: Settings
    players: tuple[PlayerSummary, ...]
    waiting_for: tuple[str, ...]
    can_deal: bool
    can_replay: bool
    race: RaceSummary | None
    open_to_friends: bool
    booking: BookingSummary | None
    evening: Evening | None


def summarise(room: Room, version: int, context: Context) -> RoomSummary:
    players = [
        PlayerSummary(
            person.id, person.name, away=not person.is_here, ready=person.briefing == "ready"
        )
        for person in room.people
    ]
    players += (PlayerSummary(bot.id, bot.name, bot=bot.level) for bot in room.bots)
    race = room.race if room.phase in ("racing", "finished") else None
    return RoomSummary(
        code=room.public_code,
        version=version,
        now=context.now,
        phase=room.phase,
        host=room.host,
        locked=room.locked,
        settings=room.settings,
        players=tuple(players),
        waiting_for=tuple(person.id for person in racing.waiting_for(room, context.now)),
        can_deal=racing.can_deal(room, context.now),
        can_replay=room.can_replay,
        race=_summarise_race(room, race, context) if race else None,
        open_to_friends=room.is_open_to_friends,
        booking=_summarise_booking(room, race),
        evening=_evening(room, players) if room.phase == "finished" and room.contests else None,
    )


def _summarise_booking(room: Room, race: Race | None) -> BookingSummary | None:
    if not (booking := race.booking if race else room.booking):
        return None
    return BookingSummary(booking.title, booking.page, race is not None and race.is_practice)


def _evening(room: Room, players: list[PlayerSummary]) -> Evening:
    wins = (Wins(one.name, room.wins[one.id]) for one in players if one.id in room.wins)
    return Evening(room.contests, tuple(sorted(wins, key=lambda won: -won.count)))


def _summarise_race(room: Room, race: Race, context: Context) -> RaceSummary:
    clock_ms = race.clock_ms(context.now)
    if race.ending:
        # A result outlasts those who go home afterwards, but not the name of someone removed.
        ranked = tuple(row for row in race.ending.standings if row.id not in room.removed)
    else:
        ranked = standings(race, context.progress, clock_ms)
    if race.pause:
        ranked = tuple(replace(row, table=None) for row in ranked)
    turn = race.turn
    return RaceSummary(
        id=race.id,
        draw=race.deal.draw,
        limit_ms=race.limit_ms,
        replayed=race.replayed,
        clock_ms=clock_ms,
        paused_by=race.pause.name if race.pause else None,
        ended=race.ending.reason if race.ending else None,
        standings=ranked,
        winners=winners(ranked) if race.ending else (),
        turn=TurnSummary(turn.number, turn.player, turn.ends_ms, turn.first) if turn else None,
    )
