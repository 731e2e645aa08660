"""Judging a position by what self-play has shown of similar ones."""

from __future__ import annotations

from math import exp
from typing import final

from stube.core.state import State
from stube.core.strategy import Prospects, Strategy


@final
class Forecast:
    """A small network, fitted to self-play by benchmarks/tune.py.

    From a seat's features it gives the points that the seat will still gain on the others, and
    how surely points decide the game. A unit is its bias, its two outputs, then its inputs.
    """

    def __init__(self, units: list[list[float]]) -> None:
        self._units = units

    def of(self, features: list[float]) -> tuple[float, float]:
        gain = sureness = 0.0
        for unit in self._units:
            level = unit[0]
            for at in range(len(features)):
                level += unit[at + 3] * features[at]
            if level > 0.0:
                gain += level * unit[1]
                sureness += level * unit[2]
        return gain, sureness


class Forecaster(Strategy):
    def __init__(self, forecast: Forecast) -> None:
        self.forecast = forecast

    def features(self, state: State, seat: int) -> list[float]:
        """What the forecast goes by."""
        raise NotImplementedError

    def expect(self, state: State) -> Prospects:
        scores = [float(score) for score in state.scores()]
        seats = len(scores)
        sureness = 0.0
        for seat in range(seats):
            gain, sure = self.forecast.of(self.features(state, seat))
            scores[seat] += gain
            sureness += sure / seats
        # Limited, since an edition may lie far from the one that the forecast was fitted to.
        slope = exp(min(3.0, max(-4.0, sureness)))
        top = scores[0]
        for score in scores:
            top = max(top, score)
        odds = [exp(slope * (score - top)) for score in scores]
        total = 0.0
        for each in odds:
            total += each
        return Prospects([each / total for each in odds], scores)
