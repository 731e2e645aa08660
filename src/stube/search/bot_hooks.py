"""What the bots ask of a game. One that does not answer is played by random playouts."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, Final, Generic

from stube.core.game import Game
from stube.core.reason import Reason
from stube.core.rng import Rng
from stube.core.state import S
from stube.search.budget import Budget
from stube.search.features import Features
from stube.search.own_tree import OwnTree
from stube.search.playouts import RandomPlayouts
from stube.search.racing import best_move
from stube.search.rules_of_thumb import OnGuesses, RulesOfThumb
from stube.search.solver import Solver
from stube.search.strategy import Strategy
from stube.search.tree import Evaluate

_PLAYOUTS: Final = {"easy": 8, "medium": 96}
_SENTENCES: Final = {
    "only-move": "there is no other move.",
    "playouts": "this move did best in games that were played on at random from here.",
}


class BotHooks(Generic[S]):
    """A game with judgement of its own has this as a second base."""

    # Bots with habits of their own, which `heuristic` gets as its level.
    styles: ClassVar[tuple[str, ...]] = ()
    # About how many games `hard` imagines in a second. A count, unlike a time, repeats a hint.
    # An edition that takes longer to imagine has a lower one.
    pace: int = 1_000
    # `skilled` plays by the rules of thumb, or by its network, or else imagines so many games.
    skilled_by_rule: ClassVar[bool] = False
    skilled_games: ClassVar[int] = 256

    def heuristic(self, state: S, level: str, rng: Rng, quirk: int) -> int:
        """The move of an "easy" or "medium" bot, in a state resampled for the seat to move.

        `quirk` stays the same for a bot all game, so that what it forgets stays forgotten.
        """
        return best_move(state, RandomPlayouts(), rng, Budget(0.0, _PLAYOUTS[level]))

    def rules_of_thumb(self) -> RulesOfThumb:
        """What the bots ask. A built-in game has its own, in place of a `heuristic`."""
        return OnGuesses(self.heuristic)

    def strategy(self) -> Strategy:
        """What `hard` and the coach search with, unless there is a `network_file`."""
        return RandomPlayouts()

    def network_file(self) -> Path | None:
        """What `stube train` wrote for `hard` and the coach, for this number of players."""
        return None

    def skilled_file(self) -> Path | None:
        """The network that plays as `skilled`, with no search."""
        return self.network_file()

    def in_a_stall(self, state: S) -> int | None:
        """The move that gets a stalled game going. A network need not have learned that."""
        return None

    def solver(self, state: S) -> Solver | None:
        """An exact search that takes the place of the tree, for `network_file`."""
        return None

    def own_tree(self, state: S, evaluate: Evaluate, rng: Rng) -> OwnTree | None:
        """Likewise a faster tree, where there is no `solver`."""
        return None

    def features(self) -> Features | None:
        """What a network is shown, if not the game's observation."""
        return None

    def obvious(self, state: S) -> int | None:
        """The move that a person would make, if one stands out. A hint leans toward it."""
        return None

    def beats(self, state: S, obvious: int, other: int) -> bool:
        """Whether the obvious move is the better one, whatever a search makes of the two."""
        return False

    def reason(self, state: S, action: int) -> Reason:
        """One true sentence in favour of a legal move, from what the seat to move knows."""
        return because(_SENTENCES, "playouts" if len(state.legal_actions()) > 1 else "only-move")


def bot_hooks(game: Game) -> BotHooks:
    return game if isinstance(game, BotHooks) else BotHooks()


def because(sentences: Mapping[str, str], code: str, **details: str | int) -> Reason:
    """`{count} coin{s}` in a sentence takes its plural from the detail named `count`."""
    words = {key: str(value).replace("-", " ") for key, value in details.items()}
    text = sentences[code].format(s="" if details.get("count") == 1 else "s", **words)
    return {"code": code, "details": details, "text": text[0].upper() + text[1:]}
