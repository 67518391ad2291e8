from solitaire.klondike.notation import read_position
from solitaire.klondike.stuck import is_stuck
from tests.games import rows


def test_being_stuck_is_right_on_every_recorded_table():
    for row in rows("tables"):
        table = read_position(row["position"], int(row["draw"]))
        assert is_stuck(table) == (row["stuck"] == "yes"), row
