"""Whose turn it is, in a race in turns."""

from msgspec.structs import replace

from solitaire.race.bot_turns import planned_turns
from solitaire.race.commands import Context
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Race, Racer, Room, Turn
from solitaire.race.standings import ProgressByPlayer, bot_seed

AWAY_GRACE = 5000  # so that a reload does not cost the turn


def before_the_first(racers: list[Racer], races_before: int) -> Turn:
    """Each race begins one place further round."""
    order = [racer.id for racer in racers]
    opener = races_before % max(len(order), 1)
    return Turn(0, None, 0, (*order[opener:], *order[:opener]))


def settle(room: Room, context: Context) -> Room:
    race = room.running_race
    if not race or not race.turn or race.pause:
        return room
    ends_at = end_time(room, context)
    if race.turn.player and (ends_at is None or context.now < ends_at):
        return room
    return _hand_on(room, race, race.turn, context)


def end_time(room: Room, context: Context) -> int | None:
    """When the turn ends if nobody does anything. An automatic finish is never cut short."""
    race = room.running_race
    if not race or not (turn := race.turn) or not turn.player or race.pause:
        return None
    if not (racer := race.racer(turn.player)):
        return context.now
    if racer.bot:
        plan = planned_turns(race.deal, racer.bot, bot_seed(race, racer))
        length_ms = plan[len(race.bot_turns[racer.id]) - 1].length_ms
        return None if length_ms is None else race.origin + turn.since_ms + length_ms
    if progress := context.progress.get(racer.id):
        if progress.finishing is not None:
            return None
        if progress.stopped or (progress.turn and progress.turn.drew_in == turn.number):
            return context.now
    person, ends_at = room.person(racer.id), race.origin + turn.ends_ms
    if person and person.away_since is not None:
        return min(ends_at, person.away_since + AWAY_GRACE)
    return ends_at


def require_turn(room: Room, player: str) -> Turn:
    if not (race := room.running_race):
        raise RefusedError("race_over")
    if race.pause:
        raise RefusedError("paused")
    if not race.turn:
        raise RefusedError("wrong_phase")
    if race.turn.player != player:
        raise RefusedError("not_your_turn")
    return race.turn


def give_up_turn(room: Room, context: Context) -> Room:
    turn = require_turn(room, context.by)
    if not room.race or end_time(room, context) is None:
        raise RefusedError("not_racing")
    return _hand_on(room, room.race, turn, context)


def is_dead_end(race: Race, progress: ProgressByPlayer) -> bool:
    """Someone stuck in their own turn can still undo, so this waits until it is nobody's."""
    is_idle = race.turn is not None and race.turn.player is None
    return is_idle and all(_is_out(racer.id, progress) for racer in race.racers)


def _hand_on(room: Room, race: Race, turn: Turn, context: Context) -> Room:
    racers = {racer.id: racer for racer in race.racers}
    order = [player for player in dict.fromkeys([*turn.order, *racers]) if player in racers]
    here = {person.id for person in room.people if person.is_here}
    able = (one for one in order if (racers[one].bot or one in here))
    player = next((one for one in able if not _is_out(one, context.progress)), None)
    if player is None and turn.player is None:
        return room
    clock_ms, bot_turns = race.clock_ms(context.now), race.bot_turns
    behind = order.index(player) + 1 if player else 0
    progress = context.progress.get(player or "")
    first = progress.turn.actions if progress and progress.turn else 0
    if player and racers[player].bot:
        bot_turns = {**bot_turns, player: (*bot_turns.get(player, ()), clock_ms)}
    turn = Turn(turn.number + 1, player, clock_ms, (*order[behind:], *order[:behind]), first)
    return replace(room, race=replace(race, turn=turn, bot_turns=bot_turns))


def _is_out(player: str, progress: ProgressByPlayer) -> bool:
    if not (reached := progress.get(player)):
        return False
    return reached.stopped or (reached.turn is not None and reached.turn.is_stuck)
