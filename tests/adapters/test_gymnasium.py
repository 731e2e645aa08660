"""One seat against bots."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import TimeLimit
from gymnasium.wrappers.vector import NormalizeObservation, RecordEpisodeStatistics

import stube
from stube import games
from stube.adapters.gymnasium import env, observe, vector_env
from stube.adapters.opponents import lowest_score
from stube.search.budget import Budget
from tests.playing import finished


def episode(table, seed, level="random"):
    """Its rewards, and its last `info`."""
    player, rewards, over = stube.bot(level, seed), [], False
    observation, info = table.reset(seed=seed)
    while not over:
        seen = observe(table.perspective(), scaled=table.scaled)
        assert (seen["observation"] == observation).all()
        assert (seen["action_mask"] == table.action_masks()).all()
        assert observation in table.observation_space
        observation, reward, over, cut, info = table.step(player.choose(table.perspective()))
        assert not cut
        rewards.append(reward)
    return rewards, info


class Counting:
    def __init__(self, action=None):
        self.seats, self.action = set(), action

    def choose(self, perspective):
        self.seats.add(perspective.seat)
        return perspective.legal_actions()[-1] if self.action is None else self.action


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", games.names())
def test_gymnasiums_checker_passes(name):
    check_env(env(name, 2, "random", scaled=name == "packen-wirs"), skip_render_check=True)


def test_a_win_is_paid_at_the_end_and_a_seed_repeats():
    table = env("speicherstadt", 2, "random", scaled=True)
    rewards, info = episode(table, 1, "medium")
    assert (rewards[-1], any(rewards[:-1]), info["won"]) == (1, False, True)
    assert not table.action_masks().any()
    with pytest.raises(stube.IllegalMove, match="reset"):
        table.step(0)
    assert episode(table, 1, "medium")[1]["score"] == info["score"]


def test_the_score_is_paid_as_it_changes():
    rewards, info = episode(env("speicherstadt", 2, "random", "score"), 1, "medium")
    assert sum(rewards) == info["score"]
    assert np.count_nonzero(rewards) > 3


def test_seats_and_opponents_are_drawn_for_each_episode():
    bots = [Counting(), Counting()]
    table = env("speicherstadt", 3, bots)
    assert {table.reset(seed=seed)[1]["seat"] for seed in range(20)} == {0, 1, 2}
    assert bots[0].seats == bots[1].seats == {0, 1}
    assert env("speicherstadt", 3, seat=2).reset()[1]["seat"] == 2


def test_an_opponent_takes_arguments_as_in_the_arena(monkeypatch):
    asked = set()
    monkeypatch.setattr("stube.bots.built_in.Budget", lambda *it: asked.add(it[1]) or Budget(0, 1))
    for opponent in ("hard", "hard,iterations=3"):
        env("speicherstadt", 2, opponent, seat=1).reset(seed=1)
    assert asked == {200, 3}


@pytest.mark.slow
def test_a_file_is_an_opponent_too():
    table = env("speicherstadt", 3, "examples/thrifty.py:Thrifty")
    assert not episode(table, 1)[1]["won"]


def test_an_illegal_action_loses_and_says_why():
    table = env("speicherstadt", 2)
    table.reset(seed=1)
    _, reward, over, _, info = table.step(table.game.parse("buy"))
    assert (reward, over, info["won"]) == (-1, True, False)
    assert info["illegal"]


def test_an_opponents_illegal_move_is_not_blamed_on_the_learner():
    table = env("speicherstadt", 2, Counting(action=7), seat=0)
    table.reset(seed=1)
    with pytest.raises(RuntimeError, match="The opponent Counting made an illegal move"):
        table.step(0)
    with pytest.raises(RuntimeError, match="reset"):
        table.step(0)  # It would be a move for the opponent.


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"opponents": "mediun"}, "Did you mean 'medium'"),
        ({"opponents": []}, "empty"),
        ({"opponents": Counting}, "an object with choose"),
        ({"reward": "points"}, "'win' or 'score'"),
        ({"seat": 2}, "0 to 1"),
        ({"scaled": "no"}, "`scaled` is True or False"),
        ({"copy": False}, "no option 'copy'"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(wrong, cause):
    with pytest.raises(stube.BadSetup, match=cause):
        env("speicherstadt", 2, **wrong)


def test_the_vector_environment_begins_anew_in_the_same_step():
    table = RecordEpisodeStatistics(vector_env("speicherstadt", 2, 2, "random", "score"))
    assert table.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
    (observations, info), over, paid = table.reset(seed=1), np.zeros(2, bool), np.zeros(2)
    while not over.any():
        assert observations in table.observation_space
        assert (info["action_mask"] == table.unwrapped.action_masks()).all()
        actions = table.action_space.sample(tuple(info["action_mask"]))
        observations, rewards, over, _, info = table.step(actions)
        paid += rewards
    ended = over.argmax()
    assert (info["_final_obs"] == over).all()
    assert info["final_obs"][ended][0] > observations[ended][0] == 0  # rounds finished
    assert info["final_info"]["score"][ended] == paid[ended] == info["episode"]["r"][ended]
    assert info["action_mask"][ended].any()


def test_an_illegal_action_in_the_vector_environment_changes_no_game():
    table = vector_env("speicherstadt", 2, 2)
    table.reset(seed=1)
    twin = copy.deepcopy(table)
    with pytest.raises(stube.IllegalMove, match="Game 1 of the batch"):
        table.step([0, table.game.parse("buy")])
    assert (table.step([0, 0])[0] == twin.step([0, 0])[0]).all()


@pytest.mark.parametrize("name", games.names())
@pytest.mark.parametrize("steps", [0, 25])
def test_giving_up_pays_less_than_any_game_can(name, steps):
    table, paid = env(name, 4, "random", "score"), 0
    table.reset(seed=1)
    for _ in range(steps):
        paid += table.step(stube.bot("medium", 1).choose(table.perspective()))[1]
    _, reward, over, _, _ = table.step(table.action_masks().argmin())
    assert over
    assert paid + reward == table.game.lowest_score - 1


def test_no_score_is_below_the_lowest_also_in_a_harsh_edition():
    usual = stube.load("speicherstadt", 2)
    harsh = usual.edition | {"open_contract_points": -40, "hall_cube_points": -9}
    for game in (usual, stube.load("speicherstadt", 2, edition=harsh)):
        least = min(min(finished(game, seed).scores()) for seed in range(10))
        assert game.lowest_score <= least < 0


def test_a_game_that_names_no_lowest_score_goes_by_random_play(monkeypatch):
    game = stube.load("speicherstadt", 2)
    monkeypatch.setattr(type(game), "lowest_score", None)
    monkeypatch.setattr("stube.adapters.opponents._SAMPLE", 10)
    assert lowest_score.__wrapped__(game) < -5


@pytest.fixture
def registered():
    setup = {"name": "speicherstadt", "players": 2, "opponents": "random"}
    gymnasium.register("Stube-v0", env, kwargs=setup, vector_entry_point=vector_env)
    yield "Stube-v0"
    del gymnasium.registry["Stube-v0"]


@pytest.mark.filterwarnings("error")
def test_gymnasium_makes_both_kinds_with_its_usual_arguments(registered):
    table = gymnasium.make(registered, render_mode=None, max_episode_steps=3)
    check_env(table.unwrapped)
    table.reset(seed=np.int64(1), options={})
    assert table.render() is None
    many = gymnasium.make_vec(
        registered, 2, render_mode=None, max_episode_steps=2, autoreset_mode="NextStep"
    )
    many = NormalizeObservation(many)
    many.reset(seed=[1, None])
    assert [many.step([0, 0])[3].tolist() for _ in range(3)] == [[0, 0], [1, 1], [0, 0]]


def test_a_render_mode_is_refused_in_the_way_that_stable_baselines_expects(registered):
    """It asks for "rgb_array" first, and after a `TypeError` for none."""
    with pytest.raises(TypeError, match="`render_mode` is None, not 'rgb_array'"):
        gymnasium.make(registered, render_mode="rgb_array")


@pytest.mark.parametrize("limit", [None, 7])
@pytest.mark.parametrize("mode", AutoresetMode)
def test_with_a_list_of_seeds_it_is_gymnasiums_own_vector_of_single_ones(mode, limit):
    setup = {"name": "speicherstadt", "players": 2, "opponents": "random", "reward": "score"}
    single = (lambda: TimeLimit(env(**setup), limit)) if limit else lambda: env(**setup)
    ours = vector_env(**setup, num_envs=3, autoreset_mode=mode, max_episode_steps=limit)
    theirs, dice = SyncVectorEnv([single] * 3, autoreset_mode=mode), np.random.default_rng(1)
    got, wanted = (each.reset(seed=[5, 9, 2]) for each in (ours, theirs))
    ends = 0
    while ends < 6:
        actions = (dice.random(ours.action_masks().shape) * ours.action_masks()).argmax(axis=1)
        got, wanted = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(got[:4], wanted[:4])
        if not limit:  # `TimeLimit` cannot tell the game inside that it has ended.
            np.testing.assert_equal(*(list(it[4].pop("final_obs", ())) for it in (got, wanted)))
            np.testing.assert_equal(got[4], wanted[4])
        ends += (ended := got[2] | got[3]).sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            with pytest.raises(stube.IllegalMove, match=f"Game {ended.argmax()} .* is over"):
                ours.step(actions)
            seed = 3 if ends < 3 else None
            got, wanted = (
                each.reset(seed=seed, options={"reset_mask": ended}) for each in (ours, theirs)
            )
            np.testing.assert_equal(got[0], wanted[0])
            assert got[1]["_seat"].tolist() == ended.tolist()


def test_one_seed_repeats_whatever_went_before():
    table = vector_env("speicherstadt", 2, 3, "random")
    first = table.reset(seed=1)
    table.reset(seed=[4, 5, 6])
    np.testing.assert_equal(table.reset(seed=1), first)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"seed": [1]}, "1 seeds, for 2 games"),
        ({"seed": [1, -1]}, "0 or more"),
        ({"seed": "12"}, "a whole number"),
        ({"options": {"low": 0}}, "no option 'low'"),
        ({"options": {"reset_mask": [0, 1]}}, "2 truth values"),
    ],
)
def test_a_bad_reset_is_refused_with_its_cause(wrong, cause):
    with pytest.raises(stube.BadSetup, match=cause):
        vector_env("speicherstadt", 2, 2).reset(**wrong)


class Asked:
    """A built-in bot that the environment cannot tell from someone's own."""

    def __init__(self, level):
        self.choose = stube.bot(level, 1).choose


@pytest.mark.parametrize(
    ("name", "level", "options"),
    [
        *[(name, level, {}) for name in games.names() for level in ("easy", "medium", "skilled")],
        ("speicherstadt", "hoarder", {}),
        ("hempels-sofa", "medium", {"call_stop": True}),
        ("packen-wirs", "medium", {"helper_by_cards": True, "extra_furniture": True}),
    ],
)
def test_quick_opponents_move_as_they_would_from_a_perspective(name, level, options):
    """They are shown the true state, and keep what they have worked out."""

    def games_against(opponent):
        table = env(name, 3, opponent, **options)
        for seed in range(2):
            episode(table, seed)
            yield table._games.batch.states[0].history()

    assert list(games_against(stube.bot(level, 1))) == list(games_against(Asked(level)))
