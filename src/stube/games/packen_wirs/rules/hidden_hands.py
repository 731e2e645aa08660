"""Which cards the other players may have drawn, given all that they played and announced.

Only a few moments matter. At a shuffle the pile is empty, so the hidden hands together are known.
An announced total or a forced discard tells something of one hand. From one such moment to the
next, a hand keeps what it does not play. The solver finds the hands at these moments, one after
the other, and the draws between them follow.
"""

from __future__ import annotations

from typing import final

from librt.vecs import append, pop, vec
from mypy_extensions import i32, i64

from stube.core.rng import Rng
from stube.games.packen_wirs.rules.solver import NEVER, Constraints, Solver


def _row() -> vec[i64]:
    """With room for a usual stretch, since growing by degrees would be much of the work."""
    return vec[i64](capacity=24)


@final
class Holding:
    """A hand or the pile at one moment, as a literal for each card that it may hold."""

    def __init__(self, constraints: Constraints, size: i64, most: vec[i64]) -> None:
        """`most` is by card."""
        self.size = size
        self.stage = len(constraints.likely)
        self.played_next = _row()  # the cards that its seat went on to play
        self.firsts = firsts = vec[i64]([0] * (len(most) + 1))  # by card: its first literal
        total: i64 = 0
        for card in range(len(most)):
            firsts[card] = constraints.counter(min(size, most[card]))
            total += min(size, most[card])
        firsts[-1] = firsts[0] + 2 * total
        self._cards = cards = vec[i64]([0] * total)  # by literal
        literals, card = cards[:], i64(0)
        for at in range(total):
            literals[at] = firsts[0] + 2 * at
            while firsts[card + 1] <= literals[at]:
                card += 1
            cards[at] = card
        constraints.exactly(size, literals)

    def most(self, card: i64) -> i64:
        firsts = self.firsts
        return firsts[card + 1] - firsts[card] >> 1

    def more_than(self, count: i64, card: i64) -> i64:
        firsts = self.firsts
        literal = firsts[card] + 2 * count
        return literal if literal < firsts[card + 1] else i64(NEVER)

    def cards(self, solver: Solver) -> vec[i64]:
        """Ascending, once it is solved."""
        return solver.true_among(self.firsts[0], self._cards)


@final
class Stretch:
    """One seat's draws and plays between two of the moments."""

    def __init__(self, seat: i64, start: Holding, kinds: i64) -> None:
        self.seat = seat
        self.start = start
        self.end = start
        self.size = start.size
        self.draws = _row()  # plies
        self.plays = _row()  # cards
        self.draws_before = _row()  # by play: how many
        self.played = vec[i64]([0] * kinds)  # by card
        # By play: whether its card was held at the start. So many of them must have been.
        self.from_start = _row()
        self.least_from_start: i64 = 0

    def write_draws(self, solver: Solver, history: vec[i32], first_draw: i64, rng: Rng) -> None:
        """`first_draw` is the action that draws card 0."""
        held = vec[i64]([0] * len(self.played))
        for card in self.start.cards(solver):
            held[card] += 1
        free = vec[i64](capacity=len(self.draws))  # plies of draws that have no card yet
        reached: i64 = 0
        for at in range(len(self.plays)):
            card = self.plays[at]
            while reached < self.draws_before[at]:
                free = append(free, self.draws[reached])
                reached += 1
            if held[card]:
                held[card] -= 1
            else:
                free, ply = pop(free, rng.below(len(free)))
                history[ply] = i32(first_draw + card)
        for at in range(reached, len(self.draws)):
            free = append(free, self.draws[at])
        left = len(free)
        rng.shuffle_part(free, 0, left)
        for card in self.end.cards(solver):
            if held[card]:
                held[card] -= 1
            else:
                left -= 1
                history[free[left]] = i32(first_draw + card)


