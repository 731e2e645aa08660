"""What each move would do: where the remover ends, and who can bring it to its door from there."""

from __future__ import annotations

from typing import ClassVar, final

from librt.vecs import append, vec
from mypy_extensions import i64

from stube.core.action_features import ActionFeatures
from stube.core.bits import has, only, size
from stube.core.tensor import Tensor
from stube.games.packen_wirs.bots.card_odds import CardOdds
from stube.games.packen_wirs.bots.door_reach import DoorReach
from stube.games.packen_wirs.bots.turn_value import beliefs, seen_by
from stube.games.packen_wirs.rules import actions, phases
from stube.games.packen_wirs.rules.components import CERTAIN, NONE, REMOVERS, Components
from stube.games.packen_wirs.rules.knowledge import unseen_cards
from stube.games.packen_wirs.rules.pieces import Remover
from stube.games.packen_wirs.rules.state import PackenWirsState


@final
class _Hand:
    """The cards that are left once these are played."""

    def __init__(self, state: PackenWirsState, first: int, second: int) -> None:
        box = state.box
        self.numbers: i64 = 0  # a bit for each value
        self.lifts = 0
        self.teas = 0
        self.cards = 0
        for card in state.hands[state.turn]:
            if card == first:
                first = NONE
            elif card == second:
                second = NONE
            else:
                self.cards += 1
                self.numbers |= only(box.value[card]) if card < box.numbers else 0
                self.lifts += int(card == box.lift_card)
                self.teas += int(card == box.tea_card)


@final
class _Sight:
    """What the seat to move can tell of the secrets."""

    def __init__(self, reach: DoorReach, state: PackenWirsState) -> None:
        self.reach, self.box = reach, state.box
        self.cards = CardOdds(state.box, unseen_cards(state, state.turn))
        known = seen_by(state, state.turn)
        # By remover: its `beliefs`, and the chance that any hand delivers it from where it is.
        self.odds = vec[vec[float]]()
        self.threats = vec[float]([0.0] * REMOVERS)
        for number in range(i64(REMOVERS)):
            remover = state.removers[number]
            odds = beliefs(state, number, known, []) if remover.load != NONE else vec[float]()
            self.odds = append(self.odds, odds)
            for floor in range(len(odds)):
                if odds[floor]:
                    self.threats[number] += odds[floor] * self.any_hand(remover.space, floor)

    def any_hand(self, space: i64, floor: i64) -> float:
        return self.reach.by_a_hand_of(self.cards, space, floor)

    def own_hand(self, number: i64, space: i64, hand: _Hand) -> float:
        odds, chance = self.odds[number], 0.0
        for floor in range(len(odds)):
            if odds[floor] and self.reach.gets_there(space, floor, hand.numbers, hand.lifts > 0):
                chance += odds[floor]
        return chance


