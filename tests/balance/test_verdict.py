from math import inf

import numpy as np
import pytest

import stube
from stube.arena import ArenaError
from stube.arena.changes import changes
from stube.balance.playing import Played, play
from stube.balance.report import page
from stube.balance.run import Evidence, Sample
from stube.balance.verdict import judge
from stube.balance.worth import fit
from stube.bots.searches import network_of
from tests.balance import market as rules
from tests.balance.evidence import faults, sample, setting, verdict
from tests.balance.market import Market

pytestmark = pytest.mark.slow


@pytest.fixture
def market(install):
    install("market", Market)
    return lambda change=None: verdict("market", 2, 3000, change, bot="random")


def test_a_port_worth_nine_a_ship_is_named_first_with_its_size_and_interval():
    found = verdict("speicherstadt", 4, 600, setting("cards", "port", points_per_ship=9))
    first = found.findings[0]
    size, low, high = first.size
    assert faults(found)[0] == ("port", "too strong")
    assert 15 < low < size < high < 40
    assert f"worth {size:.1f} points ({low:.1f} to {high:.1f}) more" in first.text


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (setting("loads", "Sofa", tip=10), ("Sofa", "too strong")),
        (setting("loads", "The whole kitchen", tip=0), ("The whole kitchen", "too weak")),
        (setting("flats", "Huber", draws=6), ("Huber", "too strong")),
    ],
)
def test_loads_and_floors_are_judged(change, fault):
    assert faults(verdict("packen-wirs", 3, 1500, change))[0] == fault


@pytest.mark.parametrize(
    ("players", "cards", "fault"),
    [(4, 1, ("seat 1", "advantage")), (2, 8, ("game length", "drags"))],
)
def test_a_seats_advantage_and_a_game_that_drags_are_named(players, cards, fault):
    found = verdict("hempels-sofa", players, 400, lambda it: it.update(cards_to_win=cards))
    assert faults(found)[0] == fault


@pytest.mark.parametrize(
    ("game", "players", "games", "harmless"),
    [
        ("speicherstadt", 4, 600, setting("cards", "boatsmen", points=4)),
        ("packen-wirs", 3, 1500, setting("loads", "Sofa", tip=3)),
        ("hempels-sofa", 2, 400, lambda edition: edition.update(most_steps=25)),
    ],
)
def test_a_fair_edition_gets_no_alarm(game, players, games, harmless):
    assert faults(verdict(game, players, games)) == []
    assert faults(verdict(game, players, games, harmless)) == []


def test_in_a_plug_in_a_dear_ware_is_no_fault_but_a_bargain_is(market):
    assert faults(market()) == []
    assert faults(market(setting("wares", "flax", points=12)))[0] == ("flax", "too strong")


def test_a_ware_that_nobody_can_pay_is_never_used(market):
    assert faults(market(setting("wares", "gold", price=99))) == [("gold", "never used")]


def test_a_fault_of_the_built_in_edition_comes_after_ones_own(install):
    install("market", Market)
    edition = stube.load("market", 2).edition
    samples = []
    for change in setting("wares", "gold", price=99), setting("wares", "flax", points=12):
        change(edition)
        samples.insert(0, sample(stube.load("market", 2, edition=edition), 2000, "random", 1))
    found = judge(Evidence(*samples)).findings
    assert [(it.what, it.inherited) for it in found] == [("flax", False), ("gold", True)]


def test_the_report_begins_with_the_finding_and_its_picture_and_a_name_stays_text(market):
    text = page(market(setting("wares", "flax", name="<b>$x$", points=12)))
    assert "<b>" not in text
    assert text.index("&lt;b&gt;$x$ is too strong") < text.index("Wares: worth")
    assert text.index("Wares: worth") < text.index("Seat advantage")
    assert text.count("<svg") == 5


def test_a_batch_that_misses_its_deadline_counts_for_nothing():
    game = stube.load("packen-wirs", 2)
    assert len(play(game, "medium", 2, 0, inf).games) == 2
    with pytest.raises(ArenaError, match="more --minutes"):
        judge(Evidence(Sample(game, play(game, "medium", 2, 0, 0).games), None))


