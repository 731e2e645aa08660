"""What a turn is worth to the mover, by what the mover has witnessed."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from stube.core.bits import has, only, size
from stube.games.packen_wirs.bots.door_reach import way
from stube.games.packen_wirs.bots.load_race import Race, RaceTable
from stube.games.packen_wirs.rules import actions, phases
from stube.games.packen_wirs.rules.components import CERTAIN, NONE, REMOVERS, STREET
from stube.games.packen_wirs.rules.pieces import Remover
from stube.games.packen_wirs.rules.state import PackenWirsState

_NO_SIGNS: Final[list[float]] = []


@final
class Load:
    """One on the stairs, as the mover sees it."""

    def __init__(self, remover: Remover, odds: vec[float], tip: float, races: vec[Race]) -> None:
        self.remover = remover
        self.odds = odds  # its `beliefs`
        self.tip = tip
        self.races = races
        self.way: i64 = NONE  # to its door, if the mover has seen its marker
        self.unseen = 0.0  # its worth, if the mover has not seen its marker


def beliefs(state: PackenWirsState, number: i64, remembered: i64, signs: list[float]) -> vec[float]:
    """By floor: how likely the load is bound there.

    `remembered` is a bit set of removers. `signs` are those of `marker_beliefs`, or none.
    """
    box, remover = state.box, state.removers[number]
    odds = vec[float]([0.0] * box.floors)
    if has(remembered, number):
        odds[remover.floor] = 1.0
        return odds
    for floor in range(box.floors):
        odds[floor] = float(state.markers[floor])
    for other in range(i64(REMOVERS)):
        if has(remembered, other):
            odds[state.removers[other].floor] -= 1.0
    total = 0.0
    for floor in range(box.floors):
        odds[floor] *= (signs[floor] if signs else 1.0) if remover.may_go_to(floor) else 0.0
        total += odds[floor]
    if total:
        for floor in range(box.floors):
            odds[floor] /= total
    return odds


def seen_by(state: PackenWirsState, seat: i64) -> i64:
    """The removers whose marker the seat has looked at, as a bit set."""
    seen: i64 = 0
    for number in range(REMOVERS):
        seen |= i64(state.removers[number].seen_by(seat)) << number
    return seen


@final
class TurnValue:
    """Each load is a race among those who know its door. This estimates the mover's share."""

    def __init__(
        self, state: PackenWirsState, race_table: RaceTable, signs: list[list[float]]
    ) -> None:
        box, weights = state.box, race_table.weights
        self.weights = weights
        self.race_table = race_table
        self.state = state
        self.box = box
        self.hand = state.hands[state.turn]
        self.known = seen_by(state, state.turn)
        self.last = len(state.deliveries) == box.loads - 2
        self.bag = (
            weights.bag * float(state.bag_coins) / max(1, int(state.bag_coins + state.bag_buttons))
        )
        # Of a load that a rival delivers. The helper is mostly the poorest.
        self.losing = weights.helping if box.players > 2 else -weights.lost
        for cash in state.cash:
            if cash < state.cash[state.turn]:
                self.losing = -weights.lost
        self.bag_later = weights.bag_later * self.bag
        self.loads = vec[Load](capacity=REMOVERS)
        mean = 0.0
        for number in range(REMOVERS):
            load = self._load(number, signs[number] if signs else _NO_SIGNS)
            self.loads = append(self.loads, load)
            mean += load.tip / REMOVERS
        # Cards are worth keeping only while there are loads to come.
        self.later = mean * min(1.0, float(box.loads - 2 - len(state.deliveries)) / 2)

        # The hand once the cards under consideration are gone, and its worth elsewhere.
        self.numbers: i64 = 0
        self.lifts: i64 = 0
        self.teas: i64 = 0
        self.spent: i64 = 0
        self.rest = 0.0
        self.kept = 0.0

    def _load(self, number: i64, signs: list[float]) -> Load:
        box, state, weights = self.box, self.state, self.weights
        remover = state.removers[number]
        if remover.load == NONE:
            return Load(remover, vec[float](), 0.0, vec[Race]())
        # A load without a tip must still be worth delivering, or the game would not go on.
        pay = max(1, box.tips[remover.load])
        tip = pay * int(box.carry_odds(remover.load, state.sticks(), [])) / CERTAIN
        races = self.race_table.races(remover, state.turn, remover.tea)
        load = Load(remover, beliefs(state, number, self.known, signs), tip, races)
        if has(self.known, number):
            load.way = way(box, remover.space, remover.floor)
            return load
        for floor in range(box.floors):
            load.unseen += load.odds[floor] * (tip + self.bag_later * box.draws[floor])
        knowers = float(size(remover.seen))
        load.unseen *= weights.unseen / (1.0 + abs(weights.contested_unseen) * knowers)
        return load

    def distinct(self, legal: list[int]) -> list[int]:
        """One of each set of walks that differ only in whom the card shows."""
        box = self.box
        walks = vec[i64]([0] * REMOVERS)
        found: list[int] = []
        for action in legal:
            if action != actions.LOOK and action < box.actions.lift:
                number = box.actions.remover_of(action)
                end = only(box.reached(self.state.removers[number].space, action))
                if walks[number] & end:
                    continue
                walks[number] = walks[number] | end
            found.append(action)
        return found

    def worth(self, action: i64) -> float:
        """Of the best turn that begins or goes on with this action."""
        box, state = self.box, self.state
        if action == actions.LOOK:
            self._spend(state.moved, NONE, NONE)
            return self._ending(state.moved, state.removers[state.moved].space, state.by_lift())
        number, card = box.actions.remover_of(action), box.actions.card_of(action)
        space = box.reached(state.removers[number].space, action)
        riding = card == box.lift_card
        self._spend(number, card, NONE)
        best = self._ending(number, space, riding)
        if state.phase == phases.ONWARD:
            return best
        if riding:
            for second in self.hand:
                if second < box.numbers:
                    self._spend(number, card, second)
                    for up in range(2):
                        end = space + box.value[second] if up else space - box.value[second]
                        if STREET <= end <= box.top:
                            best = max(best, self._ending(number, end, False))
        elif self.lifts and box.at_lift(space):
            self._spend(number, card, box.lift_card)
            for floor in range(box.lift_floors):
                if box.landing[floor] != space:
                    best = max(best, self._ending(number, box.landing[floor], True))
        return best

    def wants_tea(self) -> bool:
        load = self.loads[self.state.moved]
        at = load.way
        self._spend(self.state.moved, NONE, NONE)
        return self._rested(load, self._behind_tea(load)[at]) > self._stake(load, load.races[at])

    def _spend(self, moved: i64, first: i64, second: i64) -> None:
        box, weights = self.box, self.weights
        self.numbers = self.lifts = self.teas = 0
        self.spent = box.hand
        for card in self.hand:
            if card == first:
                first = NONE
            elif card == second:
                second = NONE
            else:
                self.spent -= 1
                self.numbers |= only(box.value[card])
                self.lifts += i64(card == box.lift_card)
                self.teas += i64(card == box.tea_card)
        values = size(self.numbers >> 1)  # The lift and the tea break have the value 0.
        kept = float(self.spent) * weights.fresh_card + float(values) * weights.number
        kept += weights.lift if self.lifts else 0.0
        kept += weights.second_lift if self.lifts > 1 else 0.0
        self.kept = kept * self.later
        self.rest = 0.0
        for number in range(i64(REMOVERS)):
            if number != moved:
                load = self.loads[number]
                unseen = load.way == NONE
                self.rest += load.unseen if unseen else self._stake(load, load.races[load.way])

    def _ending(self, number: i64, space: i64, by_lift: bool) -> float:
        """The worth of looking from that space."""
        load = self.loads[number]
        tea = self.teas > 0 and self.spent == 1 and self.state.another_is_free(number)
        behind_tea = self._behind_tea(load) if tea else load.races
        first = way(self.box, space, 0)
        worth = self.kept
        for floor in range(self.box.floors):
            if not load.odds[floor]:
                continue
            race = load.races[first + floor]
            if race.arrived:
                gain = load.tip + (0.0 if by_lift else self.bag * race.draws)
                gain += 0.0 if self.last else self.rest + self.weights.next_load * self.later
            else:
                gain = self._stake(load, race)
                if tea:
                    gain = max(gain, self._rested(load, behind_tea[first + floor]))
                gain += self.rest
            worth += load.odds[floor] * gain
        return worth

    def _behind_tea(self, load: Load) -> vec[Race]:
        return self.race_table.races(load.remover, self.state.turn, self.state.turn)

    def _rested(self, load: Load, race: Race) -> float:
        """`_stake` behind a tea break, less the card. A second one only clogs the hand."""
        self.spent += 1
        worth = self._stake(load, race)
        self.spent -= 1
        return worth - self.later * (
            self.weights.tea if self.teas == 1 else self.weights.second_tea
        )

    def _stake(self, load: Load, race: Race) -> float:
        """The worth of a load whose door the mover knows."""
        numbers = self.numbers | 1
        lifted = race.values_with_lift & numbers != 0
        if lifted if self.lifts else race.values & numbers != 0:
            ready = 1.0
        else:
            outs = race.outs_with_lift if self.lifts else race.outs
            outs += self.race_table.reach.lift_share if lifted else 0.0
            ready, draws = 0.0, self.spent
            while draws:
                ready += (1.0 - ready) * outs
                draws -= 1
        share = race.share + race.if_ready * ready + race.lost * self.losing
        return (load.tip + self.bag_later * race.draws) * share
