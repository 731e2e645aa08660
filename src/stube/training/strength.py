"""How well a network plays without search: one point of the curve."""

import time
from typing import Final

from stube.bots import bot
from stube.bots.network.evaluator import Evaluator
from stube.bots.network.playing import MOST_CHOICES, at_a_choice
from stube.core.game import Game
from stube.core.rng import Rng
from stube.core.state import State
from stube.search.bot_hooks import BotHooks

_DEALS: Final = 4  # at a time, each once for every seat


def opponent(game: Game) -> str:
    """A game without heuristics has only a slow `medium`."""
    return "medium" if isinstance(game, BotHooks) else "random"


def trial(game: Game, network: Evaluator, seconds: float, rng: Rng) -> tuple[float, int]:
    """Its wins, and the games that it has played in about that time."""
    wins, tried, end = 0.0, 0, time.monotonic() + seconds
    while not tried or time.monotonic() < end:
        for at, state in enumerate(_played(game, network, rng)):
            wins += network.outcome(state)[0][at % game.players]
            tried += 1
    return wins, tried


def _played(game: Game, network: Evaluator, rng: Rng) -> list[State]:
    states: list[State] = [game.new_state() for _ in range(_DEALS * game.players)]
    others = [bot(opponent(game), rng.below(1 << 32)) for _ in states]
    live = list(range(len(states)))
    for _ in range(MOST_CHOICES):
        live, legal = at_a_choice(states, live, rng)
        if not live:
            break
        own = {
            at: it
            for at, it in zip(live, legal, strict=True)
            if states[at].turn == at % game.players
        }
        chosen = network.favourites([states[at] for at in own], list(own.values())) if own else []
        actions = dict(zip(own, chosen, strict=True))
        for at in live:
            state = states[at]
            state.apply(
                actions[at] if at in own else others[at].choose(state.perspective(state.turn))
            )
    return states
