"""Finding Hugo's cheapest way to the floor lamp, over the real geometry."""

from __future__ import annotations

from math import log
from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from stube.games.hempels_sofa.bots import space_graph
from stube.games.hempels_sofa.bots.queue import Queue
from stube.games.hempels_sofa.rules.geometry import DIRECTIONS, RoomGeometry

# Costs. A space costs `RISK` times the negative logarithm of the chance to get past it, so that
# the cheapest route is the likeliest. A step costs a little, so that no one has to watch a dance.
RISK: Final = 400
PACE: Final = 14
BLOCKED: Final = 1_000_000

ROUGH: Final = 6  # the grain of a quick search

_POINTS: Final = 512  # that most searches make do with
# A point is the place of five numbers in one row. The first point has a spot for its step, or -1.
_X: Final = 0
_Y: Final = 1
_PAID: Final = 2
_PARENT: Final = 3
_WAY: Final = 4  # of the step from the parent
_FIELDS: Final = 5  # odd, so that even and odd points take turns
_PATIENCE: Final = 42  # points that a search goes on from, times its grain squared
_EVEN: Final = 0x555555555  # directions, as a bit set


def price(risk: float) -> i64:
    """Of a space on which a walker is stopped with that chance."""
    return int(-RISK * log(1.0 - min(risk, 0.95)))


@final
class Route:
    """`first` is the direction or the spot to begin with, and -1 if there is no way."""

    def __init__(self, first: i64, cost: i64, spaces: list[int], ways: list[int]) -> None:
        self.first = first
        self.cost = cost
        self.spaces = spaces
        self.ways = ways  # the direction of each step
        self.steps = len(spaces)


@final
class Planner:
    """The ways to one target, at given costs of the spaces."""

    def __init__(self, room: RoomGeometry, costs: list[int], target: i64, pace: i64 = PACE) -> None:
        self.room = room
        self.pace = pace
        self.costs = vec[i64](costs)
        self.target = target
        self.ahead = least_costs(space_graph.neighbours(room), self.costs, target, pace)

    def from_rug(self, rug: i64, most_steps: i64) -> Route:
        return RouteSearch(self, most_steps, ROUGH).on_rug(rug).finish()

    def from_foot(self, x: i64, y: i64, most_steps: i64) -> Route:
        return RouteSearch(self, most_steps, ROUGH).on_foot(x, y, -1).finish()


