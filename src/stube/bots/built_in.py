"""The levels, the styles, and the bots that `stube train` wrote."""

from __future__ import annotations

import sys
from copy import copy
from dataclasses import dataclass, replace
from numbers import Integral, Real
from os import PathLike
from typing import TYPE_CHECKING

from stube import games
from stube.bots import names
from stube.bots.levels import LEVELS, METHODS, Method, is_built_in, styles
from stube.bots.searches import Search, evaluator_for, search_for
from stube.bots.spec import USUAL, BotSpec, Conditions
from stube.core.errors import BadSetup, IllegalMove, nearest, quoted
from stube.core.game import Game
from stube.core.perspective import Perspective
from stube.core.rng import Rng
from stube.search.bot_hooks import bot_hooks
from stube.search.budget import Budget
from stube.search.rules_of_thumb import QuickBot

if TYPE_CHECKING:
    from stube.bots.network.evaluator import Evaluator


@dataclass(frozen=True, kw_only=True)
class BuiltIn(BotSpec):
    def identity(self, conditions: Conditions) -> object:
        return self.digest or self.name, self.effort(conditions)

    def effort(self, conditions: Conditions) -> tuple[float | None, int]:
        """The seconds for a move, or else its rollouts."""
        iterations = 0 if self.think else self.iterations or conditions.iterations or 0
        return None if iterations else self.think or conditions.think, iterations

    def make(self, seed: int, conditions: Conditions = USUAL) -> BuiltInBot:
        return BuiltInBot(self, seed, conditions)

    def check(self, game: Game) -> None:
        if self.network:
            evaluator_for(game, self.network)
        elif self.name not in LEVELS and self.name not in bot_hooks(game).styles:
            text = f"The bot {self.name} does not play {game.title}."
            raise BadSetup(text, "wrong-bot", bot=self.name)

    def player_counts(self, kind: type[Game]) -> list[int] | None:
        if not self.network:
            return list(kind.player_counts) if self.name in (*LEVELS, *styles(kind)) else None
        made = self.network.contents
        if made.game != kind.name:
            return None
        counts = [it for it in kind.player_counts if it == made.players]
        return [it for it in counts if self.network.knows(games.load(kind.name, it))]

    def given(self, arguments: str) -> BuiltIn:
        match names.values(self.name, arguments), self.method:
            case given, _ if not given:
                return self
            case {"think": think, **others}, Method.SEARCH if not others:
                return replace(self, arguments=arguments, think=seconds(think), iterations=None)
            case {"iterations": number, **others}, Method.SEARCH if not others:
                return replace(self, arguments=arguments, think=None, iterations=count(number))
        raise BadSetup(
            f"{quoted(self.name + arguments)}: Of the built-in bots only hard takes an argument, "
            "either think or iterations. So does a trained one."
        )


class BuiltInBot:
    def __init__(self, spec: BuiltIn, seed: int, conditions: Conditions) -> None:
        self.spec = spec
        quirk = Rng(~seed).below(1 << 30) if conditions.quirk is None else conditions.quirk
        self.quick = QuickBot(spec.name, seed, quirk)
        think, self._iterations = spec.effort(conditions)
        self._think = min(filter(None, (think, conditions.most_thinking)), default=0.0)
        self._real_time = conditions.real_time

    def choose(self, perspective: Perspective) -> int:
        game, actions = perspective.game, self._legal_actions(perspective)
        if self.plays_by_rule(game):
            return self.quick.move(perspective.guessed_state(), bot_hooks(game).rules_of_thumb())
        rng = self.quick.dice()
        if len(actions) == 1:
            return actions[0]
        if policy := self.policy(game):
            return policy.favourites([perspective.guessed_state()], [actions])[0]
        budget = self._budget(game)
        return self._search(game).best_move(perspective.guessed_state(), rng, budget)

    def plays_by_rule(self, game: Game) -> bool:
        if self.spec.method is Method.SHORT_SEARCH:
            return bot_hooks(game).skilled_by_rule
        return not self.spec.method.searches

    def policy(self, game: Game) -> Evaluator | None:
        """Its network, if that plays alone and with no search."""
        if self.spec.method is Method.SHORT_SEARCH:
            return evaluator_for(game, skilled=True)
        alone = self.spec.method is Method.SEARCH and self._iterations == 1
        network = evaluator_for(game, self.spec.network) if alone else None
        return network if network and network.has_policy else None

    def __copy__(self) -> BuiltInBot:
        twin = object.__new__(BuiltInBot)
        vars(twin).update(vars(self), quick=copy(self.quick))
        return twin

    def values(self, perspective: Perspective) -> dict[int, float]:
        """Each legal action's chance of winning. It takes as long as a move, and changes none."""
        if not self.spec.method.searches:
            raise no_values(self.spec)
        game, actions = perspective.game, self._legal_actions(perspective)
        found = self._search(game).estimates(
            perspective.guessed_state(), actions, Rng(self.quick.seed), self._budget(game)
        )
        return {at: it.chances()[perspective.seat] for at, it in zip(actions, found, strict=True)}

    def _search(self, game: Game) -> Search:
        skilled = self.spec.method is Method.SHORT_SEARCH
        return search_for(game, self.spec.network, skilled, predicts=True)

    def _budget(self, game: Game) -> Budget:
        if self.spec.method is Method.SHORT_SEARCH:
            return Budget(0.0, bot_hooks(game).skilled_games)
        return Budget(self._think, self._iterations, self._real_time)

    def _legal_actions(self, perspective: Perspective) -> list[int]:
        self.spec.check(perspective.game)
        return legal_actions(perspective)


def level(name: str) -> BuiltIn:
    """Or a style."""
    if not is_built_in(name):
        raise BadSetup(
            f"There is no bot {quoted(name)}.{nearest(str(name), [*LEVELS, *styles()])} "
            f"The levels are: {', '.join(LEVELS)}."
        )
    return BuiltIn(name=name, method=METHODS.get(name, Method.HEURISTIC))


def trained(path: str | PathLike[str]) -> BuiltIn:
    from stube.bots.network import file  # NumPy is slow to import

    network = file.read(path)
    return BuiltIn(name=network.name, method=Method.SEARCH, network=network, digest=network.digest)


def no_values(spec: BotSpec) -> BadSetup:
    return BadSetup(f"The bot {spec.name} does not search, and so has no values. Ask hard.")


def legal_actions(perspective: Perspective) -> list[int]:
    if not (actions := perspective.legal_actions()):
        raise IllegalMove(f"It is not the turn of seat {perspective.seat}.", "not-your-turn")
    return actions


def seconds(think: object) -> float:
    if not isinstance(think, Real) or think <= 0 or not think <= sys.float_info.max:
        raise BadSetup(f"`think` is a number of seconds above 0, not {quoted(think)}.")
    return float(think)


def count(iterations: object) -> int:
    if not isinstance(iterations, Integral) or iterations <= 0:
        raise BadSetup(f"`iterations` is a whole number above 0, not {quoted(iterations)}.")
    return int(iterations)
