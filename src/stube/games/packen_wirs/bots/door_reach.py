"""Which doors a hand of cards can reach in one turn, and how likely an unknown hand is to."""

from typing import final

from mypy_extensions import i64

from stube.core.bits import has, only
from stube.games.packen_wirs.bots.card_odds import CardOdds
from stube.games.packen_wirs.rules.components import Components


def way(box: Components, space: i64, floor: i64) -> i64:
    """One number for a space and the floor that is to be reached from it."""
    return space * box.floors + floor


@final
class DoorReach:
    def __init__(self, box: Components) -> None:
        self._box = box
        self._lift_doors = sum([only(box.landing[floor]) for floor in range(box.lift_floors)])
        self.lift_share = int(box.deck[box.lift_card]) / int(sum(box.deck))
        # At `way(box, space, floor)`: the share of the deck that are numbers which get there,
        # alone and with a lift card, and the chance that a whole hand does.
        self._alone: list[float] = []
        self._with_lift: list[float] = []
        self._hand: list[float] = []
        # At the same place: the values that get there as bit sets, with bit 0 for a lift alone.
        self._values: list[int] = []
        self._values_with_lift: list[int] = []
        self._walks = [self._walks_to(landing) for landing in box.landing]
        deck = CardOdds(box, box.deck)
        for space in range(box.top + 1):
            for landing in box.landing:
                alone = self._fitting(space, landing, False)
                helped = self._fitting(space, landing, True)
                self._values.append(alone)
                self._values_with_lift.append(helped)
                self._alone.append(deck.next_number(alone))
                self._with_lift.append(deck.next_number(helped))
                self._hand.append(deck.hand(alone, helped))

    def _walks_to(self, landing: int) -> list[int]:
        """By space: how many number cards it takes at least."""
        box = self._box
        walks = [box.top + 1] * (box.top + 1)
        walks[landing] = 0
        reached = [landing]
        for space in reached:
            for value in box.value:
                for end in (space - value, space + value):
                    if 0 <= end <= box.top and walks[end] > walks[space] + 1:
                        walks[end] = walks[space] + 1
                        reached.append(end)
        return walks

    def fewest_walks(self, space: int, floor: int) -> int:
        return self._walks[floor][space]

    def _fitting(self, space: int, landing: int, lift: bool) -> int:
        values = 0
        for value in self._box.value:
            if has(self.spaces(space, only(value), lift), landing):
                values |= only(value)
        return values

    def spaces(self, space: int, numbers: int, lift: bool) -> int:
        """Where one turn can end, as a bit set. `numbers` has a bit for each value held."""
        here = only(space)
        starts = self._lift_doors if lift and here & self._lift_doors else here
        spaces = 0
        value = 1
        while numbers >> value:
            if has(numbers, value):
                spaces |= starts << value | starts >> value
            value += 1
        if lift and (spaces | here) & self._lift_doors:
            spaces |= self._lift_doors
        # Staying put takes a walk away and a ride back, which is rare enough to leave out.
        return spaces & ~here

    def values(self, space: int, floor: int, lift: bool) -> int:
        return (self._values_with_lift if lift else self._values)[way(self._box, space, floor)]

    def gets_there(self, space: int, floor: int, numbers: int, lift: bool) -> bool:
        return self.values(space, floor, lift) & (numbers | 1) != 0

    def by_any_hand(self, space: int, floor: int) -> float:
        return self._hand[way(self._box, space, floor)]

    def by_a_hand_of(self, cards: CardOdds, space: i64, floor: i64) -> float:
        at = way(self._box, space, floor)
        return cards.hand(self._values[at], self._values_with_lift[at])

    def by_next_number(self, space: int, floor: int, lift: bool) -> float:
        return (self._with_lift if lift else self._alone)[way(self._box, space, floor)]
