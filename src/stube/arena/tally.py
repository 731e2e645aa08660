"""Running totals, whose size does not grow with the number of games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from math import sqrt
from statistics import NormalDist
from typing import Any, Final

from stube.arena.match import Result, shares
from stube.arena.plan import Plan
from stube.arena.ratings import League, Rating
from stube.core.game import Game
from stube.core.statistics import Statistics, Use

_Z: Final = NormalDist().inv_cdf(0.975)


def interval(wins: float, games: float, z: float = _Z) -> tuple[float, float]:
    """Wilson's interval, by default at 95%."""
    if not games:
        return 0.0, 1.0
    rate = wins / games
    middle, scale = rate + z**2 / (2 * games), 1 + z**2 / games
    reach = z * sqrt(max(0, rate * (1 - rate)) / games + z**2 / (4 * games**2))
    return max(0.0, min(rate, (middle - reach) / scale)), min(
        1.0, max(rate, (middle + reach) / scale)
    )


class Rate:
    """A shared win counts as its share. Games are added deal by deal."""

    def __init__(self) -> None:
        self.wins, self.games = 0.0, 0
        # How many deals gave each pair of wins and games. The last deal may be incomplete.
        self._deals: Counter[tuple[float, int]] = Counter()
        self._deal, self._last = -1, (0.0, 0)

    def add(self, share: float, deal: int) -> None:
        self.wins += share
        self.games += 1
        if deal == self._deal:
            self._deals[self._last] -= 1
        else:
            self._deal, self._last = deal, (0.0, 0)
        self._last = round(self._last[0] + share, 6), self._last[1] + 1
        self._deals[self._last] += 1

    @property
    def value(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Games of one deal count for less, as far as they tend to end alike."""
        rate, deals, worth = self.value, self._deals.total(), 1.0
        spread = sum(
            count * (won - rate * games) ** 2 for (won, games), count in self._deals.items()
        )
        if deals > 1 and spread > 1e-9:
            worth = min(1.0, self.games * rate * (1 - rate) / spread * (deals - 1) / deals)
        return interval(self.wins * worth, self.games * worth)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.value:.1%} ({low:.1%} to {high:.1%})"


def mean(counts: Counter[int]) -> float:
    return sum(value * count for value, count in counts.items()) / max(1, counts.total())


class ComponentTally:
    """For one kind of component, by name: its numbers, and the wins of those who used it."""

    def __init__(self, words: Statistics) -> None:
        self.words = words
        self.numbers: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self.owners: defaultdict[str, Rate] = defaultdict(Rate)

    def add(self, uses: Sequence[Use], won: Sequence[float], deal: int) -> None:
        for item, _, number in uses:
            self.numbers[item][number] += 1
        # Who gets an item three times still wins or loses only once.
        for item, seat in {(item, seat): 0 for item, seat, _ in uses}:
            self.owners[item].add(won[seat], deal)

    def used(self) -> list[str]:
        """The one with the highest number first."""
        return sorted(self.numbers, key=lambda item: (-mean(self.numbers[item]), item))

    def unused(self) -> list[str]:
        return [item for item in self.words.items if item not in self.numbers]


class Tally:
    """Win rates of entrants count every game; all else only the games played to their end, and
    those that repeat another move for move only once.
    """

    def __init__(self, plan: Plan, game: Game | None = None) -> None:
        self.plan, self.game = plan, game or plan.game
        self.games = self.cut_short = self.repeated = 0
        self.entrants = [Rate() for _ in plan.entrants]
        self.forfeits = [0 for _ in plan.entrants]
        self.seats = [Rate() for _ in range(plan.game.players)]
        self.scores: list[Counter[int]] = [Counter() for _ in plan.entrants]
        self.lengths: Counter[int] = Counter()
        self.components = [ComponentTally(each) for each in self.game.statistics]
        self._league = League(len(plan.entrants)) if plan.league else None
        self._deal, self._courses = -1, set[object]()

    def add(self, result: Result) -> None:
        self.games += 1
        seating, won = result["seating"], shares(result)
        deal = result["number"] // len(seating)
        if self._league:
            self._league.add(seating, won, deal)
        for entrant, share in zip(seating, won, strict=True):
            self.entrants[entrant].add(share, deal)
        if forfeit := result["forfeit"]:
            self.forfeits[seating[forfeit["seat"]]] += 1
        elif not result["finished"]:
            self.cut_short += 1
        else:
            for seat, entrant in enumerate(seating):
                self.scores[entrant][result["scores"][seat]] += 1
            if self._repeats(result, deal):
                self.repeated += 1
                return
            self.lengths[result["moves"]] += 1
            for seat, share in enumerate(won):
                self.seats[seat].add(share, deal)
            for components, uses in zip(self.components, result["counted"], strict=False):
                components.add(uses, won, deal)

    def _repeats(self, result: Result, deal: int) -> bool:
        """As happens among bots that play alike under different names."""
        if deal != self._deal:
            self._deal, self._courses = deal, set()
        # In an older journal, only a whole game's purchases tell it from another for sure.
        course = result.get("course") or tuple(tuple(use) for it in result["counted"] for use in it)
        repeats = bool(course) and course in self._courses
        self._courses.add(course)
        return repeats

    def ratings(self) -> list[Rating] | None:
        """Of a league, once its games link all entrants."""
        return self._league.ratings() if self._league else None

    def ranking(self) -> list[tuple[int, Rating | None]]:
        """The entrants, the strongest first if they have ratings."""
        if ratings := self.ratings():
            order = sorted(range(len(ratings)), key=lambda at: -ratings[at].value)
            return [(at, ratings[at]) for at in order]
        return [(at, None) for at in range(len(self.entrants))]

    def to_json(self) -> dict[str, Any]:
        def shown(rate: Rate) -> dict[str, float]:
            return dict(zip(("win_rate", "low", "high"), (rate.value, *rate.interval), strict=True))

        rows = zip(self.plan.names, self.entrants, self.forfeits, strict=True)
        entrants = [{"bot": bot, **shown(rate), "forfeits": lost} for bot, rate, lost in rows]
        for at, rating in self.ranking() if self.plan.league else ():
            entrants[at] |= {"games": self.entrants[at].games, "rating": rating and asdict(rating)}
        return {
            "games": self.games,
            "cut_short": self.cut_short,
            "repeated": self.repeated,
            "entrants": entrants,
            "seats": [shown(rate) for rate in self.seats],
        }
