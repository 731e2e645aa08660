"""A game without a board of its own: Pig, from another package."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    assert_accessible,
    assert_fits,
    assert_whole_on_every_screen,
    ready,
)
from tests.serving import Server

HOLD_AT = 20


@pytest.fixture
def pig_server(with_pig, tmp_path):
    with Server(tmp_path) as running:
        yield running
    assert "Traceback" not in running.errors.read_text()


def tile(page, label):
    return page.locator(".pb-tile", has_text=label)


def test_pig_is_played_to_the_end_against_a_bot_and_looked_back_on(pig_server, device):
    table = pig_server.table("pig", ["<b>Ann", {"bot": "easy"}], pace="instant")
    page = device(table.link(0))
    version = ready(page)
    while not (position := table.look(0))["over"]:
        if position["legal"] and position["version"] == version:
            total = position["view"]["turn_total"]
            expect(tile(page, "Turn total").locator("b")).to_have_text(str(total))
            page.get_by_role("button", name="Hold" if total >= HOLD_AT else "Roll").press("Enter")
        version = ready(page, after=version)

    scores = [str(score) for score in position["scores"]]
    expect(page.locator(".verdict")).to_have_text(["You win!", "Fox wins!"][position["winners"][0]])
    expect(page.locator(".count tfoot td")).to_have_text(scores)
    expect(tile(page, "Banked").locator("b")).to_have_text(scores)

    page.get_by_role("link", name="Review").click()
    expect(tile(page, "Banked").locator("b")).to_have_text(["0", "0"])
    page.get_by_role("slider").press("End")
    expect(tile(page, "Banked").locator("b")).to_have_text(scores)
    winner = ["<b>Ann", "Fox"][position["winners"][0]]
    expect(page.locator(".pb-latest li").first).to_contain_text(f"{winner} banks")
    expect(page.locator(".chances polyline")).to_have_count(2)


def test_it_is_two_taps_from_the_front_page_to_a_move_on_a_german_phone(pig_server, device):
    page = device(pig_server.url, phone=True, locale="de-DE")
    box = page.locator("[data-game=pig]")
    expect(box.locator(".blurb")).to_have_text(re.compile(r"^Roll the die .* 100 points\.$"))
    box.locator(".main").tap()
    expect(page.locator(".prompt")).to_have_text("Du bist dran. Wähle einen Zug.")
    page.get_by_role("button", name="Roll").tap()
    expect(page.locator(".pb-latest")).to_contain_text("Gast rolls a")
    assert_accessible(page)
    assert_fits(page)
    assert_whole_on_every_screen(page, ".pb-cloth, .pb-place, .pb-move")
    page.get_by_label("Regeln").tap()
    expect(page.locator("dialog .content p")).to_have_count(3)


def test_a_gain_stays_within_its_players_place(pig_server, device):
    table = pig_server.table("pig", ["Ann", "Bo"], pace="instant")
    pages = [device(table.link(seat), phone=True) for seat in (0, 1)]
    while not any((position := table.look(0))["view"]["banked"]):
        page = pages[position["to_move"]]
        ready(page, after=position["version"] - 1)
        move = "Hold" if position["view"]["turn_total"] else "Roll"
        page.get_by_role("button", name=move).press("Enter")
        ready(page, after=position["version"])
    expect(page.locator(".pb-place .pb-gain")).to_be_visible()
    assert_whole_on_every_screen(page, ".pb-cloth, .pb-place, .pb-move")


def test_a_table_is_set_up_and_a_hint_marks_its_move(pig_server, device):
    page = device(f"{pig_server.url}#/new/pig")
    page.get_by_label("Name for seat 1").fill("Ann")
    page.get_by_label("Seat 2", exact=True).select_option("bot:easy")
    page.get_by_text("More", exact=True).click()
    page.locator("[name=hints]").check()
    page.get_by_text("Start the game").click()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".pb-move.hinted")).to_have_text("Roll")


@pytest.mark.long
def test_a_table_whose_game_is_gone_says_so_and_opens_once_it_is_back(
    pig_server, device, monkeypatch
):
    page = device(pig_server.table("pig", ["Ann", "Bo"]).link(0))
    ready(page)
    page.get_by_label("Front page").click()
    pig_server.stop()
    with monkeypatch.context() as without_pig:
        paths = os.environ["PYTHONPATH"].split(os.pathsep)
        without_pig.setenv("PYTHONPATH", os.pathsep.join(paths[1:]))
        pig_server.start()
    page.reload()
    gone = "The game “pig” is not installed"
    page.locator(".ticket a", has_text=gone).click()
    expect(page.locator(".notice")).to_contain_text(gone)

    pig_server.stop()
    pig_server.start()
    page.get_by_text("Try again").click()
    expect(page.locator(".prompt")).to_have_text("Your turn. Choose a move.")
