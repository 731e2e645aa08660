"""Trains the values by which `hard` judges the end of a round of The Speicherstadt.

The games are played by `hard`'s own search. So the values are those of good play, and are
corrected just where the search would take advantage of their faults.
"""

import time

import numpy as np

from stube.bots.network import file
from stube.bots.network.evaluator import Evaluator, at_full_speed, payoffs
from stube.bots.network.search import NetworkSearch, solved
from stube.core.rng import Rng
from stube.core.state import CHANCE, OVER
from stube.search.budget import Budget
from stube.training.fitting import fit
from stube.training.self_play import Examples

GAMES = 40  # in a wave
WAVES_KEPT = 150
DRAWN = 4096  # of their positions, for a wave's gradient steps
RATE = 0.2  # of PPO's
TRACE = 0.5  # λ, by round
SLIPS = 0.1  # the share of rounds that come to a random end, so that odd positions are seen too
ITERATIONS = 16  # of the tree, for three or more
WITHIN = 0.3  # the share of their rounds that also give a position from within


def solved_round(state, network, rng):
    """The position after it, and those to learn from."""
    start = state.copy()
    while state.turn == CHANCE:
        state.perform(state.random_action(rng))
    solver = state.game.solver(state)
    if rng.fraction() < SLIPS:
        return solver.ends[rng.below(len(solver.ends))], []
    ends, values = solved(network, solver, state.turn)
    return ends[payoffs(values)[:, state.turn].argmax()], [start]


def searched_round(state, network, rng):
    """Likewise. The tree takes its priors from values within a round, so those are kept up."""
    search, seen = NetworkSearch(network, state.game, predicts=False), []
    while state.turn != OVER and (not seen or state.round == seen[0].round):
        seen.append(state.copy())
        if state.turn == CHANCE or len(state.legal_actions()) == 1:
            state.perform(state.random_action(rng))
        else:
            state.perform(search.best_move(state, rng, Budget(0, ITERATIONS)))
    return state, [seen[0], seen[rng.below(len(seen))]] if rng.fraction() < WITHIN else seen[:1]


def play(game, network, rng):
    """Positions, and their λ-returns."""
    play_round = solved_round if game.players == 2 else searched_round
    state, before, learned = game.new_state(), [], []
    while state.turn != OVER:
        before.append(state.copy())
        state, positions = play_round(state, network, rng)
        learned.append(positions)
    later, found = network.outcome(state), []
    values = network.values(before, [0] * len(before))
    for positions, value in reversed([*zip(learned, values, strict=True)]):
        found += [(position, later) for position in positions]
        later = value + TRACE * (later - value) if positions else value
    return found


def wave(game, network, rng):
    found = [it for _ in range(GAMES) for it in play(game, network, rng)]
    states, targets = zip(*found, strict=True)
    return network.numbers(list(states), [0] * len(states)), np.array(targets, np.float32)


def train(start, editions, minutes, out):
    """From the values in the file `start`. It resumes from `out`."""
    known = file.read(out if out.exists() else start).contents
    had = known.training.seconds if out.exists() else 0
    form = known.form._replace(action_scales=())
    named = known.form.named(file.unpacked(known.weights))
    weights = np.concatenate([named[name].ravel() for name in form.shapes()])
    rng, dice, moments, waves = Rng(int(had)), np.random.default_rng(0), None, []
    began, games = time.monotonic() - had, known.training.games
    while (seconds := time.monotonic() - began) < 60 * minutes:
        game = editions[rng.below(len(editions))]
        with at_full_speed():
            waves = [*waves[1 - WAVES_KEPT :], wave(game, Evaluator(game, form, weights), rng)]
        games += GAMES
        numbers, targets = map(np.concatenate, zip(*waves, strict=True))
        if len(numbers) < 2 * DRAWN:
            continue  # So few would be learned by heart.
        drawn = dice.integers(len(numbers), size=DRAWN)
        unused = dict.fromkeys(("rows", "log_policy", "advantages"), np.zeros(DRAWN))
        examples = Examples(numbers[drawn], targets=targets[drawn], **unused)
        # PPO's rate is in proportion to the time left, so this begins late in its schedule.
        left = RATE * (1 - seconds / 60 / minutes)
        weights, moments = fit(form, weights, moments, examples, left, games, steps=8)
        training = file.Progress(seed=0, seconds=seconds, games=games)
        learned = {"weights": file.packed(weights), "action_scales": (), "training": training}
        known.model_copy(update=learned).write(out)
    return out
