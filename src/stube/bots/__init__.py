"""The built-in bots."""

import secrets
from typing import Final, Protocol

from stube.core.dice import Dice
from stube.core.errors import BadSetup, IllegalMove, nearest, quoted
from stube.core.perspective import Perspective

LEVELS: Final = ("random", "easy", "medium")


class Bot(Protocol):
    def choose(self, perspective: Perspective) -> int:
        """One of `perspective.legal_actions()`."""


class BuiltInBot:
    def __init__(self, level: str, seed: int, quirk: int) -> None:
        self.level = level
        self._seed = seed
        self._quirk = quirk

    def choose(self, perspective: Perspective) -> int:
        actions = perspective.legal_actions()
        if not actions:
            raise IllegalMove(f"It is not the turn of seat {perspective.seat}.", "not-your-turn")
        # Fresh dice for each move keep the bot a few integers, which copy and pickle.
        dice = Dice(self._seed)
        self._seed = dice.below(1 << 31) << 31 | dice.below(1 << 31)
        if self.level == "random" or len(actions) == 1:
            return dice.pick(actions)
        guess = perspective.resample(dice.below(1 << 31))
        return perspective.game.heuristic(guess, self.level, dice, self._quirk)


def bot(level: str, seed: int | None = None, think: float = 1.0) -> Bot:
    """A bot of that level. With a seed, its play can be repeated."""
    if level not in LEVELS:
        raise BadSetup(
            f"There is no bot {quoted(level)}.{nearest(str(level), LEVELS)} "
            f"The levels are: {', '.join(LEVELS)}."
        )
    start = secrets.randbits(62) if seed is None else int(seed)
    return BuiltInBot(level, start, Dice(~start).below(1 << 30))
