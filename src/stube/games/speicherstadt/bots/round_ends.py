"""The ends that a search of an auction has met. The network judges each of them once."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from stube.core.state import State
from stube.games.speicherstadt.bots.queues import Queues
from stube.games.speicherstadt.bots.sale_values import SaleValues
from stube.search.tree import Evaluate

# The sales' values are fitted anew whenever the ends have grown so many times, up to so many.
_GROWTH: Final = 3
_MOST_FITTED: Final = 3_000


@final
class RoundEnds:
    def __init__(self, queues: Queues, evaluate: Evaluate) -> None:
        self._queues = queues
        self._evaluate = evaluate
        self._numbers: dict[int, int] = {}
        self._waiting: list[State] = []
        self._sales: list[int] = []
        self._fitted: i64 = 0
        self.judged: i64 = 0
        self.sale_values = SaleValues(queues)
        self.chances = vec[float]()  # by end and seat, as are the payoffs
        self.payoffs = vec[float]()

    def number(self) -> i64:
        """Of the end with the sales that the queues have. A new one waits for `judge`."""
        queues, key = self._queues, i64(0)
        for buyer in queues.buyers:
            key = key * (queues.players + 1) + buyer + 1
        for paid in queues.paid:
            key = key * (queues.most_paid + 1) + paid
        number: i64 = self._numbers.setdefault(key, len(self._numbers))
        if number == self.judged + len(self._waiting):
            self._waiting.append(queues.end())
            if number < _MOST_FITTED:
                self._sales.extend(queues.buyers)
                self._sales.extend(queues.paid)
        return number

    def judge(self) -> None:
        """All new ones."""
        players = self._queues.players
        for values in self._evaluate(self._waiting, [0] * len(self._waiting)):
            for seat in range(players):
                self.chances = append(self.chances, values[seat])
                self.payoffs = append(self.payoffs, values[players + seat])
        self._waiting = []
        self.judged = len(self._numbers)
        if _GROWTH * self._fitted < self.judged <= _MOST_FITTED:
            self._fitted = self.judged
            self.sale_values.fit(self._sales, list(self.payoffs))
