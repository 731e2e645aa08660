"""For the search: the next walk is planned foot by foot, the rest of the round only roughly."""

from __future__ import annotations

from typing import Final, cast, final

from stube.core.rng import Rng
from stube.core.state import CHANCE, OVER, State
from stube.games.hempels_sofa.bots import easy_medium, win_odds
from stube.games.hempels_sofa.bots.card_beliefs import CardBeliefs
from stube.games.hempels_sofa.bots.card_choice import least_missed
from stube.games.hempels_sofa.bots.easy_medium import FLAWLESS
from stube.games.hempels_sofa.bots.route_estimate import RouteEstimate
from stube.games.hempels_sofa.bots.route_planner import (
    BLOCKED,
    PACE,
    ROUGH,
    Planner,
    Route,
    RouteSearch,
    price,
)
from stube.games.hempels_sofa.rules import actions, phases, places
from stube.games.hempels_sofa.rules.geometry import RUGS
from stube.games.hempels_sofa.rules.hidden_cards import is_secret
from stube.games.hempels_sofa.rules.state import HempelsSofaState
from stube.search.strategy import Prospects, Strategy

_FINEST: Final = 28  # the grain after which a search finds next to nothing new
_DOUBT: Final = 100  # by how much a walker may price a risk higher than `medium` does
_SLICE: Final = 100  # points that a search goes on from in one thought


def _pace(state: HempelsSofaState) -> int:
    """At first a long way round is worth even a little safety; later Hugo must not dither."""
    return 2 + state.steps * state.steps // 32


def _listen(state: HempelsSofaState, rng: Rng) -> None:
    if state.awaits_call():
        state.perform(state.random_action(rng))


def _follow(state: HempelsSofaState, spaces: list[int], rng: Rng) -> None:
    """The rest of an imagined attempt, over these spaces and without geometry."""
    _listen(state, rng)
    for space in spaces:
        if state.phase == phases.WALKING:
            state.step_on(space)
            _listen(state, rng)
    if state.phase == phases.WALKING:
        state.perform(actions.GIVE_UP)


def _first_walk(state: HempelsSofaState, rng: Rng) -> None:
    """From a rug that has been chosen. Only the real floor shows the short cuts round a trap."""
    prices = easy_medium.costs(state, state.turn, FLAWLESS)
    for card in range(len(prices)):
        prices[card] += rng.below(_DOUBT) if 0 < prices[card] < BLOCKED else 0
    planner = Planner(state.box.room, prices, state.target, 2)
    spaces = planner.from_rug(state.rug, state.box.most_steps).spaces
    state.perform(actions.STAND)
    _follow(state, spaces, rng)


