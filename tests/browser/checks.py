"""What must hold on every screen."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

# A board scrolls inside `.felt`, and a dialog inside `.content`.
_TOO_WIDE = """() =>
    [document.documentElement, ...document.querySelectorAll(".felt, .bar, .content")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className || "page")"""


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    assert not serious, [
        (fault["id"], node["html"][:200], node["failureSummary"])
        for fault in serious
        for node in fault["nodes"][:3]
    ]


def assert_fits(page):
    """Nothing overflows sideways, here or at 360 px."""
    size = page.viewport_size
    for width in (360, size["width"]):
        page.set_viewport_size(size | {"width": width})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert page.evaluate(_TOO_WIDE) == []


def ready(page, after=-1):
    """Waits until the board shows the table's latest version, above `after`; returns it."""
    return page.wait_for_function(
        """(after) => { const { ready, version } = document.querySelector(".table")?.dataset ?? {};
            return ready === "true" && +version > after && { version: +version }; }""",
        arg=after,
    ).json_value()["version"]
