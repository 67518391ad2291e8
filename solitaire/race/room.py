"""What a room is. Times are in milliseconds, on the server's clock unless named `_ms`,
which is the race's own clock."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from solitaire.klondike.table import Table, deal

MAX_PEOPLE = 12
MAX_BOTS = 3
TURN_MS = 30_000

Phase: TypeAlias = Literal["lobby", "briefing", "dealing", "racing", "finished", "closed"]
Level: TypeAlias = Literal["easy", "medium", "hard"]
EndReason: TypeAlias = Literal[
    "all_done",
    "time_up",
    "host_ended",
    "host_left",
    "abandoned",
    "moderator",
    "first_home",
    "all_stuck",
]
Difficulty: TypeAlias = Literal["any", "easy", "medium", "hard"]


class Settings(Struct, frozen=True):
    draw: int = 1
    minutes: int = 0  # 0 for no limit
    difficulty: Difficulty = "any"
    turns: bool = False


class Person(Struct, frozen=True):
    id: str
    name: str
    away_since: int | None
    connection: str | None = None  # the one socket that may play this seat
    tab: str = ""
    briefing: Literal["coming", "reading", "ready"] = "coming"
    no_pause_until: int = 0

    @property
    def is_here(self) -> bool:
        return self.away_since is None


class Bot(Struct, frozen=True):
    id: str
    name: str
    level: Level


class ProvedDeal(Struct, frozen=True):
    id: int
    draw: int
    cards: str
    line: str

    def table(self) -> Table:
        return deal(self.cards.split(), self.draw)


class Ghost(Struct, frozen=True):
    """Somebody's recorded run."""

    name: str
    log: str  # as `read_log` takes it
    until_ms: int  # when its own race ended


class Booking(Struct, frozen=True):
    """A set deal for someone alone: the daily deal, or a challenge."""

    race_id: str  # chosen ahead, so that claiming the first attempt is safe to repeat
    deal: ProvedDeal
    title: str
    page: str  # where its table of times is
    closes_at: int | None = None  # for a daily deal, the end of its day
    challenge: int | None = None
    ghost: Ghost | None = None


class Racer(Struct, frozen=True):
    id: str
    name: str
    bot: Level | None = None
    hinted: bool = False
    ghost: bool = False

    @property
    def is_person(self) -> bool:
        return not (self.bot or self.ghost)


class Sketch(Struct, frozen=True):
    """A table in brief. It names no card of the deal."""

    home: tuple[int, ...]
    columns: tuple[tuple[int, int], ...]  # face down, face up


class Standing(Struct, frozen=True):
    id: str
    name: str
    bot: Level | None
    place: int
    home: int
    finished_ms: int | None
    stopped: bool
    table: Sketch | None
    ghost: bool = False


class Pause(Struct, frozen=True):
    by: str
    name: str
    since: int


class Turn(Struct, frozen=True):
    number: int
    player: str | None  # None while nobody can take one
    since_ms: int
    order: tuple[str, ...]  # who comes next
    first: int = 0  # how many of the player's actions came before it

    @property
    def ends_ms(self) -> int:
        return self.since_ms + TURN_MS


class Ending(Struct, frozen=True):
    reason: EndReason
    at: int
    clock_ms: int
    standings: tuple[Standing, ...]


class Race(Struct, frozen=True):
    id: str
    deal: ProvedDeal
    replayed: bool
    limit_ms: int | None
    dealt_at: int
    racers: tuple[Racer, ...]
    paused_for: int = 0  # all the pauses that are over
    pause: Pause | None = None
    ending: Ending | None = None
    turn: Turn | None = None  # only in a race in turns
    bot_turns: dict[str, tuple[int, ...]] = {}  # when each of a bot's turns began
    booking: Booking | None = None
    left: tuple[str, ...] = ()  # who saw the deal and then dropped out

    @property
    def is_practice(self) -> bool:
        closes_at = self.booking.closes_at if self.booking else None
        return self.replayed or (closes_at is not None and self.dealt_at >= closes_at)

    @property
    def origin(self) -> int:
        """When the race would have begun, had it never paused."""
        return self.dealt_at + self.paused_for

    def clock_ms(self, now: int) -> int:
        if self.ending:
            return self.ending.clock_ms
        elapsed = max(0, (self.pause.since if self.pause else now) - self.origin)
        return elapsed if self.limit_ms is None else min(elapsed, self.limit_ms)

    def racer(self, player: str) -> Racer | None:
        return next((racer for racer in self.racers if racer.id == player), None)


class Room(Struct, frozen=True):
    code: str  # its first, which is its key for good
    vacant_since: int | None  # since when nobody has been connected
    phase: Phase = "lobby"
    host: str | None = None
    people: tuple[Person, ...] = ()  # longest there first
    bots: tuple[Bot, ...] = ()
    locked: bool = False
    removed: tuple[str, ...] = ()
    settings: Settings = Settings()
    started_at: int = 0  # when the briefing began
    replay_asked: bool = False
    race: Race | None = None
    new_code: str = ""  # once the host has changed it
    removed_for: dict[str, str] = {}  # a moderator's reasons, by player
    closed_for: str = ""
    races_in_turns: int = 0
    booking: Booking | None = None  # until it is dealt
    opened_by: str = ""  # the host who opened it to their friends
    contests: int = 0  # the races so far that had more than one racer
    wins: dict[str, int] = {}  # in those, by racer

    @property
    def is_open_to_friends(self) -> bool:
        return self.opened_by == self.host

    @property
    def is_booked(self) -> bool:
        race = self.running_race
        return bool(self.booking or (race and race.booking))

    @property
    def public_code(self) -> str:
        return self.new_code or self.code

    @property
    def race_id(self) -> str | None:
        return self.race.id if self.race else None

    @property
    def running_race(self) -> Race | None:
        return self.race if self.phase == "racing" else None

    @property
    def can_replay(self) -> bool:
        alone = len(self.people) == 1
        return alone and self.race is not None and self.race.racer(self.people[0].id) is not None

    def person(self, player: str) -> Person | None:
        return next((person for person in self.people if person.id == player), None)

    def with_person(self, changed: Person) -> "Room":
        people = tuple(changed if person.id == changed.id else person for person in self.people)
        return replace(self, people=people)
