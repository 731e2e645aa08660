import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    assert_accessible,
    assert_fits,
    assert_text_doubles,
    assert_whole_on_every_screen,
    ready,
)
from tests.games.packen_wirs.scripts import dealt, play

NAMES = ["Anna", "Ben", "Cem", "Dora", "Emil"]


def table_at(server, state, **options):
    """A table that goes on from a scripted position: Erna is due on 1, Hannes on 4, Luggi on 6."""
    usual = {"pace": "instant", "carrying": "real"}
    return server.table_at(state, NAMES[: state.game.players], **usual | options)


def take_turn(table, seat, script):
    for move in script.split(", "):
        table.move(seat, move).raise_for_status()
    return table.look()["version"]


def button(page, name):
    return page.get_by_role("button", name=name)


def lit(page):
    return page.locator("[data-space]").evaluate_all(
        "(all) => all.map((one) => +one.dataset.space)"
    )


def test_a_load_is_brought_to_its_door_by_touching_the_board(server, device):
    table = table_at(server, dealt())
    page = device(table.link(0), phone=True)
    ready(page)
    assert_whole_on_every_screen(page, ".pw-town, .pw-players, [data-card]")
    page.locator('[data-card="lift"]').tap()
    expect(page.get_by_role("alert")).to_contain_text("Erna is not standing on a floor")

    page.locator('[data-card="erna-4"]').tap()
    assert lit(page) == [4]
    box = page.locator('[data-space="4"]').bounding_box()
    assert min(box["width"], box["height"]) >= 44
    page.locator('[data-space="4"]').tap()
    button(page, "Hannes 4 (Erna)").tap()
    button(page, "Look at Hannes").tap()
    expect(page.locator(".pw-look")).to_contain_text("Özgül, floor 4")
    assert_accessible(page)
    assert_fits(page)
    page.locator('[data-card="tea"]').tap()
    expect(page.get_by_role("alert")).to_contain_text("To play it, press")
    page.locator(".pw-look").get_by_role("button", name="Tea break").tap()
    expect(page.locator('[data-remover="hannes"] .pw-break')).to_have_text("Anna")

    take_turn(table, 1, "walk luggi up erna-2, look, end")
    ready(page, take_turn(table, 2, "walk luggi up luggi-1, look, end") - 1)
    page.locator('[data-card="erna-1"]').first.tap()
    assert lit(page) == [1, 2, 3, 4, 5]
    page.locator('[data-space="5"]').tap()
    expect(page.locator(".prompt")).to_contain_text("take the lift first?")
    assert lit(page) == [1, 9, 13, 17, 21]
    page.locator('[data-space="17"]').tap()
    expect(page.locator(".prompt")).to_contain_text("Now look")
    button(page, "Look at Hannes").tap()
    expect(button(page, "Carry with Cem")).to_be_visible()
    assert_accessible(page)
    button(page, "Carry with Cem").tap()
    expect(button(page, "Carry with Cem")).to_have_count(0)
    view = table.look()["view"]
    job = view["delivery"] or view["deliveries"][0]
    assert (job["load"], job["floor"], job["mover"], job["helper"]) == (1, 4, 0, 2)


def test_a_card_is_discarded_by_its_button_and_not_by_touching_it(server, device):
    table = table_at(server, dealt(5, hands=["lift lift lift tea tea"]))
    page = device(table.link(0), phone=True)
    version = ready(page)
    page.locator('[data-card="tea"]').first.tap()
    assert_whole_on_every_screen(page, ".pw-town, .pw-players, .pw-answer, [data-card]")
    assert table.look()["version"] == version
    button(page, "Discard").tap()
    ready(page, version)
    assert table.look()["view"]["top_discard"] == "tea"


def test_a_card_and_a_remover_can_be_dragged_onto_a_space(server, device):
    state = play(dealt(2), "walk erna up erna-4, look, end, draw tea")
    table = table_at(server, state)
    page = device(table.link(1))
    ready(page)
    for thing, space in (('[data-card="luggi-5"]', 9), ('[data-figure="erna"]', 21)):
        page.locator(thing).hover()
        page.mouse.down()
        page.mouse.move(300, 300, steps=3)
        page.locator(f'[data-space="{space}"]').hover()
        page.mouse.up()
        expect(page.locator(f'[data-space="{space}"]')).to_have_count(0)
        expect(button(page, "Look at Erna")).to_be_visible()
        assert table.look()["view"]["removers"][0]["space"] == space


