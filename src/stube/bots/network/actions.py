"""The legal actions of many positions in one list, as a network takes them when it plays."""

from itertools import pairwise

import numpy as np

from stube.bots.network.layers import Array

_APART = 1e4  # more than any two numbers that are ranked can differ


class Listed:
    """A position may have none."""

    def __init__(self, rows: Array, counts: Array) -> None:
        self.rows, self.counts = rows, counts
        self.starts = counts.cumsum() - counts

    def spread(self, by_position: Array) -> Array:
        return by_position.repeat(self.counts, 0)

    def total(self, by_action: Array, how: np.ufunc = np.add) -> Array:
        totals = np.zeros((len(self.counts), *by_action.shape[1:]), by_action.dtype)
        if len(by_action):
            some = self.counts > 0
            totals[some] = how.reduceat(by_action, self.starts[some])
        return totals

    def log_softmax(self, logits: Array) -> Array:
        logits = logits - self.spread(self.total(logits, np.maximum))
        return logits - np.log(self.spread(self.total(np.exp(logits))))

    def fixed(self, numbers: Array) -> Array:
        return numbers

    def ranked(self, numbers: Array) -> Array:
        """The actions' indices, within each position from the highest number down."""
        positions = self.spread(np.arange(len(self.counts)))
        return np.argsort(positions * _APART - numbers.clip(-_APART / 3, _APART / 3), kind="stable")

    def best(self, numbers: Array) -> list[int]:
        """For each position, the place of its highest number among its own actions."""
        listed, starts = numbers.tolist(), self.starts.tolist()
        owns = (listed[start:end] for start, end in pairwise([*starts, len(listed)]))
        return [own.index(max(own)) for own in owns]
