import re

from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.deals import after, choices_deal
from tests.games import recorded


def test_axe_finds_nothing_on_the_plain_pages(phones, clients):
    [ann] = clients.lobby("Ann")
    phone = phones()
    audit(phone.open("/"), "Host a room")
    audit(phone.open("/r/AAAAA"), "No room has that code")
    audit(phone.open(f"/r/{ann.code}"), "You are invited")
    audit(phone.open("/watch"), "Watch a room")
    audit(phone.open("/rules"), "Is every deal winnable?")
    audit(phone.open("/nowhere"), "No such page")


def test_axe_finds_nothing_on_any_screen_of_a_room_or_its_tv(stack, phones, clients):
    deal, moves = recorded("only draws", 1)
    stack.rig_deal(1, deal.cards, deal.line)
    ann = phones().enter("Ann", "Host a room")
    bo = clients.player("Bo").join(ann.code)
    tv = phones((1280, 720)).open(f"/watch/{ann.code}")
    ann.press("Add bot")
    for screen in (ann, tv):
        audit(screen, "3 players")
    ann.press("Start")
    ann.page.get_by_text("Keys", exact=True).click()
    audit(ann, "Got it")
    bo.do("reading")
    ann.press("Got it")
    audit(ann, "Waiting for Bo")
    bo.do("ready")
    audit(ann, "Choose the game")
    ann.press("Deal")
    ann.shows(deal.table())
    ann.press("Hint")
    expect(ann.find('[data-lit="from"]')).to_be_visible()
    audit(ann, "Undo")
    audit(tv, "Bo")
    ann.press("Menu")
    audit(ann, "On this device")
    ann.press("Stop here")
    audit(ann, "Stop your race?")
    ann.press("Cancel", "Pause")
    for screen in (ann, tv):
        audit(screen, "Ann paused the race")
    ann.press("Resume", "Menu", "Stop here", "Stop here")
    audit(ann, "End race")
    bo.connect().act(*moves)
    stuck = phones().sit(bo)
    audit(stuck, "No move gets you any further.")
    ann.press("End race")
    audit(ann, "Play again")
    audit(tv, "The host ended the race.")
    bo.connect()
    audit(stuck, "You are playing in another tab")


def test_a_screen_reader_hears_moves_plays_by_clicks_and_is_told_no_hidden_card(playing):
    deal = choices_deal()
    phone = playing(deal=deal)
    heard = phone.find("#board").aria_snapshot()
    assert len(re.findall("of (?:clubs|diamonds|hearts|spades)", heard)) == 7
    assert "column 7, 6 face down" in heard
    phone.button("4 of clubs").dispatch_event("click")
    phone.shows(after(deal, "4C>5"))
    expect(phone.find("#moves-said")).to_contain_text("4 of clubs to column 5. Turned up ")
    phone.button("Draw, 24 left").dispatch_event("click")
    expect(phone.find("#moves-said")).to_have_text("Drew king of diamonds.")


def test_suits_and_hints_differ_in_shape_and_not_only_in_colour(playing):
    phone = playing()
    pips = [phone.find(card).locator(".pip").get_attribute("d") for card in ("AC", "7S")]
    assert pips[0] != pips[1]
    phone.press("Hint")
    expect(phone.find("[data-mark=hint] .paper")).to_have_css("outline-style", "solid")
    expect(phone.find("[data-mark=target]")).to_have_css("outline-style", "dashed")
