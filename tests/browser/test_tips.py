"""Who is taught, and where the bubbles lie when a phone leaves them the least room."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import covers, ready
from tests.browser.regulars import press, signed_in
from tests.games.hempels_sofa.staging import EAST, walking
from tests.games.packen_wirs.scripts import dealt, play
from tests.games.speicherstadt.scripts import Script
from tests.house.people.people import Person
from tests.house.server.positions import before_the_end
from tests.serving import eventually

GAME = "speicherstadt"

_HAVE_READ = """(read) =>
    localStorage["stube/tips"] = JSON.stringify({ "packen-wirs Ada": { read } })"""


def tip_on(page):
    return page.get_by_label("Tip", exact=True)


def finish_a_game(server, person):
    server.table_at(before_the_end(GAME, 12), [person, {"bot": "easy"}], pace="instant").finish()


def sit_untaught(page, table):
    with page.expect_response(f"**/{table.id}/newcomer"):
        page.goto(table.link())
    page.get_by_label("Table menu").click()
    expect(page.get_by_role("checkbox", name="Tips")).not_to_be_checked()
    expect(tip_on(page)).to_have_count(0)


def test_an_invited_newcomer_is_taught_and_keeps_nobody_waiting(server, device):
    table = server.table(GAME, ["Ada", ""], pace="instant")
    page = device(table.link(), tips=True)
    page.get_by_label("Your name").fill("Oma")
    press(page, "Take a seat")
    expect(tip_on(page)).to_be_visible()
    table.move(0, "queue 1").raise_for_status()
    expect(page.locator(".prompt.mine")).to_be_visible()
    expect(tip_on(page)).to_be_visible()
    page.get_by_text("No more tips").press("Enter")
    expect(tip_on(page)).to_have_count(0)


def test_whoever_has_finished_the_game_anywhere_gets_tips_only_by_asking(server, device):
    ada = Person.named(server, "Ada")
    page = signed_in(device, ada, tips=True)
    finish_a_game(server, ada)
    sit_untaught(page, server.table(GAME, [ada, "Bo"]))
    page.get_by_role("checkbox", name="Tips").check()
    page.keyboard.press("Escape")
    expect(tip_on(page)).to_be_visible()
    sit_untaught(page, server.table(GAME, [ada, "Bo"]))
    page.goto(server.table("hempels-sofa", [ada, "Bo"]).link())
    expect(tip_on(page)).to_be_visible()


def test_at_a_shared_screen_tips_show_only_in_the_newcomers_turn(server, device):
    ada, oma = Person.named(server, "Ada"), Person.named(server, "Oma")
    finish_a_game(server, ada)
    table = server.table(GAME, [ada, oma], pace="instant")
    page = signed_in(device, oma, ada, tips=True)
    sit_untaught(page, table)
    page.get_by_label("Take turns at this screen").check()
    page.keyboard.press("Escape")
    table.move(0, "queue 1").raise_for_status()
    expect(tip_on(page)).to_be_visible()
    version = table.move(1, "queue 1").json()["version"]
    ready(page, version - 1)
    expect(tip_on(page)).to_have_count(0)


def test_at_a_shared_screen_a_stop_is_explained_in_the_next_turn(server, device):
    table = server.table_at(walking(stands=[[], [], ["b0"]]), ["Ada", "Ben", "Cem"])
    page = device(table.link(1), tips=True)
    ready(page)
    page.goto(table.link(0))
    expect(page.locator(".prompt.mine")).to_contain_text("Ada")
    table.move(0, EAST).raise_for_status()
    expect(page.locator(".prompt.mine")).to_contain_text("Ben")
    expect(tip_on(page)).to_contain_text("Hugo trod on something")


def test_a_visitor_who_has_finished_the_game_at_this_device_is_not_taught_again(server, device):
    table = server.table_at(before_the_end(GAME, 40), ["Cem", "Bo"], pace="instant")
    page = device(table.link(0), tips=True)
    expect(tip_on(page)).to_be_visible()
    table.finish()
    press(page, "Play again")
    page.wait_for_url(lambda url: table.id not in url)
    ready(page)
    page.get_by_label("Table menu").click()
    expect(page.get_by_role("checkbox", name="Tips")).not_to_be_checked()


@pytest.mark.parametrize(("width", "height"), [(390, 664), (667, 331)])
@pytest.mark.parametrize(
    ("moves", "text", "subject"),
    [
        ("walk erna up erna-1", "the lift card", '[data-card="lift"]'),
        ("walk erna up erna-1, look", "Only you see this", ".pw-look"),
    ],
    ids=["beyond-the-prompt", "beside-a-wide-panel"],
)
def test_a_tip_covers_neither_its_subject_nor_the_prompt(
    server, device, moves, text, subject, width, height
):
    state = play(dealt(bells=(4, 1, 6), hands=["erna-1 erna-2 erna-3 erna-4 lift"]), moves)
    table = server.table_at(state, ["Ada", "Ben", "Cem"])
    screen = {"width": width, "height": height}
    page = device(table.link(0), phone=True, tips=True, viewport=screen)
    expect(page.locator(".prompt.mine")).to_be_visible()
    page.evaluate(_HAVE_READ, ["goal", "move", "look"])
    page.reload()
    bubble = page.get_by_label("Tip", exact=True)
    expect(bubble).to_contain_text(text)
    expect(page.locator(".spotlight")).to_be_visible()
    spared = page.locator(subject), page.locator(".prompt")
    eventually(lambda: not any(covers(bubble, each) for each in spared))


def test_a_tip_on_a_card_leaves_the_queues_and_the_other_cards_free(server, device):
    table = server.table_at(Script(3).supply("bank", "office").state, ["Ada", "Ben", "Cem"])
    page = device(table.link(0), phone=True, tips=True, viewport={"width": 360, "height": 640})
    bubble, houses = tip_on(page), page.locator("button.house.open")
    while "Bank" not in bubble.text_content():
        bubble.get_by_text("Got it").press("Enter")
    expect(houses).not_to_have_count(0)
    expect(page.locator(".spotlight")).to_be_visible()
    spared = *houses.all(), *page.locator(".berth").all()
    eventually(lambda: not any(covers(bubble, each) for each in spared))
