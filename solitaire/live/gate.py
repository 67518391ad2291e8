"""The little of a room that `lua/append.lua` checks before it takes an action."""

from solitaire.race.room import Room


def gate_of(room: Room) -> dict[str, object]:
    if not (race := room.running_race):
        return {}
    return {
        "race": race.id,
        "origin": race.origin,
        "limit_ms": race.limit_ms,
        "paused": race.pause is not None,
        "turn": [race.turn.number, race.turn.ends_ms] if race.turn else None,
        "seats": {person.id: person.connection for person in room.people if race.racer(person.id)},
    }


def shuts_gate(before: Room, after: Room) -> bool:
    """No action may slip in between reading the seats and a pause, an ending or a new turn."""
    return _open_gate(before) not in (None, _open_gate(after))


def _open_gate(room: Room) -> int | None:
    """The number of the turn, or 0 without turns, while the clock runs."""
    if not (race := room.running_race) or race.pause:
        return None
    return race.turn.number if race.turn else 0
