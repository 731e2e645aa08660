import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import stube
from tests.browser.checks import (
    assert_accessible,
    assert_fits,
    assert_whole_on_every_screen,
    covers,
    ready,
    resize,
)
from tests.browser.fingers import fingers
from tests.games.hempels_sofa.staging import dealt, play, shortest_way, walking
from tests.serving import eventually

GAME = "hempels-sofa"
VOICE = """window.spoken = [];
    speechSynthesis.speak = ({ text, onend }) => { if (text) spoken.push(text); onend?.(); }; 0"""

WAY_AHEAD = (".hs-trod", ".hs-body", ".hs-way")

# A banner is up for only a moment, which a busy machine could miss by looking.
SIGHTINGS = """window.shown = new Set(); new MutationObserver(() => {
    const card = document.querySelector('[data-banner="stop"] .hs-card');
    if (card) shown.add(card.ariaLabel);
}).observe(document.body, { childList: true, subtree: true })"""

HEAD_IN_SIGHT = """() => {
    const top = (name) => document.querySelector(name).getBoundingClientRect().top;
    return top(".hs-body") >= top(".hs-floor") - 2;
}"""

# What a finger would come down on, at points all over the floor.
UNDER_FINGERS = """(floor) => {
    const { left, top, width, height } = floor.getBoundingClientRect();
    const parts = [0.01, 0.2, 0.4, 0.6, 0.8, 0.99];
    return parts.flatMap((x) => parts.slice(1, -1).map((y) =>
        document.elementFromPoint(left + x * width, top + y * height).role));
}"""


def place(page, move):
    return page.locator(f'[data-move="{move}"]').evaluate(
        """(element) => { const { x, y, width, height } = element.getBoundingClientRect();
            return [x + width / 2, y + height / 2]; }"""
    )


def floor_edge(page):
    floor = page.locator(".hs-floor").bounding_box()
    return floor["x"] + 2, floor["y"] + floor["height"] / 2


def seated(server, state, **options):
    """A table of people who play on from that position."""
    return server.table_at(state, ["Ada", "Ben", "Cem"], **{"pace": "instant"} | options)


def listen(page):
    """Reloads the page, and collects all that its sockets are sent from then on."""
    ready(page)
    heard = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    page.reload()
    ready(page)
    return heard


def told(heard):
    return json.dumps(list(map(json.loads, heard)))


def test_every_object_of_the_built_in_room_has_its_picture_and_names():
    names = json.loads(
        (Path(__file__).parents[2] / f"web/src/games/{GAME}/words/objects.json").read_bytes()
    )
    assert sorted(names) == sorted(stube.load(GAME, players=2).box.names)
    assert {name["de"].split()[0] for name in names.values()} == {"der", "die", "das"}


@pytest.mark.long
def test_a_whole_game_is_played_by_touch_on_a_phone(server, device):
    table = server.table(GAME, ["Mia", {"bot": "medium"}], pace="instant")
    page = device(table.link(0), phone=True)
    page.evaluate(VOICE)
    checked = False
    while not (position := table.look(0))["over"]:
        if not position["legal"]:
            ready(page, after=position["version"])
            continue
        ready(page, after=position["version"] - 1)
        view = position["view"]
        if view["phase"] == "step" and not checked:
            assert_fits(page)
            assert_accessible(page)
            checked = True
        if view["phase"] == "lay":
            page.locator(".hs-stand button").first.tap()
        else:
            # The view closes in on Hugo when the last banner is down.
            expect(page.locator("[data-banner]")).to_have_count(0)
            expect(page.locator(".hs-zoom")).to_have_count(int(view["phase"] != "rug"))
            move = shortest_way(view) if view["phase"] == "step" else position["legal"][0]
            if view["phase"] == "step":
                page.wait_for_function(HEAD_IN_SIGHT)
            fingers(page).drag(floor_edge(page), place(page, move))
        ready(page, after=position["version"])

    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    verdict = page.locator(".verdict.done").inner_text()
    page.wait_for_function("(verdict) => spoken.includes(verdict)", arg=verdict)
    assert max(position["scores"]) == 4
    assert page.locator(".hs-slot .hs-card").count() == sum(position["scores"])
    assert checked


