"""What a card or a coin is worth to a player, in points at the end of the game."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i64

from stube.games.speicherstadt.bots.weights import Weights
from stube.games.speicherstadt.rules import kinds
from stube.games.speicherstadt.rules.actions import GOODS
from stube.games.speicherstadt.rules.state import Offer, SpeicherstadtState
from stube.games.speicherstadt.rules.trader import Trader, lacking

NO_CARGO: Final = vec[i64]()


@final
class CardValues:
    """What is still to come after the cards on offer, which anyone at the table can count."""

    def __init__(self, state: SpeicherstadtState, weights: Weights) -> None:
        box = state.box
        self.weights = weights
        self.rounds = float(box.rounds - state.round - 1)
        self.left = self.rounds / float(box.rounds)
        self.cubes = 0.0
        self.fires = 0.0
        self.firemen = 0.0
        self.cards = vec[float]([0.0] * (kinds.CHURCH + 1))  # by kind
        for card in state.undrawn():
            kind, value = box.kind[card], float(box.value[card])
            self.cards[kind] += 1.0
            if kind == kinds.SHIP:
                self.cubes += value
            elif kind == kinds.FIRE:
                self.fires += value
            elif kind == kinds.FIREMAN:
                self.firemen += value
        self.players = float(box.players)
        self.share = self.cubes / self.players

    def coin(self, trader: Trader, coins: float) -> float:
        """Coins are worth less to the rich, and nothing once there is nothing left to buy."""
        weights = self.weights
        purse = max(0.0, coins) + 1.0
        spendable = min(1.0, (weights.last_spending + self.rounds * weights.spending) / purse)
        usual = weights.coin + weights.coin_early * self.left + weights.coin_poor / purse
        return max(float(trader.chamber), usual * spendable)

    def cost(self, trader: Trader, coins: float, price: float) -> float:
        return price * self.coin(trader, coins - price * 0.5)

    def worth(self, state: SpeicherstadtState, seat: i64, offer: Offer) -> float:
        box = state.box
        weights = self.weights
        me = state.traders[seat]
        kind = box.kind[offer.card]
        value: i64 = box.value[offer.card]
        if kind == kinds.CONTRACT:
            return self._contract(state, me, value)
        points = float(box.points[offer.card]) * weights.sure_points
        if kind == kinds.SHIP:
            gain = self.goods(state, me, offer.cargo, -1) - self.goods(state, me, NO_CARGO, -1)
            return points + float(me.port) + weights.ship + gain
        if kind == kinds.MERCHANT:
            return points + weights.merchant + self.share * weights.merchant_cubes
        if kind == kinds.FIREMAN:
            gain = self.fire_points(state, seat, value) - self.fire_points(state, seat, 0)
            return points + gain + weights.fireman * self.left
        if kind == kinds.OFFICE:
            step = box.offices_score(me.offices + 1) - box.offices_score(me.offices)
            each = weights.office_to_come + weights.office_set * float(me.offices)
            more = self.cards[kinds.OFFICE] * each
            return points + float(step) * weights.office + more / self.players
        if kind == kinds.WAREHOUSE:
            stored = min(float(value), self.share * weights.warehouse)
            return points + stored * float(box.warehouse_cube_points)
        if kind == kinds.BANK:
            return points + float(value) * self.rounds * weights.bank
        if kind == kinds.PORT:
            more = self.cards[kinds.SHIP] * weights.port_to_come / self.players
            return points + float(value) * (float(me.ships) * weights.port + more)
        if kind == kinds.CHAMBER:
            coins = float(me.coins) * weights.chamber_coins + self.rounds * weights.chamber_rounds
            return points + float(value) * (coins + weights.chamber - 1.5)
        return points

    def _contract(self, state: SpeicherstadtState, me: Trader, contract: i64) -> float:
        weights = self.weights
        gain = self.goods(state, me, NO_CARGO, contract) - self.goods(state, me, NO_CARGO, -1)
        for offer in state.row:
            for good in offer.cargo:
                if state.missing[contract][good]:
                    gain += weights.contract_in_row
        return gain + weights.contract + weights.contract_early * self.left

    def goods(self, state: SpeicherstadtState, me: Trader, cargo: vec[i64], contract: i64) -> float:
        """What open contracts and cubes promise, with that cargo and that contract (or -1) more."""
        box = state.box
        weights = self.weights
        cubes = me.cubes[:]
        for good in cargo:
            cubes[good] += 1
        waiting = vec[i64]([each for each in me.contracts if lacking(state.missing, each)])
        if contract >= 0:
            waiting = append(waiting, contract)
        total = 0.0
        backlog = 0.0
        while len(waiting):
            nearest: i64 = 0
            for at in range(1, len(waiting)):
                if short(state, cubes, waiting[at]) < short(state, cubes, waiting[nearest]):
                    nearest = at
            waiting, each = pop(waiting, nearest)
            lacks = float(short(state, cubes, each))
            points = float(box.points[box.contracts[each]])
            if lacks:
                need = lacks * (weights.shortfall + weights.shortfall_squared * lacks)
                need = max(0.01, need + backlog * weights.backlog)
                points -= lacks * weights.contract_cost
                points *= weights.hope * self.share / (self.share + need)
                backlog += lacks
            total += points
            if not lacks or self.cubes:
                for good in range(i64(GOODS)):
                    cubes[good] = max(0, cubes[good] - state.missing[each][good])
        return total + self._spare(state, me, cubes)

    def _spare(self, state: SpeicherstadtState, me: Trader, cubes: vec[i64]) -> float:
        weights = self.weights
        spare: i64 = 0
        wanted: i64 = 0
        for good in range(i64(GOODS)):
            spare += cubes[good]
            wanted += cubes[good] * i64(me.has_merchant(good))
        if not spare:
            return 0.0
        stored = min(spare, me.warehouse)
        sold = spare - stored
        coins = float(sold) * weights.spare + float(min(wanted, sold)) * weights.spare_to_merchant
        points = float(stored) * weights.stored * float(state.box.warehouse_cube_points)
        return points + weights.spare_kept * self.left + coins * self.coin(me, float(me.coins))

    def fire_points(self, state: SpeicherstadtState, seat: i64, more: i64) -> float:
        """What the remaining fires are likely to bring with that many more firemen."""
        weights = self.weights
        mine = state.traders[seat].firemen + more
        doubt = 2.0 * max(0.1, weights.doubt + self.firemen * weights.doubt_to_come)
        highest = lowest = 1.0
        for other in range(state.box.players):
            if other != seat:
                lead = float(mine - state.traders[other].firemen)
                highest *= likely(0.5 + (lead + 0.5) / doubt)
                lowest *= likely(0.5 - (lead - 0.5) / doubt)
        gain = highest * (weights.fire + weights.fire_highest)
        return self.fires * (gain - lowest * (weights.fire + weights.fire_lowest))


def short(state: SpeicherstadtState, cubes: vec[i64], contract: i64) -> i64:
    """How many cubes the contract would still lack after all of these that fit."""
    lacks, missing = i64(0), state.missing[contract]
    for good in range(i64(GOODS)):
        lacks += max(0, missing[good] - cubes[good])
    return lacks


def likely(chance: float) -> float:
    return 0.0 if chance < 0.0 else 1.0 if chance > 1.0 else chance
