from functools import cache

import pytest

import stube
from stube.games.speicherstadt.rules import phases
from stube.search.afterstates import afterstate, afterstates
from stube.search.budget import Budget
from stube.search.tree import grow
from tests.playing import decisions

GAME = stube.load("speicherstadt", players=3)


def by_cards(states, seats):
    """A judge that sees nothing in a queue: only cards and coins count."""
    worths = [
        [0.05 * len(trader.cards) + 0.02 * trader.coins for trader in state.traders]
        for state in states
    ]
    return [each * 2 for each in worths]


def solved(state):
    """The values at the end of the round, if all play it perfectly."""
    if state.turn < 0:
        return by_cards([state], [0])[0]
    return max(map(solved, afterstates(state)), key=lambda values: values[state.turn])


@cache
def last_workers():
    """Positions with one worker still to place, and the true worth of each move."""
    return [
        (state, [solved(after)[state.turn] for after in afterstates(state)])
        for seed in range(6)
        for state in decisions(GAME, seed)
        if state.phase == phases.DEMAND and state.step == 8 and state.round < 2
    ]


def regret(descents):
    total = 0
    for state, worths in last_workers():
        root = grow(state, by_cards, Budget(0, descents))
        total += max(worths) - worths[root.children.index(root.favourite())]
    return total


@pytest.mark.slow
def test_with_more_descents_the_tree_comes_closer_to_perfect_play():
    assert regret(400) < regret(1) / 2


def test_the_tree_spends_its_budget_and_leaves_the_position_as_it_was():
    state = decisions(GAME, 1)[0]
    before = state.view(None)
    root = grow(state, by_cards, Budget(0, 50))
    assert sum(child.visits - 1 for child in root.children) == 50
    assert sum(child.prior for child in root.children) == pytest.approx(1)
    assert state.view(None) == before


def test_a_settled_choice_ends_the_search_early_and_an_open_one_does_not():
    def by_first_queue(states, seats):
        return [[float(seat in it.row[0].queue[:1]) for seat in range(3)] * 2 for it in states]

    state = decisions(GAME, 1)[0]
    clear, even = (grow(state, it, Budget(0, 600), True) for it in (by_first_queue, by_cards))
    assert clear.favourite() is clear.children[0]
    assert clear.visits < 300 < even.visits


def test_an_afterstate_goes_through_forced_moves_and_stops_before_luck():
    skipped = 0
    for state in decisions(GAME, 1):
        after = afterstate(state, state.legal_actions()[-1])
        assert after.turn == stube.OVER or len(after.legal_actions()) > 1
        assert GAME.replay(after.history()).view(None) == after.view(None)
        skipped += after.ply - state.ply - 1
    assert skipped
