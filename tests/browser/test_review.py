from playwright.sync_api import expect

from solitaire.klondike.finishing import until_finish
from tests.browser.axe import audit
from tests.browser.deals import after
from tests.browser.phone import seen
from tests.games import lost_but_not_stuck


def in_view(table):
    return sorted(card for cards in seen(table).values() for card in cards if card)


def cards_on(phone, replay):
    cards = phone.find(f"#{replay} [data-card]")
    return sorted(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def test_a_review_shows_the_losing_move_and_the_win_and_lets_it_be_tried(stack, phones, race):
    deal, moves = lost_but_not_stuck()
    bo, ann = race("Bo", "Ann", deal=deal)
    tv = phones((1280, 720)).open(f"/watch/{ann.code}")
    ann.act(*moves, "D", "stop")
    stack.advance(65_000)
    bo.act("D", "undo")
    bo.win(deal.line.split())
    stack.advance(10_000)
    expect(tv.find(".race-chart .line text")).to_have_text(["Ann", "Bo"])
    phone = phones().sit(ann)
    phone.press("Review")

    audit(phone, "The move that lost it")
    phone.sees(f"Move {len(moves)}, at 0:0")
    before = after(deal, *moves[:-1])
    assert cards_on(phone, "played") == cards_on(phone, "solved") == in_view(before)
    expect(phone.find('#played [data-lit="from"]')).to_have_attribute("data-card", moves[-1][:2])
    phone.find("#played").get_by_label("Step on").click()
    assert cards_on(phone, "played") == in_view(after(deal, *moves))
    phone.find("#solved").get_by_role("slider").press("End")
    assert cards_on(phone, "solved") == ["KC", "KD", "KH", "KS"]

    phone.press("Try from here")
    phone.tap('#played [data-pile="stock"]')
    assert cards_on(phone, "played") == in_view(after(deal, *moves[:-1], "D"))
    audit(phone, "Practice, unranked")
    phone.press("Undo")
    assert cards_on(phone, "played") == in_view(before)

    phone.page.get_by_role("radio", name="Bo").check()
    taps = len(until_finish(deal.table(), deal.line.split()))
    audit(phone, f"{taps + 2} taps, against the solver’s {taps}.")
    expect(phone.find(".shares div").nth(2)).to_contain_text("Moves taken back1:0")

    bo.send("deal", draw=1, minutes=0)
    expect(phone.find("#board [data-card]")).to_have_count(7)
