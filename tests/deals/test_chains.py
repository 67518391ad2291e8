import pytest
from django.db import OperationalError

from solitaire.deals import chains


def test_a_link_that_fails_does_not_hold_up_the_next_chain(stack, monkeypatch):
    monkeypatch.setattr(chains, "_redis", lambda: stack.redis)
    chain = chains.Chain("failing:chain", "no.task")

    def work():
        assert stack.redis.get(chain.key) == "first"
        raise OperationalError

    with pytest.raises(OperationalError):
        chain.run_link("first", work)
    assert not stack.redis.exists(chain.key)
