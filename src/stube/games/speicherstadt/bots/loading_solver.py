"""How `hard` loads: it tries all ways, whose ends a network judges."""

from __future__ import annotations

from typing import Final, final

from stube.games.speicherstadt.bots.loading import finish_round
from stube.games.speicherstadt.bots.weights import Weights
from stube.games.speicherstadt.rules import actions
from stube.games.speicherstadt.rules.state import SpeicherstadtState
from stube.search.solver import Solver

_MOST_LOADINGS: Final = 500  # positions, beyond which the rest goes by the rule of thumb


@final
class LoadingSolver(Solver):
    """The seats after it go by the rule of thumb."""

    def __init__(self, state: SpeicherstadtState, weights: Weights) -> None:
        super().__init__([])
        # By position: those that its moves lead to, and the best end, once that is known.
        self._next: list[list[int]] = []
        self._best: list[int] = []
        positions, finished = [state], [False]
        numbers: dict[tuple[int, ...], int] = {}
        for at, position in enumerate(positions):
            self._next.append([])
            if finished[at] or (at and len(positions) > _MOST_LOADINGS):
                self._best.append(len(self.ends))
                self.ends.append(position)
                finish_round(position, weights)
                continue
            self._best.append(-1)
            for action in position.legal_actions():
                after = position.copy()
                after.perform(action)
                done = action == actions.DONE
                number = numbers.setdefault((at,) if done else _goods(after), len(positions))
                self._next[at].append(number)
                if number == len(positions):
                    positions.append(after)
                    finished.append(done)

    def reached(self, payoffs: list[float]) -> list[int]:
        return [self._best_end(number, payoffs) for number in self._next[0]]

    def _best_end(self, number: int, payoffs: list[float]) -> int:
        if self._best[number] < 0:
            ends = [self._best_end(each, payoffs) for each in self._next[number]]
            self._best[number] = max(ends, key=lambda end: payoffs[end])
        return self._best[number]


def _goods(state: SpeicherstadtState) -> tuple[int, ...]:
    """All that loading changes. The stock follows from it."""
    trader = state.traders[state.turn]
    counts: list[int] = [trader.coins]
    counts.extend(trader.cubes)
    for contract in trader.contracts:
        counts.extend(state.missing[contract])
    return tuple(counts)
