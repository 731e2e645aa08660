"""Searching where there are secrets: the policy plays on from guesses, and the value judges."""

from typing import Final

import numpy as np

from stube.bots.network.evaluator import Evaluator, payoffs
from stube.bots.network.layers import Array
from stube.core.rng import Rng
from stube.core.state import State
from stube.search.afterstates import afterstate, choices, play_forced
from stube.search.bot_hooks import bot_hooks
from stube.search.budget import Budget
from stube.search.estimate import Estimate

_RIVALS: Final = 3  # that are tried against the policy's favourite at a time
_DEPTH: Final = 10  # choices
_TRACE: Final = 0.85  # λ: each judgement on the way counts this much of the one before
_MOST_AT_ONCE: Final = 32  # guesses
# Before any rollout, a move that is e times less likely is taken to pay so much less, give or take.
_PRIOR_LOSS: Final = 0.006
_PRIOR_ERROR: Final = 0.02
_HOPE: Final = 2.0  # standard errors: a move that is further behind is not tried
_LEAST_SQUARES: Final = 0.01  # since a few samples that happen to agree prove little


class Gains:
    """What each move pays more than the policy's favourite: a normal prior, and the samples."""

    def __init__(self, log_policy: Array) -> None:
        self.favourite = int(np.argmax(log_policy))
        self._prior = _PRIOR_LOSS * (log_policy - log_policy[self.favourite])
        self._counts, self._totals, self._squares = np.zeros((3, len(log_policy)))

    def add(self, moves: list[int], gains: Array) -> None:
        self._counts[moves] += len(gains)
        self._totals[moves] += gains.sum(0)
        self._squares[moves] += (gains**2).sum(0)

    def expected(self) -> tuple[Array, Array]:
        """And their standard errors."""
        counts = np.maximum(self._counts, 1)
        means = self._totals / counts
        weights = self._counts**2 / (self._squares - means * self._totals + _LEAST_SQUARES)
        errors = (weights + _PRIOR_ERROR**-2) ** -0.5
        errors[self.favourite] = 0
        return self._prior + errors**2 * weights * (means - self._prior), errors

    def rivals(self) -> list[int]:
        """Those that may be best, by their upper bounds. None, once only one move may be."""
        gains, errors = self.expected()
        hopes = gains + _HOPE * errors
        hopeful = np.flatnonzero(hopes >= (gains - _HOPE * errors).max())
        ranked = hopeful[np.argsort(-hopes[hopeful], kind="stable")].tolist()
        return [it for it in ranked if it != self.favourite][:_RIVALS] if len(ranked) > 1 else []


class Rollouts:
    def __init__(self, network: Evaluator, state: State, rng: Rng, budget: Budget) -> None:
        self._network, self._state, self._rng, self._budget = network, state, rng, budget
        self._strategy = bot_hooks(state.game).strategy()
        self._guesses = 0

    def best_move(self) -> int:
        actions, seat = self._state.legal_actions(), self._state.turn
        if (urgent := bot_hooks(self._state.game).in_a_stall(self._state)) is not None:
            return urgent
        if not self._network.has_policy:
            return actions[int(np.argmax(payoffs(self._all(actions).mean(0))[:, seat]))]
        gains = Gains(self._network.judge([self._state], [seat], [actions]).log_policy)
        while rivals := gains.rivals():
            if not (samples := self._some([actions[at] for at in (gains.favourite, *rivals)])):
                break
            pays = np.stack([payoffs(each)[:, seat] for each in samples])
            gains.add(rivals, pays[:, 1:] - pays[:, :1])
        return actions[int(np.argmax(gains.expected()[0]))]

    def estimates(self, actions: list[int]) -> list[Estimate]:
        return [Estimate(each) for each in self._all(actions)[:, :, 0].transpose(1, 0, 2).tolist()]

    def _all(self, actions: list[int]) -> Array:
        """By guess, the values of each action. There is one even if the budget has no room."""
        samples = self._some(actions, least=1)
        while more := self._some(actions):
            samples += more
        return np.array(samples)

    def _some(self, actions: list[int], least: int = 0) -> list[Array]:
        # The batches grow slowly, since the budget goes by how long the last one took.
        wanted = min(_MOST_AT_ONCE, 1 + self._guesses // 3) * len(actions)
        if not (count := max(least, self._budget.grants(wanted) // len(actions))):
            return []
        self._guesses += count
        state, rng = self._state, self._rng
        while self._strategy.can_read(state):
            self._strategy.refine(state)
        guesses = [self._strategy.guess(state, state.turn, rng) for _ in range(count)]
        afters = [afterstate(guess, action) for guess in guesses for action in actions]
        lucks = [rng.fork() for _ in guesses]
        values = self._played_on(afters, [it.copy() for it in lucks for _ in actions], state.turn)
        return list(np.split(values, count))

    def _played_on(self, states: list[State], lucks: list[Rng], seat: int) -> Array:
        """The λ-return of each, with every seat playing by what it knows in that guess."""
        network = self._network
        if not network.has_policy:
            return network.values(states, [seat] * len(states))
        totals, live = np.zeros((len(states), 2, network.form.players)), list(range(len(states)))
        for step in range(_DEPTH):
            left, legal = _TRACE**step, {at: choices(states[at], lucks[at]) for at in live}
            for at in (at for at in live if not legal[at]):
                totals[at] += left * np.array(network.outcome(states[at]))
            if not (live := [at for at in live if legal[at]]):
                break
            going = [states[at] for at in live]
            judged = network.judge(going, [it.turn for it in going], [legal[at] for at in live])
            totals[live] += left * (1 if step == _DEPTH - 1 else 1 - _TRACE) * judged.values
            for at, place in zip(live, judged.actions.best(judged.log_policy), strict=True):
                play_forced(states[at], legal[at][place])
        return totals
