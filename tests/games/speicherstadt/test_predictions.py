import gc
import random

import pytest
from librt.vecs import vec
from mypy_extensions import i64

import stube
from stube.bots import coach
from stube.bots.searches import search_for
from stube.core.rng import Rng
from stube.games.speicherstadt.bots.auction import move_of
from stube.games.speicherstadt.bots.auction_tree import Node
from stube.games.speicherstadt.bots.predictions import Predictions
from stube.games.speicherstadt.rules import actions, phases
from tests.playing import win_rate

GAME = stube.load("speicherstadt", 4)


def starts_of_rounds(names, seed):
    bots, dice, state = [stube.bot(it, seed) for it in names], random.Random(seed), GAME.new_state()
    while (seat := state.to_move) is not None:
        if seat == stube.CHANCE:
            state.apply(dice.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            continue
        if state.phase == phases.DEMAND and not state.step:
            yield state.copy()
        state.apply(bots[seat].choose(state.perspective(seat)))


def test_only_a_seat_that_has_bid_as_medium_is_trusted_to_go_on_and_never_the_mover():
    first, *later = starts_of_rounds(["medium", "random", "medium", "random"], 1)
    assert list(Predictions(first, GAME.weights, Rng(1)).trust) == [0, 0, 0, 0]
    for state in later[2:]:
        for seat, trust in enumerate(Predictions(state, GAME.weights, Rng(1)).trust):
            assert trust > 0.6 if seat in (0, 2) and seat != state.turn else trust < 0.1


def test_it_foresees_a_round_of_medium_though_seats_that_cannot_pay_are_skipped():
    hits, skipped = [], 0
    for start in starts_of_rounds(["medium"] * 4, 2):
        predictions, state, moves = Predictions(start, GAME.weights, Rng(1)), start.copy(), []
        bot = stube.bot("medium", 1)
        while state.phase in (phases.DEMAND, phases.PURCHASE):
            action = bot.choose(state.perspective(state.turn))
            if state.phase == phases.DEMAND or state.allows(actions.BUY):
                hits.append(predictions.after(vec[i64](moves)) == move_of(action))
                moves.append(move_of(action))
            else:
                skipped += 1
            state.apply(action)
    assert skipped > 10
    assert sum(hits) > 0.95 * len(hits)  # `medium` settles near ties by lot.


@pytest.mark.slow
def test_the_coach_does_not_count_on_habits():
    differ = 0
    for state in list(starts_of_rounds(["medium"] * 4, 3))[2:]:
        plain, predicting = (
            search_for(GAME, predicts=it).best_move(state, Rng(0), coach._budget(GAME, 0.01))
            for it in (False, True)
        )
        assert coach.best_move(state.perspective(state.turn), 0.01) == plain
        differ += plain != predicting
    assert differ


def test_the_tree_sets_off_no_garbage_collection_within_a_move():
    *_, state, _ = starts_of_rounds(["medium"] * 4, 3)
    bot, met = stube.bot("hard", 1, iterations=500), []
    gc.collect()
    gc.callbacks.append(lambda *_: met.extend(it for it in gc.get_objects(0) if type(it) is Node))
    try:
        bot.choose(state.perspective(state.turn))
    finally:
        gc.callbacks.pop()
    assert len(met) == 0


@pytest.mark.long
def test_hard_wins_most_games_among_three_medium():
    # Without predictions it wins about half.
    assert win_rate("speicherstadt", "hard", "medium", 4, 40, iterations=100) > 0.75
