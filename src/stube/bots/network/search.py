"""Searching with a network: exactly or by a tree where nothing is hidden, and else by rollouts."""

from typing import Final

import numpy as np

from stube.bots.network.evaluator import Evaluator, at_full_speed, payoffs
from stube.bots.network.layers import Array
from stube.bots.network.rollouts import Rollouts
from stube.core.rng import Rng
from stube.core.state import State
from stube.search.afterstates import afterstate
from stube.search.bot_hooks import bot_hooks
from stube.search.budget import Budget
from stube.search.estimate import Estimate
from stube.search.solver import Solver
from stube.search.tree import Node, grow

# For an estimate with playouts. How far they differ tells how far it can be trusted.
_TREES: Final = 3
_BATCH: Final = 96  # positions: more of them outgrow the processor's cache


class NetworkSearch:
    """A `built_in` network has the game's own playouts and solver."""

    def __init__(self, evaluator: Evaluator, built_in: bool) -> None:
        self._evaluator, self._built_in = evaluator, built_in

    def best_move(self, state: State, rng: Rng, budget: Budget) -> int:
        with at_full_speed():
            if state.game.has_secrets:
                return Rollouts(self._evaluator, state, rng, budget).best_move()
            if solver := self._solver(state):
                payoff = payoffs(solved(self._evaluator, solver)[1])[:, state.turn]
                return state.legal_actions()[int(payoff.argmax())]
            root = self._tree(state, rng, budget, until_settled=True)
            return state.legal_actions()[root.children.index(root.favourite())]

    def estimates(
        self, state: State, actions: list[int], rng: Rng, budget: Budget
    ) -> list[Estimate]:
        with at_full_speed():
            if state.game.has_secrets:
                return Rollouts(self._evaluator, state, rng, budget).estimates(actions)
            if solver := self._solver(state):
                chances = solved(self._evaluator, solver)[1][:, 0].tolist()
                by_action = dict(zip(state.legal_actions(), chances, strict=True))
                return [Estimate([by_action[action]], of_trees=True) for action in actions]
            afters = [afterstate(state, action) for action in actions]
            values = self._evaluator(afters, [state.turn] * len(afters))
            # Each move gets the same search, so that none looks better for having had more.
            trees = _TREES if self._built_in else 1
            left, found = len(afters) * trees, []
            for after, own in zip(afters, values, strict=True):
                nodes = [Node(after, own)] * trees
                for at in range(trees if after.turn >= 0 else 0):
                    part = budget.part(left - at)
                    nodes[at] = self._tree(after, rng, part).favourite()
                left -= trees
                found.append(Estimate([node.chances() for node in nodes], of_trees=True))
            return found

    def _solver(self, state: State) -> Solver | None:
        return bot_hooks(state.game).solver(state) if self._built_in else None

    def _tree(self, state: State, rng: Rng, budget: Budget, until_settled: bool = False) -> Node:
        play_out = bot_hooks(state.game).play_out(state, rng) if self._built_in else None
        return grow(state, self._evaluator, budget, until_settled, play_out)


def solved(network: Evaluator, solver: Solver) -> tuple[list[State], Array]:
    """For each legal action, the end to which best play leads, and its values."""
    batches = [solver.ends[at : at + _BATCH] for at in range(0, len(solver.ends), _BATCH)]
    values = np.concatenate([network.values(ends, [0] * len(ends)) for ends in batches])
    reached = solver.reached(payoffs(values)[:, 0].tolist())
    return [solver.ends[at] for at in reached], values[reached]
