"""A race's life: the briefing, the deal, pauses and the end."""

from msgspec.structs import replace

from solitaire.race import turns
from solitaire.race.commands import Context, Deal, Dealt
from solitaire.race.ghosts import GHOST
from solitaire.race.refusals import RefusedError
from solitaire.race.room import (
    Ending,
    EndReason,
    Pause,
    Person,
    Phase,
    ProvedDeal,
    Race,
    Racer,
    Room,
    Settings,
)
from solitaire.race.standings import is_done, is_playing, standings, winners

SLOW_ARRIVAL_WAIT = 10_000
READER_WAIT = 60_000
LATE_ARRIVAL_GRACE = 5_000
PAUSE_COOLDOWN = 10_000


def require_phase(room: Room, *phases: Phase) -> None:
    if room.phase not in phases:
        raise RefusedError("wrong_phase")


def start(room: Room, now: int) -> Room:
    require_phase(room, "lobby")
    people = tuple(replace(person, briefing="coming") for person in room.people)
    return replace(room, phase="briefing", started_at=now, people=people)


def waiting_for(room: Room, now: int) -> tuple[Person, ...]:
    """The guests who hold up the deal."""
    if room.phase != "briefing":
        return ()
    slow = ("reading", "coming") if now < room.started_at + SLOW_ARRIVAL_WAIT else ("reading",)
    return tuple(
        person
        for person in room.people
        if person.is_here and person.id != room.host and person.briefing in slow
    )


def can_deal(room: Room, now: int) -> bool:
    if room.phase == "briefing":
        return not waiting_for(room, now) or now >= room.started_at + READER_WAIT
    return room.phase == "finished"


def ask_for_deal(room: Room, command: Deal, now: int) -> Room:
    require_phase(room, "briefing", "finished")
    if not can_deal(room, now):
        raise RefusedError("still_waiting")
    if command.replay and not room.can_replay:
        raise RefusedError("not_alone")
    difficulty = room.settings.difficulty if command.replay else command.difficulty
    settings = Settings(command.draw, command.minutes, difficulty, command.turns)
    if room.booking:
        settings = Settings(room.booking.deal.draw)
    return replace(room, phase="dealing", settings=settings, replay_asked=command.replay)


def needs_deal(room: Room) -> bool:
    return room.phase == "dealing" and room.vacant_since is None


def deal_to_replay(room: Room) -> ProvedDeal | None:
    return room.race.deal if room.race and room.replay_asked and room.can_replay else None


def begin(room: Room, command: Dealt, now: int) -> Room:
    # The room may have changed its mind while the deal was being fetched.
    is_wanted = deal_to_replay(room) if command.replay else command.deal.draw == room.settings.draw
    if booking := room.booking:
        is_wanted = command.race_id == booking.race_id
    if not (needs_deal(room) and is_wanted):
        raise RefusedError("wrong_phase")
    racers = [Racer(person.id, person.name) for person in room.people if person.is_here]
    racers += (Racer(bot.id, bot.name, bot.level) for bot in room.bots)
    if booking and booking.ghost:
        racers.append(Racer(GHOST, booking.ghost.name, ghost=True))
    race = Race(
        id=command.race_id,
        deal=command.deal,
        replayed=command.replay or command.met_before,
        limit_ms=room.settings.minutes * 60_000 or None,
        dealt_at=now,
        racers=tuple(racers),
        booking=booking,
        turn=turns.before_the_first(racers, room.races_in_turns) if room.settings.turns else None,
    )
    room = replace(room, races_in_turns=room.races_in_turns + room.settings.turns)
    settings = replace(room.settings, draw=command.deal.draw)
    return replace(
        room, phase="racing", race=race, settings=settings, replay_asked=False, booking=None
    )


def deal_in_if_early(room: Room, person: Person, now: int) -> Room:
    race = room.running_race
    if not race or race.replayed or race.racer(person.id):
        return room
    if now > race.dealt_at + LATE_ARRIVAL_GRACE:
        return room
    return replace(room, race=replace(race, racers=(*race.racers, Racer(person.id, person.name))))


def drop_racer(room: Room, player: str) -> Room:
    if not (race := room.running_race):
        return room
    racers = tuple(racer for racer in race.racers if racer.id != player)
    left = (*race.left, player) if race.racer(player) and player not in race.left else race.left
    return replace(room, race=replace(race, racers=racers, left=left))


def pause(room: Room, person: Person, now: int) -> Room:
    race = _running(room)
    if not race.racer(person.id):
        raise RefusedError("not_racing")
    if race.pause:
        return room
    if now < person.no_pause_until:
        raise RefusedError("pause_too_soon")
    return replace(room, race=replace(race, pause=Pause(person.id, person.name, now)))


def resume(room: Room, person: Person, now: int) -> Room:
    """Open to those who only watch as well, or a race of bots could stay paused for good."""
    race = _running(room)
    if not race.pause:
        return room
    pauser = room.person(race.pause.by)
    if pauser and pauser.id != person.id:
        room = room.with_person(replace(pauser, no_pause_until=now + PAUSE_COOLDOWN))
    paused_for = race.paused_for + now - race.pause.since
    return replace(room, race=replace(race, pause=None, paused_for=paused_for))


def note_hint(room: Room, context: Context) -> Room:
    race = _running(room)
    progress = context.progress.get(context.by)
    done = progress is not None and (progress.stopped or progress.finishing is not None)
    if done or not race.racer(context.by):
        raise RefusedError("not_racing")
    if race.pause:
        raise RefusedError("paused")
    racers = tuple(
        replace(racer, hinted=True) if racer.id == context.by else racer for racer in race.racers
    )
    return replace(room, race=replace(race, racers=racers))


def end_by_host(room: Room, context: Context) -> Room:
    race = _running(room)
    ranked = standings(race, context.progress, race.clock_ms(context.now))
    if any(standing.id == context.by and not is_done(standing) for standing in ranked):
        raise RefusedError("still_racing")
    return end(room, "host_ended", context)


def end_if_over(room: Room, context: Context) -> Room:
    if not (race := room.running_race):
        return room
    clock_ms = race.clock_ms(context.now)
    is_mid_race = not race.turn and clock_ms != race.limit_ms
    if is_mid_race and any(is_playing(racer, context.progress) for racer in race.racers):
        return room
    ranked = standings(race, context.progress, clock_ms)
    # Nobody need wait for a ghost, whose result is known.
    if all(row.ghost or is_done(row) for row in ranked):
        return end(room, "all_done", context)
    if race.turn and ranked[0].finished_ms is not None:
        return end(room, "first_home", context)
    if turns.is_dead_end(race, context.progress):
        return end(room, "all_stuck", context)
    return end(room, "time_up", context) if clock_ms == race.limit_ms else room


def end(room: Room, reason: EndReason, context: Context) -> Room:
    if not (race := room.running_race):
        return room
    clock_ms = race.clock_ms(context.now)
    ranked = standings(race, context.progress, clock_ms, is_final=True)
    if len(ranked) > 1 and not race.booking:
        won = {winner: room.wins.get(winner, 0) + 1 for winner in winners(ranked)}
        room = replace(room, contests=room.contests + 1, wins={**room.wins, **won})
    ending = Ending(reason, context.now, clock_ms, ranked)
    return replace(room, phase="finished", race=replace(race, pause=None, ending=ending))


def _running(room: Room) -> Race:
    if not (race := room.running_race):
        raise RefusedError("wrong_phase")
    return race
