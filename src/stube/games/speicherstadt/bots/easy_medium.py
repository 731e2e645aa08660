"""How `easy` and `medium` play: each card gets a worth in points, and each coin has one too."""

from __future__ import annotations

from typing import Final, cast, final

from librt.vecs import append, vec
from mypy_extensions import i64

from stube.core.rng import Rng
from stube.core.state import State
from stube.games.speicherstadt.bots import habits, loading
from stube.games.speicherstadt.bots.card_values import CardValues, likely
from stube.games.speicherstadt.bots.weights import Weights
from stube.games.speicherstadt.rules import actions, phases
from stube.games.speicherstadt.rules.state import SpeicherstadtState
from stube.search.rules_of_thumb import RulesOfThumb

# By up to how many points a level misjudges a move.
_EASY_BLUR: Final = 8.0
_BLUR: Final = 0.02


@final
class SpeicherstadtRules(RulesOfThumb):
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._bidder: Bidder | None = None

    def move(self, state: State, level: str, rng: Rng, quirk: int) -> int:
        position = cast(SpeicherstadtState, state)
        if position.phase == phases.LOADING:
            return loading.load(position, self._weights)
        if self._bidder is None or self._bidder.round != position.round:
            self._bidder = Bidder(position, self._weights)
        elif position.phase == phases.PURCHASE:
            self._bidder.judge_threats(position)
        usual = self._bidder.move(position, rng, _EASY_BLUR if level == "easy" else _BLUR)
        return usual if level in ("easy", "medium") else habits.move(position, level, usual, rng)