@final
class RouteSearch:
    """A* over the very points on which a foot can land, guided by a search over whole spaces.

    Of the points in one small square of one space, only the cheapest is followed. `grain` is the
    number of such squares to a stride: finer ones find the steps from tip to tip of two spaces.
    """

    def __init__(self, planner: Planner, most_steps: i64, grain: i64) -> None:
        room = planner.room
        self.planner = planner
        self.route = Route(-1, BLOCKED, [], [])
        self._most_steps = most_steps
        self._rough = grain <= ROUGH
        self._patience = _PATIENCE * grain * grain
        self._square = max(
            max(1, room.stride // grain), max(room.width, room.height) // (11 * grain)
        )
        self._per_square = (1 << 24) // self._square + 1  # to divide by multiplying
        self._columns = room.width // self._square + 1
        squares = self._columns * (room.height // self._square + 1)
        self._cheapest = vec[i64]([BLOCKED] * squares)
        self._owner = vec[i64]([-1] * squares)
        self._queue = Queue()
        self._landings = vec[i64]([0] * (2 * DIRECTIONS))
        self._points = vec[i64]([0] * (_FIELDS * _POINTS))
        self._end: i64 = 0

    def on_rug(self, rug: i64) -> RouteSearch:
        for spot, (x, y) in enumerate(self.planner.room.spots[rug]):
            self.on_foot(x, y, spot)
        return self

    def on_foot(self, x: i64, y: i64, first: i64) -> RouteSearch:
        self._add(0, x, y, 0, -1, first)
        return self

    def finish(self) -> Route:
        self.advance(self._patience)
        return self.route

    def advance(self, points: i64) -> bool:
        """Goes on from so many points. Returns whether the search is over."""
        for _ in range(points):
            if self.route.first >= 0 or not self._queue.size or not self._patience:
                return True
            self._patience -= 1
            self._go_on(self._queue.pop())
        return False

    def _add(self, priority: i64, x: i64, y: i64, paid: i64, parent: i64, way: i64) -> None:
        point = self._end
        if point == len(self._points):
            self._points = extend(self._points, self._points[:])
        points = self._points
        points[point + _X], points[point + _Y], points[point + _PAID] = x, y, paid
        points[point + _PARENT], points[point + _WAY] = parent, way
        self._end = point + _FIELDS
        self._queue.push(priority, point)

    def _space(self, point: i64) -> i64:
        return self.planner.room.space(self._points[point + _X], self._points[point + _Y])

    def _steps_to(self, point: i64) -> i64:
        steps: i64 = 0
        while (point := self._points[point + _PARENT]) >= 0:
            steps += 1
        return steps

    def _go_on(self, point: i64) -> None:
        planner = self.planner
        room, costs, ahead, pace = planner.room, planner.costs, planner.ahead, planner.pace
        x, y = self._points[point + _X], self._points[point + _Y]
        here = room.space(x, y)
        if ahead[here] == BLOCKED or self._steps_to(point) == self._most_steps:
            return
        # A space that was safe one step ago still is, so Hugo can rock back to get a new angle.
        parent = self._points[point + _PARENT]
        behind = here if parent < 0 else self._space(parent)
        paid = self._points[point + _PAID] + pace
        goal_x: i64 = room.picture_x[planner.target]
        goal_y: i64 = room.picture_y[planner.target]
        cheapest, owner, dx, dy = self._cheapest, self._owner, room.dx, room.dy
        target, columns, per_square = planner.target, self._columns, self._per_square
        arrival: i64 = -1
        miss: i64 = 0
        among: i64 = -1
        # In rough squares neighbouring directions end alike, so most points try every other one.
        if self._rough and parent >= 0 and ahead[here] > pace:
            among = _EVEN << (point & 1)
        landings = self._landings
        for at in range(0, room.landings(x, y, among, landings), 2):
            way, there = landings[at], landings[at + 1]
            to_x = x + dx[way]
            to_y = y + dy[way]
            if there == target and costs[there] != BLOCKED:
                off = (to_x - goal_x) * (to_x - goal_x) + (to_y - goal_y) * (to_y - goal_y)
                if arrival < 0 or off < miss:
                    arrival = way
                    miss = off
                continue
            # Sums and not branches, since the processor cannot foresee these.
            cost = paid + costs[there] * (i64(there != here) & i64(there != behind))
            cell = (to_y * per_square >> 24) * columns + (to_x * per_square >> 24)
            limit = cheapest[cell] + pace * i64(there != owner[cell])
            if cost < limit * i64(costs[there] != BLOCKED):
                cheapest[cell] = cost
                owner[cell] = there
                pull = _length(to_x - goal_x, to_y - goal_y) * pace // room.stride
                self._add(cost + ahead[there] + pull, to_x, to_y, cost, point, way)
        if arrival >= 0:
            self.route = self._route(point, arrival, paid)

    def _route(self, point: i64, arrival: i64, cost: i64) -> Route:
        spaces: list[int] = [self.planner.target]
        ways: list[int] = [arrival]
        while self._points[point + _PARENT] >= 0:
            spaces.insert(0, self._space(point))
            ways.insert(0, self._points[point + _WAY])
            point = self._points[point + _PARENT]
        spot = self._points[point + _WAY]
        return Route(ways[0] if spot < 0 else spot, cost, spaces, ways)


def least_costs(neighbours: vec[vec[i64]], costs: vec[i64], target: i64, pace: i64) -> vec[i64]:
    """From each space, the least that the rest of the way can cost."""
    ahead = vec[i64]([BLOCKED] * len(costs))
    ahead[target] = 0
    # A step costs the same from wherever it enters a space, so none is queued twice.
    queue = Queue()
    queue.push(0, target)
    while queue.size:
        space = queue.pop()
        cost = ahead[space] + costs[space] + pace
        for other in neighbours[space]:
            if cost < ahead[other]:
                ahead[other] = cost
                queue.push(cost + costs[other], other)
    return ahead


def _length(dx: i64, dy: i64) -> i64:
    """Near enough, and without a root."""
    across, down = max(dx, -dx), max(dy, -dy)
    return max(across, down) + min(across, down) * 2 // 5
