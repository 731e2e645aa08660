"""Opponents that play by a network's policy alone."""

import numpy as np
import pytest

import stube
from stube.adapters.gymnasium import env, vector_env
from stube.bots.network.evaluator import Evaluator
from stube.bots.network.file import packed
from stube.training.start import opened


@pytest.fixture
def trained(tmp_path):
    out = tmp_path / "bot.json"
    contents = opened(out, [stube.load("speicherstadt", 3)], 1, None)
    weights = np.random.default_rng(0).normal(0, 0.1, contents.form.size)
    contents.model_copy(update={"weights": packed(weights)}).write(out)
    return str(out)


def test_in_an_environment_it_moves_as_it_does_from_its_perspective(trained):
    def play(opponent):
        table, over = env("speicherstadt", 3, opponent, seat=1), False
        _, info = table.reset(seed=4)
        while not over:
            _, _, over, _, info = table.step(info["action_mask"].nonzero()[0][-1])
        return table.perspective().events()

    class Asked:
        choose = staticmethod(stube.bot(trained, iterations=1).choose)

    assert play(trained) == play(Asked())


def test_the_network_is_asked_for_many_games_at_once(trained, monkeypatch):
    table, sizes = vector_env("speicherstadt", 3, 64, [trained, "easy"]), []
    _, info = table.reset(seed=1)
    favourites = Evaluator.favourites

    def counting(self, states, legal):
        sizes.append(len(states))
        return favourites(self, states, legal)

    monkeypatch.setattr(Evaluator, "favourites", counting)
    for _ in range(20):
        *_, info = table.step(info["action_mask"].argmax(1))
    assert np.mean(sizes) > 8
