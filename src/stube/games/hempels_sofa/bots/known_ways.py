"""Ways from space to space, by how many doubtful objects a seat knows to lie on them."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from stube.core.bits import has
from stube.games.hempels_sofa.bots import space_graph
from stube.games.hempels_sofa.bots.route_estimate import LEG, RouteEstimate
from stube.games.hempels_sofa.bots.route_planner import BLOCKED, least_costs
from stube.games.hempels_sofa.rules import places
from stube.games.hempels_sofa.rules.geometry import RUGS, RoomGeometry
from stube.games.hempels_sofa.rules.hidden_cards import ANYONE, is_secret
from stube.games.hempels_sofa.rules.state import HempelsSofaState

# What a seat knows of a space.
LAMP: Final = 0
_RUG: Final = 1
_SAFE: Final = 2
_UNTRODDEN: Final = 3
_CROSSED: Final = 4  # by another seat, which may therefore hold its card
STOPS: Final = 5

WARY: Final = 3  # doubtful objects for one that another seat has crossed
_DOUBT: Final = 1_000  # more than the length of any way
_MOST: Final = 9  # doubtful objects, which also stands for no way at all


@final
class Ways:
    """By space: its own price, and that of the way on to the lamp.

    An object that another seat has crossed counts as `crossed` doubtful ones.
    """

    def __init__(self, known: list[int], lamp: i64, crossed: int, graph: vec[vec[i64]]) -> None:
        by_kind = [0, 0, 0, _DOUBT, crossed * _DOUBT, BLOCKED]
        self._lamp = lamp
        self.prices = vec[i64]([by_kind[kind] for kind in known])
        self.onward = least_costs(graph, self.prices, lamp, LEG)

    def after(self, space: i64, pairs: vec[i16]) -> i64:
        """The price of that space, of the best of these two steps from it, and of the way on."""
        if space == self._lamp:
            return 0
        prices, onward, lamp, best = self.prices, self.onward, self._lamp, i64(BLOCKED)
        for at in range(i64(0), len(pairs), 2):
            first, second = i64(pairs[at]), i64(pairs[at + 1])
            # Once a space has carried the foot, it is in no doubt. Sums are faster than branches.
            rest = (
                LEG
                + onward[second]
                + prices[second] * (i64(second != space) & i64(second != first))
            )
            cost = prices[first] * i64(first != space) + rest * i64(first != lamp)
            if cost < best:
                best = cost
        return min(i64(BLOCKED), best + LEG + prices[space])


def knowledge(state: HempelsSofaState, seat: int, own_cards: bool) -> list[int]:
    """Of each space. Without `own_cards`, what everyone knows that the seat knows."""
    return [_known(state, seat, card, own_cards) for card in range(state.box.objects)] + [
        _RUG
    ] * RUGS


def _known(state: HempelsSofaState, seat: int, card: int, own_cards: bool) -> int:
    clue, place = state.clue[card], state.place[card]
    if card == state.target:
        return LAMP
    if not is_secret(clue):
        others = places.in_stand(place) and place != seat
        return STOPS if others or state.blocks_all(card) else _SAFE
    if own_cards and place == seat:
        return _SAFE
    if clue == ANYONE:
        return _UNTRODDEN
    return _CROSSED if clue and not has(clue, seat) else _SAFE


def doubts_on_all_ways(room: RoomGeometry, known: list[int], ends: list[int]) -> i64:
    total: i64 = 0
    for rug in range(room.objects, room.objects + RUGS):
        costs = Ways(known, rug, 1, space_graph.passages(room)).onward
        for end in ends:
            total += doubts(costs[end])
    return total


def crossings(room: RoomGeometry, known: list[int], ends: list[int]) -> list[int]:
    """By space: how many ways from the rugs lead over it."""
    counts = [0] * len(known)
    for rug in range(room.objects, room.objects + RUGS):
        prices = Ways(known, rug, WARY, space_graph.passages(room)).prices
        route = RouteEstimate(room, list(prices), rug)
        for end in ends:
            for space in route.spaces(end):
                counts[space] += 1
    return counts


def doubts(cost: i64) -> i64:
    return cost // _DOUBT if cost < _MOST * _DOUBT else i64(_MOST)


def length(cost: i64) -> i64:
    return i64(2 * _MOST) if cost >= BLOCKED else cost % _DOUBT // LEG
