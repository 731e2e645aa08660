"""Where one and two real steps can lead, kept for small squares of the floor as they are met."""

from __future__ import annotations

from collections import Counter
from typing import final

from librt.vecs import vec
from mypy_extensions import i16, i64

from stube.games.hempels_sofa.rules.geometry import RoomGeometry


@final
class NextSteps:
    def __init__(self, room: RoomGeometry) -> None:
        self._room = room
        self._side: i64 = max(1, room.stride // 30, max(room.width, room.height) // 260)
        self._columns: i64 = room.width // self._side + 1
        squares = self._columns * (room.height // self._side + 1)
        self._one = vec[vec[i16]]([vec[i16]()] * squares)
        self._two = vec[vec[i16]]([vec[i16]()] * squares)

    def one(self, x: i64, y: i64) -> vec[i16]:
        """In pairs: a space, and how many directions lead there."""
        square = y // self._side * self._columns + x // self._side
        if not len(self._one[square]):
            room, (x, y) = self._room, self._middle(x, y)
            counts = Counter([int(room.landing(x, y, way)) for way in room.directions(x, y)])
            self._one[square] = vec[i16]([number for pair in counts.items() for number in pair])
        return self._one[square]

    def two(self, x: i64, y: i64) -> vec[i16]:
        """In pairs: the spaces of the first step and of the second."""
        square = y // self._side * self._columns + x // self._side
        if not len(self._two[square]):
            room, (x, y) = self._room, self._middle(x, y)
            pairs: set[int] = set()
            for way in room.directions(x, y):
                first, then = room.landing(x, y, way), self.one(x + room.dx[way], y + room.dy[way])
                for at in range(0, len(then), 2):
                    pairs.add(first << 16 | i64(then[at]))
            self._two[square] = vec[i16]([it for pair in pairs for it in divmod(pair, 1 << 16)])
        return self._two[square]

    def _middle(self, x: i64, y: i64) -> tuple[i64, i64]:
        room, side = self._room, self._side
        return (
            min(x - x % side + side // 2, room.width - 1),
            min(y - y % side + side // 2, room.height - 1),
        )
