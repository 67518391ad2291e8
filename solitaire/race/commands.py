"""Everything that can happen to a room."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from solitaire.race.room import Booking, Difficulty, Level, ProvedDeal
from solitaire.race.standings import ProgressByPlayer

Id: TypeAlias = Annotated[str, Meta(max_length=40)]


class Context(Struct, frozen=True):
    """What a step may know besides the room."""

    now: int
    progress: ProgressByPlayer
    by: str = ""  # the player who asks, if one does
    connection: str = ""  # and the socket that they ask on


class Tagged(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    """Goes over the socket as a JSON object whose `type` is its tag."""


class Start(Tagged, frozen=True, tag="start"):
    pass


class Reading(Tagged, frozen=True, tag="reading"):
    pass


class Ready(Tagged, frozen=True, tag="ready"):
    pass


class Deal(Tagged, frozen=True, tag="deal"):
    draw: Literal[1, 3]
    minutes: Literal[0, 3, 5, 10]
    replay: bool = False
    difficulty: Difficulty = "any"
    turns: bool = False


class PassTurn(Tagged, frozen=True, tag="pass"):
    pass


class PauseRace(Tagged, frozen=True, tag="pause"):
    pass


class ResumeRace(Tagged, frozen=True, tag="resume"):
    pass


class EndRace(Tagged, frozen=True, tag="end"):
    pass


class BackToLobby(Tagged, frozen=True, tag="lobby"):
    pass


class AddBot(Tagged, frozen=True, tag="add_bot"):
    pass


class SetBot(Tagged, frozen=True, tag="set_bot"):
    player: Id
    level: Level


class Remove(Tagged, frozen=True, tag="remove"):
    player: Id


class Lock(Tagged, frozen=True, tag="lock"):
    locked: bool


class OpenToFriends(Tagged, frozen=True, tag="open_to_friends"):
    open: bool


class ChangeCode(Tagged, frozen=True, tag="change_code"):
    """Only asks. The service reserves a code, and `CodeChanged` brings it."""


class Leave(Tagged, frozen=True, tag="leave"):
    pass


PlayerCommand: TypeAlias = (
    Start
    | Reading
    | Ready
    | Deal
    | PassTurn
    | PauseRace
    | ResumeRace
    | EndRace
    | BackToLobby
    | AddBot
    | SetBot
    | Remove
    | Lock
    | OpenToFriends
    | ChangeCode
    | Leave
)


class Join(Struct, frozen=True):
    name: str
    solo: bool = False
    booking: Booking | None = None


class Connect(Struct, frozen=True):
    tab: str
    take_over: bool  # false for an automatic retry, which must not unseat a newer tab


class Disconnect(Struct, frozen=True):
    pass


class Dealt(Struct, frozen=True):
    race_id: str
    deal: ProvedDeal
    replay: bool = False
    met_before: bool = False  # of a booked deal


class UseHint(Struct, frozen=True):
    pass


class CodeChanged(Struct, frozen=True):
    code: str


class Rename(Struct, frozen=True):
    player: str
    name: str


class Expel(Struct, frozen=True):
    player: str
    reason: str | None  # None for a ban, which keeps them out only while it lasts


class HaltRace(Struct, frozen=True):
    pass


class CloseRoom(Struct, frozen=True):
    reason: str


Intervention: TypeAlias = Rename | Expel | HaltRace | CloseRoom


class Tick(Struct, frozen=True):
    """Time has passed, or a seat has changed."""


Change: TypeAlias = (
    PlayerCommand | Join | Connect | Disconnect | Dealt | UseHint | CodeChanged | Intervention
)
Command: TypeAlias = Change | Tick