@final
class Bidder:
    """Bids for any seat in one round, and works out only once what holds for the whole of it."""

    def __init__(self, state: SpeicherstadtState, weights: Weights) -> None:
        self.weights = weights
        self.round = state.round
        self.values = CardValues(state, weights)
        self._worths = vec[vec[float]]()  # by offer and seat, during the demand
        self._usual = vec[float]()  # by offer
        # By seat: how much its gain hurts each of the others.
        self._threats = vec[float]([0.0] * state.box.players)
        self.judge_threats(state)

    def judge_threats(self, state: SpeicherstadtState) -> None:
        weights, players = self.weights, float(state.box.players)
        scores = vec[float]([float(it.score(state.box, state.missing)) for it in state.traders])
        total = 0.0
        for score in scores:
            total += score
        for seat in range(len(scores)):
            spite = weights.spite + weights.spite_leader * (scores[seat] - total / players)
            self._threats[seat] = max(0.0, spite) / (players - 1.0)

    def move(self, state: SpeicherstadtState, rng: Rng, blur: float) -> int:
        if state.phase == phases.DEMAND:
            best: i64 = -1
            most = 0.0
            gains = self.queue_gains(state)
            for at in range(len(gains)):
                gain = gains[at] + blur * rng.fraction()
                if state.allows(actions.QUEUE + at) and (best < 0 or gain > most):
                    best, most = at, gain
            return actions.QUEUE + best
        noise = blur * (rng.fraction() - 0.5)
        buys = may_buy(state) and self.buy_gain(state) + noise > 0.0
        return actions.BUY if buys else actions.PASS

    # Demand

    def queue_gains(self, state: SpeicherstadtState) -> vec[float]:
        """By offer: what the round promises the seat to move, if its worker goes there."""
        weights = self.weights
        if not len(self._worths):
            self._appraise(state)
        rises = self._rises(state)
        gains = rises[:]
        for at in range(len(state.row)):
            offer = state.row[at]
            queue = offer.queue
            habit = weights.left * 0.1 * float(at) + (0.0 if len(queue) else weights.front)
            for seat in queue:
                habit += weights.twice if seat == state.turn else 0.0
            offer.queue = append(queue, state.turn)
            gains[at] = habit + self._purchase(state, rises, at)
            offer.queue = queue
        return gains

    def _appraise(self, state: SpeicherstadtState) -> None:
        players = state.box.players
        for offer in state.row:
            worths = vec[float]([self.values.worth(state, it, offer) for it in range(players)])
            total = 0.0
            for worth in worths:
                total += max(0.0, worth)
            self._worths = append(self._worths, worths)
            self._usual = append(self._usual, total / float(players))

    def _rises(self, state: SpeicherstadtState) -> vec[float]:
        """By offer: how many of the workers still to be placed are expected there."""
        weights = self.weights
        draws = self._usual[:]
        total = 0.0
        for at in range(len(state.row)):
            draw = weights.draw + weights.draw_worth * self._usual[at]
            draw = max(0.05, draw - weights.draw_length * float(len(state.row[at].queue)))
            draws[at] = draw
            total += draw
        waiting = state.box.players * state.box.workers - state.step - 1
        workers = float(waiting) * max(0.0, weights.rise)
        return vec[float]([workers * draw / total for draw in draws])

    def _purchase(self, state: SpeicherstadtState, rises: vec[float], joined: i64) -> float:
        """Goes through the coming purchase, with each buying as a chance instead of a fact."""
        weights = self.weights
        me = state.turn
        purses = vec[float]([float(trader.coins) for trader in state.traders])
        total = 0.0
        idle = 1.0
        for at in range(len(state.row)):
            queue = state.row[at].queue
            rise = rises[at] * (1.0 - weights.crowding if at == joined else 1.0)
            price = float(len(queue)) + rise
            all_passed = 1.0  # the chance that all who stand ahead have passed
            for seat in queue:
                trader = state.traders[seat]
                purse = purses[seat]
                margin = self._worths[at][seat] - self.values.cost(trader, purse, price)
                buys = all_passed * likely(weights.afford + weights.afford_slope * (purse - price))
                if seat == me:
                    buys *= likely(weights.own_keen + weights.own_keenness * margin)
                    total += buys * margin
                    idle *= 1.0 - buys
                else:
                    buys *= likely(weights.keen + weights.keenness * margin)
                    total -= buys * (margin - weights.drain * price) * self._threats[seat]
                purses[seat] = purse - buys * price
                all_passed -= buys
                price -= 1.0
            late = self._usual[at] * weights.latecomer * weights.spite / float(len(purses) - 1)
            total -= all_passed * min(1.0, rise) * late
        trader = state.traders[me]
        return total + idle * weights.idle * self.values.coin(trader, float(trader.coins))

    # Purchase

    def buy_gain(self, state: SpeicherstadtState) -> float:
        """Of buying the card on offer, against passing."""
        weights = self.weights
        values = self.values
        seat = state.turn
        me = state.traders[seat]
        price = state.price()
        gain = self._margin(state, seat, state.step, price) + weights.buy
        idle = not me.bought
        for at in range(state.step + 1, len(state.row)):
            place = _first_to_afford(state, at, 0)
            queue = state.row[at].queue
            if place >= 0 and queue[place] == seat:
                cost = len(queue) - place
                margin = self._margin(state, seat, at, cost)
                if margin > 0.0:
                    idle = False
                    gain -= margin * weights.buy_later if me.coins - price < cost else 0.0
        if idle:
            gain -= weights.idle * values.coin(me, float(me.coins))

        # Who gets it after a pass?
        queue = state.row[state.step].queue
        all_passed = 1.0
        place = _first_to_afford(state, state.step, 1)
        while place >= 0:
            heir = queue[place]
            margin = self._margin(state, heir, state.step, price - place)
            if heir == seat:
                return gain - all_passed * max(0.0, margin)
            buys = all_passed * likely(weights.keen + weights.keenness * margin)
            gain += buys * max(0.0, margin) * self._threats[heir] * weights.buy_spite
            all_passed -= buys
            place = _first_to_afford(state, state.step, place + 1)
        return gain

    def _margin(self, state: SpeicherstadtState, seat: i64, at: i64, price: i64) -> float:
        trader = state.traders[seat]
        cost = self.values.cost(trader, float(trader.coins), float(price))
        return self.values.worth(state, seat, state.row[at]) - cost


def may_buy(state: SpeicherstadtState) -> bool:
    """Not if the same card comes again at once, for a coin less."""
    queue = state.row[state.step].queue
    return state.allows(actions.BUY) and (len(queue) == 1 or queue[1] != state.turn)


def _first_to_afford(state: SpeicherstadtState, at: i64, start: i64) -> i64:
    """The first place in a queue, from `start`, whose owner could pay there; or -1."""
    queue = state.row[at].queue
    for place in range(start, len(queue)):
        if state.traders[queue[place]].coins >= len(queue) - place:
            return place
    return -1
