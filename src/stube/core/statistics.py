"""What the arena and `stube balance` count in a game, beside wins and scores."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from stube.core.errors import BadSetup, quoted

# A component, the seat that got or used it, and a number such as its price or its yield.
Use = tuple[str, int, int]
# What the number tells. With the first two, a component is judged by its worth; else by the number.
Meaning = Literal["gain", "price", "strength", "difficulty"]


@dataclass(frozen=True)
class Statistics:
    """Components of one kind, which are compared with each other. The words head the columns."""

    item: str  # "Card"
    got: str  # "Bought"
    number: str  # "Price"
    items: Sequence[str]  # all that could be used, by their names in the edition
    count: Callable[[Any], Iterable[Use]]  # from a finished game: each time that one was used
    means: Meaning | None = None

    def __post_init__(self) -> None:
        if self.means not in (None, *get_args(Meaning)):
            raise BadSetup(f"`means` is one of {get_args(Meaning)}, not {quoted(self.means)}.")

    def checked(self, end: Any, players: int) -> list[Use]:
        """What `count` gives."""
        uses = list(self.count(end))
        for use in uses:
            if list(map(type, use)) != [str, int, int]:
                raise BadSetup(
                    f"`statistics` must count a name, a seat and a whole number, not {use}."
                )
            if use[0] not in self.items:
                raise BadSetup(f"`statistics` count {use[0]!r}, which is no item.")
            if not 0 <= use[1] < players:
                raise BadSetup(f"`statistics` count {use}, which has no seat.")
        return uses

    @property
    def meaning(self) -> Meaning:
        paid = re.search("price|cost|paid", self.number, re.IGNORECASE)
        return self.means or ("price" if paid else "gain")
