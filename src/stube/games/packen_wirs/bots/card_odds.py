"""How likely a hand, or one new card, is to have a value that is needed."""

from __future__ import annotations

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from stube.games.packen_wirs.rules.components import Components


@final
class CardOdds:
    """Of drawing from these cards. Values are bit sets, with bit 0 for a lift alone."""

    def __init__(self, box: Components, cards: vec[i64]) -> None:
        self._lifts = cards[box.lift_card]
        self._by_value = vec[i64]([0] * (max(box.value) + 1))
        total: i64 = 0
        for card in range(i64(box.kinds)):
            total += cards[card]
            self._by_value[box.value[card]] += cards[card]
        self._total = float(max(i64(1), total))
        # By a number of cards: the chance that a hand has none of them.
        self._misses = vec[float]([1.0] * (total + 1))
        for count in range(total):
            outside = max(i64(0), total - count - box.hand)
            self._misses[count + 1] = self._misses[count] * float(outside) / float(total - count)

    def _count(self, values: i64) -> i64:
        count: i64 = 0
        value: i64 = 1
        while values >> value:
            count += self._by_value[value] * (values >> value & 1)
            value += 1
        return count

    def next_number(self, values: i64) -> float:
        return float(self._count(values)) / self._total

    def hand(self, values: i64, with_lift: i64) -> float:
        """That it has one of the first values, or a lift and one of the second."""
        missing = self._misses[self._lifts + self._count(values)]
        if not with_lift & 1:
            helped = self._count(with_lift)
            missing += self._misses[helped] - self._misses[helped + self._lifts]
        return 1.0 - missing
