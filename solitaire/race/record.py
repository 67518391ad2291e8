"""A race that is over, with all that is kept of it."""

from collections.abc import Mapping

from msgspec import Struct

from solitaire.race.bot_turns import log_in_turns
from solitaire.race.bots import bot_log
from solitaire.race.logs import Log
from solitaire.race.room import Race
from solitaire.race.standings import bot_seed

RECORD_FORMAT = 1


class RaceRecord(Struct, frozen=True):
    room_code: str
    race: Race
    logs: dict[str, Log]
    format: int = RECORD_FORMAT


def record_race(room_code: str, race: Race, people_logs: Mapping[str, Log]) -> RaceRecord:
    clock_ms = race.clock_ms(now=0)  # the clock of an ended race stands still
    logs = dict(people_logs)
    for racer in race.racers:
        if racer.bot:
            bot = (race.deal, racer.bot, bot_seed(race, racer))
            starts_ms = race.bot_turns.get(racer.id, ())
            whole = log_in_turns(*bot, starts_ms) if race.turn else bot_log(*bot)
            logs[racer.id] = [entry for entry in whole if entry[0] <= clock_ms]
    return RaceRecord(room_code, race, logs)
