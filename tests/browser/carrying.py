"""Carries as a person would: by dragging each ring to its dot."""

from math import dist

_LOOK = """async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)));
    const carry = document.querySelector(".carry");
    const middle = (mark) => {
        const box = mark.querySelector("circle").getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const sticks = [...document.querySelectorAll('.carry-marks [display="inline"]')];
    return {
        ...carry?.dataset,
        marks: sticks.map((stick) =>
            [".carry-ring", ".carry-goal"].map((name) => middle(stick.querySelector(name)))),
    };
}"""


def look(page):
    return page.evaluate(_LOOK)


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end)
    page.mouse.up()


def toward(ring, goal, most):
    share = min(1, most / max(1, dist(ring, goal)))
    return [a + share * (b - a) for a, b in zip(ring, goal, strict=True)]


def by_keys(page, start, end):
    """A tap moves a ring by about 4 px."""
    for a, b, keys in zip(start, end, (("Left", "Right"), ("Up", "Down")), strict=True):
        for _ in range(round(abs(b - a) / 5)):
            page.keyboard.press(f"Arrow{keys[b > a]}")


def carry(pages, until=None, stride=60, steer=drag):
    """Takes turns at the pages until that step has come or the carrying is over.

    The scene's own time limit ends a carry that gets nowhere.
    """
    while True:
        for page in pages:
            seen = look(page)
            if seen.get("phase") != "carrying" or seen["step"] == until:
                return
            for ring, goal in seen["marks"]:
                if dist(ring, goal) > 3:
                    steer(page, ring, toward(ring, goal, stride))
