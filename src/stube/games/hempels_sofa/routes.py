"""Finding Hugo's cheapest way to the floor lamp, over the real geometry."""

from __future__ import annotations

from heapq import heappop, heappush
from math import log
from typing import Final, final

from stube.games.hempels_sofa.room import SPOTS, Room

# Costs. A space costs `RISK` times the negative logarithm of the chance to get past it, so that
# the cheapest route is the likeliest. A step costs a little, so that no one has to watch a dance.
RISK: Final = 400
PACE: Final = 14
BLOCKED: Final = 1_000_000

_ENTRY: Final = 1 << 20  # A queue entry is its priority times this, plus a number.
_PATIENCE: Final = 1500  # points that one search goes on from


def price(risk: float) -> int:
    """Of a space on which a walker is stopped with that chance."""
    return int(-RISK * log(1.0 - min(risk, 0.95)))


@final
class Route:
    """`first` is the direction or the spot to begin with, and -1 if there is no way."""

    def __init__(self, first: int, cost: int, spaces: list[int]) -> None:
        self.first = first
        self.cost = cost
        self.spaces = spaces
        self.steps = len(spaces)


@final
class Planner:
    """A* over the very points on which a foot can land, guided by a search over whole spaces."""

    def __init__(self, room: Room, costs: list[int], target: int, pace: int = PACE) -> None:
        self.room = room
        self.pace = pace
        self.costs = costs
        self.target = target
        self.ahead = _ahead(room, costs, target, pace)

    def from_rug(self, rug: int, most_steps: int) -> Route:
        spots = rug * SPOTS
        room = self.room
        xs = room.spot_x[spots : spots + SPOTS]
        return self._search(xs, room.spot_y[spots : spots + SPOTS], list(range(SPOTS)), most_steps)

    def from_foot(self, x: int, y: int, most_steps: int) -> Route:
        return self._search([x], [y], [-1], most_steps)

    def _search(self, xs: list[int], ys: list[int], firsts: list[int], most_steps: int) -> Route:
        room = self.room
        costs = self.costs
        ahead = self.ahead
        pace = self.pace
        goal_x = room.picture_x[self.target]
        goal_y = room.picture_y[self.target]
        # Of the points in one small square of one space, only the cheapest is followed.
        square = max(room.stride // 6, max(room.width, room.height) // 64)
        columns = room.width // square + 1
        cheapest = [BLOCKED] * (columns * (room.height // square + 1))
        owner = [-1] * len(cheapest)
        paid = [0] * len(xs)
        steps = [0] * len(xs)
        parents = [-1] * len(xs)
        queue = list(range(len(xs)))
        for _ in range(_PATIENCE):
            if not queue:
                break
            point = heappop(queue) % _ENTRY
            x = xs[point]
            y = ys[point]
            here = room.space(x, y)
            if steps[point] == most_steps or ahead[here] == BLOCKED:
                continue
            arrival = -1
            miss = 0
            # Neighbouring directions end in the same square, so most points try every other one.
            coarse = steps[point] > 0 and ahead[here] > pace
            for way in room.directions(x, y):
                if coarse and (way ^ point) & 1:
                    continue
                to_x = x + room.dx[way]
                to_y = y + room.dy[way]
                there = room.space(to_x, to_y)
                if costs[there] == BLOCKED:
                    continue
                if there == self.target:
                    off = (to_x - goal_x) * (to_x - goal_x) + (to_y - goal_y) * (to_y - goal_y)
                    if arrival < 0 or off < miss:
                        arrival = way
                        miss = off
                    continue
                cost = paid[point] + pace + (0 if there == here else costs[there])
                cell = to_y // square * columns + to_x // square
                if cost < cheapest[cell] or (there != owner[cell] and cost < cheapest[cell] + pace):
                    cheapest[cell] = cost
                    owner[cell] = there
                    pull = _length(to_x - goal_x, to_y - goal_y) * pace // room.stride
                    heappush(queue, (cost + ahead[there] + pull) * _ENTRY + len(xs))
                    xs.append(to_x)
                    ys.append(to_y)
                    paid.append(cost)
                    steps.append(steps[point] + 1)
                    parents.append(point)
                    firsts.append(way if firsts[point] < 0 else firsts[point])
            if arrival >= 0:
                first = arrival if firsts[point] < 0 else firsts[point]
                spaces = [self.target]
                at = point
                while parents[at] >= 0:
                    spaces.insert(0, room.space(xs[at], ys[at]))
                    at = parents[at]
                return Route(first, paid[point] + pace, spaces)
        return Route(-1, BLOCKED, [])


def _ahead(room: Room, costs: list[int], target: int, pace: int) -> list[int]:
    """From each space, the least that the rest of the way can cost."""
    neighbours = room.neighbours()
    ahead = [BLOCKED] * len(costs)
    ahead[target] = 0
    queue = [target]
    while queue:
        entry = heappop(queue)
        space = entry % _ENTRY
        if entry // _ENTRY == ahead[space]:
            cost = ahead[space] + costs[space] + pace
            for other in neighbours[space]:
                if cost < ahead[other]:
                    ahead[other] = cost
                    heappush(queue, cost * _ENTRY + other)
    return ahead


def _length(dx: int, dy: int) -> int:
    """Near enough, and without a root."""
    long = max(abs(dx), abs(dy))
    return long + (abs(dx) + abs(dy) - long) * 2 // 5
