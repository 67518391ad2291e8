from tests.dashboard.crowd import fill, pages
from tests.staff import Staff, make_user


def test_a_page_costs_no_more_queries_or_round_trips_on_a_big_site(own_stack):
    site = own_stack(env={"DJANGO_SETTINGS_MODULE": "tests.dashboard.costed"})
    code = fill(site, range(1, 11), results=range(12))
    with Staff(site) as moderator:
        moderator.sign_in(make_user(site))

        def costs():
            answers = {page: moderator.get(page).raise_for_status() for page in pages(code)}
            return {page: answer.headers["X-Cost"].split() for page, answer in answers.items()}

        small = costs()
        fill(site, range(11, 1001), results=range(12, 100_000))
        assert "Rooms1000" in moderator.read("")
        assert "Page 50 of 50" in moderator.read("rooms/", page=50)
        assert costs() == small
    assert small["rooms/"][1] == "1"
    assert all(int(queries) > 0 for queries, _ in small.values())
