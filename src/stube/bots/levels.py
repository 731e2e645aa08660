"""The built-in levels, and how each finds its move."""

from enum import Enum, auto
from typing import Final

from stube import games
from stube.core.game import Game


class Method(Enum):
    RANDOM = auto()
    HEURISTIC = auto()  # the game's own rules of thumb
    SHORT_SEARCH = auto()  # as `BotHooks` says of `skilled`
    SEARCH = auto()  # for `think` seconds, or for so many `iterations`
    OWN = auto()  # someone's own code, in a process of its own

    @property
    def searches(self) -> bool:
        return self in (Method.SHORT_SEARCH, Method.SEARCH)


# From the weakest up. A game's styles are heuristics, and a trained bot searches as `hard` does.
METHODS: Final = {
    "random": Method.RANDOM,
    "easy": Method.HEURISTIC,
    "medium": Method.HEURISTIC,
    "skilled": Method.SHORT_SEARCH,
    "hard": Method.SEARCH,
}
LEVELS: Final = tuple(METHODS)
THINK_SECONDS: Final = 1.0


def styles(game: type[Game] | None = None) -> list[str]:
    """Of that game, or of all."""
    kinds = [game] if game else map(games.kind, games.names())
    return [style for kind in kinds for style in getattr(kind, "styles", ())]


def is_built_in(name: str) -> bool:
    return name in LEVELS or name in styles()
