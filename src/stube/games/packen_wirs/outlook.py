"""What a turn is worth to the mover, by what the mover has witnessed."""

from __future__ import annotations

from typing import Final, final

from stube.games.packen_wirs.box import CERTAIN, LOOK, NONE, ONWARD, REMOVERS, STREET
from stube.games.packen_wirs.reach import Reach
from stube.games.packen_wirs.rules import Stairwell
from stube.games.packen_wirs.taste import Taste

_NONE: Final[list[float]] = []


def beliefs(state: Stairwell, number: int, remembered: int, signs: list[float]) -> list[float]:
    """By floor: how likely the load is bound there.

    `remembered` is a bit set of removers. `signs` are factors by floor (see `reading`), or none.
    """
    box, remover = state.box, state.removers[number]
    odds = [0.0] * box.floors
    if remembered >> number & 1:
        odds[remover.floor] = 1.0
        return odds
    left = state.markers.copy()
    for other in range(REMOVERS):
        if remembered >> other & 1:
            left[state.removers[other].floor] -= 1
    total = 0.0
    for floor in range(box.floors):
        if not remover.ruled_out >> floor & 1:
            odds[floor] = left[floor] * (signs[floor] if signs else 1.0)
            total += odds[floor]
    return [each / total for each in odds] if total else odds


def seen_by(state: Stairwell, seat: int) -> int:
    """The removers whose marker the seat has looked at, as a bit set."""
    seen = 0
    for number in range(REMOVERS):
        seen |= (state.removers[number].seen >> seat & 1) << number
    return seen


