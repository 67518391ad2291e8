"""Every message on a room's socket. `docs/protocol.md` describes them."""

from enum import IntEnum
from typing import Annotated, Literal, TypeAlias

import msgspec
from django.conf import settings
from msgspec import Meta, Struct

from solitaire.race.commands import Id, PlayerCommand, Tagged
from solitaire.race.refusals import RefusedError
from solitaire.race.seat import ALL_ACTIONS, Action
from solitaire.race.summary import RoomSummary

VERSION = 1

Count: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
HintVerdict: TypeAlias = Literal["winnable", "unwinnable", "lost", "unknown", "unavailable"]


class Close(IntEnum):
    RECONNECT = 4000
    REFUSED = 4001  # an `error` just before says why; reconnecting unasked will not help
    FLOOD = 4002


class Act(Tagged, frozen=True, tag="act"):
    race: Id
    first: Count
    actions: Annotated[tuple[Action, ...], Meta(min_length=1, max_length=300)]

    def __post_init__(self) -> None:
        if not ALL_ACTIONS.issuperset(self.actions):
            raise ValueError("Expected actions such as D, 7H>5, 7H>F, undo or stop")


class AskHint(Tagged, frozen=True, tag="hint"):
    race: Id
    count: Count


class Ping(Tagged, frozen=True, tag="ping"):
    pass


Incoming: TypeAlias = PlayerCommand | Act | AskHint | Ping


class SeatSnapshot(Struct, frozen=True):
    race: str
    draw: int
    deal: list[str]
    actions: list[Action]
    at_ms: int


class Snapshot(Tagged, frozen=True, tag="snapshot"):
    you: str | None
    room: RoomSummary
    seat: SeatSnapshot | None
    protocol: int = VERSION


class RoomChanged(Tagged, frozen=True, tag="room"):
    room: RoomSummary


class Ack(Tagged, frozen=True, tag="ack"):
    race: str
    count: int


class Hint(Tagged, frozen=True, tag="hint"):
    race: str
    count: int
    verdict: HintVerdict
    line: list[str]


class Pong(Tagged, frozen=True, tag="pong"):
    version: int


class Notice(Tagged, frozen=True, tag="notice"):
    id: str
    text: str


class Error(Tagged, frozen=True, tag="error"):
    code: str
    message: str
    about: str | None = None  # the type of the message that was refused


Outgoing: TypeAlias = Snapshot | RoomChanged | Ack | Hint | Pong | Notice | Error

_decoder: msgspec.json.Decoder[Incoming] = msgspec.json.Decoder(Incoming)


def decode(text: str | None) -> Incoming:
    if text is None:
        raise RefusedError("malformed", "send JSON in text frames")
    if len(text.encode()) > settings.MAX_MESSAGE_BYTES:
        raise RefusedError("too_large", f"the limit is {settings.MAX_MESSAGE_BYTES} bytes")
    try:
        return _decoder.decode(text)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise RefusedError("malformed", str(error)[:200]) from None


def encode(message: Outgoing) -> str:
    return msgspec.json.encode(message).decode()


def type_of(message: Tagged) -> str:
    return str(message.__struct_config__.tag)
