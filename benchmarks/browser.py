"""How the pages feel: `make bench-browser`. `docs/figures.md` gives the method."""

import argparse
import json
import os
import statistics
import tempfile
from itertools import accumulate
from typing import Any

from solitaire.klondike.finishing import finishing_line, until_finish
from solitaire.klondike.moves import play
from solitaire.klondike.table import deal as dealt
from tests.browser.chromium import WHOLE, chromium
from tests.browser.phone import Phones
from tests.browser.wifi import Wifi
from tests.client import Clients
from tests.games import rows, shuffled_deal
from tests.stack import Stack

LIT = '[data-lit="from"]'
ROUND_TRIP_SECONDS = 0.3
CPU_SLOWDOWN = 4
BETWEEN_TAPS_MS = 350
TAPS = 70  # in each game
_BARE_PAGE = """<meta name="viewport" content="width=device-width">
<div style="touch-action: none; width: 99px; height: 99px; background: red"
  onpointerup="this.animate({ translate: [0, '9px'] }, 200)"></div>"""

# A task posted from a frame's callback runs only once that frame is painted. Chromium holds
# back one kind of task while a finger is down and the other after it lifts, so both are posted.
_TIME_TAPS = """window.taps = [];
let hasMoved = false;
const animate = Element.prototype.animate;
Element.prototype.animate = function (...args) {
  hasMoved = true;
  return animate.apply(this, args);
};
for (const type of ["pointerdown", "pointerup"]) {
  addEventListener(type, () => { hasMoved = false; }, true);
  addEventListener(type, ({ timeStamp }) => hasMoved && requestAnimationFrame(async () => {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(0);
    await new Promise(painted => {
      port1.onmessage = painted;
      scheduler.postTask(painted, { priority: "user-blocking" });
    });
    taps.push(performance.now() - timeStamp);
  }));
}"""
_TIME_HINT = f"""() => new Promise(done => {{
  const start = performance.now();
  new MutationObserver(() => document.querySelector('{LIT}')
    && requestAnimationFrame(() => done(performance.now() - start))
  ).observe(document.body, {{ subtree: true, attributeFilter: ["data-lit"] }});
  setTimeout(() => done(performance.now() - start), 10_000);
  document.getElementById("hint").click();
}})"""


def tap_times(site: Any, phones: Any, round_trip: float) -> list[float]:  # noqa: ANN401
    """A game in each draw, against three bots, tapping what is lit."""
    times: list[float] = []
    for draw in (1, 3):
        deal = shuffled_deal(draw)
        site.rig_deal(draw, deal.cards, deal.line)
        with Wifi(site.url) as wifi, Clients(site.url) as clients:
            wifi.delay = round_trip / 2
            [host] = clients.lobby("Ann")
            for command in ("add_bot", "add_bot", "add_bot", "start"):
                host.do(command)
            host.send("deal", draw=draw, minutes=0)
            host.until_dealt()
            phone = phones(url=wifi.url, motion=True, script=_TIME_TAPS, is_mobile=True).sit(host)
            phone.tap("#hint")
            phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
            phone.find(LIT).wait_for()
            for _ in until_finish(deal.table(), deal.line.split())[:TAPS]:
                phone.tap(LIT)
                phone.page.wait_for_timeout(BETWEEN_TAPS_MS)
            times += phone.page.evaluate("taps")
            phone.page.close()
    return times


def bare_tap_times(phones: Any) -> list[float]:  # noqa: ANN401
    """The floor: a page that is one square, which slides when tapped."""
    phone = phones(motion=True, script=_TIME_TAPS, is_mobile=True)
    phone.page.goto(f"data:text/html,{_BARE_PAGE}")
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    for _ in range(TAPS):
        phone.tap("body > div")
        phone.page.wait_for_timeout(BETWEEN_TAPS_MS)
    times: list[float] = phone.page.evaluate("taps")
    phone.page.close()
    return times


def visits(site: Any, phones: Any) -> dict[str, float]:  # noqa: ANN401
    with Wifi(site.url) as wifi:
        phone = phones(url=wifi.url)

        def visit() -> int:
            wifi.requests.clear()
            phone.enter("Ann", "Play solo").press("Got it", "Deal")
            phone.find("[data-card]").first.wait_for()
            return sum(path.startswith("/static/") for path in wifi.requests)

        first_files, first_bytes = visit(), len(wifi.answers)
        figures = {"first_visit_kb": first_bytes / 1000, "first_visit_static_files": first_files}
        figures["second_visit_static_files"] = visit()
        phone.page.close()
    return figures


def hint_times(site: Any, phones: Any, positions: int) -> list[float]:  # noqa: ANN401
    phone, times = phones(), []
    for draw in (1, 3):
        for row in rows(f"midgame{draw}")[:positions]:
            cards, _, moves = row["position"].partition("|")
            tables = accumulate(moves.split(), play, initial=dealt(cards.split(), draw))
            if any(finishing_line(table) is not None for table in tables):
                continue  # the game has finished itself, and needs no hint
            # With no stored line to fall back on, every hint is a search.
            site.rig_deal(draw, cards.split(), "D")
            with Clients(site.url) as clients:
                [player] = clients.race("Ann", draw=draw)
                player.act(*moves.split())
                times.append(phone.sit(player).page.evaluate(_TIME_HINT))
    return times


def percentiles(name: str, times: list[float]) -> dict[str, float]:
    return {
        f"{name}_count": len(times),
        f"{name}_p50_ms": statistics.median(times),
        f"{name}_p95_ms": statistics.quantiles(times, n=20)[-1],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=60, help="hints to time in each draw")
    positions = parser.parse_args().positions
    with tempfile.TemporaryDirectory() as folder, chromium(WHOLE) as browser:
        os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", JOINME_DATA=f"{folder}/own")
        with Stack(f"{folder}/idle") as site, Phones(browser, site.url) as phones:
            figures = visits(site, phones)
            figures |= percentiles("bare_tap", bare_tap_times(phones))
            figures |= percentiles("tap", tap_times(site, phones, 0))
            figures |= percentiles("tap_delayed", tap_times(site, phones, ROUND_TRIP_SECONDS))
        never_full = {"JOINME_POOL_SIZE": "10000"}
        with Stack(f"{folder}/busy", env=never_full) as site, Phones(browser, site.url) as phones:
            figures |= percentiles("hint", hint_times(site, phones, positions))
    figures["tap_delayed_vs_direct"] = figures["tap_delayed_p95_ms"] / figures["tap_p95_ms"]
    figures["tap_vs_bare"] = figures["tap_p95_ms"] / figures["bare_tap_p95_ms"]
    rounded = {name: round(figure, 2) for name, figure in figures.items()}
    for name, figure in rounded.items():
        print(f"{name:28}{figure:>10}")
    print(json.dumps(rounded))


if __name__ == "__main__":
    main()
