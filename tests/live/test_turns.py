"""Races in turns, over real sockets."""

from tests.games import EASY_MOVES, lost_but_not_stuck


def holds(player):
    return lambda room: room["race"]["turn"]["player"] == player.id


def refusal(player, *actions):
    player.send("act", race=player.seat["race"], first=player.count, actions=actions)
    error = player.expect("error")
    player.expect("snapshot")
    return error["message"]


def test_a_move_out_of_turn_or_too_late_is_refused_with_the_reason(stack, easy_race):
    ann, bo = easy_race("Ann", "Bo", turns=True)
    assert refusal(bo, "D") == "It is not your turn."
    ann.act(EASY_MOVES[0], "D")
    bo.until(holds(bo))
    assert refusal(ann, EASY_MOVES[1]) == "It is not your turn."
    stack.advance(30_001)
    assert refusal(bo, "D") == "It is not your turn."
    ann.until(holds(ann))
    assert "start of the turn" in refusal(ann, "undo")
    assert (ann.seat["actions"], bo.seat["actions"]) == ([EASY_MOVES[0], "D"], [])


def test_a_race_in_turns_is_stored_as_one_and_is_on_no_board(stack, easy_race):
    ann, _ = easy_race("Ann", "Bo", turns=True)
    stack.advance(20_000)
    ann.act(*EASY_MOVES)
    stack.advance(5000)
    stack.results_in(ann.code, 2)
    assert stack.sql("SELECT in_turns FROM solitaire_race WHERE room_code = ?", ann.code) == [(1,)]
    assert not stack.sql("SELECT 1 FROM solitaire_boardentry WHERE player_id = ?", ann.id)


def test_hints_offer_undo_only_while_a_win_is_within_its_reach(stack, clients):
    deal, moves = lost_but_not_stuck()
    stack.rig_deal(deal.draw, deal.cards, deal.line)
    [ann] = clients.race("Ann", draw=deal.draw, turns=True)
    for move in moves:
        ann.act(move)
    assert ann.hint()["verdict"] == "unwinnable"
    ann.do("pass")
    assert ann.hint()["verdict"] == "lost"
