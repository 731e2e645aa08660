"""The two ways of searching, behind one interface for the bots and the coach."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Protocol

from stube.core.game import Game
from stube.core.rng import Rng
from stube.core.state import State
from stube.search import racing
from stube.search.bot_hooks import BotHooks, bot_hooks
from stube.search.budget import Budget
from stube.search.estimate import Estimate

if TYPE_CHECKING:
    from stube.bots.network.evaluator import Evaluator
    from stube.bots.network.file import Network


class Search(Protocol):
    """It goes by what the seat to move knows, whatever stands in for the secrets."""

    def best_move(self, state: State, rng: Rng, budget: Budget) -> int: ...

    def estimates(
        self, state: State, actions: list[int], rng: Rng, budget: Budget
    ) -> list[Estimate]: ...


class Racing:
    def __init__(self, game: Game) -> None:
        self._hooks = bot_hooks(game)

    def best_move(self, state: State, rng: Rng, budget: Budget) -> int:
        return racing.best_move(state, self._hooks.strategy(), rng, budget)

    def estimates(
        self, state: State, actions: list[int], rng: Rng, budget: Budget
    ) -> list[Estimate]:
        return racing.estimates(state, self._hooks.strategy(), actions, rng, budget)


def network_of(game: Game, skilled: bool = False) -> Network | None:
    """That of `hard` or of `skilled`, which plays every edition."""
    hooks = bot_hooks(game)
    if file := hooks.skilled_file() if skilled else hooks.network_file():
        from stube.bots.network.file import built_in  # NumPy is slow to import

        return built_in(file)
    return None


def search_for(
    game: Game, trained: Network | None = None, skilled: bool = False, predicts: bool = False
) -> Search:
    """With a trained network, or else that of `hard` or of `skilled`.

    A bot `predicts` others from their habits. The coach blames nobody for overlooking those.
    """
    if not (evaluator := evaluator_for(game, trained, skilled)):
        return Racing(game)
    from stube.bots.network.search import NetworkSearch

    # A game's own searches are made for the network of `hard`.
    hooks = BotHooks() if trained or skilled else bot_hooks(game)
    return NetworkSearch(evaluator, hooks, predicts)


def evaluator_for(
    game: Game, trained: Network | None = None, skilled: bool = False
) -> Evaluator | None:
    """Likewise. It refuses a trained network that does not fit."""
    network = trained or network_of(game, skilled)
    return _evaluator(game, network, trained is not None) if network else None


@lru_cache(maxsize=8)  # few, since each keeps its game in memory
def _evaluator(game: Game, network: Network, trained: bool) -> Evaluator:
    from stube.bots.network.evaluator import Evaluator
    from stube.bots.network.file import unpacked

    if trained:
        network.check(game)
    return Evaluator(game, network.contents.form, unpacked(network.contents.weights))
