from contextlib import ExitStack

import pytest

from tests.client import Clients
from tests.games import easy_deal
from tests.stack import Stack
from tests.staff import Staff, make_user


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    """One site for the whole run. A test that breaks or reconfigures a site takes `own_stack`."""
    with Stack(tmp_path_factory.mktemp("site")) as site:
        yield site
    assert "Traceback" not in site.log, f"The server logged an exception:\n{site.log}"


@pytest.fixture
def own_stack(tmp_path):
    """Starts a site, with `Stack`'s arguments, that lasts for one test."""
    with ExitStack() as sites:
        yield lambda *args, **options: sites.enter_context(Stack(tmp_path, *args, **options))


@pytest.fixture
def clients(stack):
    with Clients(stack.url) as made:
        yield made
    stack.sql("DELETE FROM solitaire_deal WHERE id < 0 AND taken_at IS NULL")  # rigged, not dealt


@pytest.fixture
def easy_race(stack, clients):
    """Deals the easy deal to some people; the first is the host."""

    def race(*names, draw=1, **options):
        stack.rig_deal(draw, easy_deal(draw).cards, easy_deal(draw).line)
        return clients.race(*names, draw=draw, **options)

    return race


@pytest.fixture(scope="session")
def moderator(stack):
    with Staff(stack) as signed_in:
        signed_in.sign_in(make_user(stack))
        yield signed_in
