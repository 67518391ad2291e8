"""Seeded random commands, repeats, gaps, disconnects and clock steps, against a model."""

import math
from collections import Counter
from itertools import accumulate
from random import Random

import pytest

from solitaire.klondike.finishing import CARD_MS, finishing_line
from solitaire.klondike.moves import legal_moves, play
from solitaire.live.store import log_key
from tests.games import EASY_MOVES, easy_deal, has_whole_deck

STEPS = 150
COMMANDS = ["pause", "pause", "resume", "end", "lobby", "ready"]


def tables_after(actions):
    """The table before any action and after each. Written apart from the server's `Seat`."""

    def apply(history, action):
        if action == "undo":
            return history[:-1]
        return history if action == "stop" else (*history, play(history[-1], action))

    return [history[-1] for history in accumulate(actions, apply, initial=(easy_deal().table(),))]


def expected_rank(log, clock_ms):
    """Cards home, the finishing time, and the key by which a seat ranks."""
    tables = tables_after([action for _, action in log])
    assert all(map(has_whole_deck, tables))
    held = list(zip([0, *(at_ms for at_ms, _ in log)], (t.cards_home for t in tables), strict=True))
    at_ms, home = held[-1]
    if finishing_line(tables[-1]) is not None:
        landings = ((at_ms + n * CARD_MS, home + n) for n in range(1, 53 - home))
        held += (landing for landing in landings if landing[0] <= clock_ms)
    home = held[-1][1]
    since_ms = next(at_ms for at_ms, count in held if count == home)
    return home, since_ms if home == 52 else None, (-home, since_ms)


class Evening:
    def __init__(self, stack, clients, seed):
        self.stack, self.rng = stack, Random(seed)
        self.players = clients.lobby("Ann", "Bo", "Cy")
        self.code = self.players[0].code
        self.tv = clients.tv(self.code)
        self.away = set()
        self.logs = {player.id: [] for player in self.players}  # what was confirmed
        self.seen = Counter()

    def step(self):
        player = self.rng.choice(self.players)
        if player in self.away:
            self.away.remove(player)
            player.join(self.code)
        elif self.tv.room["phase"] != "racing" and self.rng.random() < 0.6:
            self.deal()
        elif self.tv.room["phase"] == "racing" and self.rng.random() < 0.05:
            self.wind_up()
        elif self.tv.room["race"] and self.tv.room["race"]["paused_by"] and self.rng.random() < 0.3:
            self.ask(player, "resume")
        else:
            steps = [self.act, self.repeat, self.gap, self.command, self.reload, self.go, self.wait]
            self.rng.choices(steps, [14, 3, 1, 3, 1, 1, 2])[0](player)
        self.check()

    def ask(self, player, kind, **fields):
        """The refusal's code, or None."""
        player.send(kind, **fields)
        player.send("ping")
        refusal = None
        while (message := player.read())["type"] != "pong":
            refusal = message.get("code", refusal)
        self.seen[refusal or kind] += 1
        return refusal

    def deal(self):
        here = [player for player in self.players if player not in self.away]
        for player in here:
            self.ask(player, "start")
        for player in here:
            self.ask(player, "ready")
        rigged = self.stack.rig_deal(1, easy_deal().cards, easy_deal().line)
        minutes = self.rng.choice([0, 3])
        if any(not self.ask(player, "deal", draw=1, minutes=minutes) for player in here):
            self.tv.watch(self.code).until_phase("racing")
            self.logs = {player.id: [] for player in self.players}
            for player in here:
                player.sync()
        else:
            self.stack.sql("DELETE FROM solitaire_deal WHERE id = ?", rigged)

    def wind_up(self):
        """Whoever is the host stops and ends the race."""
        for player in self.players:
            if player not in self.away and player.id == self.tv.room["host"]:
                if not self.send_actions(player, len(self.logs[player.id]), ["stop"]):
                    self.logs[player.id].append("stop")
                self.ask(player, "end")

    def may_play(self, player):
        """Beyond doubt, that is: the clock runs on between the last look and the next action."""
        race, log = self.tv.room["race"], self.logs[player.id]
        return (
            self.tv.room["phase"] == "racing"
            and not race["paused_by"]
            and race["clock_ms"] + 30_000 < (race["limit_ms"] or math.inf)
            and any(row["id"] == player.id for row in race["standings"])
            and "stop" not in log
            and finishing_line(tables_after(log)[-1]) is None
        )

    def send_actions(self, player, first, actions):
        race = self.tv.room["race"]["id"] if self.tv.room["race"] else "none"
        return self.ask(player, "act", race=race, first=first, actions=actions)

    def act(self, player):
        """Sometimes with the tail of what is already confirmed, as a resent outbox has."""
        log, new = self.logs[player.id], []
        for _ in range(self.rng.choice([1, 1, 3, 12])):
            table = tables_after(log + new)[-1]
            moves = legal_moves(table)
            good = [move for move in EASY_MOVES[table.cards_home :] if move in moves][:1]
            can_undo = 2 * (log + new).count("undo") < len(log + new)
            odd = self.rng.choice([*moves, *["undo"] * (4 * can_undo)])
            new.append(self.rng.choices([(good or [odd])[0], odd, "stop"], [80, 19, 1])[0])
            if new[-1] == "stop" or finishing_line(tables_after(log + new)[-1]) is not None:
                break
        allowed = [None] if self.may_play(player) else [None, "paused", "race_over", "not_racing"]
        first = max(len(log) - self.rng.choice([0, 0, 2]), 0)
        if not (refusal := self.send_actions(player, first, log[first:] + new)):
            log += new
        assert refusal in allowed

    def repeat(self, player):
        if log := self.logs[player.id]:
            first = self.rng.randrange(len(log))
            self.seen["repeat"] += not self.send_actions(player, first, log[first:])

    def gap(self, player):
        assert self.send_actions(player, len(self.logs[player.id]) + 1, ["D"])

    def command(self, player):
        self.ask(player, self.rng.choice(COMMANDS))

    def reload(self, player):
        if seat := player.connect().seat:
            assert seat["actions"] == self.logs[player.id]

    def go(self, player):
        player.disconnect()
        self.away.add(player)

    def wait(self, _):
        self.stack.advance(self.rng.choice([100, 1000, 11_000, 61_000]))

    def stored_log(self, player_id):
        entries = self.stack.redis.lrange(log_key(self.code, player_id), 0, -1)
        return [(int(at_ms), action) for at_ms, action in map(str.split, entries)]

    def check(self):
        logs = {player_id: self.stored_log(player_id) for player_id in self.logs}
        assert {key: [action for _, action in log] for key, log in logs.items()} == self.logs
        if not (race := self.tv.watch(self.code).room["race"]):
            return
        ranks = [expected_rank(logs[row["id"]], race["clock_ms"]) for row in race["standings"]]
        keys = [key for *_, key in ranks]
        assert keys == sorted(keys)
        for row, (home, finished_ms, key) in zip(race["standings"], ranks, strict=True):
            assert (row["home"], row["finished_ms"]) == (home, finished_ms)
            assert row["place"] == keys.index(key) + 1
            assert row["stopped"] == ("stop" in self.logs[row["id"]])


@pytest.mark.parametrize("seed", range(3))
def test_each_action_counts_once_and_the_standings_follow_from_the_logs(stack, clients, seed):
    evening = Evening(stack, clients, seed)
    for _ in range(STEPS):
        evening.step()
    assert {"act", "repeat", "out_of_order", "deal"} <= set(+evening.seen)
