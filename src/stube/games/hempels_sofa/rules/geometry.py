"""The room's geometry, all in whole numbers: where a foot lands, and whether it may."""

from __future__ import annotations

from typing import Final, Literal, final, get_args

from librt.vecs import vec
from mypy_extensions import i64

from stube.core import bits
from stube.games.hempels_sofa.rules.direction_lists import HALF, joined

Colour = Literal["blue", "green", "red", "yellow"]
COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)

# House rule: Hugo has so many directions and spots on a rug, so that a walk can be written down.
DIRECTIONS: Final = 72
SPOTS: Final = 9
RUGS: Final = 4
# In `RoomGeometry.floor`, the points that belong to no space.
FURNITURE: Final = 254
GAP: Final = 255

_TILES: Final = 100  # along the longer wall, unless small furniture needs more
# A tile has four bit sets: the directions that are free from all its points, in two halves, and
# then those that furniture may bar from some of them.
_SETS: Final = 4
_DOUBTFUL: Final = 2
_KNOWN: Final = 1 << 40  # in the third, once the tile has been worked out

# Sines of 0, 5, ... 90 degrees in ten-thousandths. A table, so that no machine rounds differently.
_SINES: Final = [
    0, 872, 1736, 2588, 3420, 4226, 5000, 5736, 6428, 7071,
    7660, 8192, 8660, 9063, 9397, 9659, 9848, 9962, 10000,
]  # fmt: skip


def degrees(direction: i64) -> i64:
    return direction * 5


