"""A long game costs no more for each move than a short one, and bots do not make one."""

import gc
import pickle
import tracemalloc
from functools import cache

import pytest

import stube
from stube.core.rng import Rng
from stube.games.packen_wirs.bots.hurry import stalled
from stube.games.packen_wirs.rules.resample import Puzzle
from tests.games.packen_wirs import conserved
from tests.games.packen_wirs.scripts import cards, edition
from tests.playing import decisions, positions

MANY_LOADS = {"loads": edition()["loads"][:10] * 3, "markers": 5}
NO_PAY = {
    "loads": [load | {"tip": 0} for load in edition()["loads"]],
    "bag": {"coins": 0, "buttons": 0},
}


@cache
def crowded():
    """The moves of a random game in which few hands fit, since most cards are held."""
    seven = edition(hand=7, **MANY_LOADS)
    state = stube.load("packen-wirs", players=5, helper_by_cards=True, edition=seven).new_state()
    state.playout(1)
    assert state.ply > 3000
    return state.game, state.history()


def after(moves):
    game, history = crowded()
    return game.replay(history[:moves])


def contents(thing, game):
    """All that can be reached from it, but for the game and its components."""
    if thing is game or thing is game.box or isinstance(thing, type):
        return None
    if isinstance(thing, int):
        return thing
    if hasattr(thing, "__len__"):
        return [contents(part, game) for part in thing]
    parts = getattr(thing, "__dict__", {}).values() or gc.get_referents(thing)
    return [contents(part, game) for part in parts]


def test_a_perspective_needs_no_more_memory_late_than_early():
    def peak(state):
        tracemalloc.start()
        state.perspective(0)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    # Going through the history even once would take 8 bytes for each move.
    assert 0 < peak(after(3000)) < peak(after(120)) + 3000


@pytest.mark.parametrize("seat", range(5))
def test_no_secret_is_in_the_memory_of_a_perspective(seat):
    state = after(300 + seat)
    game, other = state.game, state.resample(seat, 1)
    assert contents(other, game) != contents(state, game)
    assert contents(other.perspective(seat), game) == contents(state.perspective(seat), game)


def test_a_perspective_shows_what_its_state_does_in_every_phase_and_after_pickling():
    game = stube.load("packen-wirs", players=3, helper_by_cards=True, extra_furniture=True)
    met = {state.phase: state.copy() for state in positions(game, 3, ["easy"] * 3)}
    assert len(met) == 10  # all but the choice of a helper
    for number, state in enumerate(met.values()):
        seat = state.turn if state.turn >= 0 else number % 3
        held = state.perspective(seat)
        for perspective in (held, pickle.loads(pickle.dumps(held))):
            assert perspective.view() == state.view(seat)
            assert perspective.resample(7).history() == state.resample(seat, 7).history()
        assert held.events() == state.events(seat)


def test_a_guess_does_not_depend_on_what_the_state_was_asked_before():
    game, history = crowded()
    state = after(400)
    for seat, seed in [(0, 1), (0, 2), (0, 1), (3, 1), (3, 2)]:
        assert state.resample(seat, seed).history() == state.copy().resample(seat, seed).history()
    state.apply(history[400])
    assert state.resample(3, 2).history() == game.replay(history[:401]).resample(3, 2).history()


@pytest.mark.parametrize("moves", [943, 3000])
@pytest.mark.slow
def test_the_work_of_resampling_is_in_proportion_to_the_game(moves):
    state = after(moves)
    for seat in (0, 3):
        guess = state.without_secrets(seat)
        assert Puzzle(guess).deal(guess, Rng(seat)) < 50 * moves
        replayed = state.game.replay(guess.history())
        assert (replayed.hands, replayed.pile) == (guess.hands, guess.pile)
        assert replayed.announced == state.announced
        assert replayed.view(seat) == state.view(seat)


@pytest.mark.slow
@pytest.mark.parametrize(
    "deck",
    [
        cards(dict.fromkeys(range(1, 7), 2), 0, 1),
        cards(dict.fromkeys(range(1, 10), 1), 6, 8),
        cards(dict.fromkeys(range(1, 10), 9), 99, 99),
        cards({1: 9, 2: 3}, 4, 4),
        cards({1: 1, 4: 1}, 20, 30),
    ],
    ids=["pile-of-two", "single-copies", "largest", "few-kinds", "clogged"],
)
def test_a_guess_fits_whatever_the_deck(deck):
    seven = edition(hand=7, cards=deck)
    game = stube.load("packen-wirs", players=5, helper_by_cards=True, edition=seven)
    whole = game.new_state()
    whole.playout(2)
    state = game.replay(whole.history()[:500])
    guess = state.resample(1, 0)
    conserved.check(guess)
    assert guess.events(1) == state.events(1)


def ends_within(moves, level, players, changes):
    game = stube.load("packen-wirs", players=players, edition=edition(**changes))
    return all(state.ply <= moves for state in positions(game, 1, [level] * players, 4))


@pytest.mark.parametrize("level", ["easy", "medium", "skilled", "hard"])
def test_bots_deliver_briskly_where_there_is_nothing_to_earn(level):
    assert ends_within(500, level, 2, NO_PAY)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "players", "changes"),
    [
        ("easy", 2, {"steps": 5, "cards": cards({1: 9}, 0, 0)}),
        ("medium", 5, {"steps": 5, "cards": cards({1: 5, 2: 5}, 8, 6), "lift_top": 1}),
        ("medium", 2, {"steps": 5, "cards": cards({8: 5, 9: 5}, 0, 0), "hand": 2}),
        ("skilled", 3, {"steps": 5, "cards": cards({1: 9}, 0, 0)}),
        ("hard", 2, {"steps": 5, "cards": cards({1: 9}, 0, 0)}),
    ],
)
def test_bots_finish_where_doors_are_many_turns_away(level, players, changes):
    assert ends_within(1600, level, players, changes)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_built_in_edition_does_not_stall(level):
    assert not any(map(stalled, decisions(stube.load("packen-wirs", players=4), 1, level)))
