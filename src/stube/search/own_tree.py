"""A search up to the next luck that a game does faster by its own means."""

from __future__ import annotations

from stube.search.budget import Budget


class OwnTree:
    """For one position. With an empty budget, it goes by the values of the afterstates."""

    def best_move(self, budget: Budget, predicts: bool = False) -> int:
        """If it `predicts`, it counts on the habits that the other seats have shown."""
        raise NotImplementedError

    def chances(self, action: int, budget: Budget) -> list[float]:
        """Every seat's chance of winning after that move, by a new tree at each call."""
        raise NotImplementedError
