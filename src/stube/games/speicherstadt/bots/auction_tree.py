"""How `hard` bids for three or more: by a tree (PUCT) over the rest of the auction.

Below the tree the workers are placed at random, and the cards are sold by `SaleValues`. Those also
stand in for an end until the network has judged it.
"""

from __future__ import annotations

from math import exp, sqrt
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from stube.core.rng import Rng
from stube.games.speicherstadt.bots.auction import BUY, PASS, Auction, move_of
from stube.games.speicherstadt.bots.predictions import Predictions
from stube.games.speicherstadt.bots.queues import Queues
from stube.games.speicherstadt.bots.round_ends import RoundEnds
from stube.games.speicherstadt.bots.weights import Weights
from stube.games.speicherstadt.rules.state import SpeicherstadtState
from stube.search.afterstates import afterstates
from stube.search.budget import Budget
from stube.search.own_tree import OwnTree
from stube.search.tree import Evaluate

_DESCENTS: Final = 4  # for each of a budget's games, since they are so much shorter
_AT_ONCE: Final = 16  # games
_SAMPLES: Final = 64
_RIPE: Final = 2.0  # descents to a position before it gets its children
_MOST_NODES: Final = 300_000
_CURIOSITY: Final = 0.6  # in standard deviations of the seat's payoffs
# For the first move's priors: one whose afterstate is worth this much less is e times less likely.
_BLUR: Final = 0.04
_ALIKE: Final = 0.5  # the share that all moves get alike
# A choice is settled if, after so many descents, one move has had this share of them.
_SOONEST: Final = 1_000
_SETTLED: Final = 0.95


@final
class Node:
    """The payoffs that a seat has had after its move."""

    def __init__(self, seat: i64, move: i64, prior: float) -> None:
        self.seat = seat
        self.move = move
        self.prior = prior
        self.visits = 0.0
        self.total = 0.0
        self.children = vec[Node]()
        self.predicted: Node | None = None  # of the children


