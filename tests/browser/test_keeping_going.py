"""Presence, absence, lost links, stand-ins, chat, undo and hints."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, covers, ready, resize
from tests.browser.regulars import open_whole_menu
from tests.games.hempels_sofa.staging import walking
from tests.games.packen_wirs.scripts import dealt, play
from tests.games.speicherstadt.scripts import Script
from tests.serving import Server, limited

GAME = "speicherstadt"
# A toast is up for only a moment, which a busy machine could miss by looking.
KEEP_TOASTS = """window.toasts = []; new MutationObserver(() => {
    for (const toast of document.querySelectorAll(".toast")) toasts.push(toast.textContent);
}).observe(document, { childList: true, subtree: true })"""


def test_a_turn_is_signalled_by_title_sound_and_notification(server, device):
    table = server.table(GAME, ["Ann", "Bo"])
    page = device(table.link(1))
    ready(page)
    page.evaluate("""() => {
        window.signals = [];
        window.Notification = class {
            static requestPermission = async () => "granted";
            constructor(title) { signals.push(title); }
            close() {}
        };
        Object.defineProperty(AudioContext.prototype, "state", { get: () => "running" });
        OscillatorNode.prototype.start = () => signals.push("sound");
        OscillatorNode.prototype.stop = () => {};
    }""")
    page.get_by_label("Table menu").click()
    page.get_by_label("Notify me").click()
    page.wait_for_function("() => JSON.parse(localStorage['stube/preferences'] ?? '{}').notify")
    assert_accessible(page)
    assert_fits(page)
    expect(page).to_have_title("The Speicherstadt · Stube")
    page.evaluate("Object.defineProperty(document, 'hidden', { get: () => true })")
    table.move(0, "queue 1")
    expect(page).to_have_title("● Your turn · The Speicherstadt · Stube")
    page.wait_for_function("() => signals.includes('Your turn') && signals.includes('sound')")


def test_after_an_absence_the_log_of_meanwhile_is_shown(server, device):
    table = server.table_at(Script(3).supply("bank", "office").state, ["Ann", "Bo", "Cy"])
    page, other = device(table.link(2)), device(table.link(0))
    away = other.get_by_role("region", name="Cy").get_by_label("not connected")
    page.wait_for_function("() => localStorage['stube/tables']?.includes('seen')")
    ready(other)
    expect(away).to_have_count(0)
    page.goto("about:blank")
    expect(away).to_be_visible()
    table.move(0, "queue 1")
    table.move(1, "queue 2")
    page.goto(table.link())
    missed = page.locator(".hint li")
    expect(missed).to_have_text(["Ann queues for the bank.", "Bo queues for the counting office."])
    resize(page, 360, 640)
    for control in page.locator("button.house, .bar > .button").all():
        assert not covers(page.locator(".hint"), control)
    resize(page, 1366, 768)
    page.get_by_label("Table menu").click()
    page.get_by_label("Language").select_option("de")
    expect(missed.first).to_contain_text("Ann stellt sich")


def test_a_guest_is_told_that_the_host_has_gone_and_what_helps(tmp_path, device):
    with Server(tmp_path, prelude=limited(HOST_AWAY_SECONDS=0.1)) as server:
        bo = device(server.table(GAME, ["Ann", "Bo"]).link(1), phone=True)
        told = bo.get_by_role("complementary", name="The host is away")
        expect(told).to_contain_text("let a bot play for Ann")
        assert not covers(told, bo.get_by_label("Table menu"))
        told.get_by_role("button", name="Menu", exact=True).click()
        bo.get_by_role("listitem").filter(has_text="Ann").get_by_text("Let a bot play").click()
        expect(bo.locator(".prompt")).to_contain_text("Your turn")


def test_the_chat_keeps_its_draft_and_the_keyboard_returns_to_the_board(server, device):
    page = device(server.table(GAME, ["Ann", "Bo"]).link(0))
    page.get_by_role("button", name="Log and chat").click()
    page.get_by_label("Say something").fill("Half a")
    page.keyboard.press("Escape")
    expect(page.locator(".prompt")).to_be_focused()
    page.get_by_role("button", name="Log and chat").click()
    expect(page.get_by_label("Say something")).to_have_value("Half a")
    page.keyboard.press("Escape")
    page.locator("button.house.open").first.click()
    page.get_by_label("Undo").press("Enter")
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    expect(page.locator(".prompt")).to_be_focused()


def test_switching_on_the_memory_aid_is_no_absence(server, device):
    table = server.table_at(walking(stands=[[], [], ["b0"]]), ["Ann", "Bo", "Cy"], pace="instant")
    table.move(0, "step 0")
    page = device(table.link(1))
    page.wait_for_function("() => localStorage['stube/tables']?.includes('seen')")
    table.call("PATCH", "options", table.host, memory_aid=True).raise_for_status()
    page.wait_for_function("""() => localStorage['stube/tables'].includes('"aided":true')""")
    expect(page.get_by_label("While you were away")).to_have_count(0)


@pytest.mark.long
def test_an_open_browser_gets_over_a_crash_of_the_server(own_server, device):
    table = own_server.table(GAME, ["Ann", {"bot": "medium"}])
    page = device(table.link(0))
    page.locator("button.house.open").first.click()
    ready(page, 0)
    own_server.stop(kill=True)
    expect(page.get_by_text("No connection to the server")).to_be_visible()
    own_server.start()
    expect(page.locator(".spot:not(.vacant)")).to_have_count(2)
    expect(page.locator(".lamp.open")).to_be_visible()
    page.locator("button.house.open").first.click()
    ready(page, 2)


@pytest.mark.long
def test_a_table_that_the_server_holds_up_says_why(tmp_path, device):
    with Server(tmp_path, prelude=limited(SCENES=0)) as full:
        table = full.table_at(play(dealt(2), "walk erna up hannes-5, look"), ["Ann", "Bo"])
        page = device("about:blank")
        page.add_init_script(KEEP_TOASTS)
        page.goto(table.link(0))
        page.wait_for_function("() => toasts.some((text) => text.includes('too much to do'))")
        page.close()


def test_a_seat_is_handed_to_a_bot_and_taken_back(server, device):
    table = server.table(GAME, ["Ann", "Bo", "Cy"], pace="instant")
    page = device(table.link(0))
    page.get_by_label("Table menu").click()
    for name, version in (("Ann", 0), ("Bo", 1)):
        chair = page.locator(".chairs li").filter(has=page.get_by_text(name, exact=True))
        chair.get_by_text("Let a bot play").click()
        ready(page, version)
    page.keyboard.press("Escape")
    page.get_by_text("Take your seat back").click()
    expect(page.locator(".toast")).to_have_text("Ann is playing again.")
    assert [seat["bot"] for seat in table.look()["seats"]] == [None, "medium", None]


@pytest.mark.long
def test_the_host_sets_the_pace_and_a_timer_that_moves_for_whoever_is_late(server, device):
    table = server.table(GAME, ["Ann", "Bo"])
    page = device(table.link(0))
    open_whole_menu(page)
    with page.expect_response("**/options"):
        page.get_by_role("combobox", name="Pace").select_option("fast")
    page.get_by_label("Turn timer").select_option("10s")
    page.keyboard.press("Escape")
    expect(page.get_by_role("timer")).to_be_visible()
    page.get_by_label("Log and chat").click()
    expect(page.get_by_label("Chat", exact=True)).to_contain_text("a bot moved for Ann")
    assert table.look()["options"]["pace"] == "fast"
    table.call("DELETE", token=table.host)


def test_chat_reaches_the_others_as_text_and_outlasts_a_reload(server, device):
    table = server.table(GAME, ["Ann", "Bo"])
    ann, bo = device(table.link(0)), device(table.link(1), phone=True)
    ready(bo)
    ready(ann)
    opener = ann.get_by_role("button", name="Log and chat")
    opener.press("Enter")
    expect(ann.get_by_label("Say something")).to_be_focused()
    ann.keyboard.insert_text("<b>Moin</b> & tschüs" + " la" * 150)
    ann.keyboard.press("Enter")
    expect(bo.locator(".toast")).to_contain_text("Ann: <b>Moin</b> & tschüs")
    assert bo.locator(".toast").evaluate("(toast) => toast.offsetTop + toast.offsetHeight") <= 46
    ann.keyboard.press("Escape")
    expect(ann.locator(".prompt")).to_be_focused()
    expect(opener).to_have_attribute("aria-pressed", "false")
    bo.reload()
    bo.get_by_label("Log and chat").tap()
    expect(bo.get_by_label("Chat", exact=True)).to_contain_text("Ann: <b>Moin</b> & tschüs")
    assert_accessible(bo)
    assert_fits(bo)


def test_a_move_can_be_undone_until_someone_else_has_moved(server, device):
    table = server.table(GAME, ["Ann", "Bo"])
    page = device(table.link(0))
    page.locator("button.house.open").first.click()
    page.get_by_label("Undo").click()
    assert ready(page, 1) == 2
    expect(page.locator(".spot:not(.vacant)")).to_have_count(0)
    page.locator("button.house.open").last.click()
    expect(page.get_by_label("Undo")).to_be_visible()
    table.move(1, "queue 1")
    expect(page.get_by_label("Undo")).to_have_count(0)


def test_a_hint_marks_a_move_and_gives_its_reason_where_the_table_allows_it(server, device):
    table = server.table(GAME, ["Ann", "Bo"])
    assert table.call("GET", "hint", table.tokens[0]).json()["code"] == "no-hints"
    table.call("PATCH", "options", table.host, hints=True)
    assert table.call("GET", "hint", table.tokens[1]).json()["code"] == "not-your-turn"
    page = device(table.link(0), locale="de")
    page.get_by_role("button", name="Tipp").click()
    expect(page.locator(".hint")).to_contain_text("steht noch niemand an")
    resize(page, 360, 640)
    assert page.locator(".hint").evaluate("(hint) => hint.offsetTop + hint.offsetHeight") <= 46
    page.locator(".house.hinted").click()
    expect(page.locator(".hint")).to_have_count(0)


def test_a_hinted_cube_and_its_place_stand_out_from_all_that_can_be_touched(server, device):
    game = Script().round((0, "contract-2"), (0, "ship coffee saffron carpet"))
    page = device(server.table_at(game.state, ["Ann", "Bo"], hints=True).link(0))
    page.get_by_role("button", name="Hint").click()
    page.locator(".cubes .hinted").first.click()
    for part in (".cubes .hinted", ":not(.cubes) > .hinted"):
        expect(page.locator(part).first).to_have_css("outline-color", "rgb(95, 220, 255)")


def test_an_edition_that_did_not_arrive_is_asked_for_again(server, device):
    page = device("about:blank")
    page.route("**/edition", lambda route: route.abort(), times=2)
    page.goto(server.table(GAME, ["Ann", "Bo"]).link(0))
    expect(page.locator(".prompt.mine")).to_be_visible()
