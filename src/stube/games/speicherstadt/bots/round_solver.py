"""How `hard` plays for two: by minimax over the rest of the round, whose ends a network judges.

A round has many lines, but few ends: only who gets each card counts, and what each pays in all.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from stube.core.state import State
from stube.games.speicherstadt.bots.loading import finish_round
from stube.games.speicherstadt.bots.weights import Weights
from stube.games.speicherstadt.rules import actions, phases
from stube.games.speicherstadt.rules.state import SpeicherstadtState
from stube.search.solver import Solver

# Who gets a card, as a digit of an end's `sales`: nobody, or the seat plus 1.
_BUYERS: Final = 3
_ENDLESS: Final = 1e9
_MOST_LOADINGS: Final = 500  # positions, beyond which the rest goes by the rule of thumb


def solver(state: SpeicherstadtState, weights: Weights) -> Solver:
    return (Loading if state.phase == phases.LOADING else Auction)(state, weights)


@final
class Loading(Solver):
    """It tries all ways to load the seat's cubes. The other seat goes by the rule of thumb."""

    def __init__(self, state: SpeicherstadtState, weights: Weights) -> None:
        super().__init__([])
        self._seat = state.turn
        # By position: those that its moves lead to, and the best end, once that is known.
        self._next: list[list[int]] = []
        self._best: list[int] = []
        positions, finished = [state], [False]
        numbers: dict[tuple[int, ...], int] = {}
        for at, position in enumerate(positions):
            self._next.append([])
            if finished[at] or (at and len(positions) > _MOST_LOADINGS):
                self._best.append(len(self.ends))
                self.ends.append(position)
                finish_round(position, weights)
                continue
            self._best.append(-1)
            for action in position.legal_actions():
                after = position.copy()
                after.perform(action)
                done = action == actions.DONE
                number = numbers.setdefault((at,) if done else _goods(after), len(positions))
                self._next[at].append(number)
                if number == len(positions):
                    positions.append(after)
                    finished.append(done)

    def reached(self, payoffs: list[float]) -> list[int]:
        own = [-each if self._seat else each for each in payoffs]
        return [self._best_end(number, own) for number in self._next[0]]

    def _best_end(self, number: int, payoffs: list[float]) -> int:
        if self._best[number] < 0:
            ends = [self._best_end(each, payoffs) for each in self._next[number]]
            self._best[number] = max(ends, key=lambda end: payoffs[end])
        return self._best[number]


def _goods(state: SpeicherstadtState) -> tuple[int, ...]:
    """All that loading changes. The stock follows from it."""
    trader = state.traders[state.turn]
    counts: list[int] = [trader.coins]
    counts.extend(trader.cubes)
    for contract in trader.contracts:
        counts.extend(state.missing[contract])
    return tuple(counts)