@final
class HempelsSofaStrategy(Strategy):
    def __init__(self) -> None:
        self._beliefs: CardBeliefs | None = None
        self._prices: list[int] = []
        self._routes: dict[int, list[int]] = {}  # by action: the spaces that come after it
        self._best: Route | None = None
        self._search: RouteSearch | None = None
        self._grain = ROUGH

    def _read(self, state: HempelsSofaState) -> CardBeliefs:
        if self._beliefs is None:
            self._beliefs = CardBeliefs(state, state.turn)
        return self._beliefs

    def _study(self, state: HempelsSofaState) -> None:
        """Settles the prices, by as much as there was time to read."""
        if not self._prices:
            self._prices = self._read(state).prices()

    def _new_search(self, state: HempelsSofaState) -> RouteSearch:
        self._study(state)
        planner = Planner(state.box.room, self._prices, state.target, _pace(state))
        search = RouteSearch(planner, state.box.most_steps - state.steps, self._grain)
        if state.phase == phases.STANDING:
            return search.on_rug(state.rug)
        return search.on_foot(state.x, state.y, -1)

    def _route(self, state: HempelsSofaState) -> Route:
        if self._best is None:
            self._best = self._new_search(state).finish()
        return self._best

    def can_refine(self, state: State) -> bool:
        position = cast(HempelsSofaState, state)
        if self.can_read(state):
            return True
        if position.phase not in (phases.STANDING, phases.WALKING):
            return False
        if self._search is not None:
            return True
        route = self._route(position)
        risk = route.cost - route.steps * _pace(position)
        return self._grain < _FINEST and risk > self._least_risk(position)

    def can_read(self, state: State) -> bool:
        return not self._prices and len(self._read(cast(HempelsSofaState, state)).unread) > 0

    def _least_risk(self, state: HempelsSofaState) -> int:
        """What the safest route would cost if a foot could be put down anywhere in a space."""
        room = state.box.room
        standing = state.phase == phases.STANDING
        here = room.objects + state.rug if standing else room.space(state.x, state.y)
        return Planner(room, self._prices, state.target, 0).ahead[here]

    def refine(self, state: State) -> None:
        """Reads the others' choices, and then looks for a safer route, ever more finely."""
        position = cast(HempelsSofaState, state)
        if self.can_read(state):
            self._read(position).read_on()
            return
        if self._search is None:
            self._grain += self._grain // 2
            self._search = self._new_search(position)
        if self._search.advance(_SLICE):
            if self._search.route.cost < self._route(position).cost:
                self._best = self._search.route
            self._search = None

    def shortlist(self, state: State) -> list[int]:
        position = cast(HempelsSofaState, state)
        if position.phase == phases.LAYING:
            self._study(position)
            return [position.box.actions.lay + least_missed(position, self._prices)]
        if position.phase == phases.CHOOSING:
            first = self._hardest_rug(position)
            return [actions.RUG + rug for rug in sorted(range(RUGS), key=lambda rug: rug != first)]
        standing = position.phase == phases.STANDING
        route = self._route(position)
        if route.first < 0:
            return [actions.STAND if standing else actions.GIVE_UP]
        action = actions.STAND + route.first if standing else route.first
        self._routes[action] = route.spaces if standing else route.spaces[1:]
        return [action]

    def guess(self, state: State, seat: int, rng: Rng) -> State:
        """Card by card, which is quick and leaves each stand about its size."""
        position = cast(HempelsSofaState, state).copy()
        self._study(position)
        holdings = self._read(position).chances
        for card in range(position.box.objects):
            if is_secret(position.clue[card]) and position.place[card] != seat:
                roll = rng.fraction()
                position.place[card] = places.PILE
                for holder in range(len(holdings)):
                    roll -= holdings[holder][card]
                    if roll < 0.0:
                        position.place[card] = holder
                        break
        return position

    def imagine(self, guess: State, action: int, rng: Rng) -> Prospects:
        position = cast(HempelsSofaState, guess).copy()
        stage = self.stage(position)
        if 0 <= action < actions.RUG and action != actions.GIVE_UP:
            spaces = self._route_after(position, action)
            position.perform(action)
            _follow(position, spaces, rng)
        elif action >= 0:
            position.perform(action)
            if position.phase == phases.STANDING:
                _first_walk(position, rng)
        self.play_stage(position, stage, rng)
        return self.prospects(position)

    def _route_after(self, state: HempelsSofaState, action: int) -> list[int]:
        if action not in self._routes:
            room = state.box.room
            left = state.box.most_steps - state.steps
            if action < actions.GIVE_UP:
                x, y = state.x + room.dx[action], state.y + room.dy[action]
                left -= 1
            else:
                x, y = room.spots[state.rug][action - actions.STAND]
            planner = Planner(room, self._prices, state.target, _pace(state))
            self._routes[action] = planner.from_foot(x, y, left).spaces
        return self._routes[action]

    def play_stage(self, state: State, stage: int, rng: Rng) -> None:
        position = cast(HempelsSofaState, state)
        room = position.box.room
        while position.turn != OVER and self.stage(position) == stage:
            if position.turn == CHANCE:
                position.perform(position.random_action(rng))
            elif position.phase == phases.CHOOSING:
                position.perform(actions.RUG + self._hardest_rug(position))
            elif position.phase == phases.STANDING:
                position.perform(actions.STAND)
            elif position.phase == phases.LAYING:
                position.perform(position.box.actions.lay + position.target)
            else:
                prices = easy_medium.costs(position, position.turn, FLAWLESS)
                # Walkers differ in how they weigh risks, and in where their feet happen to land.
                for card in range(len(prices)):
                    prices[card] += rng.below(2 * PACE) if prices[card] < BLOCKED else 0
                estimate = RouteEstimate(room, prices, position.target)
                _follow(position, estimate.spaces(room.space(position.x, position.y)), rng)

    def _hardest_rug(self, state: HempelsSofaState) -> int:
        prices = easy_medium.costs(state, state.turn, FLAWLESS)
        for card in state.cards(state.turn):
            prices[card] = price(0.6) if is_secret(state.clue[card]) else BLOCKED
        costs = list(RouteEstimate(state.box.room, prices, state.target).costs[state.box.objects :])
        return costs.index(max(costs))

    def stage(self, state: State) -> int:
        position = cast(HempelsSofaState, state)
        begun = phases.DRAWING < position.phase < phases.END
        return position.round - 1 if begun else position.round

    def expect(self, state: State) -> Prospects:
        position = cast(HempelsSofaState, state)
        scores, players = position.scores(), position.box.players
        order = [(position.walker + place) % players for place in range(players)]
        odds = win_odds.chances(tuple([position.box.cards_to_win - scores[seat] for seat in order]))
        chances = [odds[order.index(seat)] for seat in range(players)]
        return Prospects(chances, [float(score) for score in scores])
