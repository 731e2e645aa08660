"""The training of `hard`'s values for two in The Speicherstadt."""

from importlib import import_module
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import stube
from stube.bots.network import file
from stube.bots.searches import evaluator_for
from stube.core.rng import Rng

GAME = stube.load("speicherstadt", 2)


@pytest.mark.long
def test_values_that_go_by_the_score_alone_come_nearer_to_those_of_hard(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")
    tool = import_module("train_round_ends")
    # A wave takes one second by this clock.
    monkeypatch.setattr(tool, "time", SimpleNamespace(monotonic=count().__next__))
    for name, value in (("GAMES", 4), ("DRAWN", 32), ("RATE", 1)):
        monkeypatch.setattr(tool, name, value)
    start, out = tmp_path / "start.json", tmp_path / "hard.json"
    known = file.read(GAME.skilled_file()).contents
    weights = file.unpacked(known.weights).copy()
    known.form.named(weights)["out"][:] = 0
    known.model_copy(update={"weights": file.packed(weights)}).write(start)
    tool.train(start, [GAME], 0.25, out)

    found = [it for seed in range(8) for it in tool.play(GAME, evaluator_for(GAME), Rng(seed))]
    states, targets = zip(*found, strict=True)

    def error(path):
        values = evaluator_for(GAME, file.read(path)).values(list(states), [0] * len(states))
        return np.square(values - targets)[:, 1].mean()

    assert error(out) < 0.8 * error(start)
