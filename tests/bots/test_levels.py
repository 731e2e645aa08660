"""The ladder of levels. Seeds and iterations are fixed, so the same games are played each time."""

import pytest

from stube import games
from stube.arena.tally import interval
from tests.playing import win_rate

# Where luck has a large say, a search needs many games to show its lead.
SEARCHING = {"speicherstadt": 100, "packen-wirs": 300, "hempels-sofa": 150}


def beats(name, higher, lower, players, count):
    wins = count * win_rate(name, higher, lower, players, count, iterations=40)
    return interval(wins, count)[0] > 1 / players


@pytest.mark.slow
@pytest.mark.parametrize("name", games.names())
@pytest.mark.parametrize(("higher", "lower"), [("easy", "random"), ("medium", "easy")])
def test_each_level_beats_the_one_below_it_by_more_than_luck(name, higher, lower):
    assert beats(name, higher, lower, 2, 40)


@pytest.mark.long
@pytest.mark.parametrize("name", games.names())
def test_a_short_search_beats_medium(name):
    assert beats(name, "hard", "medium", 2, SEARCHING[name])


@pytest.mark.long
@pytest.mark.parametrize(("name", "count"), [("packen-wirs", 400), ("hempels-sofa", 200)])
def test_skilled_beats_medium(name, count):
    assert beats(name, "skilled", "medium", 2, count)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "count"), [("speicherstadt", 30), ("packen-wirs", 180)])
@pytest.mark.parametrize("players", range(2, 6))
def test_each_built_in_network_has_learned_its_game(name, count, players):
    assert beats(name, "skilled", "easy", players, count)
