"""The solver has queues of its own, so it is held to a plain minimax by the rules."""

import random
from zlib import crc32

import pytest

import stube
from stube.games.speicherstadt.bots.loading import finish_round
from stube.games.speicherstadt.rules import actions, phases
from tests.playing import decisions

USUAL = stube.load("speicherstadt", 2)
EDITIONS = {
    "usual": {},
    "rich": {"start_coins": 40, "workers": 2},
    "poor": {"start_coins": 0},
    "short queues": {"queue_length": 3},
    "many workers": {"start_coins": 20, "workers": 5},
}


def payoff(end):
    """Arbitrary, but the same for the same end."""
    seats = [(it.coins, sorted(it.cards), list(it.cubes), it.fire_points) for it in end.traders]
    return crc32(repr((end.round, seats, list(end.stock))).encode()) / 2**32


def after(state, action):
    state = state.copy()
    loading = state.phase == phases.LOADING and action != actions.DONE
    state.apply(action)
    if not loading and state.phase not in (phases.DEMAND, phases.PURCHASE):
        finish_round(state, state.game.weights)
        return payoff(state)
    return (max, min)[state.turn](after(state, each) for each in state.legal_actions())


@pytest.mark.parametrize("changes", EDITIONS.values(), ids=EDITIONS)
def test_each_move_leads_to_the_end_that_minimax_finds(changes):
    game = stube.load("speicherstadt", 2, edition=USUAL.edition | changes)
    near = [
        state
        for state in decisions(game, 1, "random")
        if (state.phase != phases.DEMAND or 2 * game.box.workers - state.step <= 4)
        and (state.phase != phases.LOADING or state.traders[state.turn].held <= 5)
    ]
    loading = [state for state in near if state.phase == phases.LOADING]
    states = [*random.Random(1).sample(near, 24), *near[-6:], *loading[:12]]
    assert len({state.phase for state in states}) == 3
    for state in states:
        before, solver = state.view(None), game.solver(state)
        payoffs = [payoff(end) for end in solver.ends]
        own = [-it if state.turn else it for it in payoffs]
        found = [payoffs[end] for end in solver.reached(own)]
        assert found == [after(state, action) for action in state.legal_actions()]
        assert state.view(None) == before


def test_a_round_has_few_ends_and_each_waits_for_luck_or_ends_the_game():
    for state in decisions(USUAL, 2)[::5]:
        ends = USUAL.solver(state).ends
        last = state.round + 1 == USUAL.box.rounds
        assert {end.turn for end in ends} == {stube.OVER if last else stube.CHANCE}
        assert len(ends) < 600


def test_for_two_hard_needs_no_time_and_makes_the_move_of_the_highest_value():
    for state in decisions(USUAL, 3)[:60:4]:
        seen = state.perspective(state.turn)
        move, values = stube.bot("hard", 1, 1e-9).choose(seen), stube.bot("hard").values(seen)
        assert move == stube.bot("hard", 2, 5).choose(seen)
        # A little of its payoff is for the lead in points.
        assert values[move] == pytest.approx(max(values.values()), abs=0.01)


def test_with_a_heap_of_cubes_the_loading_has_a_bound_and_every_move_an_end():
    state = next(it for it in decisions(USUAL, 1) if it.phase == phases.LOADING).copy()
    for good in range(actions.GOODS):
        state.traders[state.turn].add_cubes(good, 5)
    solver = USUAL.solver(state)
    assert len(solver.ends) < 1_000
    assert len(solver.reached([0.0] * len(solver.ends))) == len(state.legal_actions())
