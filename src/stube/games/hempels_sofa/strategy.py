"""For the search: one's own walk is planned foot by foot, and the rest of the round is sketched."""

from __future__ import annotations

from typing import cast, final

from stube.core.dice import Dice
from stube.core.state import CHANCE, OVER, State
from stube.core.strategy import Forecast, Prospects, Strategy
from stube.games.hempels_sofa import heuristics
from stube.games.hempels_sofa.box import GIVE_UP, LAY, PILE, RUG, STAND
from stube.games.hempels_sofa.clues import ANYONE, CERTAIN, SHOWN
from stube.games.hempels_sofa.heuristics import FLAWLESS
from stube.games.hempels_sofa.reading import holdings
from stube.games.hempels_sofa.room import RUGS, SPOTS
from stube.games.hempels_sofa.routes import BLOCKED, PACE, Planner, price
from stube.games.hempels_sofa.rules import CHOOSING, DRAWING, END, LAYING, STANDING, Chaos
from stube.games.hempels_sofa.sketch import Sketch

# The cost of a step: a long way round is worth even a little safety.
X = [3, 1, 1, 0, 0]


@final
class Tidying(Strategy):
    def __init__(self, forecast: Forecast) -> None:
        super().__init__(forecast)
        self._holdings: list[list[float]] = []
        self._prices: list[int] = []
        self._routes: dict[int, list[int]] = {}  # by action: the spaces that come after it

    def _study(self, state: Chaos) -> None:
        if self._holdings:
            return
        self._holdings = holdings(state, state.turn)
        self._prices = heuristics.costs(state, state.turn, FLAWLESS)
        for card in range(state.box.objects):
            if state.clue[card] < CERTAIN and X[1]:
                risk = 0.0
                for chances in self._holdings:
                    risk += chances[card]
                self._prices[card] = price(risk)
                if state.clue[card] == ANYONE and state.place[card] == state.turn:
                    self._prices[card] = X[4]

    def shortlist(self, state: State) -> list[int]:
        chaos = cast(Chaos, state)
        if chaos.phase == LAYING:
            return [LAY + heuristics.spare_card(chaos, FLAWLESS)]
        self._study(chaos)
        if chaos.phase == CHOOSING:
            if not X[2]:
                return [heuristics.thoughtful(chaos, FLAWLESS)]
            first = self._hardest_rug(chaos)
            return [RUG + first] + [RUG + rug for rug in range(RUGS) if rug != first]
        standing = chaos.phase == STANDING
        planner = Planner(chaos.box.room, self._prices, chaos.target, X[0])
        left = chaos.box.most_steps - chaos.steps
        route = (
            planner.from_rug(chaos.rug, left)
            if standing
            else planner.from_foot(chaos.x, chaos.y, left)
        )
        if route.first < 0:
            return [STAND if standing else GIVE_UP]
        action = STAND + route.first if standing else route.first
        self._routes[action] = route.spaces if standing else route.spaces[1:]
        # A likely failure may only show the next walker the way.
        return (
            [action, GIVE_UP]
            if X[3] and not standing and self._prices[route.spaces[0]]
            else [action]
        )

    def guess(self, state: State, seat: int, dice: Dice) -> State:
        """Card by card, which is quick and leaves each stand about its size."""
        chaos = cast(Chaos, state).copy()
        self._study(chaos)
        for card in range(chaos.box.objects):
            if chaos.clue[card] < CERTAIN and chaos.place[card] != seat:
                roll = dice.fraction()
                chaos.place[card] = PILE
                for holder in range(len(self._holdings)):
                    roll -= self._holdings[holder][card]
                    if roll < 0.0:
                        chaos.place[card] = holder
                        break
        return chaos

    def imagine(self, guess: State, action: int, dice: Dice) -> Prospects:
        chaos = cast(Chaos, guess).copy()
        stage = self.stage(chaos)
        if 0 <= action < RUG and action != GIVE_UP:
            spaces = self._route_after(chaos, action)
            chaos._perform(action)
            chaos.follow(spaces)
        elif action >= 0:
            chaos._perform(action)
        self.play_stage(chaos, stage, dice)
        return self.prospects(chaos)

    def _route_after(self, state: Chaos, action: int) -> list[int]:
        if action not in self._routes:
            room = state.box.room
            left = state.box.most_steps - state.steps
            if action < GIVE_UP:
                x, y = state.x + room.dx[action], state.y + room.dy[action]
                left -= 1
            else:
                spot = state.rug * SPOTS + action - STAND
                x, y = room.spot_x[spot], room.spot_y[spot]
            planner = Planner(room, self._prices, state.target, X[0])
            self._routes[action] = planner.from_foot(x, y, left).spaces
        return self._routes[action]

    def play_stage(self, state: State, stage: int, dice: Dice) -> None:
        chaos = cast(Chaos, state)
        room = chaos.box.room
        while chaos.turn != OVER and self.stage(chaos) == stage:
            if chaos.turn == CHANCE:
                chaos._perform(chaos.random_action(dice))
            elif chaos.phase == CHOOSING:
                chaos._perform(RUG + self._hardest_rug(chaos))
            elif chaos.phase == STANDING:
                chaos._perform(STAND)
            elif chaos.phase == LAYING:
                chaos._perform(LAY + heuristics.spare_card(chaos, FLAWLESS))
            else:
                prices = heuristics.costs(chaos, chaos.turn, FLAWLESS)
                # Walkers differ in how they weigh risks, and in where their feet happen to land.
                for card in range(len(prices)):
                    prices[card] += dice.below(2 * PACE) if prices[card] < BLOCKED else 0
                sketch = Sketch(room, prices, chaos.target)
                chaos.follow(sketch.spaces(room.space(chaos.x, chaos.y)))

    def _hardest_rug(self, state: Chaos) -> int:
        prices = heuristics.costs(state, state.turn, FLAWLESS)
        for card in state.cards(state.turn):
            prices[card] = price(0.6) if state.clue[card] < CERTAIN else BLOCKED
        costs = Sketch(state.box.room, prices, state.target).costs[state.box.objects :]
        return costs.index(max(costs))

    def stage(self, state: State) -> int:
        chaos = cast(Chaos, state)
        return chaos.round - 1 if DRAWING < chaos.phase < END else chaos.round

    def features(self, state: State, seat: int) -> list[float]:
        chaos = cast(Chaos, state)
        box = chaos.box
        secret = kept = crossed = untouched = 0.0
        for card in range(box.objects):
            clue = chaos.clue[card]
            if chaos.place[card] == seat and clue != SHOWN:
                secret += 1.0 if clue < CERTAIN else 0.0
                kept += 1.0
            crossed += 1.0 if clue == 1 << seat else 0.0
            untouched += 1.0 if clue == ANYONE else 0.0
        features = [secret, kept, crossed, untouched]
        scores = chaos.scores()
        for offset in range(box.players):
            other = (seat + offset) % box.players
            lacking = box.cards_to_win - scores[other]
            features.append(float(min(4, lacking)))
            features.append(1.0 if lacking == 1 else 0.0)
            features.append(1.0 if other == chaos.walker else 0.0)
        return features
