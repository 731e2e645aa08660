"""How long a search may go on."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from time import perf_counter, thread_time
from typing import Final, final

_USABLE: Final = 0.95  # of the time; the rest is for the answer, and for a game that runs long
_FADING: Final = 0.9
# On Windows it ticks every 15.6 ms, which would cut a short search to a third.
_COARSE_CPU_CLOCK: Final = sys.platform == "win32"


@final
class Budget:
    """So many imagined games, or so many seconds from now, or what ends first. 0 is no limit.

    They are CPU seconds, which a busy machine stretches, unless someone waits: `real_time`.
    """

    def __init__(self, think: float, iterations: int, real_time: bool = False) -> None:
        self._real_time = real_time
        self._clock = perf_counter if real_time or _COARSE_CPU_CLOCK else thread_time
        self._iterations = iterations
        self._left = iterations
        self._last: float = self._clock()
        self._usable = think * _USABLE
        self._deadline = self._last + self._usable
        self._longest = 0.0

    def allows(self) -> bool:
        """Asked before each game."""
        return self.grants(1) == 1

    def grants(self, games: int) -> int:
        """How many of them may be imagined: none, unless they are likely to end in time."""
        if self._usable or not self._iterations:
            now: float = self._clock()
            self._longest = max(self._longest * _FADING, now - self._last)
            self._last = now
            if now + self._longest >= self._deadline:
                return 0
        if self._iterations:
            games = min(games, self._left)
            self._left -= games
        return games

    def parts(self, count: int) -> Iterator[Budget]:
        """So many equal ones. Each takes its time from what is left when its turn comes."""
        games = self._left // count
        for parts in range(count, 0, -1):
            self._left -= games
            think = max(1e-9, self._deadline - self._clock()) / parts if self._usable else 0.0
            empty = self._iterations and not games
            yield Budget(0.0, 0) if empty else Budget(think, games, self._real_time)

    def share_left(self) -> float:
        """From 1 down to 0, as of the last game that was allowed."""
        if self._iterations:
            return self._left / self._iterations
        return (self._deadline - self._last) / self._usable
