"""Directions as lists. Copying one that is kept takes a fraction of the time of making it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from stube.core import bits

HALF: Final = 36  # of the directions, which fit into a bit set
_SLOTS: Final = 8192


@final
class _Listed:
    def __init__(self, first: i64, ways: i64) -> None:
        self.first = first
        self.ways = ways
        self.numbers = bits.listed(first, ways)


_KEPT: Final = vec[_Listed]([_Listed(0, 0)] * _SLOTS)  # the latest, by hash


def joined(low: i64, high: i64) -> list[int]:
    """Of the bit sets for the first half and for the second."""
    return _listed(0, low) + _listed(HALF, high)


def _listed(first: i64, ways: i64) -> list[int]:
    slot = (ways + (first << 40)) * 0x2545F4914F6CDD1D >> 50 & _SLOTS - 1
    kept = _KEPT[slot]
    if kept.ways != ways or kept.first != first:
        _KEPT[slot] = kept = _Listed(first, ways)
    return kept.numbers
