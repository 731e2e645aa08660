"""A game with fixed prices, in which a dear ware is worth more and is no better a buy."""

from functools import cached_property
from pathlib import Path
from typing import Literal

import stube

ROUNDS, INCOME = 8, 3


class Ware(stube.Part):
    name: str
    price: int
    points: int


class Edition(stube.Part):
    game: Literal["market"]
    wares: list[Ware]


class MarketState(stube.State):
    """Chance offers a ware, and the seat whose turn it is passes (0) or buys it (1).

    Besides, a seat scores up to 3 for what it was first offered, which no statistic counts.
    """

    def __init__(self, game):
        super().__init__(game, stube.CHANCE)
        self.coins, self.bought, self.offers, self.ware = [INCOME] * game.players, [], 0, None
        self.gifts = []

    def legal_actions(self):
        if self.turn == stube.CHANCE:
            return list(range(2, len(self.game.moves)))
        if self.turn == stube.OVER:
            return []
        return [0, 1] if self.ware.price <= self.coins[self.turn] else [0]

    def perform(self, action):
        seat = self.offers % self.game.players
        if self.turn == stube.CHANCE:
            self.turn, self.ware = seat, self.game.components.wares[action - 2]
            self.gifts += [action % 4] * (self.offers < self.game.players)
            return
        self.coins[seat] += INCOME - action * self.ware.price
        self.bought += [(self.ware, seat)] * action
        self.offers += 1
        self.turn = stube.OVER if self.offers == ROUNDS * self.game.players else stube.CHANCE

    def scores(self):
        points = [*self.gifts, *[0] * self.game.players][: self.game.players]
        for ware, seat in self.bought:
            points[seat] += ware.points
        return points


class MarketObserver(stube.Observer):
    def __init__(self):
        super().__init__()
        self.facts = self.slot("facts", "Own coins, offers so far, price, points", 4, high=99)

    def fill(self, tensor, state, seat):
        ware = (state.ware.price, state.ware.points) if state.ware else ()
        for at, fact in enumerate((state.coins[seat], state.offers, *ware)):
            tensor.put(self.facts + at, fact)


class Market(stube.Game):
    name, title, player_counts, edition_model = "market", "Market", range(2, 5), Edition
    edition_file = Path(__file__).with_suffix(".toml")

    def __init__(self, players, edition, options):
        super().__init__(players, edition, options)
        self.names = [ware.name for ware in self.components.wares]
        self.moves = ["pass", "buy", *(f"offer {name}" for name in self.names)]

    def new_state(self):
        return MarketState(self)

    def view(self, state, seat):
        return {"coins": state.coins.copy(), "points": state.scores()}

    @cached_property
    def observer(self):
        return MarketObserver()

    @cached_property
    def statistics(self):
        def count(end):
            return [(ware.name, seat, ware.price) for ware, seat in end.bought]

        return [stube.Statistics("Ware", "Bought", "Price", self.names, count)]
