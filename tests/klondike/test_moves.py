from random import Random

import pytest

from solitaire.klondike.cards import DECK
from solitaire.klondike.moves import ALL_MOVES, IllegalMoveError, legal_moves, play, replay
from solitaire.klondike.notation import read_position
from solitaire.klondike.table import deal
from tests.games import has_whole_deck, random_moves, rows, table_of


def allows(table, move):
    try:
        play(table, move)
    except IllegalMoveError:
        return False
    return True


def test_a_column_takes_only_the_next_rank_down_in_the_other_colour():
    others = [card for card in DECK if card != "8S"]
    taken = [card for card in others if allows(table_of("8S", waste=card), f"{card}>1")]
    assert taken == ["7D", "7H"]


def test_an_empty_column_takes_only_a_king():
    taken = [card for card in DECK if allows(table_of(waste=card), f"{card}>1")]
    assert taken == ["KC", "KD", "KH", "KS"]


def test_a_king_takes_its_run_to_an_empty_column():
    assert play(table_of("2C / KS QH JC"), "KS>2") == table_of("2C", "KS QH JC")


def test_any_face_up_card_moves_with_the_cards_on_it():
    assert play(table_of("9H 8S 7D 6C", "8C"), "7D>2") == table_of("9H 8S", "8C 7D 6C")


def test_a_face_down_card_does_not_move():
    assert not allows(table_of("7D / 6C", "8C"), "7D>2")


def test_a_face_down_card_left_on_top_turns_up():
    assert play(table_of("2C 3C / 7D", "8C"), "7D>2") == table_of("2C / 3C", "8C 7D")


def test_a_foundation_takes_only_the_next_card_of_its_suit():
    home = (0, 4, 12, 13)
    taken = [card for card in DECK if allows(table_of(waste=card, home=home), f"{card}>F")]
    assert taken == ["AC", "5D", "KH"]


def test_a_run_does_not_go_to_a_foundation():
    table = table_of("5D 4S", home=(0, 4, 0, 0))
    with pytest.raises(IllegalMoveError, match="5D is under other cards"):
        play(table, "5D>F")


def test_only_the_top_of_a_foundation_comes_back_down():
    table = table_of("6S", "5S", home=(0, 5, 0, 0))
    assert play(table, "5D>1") == table_of("6S 5D", "5S", home=(0, 4, 0, 0))
    assert not allows(table, "4D>2")


def test_only_the_top_of_the_waste_plays():
    table = table_of(waste="AC AD", stock="AH")
    assert legal_moves(table) == ["D", "AD>F"]
    assert not allows(table, "AC>F")
    assert not allows(table, "AH>F")


@pytest.mark.parametrize(("draw", "sizes"), [(1, [1, 2, 3, 4]), (3, [3, 4])])
def test_a_draw_turns_one_or_three_cards_or_what_is_left(draw, sizes):
    table = table_of(stock="2C 3C 4C 5C", draw=draw)
    for size in sizes:
        table = play(table, "D")
        assert table.waste == ("2C", "3C", "4C", "5C")[:size]


@pytest.mark.parametrize("draw", [1, 3])
def test_turning_the_waste_over_keeps_its_order_draws_nothing_and_never_runs_out(draw):
    table = deal(DECK, draw)
    assert replay(table, ["D"] * (24 // draw + 1) * 50) == table


def test_there_is_no_draw_with_stock_and_waste_empty():
    assert not allows(table_of("KS"), "D")


def test_the_legal_moves_are_those_of_the_recorded_tables():
    for row in rows("tables"):
        table = read_position(row["position"], int(row["draw"]))
        assert sorted(legal_moves(table)) == sorted(row["legal_moves"].split()), row["position"]


@pytest.mark.parametrize("draw", [1, 3])
def test_random_play_keeps_the_deck_whole_and_allows_just_the_listed_moves(draw):
    rng = Random(draw)
    for _ in range(3):
        table = deal(rng.sample(DECK, 52), draw)
        for move in random_moves(table, rng, 60):
            table = play(table, move)
            assert has_whole_deck(table)
            assert {other for other in ALL_MOVES if allows(table, other)} == {*legal_moves(table)}
