from solitaire.klondike.finishing import finishing_line, until_finish
from solitaire.klondike.moves import replay
from solitaire.klondike.notation import read_position
from tests.games import rows, shuffled_deal, table_of


def test_the_game_finishes_itself_on_just_the_recorded_tables_that_can():
    for row in rows("tables"):
        table = read_position(row["position"], int(row["draw"]))
        line = finishing_line(table)
        assert (line is not None) == (row["finishes"] == "yes"), row["kind"]
        if line:
            assert replay(table, line).is_won
            assert all(move == "D" or move.endswith(">F") for move in line)


def test_a_card_out_of_reach_in_draw_three_holds_the_finish_back():
    stock, home = "JC QC KC", (10, 13, 13, 13)
    assert finishing_line(table_of(stock=stock, home=home, draw=1))
    assert finishing_line(table_of(stock=stock, home=home, draw=3)) is None


def test_a_face_down_card_holds_the_finish_back():
    assert finishing_line(table_of("KC / QC", home=(11, 13, 13, 13))) is None


def test_a_line_is_played_only_until_the_finish_takes_over():
    deal = shuffled_deal()
    moves = until_finish(deal.table(), deal.line.split())
    assert finishing_line(replay(deal.table(), moves))
    assert finishing_line(replay(deal.table(), moves[:-1])) is None
