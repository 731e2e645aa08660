"""The `easy` and `medium` bots. They use their own cards and what they recall of the clues."""

from __future__ import annotations

from collections.abc import Callable
from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from stube.core.bits import has, only
from stube.core.rng import Rng
from stube.games.hempels_sofa.bots.route_estimate import RouteEstimate
from stube.games.hempels_sofa.bots.route_planner import BLOCKED, RISK, Planner, price
from stube.games.hempels_sofa.rules import actions, phases, places
from stube.games.hempels_sofa.rules.geometry import RUGS, SPOTS
from stube.games.hempels_sofa.rules.hidden_cards import (
    ANYONE,
    CERTAIN,
    SHOWN,
    is_secret,
    sole_holder,
)
from stube.games.hempels_sofa.rules.state import HempelsSofaState

# Walkers seek out their own cards, so an object that one has crossed is likelier theirs.
_SUSPECT: Final = 5.0
_OVERLOOKED: Final = 50  # of 100 cards in plain sight, those that `easy` misses in an attempt
_DAWDLING: Final = 40  # of 100 steps, those that `easy` takes without looking for the lamp
_PRIME: Final = 1_000_003  # for `_luck`


@final
class Memory:
    """Of 100 sightings, `lapses` fade, each after `least` to `most` further attempts."""

    def __init__(self, quirk: int, lapses: int, least: int, most: int) -> None:
        self.quirk = quirk % _PRIME
        self.lapses = lapses
        self.least = least
        self.most = most

    def holds(self, state: HempelsSofaState, card: int) -> bool:
        """What has faded stays so, until the object is stepped on again."""
        seen = state.seen[card]
        age = state.attempts - seen + (1 if state.phase == phases.STANDING else 0)
        if age <= self.least or not self.lapses:
            return True
        luck = _luck(self.quirk, card, seen)
        span = self.least + luck // 100 % (self.most - self.least + 1)
        return luck % 100 >= self.lapses or age <= span


FLAWLESS: Final = Memory(0, 0, 0, 0)


def _luck(quirk: i64, card: i64, time: i64) -> i64:
    luck = (quirk + card * 7919 + time * 104729) % _PRIME
    luck = (luck * luck + 12345) % _PRIME
    return luck * luck % _PRIME


def easy(state: HempelsSofaState, rng: Rng, quirk: int) -> int:
    if state.phase == phases.LAYING:
        return state.box.actions.lay + state.target
    if state.phase == phases.CHOOSING:
        return actions.RUG + farthest_rug(state)
    if state.phase == phases.STANDING:
        return actions.STAND + rng.below(SPOTS)
    # It keeps off what it knows to be blocked, and thinks all else equally safe.
    known = costs(state, state.turn, Memory(quirk, 85, 0, 3))
    plain = [BLOCKED if cost == BLOCKED else 0 for cost in known]
    for card in state.cards(places.OPEN) + state.cards(places.FACE_UP):
        if _luck(quirk % _PRIME, card, state.attempts) % 100 < _OVERLOOKED:
            plain[card] = 0
    if rng.below(100) < _DAWDLING:
        room = state.box.room
        ways: list[int] = []
        for way in room.directions(state.x, state.y):
            space = room.landing(state.x, state.y, way)
            if space == state.target:
                return way
            if plain[space] != BLOCKED:
                ways.append(way)
        if ways:
            return rng.pick(ways)
    return walk(state, plain)


def walk(state: HempelsSofaState, prices: list[int]) -> int:
    """The spot or the step with which the cheapest route begins."""
    planner = Planner(state.box.room, prices, state.target)
    left = state.box.most_steps - state.steps
    if state.phase == phases.STANDING:
        return actions.STAND + max(0, planner.from_rug(state.rug, left).first)
    way = planner.from_foot(state.x, state.y, left).first
    return actions.GIVE_UP if way < 0 else way


