import pickle
import random
import time
from functools import cache

import pytest

import stube
from stube import games
from stube.bots import Conditions, resolve
from stube.bots.searches import search_for
from stube.core.rng import Rng
from stube.search.budget import Budget
from tests.playing import decisions, finished, label, setups

each_game = pytest.mark.parametrize("name", games.names())

each_racing_game = pytest.mark.parametrize("name", ["hempels-sofa", "packen-wirs"])


@cache
def spread(name, count=8):
    return random.Random(1).sample(decisions(stube.load(name, players=3), 1), count)


@pytest.mark.parametrize("setup", list(setups()), ids=label)
@pytest.mark.slow
def test_hard_finds_legal_moves_in_every_setup(setup):
    name, players, options = setup
    game = stube.load(name, players=players, **options)
    played = decisions(game, 2, "easy")
    for state in [*random.Random(2).sample(played, 4), played[-1]]:
        move = stube.bot("hard", 3, iterations=6).choose(state.perspective(state.to_move))
        assert move in state.legal_actions()


@each_game
@pytest.mark.slow
def test_with_iterations_the_move_depends_on_the_seed_and_on_no_secret(name):
    hidden = 0
    for number, state in enumerate(spread(name)):
        seat = state.to_move
        other = state.resample(seat, number + 1)
        hidden += other.history() != state.history()
        bot = stube.bot("hard", number, iterations=24)
        twin = pickle.loads(pickle.dumps(bot))
        assert bot.choose(state.perspective(seat)) == twin.choose(other.perspective(seat))
    assert bool(hidden) == games.kind(name).has_secrets


@each_racing_game
def test_imagined_games_depend_on_no_secret_even_if_given_the_true_state(name):
    for number, state in enumerate(spread(name)):
        seat, outcomes = state.to_move, []
        for one in (state, state.resample(seat, number + 1)):
            strategy, rng = one.game.strategy(), Rng(number)
            moves = strategy.shortlist(one)
            guess = strategy.guess(one, seat, rng)
            outcomes.append((moves, strategy.imagine(guess, moves[-1], rng).chances))
        assert outcomes[0] == outcomes[1]


@each_game
def test_a_search_leaves_the_position_as_it_was(name):
    for state in spread(name):
        before = state.history(), state.view(state.to_move)
        search_for(state.game).best_move(state, Rng(1), Budget(0, 8))
        assert (state.history(), state.view(state.to_move)) == before


@each_racing_game
def test_out_of_time_hard_plays_its_first_thought(name):
    for state in spread(name, 3):
        bot = resolve("hard").make(1, Conditions(think=1e-9))
        move = bot.choose(state.perspective(state.to_move))
        assert move == state.game.strategy().shortlist(state)[0]


def test_a_budget_of_iterations_allows_exactly_so_many():
    budget = Budget(0, 5)
    assert (budget.share_left(), budget.allows(), budget.share_left()) == (1, True, 0.8)
    assert [budget.allows() for _ in range(6)] == [True] * 4 + [False] * 2


def test_time_ends_a_count_and_parts_share_it_out():
    assert not Budget(1e-9, 5).allows()
    assert [part.grants(9) for part in Budget(0, 7).parts(3)] == [2, 2, 2]
    assert [part.grants(9) for part in Budget(0, 2).parts(3)] == [0, 0, 0]


@each_game
@pytest.mark.slow
def test_values_are_chances_for_every_legal_action_by_no_secret_and_change_no_move(name):
    for state in spread(name, 3):
        seat, bot = state.to_move, stube.bot("hard", 1, iterations=12)
        values = bot.values(state.perspective(seat))
        assert list(values) == state.legal_actions()
        assert all(0 <= value <= 1 for value in values.values())
        assert bot.values(state.resample(seat, 5).perspective(seat)) == values
        unasked = stube.bot("hard", 1, iterations=12)
        assert bot.choose(state.perspective(seat)) == unasked.choose(state.perspective(seat))
    with pytest.raises(stube.BadSetup, match="medium does not search"):
        stube.bot("medium").values(state.perspective(seat))


def test_time_without_the_processor_counts_only_in_real_time():
    budgets = [Budget(0.05, 0, real_time) for real_time in (False, True)]
    time.sleep(0.06)
    assert [budget.allows() for budget in budgets] == [True, False]


@each_racing_game
@pytest.mark.slow
def test_a_win_beats_any_loss_and_a_wider_win_a_narrow_one(name):
    game = stube.load(name, players=2)
    ends = [finished(game, seed, ["medium", "random"]) for seed in range(4)]
    rated = sorted(
        (game.strategy().prospects(end).payoff(seat), seat in end.winners(), lead)
        for end in ends
        for seat in (0, 1)
        if abs(lead := end.scores()[seat] - end.scores()[1 - seat]) <= 25 or seat == 0
    )
    order = [(won, min(lead, 25)) for _, won, lead in rated]
    assert order == sorted(order)
    assert len({payoff for payoff, _, _ in rated}) == len(set(order))


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"think": 0}, "think"),
        ({"think": float("nan")}, "think"),
        ({"think": float("inf")}, "think"),
        ({"think": "1"}, "think"),
        ({"iterations": 0}, "iterations"),
        ({"iterations": 2.5}, "iterations"),
        ({"seed": "lucky"}, "seed"),
    ],
)
def test_a_bad_setting_is_refused_by_name(given, named):
    with pytest.raises(stube.BadSetup, match=named):
        stube.bot("hard", **given)
