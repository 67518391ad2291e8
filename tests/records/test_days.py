"""The turn of the day, on a site of its own because its clock moves by days."""

import subprocess
from datetime import timedelta

import pytest

from tests.client import Clients
from tests.games import easy_deal
from tests.records.visits import (
    DAY_MS,
    book,
    deal,
    fresh_daily,
    read,
    rows_on,
    site_ms,
    stop_with,
    today_on,
)
from tests.stack import JOINME, Stack, site_environment
from tests.staff import text_of

pytestmark = pytest.mark.sql

DAYS = 12
CHOOSER = """
from datetime import date
from solitaire.records import daily
print("ready", flush=True)
while day := input():
    print(daily.choose(date(2100, 1, int(day)), 3).deal_id, flush=True)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("days")) as own:
        own.process_of("worker").suspend()
        yield own
        own.process_of("worker").resume()
    assert "Traceback" not in own.log, own.log


@pytest.fixture
def people(site):
    with Clients(site.url) as made:
        yield made


def test_a_race_that_spans_midnight_belongs_to_the_day_on_which_it_was_dealt(site, people):
    fresh_daily(site)
    site.advance(DAY_MS - site_ms(site) % DAY_MS - 119_000)
    day, ann, bo = today_on(site), deal(book(people.player("Ann"))), book(people.player("Bo"))
    assert "Next deal in 0 h 2 min" in read(ann, "/daily")
    for player in (ann, bo):
        player.post("/me/public", public="yes")
    site.advance(180_000)
    assert deal(bo).room["booking"]["is_practice"]
    stop_with(site, ann, 3)
    stop_with(site, bo, 8)
    assert rows_on(bo, f"/daily/{day}") == ["1 Ann 3 cards"]
    assert (rows_on(ann, "/daily"), "Play today’s deal" in read(ann, "/daily")) == ([], True)


def test_a_day_with_the_worker_down_has_its_deal_and_an_empty_pool_spends_nothing(site, people):
    site.advance(DAY_MS - site_ms(site) % DAY_MS + 3 * DAY_MS + 5000)
    site.sql("DELETE FROM solitaire_deal WHERE taken_at IS NULL")
    ann = people.player("Ann")
    refusal = ann.post("/daily")
    assert (refusal.status_code, "Nothing is used up" in text_of(refusal)) == (503, True)
    for _ in range(2):
        site.rig_deal(1, easy_deal().cards, easy_deal().line)
    stop_with(site, deal(book(ann)), 2)
    assert rows_on(ann, "/daily?among=friends") == ["1 Ann (you) 2 cards"]
    missed = f"/daily/{today_on(site) - timedelta(days=1)}"
    stop_with(site, deal(book(ann, missed)), 4)
    assert "4 cards, unranked" in read(ann, missed)
    assert rows_on(ann, f"{missed}?among=friends") == []


def test_two_processes_that_choose_a_days_deal_at_once_get_the_same_one(site):
    for _ in range(DAYS + 1):
        site.rig_deal(3, easy_deal(3).cards, easy_deal(3).line)
    stock = "SELECT count(*) FROM solitaire_deal WHERE draw = 3 AND taken_at IS NULL"
    [(before,)] = site.sql(stock)
    where = site_environment(JOINME_DATA=str(site.data), DATABASE_URL=site.database_url)
    command = [*JOINME, "shell", "-v", "0", "-c", CHOOSER]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with (
        subprocess.Popen(command, env=where, **pipes) as one,
        subprocess.Popen(command, env=where, **pipes) as other,
    ):
        answers = []
        for day in (*range(1, DAYS + 1), ""):
            answers.append((one.stdout.readline(), other.stdout.readline()))
            for chooser in (one, other):
                chooser.stdin.write(f"{day}\n")
    assert all(first == second != "" for first, second in answers)
    assert len(set(answers[1:])) == DAYS
    assert site.sql(stock) == [(before - DAYS,)]
