"""The figures of one edition, each with its standard error. Nothing here judges."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Final, NamedTuple

import numpy as np

from stube.arena.tally import ComponentTally, interval, mean
from stube.balance.playing import Played
from stube.balance.run import Sample
from stube.balance.worth import Fit, fit
from stube.core.statistics import Statistics

# With fewer games of a component, its error cannot be known, and it gets no figure.
FEWEST_USES: Final = 20
_FEWEST_OF_A_WAY: Final = 100


class Figure(NamedTuple):
    value: float
    error: float
    games: int

    def reach(self, z: float) -> float:
        """Like Student's t, it allows for how little a few games tell about their variance."""
        return float(z * self.error / max(0.05, 1 - z * z / self.games) ** 0.5)

    def interval(self, z: float) -> tuple[float, float]:
        return self.value - self.reach(z), self.value + self.reach(z)

    def times(self, factor: float) -> "Figure":
        return Figure(self.value * factor, self.error * abs(factor), self.games)


class Share(NamedTuple):
    part: float
    games: int

    @property
    def value(self) -> float:
        return self.part / max(1, self.games)

    def interval(self, z: float) -> tuple[float, float]:
        return interval(self.part, self.games, z)


@dataclass
class Kind:
    """The components of one of a game's `statistics`, by name."""

    tally: ComponentTally
    usage: dict[str, Share]  # of the games without exploring, those in which anyone used it
    numbers: dict[str, Figure]
    # Whether the players make the prices. A high one then shows strength, and is no offset to it.
    auctioned: bool
    worths: dict[str, Figure]  # above a middling component's, and net of a price that is fixed
    gross: dict[str, float] = field(default_factory=dict)  # as fitted
    rate: float = 0.0  # what one more of such a price buys

    @property
    def net(self) -> bool:
        return self.words.meaning == "price" and not self.auctioned

    @property
    def words(self) -> Statistics:
        return self.tally.words


class Measures:
    def __init__(self, sample: Sample, like: "Measures | None" = None) -> None:
        """`like` is another edition's, with which these are to compare."""
        self.game, self.played = sample.game, sample.played
        self.finished = [it for it in sample.played if it.winners]
        # Of the first bot alone: a hand-written one never dawdles for want of training.
        plain = [it for it in self.played if it.bot == self.played[0].bot and not it.exploring]
        self.cut_short = _share([not it.winners for it in plain])
        self.lengths = np.array([it.choices for it in plain])
        self.seats = self._seats(self.finished)
        ways = defaultdict(list)
        for each in self.finished:
            ways[each.bot, each.exploring].append(each)
        # For each bot, with and without exploring.
        telling = [games for games in ways.values() if len(games) >= _FEWEST_OF_A_WAY]
        self.seats_by_way = [self._seats(games) for games in telling or [self.finished]]
        self.kinds = [self._kind(*it) for it in enumerate(self.game.statistics)]
        for kind in self.kinds if like else ():
            kind.auctioned = bool(like and (other := like.kind(kind)) and other.auctioned)
        self.fit: Fit | None = None
        if self.finished:
            self._fit_worths(like)

    def kind(self, like: Kind) -> Kind | None:
        return next((it for it in self.kinds if it.words.item == like.words.item), None)

    def _seats(self, games: Sequence[Played]) -> list[Share]:
        shares = [it.shares for it in games]
        return [_share([it[seat] for it in shares]) for seat in range(self.game.players)]

    def _kind(self, at: int, words: Statistics) -> Kind:
        tally = ComponentTally(words)
        # By name and game: the sum of its numbers, and how many they are.
        sums: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(lambda: [0, 0]))
        for deal, game in enumerate(self.finished):
            tally.add(game.counted[at], game.shares, deal)
            for name, _, number in game.counted[at]:
                both = sums[name][deal]
                both[0] += number
                both[1] += 1
        plain = {deal for deal, game in enumerate(self.finished) if not game.exploring}
        usage, numbers = {}, {}
        for name in words.items:
            usage[name] = Share(len(plain & sums[name].keys()), len(plain))
            if len(sums[name]) >= FEWEST_USES:
                totals, counts = np.array(list(sums[name].values()), float).T
                value = mean(tally.numbers[name])
                error = np.linalg.norm(totals - value * counts) / counts.sum()
                numbers[name] = Figure(value, float(error), len(counts))
        return Kind(tally, usage, numbers, words.meaning == "price" and _vary(numbers), {})

    def _fit_worths(self, like: "Measures | None") -> None:
        valued = [at for at, it in enumerate(self.kinds) if it.words.meaning in ("gain", "price")]
        components = [(at, name) for at in valued for name in self.kinds[at].tally.used()]
        if not components:
            return
        self.fit = fit(self.finished, components)
        for at in valued:
            kind = self.kinds[at]
            own = [components.index((at, name)) for name in kind.numbers]
            if len(own) > 1:
                kind.gross = dict(zip(kind.numbers, self.fit.worths[own].tolist(), strict=True))
                kind.rate = _going_rate(kind, like.kind(kind) if like else None) * kind.net
                kind.worths = _worths(kind, self.fit, own)


def _vary(numbers: dict[str, Figure]) -> bool:
    """Whether one component's numbers differ about as much as those of different ones, or more."""
    if not numbers:
        return False
    within = np.median([it.error * it.games**0.5 for it in numbers.values()])
    means = np.array([it.value for it in numbers.values()])
    return bool(within > np.median(abs(means - np.median(means))))


def _worths(kind: Kind, fitted: Fit, own: list[int]) -> dict[str, Figure]:
    worths, covariance = fitted.worths[own], fitted.covariance[np.ix_(own, own)]
    worths = worths - kind.rate * np.array([it.value for it in kind.numbers.values()])
    # Against the mean of the middle half. Only differences can be known if all use equally many.
    middle = np.argsort(worths)[(len(own) + 1) // 4 : len(own) - (len(own) + 1) // 4]
    against = np.eye(len(own))
    against[:, middle] -= 1 / len(middle)
    errors = np.sqrt(np.maximum(0, np.diag(against @ covariance @ against.T)))
    found = zip(kind.numbers.items(), (against @ worths).tolist(), errors.tolist(), strict=True)
    return {name: Figure(worth, error, it.games) for (name, it), worth, error in found}


def _going_rate(kind: Kind, before: Kind | None) -> float:
    """Fitted anew, one component's change would tilt it, and so make others seem changed."""
    prices = {name: it.value for name, it in kind.numbers.items()}
    if before:
        kept = [
            it for it in prices if it in before.gross and before.numbers[it].value == prices[it]
        ]
        if len(kept) > len(prices) / 2:
            growth = [(prices[it], kind.gross[it] - before.gross[it]) for it in kept]
            return max(0.0, before.rate + _slope(growth))
    return max(0.0, _slope([(prices[it], kind.gross[it]) for it in prices]))


def _slope(points: list[tuple[float, float]]) -> float:
    """Theil and Sen's, which a few outliers do not move."""
    slopes = [(y - v) / (x - u) for (x, y), (u, v) in combinations(points, 2) if x != u]
    return float(np.median(slopes)) if slopes else 0.0


def _share(shares: Sequence[float]) -> Share:
    return Share(sum(shares), len(shares))
