import gzip

import pytest

from tests.client import Clients
from tests.records.visits import befriend, book, challenge_from, deal, fresh_daily, stop_with
from tests.stack import Stack, joinme

pytestmark = pytest.mark.sql


@pytest.fixture(scope="module")
def backup(stack, tmp_path_factory):
    """A backup of a running site, and someone who has raced there."""
    file = tmp_path_factory.mktemp("backups") / "site.gz"
    with Clients(stack.url) as clients:
        fresh_daily(stack)
        zoe = stop_with(stack, deal(book(clients.player("Zoë 🃏"))), 1)
        zoe.post("/me/public", public="yes")
        befriend(zoe, clients.player("Yan"))
        zoe.challenge = challenge_from(zoe)
        assert run_on(stack, "backup", file).returncode == 0
        yield file, zoe


def run_on(site, *arguments):
    return joinme(*arguments, "--data", site.data, DATABASE_URL=site.database_url)


def test_a_restored_site_has_the_results_knows_its_players_and_races_on(stack, backup, tmp_path):
    file, zoe = backup
    restored = Stack(tmp_path)
    run = run_on(restored, "restore", file)
    assert run.returncode == 0, run.stderr
    assert restored.sql("SELECT id FROM solitaire_deal WHERE taken_at IS NULL") == []
    with restored, Clients(restored.url) as clients:
        assert restored.results_in(zoe.code, 1) == stack.results_in(zoe.code, 1)
        assert 'value="Zoë 🃏"' in restored.get("/", cookies=zoe.http.cookies).text
        assert "Yan" in restored.get("/friends", cookies=zoe.http.cookies).text
        assert "challenges you" in restored.get(zoe.challenge).text
        for table in ("meeting", "dailydeal", "boardentry", "boardtally"):
            count = f"SELECT count(*) FROM solitaire_{table}"
            assert restored.sql(count) == stack.sql(count) != [(0,)]
        [bo] = clients.race("Bo")
        bo.act("stop")
        assert restored.results_in(bo.code, 1)[0].name == "Bo"


def test_neither_command_overwrites_anything(stack, backup):
    file, zoe = backup
    before = file.read_bytes()
    assert "exists already" in run_on(stack, "backup", file).stderr
    assert "is in use" in run_on(stack, "restore", file).stderr
    assert (file.read_bytes(), len(stack.results_in(zoe.code, 1))) == (before, 1)


def test_a_backup_of_the_wrong_folder_is_refused(tmp_path):
    run = run_on(Stack(tmp_path), "backup", tmp_path / "site.gz")
    assert (run.returncode, "There is no site" in run.stderr) == (1, True)
    assert not (tmp_path / "site.gz").exists()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda packed: packed[:-20], "not a whole, readable backup"),
        (lambda _: gzip.compress(b'{"joinme_backup": 2}\n'), "another version"),
    ],
    ids=["cut short", "newer"],
)
def test_a_file_that_cannot_be_restored_is_refused(backup, tmp_path, spoil, words):
    file = tmp_path / "spoilt.gz"
    file.write_bytes(spoil(backup[0].read_bytes()))
    run = joinme("restore", file, "--data", tmp_path / "data")
    assert (run.returncode, words in run.stderr) == (1, True)
