"""The front page, the lobby, links and seats."""

import gzip
import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from stube import games
from tests.browser.checks import assert_accessible, assert_fits, covers, ready
from tests.browser.fingers import fingers
from tests.browser.regulars import choose_opponents, open_whole_menu
from tests.serving import Server, Table

GAME = "speicherstadt"


def names(table):
    return [seat["name"] or seat["bot"] for seat in table.look()["seats"]]


def menu(page, item):
    page.get_by_label("Table menu").click()
    page.get_by_role("button", name=item).click()


def test_the_first_move_against_bots_is_two_clicks_away_and_the_table_is_then_listed(
    server, device
):
    page = device(server.url)
    page.locator(f'[data-game="{GAME}"]').get_by_text("Play against bots").click()
    page.locator("button.house.open").first.click()
    ready(page, 0)
    page.get_by_label("Front page").click()
    expect(page.locator(".ticket")).to_contain_text("Guest")
    page.locator(".ticket a").click()
    expect(page.locator(".spot:not(.vacant) .worker").first).to_be_visible()


def test_the_front_page_is_light_accessible_and_fetches_nothing_from_elsewhere(server, device):
    page = device("about:blank", phone=True)
    answers = []
    page.on("response", lambda answer: answers.append(answer))
    page.goto(server.url)
    expect(page.locator(".game-box")).to_have_count(len(games.names()))
    assert all(answer.url.startswith(server.url) for answer in answers)
    scripts = [answer.body() for answer in answers if answer.url.endswith(".js")]
    assert 10_000 < sum(len(gzip.compress(script)) for script in scripts) < 200_000
    for route in ("", *(f"new/{name}" for name in games.names())):
        page.goto(f"{server.url}#/{route}")
        expect(page.locator(".sheet" if route else ".shelf")).to_be_visible()
        assert_accessible(page)
        assert_fits(page)


def test_a_private_server_asks_for_its_passphrase_once(tmp_path, device):
    with Server(tmp_path, "--passphrase", "Grüß Gott €") as private:
        page = device(private.url, locale="de")
        page.get_by_text("Gegen Bots").first.click()
        page.get_by_label("Kennwort").fill("Servus")
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_contain_text("Das ist nicht das Kennwort.")
        assert_accessible(page)
        page.get_by_label("Kennwort").fill("Grüß Gott €")
        page.keyboard.press("Enter")
        ready(page)
        page.goto(private.url)
        page.get_by_text("Gegen Bots").first.click()
        ready(page)
        assert private.sql("SELECT count(*) FROM tables") == [(2,)]
        page.close()


def test_the_language_follows_the_browser_and_can_be_switched(server, device):
    page = device(server.url, locale="de-AT")
    expect(page.get_by_role("heading", name="Die Speicherstadt")).to_be_visible()
    page.get_by_label("Sprache").select_option("en")
    expect(page.get_by_role("heading", name="The Speicherstadt")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="The Speicherstadt")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_the_host_arranges_the_lobby_and_a_name_stays_text(server, device):
    table = server.table(GAME, ["Ann", "", ""])
    host = device(table.link(0))
    expect(host.get_by_label("QR code")).to_be_visible()
    expect(host.get_by_text("stube start")).to_be_visible()
    expect(host.get_by_text("Shuffle seats")).to_be_hidden()
    host.get_by_text("More", exact=True).click()
    host.get_by_label("Start as soon as everyone is here").click()
    expect(host.get_by_label("Start as soon as everyone is here")).not_to_be_checked()
    guest = device(table.link(), phone=True)
    guest.get_by_label("Your name").fill("<i>Bo</i> {n}")
    assert_accessible(guest)
    guest.get_by_text("Take a seat").tap()
    expect(host.locator(".places")).to_contain_text("<i>Bo</i> {n}")
    expect(guest.get_by_text("The host starts the game.")).to_be_visible()
    host.get_by_text("Fill the seat").press("ArrowDown")
    assert table.look()["seats"][2]["bot"] is None
    host.get_by_text("Fill the seat").click()
    host.get_by_text("Bot, easy").click()
    expect(host.get_by_text("Everyone is here", exact=True)).to_be_visible()
    with host.expect_response("**/order") as shuffled:
        host.get_by_text("Shuffle seats").click()
    assert shuffled.value.ok
    while (at := names(table).index("<i>Bo</i> {n}")) > 0:
        with host.expect_response("**/order"):
            host.get_by_label(f"Move seat {at + 1} up").click()
    assert_accessible(host)
    assert_fits(host)
    host.get_by_text("Start the game").click()
    expect(guest.locator(".prompt")).to_contain_text("Your turn")
    expect(host.locator(".prompt")).to_have_text("<i>Bo</i> {n} is choosing a queue.")


