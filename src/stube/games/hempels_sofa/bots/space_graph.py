"""Which spaces are one step apart, found by trying steps from a grid of points."""

from math import pow
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from stube.games.hempels_sofa.bots.next_steps import NextSteps
from stube.games.hempels_sofa.rules.geometry import DIRECTIONS, RUGS, RoomGeometry


@final
class Link:
    """A step into another space. `ease` is the cube root of how large a share of steps do it."""

    def __init__(self, space: int, ease: float) -> None:
        self.space = space
        self.ease = ease


@final
class _Graph:
    """Each part is worked out when it is first asked for."""

    def __init__(self) -> None:
        self.neighbours = vec[vec[i64]]()
        self.passages = vec[vec[i64]]()
        self.wide = vec[vec[i64]]()
        self.links: list[list[Link]] = []
        self.outwards: dict[int, list[int]] = {}
        self.next_steps: NextSteps | None = None


def _graph(room: RoomGeometry) -> _Graph:
    graph = room.graph
    if not isinstance(graph, _Graph):
        graph = room.graph = _Graph()
    return graph


def neighbours(room: RoomGeometry) -> vec[vec[i64]]:
    """For each space, those within one step of some part of it."""
    graph = _graph(room)
    if not len(graph.neighbours):
        graph.neighbours = _adjoining(_count_steps(room, 200, borders_only=True))
    return graph.neighbours


def passages(room: RoomGeometry) -> vec[vec[i64]]:
    """For each space, the neighbours that take no artful placing of the foot."""
    graph = _graph(room)
    if not len(graph.passages):
        graph.passages = _adjoining(_count_steps(room, 30, borders_only=True))
    return graph.passages


def wide(room: RoomGeometry) -> vec[vec[i64]]:
    """For each space, the neighbours to which more steps lead than to an average one."""
    graph = _graph(room)
    if not len(graph.wide):
        steps = _count_steps(room, 80, borders_only=False)
        counts = [count for row in steps for count in row if count]
        least = sum(counts) // max(1, len(counts))
        graph.wide = _adjoining([[count * (count >= least) for count in row] for row in steps])
    return graph.wide


def links(room: RoomGeometry) -> list[list[Link]]:
    """For each space, the way into each neighbour. It is as easy in both directions."""
    graph = _graph(room)
    if not graph.links:
        steps = _count_steps(room, 80, borders_only=False)
        spaces, total = len(steps), 1 + sum([sum(row) for row in steps])
        graph.links = [
            [Link(to, pow((steps[at][to] + 1) * spaces / total, 1 / 3)) for to in near if to != at]
            for at, near in enumerate(list(neighbours(room)))
        ]
    return graph.links


def outwards(room: RoomGeometry, start: int) -> list[int]:
    """The spaces that can be reached from there, the nearest first."""
    known = _graph(room).outwards
    if start not in known:
        order, near = [start], neighbours(room)
        for space in order:
            order += [other for other in near[space] if other not in order]
        known[start] = order
    return known[start]


def next_steps(room: RoomGeometry) -> NextSteps:
    graph = _graph(room)
    if graph.next_steps is None:
        graph.next_steps = NextSteps(room)
    return graph.next_steps


def _adjoining(steps: list[list[int]]) -> vec[vec[i64]]:
    return vec[vec[i64]]([vec[i64]([to for to in range(len(row)) if row[to]]) for row in steps])


def _count_steps(room: RoomGeometry, points: int, borders_only: bool) -> list[list[int]]:
    """Between each two spaces, from a grid with so many points a side."""
    steps = [[0] * (room.objects + RUGS) for _ in range(room.objects + RUGS)]
    gap = max(1, max(room.width, room.height) // points)
    for y in range(1, room.height, gap):
        for x in range(1, room.width, gap):
            if borders_only and _is_inside(room, x, y, gap):
                continue
            for way in range((x + y) // gap % 3, DIRECTIONS, 3):
                if room.can_step(x, y, way):
                    here, there = room.space(x, y), room.landing(x, y, way)
                    steps[here][there] += 1
                    steps[there][here] += 1
    return steps


def _is_inside(room: RoomGeometry, x: i64, y: i64, margin: i64) -> bool:
    here = room.space(x, y)
    for across, down in ((-margin, 0), (margin, 0), (0, -margin), (0, margin)):
        if not room.on_floor(x + across, y + down) or room.space(x + across, y + down) != here:
            return False
    return True
