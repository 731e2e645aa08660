"""What one player owns, and what it scores."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from stube.core.bits import has, only
from stube.games.speicherstadt.rules import kinds
from stube.games.speicherstadt.rules.actions import GOODS
from stube.games.speicherstadt.rules.components import Components

# The order of `Trader.points`.
SOURCES: Final = (
    "fires",
    "contracts",
    "offices",
    "merchants",
    "buildings",
    "goods",
    "port",
    "chamber",
)


@final
class Trader:
    def __init__(self, coins: i64) -> None:
        self.coins = coins
        self.fire_points: i64 = 0
        self.bought = False  # this round
        self.cubes = vec[i64]([0] * GOODS)
        self.held: i64 = 0  # all cubes
        self.cards = vec[i64]()
        # What the cards add up to, so that no move has to count them.
        self.contracts = vec[i64]()  # ascending
        self.merchants: i64 = 0  # a bit for each good
        self.firemen: i64 = 0
        self.offices: i64 = 0
        self.ships: i64 = 0
        self.warehouse: i64 = 0
        self.bank: i64 = 0
        self.port: i64 = 0
        self.chamber: i64 = 0

    def copy(self) -> Trader:
        twin = Trader(self.coins)
        twin.fire_points = self.fire_points
        twin.bought = self.bought
        twin.cubes = self.cubes[:]
        twin.held = self.held
        # `take` replaces these two instead of changing them, so copies can share them.
        twin.cards = self.cards
        twin.contracts = self.contracts
        twin.merchants = self.merchants
        twin.firemen = self.firemen
        twin.offices = self.offices
        twin.ships = self.ships
        twin.warehouse = self.warehouse
        twin.bank = self.bank
        twin.port = self.port
        twin.chamber = self.chamber
        return twin

    def take(self, box: Components, card: i64) -> None:
        self.cards = append(self.cards[:], card)
        self.bought = True
        kind = box.kind[card]
        value: i64 = box.value[card]
        if kind == kinds.CONTRACT:
            self.contracts = inserted(self.contracts, value)
        elif kind == kinds.MERCHANT:
            self.merchants |= only(value)
        elif kind == kinds.SHIP:
            self.ships += 1
        elif kind == kinds.FIREMAN:
            self.firemen += value
        elif kind == kinds.OFFICE:
            self.offices += 1
        elif kind == kinds.WAREHOUSE:
            self.warehouse += value
        elif kind == kinds.BANK:
            self.bank += value
        elif kind == kinds.PORT:
            self.port += value
        elif kind == kinds.CHAMBER:
            self.chamber += value

    def holds(self, goods: vec[i64]) -> bool:
        """A cube for each of these, which are ascending."""
        count: i64 = 0
        last: i64 = -1
        for good in goods:
            count = count + 1 if good == last else i64(1)
            if self.cubes[good] < count:
                return False
            last = good
        return True

    def add_cubes(self, good: i64, count: i64) -> None:
        self.cubes[good] += count
        self.held += count

    def has_merchant(self, good: i64) -> bool:
        return has(self.merchants, good)

    def keeps(self, box: Components) -> i64:
        return box.hall_keeps + self.warehouse

    def income(self) -> i64:
        return (1 if self.bought else 2) + self.bank

    def score(self, box: Components, missing: vec[vec[i64]]) -> i64:
        total: i64 = 0
        for points in self.points(box, missing):
            total += points
        return total

    def points(self, box: Components, missing: vec[vec[i64]]) -> vec[i64]:
        """By source, in the order of `SOURCES`."""
        contracts = merchants = buildings = i64(0)
        for card in self.cards:
            if box.kind[card] == kinds.CONTRACT:
                complete = not lacking(missing, box.value[card])
                contracts += box.points[card] if complete else box.open_contract_points
            elif box.kind[card] == kinds.MERCHANT:
                merchants += box.points[card]
            else:
                buildings += box.points[card]
        # The warehouse fills first.
        stored = min(self.held, self.warehouse)
        in_hall = min(self.held - stored, box.hall_keeps)
        return vec[i64](
            [
                self.fire_points,
                contracts,
                box.offices_score(self.offices),
                merchants,
                buildings,
                stored * box.warehouse_cube_points + in_hall * box.hall_cube_points,
                self.port * self.ships,
                self.chamber * self.coins,
            ]
        )


def inserted(ascending: vec[i64], number: i64) -> vec[i64]:
    longer, at = append(ascending[:], number), len(ascending)
    while at and longer[at - 1] > number:
        longer[at], longer[at - 1] = longer[at - 1], number
        at -= 1
    return longer


def lacking(missing: vec[vec[i64]], contract: i64) -> i64:
    """How many cubes a contract still waits for."""
    counts = missing[contract]
    return counts[0] + counts[1] + counts[2] + counts[3] + counts[4]