@final
class Auction(Solver):
    """It keeps its own queues and purses, since it tries thousands of lines in a millisecond."""

    def __init__(self, state: SpeicherstadtState, weights: Weights) -> None:
        super().__init__([])
        self._state = state
        self._weights = weights
        demand = state.phase == phases.DEMAND
        self._first: i64 = 0 if demand else state.step  # of the cards still on offer
        self._cards = len(state.row) - self._first
        self._in_hand: i64 = 2 * state.box.workers - state.step if demand else 0
        self._room = state.box.queue_length
        self._queues = vec[i64]([0] * (self._cards * self._room))
        self._lengths = vec[i64]([0] * self._cards)
        self._most_paid = self._in_hand  # by both in all: a coin for each worker
        for card in range(self._cards):
            for seat in state.row[self._first + card].queue:
                self._join(card, seat)
                self._most_paid += 1
        self._coins = vec[i64]([trader.coins for trader in state.traders])
        self._paid = vec[i64]([0, 0])
        self._payoffs = vec[float]()
        keys: int = _BUYERS**self._cards * (self._most_paid + 1) ** 2
        self._end_at = vec[i64]([-1] * keys)  # by key
        self._list_ends(0, 0, vec[i64]())

    def reached(self, payoffs: list[float]) -> list[int]:
        self._payoffs = vec[float](payoffs)
        return [self._after(action) for action in self._state.legal_actions()]

    # The ends

    def _key(self, sales: i64) -> i64:
        sums = self._most_paid + 1
        return (sales * sums + self._paid[0]) * sums + self._paid[1]

    def _list_ends(self, card: i64, sales: i64, buyers: vec[i64]) -> None:
        """All that can come about, and some that cannot."""
        if card == self._cards:
            if self._end_at[self._key(sales)] < 0:
                self._end_at[self._key(sales)] = len(self.ends)
                self.ends.append(self._end(buyers))
            return
        self._list_ends(card + 1, sales * _BUYERS, append(buyers[:], -1))
        for seat in range(i64(2)):
            spare = self._most_paid - self._paid[0] - self._paid[1]
            for price in range(i64(1), min(spare, self._coins[seat] - self._paid[seat]) + 1):
                if self._may_pay(card, seat, price):
                    self._paid[seat] += price
                    self._list_ends(card + 1, sales * _BUYERS + seat + 1, append(buyers[:], seat))
                    self._paid[seat] -= price

    def _may_pay(self, card: i64, seat: i64, price: i64) -> bool:
        """Whether a worker of the seat can come to stand so far from the end of that queue."""
        length = self._lengths[card]
        for place in range(length):
            joiners = price - (length - place)
            if self._queues[card * self._room + place] == seat and 0 <= joiners <= self._in_hand:
                return True
        return price <= self._in_hand - i64(seat != self._state.turn)

    def _end(self, buyers: vec[i64]) -> State:
        """The prices are paid beforehand, but for the coin that one who queues alone then pays."""
        end = self._state.copy()
        for seat in range(2):
            end.traders[seat].coins -= self._paid[seat]
        for card in range(self._cards):
            buyer = buyers[card]
            end.row[self._first + card].queue = vec[i64]([buyer]) if buyer >= 0 else vec[i64]()
            if buyer >= 0:
                end.traders[buyer].coins += 1
        end.sell_from(self._first)
        while end.phase == phases.PURCHASE:
            end.perform(actions.BUY)
        finish_round(end, self._weights)
        return end

    # The search. Each step returns the number of the end to which best play leads.

    def _join(self, card: i64, seat: i64) -> None:
        self._queues[card * self._room + self._lengths[card]] = seat
        self._lengths[card] += 1

    def _after(self, action: i64) -> i64:
        seat: i64 = self._state.turn
        if self._in_hand:
            return self._placed(action - actions.QUEUE, seat, self._in_hand, -_ENDLESS, _ENDLESS)
        if action == actions.BUY:
            return self._bought(0, 0, seat, self._lengths[0])
        return self._offered(0, 0, self._lengths[0] - 1)

    def _placed(self, card: i64, seat: i64, in_hand: i64, least: float, most: float) -> i64:
        """Seat 0 is sure of `least` elsewhere, and seat 1 can hold it to `most` (alpha-beta)."""
        self._join(card, seat)
        best: i64 = -1 if in_hand > 1 else self._offered(0, 0, self._lengths[0])
        other = 1 - seat
        for at in range(self._cards if in_hand > 1 else 0):
            if least < most and self._lengths[at] < self._room:
                end = self._placed(at, other, in_hand - 1, least, most)
                if best < 0 or self._prefers(other, end, best):
                    best = end
                    least = least if other else max(least, self._payoffs[end])
                    most = min(most, self._payoffs[end]) if other else most
        self._lengths[card] -= 1
        return best

    def _offered(self, card: i64, sales: i64, price: i64) -> i64:
        """So many workers are left in the card's queue."""
        best = self._sold(card, sales * _BUYERS)
        for cost in range(i64(1), price + 1):
            seat = self._queues[card * self._room + self._lengths[card] - cost]
            if cost <= self._coins[seat] - self._paid[seat]:
                end = self._bought(card, sales, seat, cost)
                best = end if self._prefers(seat, end, best) else best
        return best

    def _bought(self, card: i64, sales: i64, seat: i64, price: i64) -> i64:
        self._paid[seat] += price
        end = self._sold(card, sales * _BUYERS + seat + 1)
        self._paid[seat] -= price
        return end

    def _sold(self, card: i64, sales: i64) -> i64:
        if card + 1 == self._cards:
            return self._end_at[self._key(sales)]
        return self._offered(card + 1, sales, self._lengths[card + 1])

    def _prefers(self, seat: i64, end: i64, other: i64) -> bool:
        gain = self._payoffs[end] - self._payoffs[other]
        return gain < 0.0 if seat else gain > 0.0
