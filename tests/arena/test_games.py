"""What happens in a tournament's games, and how it is counted."""

import random
from collections import Counter

import pytest

import stube
from stube.arena import match
from stube.arena.folder import as_text
from stube.arena.report import page
from stube.arena.tally import Rate, Tally, interval
from stube.arena.tournament import Tournament
from stube.bots import resolve
from stube.formats import edition as editions
from stube.games import edition_text
from tests.arena.running import ENTRANTS, plan


def test_each_entrant_has_each_seat_once_a_deal_and_neighbours_change():
    seating = plan(*["random"] * 4).seating
    for deal in range(20):
        rotations = [seating(4 * deal + turn) for turn in range(4)]
        assert all(sorted(seat) == [0, 1, 2, 3] for seat in zip(*rotations, strict=True))
    assert {order[order.index(0) - 1] for order in map(seating, range(80))} == {1, 2, 3}


@pytest.mark.parametrize(
    ("game", "verb", "count"),
    [
        ("speicherstadt", "reveal", 99),
        ("speicherstadt", "cube", 99),
        ("hempels-sofa", "target", 4),
        ("packen-wirs", "draw", 40),
        ("packen-wirs", "bell", 5),
    ],
)
def test_the_rotations_of_a_deal_draw_alike_however_they_are_played(game, verb, count, monkeypatch):
    monkeypatch.setattr(match, "MAX_MOVES", 400)
    tournament = plan("random", "random", game=game)
    states = [match.play(tournament, number)[0] for number in range(3)]
    moves = [list(map(state.game.text, state.history())) for state in states]
    draws = [[move for move in game if move.startswith(verb)][:count] for game in moves]
    assert moves[0] != moves[1]
    assert draws[0] == draws[1] != draws[2]


@pytest.mark.slow
def test_a_bot_that_uses_the_global_generator_plays_alike_each_time():
    tournament = plan("Careless", "random")
    assert match.play(tournament, 5)[1] == match.play(tournament, 5)[1]


def test_an_endless_game_is_a_tie(monkeypatch):
    monkeypatch.setattr(match, "MAX_MOVES", 10)
    tally = Tally(plan("random", "random"))
    tally.add(match.play(tally.plan, 0)[1])
    assert (tally.cut_short, [rate.value for rate in tally.entrants]) == (1, [0.5, 0.5])


def test_prices_and_buyers_are_those_of_the_events():
    tally = Tally(plan("easy", "random", "random"))
    state, result = match.play(tally.plan, 0)
    tally.add(result)
    ships = [
        event for event in state.events(None) if event["type"] == "buy" and event["card"] == "ship"
    ]
    assert (
        tally.components[0].numbers["ship"]
        == Counter(event["price"] for event in ships)
        != Counter()
    )
    assert tally.components[0].owners["ship"].games == len({event["seat"] for event in ships})


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("alike", [0, 0.5, 1])
def test_intervals_hold_the_true_rate_also_when_a_deals_games_end_alike(alike):
    rng, held = random.Random(1), 0
    for _ in range(200):
        rate = Rate()
        for deal in range(40):
            luck = rng.random()
            for _ in range(4):
                rate.add((luck if rng.random() < alike else rng.random()) < 0.25, deal)
        low, high = rate.interval
        held += low <= 0.25 <= high
    assert 0.9 <= held / 200 <= 0.99


def test_an_editions_words_stay_text_in_the_report():
    edition = editions.parse(edition_text("speicherstadt")) | {"title": "<script>$x$"}
    tournament = Tournament(plan("random", "random", edition=edition), 1, None, print)
    tournament.add(match.play(tournament.plan, 0)[1])
    html = page(tournament)
    assert "&lt;script&gt;$x$" in html
    assert "<script" not in html
    assert html.count("<svg") == 5


def played_once(name):
    tournament = Tournament(plan("medium", "medium", game=name), 1, None, print)
    end, result = match.play(tournament.plan, 0)
    tournament.add(result)
    return end, result["counted"], tournament


