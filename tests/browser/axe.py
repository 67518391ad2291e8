"""Checks a screen with axe-core."""

from tests.stack import CHECKOUT

AXE = CHECKOUT / "node_modules" / "axe-core" / "axe.min.js"
_VIOLATIONS = """axe.run().then(({ violations }) => violations.flatMap(
  ({ id, nodes }) => nodes.map(node => `${id}: ${node.target} ${node.failureSummary}`)
))"""


def audit(screen, text):
    screen.sees(text)
    if not screen.page.evaluate("'axe' in window"):
        screen.page.evaluate(AXE.read_text())
    assert screen.page.evaluate(_VIOLATIONS) == [], text
