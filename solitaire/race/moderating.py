"""What a moderator can do to a room."""

from msgspec.structs import replace

from solitaire.race import racing, seating
from solitaire.race.commands import CloseRoom, Context, Expel, Intervention, Rename
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Room


def intervene(room: Room, command: Intervention, context: Context) -> Room:
    if isinstance(command, Rename):
        return _rename(room, command)
    if isinstance(command, Expel):
        return _expel(room, command)
    if isinstance(command, CloseRoom):
        return replace(seating.close(room, "moderator", context), closed_for=command.reason)
    racing.require_phase(room, "racing")
    return racing.end(room, "moderator", context)


def _rename(room: Room, command: Rename) -> Room:
    if not (person := room.person(command.player)):
        raise RefusedError("no_such_player")
    name = seating.unused_name(room.with_person(replace(person, name="")), command.name)
    return _show_as(room.with_person(replace(person, name=name)), person.id, name)


def _expel(room: Room, command: Expel) -> Room:
    """Unlike the host's leaving, the host's expulsion does not end the race for the others."""
    player = command.player
    if not room.person(player):
        raise RefusedError("no_such_player")
    room = _show_as(seating.unseat(racing.drop_racer(room, player), player), player, "A player")
    if command.reason is None:
        return room
    removed_for = {**room.removed_for, player: command.reason}
    return replace(room, removed=(*room.removed, player), removed_for=removed_for)


def _show_as(room: Room, player: str, name: str) -> Room:
    """In each place where the race has a copy of a name."""
    if not (race := room.race):
        return room
    racers = tuple(replace(one, name=name) if one.id == player else one for one in race.racers)
    pause, ending = race.pause, race.ending
    if pause and pause.by == player:
        pause = replace(pause, name=name)
    if ending:
        rows = (replace(row, name=name) if row.id == player else row for row in ending.standings)
        ending = replace(ending, standings=tuple(rows))
    return replace(room, race=replace(race, racers=racers, pause=pause, ending=ending))
