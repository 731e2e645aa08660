"""What a finished game adds to a tournament's report: how walks went, by rug, object and card."""

from collections import Counter
from collections.abc import Iterator

from stube.core.statistics import Statistics, Use
from stube.games.hempels_sofa.rules import phases, places
from stube.games.hempels_sofa.rules.components import Components
from stube.games.hempels_sofa.rules.geometry import COLOURS
from stube.games.hempels_sofa.rules.state import HempelsSofaState


def statistics(box: Components) -> list[Statistics]:
    return [
        Statistics("Rug", "Started from", "Finds per walk", COLOURS, _starts, "strength"),
        Statistics("Object", "Found", "Number of walks", box.names, _finds, "difficulty"),
        Statistics("Card", "Held", "Walks stopped", box.names, _stops, "strength"),
    ]


def _starts(end: HempelsSofaState) -> list[Use]:
    return [(COLOURS[start.rug], start.walker, int(found)) for start, found in _walks(end)]


def _finds(end: HempelsSofaState) -> list[Use]:
    return [
        (end.box.names[start.target], start.walker, start.failures + 1)
        for start, found in _walks(end)
        if found
    ]


def _stops(end: HempelsSofaState) -> list[Use]:
    """For each card of a stand, the other players' walks that ended on its object."""
    state, room = HempelsSofaState(end.game, end.box), end.box.room
    holders: dict[int, int] = {}
    stopped: Counter[int] = Counter()
    for action in end.history():
        phase, walker = state.phase, state.walker
        state.perform(action)
        if phase == phases.DEALING and places.in_stand(state.place[action - end.box.actions.deal]):
            holders[action - end.box.actions.deal] = state.place[action - end.box.actions.deal]
        elif phase == phases.WALKING != state.phase and state.phase != phases.LAYING:
            card = room.space(state.x, state.y)
            stopped[card] += holders.get(card, walker) != walker
    return [(end.box.names[card], seat, stopped[card]) for card, seat in holders.items()]


def _walks(end: HempelsSofaState) -> Iterator[tuple[HempelsSofaState, bool]]:
    """The position from which each began, and whether it reached the object."""
    state = start = HempelsSofaState(end.game, end.box)
    for action in end.history():
        phase = state.phase
        if phase == phases.STANDING:
            start = state.copy()
        state.perform(action)
        if phase == phases.WALKING != state.phase:
            yield start, state.phase == phases.LAYING