def test_the_invitation_has_the_address_that_a_phone_can_reach(server, device):
    page = device("about:blank")
    info = server.http.get("api/server").json() | {"addresses": ["http://stube.test:8000/"]}
    page.route("**/api/server", lambda route: route.fulfill(json=info))
    table = server.table(GAME, ["Ann", ""])
    page.goto(table.link(0))
    expect(page.get_by_label("Invitation link")).to_have_value(
        f"http://stube.test:8000/#/t/{table.id}"
    )


def test_joining_copying_and_playing_work_on_plain_http(server, device):
    table = server.table(GAME, ["", "Bo"])
    page = device(table.link().replace("127.0.0.1", "stube.test"))
    page.get_by_text("Copy").click()
    assert not page.evaluate("isSecureContext")
    expect(page.locator(".toast")).to_have_text("Link copied.")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_text("Take a seat").click()
    page.locator("button.house.open").first.click()
    ready(page, 1)


def test_a_personal_link_moves_a_seat_and_the_host_can_reissue_it_visibly(server, device):
    table = server.table(GAME, ["Ann", "Bo"])
    host, phone = device(table.link(0)), device(table.link(1), phone=True)
    open_whole_menu(phone)
    phone.get_by_role("button", name="Move to another device").click()
    tablet = device(phone.get_by_role("textbox").input_value())
    expect(tablet.locator(".near")).to_contain_text("Bo")
    assert tablet.url == table.link()

    menu(host, "New link for Bo")
    host.get_by_role("button", name="Yes").click()
    expect(tablet.get_by_text("You no longer have your seat here")).to_be_visible()
    expect(tablet.locator(".toast")).to_contain_text("The host made a new link for the seat of Bo")
    expect(tablet.get_by_text("Watching", exact=True)).to_be_visible()
    tablet.goto(host.get_by_role("textbox").input_value())
    expect(tablet.locator(".near")).to_contain_text("Bo")


def test_hard_bots_and_editions_are_at_hand_and_the_form_says_which_it_uses(server, device):
    page = device(server.url)
    box = page.locator('[data-game="packen-wirs"]')
    box.get_by_title("Choose the opponents").click()
    page.get_by_label("Seat 2", exact=True).select_option("bot:hard")
    page.get_by_text("More", exact=True).click()
    good = (files("stube.games.packen_wirs") / "edition.toml").read_bytes()
    used = page.locator(".edition").get_by_role("status")
    for content, told in ((good, "mine.toml"), (b"hand =", "built-in"), (good, "mine.toml")):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": content}
        page.locator("[type=file]").set_input_files(file)
        expect(used).to_contain_text(told)
    page.get_by_label("Play without this file").click()
    with page.expect_request("**/api/tables") as asked:
        page.get_by_text("Start the game").click()
    assert "edition" not in asked.value.post_data_json
    assert asked.value.post_data_json["seats"][1] == {"bot": "hard"}


def test_a_spectator_link_sees_no_hand_even_in_a_players_browser(server, device):
    page = device(server.table("packen-wirs", ["Ann", "Bo"]).link(0))
    menu(page, "Spectator link")
    link, heard = page.get_by_role("textbox").input_value(), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    page.goto(link)
    expect(page.get_by_text("Watching")).to_be_visible()
    assert heard
    assert not re.search(r'"(erna|hannes|luggi)-\d"', "".join(heard))


