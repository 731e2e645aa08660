"""What all adapters agree on: how an episode is rewarded, and when it is cut short."""

from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Integral
from typing import Final

from stube.core.errors import BadSetup, quoted
from stube.core.state import State

# Moves by players. Random play needs fewer than 3,000 in every built-in edition.
MAX_MOVES: Final = 10_000


def returns(state: State) -> list[float]:
    """Zero-sum: 1 for a sole winner, whom the others pay in equal parts. 0 before the end."""
    seats, winners = state.game.players, state.winners()
    if not winners:
        return [0.0] * seats
    return [((seat in winners) * seats / len(winners) - 1) / (seats - 1) for seat in range(seats)]


def above_zero(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 1:
        raise BadSetup(f"`{name}` is a whole number above 0, not {quoted(value)}.")
    return int(value)


@contextmanager
def research_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{error}. The adapters need an extra. In Stube's folder: pip install '.[research]'",
            name=error.name,
        ) from None
