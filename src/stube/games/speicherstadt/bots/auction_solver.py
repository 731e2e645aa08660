"""How `hard` bids for two: by minimax over the rest of the auction, whose ends a network judges.

An auction has many lines, but few ends: only who gets each card counts, and what each pays in all.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from stube.games.speicherstadt.bots.queues import NOBODY, Queues
from stube.games.speicherstadt.bots.weights import Weights
from stube.games.speicherstadt.rules import actions
from stube.games.speicherstadt.rules.state import SpeicherstadtState
from stube.search.solver import Solver

# Who gets a card, as a digit of an end's `sales`: nobody, or the seat plus 1.
_BUYERS: Final = 3
_ENDLESS: Final = 1e9


@final
class AuctionSolver(Solver):
    def __init__(self, state: SpeicherstadtState, weights: Weights) -> None:
        super().__init__([])
        self._legal = state.legal_actions()
        self._mover: i64 = state.turn
        self._queues = queues = Queues(state, weights)
        self._payoffs = vec[float]()
        keys: int = _BUYERS ** int(queues.cards) * (queues.most_paid + 1) ** 2
        self._end_at = vec[i64]([-1] * keys)  # by key
        self._list_ends(0, 0)

    def reached(self, payoffs: list[float]) -> list[int]:
        self._payoffs = vec[float](payoffs)
        return [self._after(action) for action in self._legal]

    # The ends

    def _key(self, sales: i64) -> i64:
        sums, paid = self._queues.most_paid + 1, self._queues.paid
        return (sales * sums + paid[0]) * sums + paid[1]

    def _list_ends(self, card: i64, sales: i64) -> None:
        """All that can come about, and some that cannot."""
        queues = self._queues
        if card == queues.cards:
            if self._end_at[self._key(sales)] < 0:
                self._end_at[self._key(sales)] = len(self.ends)
                self.ends.append(queues.end())
            return
        queues.buyers[card] = NOBODY
        self._list_ends(card + 1, sales * _BUYERS)
        for seat in range(i64(2)):
            spare = queues.most_paid - queues.paid[0] - queues.paid[1]
            for price in range(i64(1), min(spare, queues.purse(seat)) + 1):
                if self._may_pay(card, seat, price):
                    queues.buyers[card] = seat
                    queues.paid[seat] += price
                    self._list_ends(card + 1, sales * _BUYERS + seat + 1)
                    queues.paid[seat] -= price

    def _may_pay(self, card: i64, seat: i64, price: i64) -> bool:
        """Whether a worker of the seat can come to stand so far from the end of that queue."""
        queues = self._queues
        for now in range(i64(1), queues.lengths[card] + 1):
            if queues.asked_at(card, now) == seat and 0 <= price - now <= queues.to_place:
                return True
        return price <= queues.to_place - i64(seat != self._mover)

    # The search. Each step returns the number of the end to which best play leads.

    def _after(self, action: i64) -> i64:
        seat, to_place, price = self._mover, self._queues.to_place, self._queues.lengths[0]
        if to_place:
            return self._placed(action - actions.QUEUE, seat, to_place, -_ENDLESS, _ENDLESS)
        if action == actions.BUY:
            return self._bought(0, 0, seat, price)
        return self._offered(0, 0, price - 1)

    def _placed(self, card: i64, seat: i64, to_place: i64, least: float, most: float) -> i64:
        """The mover is sure of `least` elsewhere, and can be held to `most` (alpha-beta)."""
        queues, other = self._queues, 1 - seat
        queues.join(card, seat)
        best: i64 = -1 if to_place > 1 else self._offered(0, 0, queues.lengths[0])
        for at in range(queues.cards if to_place > 1 else 0):
            if least < most and queues.lengths[at] < queues.room:
                end = self._placed(at, other, to_place - 1, least, most)
                if best < 0 or self._prefers(other, end, best):
                    best = end
                    if other == self._mover:
                        least = max(least, self._payoffs[end])
                    else:
                        most = min(most, self._payoffs[end])
        queues.lengths[card] -= 1
        return best

    def _offered(self, card: i64, sales: i64, price: i64) -> i64:
        """So many workers are left in the card's queue."""
        best = self._sold(card, sales * _BUYERS)
        for cost in range(i64(1), price + 1):
            seat = self._queues.asked_at(card, cost)
            if cost <= self._queues.purse(seat):
                end = self._bought(card, sales, seat, cost)
                best = end if self._prefers(seat, end, best) else best
        return best

    def _bought(self, card: i64, sales: i64, seat: i64, price: i64) -> i64:
        self._queues.paid[seat] += price
        end = self._sold(card, sales * _BUYERS + seat + 1)
        self._queues.paid[seat] -= price
        return end

    def _sold(self, card: i64, sales: i64) -> i64:
        if card + 1 == self._queues.cards:
            return self._end_at[self._key(sales)]
        return self._offered(card + 1, sales, self._queues.lengths[card + 1])

    def _prefers(self, seat: i64, end: i64, other: i64) -> bool:
        gain = self._payoffs[end] - self._payoffs[other]
        return gain > 0.0 if seat == self._mover else gain < 0.0