def test_the_floor_takes_every_touch_and_the_tap_after_a_swing_is_not_lost(server, device):
    table = seated(server, walking(target="c0"))
    page = device(table.link(0), phone=True)
    ready(page)
    version = table.move(0, "step 0").json()["version"]
    ready(page, after=version - 1)
    # The mark under Hugo's foot vanishes as soon as he swings.
    trod = page.locator(".hs-trod").bounding_box()
    start = trod["x"] + trod["width"] * 0.15, trod["y"] + trod["height"] * 0.3
    fingers(page).drag(start, place(page, "step 0"))
    version = ready(page, after=version)
    page.get_by_role("button", name="Lay c0 face up").tap()
    ready(page, after=version)
    assert table.look()["view"]["players"][0]["laid"] == ["c0"]
    expect(page.locator("[data-banner]")).to_have_count(0)
    assert set(page.locator(".hs-floor").evaluate(UNDER_FINGERS)) == {"slider"}


def test_a_banner_leaves_the_floor_free_on_every_screen(server, device):
    table = seated(server, walking(stands=[[], [], ["b0"]]))
    page = device(table.link(1), phone=True)
    ready(page)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    table.move(0, "step 0").raise_for_status()
    banner = page.locator('[data-banner="stop"]')
    eventually(lambda: page.clock.run_for(1) or banner.count())
    for width, height in ((360, 640), (667, 331), (820, 1180), (1366, 768)):
        page.set_viewport_size({"width": width, "height": height})
        assert not covers(banner, page.locator(".hs-floor")), (width, height)


def test_the_cards_to_lay_cover_neither_the_room_nor_the_question(server, device):
    state = play(walking(target="b0", players=2), "step 0")
    page = device(server.table_at(state, ["Ada", "Ben"]).link(0), phone=True)
    cards = page.locator(".hs-laying > div")
    for screen, above in (((360, 640), ".hs-floor"), ((667, 331), ".prompt")):
        resize(page, *screen)
        top = cards.bounding_box()["y"]
        box = page.locator(above).bounding_box()
        assert box["y"] + box["height"] <= top


def test_a_round_is_played_with_the_keyboard_alone_and_each_object_is_spoken(server, device):
    table = seated(server, play(dealt(), "target c0"))
    chooser = device(table.link(2))
    version = ready(chooser)
    expect(chooser.get_by_role("slider")).to_be_focused()
    for key in ("ArrowUp", "ArrowRight", "ArrowLeft", "Enter"):
        chooser.keyboard.press(key)
    ready(chooser, after=version)
    assert table.look()["view"]["rug"] == "blue"

    page = device(table.link(0), locale="de-DE")
    page.evaluate(VOICE)
    version = ready(page)
    for keys in (["Enter", "ArrowLeft", "Enter"], ["Enter", "ArrowRight", "ArrowLeft", " "]):
        expect(page.get_by_role("slider")).to_be_focused()
        for key in keys:
            page.keyboard.press(key)
        version = ready(page, after=version)
    assert table.look()["view"]["last_step"] == {"x": 90, "y": 30, "space": "b0"}
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    version = ready(page, after=version)
    page.wait_for_function("() => spoken.at(-1).endsWith('Welche Karte legst du offen aus?')")
    assert page.evaluate("spoken")[-4:-1] == [
        "Dreh Hugo zur Lampe hin und lass los.",
        "b0",
        "Gefunden! c0",
    ]
    expect(page.get_by_role("button", name="Auslegen: c0")).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Enter")
    ready(page, after=version)
    assert table.look()["view"]["players"][0]["laid"] == ["c0"]


