import pytest

from tests.games import EASY_MOVES
from tests.stack import eventually

pytestmark = pytest.mark.sql


@pytest.fixture
def raced(stack, easy_race):
    """Ann has finished and Bo has stopped."""
    ann, bo = easy_race("Ann", "Bo</script>")
    bo.act(*EASY_MOVES[:3], "undo", "stop")
    assert bo.http.get(f"/review/{bo.seat['race']}").status_code == 404
    ann.act(*EASY_MOVES)
    stack.advance(5000)
    stack.results_in(ann.code, 2)
    return ann, bo, f"/review/{ann.seat['race']}"


def test_only_those_who_raced_see_the_cards_and_anyone_the_chart(stack, clients, raced):
    ann, _, path = raced
    assert ann.seat["deal"][0] in (page := ann.http.get(path).text)
    assert "Bo</script>" not in page
    for other in (clients.player("Cy").join(ann.code), clients.player("No cookie")):
        assert other.http.get(path).status_code == 403
        assert other.http.get(f"{path}/findings").status_code == 404
    first, second = stack.get(f"{path}/chart").json()["lines"]
    assert first["points"][-1] == [ann.sync()["race"]["standings"][0]["finished_ms"], 52]
    assert [home for _, home in second["points"]] == [0, 1, 2, 3, 2]


def test_the_worker_analyses_each_unfinished_game_once(stack, raced):
    ann, bo, path = raced
    [(result, finding)] = eventually(
        lambda: [item for item in ann.http.get(f"{path}/findings").json().items() if item[1]]
    )
    assert (finding["kind"], finding["winnable_at"]) == ("winnable", 2)
    stack.sql("UPDATE solitaire_analysis SET finding = '\"kept\"' WHERE result_id = ?", int(result))
    assert bo.http.get(f"{path}/findings").json() == {result: "kept"}