@final
class PackenWirsActions(ActionFeatures):
    about: ClassVar[str] = (
        "A chance is in percent. Where you have not seen a marker, it is counted from the markers "
        "that are left and the looks that have failed. Any hand, or a new card, is drawn from "
        "the cards that you do not see. What is said of a load is for the one that this turn moves."
    )

    def __init__(self, box: Components, reach: DoorReach) -> None:
        super().__init__()
        self._reach = reach
        tip, draws = max(box.tips), max(box.draws)
        self._move = self.slot(
            "move", "Walk, lift, look, tea, end, discard, helper, extra, ready", 9
        )
        self._now = self.slot("deliveries", "Those still to be made", scale=box.loads)
        self.slot("last", "Whether the next one ends the game")
        self.slot("lead", "Your cash less that of the richest other seat", scale=2 * tip)
        self.slot("bag", "The chance of a mark in it", scale=100)
        self.slot("hand", "Left after the move: values, lifts, tea breaks, cards", 4, [4, 2, 2, 4])
        self.slot("ready", "Tips of the other loads that this hand could deliver", scale=tip)
        self.slot(
            "threatened",
            "Tips of the other loads whose marker another seat has seen, each times the "
            "chance that any hand reaches its door",
            scale=tip,
        )
        self._load = self.slot("tip", "The load's tip, and the next load's", 2, tip)
        self.slot("whole", "The chance that it is carried in whole", scale=100)
        self.slot("seen", "Whether you have seen its marker, and how many others have", 2)
        self.slot("next_has_seen", "Whether the next seat has")
        self.slot(
            "threat_now", "The chance that any hand reaches its door from where it is", scale=100
        )
        self.slot("may_break", "Whether you could then play a tea break")
        self.slot("lands_on", "Whether it ends at a door, and at the lift", 2)
        self._ends = self._end_slots("", tip, draws, box.top)
        self._end_slots("nearest_", tip, draws, box.top)
        self._end_slots("farthest_", tip, draws, box.top)
        self._helper = self.slot("helper_lead", "The helper's cash less yours", scale=2 * tip)
        self._just_moved = self.slot(
            "just_moved",
            "Whether another seat has moved this load since your last turn; and whether that seat "
            "had also seen its marker before",
            2,
        )
        self._just_threatened = self.slot(
            "just_threatened",
            "The part of `threatened` from loads that another seat has moved since your last turn; "
            "and from those of them whose marker it had seen before",
            2,
            tip,
        )
        self._door_threat = self.slot(
            "door_threat",
            "The chance in `door`, times that of any hand reaching that door without this move",
            scale=100,
        )
        self._width: i64 = len(self.scales)

    def _end_slots(self, which: str, tip: int, draws: int, top: int) -> i64:
        where = {
            "": "Where it ends",
            "nearest_": "The same after the second card that ends nearest to a delivery by you",
            "farthest_": "The same after the second card that is hardest for any hand to finish",
        }[which]
        return self.slot(
            f"{which}door",
            f"{where}: the chance that this is its door; 100 times the tip and the draws that "
            "this brings; the chances that your hand, any hand and one new card reach it from here",
            6,
            [100, 100 * tip, 100 * draws, 100, 100, 30],
        )

    def fill(self, tensor: Tensor, state: PackenWirsState, legal: list[int]) -> None:
        sight = _Sight(self._reach, state)
        for action in legal:
            row = tensor.start
            self._describe(tensor, state, action, sight)
            tensor.start = row + self._width

    def _describe(self, tensor: Tensor, state: PackenWirsState, action: int, sight: _Sight) -> None:
        box, row, number, card = state.box, tensor.start, state.moved, NONE
        moving = box.actions.is_movement(action)
        if moving:
            number, card = box.actions.remover_of(action), box.actions.card_of(action)
        elif box.actions.is_discard(action):
            card = action - box.actions.discard
        elif action == actions.TEA:
            card = box.tea_card
        hand = _Hand(state, card, NONE)
        tensor.mark(self._move + _kind_of(box, action))
        self._situation(tensor, state, hand, number, sight)
        if number == NONE:
            return
        space = state.removers[number].space
        space = box.reached(space, action) if moving else space
        tensor.start = row + self._load
        self._remover(tensor, state, action, number)
        tensor.write(round(100 * sight.threats[number]))
        one_card = state.phase == phases.MOVING or (not moving and state.second_card == NONE)
        tensor.write(hand.teas > 0 and one_card and state.another_is_free(number))
        tensor.write(box.floor_at[space] != NONE)
        tensor.write(box.at_lift(space))
        tip = box.tips[state.removers[number].load]
        by_lift = card == box.lift_card if moving else state.by_lift()
        end = _End(sight, number, space, hand, by_lift)
        end.write(tensor, tip)
        nearest = farthest = end
        if state.phase == phases.MOVING:
            for other in self._onward(state, sight, number, space, card, hand):
                if (other.door, other.own) > (nearest.door, nearest.own):
                    nearest = other
                if other.door + other.anyone < farthest.door + farthest.anyone:
                    farthest = other
        nearest.write(tensor, tip)
        farthest.write(tensor, tip)
        if state.phase == phases.CHOOSING:
            tensor.write(state.cash[action - actions.HELPER] - state.cash[state.turn])
        tensor.start = row
        remover = state.removers[number]
        if _just_moved(state, remover):
            tensor.mark(self._just_moved)
            tensor.put(self._just_moved + 1, i64(remover.aimed))
        if end.door:
            threat = sight.any_hand(remover.space, box.floor_at[space])
            tensor.put(self._door_threat, round(100 * end.door * threat))

    def _onward(
        self, state: PackenWirsState, sight: _Sight, number: int, space: int, card: int, hand: _Hand
    ) -> list[_End]:
        box = state.box
        ends: list[_End] = []
        if card == box.lift_card:
            tried: i64 = 0
            for second in state.hands[state.turn]:
                value = box.value[second]
                if second < box.numbers and not has(tried, value):
                    tried |= only(value)
                    left = _Hand(state, card, second)
                    for to in (space - value, space + value):
                        if 0 <= to <= box.top:
                            ends.append(_End(sight, number, to, left, False))
        elif hand.lifts and box.at_lift(space):
            left = _Hand(state, card, box.lift_card)
            for floor in range(box.lift_floors):
                if box.landing[floor] != space:
                    ends.append(_End(sight, number, box.landing[floor], left, True))
        return ends

    def _situation(
        self,
        tensor: Tensor,
        state: PackenWirsState,
        hand: _Hand,
        moved: int,
        sight: _Sight,
    ) -> None:
        box, seat, row = state.box, state.turn, tensor.start
        tensor.start = row + self._now
        left = box.loads - 1 - len(state.deliveries)
        richest = 0
        for other in range(box.players):
            richest = richest if other == seat else max(richest, state.cash[other])
        tensor.write(left)
        tensor.write(left == 1)
        tensor.write(state.cash[seat] - richest)
        tensor.write(100 * state.bag_coins // max(1, state.bag_coins + state.bag_buttons))
        tensor.write(size(hand.numbers))
        tensor.write(hand.lifts)
        tensor.write(hand.teas)
        tensor.write(hand.cards)
        ready = threatened = fresh = aimed = 0.0
        for number in range(REMOVERS):
            remover = state.removers[number]
            if number != moved and remover.load != NONE:
                ready += sight.own_hand(number, remover.space, hand) * box.tips[remover.load]
                if remover.seen & ~only(seat) and remover.tea != seat:
                    threat = sight.threats[number] * box.tips[remover.load]
                    threatened += threat
                    if _just_moved(state, remover):
                        fresh += threat
                        aimed += threat if remover.aimed else 0.0
        tensor.write(round(ready))
        tensor.write(round(threatened))
        tensor.start = row + self._just_threatened
        tensor.write(round(fresh))
        tensor.write(round(aimed))

    def _remover(self, tensor: Tensor, state: PackenWirsState, action: int, number: int) -> None:
        box, seat, remover = state.box, state.turn, state.removers[number]
        extras = state.extras
        if box.actions.extra <= action < box.actions.draw:
            extras = [*extras, action - box.actions.extra]
        tensor.write(box.tips[remover.load] + box.extra_tip * len(extras))
        tensor.write(box.tips[state.next_load] if state.next_load < box.loads else 0)
        tensor.write(100 * box.carry_odds(remover.load, state.sticks(), extras) // CERTAIN)
        tensor.write(remover.seen_by(seat))
        tensor.write(size(remover.seen & ~only(seat)))
        tensor.write(remover.seen_by((seat + 1) % box.players))


@final
class _End:
    """A remover on a space, with that hand left. Each is a chance."""

    def __init__(self, sight: _Sight, number: i64, space: i64, hand: _Hand, by_lift: bool) -> None:
        box, reach, odds = sight.box, sight.reach, sight.odds[number]
        self.door = self.draws = self.own = self.anyone = self.new_card = 0.0
        for floor in range(box.floors):
            chance = odds[floor]
            if not chance:
                continue
            if box.landing[floor] == space:
                self.door = chance
                self.draws = 0.0 if by_lift else chance * box.draws[floor]
            else:
                if reach.gets_there(space, floor, hand.numbers, hand.lifts > 0):
                    self.own += chance
                self.anyone += chance * sight.any_hand(space, floor)
                values = reach.values(space, floor, hand.lifts > 0)
                self.new_card += chance * sight.cards.next_number(values)

    def write(self, tensor: Tensor, tip: int) -> None:
        tensor.write(round(100 * self.door))
        tensor.write(round(100 * self.door * tip))
        tensor.write(round(100 * self.draws))
        tensor.write(round(100 * self.own))
        tensor.write(round(100 * self.anyone))
        tensor.write(round(100 * self.new_card))


def _just_moved(state: PackenWirsState, remover: Remover) -> bool:
    return state.recent_mover(remover) not in (NONE, state.mover)


def _kind_of(box: Components, action: int) -> i64:
    if action >= box.actions.discard:
        return 5 if action < box.actions.extra else 7
    if action >= box.actions.walk:
        return 0 if action < box.actions.lift else 1
    if action >= actions.HELPER:
        return 6
    return 8 if action == actions.READY else 2 + action - actions.LOOK