def test_the_others_see_hugo_swing_until_he_gives_up_at_a_wall(server, device):
    table = seated(server, walking())
    walker, watcher = device(table.link(0)), device(table.link(1), phone=True)
    version = ready(walker)
    ready(watcher)
    walker.mouse.move(*place(walker, "step 0"))
    walker.mouse.down()
    for move, space in (("step 0", "b0"), ("step 90", "a1")):
        walker.mouse.move(*place(walker, move))
        for page in (walker, watcher):
            expect(page.locator(".hs-tag")).to_contain_text(space)
    (x, _), (_, y) = place(walker, "step 90"), place(walker, "step 0")
    walker.mouse.move(x, y - 70)
    walker.mouse.up()
    expect(walker.get_by_text("Hugo cannot step out of the room.")).to_be_visible()
    assert table.look()["version"] == version
    walker.get_by_role("button", name="Give up").dblclick()
    expect(walker.get_by_role("button", name="Yes")).to_be_enabled()
    assert table.look()["version"] == version
    walker.get_by_role("button", name="Yes").press("Enter")
    expect(watcher.get_by_text("Your turn! Put Hugo on a spot of the rug.")).to_be_visible()


def test_sockets_tell_no_secret_and_a_shown_card_is_gone_after_its_moment(server, device):
    state = walking(stands=[[], [], ["b0"]])
    table = seated(server, state)
    pages = {1: device(table.link(1), phone=True), None: device(table.link())}
    heard = {seat: listen(page) for seat, page in pages.items()}
    pages[1].evaluate(SIGHTINGS)
    table.move(0, "step 0")
    pages[1].wait_for_function("() => shown.has('b0')")
    version = table.move(1, "stand 5").json()["version"]

    for seat, page in pages.items():
        ready(page, after=version - 1)
        for holder in range(3):
            for card in set(state.view(holder)["stand"]) - {"b0"}:
                assert (f'"{card}"' in told(heard[seat])) == (holder == seat)
        assert '"b0"' in told(heard[seat])
        frames = [frame for text in heard[seat] for frame in json.loads(text).get("frames", [])]
        assert "b0" not in json.dumps([frame["log"] for frame in frames])

        expect(page.locator("[data-banner]")).to_have_count(0)
        assert page.locator('.hs-ouch, [data-sign="blocked"]').count() == 0
        afterwards = told(listen(page))
        assert '"stop"' in afterwards
        assert '"b0"' not in afterwards
        assert '"b0"' not in json.dumps(table.look(seat))


def test_the_memory_aid_marks_a_shown_card_also_after_a_reload(server, device):
    table = seated(server, walking(stands=[[], [], ["b0"]]), memory_aid=True)
    page = device(table.link(1))
    ready(page)
    table.move(0, "step 0")
    marks = page.locator('[data-sign="blocked"]')
    expect(marks).to_have_attribute("data-space", "b0")
    page.reload()
    expect(marks).to_have_attribute("data-space", "b0")
    assert_whole_on_every_screen(page, ".hs-floor, .hs-player, .hs-held")
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("heading", name="Swing Hugo")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)


def test_on_a_phone_the_view_follows_anothers_walk_and_the_room_is_told_in_words(server, device):
    table = seated(server, walking(target="g4", stands=[[f"j{row}" for row in range(1, 7)]]))
    page = device(table.link(1), phone=True, viewport={"width": 360, "height": 640})
    ready(page)
    for _ in range(6):
        version = table.move(0, "step 0").json()["version"]
    ready(page, after=version - 1)
    expect(page.locator(".hs-trod")).to_be_in_viewport(ratio=1)
    assert page.locator(".hs-trod").bounding_box()["width"] > 60
    assert not any(covers(page.locator(".hs-tag"), page.locator(it)) for it in WAY_AHEAD)
    expect(page.get_by_role("status").filter(has_text="g0")).to_be_attached()
    things = page.get_by_role("list", name="The room, seen from g0").get_by_role("listitem")
    expect(things.first).to_have_text("g4, the lamp stands here: 4 strides at 9 o\u2019clock")


def test_only_turning_the_screen_turns_the_room(server, device):
    page = device(seated(server, walking()).link(1), viewport={"width": 1000, "height": 700})
    ready(page)
    wide = page.locator(".hs-start").get_attribute("x")
    page.get_by_role("button", name="Log and chat").click()
    resize(page, 1000, 700)
    assert page.locator(".hs-start").get_attribute("x") == wide
    resize(page, 1000, 1500)
    assert page.locator(".hs-start").get_attribute("x") == wide
    resize(page, 390, 664)
    expect(page.locator(".hs-start")).not_to_have_attribute("x", wide)
