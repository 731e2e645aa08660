"""One imagined line of play after another through the rest of an auction."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from stube.core.rng import Rng
from stube.games.speicherstadt.bots.queues import NOBODY, Queues
from stube.games.speicherstadt.rules import actions

# The moves in a purchase, in the order of the legal actions. In the demand, a move is a card.
BUY: Final = 0
PASS: Final = 1


def move_of(action: i64) -> i64:
    if action == actions.BUY:
        return BUY
    return PASS if action == actions.PASS else action - actions.QUEUE


@final
class Auction:
    """It changes the queues. A seat that cannot pay is not asked."""

    def __init__(self, queues: Queues, turn: i64) -> None:
        self.queues = queues
        self._lengths = queues.lengths[:]
        self._opener = turn
        self.turn = turn
        self.to_place = queues.to_place
        self.card: i64 = 0
        self.price = queues.lengths[0]

    def restart(self) -> None:
        queues = self.queues
        for card in range(queues.cards):
            queues.lengths[card] = self._lengths[card]
            queues.buyers[card] = NOBODY
        for seat in range(queues.players):
            queues.paid[seat] = 0
        self.turn, self.to_place = self._opener, queues.to_place
        self.card, self.price = 0, queues.lengths[0]

    def over(self) -> bool:
        return self.card == self.queues.cards

    def play(self, move: i64) -> None:
        queues = self.queues
        if not self.to_place:
            if move == BUY:
                self.sell(self.price)
            else:
                self._offer(self.card, self.price - 1)
            return
        queues.join(move, self.turn)
        self.to_place -= 1
        self.turn = self.turn + 1 if self.turn + 1 < queues.players else 0
        if not self.to_place:
            self._offer(0, queues.lengths[0])

    def place_at_random(self, rng: Rng) -> None:
        """All the workers that are left."""
        while self.to_place:
            card: i64 = rng.below(self.queues.cards)
            if self.queues.lengths[card] < self.queues.room:
                self.play(card)

    def sell(self, price: i64) -> None:
        """The card on offer, to whoever is asked at that price. For 0, all pass."""
        queues = self.queues
        if price:
            queues.buyers[self.card] = queues.asked_at(self.card, price)
            queues.paid[queues.buyers[self.card]] += price
        self._offer(self.card, 0)

    def _offer(self, card: i64, price: i64) -> None:
        queues = self.queues
        while card < queues.cards:
            if not price:
                card += 1
                price = queues.lengths[card] if card < queues.cards else 0
                continue
            self.turn = queues.asked_at(card, price)
            if price <= queues.purse(self.turn):
                break
            price -= 1
        self.card, self.price = card, price
