"""What the arena and `stube balance` count in a game, beside wins and scores."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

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

    @property
    def meaning(self) -> Meaning:
        paid = re.search("price|cost|paid", self.number, re.IGNORECASE)
        return self.means or ("price" if paid else "gain")
