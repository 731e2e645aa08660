"""Trains the values by which `hard` judges the end of a round of The Speicherstadt for two.

The games are played by `hard`'s own exact search. So the values are those of good play, and are
corrected just where the search would take advantage of their faults.
"""

import time

import numpy as np

from stube.bots.network import file
from stube.bots.network.evaluator import Evaluator, at_full_speed, payoffs
from stube.bots.network.search import solved
from stube.core.rng import Rng
from stube.core.state import CHANCE, OVER
from stube.training.fitting import fit
from stube.training.self_play import Examples

GAMES = 40  # in a wave
WAVES_KEPT = 150
DRAWN = 4096  # of their positions, for a wave's gradient steps
RATE = 0.2  # of PPO's
TRACE = 0.5  # λ, by round
SLIPS = 0.1  # the share of rounds that come to a random end, so that odd positions are seen too


def play(game, network, rng):
    """The position before each round, and its λ-return."""
    state, before, slips = game.new_state(), [], []
    while state.turn != OVER:
        before.append(state.copy())
        while state.turn == CHANCE:
            state.perform(state.random_action(rng))
        solver = game.solver(state)
        slips.append(rng.fraction() < SLIPS)
        if slips[-1]:
            state = solver.ends[rng.below(len(solver.ends))]
        else:
            ends, values = solved(network, solver, state.turn)
            state = ends[payoffs(values)[:, state.turn].argmax()]
    later, found = network.outcome(state), []
    values = network.values(before, [0] * len(before))
    for start, value, slipped in reversed([*zip(before, values, slips, strict=True)]):
        if not slipped:
            found.append((start, later))
        later = value if slipped else value + TRACE * (later - value)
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
