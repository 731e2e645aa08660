"""The three removers, and the records of draws and deliveries."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from stube.core.bits import has, only
from stube.games.packen_wirs.rules.components import NONE, STREET

# Drawn cards are the digits of one number, after a leading 1: an object for each slows play.
NO_DRAWS: Final = 1
CARD_BASE: Final = 32
MANY_DRAWS: Final = 1 << 55


@final
class Remover:
    def __init__(self) -> None:
        self.space: i64 = STREET
        self.load: i64 = NONE
        # The doorbell marker: the one secret here.
        self.floor: i64 = NONE
        # The seat whose tea break holds this remover.
        self.tea: i64 = NONE
        # What everyone witnessed of this load, as bit sets: the seats that have looked at the
        # marker, and the floors at which a look brought no delivery.
        self.seen: i64 = 0
        self.ruled_out: i64 = 0
        # Its last move: the turn, the seat, and whether that knew the door beforehand.
        self.moved_in: i64 = 0
        self.moved_by: i64 = NONE
        self.aimed = False

    def copy(self) -> Remover:
        twin = Remover()
        twin.space = self.space
        twin.load = self.load
        twin.floor = self.floor
        twin.tea = self.tea
        twin.seen = self.seen
        twin.ruled_out = self.ruled_out
        twin.moved_in = self.moved_in
        twin.moved_by = self.moved_by
        twin.aimed = self.aimed
        return twin

    def show_marker(self, seat: i64, turn: i64) -> None:
        self.moved_in, self.moved_by = turn, seat
        self.aimed = self.seen_by(seat)
        self.seen |= only(seat)

    def seen_by(self, seat: i64) -> bool:
        return has(self.seen, seat)

    def rule_out(self, floor: i64) -> None:
        self.ruled_out |= only(floor)

    def may_go_to(self, floor: i64) -> bool:
        return not has(self.ruled_out, floor)

    def free(self) -> bool:
        return self.load != NONE and self.tea == NONE


@final
class Draws:
    """Some cards that a seat drew, and those before. It never changes, so copies share it."""

    def __init__(self, earlier: Draws | None, cards: i64) -> None:
        self.earlier = earlier
        self.cards = cards


@final
class Delivery:
    """It never changes, so copies of a state share it."""

    def __init__(
        self,
        load: i64,
        floor: i64,
        mover: i64,
        helper: i64,
        sticks: i64,
        extras: list[int],
        tip: i64,
        whole: bool,
        turn: i64,
    ) -> None:
        self.load = load
        self.floor = floor
        self.mover = mover
        self.helper = helper
        self.sticks = sticks
        self.extras = extras
        self.tip = tip
        self.whole = whole
        self.turn = turn
