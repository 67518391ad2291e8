"""A restart for an upgrade, and what an older version leaves behind."""

import signal

from solitaire.live import protocol
from solitaire.live.store import FORMAT, room_key
from tests.games import EASY_MOVES


def test_a_restart_is_a_short_reconnect_and_an_older_pages_files_stay(stack, easy_race):
    ann, bo = easy_race("Ann", "Bo")
    ann.act(*EASY_MOVES[:4])
    bo.do("pause")
    older_file = "js/older.0123456789ab.js"
    (stack.data / "static" / older_file).write_text("export {};")
    stack.process.send_signal(signal.SIGTERM)
    assert ann.close_code() != protocol.Close.REFUSED
    assert stack.process.wait(30) == 0
    assert "Traceback" not in stack.log
    stack.restart()
    assert stack.get(f"/static/{older_file}").status_code == 200
    assert ann.come_back().received[-1]["protocol"] == protocol.VERSION
    assert (ann.room["host"], ann.room["race"]["paused_by"]) == (ann.id, "Bo")
    ann.do("resume")
    assert ann.act(EASY_MOVES[4])["count"] == 5


def test_a_room_stored_by_a_version_with_more_or_fewer_fields_carries_on(stack, easy_race):
    [ann] = easy_race("Ann")
    key = room_key(ann.code)
    state = stack.redis.hget(key, "state")
    assert '"locked":false' in state
    stack.redis.hset(key, "state", state.replace('"locked":false', '"from_the_future":1'))
    assert ann.connect().act("D")["count"] == 1


def test_a_room_in_another_format_is_left_as_it_is(stack, clients):
    ann = clients.player().take_seat("host")
    stack.redis.hset(room_key(ann.code), "format", FORMAT + 1)
    before = stack.redis.hgetall(room_key(ann.code))
    assert "another version" in ann.http.get(f"/r/{ann.code}").text
    assert stack.redis.hgetall(room_key(ann.code)) == before
