from itertools import count as count_up

from playwright.sync_api import expect

from tests.browser.deals import after
from tests.games import shuffled_deal

_STRANDED = """() => [...document.querySelectorAll("[data-card]")].filter(card => {
  const [box, pile] = [card, card.parentElement].map(element => element.getBoundingClientRect());
  const top = document.elementFromPoint(box.x + 6, box.y + box.height / 2);
  return top !== card || box.left < pile.left - 1 || box.right > pile.right + 1;
}).map(card => card.dataset.card)"""


def test_undo_goes_back_to_the_deal_after_a_reload_and_repeats_while_held(playing):
    deal = shuffled_deal(3)
    phone = playing(deal=deal)
    phone.play("D")
    phone.reload()
    phone.tap("#undo")
    phone.shows(deal.table())
    phone.play(*["D"] * 7)
    phone.touch("touchStart", phone.middle("#undo"))
    phone.shows(deal.table())
    phone.touch("touchEnd")
    expect(phone.button("Undo")).to_be_disabled()


def test_draw_undo_draw_is_identical_for_short_draws_and_the_turn_over(playing):
    deal = shuffled_deal(3)
    line = deal.line.split()
    # With one card taken from the stock, a pass ends in a short draw.
    moves = next(
        line[:count] for count in count_up() if len(after(deal, *line[:count]).talon) == 23
    )
    phone = playing(*moves, deal=deal)
    for _ in range(10):
        phone.play("D")
        phone.keys("u")
        phone.shows(after(deal, *moves))
        phone.play("D")
        moves.append("D")
        phone.shows(after(deal, *moves))


def test_thirty_fast_undos_strand_no_card_in_flight(playing):
    deal = shuffled_deal(1)
    moves = deal.line.split()[:40]
    phone = playing(*moves, deal=deal, motion=True)
    phone.keys(*["u"] * 30)
    phone.shows(after(deal, *moves[:10]))
    phone.until(lambda: not phone.page.evaluate("document.getAnimations().length"))
    phone.settle()
    assert phone.page.evaluate(_STRANDED) == []
