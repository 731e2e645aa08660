"""The bot as a coach: a hint, and what a move has cost.

It goes by what the seat to move knows. Its searches have a fixed seed and count their games, so
that the same position gives the same answer. `seconds` is about how long that count takes.
"""

from typing import Final, NamedTuple, TypedDict

from stube.bots.built_in import legal_actions
from stube.bots.searches import search_for
from stube.core import compiled
from stube.core.game import Game
from stube.core.perspective import Perspective
from stube.core.reason import Reason
from stube.core.rng import Rng
from stube.search.bot_hooks import bot_hooks
from stube.search.budget import Budget

HINT_SECONDS: Final = 0.4
_PLAIN_PYTHON: Final = 10  # times slower
# Only on a machine, or in a game, that is this much slower than its pace does time end a search.
_PATIENCE: Final = 8
_SOONEST: Final = 1.0  # seconds after which it may
# An obvious move is given up only for one that wins so much more often, by so many errors.
_BETTER: Final = 0.02
_SURE: Final = 2.0


class Hint(TypedDict):
    move: str
    reason: Reason


class Comparison(NamedTuple):
    """Every seat's chance of winning after one move and after another."""

    first: list[float]
    second: list[float]
    lead: float  # of the first, for the seat to move
    error: float  # of the lead, from luck


def hint(perspective: Perspective, seconds: float = HINT_SECONDS) -> Hint:
    """The best move against good play, or an obvious one that is as good, and why."""
    game, action = perspective.game, best_move(perspective, seconds)
    reason = bot_hooks(game).reason(perspective.guessed_state(), action)
    return {"move": game.text(action), "reason": reason}


def best_move(perspective: Perspective, seconds: float) -> int:
    game, actions = perspective.game, legal_actions(perspective)
    if len(actions) == 1:
        return actions[0]
    obvious = bot_hooks(game).obvious(perspective.guessed_state())
    if obvious is not None:
        seconds /= 2
    best = search_for(game).best_move(perspective.guessed_state(), Rng(0), _budget(game, seconds))
    if obvious is None or obvious == best:
        return best
    if bot_hooks(game).beats(perspective.guessed_state(), obvious, best):
        return obvious
    # A search cares neither for the order of a turn's moves nor for a game that is decided.
    both = _after(perspective, best, obvious)
    if both is not None and both == _after(perspective, obvious, best):
        return obvious
    compared = compare(perspective, best, obvious, seconds, 3)
    return best if compared.lead > max(_BETTER, _SURE * compared.error) else obvious


def _after(perspective: Perspective, *actions: int) -> object:
    """What the seat sees after these moves, if it can make them in a row."""
    state = perspective.guessed_state().copy()
    for action in actions:
        if state.turn != perspective.seat or not state.allows(action):
            return None
        state.apply(action)
    return state.view(perspective.seat)


def compare(
    perspective: Perspective, first: int, second: int, seconds: float, seed: int
) -> Comparison:
    """With another seed than 0, on other luck than that by which a move came to look best."""
    game, guess = perspective.game, perspective.guessed_state()
    actions = list(dict.fromkeys((first, second)))
    for action in actions:
        guess.copy().apply(action)
    budget = _budget(game, seconds * len(actions) / 2)
    found = search_for(game).estimates(guess, actions, Rng(seed), budget)
    one, other = found[0], found[-1]
    return Comparison(one.chances(), other.chances(), *one.lead_over(other, perspective.seat))


def _budget(game: Game, seconds: float) -> Budget:
    games = seconds * bot_hooks(game).pace / (1 if compiled() else _PLAIN_PYTHON)
    return Budget(max(_SOONEST, _PATIENCE * seconds), max(1, round(games)))
