import pytest

from tests.browser.chromium import chromium
from tests.browser.phone import Phones
from tests.browser.wifi import Wifi
from tests.games import easy_deal


@pytest.fixture(scope="package")
def browser():
    """Not for the whole run: Playwright keeps an event loop running, which Django's ORM refuses."""
    with chromium() as launched:
        yield launched


@pytest.fixture
def phones(browser, stack):
    with Phones(browser, stack.url) as made:
        yield made
    assert not made.faults


@pytest.fixture
def race(stack, clients):
    """Deals socket clients a chosen deal. A phone then takes a seat over with `sit`."""

    def start(*names, deal=None, minutes=0):
        deal = deal or easy_deal()
        stack.rig_deal(deal.draw, deal.cards, deal.line)
        return clients.race(*names, draw=deal.draw, minutes=minutes)

    return start


@pytest.fixture
def wifi(stack):
    with Wifi(stack.url) as relay:
        yield relay


@pytest.fixture
def playing(phones, race):
    """Ann's phone in a race against Bo, after the moves given. `ann` and `bo` are their clients."""

    def sit(*moves, deal=None, minutes=0, **phone_options):
        ann, bo = race("Ann", "Bo", deal=deal, minutes=minutes)
        if moves:
            ann.act(*moves)
        phone = phones(**phone_options).sit(ann)
        phone.ann, phone.bo = ann, bo
        return phone

    return sit
