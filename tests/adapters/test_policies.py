"""Opponents that play by a network's policy alone."""

import numpy as np
import pytest

import stube
from stube.adapters.gymnasium import env, vector_env
from stube.bots.network.evaluator import Evaluator

TRAINED = str(stube.load("speicherstadt", 3).network_file())


@pytest.mark.parametrize("name", ["skilled", TRAINED], ids=["skilled", "trained"])
def test_in_an_environment_it_moves_as_it_does_from_its_perspective(name):
    def play(opponent):
        table, over = env("speicherstadt", 3, opponent, seat=1), False
        _, info = table.reset(seed=4)
        while not over:
            _, _, over, _, info = table.step(info["action_mask"].nonzero()[0][-1])
        return table.perspective().events()

    class Asked:
        choose = staticmethod(stube.bot(name, iterations=1).choose)

    assert play(name) == play(Asked())


def test_the_network_is_asked_for_many_games_at_once(monkeypatch):
    table, sizes = vector_env("speicherstadt", 3, 64, ["skilled", "easy"]), []
    _, info = table.reset(seed=1)
    favourites = Evaluator.favourites

    def counting(self, states, legal):
        sizes.append(len(states))
        return favourites(self, states, legal)

    monkeypatch.setattr(Evaluator, "favourites", counting)
    for _ in range(20):
        *_, info = table.step(info["action_mask"].argmax(1))
    assert np.mean(sizes) > 8