def test_loads_and_floors_account_for_all_that_is_earned_in_packen_wirs():
    end, (loads, floors), _ = played_once("packen-wirs")
    earned = [sum(paid for _, by, paid in loads + floors if by == seat) for seat in (0, 1)]
    assert earned == end.scores()
    assert [name for name, _, _ in loads] == [
        end.game.edition["loads"][job.load]["name"] for job in end.deliveries
    ]
    assert not any(coins for name, _, coins in floors if name == "Huber")


def test_rugs_and_objects_account_for_every_walk_and_find_in_hempels_sofa():
    end, (rugs, objects, cards), _ = played_once("hempels-sofa")
    assert len(rugs) == end.attempts
    assert [sum(found for _, by, found in rugs if by == seat) for seat in (0, 1)] == end.scores()
    assert [sum(by == seat for _, by, _ in objects) for seat in (0, 1)] == end.scores()
    assert {name for name, _, _ in rugs} <= set(end.game.edition["rugs"])
    assert 0 < sum(stopped for _, _, stopped in cards) <= sum(not found for _, _, found in rugs)


@pytest.mark.slow
def test_the_report_has_a_section_for_each_kind_of_component():
    _, (loads, _), tournament = played_once("packen-wirs")
    html = page(tournament)
    assert html.index("<h2>Loads</h2>") < html.index(loads[0][0]) < html.index("<h2>Floors</h2>")


@pytest.mark.slow
def test_the_report_names_the_cards_that_nobody_bought():
    tournament = Tournament(plan("random", "random"), 1, None, print)
    result = match.play(tournament.plan, 0)[1]
    sold = [(card["name"], 0, 1) for card in tournament.plan.game.edition["cards"]]
    # Two players leave the port in the box, and fires are not for sale.
    absent = ("bank", "chamber", "port", "fire-1")
    tournament.add(result | {"counted": [[each for each in sold if each[0] not in absent]]})
    html = page(tournament)
    assert "Never bought:</strong> bank, chamber.</p>" in html
    assert "Edition: built-in" in html


def test_no_cell_becomes_a_formula():
    cells = ["=1+1", " @SUM(A1)", "\t-2", "a;+3", "easy", "two\nlines"]
    expected = ["'=1+1", "' @SUM(A1)", "' -2", "a;'+3", "easy", "two lines"]
    assert list(map(as_text, cells)) == expected


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (f"{ENTRANTS}:Chaty", "Did you mean 'Chatty'"),
        (f"{ENTRANTS}:Mute", "no method choose"),
        (f"{ENTRANTS}:Needy", "does not fit its arguments.*weights"),
        (str(ENTRANTS), "file.py:Class or module:Class"),
        ("missing.py:Bot", "missing.py cannot be read"),
        ("tests.arena.missing:Bot", "No module named"),
    ],
)
@pytest.mark.slow
def test_a_bot_that_cannot_be_loaded_is_refused_with_the_cause(spec, cause):
    with pytest.raises(stube.BadSetup, match=cause):
        resolve(spec)


@pytest.mark.parametrize(
    ("names", "redeals"),
    [
        (["skilled"] * 4, [0, 1, 2, 3]),
        (["hard", "hard,iterations=4"], [0, 1]),
        (["hard", "hard,iterations=5"], [0, 0]),
        (["easy", "medium"] * 2, [0, 0, 1, 1]),
        (["easy", "easy", "medium", "medium"], [0, 0, 0, 0]),
    ],
)
def test_a_deal_is_drawn_anew_once_the_same_bots_sit_in_the_same_seats(names, redeals):
    assert list(map(plan(*names).redeals, range(len(names)))) == redeals


@pytest.mark.slow
@pytest.mark.parametrize(("other", "games"), [("Stubborn", 4), ("Obstinate", 2)])
def test_bots_that_play_alike_have_no_purchase_counted_twice(other, games):
    tournament = Tournament(plan("Stubborn", other), 4, None, print)
    played = [match.play(tournament.plan, number) for number in range(4)]
    for _, result in played:
        tournament.add(result | {"counted": [[("ship", 0, 1)]]})
    assert len({tuple(state.history()) for state, _ in played}) == games
    assert tournament.tallies[0].components[0].numbers["ship"].total() == games
    result = tournament.to_json()
    assert (result["games"], result["repeated"]) == (4, 4 - games)
    assert any("play alike" in each for each in result["warnings"]) == (games < 4)
