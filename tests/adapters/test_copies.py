"""Copying, pickling and forking, of every environment and with every kind of opponent."""

import copy
import gc
import multiprocessing
import pickle
from pathlib import Path

import numpy as np
import pytest

import stube
from stube.adapters import carry, gymnasium, pettingzoo, vector
from tests.arena.entrants import Stubborn

CARELESS = f"{Path(__file__).parents[1]}/arena/entrants.py:Careless"
TRAINED = stube.load("speicherstadt", 2).skilled_file()
each_way = pytest.mark.parametrize(
    "copied", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["copy", "pickle"]
)


def dealt(table):
    table.reset()
    return table.last()[0]["observation"]


@each_way
@pytest.mark.parametrize(
    ("make", "start"),
    [
        (lambda: vector.env("speicherstadt", 4, 2), lambda it: it.reset().observation),
        (lambda: gymnasium.env("speicherstadt", 4, "random"), lambda it: it.reset()[0]),
        (lambda: gymnasium.vector_env("speicherstadt", 4, 2, "random"), lambda it: it.reset()[0]),
        (lambda: pettingzoo.env("speicherstadt", 4), dealt),
        (carry.parallel_env, lambda it: it.reset()[0]["left"]),
    ],
    ids=["batched", "single", "vector", "pettingzoo", "carry"],
)
def test_copies_without_a_seed_play_apart_and_once_begun_alike(make, start, copied):
    def episodes(table):
        return [start(table).tobytes() for _ in range(12)]

    table = make()
    twin = copied(table)
    assert episodes(table) != episodes(twin)
    twin = copied(table)
    assert episodes(table) == episodes(twin)


@each_way
@pytest.mark.parametrize(("load", "steps"), [(0, 5), (3, 70)])
def test_a_copy_in_the_middle_of_a_carry_goes_on_alike(copied, load, steps):
    def follow(table, seen, steps):
        for _ in range(steps):
            toward = {agent: (it[7:10] - it[4:7]).clip(-0.8, 0.8) / 2 for agent, it in seen.items()}
            if table.agents:
                seen = table.step({agent: [*it, 0] for agent, it in toward.items()})[0]
        return seen

    table = carry.parallel_env(load)
    seen = follow(table, table.reset(seed=1)[0], steps)
    ends = [follow(it, seen, 20)["left"].tolist() for it in (copied(table), table)]
    assert ends[0] == ends[1] != seen["left"].tolist()


def step(table):
    return table.step(table.action_masks().argmax(axis=-1))


@each_way
@pytest.mark.parametrize(
    "opponent",
    ["easy", "hard,iterations=2", f"{TRAINED},iterations=2", stube.bot("random"), Stubborn()],
    ids=["level", "search", "trained", "made", "object"],
)
def test_a_copy_in_mid_game_goes_on_alike(opponent, copied):
    single = gymnasium.env("speicherstadt", 2, opponent, max_moves=14)
    many = gymnasium.vector_env("speicherstadt", 2, 2, opponent, max_moves=8)
    for table, seed in ((single, 1), (many, [1, None])):
        table.reset(seed=seed)
        step(table)
        twin = copied(table)
        for _ in range(4):
            np.testing.assert_equal(step(table)[:4], step(twin)[:4])


@pytest.mark.slow
def test_a_copy_has_an_own_bot_to_itself_and_in_mid_game_is_refused_by_name():
    table = gymnasium.env("speicherstadt", 2, CARELESS)
    twin = copy.deepcopy(table)
    np.testing.assert_equal(table.reset(seed=1), twin.reset(seed=1))
    for _ in range(10):
        np.testing.assert_equal(step(table), step(twin))
    del table
    gc.collect()
    step(twin)
    for begun in (twin, stube.bot(CARELESS)):
        with pytest.raises(stube.BadSetup, match="Careless plays in a process of its own"):
            pickle.dumps(begun)


@pytest.mark.slow
@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_fork_leaves_the_parents_own_bot_alone():
    def in_child():
        with pytest.raises(stube.BadSetup, match="Careless plays in a process of its own"):
            step(table)
        table.reset(seed=2)
        step(table)
        table.close()

    table = gymnasium.env("speicherstadt", 2, CARELESS)
    table.reset(seed=1)
    wanted = [step(table) for _ in range(3)]
    table.reset(seed=1)
    child = multiprocessing.get_context("fork").Process(target=in_child)
    child.start()
    child.join()
    assert child.exitcode == 0
    np.testing.assert_equal([step(table) for _ in range(3)], wanted)
