"""Searching with a network: exactly or by a tree where nothing is hidden, and else by rollouts."""

from typing import Final

import numpy as np

from stube.bots.network.evaluator import Evaluator, at_full_speed, payoffs
from stube.bots.network.layers import Array
from stube.bots.network.rollouts import Rollouts
from stube.core.rng import Rng
from stube.core.state import State
from stube.search.afterstates import afterstate
from stube.search.bot_hooks import BotHooks
from stube.search.budget import Budget
from stube.search.estimate import Estimate
from stube.search.own_tree import OwnTree
from stube.search.solver import Solver
from stube.search.tree import Node, grow

# For an estimate by a game's own tree. How far they differ tells how far it can be trusted.
_TREES: Final = 3
_BATCH: Final = 96  # positions: more of them outgrow the processor's cache


class NetworkSearch:
    """`hooks` may have a faster search for this network."""

    def __init__(self, evaluator: Evaluator, hooks: BotHooks, predicts: bool) -> None:
        self._evaluator, self._hooks, self._predicts = evaluator, hooks, predicts

    @at_full_speed()  # around the whole call, so that the tree is freed before it ends
    def best_move(self, state: State, rng: Rng, budget: Budget) -> int:
        if state.game.has_secrets:
            return Rollouts(self._evaluator, state, rng, budget).best_move()
        if solver := self._hooks.solver(state):
            payoff = payoffs(solved(self._evaluator, solver, state.turn)[1])[:, state.turn]
            return state.legal_actions()[int(payoff.argmax())]
        if tree := self._hooks.own_tree(state, self._evaluator, rng):
            return tree.best_move(budget, self._predicts)
        root = grow(state, self._evaluator, budget, until_settled=True)
        return state.legal_actions()[root.children.index(root.favourite())]

    @at_full_speed()
    def estimates(
        self, state: State, actions: list[int], rng: Rng, budget: Budget
    ) -> list[Estimate]:
        """Each move gets the same search, so that none looks better for having had more."""
        if state.game.has_secrets:
            return Rollouts(self._evaluator, state, rng, budget).estimates(actions)
        if solver := self._hooks.solver(state):
            chances = solved(self._evaluator, solver, state.turn)[1][:, 0].tolist()
            samples = [[chances[state.legal_actions().index(action)]] for action in actions]
        elif trees := self._own_trees(state, rng):
            parts = budget.parts(_TREES * len(actions))
            samples = [[tree.chances(it, next(parts)) for tree in trees] for it in actions]
        else:
            parts = budget.parts(len(actions))
            samples = [[self._after(state, it, next(parts)).chances()] for it in actions]
        return [Estimate(each, of_trees=True) for each in samples]

    def _own_trees(self, state: State, rng: Rng) -> list[OwnTree]:
        """They share nothing, or their common luck would not show in the error."""
        trees = (self._hooks.own_tree(state, self._evaluator, rng) for _ in range(_TREES))
        return [tree for tree in trees if tree]

    def _after(self, state: State, action: int, budget: Budget) -> Node:
        after = afterstate(state, action)
        if after.turn < 0:
            return Node(after, self._evaluator([after], [state.turn])[0])
        return grow(after, self._evaluator, budget).favourite()


def solved(network: Evaluator, solver: Solver, mover: int) -> tuple[list[State], Array]:
    """For each legal action, the end to which best play leads, and its values."""
    batches = [solver.ends[at : at + _BATCH] for at in range(0, len(solver.ends), _BATCH)]
    values = np.concatenate([network.values(ends, [0] * len(ends)) for ends in batches])
    reached = solver.reached(payoffs(values)[:, mover].tolist())
    return [solver.ends[at] for at in reached], values[reached]