def test_a_component_gets_no_credit_for_one_that_often_comes_with_it():
    dice, covered = np.random.default_rng(0), []
    for _ in range(100):
        games = []
        for strong, other, luck in dice.random((200, 3)):
            owner, scores = int(strong < 0.5), [round(12 * luck), 6]
            scores[owner] += 5
            uses = [("strong", owner, 0), ("idle", owner if other < 0.8 else 1 - owner, 0)]
            games.append(Played("medium", False, 1, [int(np.argmax(scores))], scores, [uses]))
        fitted = fit(games, [(0, "strong"), (0, "idle")])
        covered.append(abs(fitted.worths - [5, 0]) < 1.96 * np.diag(fitted.covariance) ** 0.5)
    assert 0.9 < np.mean(covered) < 0.99


def test_the_edited_card_is_named_before_one_that_it_has_made_strong():
    found = verdict("speicherstadt", 4, 1500, setting("cards", "bank", income=6))
    assert [it.what for it in found.findings][:2] == ["bank", "chamber"]


def test_the_strongest_fireman_is_no_fault_of_the_game_for_two():
    assert faults(verdict("speicherstadt", 2, 6000)) == []


def alone(*points, players=2, games=1500):
    wares = [{"name": f"w{at}", "price": 1, "points": it} for at, it in enumerate(points)]
    game = stube.load("market", players, edition={"game": "market", "wares": wares})
    return judge(Evidence(sample(game, games, "random", 1), None))


@pytest.mark.parametrize("points", [(1, 1, 1, 1, 1, 50, 50, 50), (1, 50)])
def test_with_nothing_to_compare_outliers_do_not_hide_each_other(market, points):
    strong = {(f"w{at}", "too strong") for at, it in enumerate(points) if it == 50}
    assert set(faults(alone(*points))) == strong


def test_what_could_not_be_judged_is_said(market, monkeypatch):
    assert "Too few games had the ware w0, w1 to judge by." in alone(1, 2, games=10).notes
    monkeypatch.setattr(Market, "player_counts", range(1, 5))
    assert "No player ever got ahead" in alone(1, 99, players=1).notes[0]
    monkeypatch.setattr(rules, "ROUNDS", 600)
    assert "Most games were cut short" in alone(1, 2, games=4).notes[0]


def test_two_kinds_may_have_a_finding_for_the_same_name(install):
    class Counted(Market):
        @property
        def statistics(self):
            def count(end):
                return [(ware.name, seat, ware.points) for ware, seat in end.bought]

            return [
                stube.Statistics("Ware", "Bought", "Points", self.names, count),
                stube.Statistics("Load", "Carried", "Weight", self.names, count, "difficulty"),
            ]

    install("market", Counted)
    found = {(it.kind, it.what, it.fault) for it in alone(1, 1, 1, 50).findings}
    assert found == {("Ware", "w3", "too strong"), ("Load", "w3", "too hard")}


@pytest.mark.long
def test_a_rug_in_the_middle_of_the_room_is_too_strong():
    def change(edition):
        old = edition["rugs"]["blue"]
        x, y, right, bottom = old["x"], old["y"], old["x"] + old["width"], old["y"] + old["height"]
        corners = [[x, y], [right, y], [right, bottom], [x, bottom]]
        edition["objects"].append({"name": "dust", "picture": [x + 9, y + 9], "corners": corners})
        edition["rugs"]["blue"] = {"x": 385, "y": 320, "width": 30, "height": 30}

    assert faults(verdict("hempels-sofa", 3, 4000, change))[0] == ("blue", "too strong")


def test_a_second_load_of_one_name_is_the_only_change():
    edition = stube.load("packen-wirs", 2).edition
    first = edition["loads"][0]
    more = edition | {"loads": [*edition["loads"], first]}
    assert [path for path, *_ in changes(edition, more)] == [f"loads / {first['name']} (2)"]


def test_a_change_to_one_ware_leaves_the_worth_of_the_others_as_it_was(market):
    found = market(setting("wares", "gold", points=9))
    now, before = (it.kinds[0].worths for it in (found.own, found.built_in))
    gaps = [now[name].value - before[name].value for name in ("salt", "silk")]
    assert gaps[0] == pytest.approx(gaps[1], abs=0.3)


def test_a_long_tail_of_weak_wares_does_not_hide_a_strong_one(market):
    assert faults(alone(0, 1, 1, 5, 5, 5, 5, 5, 5, 10))[0] == ("w9", "too strong")


def test_what_medium_and_a_trained_bot_shun_in_a_built_in_edition_is_a_note():
    game = stube.load("speicherstadt", 2)
    bots = "medium", network_of(game, skilled=True).contents
    played = [it for bot in bots for it in sample(game, 800, bot, 1).played]
    found = judge(Evidence(Sample(game, played), None))
    assert faults(found) == []
    assert "merchant-tea" in found.notes[0]