def test_on_a_television_the_board_fills_the_screen_and_its_text_grows(server, device):
    table = server.table(GAME, ["Ann", "Bo"])
    page = device(table.link(), viewport={"width": 1920, "height": 1080})
    board = page.locator(".table").bounding_box()
    assert [round(board[key]) for key in ("x", "y", "width", "height")] == [0, 0, 1920, 1080]
    assert page.locator(".prompt p").bounding_box()["height"] > 30


def test_people_at_one_device_take_turns_without_a_curtain_where_nothing_is_secret(server, device):
    table = server.table(GAME, ["Ann", "Bo"], pace="instant")
    page = device(table.link(1))
    ready(page)
    page.goto(table.link(0))
    page.locator("button.house.open").first.click()
    for name in ("Bo", "Ann"):
        expect(page.locator(".near .active")).to_contain_text(name)
        expect(page.locator(".toast")).to_have_text(f"Now {name} plays at this device.")
        page.locator("button.house.open").first.click()


def test_a_curtain_hides_the_board_until_the_others_have_looked_away(server, device):
    page = device(f"{server.url}#/new/hempels-sofa", phone=True)
    page.get_by_label("Seat 2", exact=True).select_option("visitor")
    page.get_by_label("Name for seat 1").fill("Ann")
    page.get_by_label("Name for seat 2").fill("Bo")
    while page.get_by_label("Remove seat 3").count():
        page.get_by_label("Remove seat 3").tap()
    page.get_by_text("Start the game").tap()
    fingers(page).pause()
    page.get_by_role("button", name="See my cards").tap()
    expect(page.get_by_text("Only Bo may look")).to_be_visible()
    expect(page.locator(".prompt")).to_have_count(0)
    assert_accessible(page)
    fingers(page).pause()
    page.get_by_text("I am Bo").tap()
    expect(page.locator(".prompt.mine")).to_be_visible()
    id = page.url.rsplit("/", 1)[1]
    tokens = page.evaluate("(id) => JSON.parse(localStorage['stube/tables'])[id].tokens", id)
    Table(server, id, tokens).move(0, "rug red").raise_for_status()
    expect(page.locator(".prompt.mine")).to_contain_text("Ann")


@pytest.mark.parametrize("name", games.names())
def test_each_game_has_a_guided_start_and_illustrated_rules(server, device, name):
    page = device(server.url, phone=True, tips=True)
    page.locator(f'[data-game="{name}"]').get_by_text("Play against bots").tap()
    tip = page.get_by_label("Tip", exact=True).locator("p")
    first = tip.inner_text()
    bubble = page.get_by_label("Tip", exact=True)
    expect(bubble).to_have_attribute("data-side", re.compile("top|bottom"))
    assert not covers(bubble, page.locator(".prompt"))
    assert_accessible(page)
    page.get_by_text("Got it").tap()
    expect(tip).not_to_have_text(first)
    # The bubble follows the board, and can move from under a finger.
    page.get_by_text("No more tips").press("Enter")
    expect(tip).to_have_count(0)
    page.get_by_label("Rules", exact=True).tap()
    assert page.get_by_role("dialog").locator(".content svg").count() >= 3
    assert_accessible(page)
    assert_fits(page)


def test_only_files_with_a_hash_in_their_name_are_cached(server):
    script = re.search(r"assets/[^\"]*\.js", server.http.get("").text)[0]
    assert "immutable" in server.http.get(script).headers["cache-control"]
    licences = server.http.get("assets/licences.txt").raise_for_status()
    assert licences.headers["cache-control"] == "no-store"


def test_the_opponents_are_chosen_at_the_button_and_remembered(server, device):
    page = device(server.url)
    box = page.locator('[data-game="speicherstadt"]')
    choose_opponents(page, GAME, "hoarder", "skilled", "hoarder")
    page.reload()
    expect(box.locator(".opponents")).to_contain_text("hoarder, skilled")
    expect(page.locator('[data-game="packen-wirs"] .opponents')).not_to_contain_text("hoarder")
    box.get_by_text("Play against bots").click()
    expect(page.locator(".others .name")).to_have_text(["Hamster", "Owl", "Hamster 2"])
    expect(page.locator(".others .portrait")).to_have_count(2)