def test_a_turn_with_extra_furniture_is_played_by_keyboard_alone_in_german(server, device):
    state = dealt(2, bells=(1, 1, 6), extra_furniture=True)
    play(state, "walk erna up hannes-5, look, carry ok, bell 0, draw tea")
    table = table_at(server, state)
    page = device(table.link(1), locale="de-DE")
    ready(page)
    focused = page.locator(":focus")
    expect(page.locator(".prompt")).to_be_focused()
    assert_accessible(page)
    for keys, name in (
        ("Tab ArrowRight ArrowRight", "5 (Luggi)"),
        ("Enter", "Oma Resi, 1. Stock: Erna, Hannes oder Luggi – 5 (Luggi)"),
        ("Enter ArrowRight", "Hannes 5 (Luggi)"),
        ("Enter", "Klingelschild von Hannes ansehen"),
        ("Enter", "Los!"),
        ("ArrowLeft", "Vase dazustellen, für 2 Mark mehr"),
        ("Enter", "Los!"),
    ):
        for key in keys.split():
            page.keyboard.press(key)
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        expect(focused).to_have_accessible_name(name)
    job = table.look()["view"]["delivery"]
    assert (job["extras"], job["tip"]) == (["vase"], 4)
    page.get_by_role("button", name="Regeln").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Mit der 11. Lieferung ist Schluss")
    assert_accessible(page)
    assert_fits(page)


def test_a_touch_shows_the_loads_and_markers_left_and_the_log_tells_each_move(server, device):
    state = dealt(2, bells=(1, 1, 6))
    play(state, "walk erna up hannes-5, look, carry ok, bell 0, draw tea")
    page = device(table_at(server, state).link(1), phone=True)
    button(page, "Beside the board").tap()
    left = page.get_by_role("dialog").get_by_role("listitem")
    expect(left).to_have_count(8 + 7)
    load = state.game.edition["loads"][4]
    expect(left.first).to_contain_text(f"{load['name']}for a tip of {load['tip']}")
    expect(left.filter(has_text="1 of 2")).to_contain_text("Oma Resi, floor 1")
    assert_accessible(page)
    page.keyboard.press("Escape")

    button(page, "Log").press("Enter")
    for line in (
        "Anna walks Erna up with the 5 (Hannes): Oma Resi, floor 1.",
        "Anna has brought Erna to the right door: Oma Resi, floor 1.",
    ):
        expect(page.locator(".journal")).to_contain_text(line)
    page.keyboard.press("Escape")
    assert_text_doubles(page, ".prompt p", ".pw-cash b", ".pw-remover-name", ".pw-supply")


def overhear(device, url):
    """A page, and the list of all that its sockets are sent."""
    page, heard = device("about:blank"), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    page.goto(url)
    expect(page.locator(".pw-board")).to_be_visible()
    return page, heard


def found(heard, key):
    """Every value of that key anywhere in the messages, but for the edition."""
    values = []

    def note(pairs):
        values.extend(value for name, value in pairs if name == key and value not in (None, []))
        return dict(pairs)

    for message in heard:
        json.loads(message, object_pairs_hook=note)
    return values


def test_no_marker_and_no_hand_reaches_another_seat_or_a_spectator(server, device):
    table = table_at(server, dealt(), memory_aid=True, pace="fast")
    (ben, his), (guest, public) = overhear(device, table.link(1)), overhear(device, table.link())
    take_turn(table, 0, "walk luggi up erna-4, look, end")
    expect(ben.locator(".prompt")).to_contain_text("Your turn")
    expect(guest.locator(".prompt")).to_contain_text("Ben")
    for heard in (his, public):
        assert "look" in found(heard, "type")
        assert found(heard, "marker") == found(heard, "floor") == []
    assert {tuple(hand) for hand in found(his, "hand")} == {tuple(table.look(1)["view"]["hand"])}
    assert (found(public, "hand"), set(found(public, "card"))) == ([], {"erna-4"})


@pytest.mark.parametrize(
    ("aid", "shown", "logged"), [(False, ", face down", []), (True, ": Susi, floor 6", [6])]
)
def test_a_seen_marker_stays_only_with_the_memory_aid(server, device, aid, shown, logged):
    table = table_at(server, dealt(), memory_aid=aid)
    page, heard = overhear(device, table.link(0))
    take_turn(table, 0, "walk luggi up erna-4, look")
    expect(page.locator(".pw-look")).to_contain_text("Susi, floor 6")
    assert set(found(heard, "marker")) == {6}
    button(page, "Put it back").click()
    expect(page.locator(".prompt")).to_contain_text("Ben")

    marker = page.locator('[data-remover="luggi"] .pw-doorbell')
    expect(marker).to_have_accessible_name(f"Luggi’s doorbell marker{shown}")
    heard.clear()
    page.reload()
    expect(marker).to_have_accessible_name(f"Luggi’s doorbell marker{shown}")
    assert "look" in found(heard, "type")
    assert (found(heard, "marker"), found(heard, "floor")) == ([], logged)
