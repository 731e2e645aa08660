"""Exact search up to the next luck, in a game that is small enough for it."""

from __future__ import annotations

from stube.core.state import State


class Solver:
    """For one position. It compares `ends`: later ones that wait for luck."""

    def __init__(self, ends: list[State]) -> None:
        self.ends = ends

    def reached(self, payoffs: list[float]) -> list[int]:
        """For each legal action, the end that best play leads to. The payoffs are the mover's."""
        raise NotImplementedError
