"""How a network searches where nothing is hidden: by a tree of moves, up to the next luck.

Each descent goes down the tree, where every seat picks what has served it best or has been tried
too little (PUCT). At its end the network judges every move, and the best of them counts for all
the positions on the way. Several descents are judged at once, which is much faster.
"""

from __future__ import annotations

from collections.abc import Callable
from math import exp, sqrt
from typing import Final, final

from stube.core.state import State
from stube.search.afterstates import afterstates
from stube.search.budget import Budget

# For each position, as the seat beside it sees it: the chances of winning by seat, and then the
# payoffs by seat, which are the chances and a little for a lead. Then, if there is a policy, the
# logarithm of its probability for each legal action.
Evaluate = Callable[[list[State], list[int]], list[list[float]]]

_AT_ONCE: Final = 8
_CURIOSITY: Final = 0.05  # of a payoff
# For the priors: a move that the network puts this much lower is e times less likely.
_BLUR: Final = 0.02
_ALIKE: Final = 0.1  # the share of the priors that all moves get alike
# A choice is settled if, after so many descents, one move has had this share of them.
_SOONEST: Final = 256
_SETTLED: Final = 0.95
# With a policy: a move that it finds e times less likely counts as this much lower. It is then
# also the blur, since the values of unlikely positions have hardly been learned.
_POLICY: Final = 0.04


@final
class Node:
    """A position, and the sum of what the descents through it have found."""

    def __init__(self, state: State, values: list[float]) -> None:
        self.state = state
        self.own = values[: 2 * state.game.players]
        self.log_policy = values[len(self.own) :]
        self.totals = self.own.copy()
        self.visits = 1
        self.waiting = 0  # descents that the network has yet to judge
        self.prior = 0.0
        self.handicap = 0.0  # of a payoff, for being unlikely by the policy
        self.children: list[Node] = []

    def mean(self, at: int) -> float:
        return self.totals[at] / self.visits

    def count(self, found: list[float]) -> None:
        self.visits += 1
        self.waiting = 0
        totals = self.totals
        for at in range(len(found)):
            totals[at] += found[at]

    def chances(self) -> list[float]:
        return [self.mean(seat) for seat in range(len(self.totals) // 2)]

    def payoff_at(self) -> int:
        """Where the values have the payoff of the seat to move."""
        return len(self.totals) // 2 + self.state.turn

    def adopt(self, children: list[Node]) -> None:
        """The values of the best become its own."""
        self.children = children
        at, best = self.payoff_at(), children[0]
        for number, log_probability in enumerate(self.log_policy):
            children[number].handicap = -_POLICY * log_probability
        for child in children:
            if child.own[at] - child.handicap > best.own[at] - best.handicap:
                best = child
        total, highest = 0.0, best.own[at] - best.handicap
        blur = _POLICY if self.log_policy else _BLUR
        for child in children:
            child.prior = exp((child.own[at] - child.handicap - highest) / blur)
            total += child.prior
        for child in children:
            child.prior = (1.0 - _ALIKE) * child.prior / total + _ALIKE / len(children)
        self.own = best.own

    def favourite(self) -> Node:
        """The child that has been visited most, and of equals the best."""
        at, best = self.payoff_at(), self.children[0]
        for child in self.children:
            better = child.mean(at) - child.handicap > best.mean(at) - best.handicap
            if child.visits > best.visits or (child.visits == best.visits and better):
                best = child
        return best

    def settled(self) -> bool:
        return self.visits >= _SOONEST and self.favourite().visits > _SETTLED * self.visits

    def pick(self) -> Node:
        at, pull = self.payoff_at(), _CURIOSITY * sqrt(self.visits + self.waiting)
        best, most = self.children[0], -1e9
        for child in self.children:
            promise = child.mean(at) + pull * child.prior / (child.visits + child.waiting)
            if promise > most:
                best, most = child, promise
        return best


def grow(state: State, evaluate: Evaluate, budget: Budget, until_settled: bool = False) -> Node:
    """The root's children are in the order of the legal actions. The budget counts descents."""
    afters = afterstates(state)
    values = evaluate([*afters, state], [state.turn] * (len(afters) + 1))
    root = Node(state, values[-1])
    root.adopt([Node(afters[at], values[at]) for at in range(len(afters))])
    root.totals = root.own.copy()
    while any(child.state.turn >= 0 for child in root.children):
        # The first descents decide the most, and so learn from each other sooner.
        count = budget.grants(min(_AT_ONCE, 1 + root.visits // 8))
        if not count or (until_settled and root.settled()):
            break
        _judge([_descend(root) for _ in range(count)], evaluate)
    return root


def _descend(root: Node) -> list[Node]:
    path = [root]
    while path[-1].children:
        path.append(path[-1].pick())
    for node in path:
        node.waiting += 1
    return path


def _judge(paths: list[list[Node]], evaluate: Evaluate) -> None:
    leaves: list[Node] = []
    ends: list[int] = []
    states: list[State] = []
    seats: list[int] = []
    for path in paths:
        leaf = path[-1]
        if leaf.state.turn >= 0 and leaf not in leaves:
            leaves.append(leaf)
            states += afterstates(leaf.state)
            seats += [leaf.state.turn] * (len(states) - len(seats))
            ends.append(len(states))
    values, start = evaluate(states, seats) if states else [], 0
    for at in range(len(leaves)):
        leaves[at].adopt([Node(states[each], values[each]) for each in range(start, ends[at])])
        start = ends[at]
    for path in paths:
        for node in path:
            node.count(path[-1].own)
