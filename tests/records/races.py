"""Races played through the pure step, and saved as the server saves them."""

import secrets
from datetime import timedelta

from django.utils import timezone
from msgspec.structs import replace

from solitaire.klondike.finishing import CARD_MS
from solitaire.models import Deal, Player
from solitaire.race import commands
from solitaire.race.record import record_race
from solitaire.records import boards
from solitaire.records.scoring import Board
from solitaire.results import save_race
from tests.games import EASY_CARDS_LEFT, EASY_MOVES, easy_deal
from tests.race.party import SECOND, Party

FINISH_MS = EASY_CARDS_LEFT * CARD_MS
TIMES, WINS = Board("times", 1), Board("wins", 1)


def players(*names, is_public=True):
    """A player's name is their id too."""
    return [
        Player.objects.create(id=name, secret_hash=name, name=name, is_public=is_public)
        for name in names
    ]


def new_deal(difficulty="medium"):
    deal = easy_deal()
    fields = {"cards": deal.cards, "line": deal.line, "difficulty": difficulty}
    return replace(deal, id=Deal.objects.create(draw=1, taken_at=timezone.now(), **fields).id)


def raced(seconds, *, deal=None, hinted=(), days_ago=0, leaver=None, bot=None, replay=False):
    """`seconds` has each racer's finishing time, or None for one who stops with nothing."""
    party = Party(*seconds, *filter(None, [leaver]))
    party.now = int((timezone.now() - timedelta(days=days_ago)).timestamp() * SECOND)
    if bot:
        party.add_bot(bot)
    party.deal(deal=deal or new_deal())
    for name in hinted:
        party.do(name, commands.UseHint())
    if leaver:
        party.do(leaver, commands.Leave())
    logs, dealt_at = {}, party.now
    for name, taken in sorted(seconds.items(), key=lambda item: item[1] or 0):
        at_ms, actions = (round(taken * SECOND) - FINISH_MS, EASY_MOVES) if taken else (0, ["stop"])
        party.now = dealt_at + at_ms
        party.act(name, *actions)
        logs[name] = [(at_ms, action) for action in actions]
    party.now += 3600 * SECOND if bot else FINISH_MS
    party.do("", commands.Tick())
    race = replace(party.room.race, id=secrets.token_hex(8), replayed=replay)
    save_race(record := record_race("BCDFG", race, logs))
    return record


def public(board=TIMES, me=None):
    return [(row.place, row.name, row.shown) for row in boards.public(board, me)]
