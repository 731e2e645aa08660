"""What each sale of a round is worth to each seat: a linear fit to the network's values of ends.

It is far quicker than the network, and good enough to say who would buy what.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from stube.games.speicherstadt.bots.auction import Auction
from stube.games.speicherstadt.bots.queues import Queues

_RIDGE: Final = 0.1
_HORIZON: Final = 3  # cards, the one on offer included. More take longer, and choose no better


@final
class SaleValues:
    def __init__(self, queues: Queues) -> None:
        self._queues = queues
        self._players = queues.players
        self._sums = queues.most_paid + 1
        self._cards = vec[float]()  # by card, buyer and seat
        self._payments = vec[float]()  # by payer, sum paid and seat
        # By card and seat: the worth of the sales from there on. The row after the last stays 0.
        self._ahead = vec[float]([0.0] * ((queues.cards + 1) * queues.players))
        self.spreads = vec[float]()  # by seat: how far its payoffs differ

    def fit(self, sales: list[int], payoffs: list[float]) -> None:
        """Each end has its `buyers` and `paid` in the one list, and a payoff by seat."""
        import numpy as np  # slow to import

        cards, players = self._queues.cards, self._players
        found = np.array(payoffs).reshape(-1, players)
        rows = np.array(sales).reshape(len(found), -1)
        # The first coin costs more, since whoever buys nothing earns one.
        by_sum = np.array([[min(it, 1), it / 2, it * it / 12] for it in range(int(self._sums))])
        terms = np.concatenate(
            [
                (rows[:, :cards, None] == np.arange(players)).reshape(len(found), -1),
                by_sum[rows[:, cards:]].reshape(len(found), -1),
            ],
            1,
        )
        usual = terms.mean(0)
        terms -= usual
        effects = np.linalg.solve(terms.T @ terms + _RIDGE * np.eye(len(usual)), terms.T @ found)
        payments = by_sum @ effects[cards * players :].reshape(players, -1, players)
        payments += (found.mean(0) - usual @ effects) / players
        self._cards = vec[float](effects[: cards * players].ravel().tolist())
        self._payments = vec[float](payments.ravel().tolist())
        if not len(self.spreads):
            self.spreads = vec[float]((found.std(0) + 1e-6).tolist())

    def payoff(self, seat: i64) -> float:
        """Of the sales that the queues have."""
        queues, players, total = self._queues, self._players, 0.0
        for card in range(queues.cards):
            if queues.buyers[card] >= 0:
                total += self._cards[(card * players + queues.buyers[card]) * players + seat]
        for payer in range(players):
            total += self._payments[(payer * self._sums + queues.paid[payer]) * players + seat]
        return total

    def sell_all(self, auction: Auction) -> None:
        """Each seat buys if that is best for it, as far as it looks ahead."""
        while not auction.over():
            last = min(auction.card + _HORIZON, self._queues.cards) - 1
            auction.sell(self._price(auction.card, auction.price, last))

    def _price(self, card: i64, highest: i64, last: i64) -> i64:
        """At which the card is sold, or 0, by backward induction. It fills `_ahead` from there."""
        queues, players, ahead = self._queues, self._players, self._ahead
        cards, payments = self._cards, self._payments
        here, there = card * players, (card + 1 if card < last else queues.cards) * players
        if card < last:
            self._price(card + 1, queues.lengths[card + 1], last)
        for seat in range(players):
            ahead[here + seat] = ahead[there + seat]
        sold_at: i64 = 0
        for price in range(i64(1), highest + 1):
            buyer = queues.asked_at(card, price)
            if price > queues.purse(buyer):
                continue
            if card < last:
                queues.paid[buyer] += price
                self._price(card + 1, queues.lengths[card + 1], last)
                queues.paid[buyer] -= price
            sale = (here + buyer) * players
            before = (buyer * self._sums + queues.paid[buyer]) * players
            after = before + price * players
            gain = cards[sale + buyer] + payments[after + buyer] - payments[before + buyer]
            if gain + ahead[there + buyer] > ahead[here + buyer]:
                sold_at = price
                for seat in range(players):
                    gain = cards[sale + seat] + payments[after + seat] - payments[before + seat]
                    ahead[here + seat] = gain + ahead[there + seat]
        return sold_at
