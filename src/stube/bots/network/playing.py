"""Many games at once, played by a network alone."""

from typing import Final

import numpy as np

from stube.bots.network.evaluator import Evaluator, payoffs
from stube.core.rng import Rng
from stube.core.state import State
from stube.search.afterstates import afterstates, choices

MOST_CHOICES: Final = 1_000  # in a game, since an untrained network need never end one


def choose(states: list[State], legal: list[list[int]], network: Evaluator) -> list[int]:
    """The likeliest action in each. Without a policy, the one that leads to the best position."""
    if network.has_policy:
        judged = network.judge(states, [state.turn for state in states], legal)
        places = judged.actions.best(judged.log_policy)
    else:
        places = [_best_by_value(state, network) for state in states]
    return [actions[place] for actions, place in zip(legal, places, strict=True)]


def _best_by_value(state: State, network: Evaluator) -> int:
    afters = afterstates(state.without_secrets(state.turn))
    return int(
        np.argmax(payoffs(network.values(afters, [state.turn] * len(afters)))[:, state.turn])
    )


def at_a_choice(
    states: list[State], live: list[int], rng: Rng
) -> tuple[list[int], list[list[int]]]:
    """Plays on by draws and forced moves. Gives the games that go on, and their legal actions."""
    going = {at: legal for at in live if (legal := choices(states[at], rng))}
    return list(going), list(going.values())
