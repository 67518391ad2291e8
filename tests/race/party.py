"""A room with no server around it: the pure step, on a clock that the test moves."""

from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from solitaire.race import commands
from solitaire.race.commands import Context
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Booking, Room
from solitaire.race.seat import Seat
from solitaire.race.step import next_deadline, step
from solitaire.race.summary import summarise
from solitaire.race.turn_moves import attempt_in_turn
from solitaire.race.turns import require_turn
from tests.games import EASY_MOVES, easy_deal

SECOND = 1000
MINUTE = 60 * SECOND


@contextmanager
def refused(code):
    with pytest.raises(RefusedError) as caught:
        yield
    assert caught.value.code == code


class Party:
    """A person's name is their id too. The first to join is the host."""

    def __init__(self, *names):
        self.now = 1_000_000
        self.room = Room("BCDFG", vacant_since=self.now)
        self.seats, self.progress = {}, {}
        for name in names:
            self.join(name)

    @property
    def context(self):
        return Context(self.now, self.progress)

    @property
    def summary(self):
        return summarise(self.room, 1, self.context)

    @property
    def race(self):
        return self.summary.race

    @property
    def people(self):
        return [person.id for person in self.room.people]

    @property
    def places(self):
        return {row.id: row.place for row in self.race.standings}

    def row(self, name):
        return next(row for row in self.race.standings if row.id == name)

    def do(self, name, command, socket="first"):
        self.room = step(self.room, command, Context(self.now, self.progress, name, socket))

    def join(self, name):
        self.do(name, commands.Join(name))
        self.connect(name)

    def connect(self, name, socket="first", take_over=True):
        self.do(name, commands.Connect(socket, take_over), socket)

    def disconnect(self, name, socket="first"):
        self.do(name, commands.Disconnect(), socket)

    def wait(self, ms):
        """Ticks only when the room asked for it, as the server does."""
        until = self.now + ms
        while (due := next_deadline(self.room, self.context, 250)) and due <= until:
            self.now = due
            self.do("", commands.Tick())
        self.now = until

    def start(self):
        self.do(self.room.host, commands.Start())
        return self

    def deal(self, minutes=0, deal=None, replay=False, turns=False):
        deal = deal or easy_deal()
        if self.room.phase == "lobby":
            self.start()
        for person in self.room.people:
            if person.is_here:
                self.do(person.id, commands.Ready(), person.connection)
        self.do(self.room.host, commands.Deal(deal.draw, minutes, replay, turns=turns))
        self.do("", commands.Dealt(f"race at {self.now}", deal, replay))
        self.seats, self.progress = {}, {}
        return self

    def add_bot(self, level):
        self.do(self.room.host, commands.AddBot())
        bot = self.room.bots[-1].id
        self.do(self.room.host, commands.SetBot(bot, level))
        return bot

    def act(self, name, *actions):
        race = self.room.race
        seat = self.seats.setdefault(name, Seat(race.deal.table()))
        if race.turn and actions[0] != "stop":
            attempt = attempt_in_turn(seat, actions, require_turn(self.room, name))
        else:
            attempt = seat.attempt(actions)
        at_ms = race.clock_ms(self.now)
        seat.confirm(attempt, at_ms)
        self.progress[name] = replace(attempt.progress, at_ms=at_ms)
        self.do("", commands.Tick())

    def send_home(self, name, count):
        """Plays on in the easy deal until that many cards are home."""
        home = self.seats[name].table.cards_home if name in self.seats else 0
        self.act(name, *EASY_MOVES[home:count])

    def set_off_finish(self, name):
        self.send_home(name, len(EASY_MOVES))


def booked(name, is_dealt=True, **fields):
    """Someone alone with the easy deal as a set one. They ask for other settings, in vain."""
    party, booking = Party(), Booking("booked", easy_deal(), "A set deal", "/daily", **fields)
    party.do(name, commands.Join(name, solo=True, booking=booking))
    party.connect(name)
    if is_dealt:
        party.do(name, commands.Deal(3, 5))
        party.do("", commands.Dealt(booking.race_id, booking.deal))
    return party
