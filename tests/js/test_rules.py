"""Holds the browser's rules to the recorded tables and to the server's rules."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest

from solitaire.klondike.cards import DECK
from solitaire.klondike.finishing import finishing_line
from solitaire.klondike.moves import legal_moves, replay
from solitaire.klondike.stuck import is_stuck
from solitaire.klondike.table import deal
from tests.games import random_moves, rows, shuffled_deal

HERE = Path(__file__).parent


def in_javascript(games):
    command = ["node", HERE / "describe.js"]
    return json.loads(subprocess.check_output(command, input=json.dumps(games), text=True))


def test_moves_being_stuck_and_finishing_are_right_on_every_recorded_table():
    tables = rows("tables")
    games = [
        {"cards": cards.split(), "draw": int(row["draw"]), "moves": moves.split()}
        for row in tables
        for cards, _, moves in [row["position"].partition("|")]
    ]
    for row, found in zip(tables, in_javascript(games), strict=True):
        assert sorted(found["legal"]) == sorted(row["legal_moves"].split()), row
        assert found["stuck"] == (row["stuck"] == "yes"), row
        assert (found["finish"] is not None) == (row["finishes"] == "yes"), row


@pytest.mark.parametrize("draw", [1, 3])
def test_random_games_and_a_won_one_agree_with_the_server_at_every_move(draw):
    rng = Random(draw)
    won = shuffled_deal(draw)
    played = [(won.cards.split(), won.line.split())]
    for _ in range(15):
        cards = rng.sample(DECK, len(DECK))
        played.append((cards, random_moves(deal(cards, draw), rng, 100)))
    games = [
        {"cards": cards, "draw": draw, "moves": moves[:count]}
        for cards, moves in played
        for count in range(len(moves) + 1)
    ]
    for game, found in zip(games, in_javascript(games), strict=True):
        table = replay(deal(game["cards"], draw), game["moves"])
        assert found["table"] == {
            "draw": draw,
            "columns": [{"cards": list(cards), "hidden": down} for cards, down in table.columns],
            "talon": list(table.talon),
            "turned": table.turned,
            "home": list(table.home),
        }
        assert sorted(found["legal"]) == sorted(legal_moves(table))
        assert found["finish"] == finishing_line(table)
        assert found["stuck"] == is_stuck(table)


@pytest.mark.parametrize("file", sorted(HERE.glob("*.test.js")), ids=lambda file: file.stem)
def test_modules_that_need_no_page(file):
    run = subprocess.run(["node", "--test", file], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
