"""Many games at once, each stopped where a seat has a choice."""

from typing import Final

from stube.core.rng import Rng
from stube.core.state import State
from stube.search.afterstates import choices

MOST_CHOICES: Final = 1_000  # in a game, since an untrained network need never end one


def at_a_choice(
    states: list[State], live: list[int], rng: Rng
) -> tuple[list[int], list[list[int]]]:
    """Plays on by draws and forced moves. Gives the games that go on, and their legal actions."""
    going = {at: legal for at in live if (legal := choices(states[at], rng))}
    return list(going), list(going.values())
