"""Learns The Speicherstadt for two from random games, with PettingZoo and scikit-learn.

python examples/train.py

A ridge regression predicts the final lead from an observation, and the bot makes the move after
which that prediction is highest. Win rates are measured on fresh games.
"""

import argparse
import random

import numpy as np
from sklearn.linear_model import Ridge

import stube
from stube.adapters.pettingzoo import env, observe, parts

# What the players have. With so few games, the rest of the table would only add noise.
PARTS = ("owned", "missing", "cubes", "coins", "firemen", "fire_points")


def features(game, seen):
    named = parts(game, seen["observation"])
    return np.concatenate([named[name].ravel() for name in PARTS])


class Learner:
    """Without a model, it moves at random."""

    def __init__(self, rng, model=None):
        self.rng, self.model = rng, model

    def choose(self, perspective):
        actions, outlooks = perspective.legal_actions(), []
        if self.model is None or len(actions) == 1:
            return self.rng.choice(actions)
        # The first of equally good moves is taken.
        self.rng.shuffle(actions)
        for action in actions:
            state = perspective.resample(0)
            state.apply(action)
            outlooks.append(features(state.game, observe(state.perspective(perspective.seat))))
        return actions[np.argmax(np.array(outlooks) @ self.model.coef_)]


def play(table, bots, rng):
    """One game: each agent's reward, and some features with the final lead that followed."""
    table.reset(seed=rng.getrandbits(32))
    scores, rewards, seen = {}, {}, []
    for agent in table.agent_iter():
        observation, reward, over, cut, info = table.last()
        if over or cut:
            scores[agent], rewards[agent] = info["score"], reward
        # Neighbouring positions are much alike, so few of them are kept.
        if over or rng.random() < 0.05:
            seen.append((agent, features(table.game, observation)))
        table.step(None if over or cut else bots[agent].choose(table.perspective(agent)))
    return rewards, [(each, 2 * scores[agent] - sum(scores.values())) for agent, each in seen]


def win_rate(table, bot, games, rng):
    wins, opponent = 0, stube.bot("random", rng.getrandbits(32))
    for number in range(games):
        me, other = table.possible_agents[:: 1 if number % 2 else -1]
        rewards, _ = play(table, {me: bot, other: opponent}, rng)
        wins += (rewards[me] + 1) / 2
    return wins / games


def train(rounds, tests, seed):
    table, rng = env("speicherstadt", 2), random.Random(seed)
    model, lessons, played = None, [], 0
    bots = dict.fromkeys(table.possible_agents, Learner(rng))
    for games in [0, *rounds]:
        while played < games:
            lessons += play(table, bots, rng)[1]
            played += 1
        if lessons:
            inputs, leads = map(np.array, zip(*lessons, strict=True))
            model = Ridge(alpha=1000).fit(inputs, leads)
        rate = win_rate(table, Learner(rng, model), tests, rng)
        print(f"After {played:4} games of training it wins {rate:.0%} against random", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--rounds", type=int, nargs="+", default=[10, 100, 1000], help="fit after so many games"
    )
    parser.add_argument("--tests", type=int, default=100, help="games for each win rate")
    parser.add_argument("--seed", type=int, default=0)
    train(**vars(parser.parse_args()))
