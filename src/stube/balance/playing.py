"""A batch of games with the same bot in every seat, as a worker plays it."""

import time
from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

from stube.bots.network.evaluator import Evaluator, at_full_speed
from stube.bots.network.file import Contents, unpacked
from stube.bots.network.playing import MOST_CHOICES, at_a_choice
from stube.core.game import Game
from stube.core.rng import Rng
from stube.core.state import OVER, State
from stube.core.statistics import Use
from stube.search.afterstates import play_forced
from stube.search.bot_hooks import bot_hooks
from stube.search.rules_of_thumb import QuickBot

TRAINED: Final = "trained"
# In every other game one choice in so many is made at random, so that what bots shun is tried too.
_EXPLORING: Final = 10
# Below 1, a policy plays better than it was trained to, and still no two games alike.
_TEMPERATURE: Final = 0.5

Bot = str | Contents  # a level that does not search, or a network
# From all states, the numbers of those to choose in, and the legal actions of these.
_Choose = Callable[[list[State], list[int], list[list[int]]], list[int]]


class Played(NamedTuple):
    bot: str
    exploring: bool
    choices: int
    winners: list[int]  # none if it was cut short
    scores: list[int]
    counted: list[list[Use]]  # for each of the game's `statistics`

    @property
    def shares(self) -> list[float]:
        """Of the win, by seat."""
        return [(seat in self.winners) / len(self.winners) for seat in range(len(self.scores))]


class Batch(NamedTuple):
    games: list[Played]
    seconds: float


def name_of(bot: Bot) -> str:
    return bot if isinstance(bot, str) else TRAINED


def play(game: Game, bot: Bot, count: int, seed: int, deadline: float) -> Batch:
    """None of the games if the clock reaches the deadline, since the short ones would mislead."""
    rng = Rng(seed)
    choose = _by_rule(game, bot, count, rng) if isinstance(bot, str) else _by_policy(game, bot, rng)
    states: list[State] = [game.new_state() for _ in range(count)]
    live, made = list(range(count)), [0] * count
    with at_full_speed():
        began = time.perf_counter()
        for _ in range(MOST_CHOICES):
            if time.time() > deadline:
                return Batch([], 0)
            live, legal = at_a_choice(states, live, rng)
            if not live:
                break
            for at, actions, action in zip(live, legal, choose(states, live, legal), strict=True):
                explores = at % 2 and not rng.below(_EXPLORING)
                play_forced(states[at], rng.pick(actions) if explores else action)
                made[at] += 1
    games = [
        Played(name_of(bot), bool(at % 2), made[at], end.winners(), end.scores(), _counted(end))
        for at, end in enumerate(states)
    ]
    return Batch(games, time.perf_counter() - began)


def _counted(end: State) -> list[list[Use]]:
    game = end.game
    return [kind.checked(end, game.players) for kind in game.statistics] if end.turn == OVER else []


def _by_rule(game: Game, level: str, count: int, rng: Rng) -> _Choose:
    rules = [bot_hooks(game).rules_of_thumb() for _ in range(count)]
    bots = [
        [QuickBot(level, rng.next_seed(), rng.below(1 << 30)) for _ in range(game.players)]
        for _ in range(count)
    ]
    return lambda states, live, _: [
        bots[at][states[at].turn].move(states[at], rules[at]) for at in live
    ]


def _by_policy(game: Game, contents: Contents, rng: Rng) -> _Choose:
    network = Evaluator(game, contents.form, unpacked(contents.weights))
    dice = np.random.default_rng(rng.below(1 << 32))

    def choose(states: list[State], live: list[int], legal: list[list[int]]) -> list[int]:
        going = [states[at] for at in live]
        judged = network.judge(going, [state.turn for state in going], legal)
        noise = _TEMPERATURE * dice.gumbel(size=len(judged.log_policy))
        places = judged.actions.best(judged.log_policy + noise)
        return [actions[place] for actions, place in zip(legal, places, strict=True)]

    return choose