@final
class Block:
    """A rectangle of the floor."""

    def __init__(self, x: i64, y: i64, width: i64, height: i64) -> None:
        self.left = x
        self.top = y
        self.right = x + width
        self.bottom = y + height

    def spot(self, number: i64) -> tuple[int, int]:
        """The middle of one of its ninths, in reading order."""
        across = (self.right - self.left) * (number % 3 * 2 + 1) // 6
        down = (self.bottom - self.top) * (number // 3 * 2 + 1) // 6
        return self.left + across, self.top + down

    def near(self, x: i64, y: i64, margin: i64) -> bool:
        across = self.left - margin <= x <= self.right + margin
        return across and self.top - margin <= y <= self.bottom + margin

    def stretched(self, across: i64, down: i64) -> Block:
        """With more at its left and top."""
        left, top = self.left - across, self.top - down
        return Block(left, top, self.right - left, self.bottom - top)

    def shortened(self, across: i64, down: i64) -> Block:
        """With less at its right and bottom."""
        left, top = self.left, self.top
        return Block(left, top, self.right - across - left, self.bottom - down - top)

    def meets(self, x: i64, y: i64, dx: i64, dy: i64) -> bool:
        """Whether the line from (x, y) to (x + dx, y + dy) touches it."""
        left = self.left - x
        right = self.right - x
        if (left > 0 and left > dx) or (right < 0 and right < dx):
            return False
        top = self.top - y
        bottom = self.bottom - y
        if (top > 0 and top > dy) or (bottom < 0 and bottom < dy):
            return False
        # It is missed only if both outermost corners lie on the same side of the line.
        if (dx > 0) != (dy > 0):
            left, right = right, left
        return (dx * top - dy * right) * (dx * bottom - dy * left) <= 0


def _meets_any(pieces: vec[Block], x: i64, y: i64, dx: i64, dy: i64) -> bool:
    for piece in pieces:  # noqa: SIM110 (a loop compiles to faster code)
        if piece.meets(x, y, dx, dy):
            return True
    return False


@final
class _Strips:
    """One side of the room, cut so that the walls bar the same steps all over a strip."""

    def __init__(self, length: i64, offsets: vec[i64], widest: i64) -> None:
        cuts = {1 - offset for offset in offsets} | {length - offset for offset in offsets}
        self.starts: list[int] = []
        self.of = vec[i64]([0] * (length + 1))  # by coordinate
        for point in range(length + 1):
            if point == 0 or point in cuts or point - self.starts[-1] == widest:
                self.starts.append(point)
            self.of[point] = len(self.starts) - 1
        self.count: i64 = len(self.starts)
        self.starts.append(length + 1)


@final
class RoomGeometry:
    """Spaces are numbered: first the objects, then the rugs."""

    def __init__(
        self,
        width: i64,
        height: i64,
        stride: i64,
        floor: bytes,
        pictures: list[list[int]],
        rugs: list[Block],
        furniture: list[Block],
    ) -> None:
        self.width = width
        self.height = height
        self.stride = stride
        self.floor = floor  # the space of each point, row by row
        self.objects: i64 = len(pictures)
        self.picture_x = [picture[0] for picture in pictures]
        self.picture_y = [picture[1] for picture in pictures]
        self.furniture = vec[Block](furniture)
        quarter = [(stride * sine + 5000) // 10000 for sine in _SINES]
        half = quarter[:-1] + quarter[:0:-1]
        whole = half + [-length for length in half]
        self.dy = vec[i64](whole)
        self.dx = vec[i64](whole[DIRECTIONS // 4 :] + whole[: DIRECTIONS // 4])
        self.spots = [[rug.spot(number) for number in range(SPOTS)] for rug in rugs]
        self._jumps = vec[i64]([self.dy[way] * width + self.dx[way] for way in range(DIRECTIONS)])
        # Finding the free directions is most of a game's work, so it is done once for each tile:
        # where two strips cross, Hugo can step much the same ways from all points.
        sides = [min(piece.right - piece.left, piece.bottom - piece.top) for piece in furniture]
        widest = min([max(width, height) // _TILES + 1, *sides])
        self._columns, self._rows = (
            _Strips(width, self.dx, widest),
            _Strips(height, self.dy, widest),
        )
        self._tiles = vec[i64]([0] * (_SETS * self._columns.count * self._rows.count))
        # What the bots work out about it, kept here so that it goes when the room does.
        self.graph: object = None

    def footprint(self) -> i64:
        """About how many bytes it takes."""
        return len(self.floor) + 8 * len(self._tiles)

    def space(self, x: i64, y: i64) -> i64:
        return self.floor[y * self.width + x]

    def landing(self, x: i64, y: i64, direction: i64) -> i64:
        """The space on which a step from there ends."""
        return self.space(x + self.dx[direction], y + self.dy[direction])

    def landings(self, x: i64, y: i64, among: i64, found: vec[i64]) -> i64:
        """Writes pairs of a free direction and its `landing`, and returns the place after them.

        `among` is a bit set for each half. In one loop, the waits for the floor's memory overlap.
        """
        floor, jumps, here, count = self.floor, self._jumps, y * self.width + x, i64(0)
        for half in range(i64(2)):
            ways = self.free(x, y, half) & among
            while ways:
                found[count] = way = half * HALF + bits.lowest(ways)
                found[count + 1] = floor[here + jumps[way]]
                count += 2
                ways = bits.without_lowest(ways)
        return count

    def on_floor(self, x: i64, y: i64) -> bool:
        return 0 < x < self.width and 0 < y < self.height

    def can_step(self, x: i64, y: i64, direction: i64) -> bool:
        half = i64(direction >= HALF)
        if bits.has(self._tiles[self._tile(x, y) + half], direction - half * HALF):
            return True
        dx = self.dx[direction]
        dy = self.dy[direction]
        # House rule: a step may not pass through furniture either, since Hugo would move it.
        return self.on_floor(x + dx, y + dy) and not _meets_any(self.furniture, x, y, dx, dy)

    def directions(self, x: i64, y: i64) -> list[int]:
        """All in which Hugo can step from there, ascending."""
        return joined(self.free(x, y, 0), self.free(x, y, 1))

    def free(self, x: i64, y: i64, half: i64) -> i64:
        """The first or the second half of `directions`, as a bit set from its start."""
        tile = self._tile(x, y)
        if not self._tiles[tile + _DOUBTFUL]:
            self._survey(self._columns.of[x], self._rows.of[y], tile)
        ways = self._tiles[tile + half]
        doubtful = self._tiles[tile + _DOUBTFUL + half] & ~_KNOWN
        while doubtful:
            at = bits.lowest(doubtful)
            way = half * HALF + at
            ways |= i64(not _meets_any(self.furniture, x, y, self.dx[way], self.dy[way])) << at
            doubtful = bits.without_lowest(doubtful)
        return ways

    def _tile(self, x: i64, y: i64) -> i64:
        return _SETS * (self._rows.of[y] * self._columns.count + self._columns.of[x])

    def _survey(self, column: i64, row: i64, tile: i64) -> None:
        x: i64 = self._columns.starts[column]
        y: i64 = self._rows.starts[row]
        across = self._columns.starts[column + 1] - 1 - x
        down = self._rows.starts[row + 1] - 1 - y
        reach = self.stride + 1 + max(across, down)
        near = [piece for piece in self.furniture if piece.near(x, y, reach)]
        # A step from some point of the tile meets a piece if, from the tile's corner, it meets the
        # piece stretched towards that corner. One from every point does if it meets it shortened.
        stretched = vec[Block]([piece.stretched(across, down) for piece in near])
        shortened = vec[Block]([piece.shortened(across, down) for piece in near])
        sets = vec[i64]([0, 0, _KNOWN, 0])
        for way in range(i64(DIRECTIONS)):
            dx, dy = self.dx[way], self.dy[way]
            if self.on_floor(x + dx, y + dy) and not _meets_any(shortened, x, y, dx, dy):
                doubtful = i64(_meets_any(stretched, x, y, dx, dy))
                sets[_DOUBTFUL * doubtful + way // HALF] |= bits.only(way % HALF)
        # The one with `_KNOWN` comes last, for another thread that looks meanwhile.
        for at in (0, 1, 3, _DOUBTFUL):
            self._tiles[tile + at] = sets[at]