@final
class AuctionTree(OwnTree):
    def __init__(
        self, state: SpeicherstadtState, weights: Weights, evaluate: Evaluate, rng: Rng
    ) -> None:
        self._state = state
        self._weights = weights
        self._rng = rng
        self._queues = Queues(state, weights)
        self._auction = Auction(self._queues, state.turn)
        self._ends = RoundEnds(self._queues, evaluate)
        self._nodes: i64 = 0
        self._legal = state.legal_actions()
        self._afters = evaluate(afterstates(state), [state.turn] * len(self._legal))
        # The steps of the latest descents whose end is new, and the payoff that stood in for it.
        self._unsure: list[Node] = []
        self._unsure_ends = vec[i64]()
        self._stand_ins = vec[float]()
        self._reached = vec[i64]()

    def best_move(self, budget: Budget, predicts: bool = False) -> int:
        seat, root = self._state.turn, self._new_root()
        predictions = Predictions(self._state, self._weights, self._rng) if predicts else None
        payoffs = [values[self._queues.players + seat] for values in self._afters]
        odds = [exp((payoff - max(payoffs)) / _BLUR) for payoff in payoffs]
        for at, action in enumerate(self._legal):
            prior = (1.0 - _ALIKE) * odds[at] / sum(odds) + _ALIKE / len(odds)
            root.children = append(root.children, Node(seat, move_of(action), prior))
        best = root.children[payoffs.index(max(payoffs))]
        while self._grow(root, budget, predictions):
            for child in root.children:
                best = child if child.visits > best.visits else best
            if root.visits >= _SOONEST and best.visits > _SETTLED * root.visits:
                break
        return self._legal[list(root.children).index(best)]

    def chances(self, action: int, budget: Budget) -> list[float]:
        players, root = self._queues.players, self._new_root()
        root.children = vec[Node]([Node(self._state.turn, move_of(action), 1.0)])
        totals, counted = self._afters[self._legal.index(action)][:players], 1.0
        while self._grow(root, budget, None):
            # Later descents count for more, since the play in them is better.
            for end in self._reached:
                counted += root.visits
                for seat in range(players):
                    totals[seat] += root.visits * self._ends.chances[end * players + seat]
        return [total / counted for total in totals]

    def _new_root(self) -> Node:
        self._nodes = 0
        return Node(0, 0, 1.0)

    def _grow(self, root: Node, budget: Budget, predictions: Predictions | None) -> bool:
        """By one batch of descents, if the budget has any."""
        games, ends = budget.grants(_AT_ONCE), self._ends
        if not games:
            return False
        if not ends.judged:
            self._sample()
        self._unsure, self._unsure_ends, self._stand_ins = [], vec[i64](), vec[float]()
        self._reached = vec[i64](
            [self._descend(root, predictions) for _ in range(games * _DESCENTS)]
        )
        ends.judge()
        for at, node in enumerate(self._unsure):
            payoff = ends.payoffs[self._unsure_ends[at] * self._queues.players + node.seat]
            node.total += payoff - self._stand_ins[at]
        return True

    def _sample(self) -> None:
        """Ends of random play, to fit the sales' values to."""
        auction = self._auction
        for _ in range(_SAMPLES):
            auction.restart()
            auction.place_at_random(self._rng)
            while not auction.over():
                buys = auction.price <= self._queues.purse(auction.turn) and self._rng.below(2)
                auction.play(BUY if buys else PASS)
            self._ends.number()
        self._ends.judge()

    def _descend(self, root: Node, predictions: Predictions | None) -> i64:
        """Returns the number of the end."""
        auction, ends, players = self._auction, self._ends, self._queues.players
        auction.restart()
        node, path = root, [root]
        while not auction.over():
            if predictions and (predicted := self._predicted(path, predictions)):
                node = predicted
            elif len(node.children) or (node.visits >= _RIPE and self._expands(node)):
                node = self._pick(node)
            else:
                break
            path.append(node)
            auction.play(node.move)
        auction.place_at_random(self._rng)
        ends.sale_values.sell_all(auction)
        end = ends.number()
        for node in path:
            node.visits += 1.0
            if end < ends.judged:
                node.total += ends.payoffs[end * players + node.seat]
            elif node is not root:
                stand_in = ends.sale_values.payoff(node.seat)
                node.total += stand_in
                self._unsure.append(node)
                self._unsure_ends = append(self._unsure_ends, end)
                self._stand_ins = append(self._stand_ins, stand_in)
        return end

    def _predicted(self, path: list[Node], predictions: Predictions) -> Node | None:
        node = path[-1]
        if self._rng.fraction() >= predictions.trust[self._auction.turn]:
            return None
        if node.predicted is None and (len(node.children) or self._expands(node)):
            move = predictions.after(vec[i64]([it.move for it in path[1:]]))
            for child in node.children:
                if child.move == move:
                    node.predicted = child
        return node.predicted

    def _expands(self, node: Node) -> bool:
        if self._nodes >= _MOST_NODES:
            return False
        queues, demand = self._queues, self._auction.to_place > 0
        moves = queues.cards if demand else i64(2)
        for move in range(moves):
            if not demand or queues.lengths[move] < queues.room:
                child = Node(self._auction.turn, move, 1.0 / float(moves))
                node.children = append(node.children, child)
        self._nodes += moves
        return True

    def _pick(self, node: Node) -> Node:
        """An untried move counts as the mean of the tried ones."""
        best, total, visits = node.children[0], 0.0, 1e-9
        for child in node.children:
            total += child.total
            visits += child.visits
        spread = self._ends.sale_values.spreads[best.seat]
        pull, most = _CURIOSITY * spread * sqrt(node.visits + 1.0), -1e9
        for child in node.children:
            promise = (child.total + total / visits + pull * child.prior) / (child.visits + 1.0)
            if promise > most:
                best, most = child, promise
        return best
