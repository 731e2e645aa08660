"""A network's judgement of many positions at once."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import chain, islice
from typing import Final, NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

from stube.bots.network.actions import Listed
from stube.bots.network.layers import Array, Form, forward, policy_logits
from stube.core.action_features import ActionFeatures
from stube.core.default_features import DefaultFeatures, NotationFeatures
from stube.core.game import Game
from stube.core.state import OVER, State
from stube.search.afterstates import afterstates
from stube.search.bot_hooks import bot_hooks
from stube.search.features import Features, Layout, Observation
from stube.search.strategy import as_it_stands

# A lead of one spread counts as this much chance of winning, so that a lost game is played well.
_LEAD: Final = 0.15


def features_of(game: Game, learned: Layout | None = None) -> Features:
    """The game's own, unless it has none or a network has `learned` from the observation."""
    own = bot_hooks(game).features()
    if own and (not learned or (learned.seat, learned.item) == (own.layout.seat, own.layout.item)):
        return own
    return Observation(game.players, game.required_observer())


def actions_of(game: Game) -> ActionFeatures:
    """Without the default's trials on guesses, in whose time self-play learns far more."""
    slow = game.has_secrets and isinstance(game.action_features, DefaultFeatures)
    return NotationFeatures(game.moves) if slow else game.action_features


class Judged(NamedTuple):
    numbers: Array
    actions: Listed
    values: Array
    log_policy: Array


class Evaluator:
    """Values have the shape (position, 2, seat): the chances of winning, and the final leads."""

    def __init__(self, game: Game, form: Form, weights: Array) -> None:
        self._features, self._actions = features_of(game, form.layout), actions_of(game)
        self.form = form.seeing(self._features.layout)
        self._in_a_stall = bot_hooks(game).in_a_stall
        self.has_policy = bool(form.action_scales)
        self._weights = self.form.scaled(np, self.form.named(self.form.taking(form, weights)))
        seats = np.arange(form.players)
        self._places = (seats - seats[:, None]) % form.players  # by onlooker and seat

    def numbers(self, states: list[State], seats: list[int]) -> Array:
        return np.frombuffer(self._features.of(states, seats), np.int32).reshape(len(states), -1)

    def judge(self, states: list[State], seats: list[int], legal: list[list[int]]) -> Judged:
        """Each position as the seat beside it sees it, with that seat's legal actions."""
        numbers, actions = self.numbers(states, seats), self._listed(states, legal)
        out = forward(np, self.form, self._weights, numbers, actions)
        odds = np.exp(out.wins - out.wins.max(1, keepdims=True))
        values = np.stack([odds / odds.sum(1, keepdims=True), out.leads], 1)
        values = np.take_along_axis(values, self._places[seats, None], 2)
        return Judged(numbers, actions, values, out.log_policy)

    def favourites(self, states: list[State], legal: list[list[int]]) -> list[int]:
        """The policy's likeliest action in each, or else that with the best afterstate."""
        seats = [state.turn for state in states]
        if self.has_policy:
            actions = self._listed(states, legal)
            scores = policy_logits(self.form, self._weights, self.numbers(states, seats), actions)
        else:
            actions = Listed(None, np.fromiter(map(len, legal), np.intp, len(legal)))
            afters, movers = [*chain(*map(afterstates, states))], actions.spread(np.array(seats))
            scores = payoffs(self.values(afters, movers.tolist()))[range(len(afters)), movers]
        found = zip(legal, actions.best(scores), map(self._in_a_stall, states), strict=True)
        return [each[place] if urgent is None else urgent for each, place, urgent in found]

    def _listed(self, states: list[State], legal: list[list[int]]) -> Listed:
        rows = np.frombuffer(self._actions.whole_numbers(states, legal), np.int32)
        counts = np.fromiter(map(len, legal), np.intp, len(legal))
        return Listed(rows.reshape(-1, len(self._actions.scales)), counts)

    def values(self, states: list[State], seats: list[int]) -> Array:
        values = self._as_learned(states, seats).values
        for at, state in enumerate(states):
            if state.turn == OVER:
                values[at] = self.outcome(state)
        return values

    def outcome(self, state: State) -> Array:
        """The values if the game ended now."""
        end = as_it_stands(state)
        mean = sum(end.scores) / len(end.scores)
        return [end.chances, [(score - mean) / self.form.spread for score in end.scores]]

    def __call__(self, states: list[State], seats: list[int]) -> list[list[float]]:
        """As `search.tree.Evaluate`."""
        running = [at for at, state in enumerate(states) if state.turn != OVER]
        found: list[list[float]] = []
        if running:
            judged = self._as_learned([states[at] for at in running], [seats[at] for at in running])
            judged.values[:, 1] = payoffs(judged.values)
            found = judged.values.reshape(len(running), -1).tolist()
            if self.has_policy:
                policy = iter(judged.log_policy.tolist())
                for each, count in zip(found, judged.actions.counts.tolist(), strict=True):
                    each += islice(policy, count)
        rest = iter(found)
        return [self._at_the_end(it) if it.turn == OVER else next(rest) for it in states]

    def _as_learned(self, states: list[State], seats: list[int]) -> Judged:
        """With a policy, a position is judged as the seat to move sees it, if there is one."""
        if not self.has_policy:
            return self.judge(states, seats, [[]] * len(states))
        legal = [state.legal_actions() if state.turn >= 0 else [] for state in states]
        movers = [it.turn if it.turn >= 0 else seat for it, seat in zip(states, seats, strict=True)]
        return self.judge(states, movers, legal)

    def _at_the_end(self, state: State) -> list[float]:
        """Without the network, since a last round is searched to the end thousands of times."""
        chances, leads = self.outcome(state)
        return [*chances, *(it + _LEAD * lead for it, lead in zip(chances, leads, strict=True))]


def payoffs(values: Array, lead: float = _LEAD) -> Array:
    return values[:, 0] + lead * values[:, 1]


@contextmanager
def at_full_speed() -> Iterator[None]:
    """More threads gain nothing on such small matrices, and take the cores of other workers.

    Positions form no cycles, and a garbage collection among them can outlast a move's time.
    """
    collecting = gc.isenabled()
    gc.disable()
    try:
        with _libraries().limit(limits=1, user_api="blas"):
            yield
    finally:
        if collecting:
            gc.enable()


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController()
