"""An opponent model for `hard`: a seat that has mostly bid as `medium` does will go on so."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from stube.core.rng import Rng
from stube.games.speicherstadt.bots.auction import BUY, move_of
from stube.games.speicherstadt.bots.easy_medium import Bidder
from stube.games.speicherstadt.bots.weights import Weights
from stube.games.speicherstadt.rules import actions, phases
from stube.games.speicherstadt.rules.state import SpeicherstadtState

_ROUNDS: Final = 3  # that are looked back on, besides this one
_COMMON: Final = 0.5  # Good players of another mind agree with `medium` on fewer placements.
_DOUBT: Final = 0.5  # placements, so that the first few prove little


@final
class Predictions:
    def __init__(self, state: SpeicherstadtState, weights: Weights, rng: Rng) -> None:
        self._state = state
        self._rng = rng
        self._bidder = Bidder(state, weights)
        self.trust = _trust(state, weights, rng)  # by seat: the chance that it bids as predicted

    def after(self, moves: vec[i64]) -> i64:
        """The next move. All are numbered as in an `Auction`, which skips whoever cannot pay."""
        state = self._state.copy()
        for move in moves:
            if state.phase == phases.DEMAND:
                state.perform(actions.QUEUE + move)
            else:
                state.perform(actions.BUY if move == BUY else actions.PASS)
            while state.phase == phases.PURCHASE and not state.allows(actions.BUY):
                state.perform(actions.PASS)
        return move_of(self._bidder.move(state, self._rng, 0.0))


def _trust(state: SpeicherstadtState, weights: Weights, rng: Rng) -> vec[float]:
    players = state.box.players
    agreed, placed = vec[float]([0.0] * players), vec[float]([0.0] * players)
    then, bidder = SpeicherstadtState(state.game, state.box), None
    for action in state.history():
        if then.phase == phases.DEMAND and then.round + _ROUNDS >= state.round:
            if bidder is None or bidder.round != then.round:
                bidder = Bidder(then, weights)
            placed[then.turn] += 1.0
            agreed[then.turn] += float(bidder.move(then, rng, 0.0) == action)
        then.perform(action)
    trust = vec[float]([0.0] * players)
    for seat in range(players):
        if seat != state.turn:
            beyond = agreed[seat] / (placed[seat] + _DOUBT) - _COMMON
            trust[seat] = max(0.0, beyond / (1.0 - _COMMON))
    return trust
