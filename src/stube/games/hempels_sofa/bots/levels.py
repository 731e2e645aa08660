"""The levels that do not search. Unlike `medium`, `skilled` forgets nothing and reads stands."""

from __future__ import annotations

from typing import Final, cast, final

from stube.core.rng import Rng
from stube.core.state import State
from stube.games.hempels_sofa.bots.card_beliefs import CardBeliefs
from stube.games.hempels_sofa.bots.easy_medium import (
    FLAWLESS,
    Memory,
    best_rug,
    costs,
    easy,
    least_freeing,
    walk,
)
from stube.games.hempels_sofa.bots.route_planner import (
    BLOCKED,
    PACE,
    ROUGH,
    Planner,
    Route,
    RouteSearch,
)
from stube.games.hempels_sofa.rules import actions, phases
from stube.games.hempels_sofa.rules.state import HempelsSofaState
from stube.search.rules_of_thumb import RulesOfThumb

_SKILLED_PACE: Final = 4
_SKILLED_GRAIN: Final = 9
_MOST_READ: Final = 32  # of the others' choices: all, in a usual game


@final
class HempelsSofaRules(RulesOfThumb):
    def __init__(self) -> None:
        self._attempt = -1
        self._route = Route(-1, BLOCKED, [], [])

    def move(self, state: State, level: str, rng: Rng, quirk: int) -> int:
        position = cast(HempelsSofaState, state)
        if level not in ("medium", "skilled"):
            return easy(position, rng, quirk)
        memory = Memory(quirk, 12, 4, 16) if level == "medium" else FLAWLESS
        if position.phase == phases.LAYING:
            prices = costs(position, position.turn, memory)
            return position.box.actions.lay + least_freeing(position, prices)
        if position.phase == phases.CHOOSING:
            return actions.RUG + best_rug(position, memory)
        if position.phase == phases.STANDING:
            self._plan(position, memory)
            return actions.STAND + max(0, self._route.first)
        if self._attempt != position.attempts:
            self._plan(_before_attempt(position), memory)
        if _is_on(self._route, position):
            return self._route.ways[position.steps]
        return walk(position, costs(position, position.turn, memory))

    def _plan(self, state: HempelsSofaState, memory: Memory) -> None:
        """An attempt is planned once, as Hugo is put on the rug."""
        if memory is FLAWLESS:
            prices, pace, grain = _read_prices(state), _SKILLED_PACE, _SKILLED_GRAIN
        else:
            prices, pace, grain = costs(state, state.turn, memory), PACE, ROUGH
        planner = Planner(state.box.room, prices, state.target, pace)
        self._route = RouteSearch(planner, state.box.most_steps, grain).on_rug(state.rug).finish()
        self._attempt = state.attempts + 1


def _read_prices(state: HempelsSofaState) -> list[int]:
    beliefs = CardBeliefs(state, state.turn)
    for _ in range(min(_MOST_READ, len(beliefs.unread))):
        beliefs.read_on()
    return beliefs.prices()


def _before_attempt(state: HempelsSofaState) -> HempelsSofaState:
    past = HempelsSofaState(state.game, state.box)
    for action in state.action_log.packed():
        if past.phase == phases.STANDING and past.attempts + 1 == state.attempts:
            break
        past.action_log.add(int(action))
        past.perform(int(action))
    return past


def _is_on(route: Route, state: HempelsSofaState) -> bool:
    """It is not if there was no route, or if someone else began the walk."""
    if state.steps >= route.steps:
        return False
    room = state.box.room
    x, y = room.spots[state.rug][route.first]
    for step in range(state.steps):
        x, y = x + room.dx[route.ways[step]], y + room.dy[route.ways[step]]
    return x == state.x and y == state.y
