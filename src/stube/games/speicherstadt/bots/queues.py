"""The rest of an auction in a few numbers, since a search tries thousands of lines a move."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from stube.core.state import State
from stube.games.speicherstadt.bots.loading import finish_round
from stube.games.speicherstadt.bots.weights import Weights
from stube.games.speicherstadt.rules import actions, phases
from stube.games.speicherstadt.rules.state import SpeicherstadtState

NOBODY: Final = -1


@final
class Queues:
    """Cards are counted from the first that is still on offer."""

    def __init__(self, state: SpeicherstadtState, weights: Weights) -> None:
        self._state = state
        self._weights = weights
        demand = state.phase == phases.DEMAND
        self._first: i64 = 0 if demand else state.step
        self.players: i64 = state.box.players
        self.cards: i64 = len(state.row) - self._first
        self.room: i64 = state.box.queue_length
        self.to_place: i64 = self.players * state.box.workers - state.step if demand else 0
        self.most_paid = self.to_place  # by all together: a coin for each worker
        self._seats = vec[i64]([0] * (self.cards * self.room))
        self.lengths = vec[i64]([0] * self.cards)
        for card in range(self.cards):
            for seat in state.row[self._first + card].queue:
                self.join(card, seat)
                self.most_paid += 1
        self._coins = vec[i64]([trader.coins for trader in state.traders])
        self.paid = vec[i64]([0] * self.players)
        self.buyers = vec[i64]([NOBODY] * self.cards)

    def join(self, card: i64, seat: i64) -> None:
        self._seats[card * self.room + self.lengths[card]] = seat
        self.lengths[card] += 1

    def asked_at(self, card: i64, price: i64) -> i64:
        """The seat that is offered the card at that price."""
        return self._seats[card * self.room + self.lengths[card] - price]

    def purse(self, seat: i64) -> i64:
        return self._coins[seat] - self.paid[seat]

    def end(self) -> State:
        """The position after the round, given `buyers` and `paid`."""
        end = self._state.copy()
        for seat in range(self.players):
            end.traders[seat].coins -= self.paid[seat]
        # Each buyer queues alone, and is lent the coin that this costs.
        for card in range(self.cards):
            buyer = self.buyers[card]
            end.row[self._first + card].queue = vec[i64]([buyer]) if buyer >= 0 else vec[i64]()
            if buyer >= 0:
                end.traders[buyer].coins += 1
        end.sell_from(self._first)
        while end.phase == phases.PURCHASE:
            end.perform(actions.BUY)
        finish_round(end, self._weights)
        return end
