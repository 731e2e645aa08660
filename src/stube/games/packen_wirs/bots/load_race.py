"""How the race for a load stands by the mover's next turn, worked out once for every case."""

from __future__ import annotations

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from stube.core.bits import has, only
from stube.games.packen_wirs.bots.door_reach import DoorReach
from stube.games.packen_wirs.bots.weights import Weights
from stube.games.packen_wirs.rules.components import NONE, Components
from stube.games.packen_wirs.rules.pieces import Remover


@final
class Race:
    """For a load on one space that is bound for one floor."""

    def __init__(self, box: Components, reach: DoorReach, space: i64, floor: i64) -> None:
        self.arrived = box.landing[floor] == space
        self.draws = float(box.draws[floor])
        # Without and with a lift card: the values that get there, and the chance to draw one.
        self.values: i64 = reach.values(space, floor, False)
        self.values_with_lift: i64 = reach.values(space, floor, True)
        self.outs = reach.by_next_number(space, floor, False)
        self.outs_with_lift = reach.by_next_number(space, floor, True)
        # Shares of its pay: the mover's in any case, and on top if the hand can deliver it.
        self.share = 0.0
        self.if_ready = 0.0
        self.lost = 0.0  # the chance that a rival delivers it first


@final
class RaceTable:
    def __init__(self, box: Components, reach: DoorReach, weights: Weights) -> None:
        self._box = box
        self.reach = reach
        self.weights = weights
        self._races = vec[vec[Race]]([vec[Race]()] * ((box.players + 1) << box.players))

    def races(self, remover: Remover, mover: i64, tea: i64) -> vec[Race]:
        """At `way(box, space, floor)`, if that seat's tea break holds the remover."""
        players = self._box.players
        # Both are counted from the mover, so that all seats share the answers.
        knowers = (remover.seen << players | remover.seen) >> mover & only(players) - 2
        free_from = i64(0) if tea == NONE else (tea + players - 1 - mover) % players + 1
        case = free_from << players | knowers
        if not len(self._races[case]):
            self._races[case] = vec[Race](
                [
                    self._race(space, floor, knowers, free_from)
                    for space in range(self._box.top + 1)
                    for floor in range(self._box.floors)
                ]
            )
        return self._races[case]

    def _race(self, space: i64, floor: i64, knowers: i64, free_from: i64) -> Race:
        weights = self.weights
        threat = self.reach.by_any_hand(space, floor)
        # The chances that it is not delivered, and not even moved, before the mover's next turn.
        undelivered = unmoved = 1.0
        knowing = 0
        for offset in range(1, self._box.players):
            knows = has(knowers, offset)
            knowing += int(knows)
            if offset < free_from:
                continue
            if knows:
                undelivered -= unmoved * threat + (undelivered - unmoved) * weights.knower_delivers
                unmoved *= (1.0 - threat) * (1.0 - weights.knower_moves)
            else:
                undelivered *= 1.0 - weights.stranger_delivers
                unmoved *= 1.0 - weights.stranger_moves
        some_time = weights.some_time - weights.far * (1.0 - threat)
        some_time /= 1.0 + abs(weights.contested) * knowing
        race = Race(self._box, self.reach, space, floor)
        race.share = undelivered * some_time
        race.if_ready = unmoved * (weights.ready - some_time)
        race.lost = 1.0 - undelivered
        return race
