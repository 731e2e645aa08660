"""The `easy` and `medium` bots. They use what their seat has witnessed, never the guessed rest."""

from __future__ import annotations

from typing import final

from stube.core.dice import Dice
from stube.games.packen_wirs.box import (
    CERTAIN,
    CHOOSING,
    END,
    HELPER,
    LOOK,
    LOOKING,
    NONE,
    ONWARD,
    PACKING,
    READY,
    REMOVERS,
    STREET,
    TEA,
)
from stube.games.packen_wirs.reach import Reach
from stube.games.packen_wirs.rules import Stairwell

# Found by self-play. Chances are for one rival in one turn; worths are shares of a tip.
W = [0.35, 0.4, 0.5, 0.25, 0.2, 0.85, 0.15, 0.06, 0.7, 0.6, 0.8, 0.0, 0.3]


def beliefs(state: Stairwell, number: int, remembered: int) -> list[float]:
    """By floor: how likely the load is bound there. `remembered` is a bit set of removers."""
    box, remover = state.box, state.removers[number]
    odds = [0.0] * box.floors
    if remembered >> number & 1:
        odds[remover.floor] = 1.0
        return odds
    left = state.markers.copy()
    for other in range(REMOVERS):
        if remembered >> other & 1:
            left[state.removers[other].floor] -= 1
    total = 0
    for floor in range(box.floors):
        if remover.ruled_out >> floor & 1:
            left[floor] = 0
        total += left[floor]
    for floor in range(box.floors):
        odds[floor] = left[floor] / total
    return odds


def seen_by(state: Stairwell, seat: int) -> int:
    """The removers whose marker the seat has looked at, as a bit set."""
    seen = 0
    for number in range(REMOVERS):
        seen |= (state.removers[number].seen >> seat & 1) << number
    return seen


def easy(state: Stairwell, dice: Dice, quirk: int) -> int:
    """Heads for a likely door with its next card. It forgets one marker in three."""
    box, actions = state.box, state.legal_actions()
    if state.phase == PACKING:
        return READY
    if state.phase in (CHOOSING, LOOKING) or actions[0] >= box.discard:
        return dice.pick(actions)
    remembered = seen_by(state, state.turn)
    for number in range(REMOVERS):
        if Dice(quirk + state.removers[number].load).below(3) == 0:
            remembered &= ~(1 << number)
    best, choice = -1.0, actions[0]
    for action in actions:
        number = state.moved if action == LOOK else box.remover_of(action)
        space = state.removers[number].space
        if action != LOOK:
            space = box.reached(space, action)
        odds = beliefs(state, number, remembered)
        worth = 0.1 * dice.fraction() + (0.1 if action == LOOK else 0.0)
        for floor in range(box.floors):
            distance = abs(box.landing[floor] - space)
            worth += odds[floor] * (0.1 / distance if distance else 1.0)
        if worth > best:
            best, choice = worth, action
    return choice


def medium(state: Stairwell, reach: Reach, dice: Dice, w: list[float] = W) -> int:
    """Weighs each whole turn by the tips that it wins now or is likely to win later."""
    actions = state.legal_actions()
    if state.phase == CHOOSING:
        return _poorest(state, actions, dice)
    if state.phase == PACKING:
        return _most_paid(state, actions)
    if actions[0] >= state.box.discard or len(actions) == 1:
        # The last is a tea break if there is one, which is no use to a hand that cannot move.
        return actions[-1] if state.hands[state.turn].count(state.box.tea_card) > 1 else actions[0]
    outlook = Outlook(state, reach, w)
    if state.phase == LOOKING:
        return TEA if outlook.wants_tea() else END
    best, choice = -1e9, actions[0]
    for action in actions:
        worth = outlook.worth(action) + 1e-6 * dice.fraction()
        if worth > best:
            best, choice = worth, action
    return choice


def _poorest(state: Stairwell, actions: list[int], dice: Dice) -> int:
    dice.shuffle(actions)
    choice = actions[0]
    for action in actions:
        if state.cash[action - HELPER] < state.cash[choice - HELPER]:
            choice = action
    return choice


def _most_paid(state: Stairwell, actions: list[int]) -> int:
    box, job = state.box, state.job()
    best, choice = job.tip * box.carry_odds(job.load, job.sticks, job.extras), READY
    for action in actions[1:]:
        odds = box.carry_odds(job.load, job.sticks, [*job.extras, action - box.extra])
        if (job.tip + box.extra_tip) * odds > best:
            best, choice = (job.tip + box.extra_tip) * odds, action
    return choice


