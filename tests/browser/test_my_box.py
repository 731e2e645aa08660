from playwright.sync_api import expect

import stube
from tests.browser.checks import assert_accessible, assert_fits, ready
from tests.serving import Table

# By season: each contract's goods, then each fireman's strength.
BOX = [
    *("tea tea", "carpet coffee rubber saffron", None, 5, 5),
    *(None, None, None, 1, 2, 2),
    *(None, None, None, "rubber rubber rubber", 3, 1),
    *(4, 4, 1),
]


def cards_of(edition):
    return {card["name"]: card for card in edition["cards"]}


def new_game(server, page):
    """The edition of a game against bots, from the front page."""
    page.goto(server.url)
    page.locator('[data-game="speicherstadt"] .main').click()
    ready(page)
    return Table(server, page.url.rsplit("/", 1)[1]).call("GET", "edition").json()


def test_an_owner_copies_their_box_plays_with_it_downloads_it_and_drops_it(server, device):
    page = device(server.url, phone=True, viewport={"width": 360, "height": 640})
    page.get_by_role("link", name="My box").tap()
    # Too few goods are no contract, and a wrong one can be taken off again.
    page.get_by_label("Add coffee").tap()
    page.get_by_role("button", name="Next").tap()
    expect(page.locator(".toast")).to_contain_text("at least 2 goods")
    page.get_by_label("Take off coffee").tap()
    expect(page.get_by_role("button", name="Mine is the same")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)
    for done, card in enumerate(BOX, start=1):
        if isinstance(card, int):
            page.get_by_label(f"Strength {card}").click()
        else:
            for good in (card or "").split():
                page.get_by_label(f"Add {good}").click()
            page.get_by_role("button", name="Next" if card else "Mine is the same").click()
        expect(page.get_by_text(f"{done} of 20 copied")).to_be_visible()
        if done == 10:
            page.reload()
    expect(page.get_by_text("one of strength 4 stays there")).to_be_visible()
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_text("Download as a file").click()

    file = download.value.path()
    assert "# A contract scores its points" in file.read_text(encoding="utf-8")
    edition = stube.load("speicherstadt", 2, edition=file).edition
    cards = cards_of(edition)
    assert (cards["contract-1"]["goods"], cards["contract-1"]["points"]) == (["tea", "tea"], 5)
    assert (cards["contract-2"]["points"], cards["contract-10"]["points"]) == (11, 8)
    assert cards["fireman-1"]["copies"] == {"B": 1, "C": 1, "D": 1}
    assert cards["fireman-5"]["copies"] == {"A": 2}
    assert edition["removed"]["2"] == ["port", "fireman-4"]
    assert not any(card["stand_in"] for card in cards.values())

    assert new_game(server, page) == edition
    expect(page.locator(".sp-quay")).to_contain_text("My box")
    page.goto(f"{server.url}#/new/speicherstadt")
    page.get_by_text("More", exact=True).click()
    said = page.locator(".edition").get_by_role("status")
    expect(said).to_be_empty()
    page.get_by_label("Play with my box").uncheck()
    expect(said).to_have_text("Playing with the built-in edition")
    assert new_game(server, page) == stube.load("speicherstadt", 2).edition

    page.goto(f"{server.url}#/g/speicherstadt")
    page.get_by_label("Forget my box").click()
    page.get_by_role("dialog").locator(".main").click()
    expect(page.get_by_text("0 of 20 copied", exact=True)).to_be_visible()