def costs(state: HempelsSofaState, seat: int, memory: Memory) -> list[int]:
    """What stepping on each space would cost the seat to move (see `route_planner`)."""
    box = state.box
    hidden = [0] * box.players
    crossed = [0] * box.players
    untouched = 0
    for card in range(box.objects):
        clue = state.clue[card]
        place = state.place[card]
        if is_secret(clue) and place != seat:
            untouched += 1 if clue == ANYONE else 0
            if places.in_stand(place):
                hidden[place] += 1  # Which cards they are is a guess, but their number is public.
            if 0 < clue < ANYONE:
                crossed[sole_holder(clue)] += 1
    by_clue = [0] * (ANYONE + 1)
    chances = [0.0] * box.players  # that an untouched card is in that stand
    unknown = 0.0
    for other in range(box.players):
        if hidden[other]:
            chance = hidden[other] / (untouched + crossed[other] * _SUSPECT)
            by_clue[only(other)] = price(chance * _SUSPECT)
            chances[other] = chance
            unknown += chance
    by_clue[ANYONE] = price(unknown)

    prices = [0] * (box.objects + RUGS)
    for card in range(box.objects):
        clue = state.clue[card]
        place = state.place[card]
        if place in (places.OPEN, places.FACE_UP):
            prices[card] = BLOCKED
        elif card == state.target:
            prices[card] = 0
        elif not memory.holds(state, card):
            prices[card] = 0 if place == seat else by_clue[ANYONE]
        elif clue == SHOWN or (clue == CERTAIN and places.in_stand(place) and place != seat):
            prices[card] = BLOCKED
        elif is_secret(clue) and place != seat:
            prices[card] = by_clue[clue]
            if box.call_stop:
                prices[card] += price(_overheard(state, card, chances))
    return prices


def _overheard(state: HempelsSofaState, card: int, chances: list[float]) -> float:
    """The chance that someone who has let the object pass holds its card all the same."""
    risk = 0.0
    for other in range(len(chances)):
        if not has(state.clue[card], other):
            risk += chances[other] * state.silences.likelihood(card, other)
    return risk


def best_rug(state: HempelsSofaState, memory: Memory) -> int:
    """The chooser walks last: best is a way that stops the others, and then lets it through."""
    box = state.box
    mine = costs(state, state.turn, memory)
    theirs = mine.copy()
    for card in state.cards(state.turn):
        if mine[card] != BLOCKED:
            theirs[card] = BLOCKED if state.clue[card] == CERTAIN else price(0.6)
    for_me = RouteEstimate(box.room, mine, state.target)
    for_them = RouteEstimate(box.room, theirs, state.target)
    best = 0
    most = -1.0
    for rug in range(RUGS):
        own = for_me.chance(box.objects + rug)
        other = for_them.chance(box.objects + rug)
        # Each attempt that fails shows the next walker a part of the way.
        undecided = 1.0
        worth = own * 0.001
        for attempt in range(min(box.most_attempts, 2 * box.players)):
            if attempt % box.players == box.players - 1:
                worth += undecided * own
                undecided *= 1.0 - own
            else:
                undecided *= 1.0 - other
            own += own * (1.0 - own) * 0.3
            other += other * (1.0 - other) * 0.3
        if worth > most:
            best = rug
            most = worth
    return best


def farthest_rug(state: HempelsSofaState) -> int:
    room = state.box.room
    lamp_x, lamp_y = room.picture_x[state.target], room.picture_y[state.target]
    middles = [spots[SPOTS // 2] for spots in room.spots]
    distances = [abs(x - lamp_x) + abs(y - lamp_y) for x, y in middles]
    return distances.index(max(distances))


def spare_card(state: HempelsSofaState, prices: list[int], worth: Callable[[int], float]) -> int:
    """The card without which the stand is worth most. A shown one stops its owner anyway."""
    cards = state.cards(state.turn)
    for card in cards:
        if prices[card] == BLOCKED:
            return card
    best = -1
    most = -1.0
    for card in cards:
        rest = worth(card)
        if rest > most:
            best = card
            most = rest
    return best


def without(prices: list[int], card: int) -> list[int]:
    """The prices once that card lies face up."""
    return [*prices[:card], BLOCKED, *prices[card + 1 :]]


def least_freeing(state: HempelsSofaState, prices: list[int]) -> int:
    return spare_card(state, prices, lambda card: _freedom(state, without(prices, card)))


def _freedom(state: HempelsSofaState, prices: list[int]) -> float:
    """How well the objects that may yet be drawn can be reached, mostly from the worst rug."""
    box = state.box
    rugs = [RouteEstimate(box.room, prices, box.objects + rug) for rug in range(RUGS)]
    ways = vec[vec[i64]]([rug.costs for rug in rugs])
    total = 0.0
    for card in range(box.objects):
        if is_secret(state.clue[card]) and state.place[card] != state.turn:
            worst = 1.0
            for costs in ways:
                chance = exp(-float(costs[card]) / RISK)
                worst = min(worst, chance)
                total += 0.1 * chance
            total += 0.6 * worst
    return total