@final
class Outlook:
    """Each load is a race among those who know its door. This estimates the mover's share."""

    def __init__(self, state: Stairwell, reach: Reach, w: list[float]) -> None:
        box = state.box
        self.reach = reach
        self.w = w
        self.state = state
        self.box = box
        self.hand = state.hands[state.turn]
        self.known = seen_by(state, state.turn)
        self.last = len(state.deliveries) == box.loads - 2
        self.bag = state.bag_coins / max(1, state.bag_coins + state.bag_buttons)
        self.odds: list[list[float]] = []
        self.tip: list[float] = []
        mean = 0.0
        for number in range(REMOVERS):
            load = state.removers[number].load
            if load == NONE:
                self.odds.append([])
                self.tip.append(0.0)
                continue
            self.odds.append(beliefs(state, number, self.known))
            self.tip.append(box.tips[load] * box.carry_odds(load, state.sticks(), []) / CERTAIN)
            mean += self.tip[-1] / REMOVERS
        # Cards are worth keeping only while there are loads to come.
        self.later = mean * min(1.0, (box.loads - 2 - len(state.deliveries)) / 2)
        # With three or more players the tip is shared, and the bag is not.
        self.bag *= 1.0 if box.players == 2 else 1.0 + self.w[12]

        # The hand once the cards under consideration are gone, and its worth elsewhere.
        self.numbers = 0
        self.lifts = 0
        self.teas = 0
        self.spent = 0
        self.rest = 0.0
        self.kept = 0.0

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
        self.numbers = self.lifts = self.teas = 0
        self.spent = box.hand
        for card in self.hand:
            if card == first:
                first = NONE
            elif card == second:
                second = NONE
            else:
                self.spent -= 1
                self.numbers |= 1 << box.value[card]
                self.lifts += int(card == box.lift_card)
                self.teas += int(card == box.tea_card)
        kept = self.w[6] * (min(self.lifts, 1) + self.w[9] * min(max(self.lifts - 1, 0), 1))
        for value in range(1, 10):
            kept += self.w[11] * (self.numbers >> value & 1)
        self.kept = kept * self.later
        self.rest = 0.0
        for number in range(REMOVERS):
            remover = self.state.removers[number]
            if number == moved or remover.load == NONE:
                continue
            if self.known >> number & 1:
                self.rest += self._race(number, remover.space, remover.floor, remover.tea)
            else:
                share = (
                    self.w[4] * 3 / (self.box.players + 1) / (1 + self.w[2] * self._rivals(number))
                )
                for floor in range(box.floors):
                    self.rest += share * self.odds[number][floor] * self._pay(number, floor)

    def _rivals(self, number: int) -> int:
        count = 0
        for seat in range(self.box.players):
            if seat != self.state.turn:
                count += self.state.removers[number].seen >> seat & 1
        return count

    def _pay(self, number: int, floor: int) -> float:
        return self.tip[number] + self.w[8] * self.bag * self.box.draws[floor]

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
                gain += 0.0 if self.last else self.rest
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
        return worth - self.w[7] * self.later * (2 - self.teas)

    def _race(self, number: int, space: int, floor: int, tea: int) -> float:
        """The worth of a load whose door the mover knows, when left on that space."""
        box, state, reach, w = self.box, self.state, self.reach, self.w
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
                undelivered -= unmoved * threat + (undelivered - unmoved) * w[3] * 1.5
                unmoved *= (1.0 - threat) * (1.0 - w[1])
            else:
                undelivered *= 1.0 - w[0] * w[3]
                unmoved *= 1.0 - w[0]
        door = 1 << box.landing[floor]
        if reach.spaces(space, self.numbers, self.lifts > 0) & door:
            ready = 1.0
        else:
            outs = reach.by_next_number(space, floor, self.lifts > 0)
            if not self.lifts and reach.spaces(space, self.numbers, True) & door:
                outs += reach.lift_share
            ready = 1.0 - (1.0 - outs) ** self.spent
        some_time = w[10] * 0.6 / (1.0 + w[2] * knowing + 0.1 * (box.players - 2))
        sure = unmoved * ready
        return self._pay(number, floor) * (w[5] * sure + (undelivered - sure) * some_time)
