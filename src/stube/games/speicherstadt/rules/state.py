"""The rules of The Speicherstadt: supply, demand, purchase, loading, income."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from librt.vecs import append, extend, pop, remove, vec
from mypy_extensions import i64

from stube.core.rng import Rng
from stube.core.state import CHANCE, OVER, State
from stube.games.speicherstadt.rules import actions, kinds, phases
from stube.games.speicherstadt.rules.actions import GOODS
from stube.games.speicherstadt.rules.components import Components
from stube.games.speicherstadt.rules.trader import Trader

if TYPE_CHECKING:
    from stube.core.game import Game


@final
class Offer:
    """A card on offer, with its cubes if it is a ship, and the workers queueing for it."""

    def __init__(self, card: i64, cargo: vec[i64], queue: vec[i64]) -> None:
        self.card = card
        self.cargo = cargo
        self.queue = queue
        self.buyer: i64 = -1

    def copy(self) -> Offer:
        twin = Offer(self.card, self.cargo[:], self.queue[:])
        twin.buyer = self.buyer
        return twin


@final
class SpeicherstadtState(State):
    def __init__(
        self, game: Game, box: Components, source: SpeicherstadtState | None = None
    ) -> None:
        """The start of a game, or a copy of `source`."""
        if source is None:
            super().__init__(game, CHANCE)
            self.traders = vec[Trader]([Trader(box.start_coins) for _ in range(box.players)])
            self.row = vec[Offer]()
            self.pile = vec[i64]()  # what is left of the current season, ascending
            self.bag = box.bag[:]
            self.stock = vec[i64]([0] * GOODS)
            # By contract and good. It is replaced and never changed, so copies share it.
            self.missing = box.orders
            self.phase: i64 = phases.SUPPLY
            self.season: i64 = -1
            self.round: i64 = 0
            self.first: i64 = 0
            # How far the phase has got: workers placed, the card on offer, players loaded.
            self.step: i64 = 0
        else:
            super().__init__(game, source.turn, source.action_log.copy())
            self.traders = vec[Trader]([trader.copy() for trader in source.traders])
            self.row = vec[Offer]([offer.copy() for offer in source.row])
            self.pile = source.pile[:]
            self.bag = source.bag[:]
            self.stock = source.stock[:]
            self.missing = source.missing
            self.phase = source.phase
            self.season = source.season
            self.round = source.round
            self.first = source.first
            self.step = source.step
        self.box: Components = box
        if source is None:
            self._turn_season()

    def copy(self) -> SpeicherstadtState:
        return SpeicherstadtState(self.game, self.box, self)

    def perform(self, action: int) -> None:
        phase = self.phase
        if phase == phases.DEMAND:
            self._queue(action - actions.QUEUE)
        elif phase == phases.PURCHASE:
            if action == actions.BUY:
                self._buy()
            else:
                self._pass()
        elif phase == phases.LOADING:
            self._load(action)
        elif phase == phases.CARGO:
            self._draw_cube(action - actions.CUBE)
        else:
            self._reveal(action - self.box.actions.reveal)

    # Supply

    def _reveal(self, card: i64) -> None:
        self.pile = remove(self.pile, card)
        self._turn_season()
        kind = self.box.kind[card]
        if kind == kinds.FIRE:
            self._burn(self.box.value[card])
            if self.phase == phases.LAST_FIRES:
                self._wind_up()
            return
        self.row = append(self.row, Offer(card, vec[i64](), vec[i64]()))
        if kind == kinds.SHIP:
            self.phase = phases.CARGO
        else:
            self._supply()

    def _turn_season(self) -> None:
        while not len(self.pile) and self.season + 1 < len(self.box.seasons):
            self.season += 1
            self.pile = self.box.seasons[self.season][:]

    def _draw_cube(self, good: i64) -> None:
        ship = self.row[-1]
        self.bag[good] -= 1
        ship.cargo = append(ship.cargo, good)
        if len(ship.cargo) == self.box.value[ship.card]:
            self._supply()

    def _supply(self) -> None:
        if len(self.row) < self.box.row_length:
            self.phase = phases.SUPPLY
        else:
            self.phase = phases.DEMAND
            self.step = 0
            self.turn = self.first

    def _burn(self, value: i64) -> None:
        most = least = self.traders[0].firemen
        for trader in self.traders:
            most = max(most, trader.firemen)
            least = min(least, trader.firemen)
        # House rule: when all are tied, gain and loss cancel, since all have most and least.
        for trader in self.traders:
            if trader.firemen == most:
                trader.fire_points += value
            if trader.firemen == least:
                trader.fire_points -= value

    # Demand

    def _queue(self, place: i64) -> None:
        offer = self.row[place]
        offer.queue = append(offer.queue, self.turn)
        self._end_turn()

    def _end_turn(self) -> None:
        """Of the demand or the loading, which both go clockwise from the first player."""
        self.step += 1
        if self.phase == phases.LOADING:
            self._next_loader()
        elif self.step < self.box.players * self.box.workers:
            self.turn = (self.turn + 1) % self.box.players
        else:
            self.sell_from(0)

    # Purchase

    def sell_from(self, place: i64) -> None:
        self.phase = phases.PURCHASE
        self.step = place
        self._ask_next_buyer()

    def price(self) -> i64:
        """A coin for each worker in the queue of the card on offer."""
        return len(self.row[self.step].queue)

    def _can_pay(self) -> bool:
        return self.traders[self.turn].coins >= self.price()

    def _buy(self) -> None:
        offer = self.row[self.step]
        trader = self.traders[self.turn]
        trader.coins -= self.price()
        trader.take(self.box, offer.card)
        for good in offer.cargo:
            trader.add_cubes(good, 1)
        offer.buyer = self.turn
        offer.cargo = vec[i64]()
        offer.queue = vec[i64]()
        self._ask_next_buyer()

    def _pass(self) -> None:
        offer = self.row[self.step]
        offer.queue = pop(offer.queue, 0)[0]
        self._ask_next_buyer()

    def _ask_next_buyer(self) -> None:
        while self.step < len(self.row):
            offer = self.row[self.step]
            if len(offer.queue):
                self.turn = offer.queue[0]
                return
            # House rule: an unsold ship's cubes go to the stock, since none returns to the bag.
            for good in offer.cargo:
                self.stock[good] += 1
            offer.cargo = vec[i64]()
            self.step += 1
        self.phase = phases.LOADING
        self.step = 0
        self._next_loader()

    # Loading

    def _next_loader(self) -> None:
        while self.step < self.box.players:
            self.turn = (self.first + self.step) % self.box.players
            if self._has_loading(self.traders[self.turn]):
                return
            self.step += 1
        self._income()

    def _has_loading(self, trader: Trader) -> bool:
        """Whether there is any move but `done`. Two cubes can always be sold."""
        if trader.held != 1:
            return trader.held > 1
        legal = self._loading_actions(trader)
        return len(legal) > 1 or legal[0] != actions.DONE

    def _load(self, action: i64) -> None:
        trader = self.traders[self.turn]
        if action == actions.DONE:
            self._end_turn()
        elif action >= actions.DELIVER:
            self._deliver(trader, actions.contract_of(action), actions.good_of(action))
        else:
            for good in actions.paid_in(action):
                trader.add_cubes(good, -1)
                self.stock[good] += 1
            if action >= actions.CONVERT:
                self.stock[actions.wanted_in(action)] -= 1
                trader.add_cubes(actions.wanted_in(action), 1)
            elif action >= actions.SELL:
                trader.coins += 1

    def _deliver(self, trader: Trader, contract: i64, good: i64) -> None:
        trader.add_cubes(good, -1)
        self.missing = self.missing[:]
        self.missing[contract] = counts = self.missing[contract][:]
        counts[good] -= 1

    # Income

    def _income(self) -> None:
        for trader in self.traders:
            trader.coins += trader.income()
            trader.bought = False
        self._end_round()

    def _end_round(self) -> None:
        self.first = (self.first + 1) % self.box.players
        self.row = vec[Offer]()
        self.round += 1
        self.turn = CHANCE
        if self.round < self.box.rounds:
            self.phase = phases.SUPPLY
        else:
            self.phase = phases.LAST_FIRES
            self._wind_up()

    # The end

    def _wind_up(self) -> None:
        if not len(self.pile):
            self.phase = phases.END
            self.turn = OVER

    def scores(self) -> list[int]:
        return [trader.score(self.box, self.missing) for trader in self.traders]

    def standings(self) -> list[int]:
        # Coins break a tie. House rule: a tie in both is shared, as the rulebook stops there.
        scores = self.scores()
        return [(scores[seat] << 24) + int(self.traders[seat].coins) for seat in range(len(scores))]

    # What is legal

    def legal_actions(self) -> list[int]:
        phase = self.phase
        if phase == phases.DEMAND:
            if self.step < self.box.queue_length:  # too few workers to have filled a queue
                return self.box.actions.queues.copy()
            return [action for action in self.box.actions.queues if self.allows(action)]
        if phase == phases.PURCHASE:
            return [actions.BUY, actions.PASS] if self._can_pay() else [actions.PASS]
        if phase == phases.LOADING:
            return self._loading_actions(self.traders[self.turn])
        if phase == phases.CARGO:
            return [actions.CUBE + good for good in range(GOODS) if self.bag[good]]
        legal: list[int] = []
        last: i64 = -1
        for card in self.pile:
            if card != last:
                legal.append(self.box.actions.reveal + card)
                last = card
        return legal

    def chance_weights(self) -> list[int]:
        if self.phase == phases.CARGO:
            return [count for count in self.bag if count]
        weights: list[int] = []
        last: i64 = -1
        for card in self.pile:
            if card == last:
                weights[-1] += 1
            else:
                weights.append(1)
                last = card
        return weights

    def random_action(self, rng: Rng) -> int:
        if self.phase == phases.CARGO:
            return actions.CUBE + rng.weighted_by(self.bag)
        if self.turn == CHANCE:
            return self.box.actions.reveal + self.pile[rng.below(len(self.pile))]
        if self.phase == phases.DEMAND:
            while True:
                action = actions.QUEUE + rng.below(len(self.row))
                if self.allows(action):
                    return action
        if self.phase == phases.PURCHASE:
            return actions.BUY if self._can_pay() and rng.below(2) else actions.PASS
        return rng.pick(self.legal_actions())

    def allows(self, action: int) -> bool:
        return 0 <= action < len(self.box.actions.moves) and self._allows(action)

    def _allows(self, action: i64) -> bool:
        phase = self.phase
        if phase == phases.DEMAND:
            at = action - actions.QUEUE
            return 0 <= at < len(self.row) and len(self.row[at].queue) < self.box.queue_length
        if phase == phases.PURCHASE:
            return action == actions.PASS or (action == actions.BUY and self._can_pay())
        if phase == phases.LOADING:
            return self._may_load(self.traders[self.turn], action)
        if phase == phases.CARGO:
            good = action - actions.CUBE
            return 0 <= good < GOODS and self.bag[good] > 0
        return self.box.actions.is_reveal(action) and action - self.box.actions.reveal in self.pile

    def _loading_actions(self, trader: Trader) -> list[int]:
        if not trader.held:
            return [actions.DONE]
        cubes = trader.cubes
        if trader.held <= trader.keeps(self.box):
            legal = [actions.DONE]
        else:
            legal = [actions.DISCARD + good for good in range(GOODS) if cubes[good]]
        for good in range(GOODS):
            if cubes[good] and trader.has_merchant(good):
                legal.append(actions.SELL + good)
        if trader.held >= 2:
            actions.add_trades(legal, cubes, self.stock)
        for contract in trader.contracts:
            for good in range(GOODS):
                if cubes[good] and self.missing[contract][good]:
                    legal.append(actions.delivery(contract, good))
        return legal

    def _may_load(self, trader: Trader, action: i64) -> bool:
        if action <= actions.DONE:
            return action == actions.DONE and trader.held <= trader.keeps(self.box)
        if action >= self.box.actions.reveal:
            return False
        if action >= actions.DELIVER:
            contract, good = actions.contract_of(action), actions.good_of(action)
            ordered = contract in trader.contracts and self.missing[contract][good] > 0
            return ordered and trader.cubes[good] > 0
        if action >= actions.CUBE or not trader.holds(actions.paid_in(action)):
            return False
        if action >= actions.CONVERT:
            return self.stock[actions.wanted_in(action)] > 0
        if action >= actions.SELL:
            return action >= actions.SELL_PAIR or trader.has_merchant(action - actions.SELL)
        return trader.held > trader.keeps(self.box)

    def undrawn(self) -> vec[i64]:
        """Every card still to come."""
        cards = self.pile[:]
        for season in range(self.season + 1, len(self.box.seasons)):
            cards = extend(cards, self.box.seasons[season])
        return cards
