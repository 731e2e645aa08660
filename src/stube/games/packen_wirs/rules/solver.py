"""Makes enough literals true in each of many lists: a small SAT solver with clause learning.

A literal is an even number, and `literal ^ 1` is its opposite. Literals come in stages, which are
settled in order. Backjumps and restarts undo only the latest choices, so the work grows with the
number of stages and not with its square. It is ours because a seed must always give one answer.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from stube.core.rng import Rng

NEVER: Final = 0  # a literal that is false
_OPEN: Final = -1
_CHOICE: Final = -1  # as a reason, and as a conflict none
_LONGEST_JUMP: Final = 5  # choices
_PATIENCE: Final = 50  # conflicts without a new stage, before the shortest restart
_RESTART: Final = 10  # choices that it undoes
_HEAD: Final = 2  # numbers before a constraint's literals


@final
class Constraints:
    """All lie in a few rows of numbers, which a `Solver` copies at next to no cost."""

    def __init__(self) -> None:
        # One constraint after another: how many of its literals must be true, where they end,
        # and the literals. One more than must be true, at the front, are watched.
        self.cells = vec[i64]([0] * 1024)
        self.used: i64 = 0  # cells
        self.counters = vec[i64]()  # stage by stage, for each literal: the first of its counter
        # By stage: its first literal, halved, and those to try first.
        self.stages = vec[i64]([0])
        self.likely = vec[vec[i64]]()
        self._watchers: _Watchers | None = None
        self.counter(1)  # `NEVER`

    def counter(self, most: i64) -> i64:
        """A number from 0 to `most`: the first of so many new literals, true from the front."""
        first = 2 * len(self.counters)
        for literal in range(first, first + 2 * most, 2):
            self.counters = append(self.counters, first)
            if literal > first:
                self.either(literal ^ 1, literal - 2)
        return first

    def end_stage(self) -> None:
        """Of all counters since the last."""
        self.stages = append(self.stages, len(self.counters))
        self.likely = append(self.likely, vec[i64](capacity=32))

    def prefer(self, stage: i64, literal: i64) -> None:
        self.likely[stage] = append(self.likely[stage], literal)

    def either(self, one: i64, other: i64) -> None:
        at = self._begin(1, 2)
        cells = self.cells
        cells[at], cells[at + 1] = one, other

    def at_least(self, count: i64, literals: vec[i64], opposite: i64 = 0) -> None:
        """A literal that is listed twice counts twice. With `opposite` 1, so many are false."""
        if count > 0:
            first = self._begin(count, max(len(literals), count + 1))
            cells = self.cells
            cells[self.used - 1] = NEVER  # to be watched, if all must be true
            for at in range(len(literals)):
                cells[first + at] = literals[at] ^ opposite

    def exactly(self, count: i64, literals: vec[i64]) -> None:
        self.at_least(count, literals)
        self.at_least(len(literals) - count, literals, 1)

    def _begin(self, count: i64, literals: i64) -> i64:
        """Returns the place for the literals."""
        constraint = self.used
        self.used = end = constraint + _HEAD + literals
        while end > len(self.cells):
            self.cells = extend(self.cells, self.cells[:])
        self.cells[constraint], self.cells[constraint + 1] = count, end
        return constraint + _HEAD

    def watchers(self) -> _Watchers:
        """For a solver to change. Nothing may be added from now on."""
        if self._watchers is None:
            self._watchers = _first_watchers(self.cells[: self.used], 2 * len(self.counters))
        kept = self._watchers
        return _Watchers(kept.row[:], kept.starts[:], kept.ends[:], kept.limits[:])


@final
class _Watchers:
    """The constraints that watch each literal: a stretch of `row`, with room up to its limit."""

    def __init__(self, row: vec[i64], starts: vec[i64], ends: vec[i64], limits: vec[i64]) -> None:
        self.row = row
        self.starts = starts
        self.ends = ends
        self.limits = limits

    def add(self, literal: i64, constraint: i64) -> None:
        if self.ends[literal] == self.limits[literal]:
            full = append(self.row[self.starts[literal] : self.ends[literal]], 0)
            self.starts[literal] = len(self.row)
            self.ends[literal] = len(self.row) + len(full) - 1
            self.row = extend(extend(self.row, full), full)  # with room for more
            self.limits[literal] = len(self.row)
        self.row[self.ends[literal]] = constraint
        self.ends[literal] += 1


def _first_watchers(cells: vec[i64], literals: i64) -> _Watchers:
    """A literal has room for all constraints that it is in, so only learning needs more."""
    limits, constraint = vec[i64]([0] * literals), i64(0)
    while constraint < len(cells):
        for at in range(constraint + _HEAD, cells[constraint + 1]):
            limits[cells[at]] += 1
        constraint = cells[constraint + 1]
    starts, total = limits[:], i64(0)
    for literal in range(literals):
        starts[literal] = total
        limits[literal] = total = total + limits[literal]
    row, ends, constraint = vec[i64]([0] * total), starts[:], 0
    while constraint < len(cells):
        for at in range(constraint + _HEAD, constraint + _HEAD + cells[constraint] + 1):
            row[ends[cells[at]]] = constraint
            ends[cells[at]] += 1
        constraint = cells[constraint + 1]
    return _Watchers(row, starts, ends, limits)


@final
class Solver:
    def __init__(self, constraints: Constraints, last_likely: vec[i64], rng: Rng) -> None:
        """`last_likely` is tried first in the last stage."""
        self._watchers = constraints.watchers()
        self._cells = constraints.cells[: constraints.used]
        self._counters = constraints.counters[:]
        self._stages = constraints.stages
        self._likely = constraints.likely[:]
        self._likely[-1] = last_likely
        self._rng = rng
        literals = 2 * len(constraints.counters)
        self._place = vec[i64]([_OPEN] * literals)  # by literal: in `_trail`, if it is true
        # The true literals in order, why each is true, their number, and how many are followed up.
        self._trail = vec[i64]([0] * (literals // 2))
        self._reasons = self._trail[:]
        self._true: i64 = 0
        self._followed: i64 = 0
        self._choices = _Stack()  # places in `_trail`
        self._wishes = _Stack()  # the last is chosen first
        self._next_stage: i64 = 0
        self._restarts: i64 = 0  # since a stage was last reached for the first time
        self.work: i64 = 0  # literals made true, also those taken back
        self._set(NEVER ^ 1, _CHOICE)

    def holds(self, literal: i64) -> bool:
        return self._place[literal] != _OPEN

    def solve(self) -> None:
        furthest = conflicts = i64(0)
        while True:
            conflict = self._follow_up()
            if conflict != _CHOICE:
                self._learn(conflict)
                conflicts += 1
            elif conflicts and conflicts >= _PATIENCE * _luby(self._restarts + 1):
                # Showing that an unlucky choice cannot work takes far longer than choosing anew.
                self._restarts += 1
                self._take_back(_RESTART * _luby(self._restarts), _OPEN)
                self._wishes.size = 0
                conflicts = 0
            elif not self._choose():
                return
            if self._next_stage > furthest:
                furthest = self._next_stage
                self._restarts = conflicts = 0

    def true_among(self, first: i64, labels: vec[i64]) -> vec[i64]:
        """The labels of those literals that hold, of so many from `first` on."""
        place, found, count = self._place, labels[:], i64(0)
        for at in range(len(labels)):
            found[count] = labels[at]
            count += i64(place[first + 2 * at] != _OPEN)
        return found[:count]

    def _set(self, literal: i64, reason: i64) -> None:
        self._place[literal] = self._true
        self._trail[self._true] = literal
        self._reasons[self._true] = reason
        self._true += 1
        self.work += 1

    def _choose(self) -> bool:
        wishes, place = self._wishes, self._place
        while wishes.size or self._next_stage < len(self._likely):
            if not wishes.size:
                self._begin(self._next_stage)
                self._next_stage += 1
                continue
            literal = wishes.pop()
            if place[literal] == _OPEN and place[literal ^ 1] == _OPEN:
                self._choices.push(self._true)
                self._set(literal, _CHOICE)
                return True
        return False

    def _begin(self, stage: i64) -> None:
        """After the likely literals, the counters go up one by one in random order."""
        counters, wishes = self._counters, self._wishes
        for literal in self._likely[stage]:
            if self._restarts == 0 or self._rng.below(2):
                wishes.push(literal)
        start, end = self._stages[stage], self._stages[stage + 1]
        raised = vec[i64]([0] * (end - start))
        self._rng.shuffle_part(counters, start, end)
        for number in range(start, end):
            first = counters[number]
            at = (first >> 1) - start
            wishes.push(first + 2 * raised[at])
            raised[at] += 1
        wishes.reverse()

    def _follow_up(self) -> i64:
        """Sets all that is implied, or stops at a constraint that is broken."""
        watchers, place = self._watchers, self._place
        cells, starts, ends = self._cells, watchers.starts, watchers.ends
        while self._followed < self._true:
            false = self._trail[self._followed] ^ 1
            self._followed += 1
            for watcher in range(ends[false] - 1, starts[false] - 1, -1):
                constraint = watchers.row[watcher]
                first, end = constraint + _HEAD, cells[constraint + 1]
                if end == first + 2:  # the commonest kind, which needs no search
                    cells[first] = other = cells[first] ^ cells[first + 1] ^ false
                    cells[first + 1] = false
                    if place[other ^ 1] != _OPEN:
                        return constraint
                    if place[other] == _OPEN:
                        self._set(other, constraint)
                    continue
                last = first + cells[constraint]
                # The false literal goes last among the watched, and gives way to one that is not.
                at = first
                while cells[at] != false:
                    at += 1
                cells[at], cells[last] = cells[last], false
                at = last + 1
                while at < end and place[cells[at] ^ 1] != _OPEN:
                    at += 1
                if at < end:
                    cells[at], cells[last] = false, cells[at]
                    watchers.add(cells[last], constraint)
                    ends[false] -= 1
                    watchers.row[watcher] = watchers.row[ends[false]]
                    continue
                # There is none, so all the other watched ones must be true.
                for at in range(first, last):
                    if place[cells[at] ^ 1] != _OPEN:
                        return constraint
                    if place[cells[at]] == _OPEN:
                        self._set(cells[at], constraint)
        return _CHOICE

    def _learn(self, conflict: i64) -> None:
        """Traces it to one literal since the last choice, which the older causes forbid."""
        if not self._choices.size:
            raise ValueError("The constraints contradict each other.")
        cells = self._cells
        first_choice, last_choice = self._choices.items[0], self._choices.last()
        causes = vec[i64]()
        older = vec[i64]()  # the latest comes first
        place, reason = self._true, conflict
        recent = latest = i64(0)
        while True:
            for literal in cells[reason + _HEAD : cells[reason + 1]]:
                at = self._place[literal ^ 1]
                if first_choice <= at < place and literal ^ 1 not in causes:
                    causes = append(causes, literal ^ 1)
                    if at >= last_choice:
                        recent += 1
                    elif at > latest:
                        older, latest = extend(vec[i64]([literal]), older), at
                    else:
                        older = append(older, literal)
            place -= 1
            while self._trail[place] not in causes:
                place -= 1
            recent -= 1
            if recent == 0:
                break
            reason = self._reasons[place]

        learned = extend(vec[i64]([self._trail[place] ^ 1]), older)
        self._take_back(_LONGEST_JUMP, latest)
        self._set(learned[0], self._remember(learned))
        # What took part in the conflict is settled next, while it is cheap to change.
        for literal in causes:
            self._wishes.push(literal)

    def _remember(self, literals: vec[i64]) -> i64:
        """That one of them is true. Returns the constraint."""
        if len(literals) == 1:
            literals = append(literals[:], NEVER)
        constraint = len(self._cells)
        head = vec[i64]([1, constraint + _HEAD + len(literals)])
        self._cells = extend(extend(self._cells, head), literals)
        self._watchers.add(literals[0], constraint)
        self._watchers.add(literals[1], constraint)
        return constraint

    def _take_back(self, choices: i64, keep: i64) -> None:
        """At most so many, and none that led to that place in the trail."""
        while choices and self._choices.size and self._choices.last() > keep:
            choices -= 1
            self._followed = self._choices.pop()
        while self._true > self._followed:
            self._true -= 1
            literal = self._trail[self._true]
            self._place[literal] = _OPEN
            self._wishes.push(literal)
            while literal >> 1 < self._stages[self._next_stage]:
                self._next_stage -= 1


@final
class _Stack:
    def __init__(self) -> None:
        self.items = vec[i64](capacity=64)
        self.size: i64 = 0

    def push(self, item: i64) -> None:
        if self.size == len(self.items):
            self.items = append(self.items, item)
        self.items[self.size] = item
        self.size += 1

    def pop(self) -> i64:
        self.size -= 1
        return self.items[self.size]

    def last(self) -> i64:
        return self.items[self.size - 1]

    def reverse(self) -> None:
        items, last = self.items, self.size - 1
        for at in range(self.size // 2):
            items[at], items[last - at] = items[last - at], items[at]


def _luby(number: i64) -> i64:
    """1, 1, 2, 1, 1, 2, 4, 1, …: restarts of every length, and mostly short ones."""
    length = 1
    while 2 * length - 1 < number:
        length *= 2
    return length if number == 2 * length - 1 else _luby(number - length + 1)
