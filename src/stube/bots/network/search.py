"""Searching with a network: by a tree where nothing is hidden, and else by rollouts."""

from typing import Final

from stube.bots.network.evaluator import Evaluator, at_full_speed
from stube.bots.network.rollouts import Rollouts
from stube.core.rng import Rng
from stube.core.state import State
from stube.search.afterstates import afterstate
from stube.search.bot_hooks import bot_hooks
from stube.search.budget import Budget
from stube.search.estimate import Estimate
from stube.search.tree import Node, grow

# For an estimate with playouts. How far they differ tells how far it can be trusted.
_TREES: Final = 3


class NetworkSearch:
    def __init__(self, evaluator: Evaluator, playouts: bool) -> None:
        self._evaluator, self._playouts = evaluator, playouts

    def best_move(self, state: State, rng: Rng, budget: Budget) -> int:
        with at_full_speed():
            if state.game.has_secrets:
                return Rollouts(self._evaluator, state, rng, budget).best_move()
            # A policy leads the tree to the end of a round better than playouts would.
            playouts = self._playouts and not self._evaluator.has_policy
            root = self._tree(state, rng, budget, playouts, until_settled=True)
            return state.legal_actions()[root.children.index(root.favourite())]

    def estimates(
        self, state: State, actions: list[int], rng: Rng, budget: Budget
    ) -> list[Estimate]:
        with at_full_speed():
            if state.game.has_secrets:
                return Rollouts(self._evaluator, state, rng, budget).estimates(actions)
            afters = [afterstate(state, action) for action in actions]
            values = self._evaluator(afters, [state.turn] * len(afters))
            # Each move gets the same search, so that none looks better for having had more.
            trees = _TREES if self._playouts else 1
            left, found = len(afters) * trees, []
            for after, own in zip(afters, values, strict=True):
                nodes = [Node(after, own)] * trees
                for at in range(trees if after.turn >= 0 else 0):
                    part = budget.part(left - at)
                    nodes[at] = self._tree(after, rng, part, self._playouts).favourite()
                left -= trees
                found.append(Estimate([node.chances() for node in nodes], of_trees=True))
            return found

    def _tree(
        self, state: State, rng: Rng, budget: Budget, playouts: bool, until_settled: bool = False
    ) -> Node:
        play_out = bot_hooks(state.game).play_out(state, rng) if playouts else None
        return grow(state, self._evaluator, budget, until_settled, play_out)