@final
class Outlook:
    """Each load is a race among those who know its door. This estimates the mover's share."""

    def __init__(
        self, state: Stairwell, reach: Reach, taste: Taste, signs: list[list[float]]
    ) -> None:
        box = state.box
        self.reach = reach
        self.taste = taste
        self.state = state
        self.box = box
        self.hand = state.hands[state.turn]
        self.known = seen_by(state, state.turn)
        self.last = len(state.deliveries) == box.loads - 2
        self.bag = taste.bag * state.bag_coins / max(1, state.bag_coins + state.bag_buttons)
        # Of a load that a rival delivers. The helper is mostly the poorest.
        self.losing = taste.helping if box.players > 2 else -taste.lost
        for cash in state.cash:
            if cash < state.cash[state.turn]:
                self.losing = -taste.lost
        self.odds: list[list[float]] = []
        self.tip: list[float] = []
        self.unseen: list[float] = []  # the worth of a load whose marker the mover has not seen
        mean = 0.0
        for number in range(REMOVERS):
            load = state.removers[number].load
            tip = unseen = 0.0
            odds = _NONE
            if load != NONE:
                odds = beliefs(state, number, self.known, signs[number] if signs else _NONE)
                tip = box.tips[load] * box.carry_odds(load, state.sticks(), []) / CERTAIN
                for floor in range(box.floors):
                    unseen += odds[floor] * (tip + taste.bag_later * self.bag * box.draws[floor])
                rivals = _knowers(state, number)
                unseen *= taste.unseen / (1.0 + abs(taste.contested_unseen) * rivals)
            self.odds.append(odds)
            self.tip.append(tip)
            self.unseen.append(unseen)
            mean += tip / REMOVERS
        # Cards are worth keeping only while there are loads to come.
        self.later = mean * min(1.0, (box.loads - 2 - len(state.deliveries)) / 2)

        # The hand once the cards under consideration are gone, and its worth elsewhere.
        self.numbers = 0
        self.lifts = 0
        self.teas = 0
        self.spent = 0
        self.rest = 0.0
        self.kept = 0.0

    def distinct(self, actions: list[int]) -> list[int]:
        """One of each set of walks that differ only in whom the card shows."""
        box = self.box
        walks = [0] * REMOVERS
        found: list[int] = []
        for action in actions:
            if action != LOOK and action < box.lift:
                number = box.remover_of(action)
                end = 1 << box.reached(self.state.removers[number].space, action)
                if walks[number] & end:
                    continue
                walks[number] |= end
            found.append(action)
        return found

    def worth(self, action: int) -> float:
        """Of the best turn that begins or goes on with this action."""
        box, state = self.box, self.state
        if action == LOOK:
            self._spend(state.moved, NONE, NONE)
            return self._ending(state.moved, state.removers[state.moved].space, state.by_lift())
        number, card = box.remover_of(action), box.card_of(action)
        space = box.reached(state.removers[number].space, action)
        riding = card == box.lift_card
        self._spend(number, card, NONE)
        best = self._ending(number, space, riding)
        if state.phase == ONWARD:
            return best
        if riding:
            for second in self.hand:
                if second < box.numbers:
                    self._spend(number, card, second)
                    for end in (space - box.value[second], space + box.value[second]):
                        if STREET <= end <= box.top:
                            best = max(best, self._ending(number, end, False))
        elif self.lifts and box.at_lift(space):
            self._spend(number, card, box.lift_card)
            for floor in range(box.lift_floors):
                if box.landing[floor] != space:
                    best = max(best, self._ending(number, box.landing[floor], True))
        return best

    def wants_tea(self) -> bool:
        number = self.state.moved
        remover = self.state.removers[number]
        self._spend(number, NONE, NONE)
        return self._rested(number, remover.space, remover.floor) > self._race(
            number, remover.space, remover.floor, NONE
        )

    def _spend(self, moved: int, first: int, second: int) -> None:
        box = self.box
        self.numbers = self.lifts = self.teas = values = 0
        self.spent = box.hand
        for card in self.hand:
            if card == first:
                first = NONE
            elif card == second:
                second = NONE
            else:
                self.spent -= 1
                values += int(card < box.numbers and not self.numbers >> box.value[card] & 1)
                self.numbers |= 1 << box.value[card]
                self.lifts += int(card == box.lift_card)
                self.teas += int(card == box.tea_card)
        taste = self.taste
        kept = self.spent * taste.fresh_card + values * taste.number
        kept += taste.lift if self.lifts else 0.0
        kept += taste.second_lift if self.lifts > 1 else 0.0
        self.kept = kept * self.later
        self.rest = 0.0
        for number in range(REMOVERS):
            remover = self.state.removers[number]
            if number == moved:
                continue
            if self.known >> number & 1:
                self.rest += self._race(number, remover.space, remover.floor, remover.tea)
            else:
                self.rest += self.unseen[number]

    def _pay(self, number: int, floor: int) -> float:
        return self.tip[number] + self.taste.bag_later * self.bag * self.box.draws[floor]

    def _ending(self, number: int, space: int, by_lift: bool) -> float:
        """The worth of looking from that space."""
        box, odds = self.box, self.odds[number]
        tea = self.teas > 0 and self.spent == 1 and self._another_is_free(number)
        worth = self.kept
        for floor in range(box.floors):
            if odds[floor] == 0.0:
                continue
            if box.landing[floor] == space:
                gain = self.tip[number] + (0.0 if by_lift else self.bag * box.draws[floor])
                gain += 0.0 if self.last else self.rest + self.taste.next_load * self.later
            else:
                gain = self._race(number, space, floor, NONE)
                if tea:
                    gain = max(gain, self._rested(number, space, floor))
                gain += self.rest
            worth += odds[floor] * gain
        return worth

    def _another_is_free(self, number: int) -> bool:
        for other in range(REMOVERS):
            if other != number and self.state.removers[other].free():
                return True
        return False

    def _rested(self, number: int, space: int, floor: int) -> float:
        """`_race` behind a tea break, less the card. A second one only clogs the hand."""
        self.spent += 1
        worth = self._race(number, space, floor, self.state.turn)
        self.spent -= 1
        return worth - self.later * (self.taste.tea if self.teas == 1 else self.taste.second_tea)

    def _race(self, number: int, space: int, floor: int, tea: int) -> float:
        """The worth of a load whose door the mover knows, when left on that space."""
        box, state, reach, taste = self.box, self.state, self.reach, self.taste
        remover = state.removers[number]
        threat = reach.by_any_hand(space, floor)
        # The chances that it is not delivered, and not even moved, before the mover's next turn.
        undelivered = unmoved = 1.0
        knowing = 0
        for offset in range(1, box.players):
            seat = (state.turn + offset) % box.players
            knows = remover.seen >> seat & 1
            knowing += knows
            if tea == seat:
                tea = NONE
            if tea != NONE:
                continue
            if knows:
                undelivered -= unmoved * threat + (undelivered - unmoved) * taste.knower_delivers
                unmoved *= (1.0 - threat) * (1.0 - taste.knower_moves)
            else:
                undelivered *= 1.0 - taste.stranger_delivers
                unmoved *= 1.0 - taste.stranger_moves
        if reach.gets_there(space, floor, self.numbers, self.lifts > 0):
            ready = 1.0
        else:
            outs = reach.by_next_number(space, floor, self.lifts > 0)
            if not self.lifts and reach.gets_there(space, floor, self.numbers, True):
                outs += reach.lift_share
            ready = 0.0
            for _ in range(self.spent):
                ready += (1.0 - ready) * outs
        some_time = taste.some_time - taste.far * (1.0 - threat)
        some_time /= 1.0 + abs(taste.contested) * knowing
        sure = unmoved * ready
        share = taste.ready * sure + (undelivered - sure) * some_time
        return self._pay(number, floor) * (share + (1.0 - undelivered) * self.losing)


def _knowers(state: Stairwell, number: int) -> int:
    count = 0
    for seat in range(state.box.players):
        count += state.removers[number].seen >> seat & 1
    return count