@final
class HiddenHands:
    """It is told of the other seats' cards in order. `unseen` is by card: theirs and the pile's."""

    def __init__(self, players: i64, seat: i64, kinds: i64) -> None:
        self._constraints = Constraints()
        self.others = vec[i64]([other for other in range(players) if other != seat])
        self._kinds = kinds
        self._unseen = vec[i64]([0] * kinds)
        self.pile = empty = Holding(self._constraints, 0, self._unseen)
        self._open = vec[Stretch]([Stretch(each, empty, kinds) for each in range(players)])
        self.stretches = vec[Stretch]()  # that have ended
        self._hands = vec[vec[Holding]]([vec[Holding]() for _ in range(players)])

    def draw(self, seat: i64, ply: i64) -> None:
        stretch = self._open[seat]
        stretch.draws = append(stretch.draws, ply)
        stretch.size += 1

    def play(self, seat: i64, card: i64) -> None:
        stretch = self._open[seat]
        stretch.size -= 1
        stretch.plays = append(stretch.plays, card)
        stretch.draws_before = append(stretch.draws_before, len(stretch.draws))
        held = stretch.start.more_than(stretch.played[card], card)
        stretch.from_start = append(stretch.from_start, held)
        stretch.played[card] += 1
        self._suspect(seat, card)
        if stretch.start.size - stretch.size > stretch.least_from_start:
            stretch.least_from_start += 1
            self._constraints.at_least(stretch.least_from_start, stretch.from_start)

    def holds_only(self, seat: i64, possible: vec[i64]) -> None:
        self._hand(seat, possible)
        self._constraints.end_stage()

    def announce(self, seat: i64, unseen: vec[i64], points: list[int], total: i64) -> None:
        """`points` is by card."""
        possible = unseen[:]
        for card in range(self._kinds):
            if points[card]:
                possible[card] = min(unseen[card], total // points[card])
        hand = self._hand(seat, possible)
        counted = _row()
        for card in range(self._kinds):
            for copy in range(hand.most(card)):
                for _ in range(points[card]):
                    counted = append(counted, hand.more_than(copy, card))
        self._constraints.exactly(total, counted)
        self._constraints.end_stage()

    def shuffle(self, unseen: vec[i64]) -> None:
        """`unseen` is without the new pile."""
        self._share([self._hand(seat, unseen) for seat in self.others], unseen)

    def end(self, unseen: vec[i64], most_in_pile: vec[i64], pile_size: i64) -> None:
        """After the last move."""
        most = vec[i64]([min(unseen[card], most_in_pile[card]) for card in range(self._kinds)])
        self._unseen, self.pile = unseen, Holding(self._constraints, pile_size, most)
        self._share([*[self._hand(seat, unseen) for seat in self.others], self.pile], unseen)

    def solved(self, rng: Rng) -> Solver:
        """After the `end`, as often as wanted."""
        solver = Solver(self._constraints, self._fair_deal(rng), rng)
        solver.solve()
        return solver

    def hand(self, seat: i64) -> Holding:
        """The seat's latest."""
        return self._open[seat].start

    def _suspect(self, seat: i64, card: i64) -> None:
        """The best first guess at a hand is the cards that were played from it next."""
        hands = self._hands[seat]
        for at in range(len(hands) - 1, -1, -1):
            hand = hands[at]
            if len(hand.played_next) > hand.size + 2:
                break
            before: i64 = sum(1 for played in hand.played_next if played == card)
            self._constraints.prefer(hand.stage, hand.more_than(before, card))
            hand.played_next = append(hand.played_next, card)

    def _hand(self, seat: i64, most: vec[i64]) -> Holding:
        """Makes now one of the moments for that seat."""
        stretch = self._open[seat]
        hand = stretch.end = Holding(self._constraints, stretch.size, most)
        constraints, firsts = self._constraints, stretch.start.firsts
        for card in range(self._kinds):
            held, kept = firsts[card] + 2 * stretch.played[card], i64(0)
            while held < firsts[card + 1]:
                constraints.either(held ^ 1, hand.more_than(kept, card))
                held += 2
                kept += 1
        self.stretches = append(self.stretches, stretch)
        self._hands[seat] = append(self._hands[seat], hand)
        self._open[seat] = Stretch(seat, hand, self._kinds)
        return hand

    def _share(self, holdings: list[Holding], cards: vec[i64]) -> None:
        """Between them, they hold just these. That ends a stage."""
        for card in range(self._kinds):
            copies = _row()
            for holding in holdings:
                for literal in range(holding.firsts[card], holding.firsts[card + 1], 2):
                    copies = append(copies, literal)
            self._constraints.exactly(cards[card], copies)
        self._constraints.end_stage()

    def _fair_deal(self, rng: Rng) -> vec[i64]:
        """It stands wherever it fits, so the hands are uniform while nothing is known of them."""
        literals, unseen = _row(), self._unseen[:]
        for seat in self.others:
            hand, dealt = self.hand(seat), vec[i64]([0] * self._kinds)
            for _ in range(hand.size):
                card = rng.weighted_by(unseen)
                unseen[card] -= 1
                literals = append(literals, hand.more_than(dealt[card], card))
                dealt[card] += 1
        rng.shuffle_part(literals, 0, len(literals))
        return literals
