from solitaire.klondike.cards import DECK
from solitaire.klondike.table import deal
from tests.games import has_whole_deck


def test_a_deal_lays_seven_columns_with_only_the_top_card_face_up():
    table = deal(DECK, 1)
    assert [len(column.cards) for column in table.columns] == [1, 2, 3, 4, 5, 6, 7]
    assert [len(column.face_up) for column in table.columns] == [1] * 7
    assert has_whole_deck(table)


def test_columns_are_dealt_row_by_row():
    table = deal(DECK, 1)
    assert [column.cards[0] for column in table.columns] == list(DECK[:7])
    assert [column.cards[1] for column in table.columns[1:]] == list(DECK[7:13])


def test_the_other_24_cards_are_the_stock_and_nothing_is_home():
    table = deal(DECK, 3)
    assert (table.stock, table.waste, table.home) == (DECK[28:], (), (0, 0, 0, 0))
