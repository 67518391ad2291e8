"""The one way in which a room changes: room, command and time in, room out."""

from typing import assert_never

from msgspec.structs import replace

from solitaire.race import commands, moderating, racing, seating, turns
from solitaire.race.commands import Command, Context
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Person, Room
from solitaire.race.standings import next_change_ms

DEAL_RETRY = 400
_HOST_ONLY = (
    commands.Start,
    commands.Deal,
    commands.EndRace,
    commands.BackToLobby,
    commands.AddBot,
    commands.SetBot,
    commands.Remove,
    commands.Lock,
    commands.OpenToFriends,
    commands.ChangeCode,
)
_WOULD_LET_OTHERS_IN = (commands.Lock, commands.OpenToFriends, commands.BackToLobby)


def step(room: Room, command: Command, context: Context) -> Room:
    """Raises `RefusedError` for a command that is not allowed."""
    # Catching up first means that no rule depends on a timer having fired on time.
    room = _settle(room, context)
    if isinstance(command, commands.Tick):
        return room
    if room.phase == "closed":
        if isinstance(command, commands.Disconnect):
            return room
        seating.require_open(room)
    room = _apply(room, command, context)
    if isinstance(command, commands.Dealt):
        context = replace(context, progress={})  # what the seats hold is the last race's
    return _settle(room, context)


def next_deadline(room: Room, context: Context, summary_interval: int) -> int | None:
    """When the room next needs a `Tick` even if nobody does anything."""
    if room.phase == "closed":
        return None
    now = context.now
    times = [seating.closing_time(room), seating.handover_time(room), turns.end_time(room, context)]
    times += (seating.give_up_time(room, person) for person in room.people)
    if racing.waiting_for(room, now):
        times += (room.started_at + wait for wait in (racing.SLOW_ARRIVAL_WAIT, racing.READER_WAIT))
    if racing.needs_deal(room):
        times.append(now + DEAL_RETRY)
    if (race := room.running_race) and not race.pause:
        if race.limit_ms is not None:
            times.append(race.origin + race.limit_ms)
        if (change_ms := next_change_ms(race, context.progress, race.clock_ms(now))) is not None:
            times.append(max(race.origin + change_ms, now + summary_interval))
    return min((time for time in times if time is not None and time > now), default=None)


def _settle(room: Room, context: Context) -> Room:
    if room.phase == "closed":
        return room
    return seating.settle_absences(
        racing.end_if_over(turns.settle(room, context), context), context
    )


def _apply(room: Room, command: commands.Change, context: Context) -> Room:
    match command:
        case commands.Join():
            return seating.join(room, command, context)
        case commands.Connect():
            return seating.connect(room, command, context)
        case commands.Disconnect():
            return seating.disconnect(room, context)
        case commands.Dealt():
            return racing.begin(room, command, context.now)
        case commands.CodeChanged():
            return replace(room, new_code=command.code)
        case commands.Rename() | commands.Expel() | commands.HaltRace() | commands.CloseRoom():
            return moderating.intervene(room, command, context)
    person = seating.require_seat(room, context.by)
    if person.connection != context.connection:
        raise RefusedError("replaced")
    if isinstance(command, _HOST_ONLY) and person.id != room.host:
        raise RefusedError("not_host")
    if isinstance(command, _WOULD_LET_OTHERS_IN) and room.is_booked:
        raise RefusedError("played_alone")
    return _apply_from_seat(room, command, person, context)


def _apply_from_seat(
    room: Room,
    command: commands.PlayerCommand | commands.UseHint,
    person: Person,
    context: Context,
) -> Room:
    match command:
        case commands.Start():
            return racing.start(room, context.now)
        case commands.Reading():
            return room.with_person(replace(person, briefing="reading"))
        case commands.Ready():
            return room.with_person(replace(person, briefing="ready"))
        case commands.Deal():
            return racing.ask_for_deal(room, command, context.now)
        case commands.PassTurn():
            return turns.give_up_turn(room, context)
        case commands.PauseRace():
            return racing.pause(room, person, context.now)
        case commands.ResumeRace():
            return racing.resume(room, person, context.now)
        case commands.UseHint():
            return racing.note_hint(room, context)
        case commands.EndRace():
            return racing.end_by_host(room, context)
        case commands.BackToLobby():
            racing.require_phase(room, "briefing", "dealing", "finished")
            return replace(room, phase="lobby")
        case commands.AddBot():
            return seating.add_bot(room)
        case commands.SetBot():
            return seating.set_bot(room, command)
        case commands.Remove():
            return seating.remove(room, command.player)
        case commands.Lock():
            return replace(room, locked=command.locked)
        case commands.OpenToFriends():
            return replace(room, opened_by=person.id if command.open else "")
        case commands.ChangeCode():
            return room
        case commands.Leave():
            return seating.leave(room, context)
        case _:
            assert_never(command)
