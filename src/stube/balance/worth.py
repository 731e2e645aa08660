"""What each component is worth: a least-squares fit of the scores on what each seat used.

Seats are compared within their game, and all components are fitted at once. So one gets no credit
for what its owner has besides, as it does in its owner's rate of wins.
"""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

import numpy as np

from stube.balance.playing import Played
from stube.bots.network.layers import Array

_CHUNK: Final = 500  # games in memory as rows
# What the games cannot tell apart gets a huge error by this, in place of a division by zero.
_RIDGE: Final = 1e-6
# In so many games the highest score must win, or else scores say nothing, and wins are fitted.
_SCORES_DECIDE: Final = 0.9

Component = tuple[int, str]  # which of the game's `statistics`, and the name


class Fit(NamedTuple):
    worths: Array
    covariance: Array
    by_score: bool  # else a point is a percentage point in the chance of winning
    per_point: float  # what one adds to the chance of winning


def fit(games: Sequence[Played], components: Sequence[Component]) -> Fit:
    """Of finished games."""
    scores = np.array([game.scores for game in games], float)
    wins = np.array([game.shares for game in games])
    by_score = np.mean(scores[range(len(games)), wins.argmax(1)] == scores.max(1)) >= _SCORES_DECIDE
    leads = _centred(scores if by_score else 100 * wins)
    size = len(components) + scores.shape[1]
    squares, sums = _RIDGE * np.eye(size), np.zeros(size)
    for rows, part in _rows(games, components):
        flat = rows.reshape(-1, size)
        squares += flat.T @ flat
        sums += flat.T @ leads[part].ravel()
    inverse = np.linalg.inv(squares)
    worths = inverse @ sums
    # Errors are clustered by game, and differ by component (the sandwich estimator).
    spread, unexplained = np.zeros((size, size)), 0.0
    for rows, part in _rows(games, components):
        residuals = leads[part] - rows @ worths
        gradients = np.einsum("gsc,gs->gc", rows, residuals)
        spread += gradients.T @ gradients
        unexplained += (residuals**2).sum()
    free = leads.size - len(games)
    scatter = max(1e-3, unexplained / max(1, free - size))
    covariance = inverse @ (spread * free / max(1, free - size) + _RIDGE * scatter * np.eye(size))
    own = slice(len(components))
    per_point = float((leads * wins).sum() / max(1e-9, (leads**2).sum()))
    return Fit(worths[own], (covariance @ inverse)[own, own], bool(by_score), per_point)


def _rows(
    games: Sequence[Played], components: Sequence[Component]
) -> Iterator[tuple[Array, slice]]:
    """By game and seat: how often it used each component, and then which seat it is."""
    columns, seats = {it: at for at, it in enumerate(components)}, len(games[0].scores)
    for first in range(0, len(games), _CHUNK):
        part = slice(first, first + _CHUNK)
        rows = np.zeros((len(games[part]), seats, len(columns) + seats))
        rows[:, :, len(columns) :] = np.eye(seats)
        places = [
            (at, seat, columns[kind, name])
            for at, game in enumerate(games[part])
            for kind, uses in enumerate(game.counted)
            for name, seat, _ in uses
            if (kind, name) in columns
        ]
        np.add.at(rows, tuple(np.array(places, int).reshape(-1, 3).T), 1)
        yield _centred(rows), part


def _centred(by_game_and_seat: Array) -> Array:
    return by_game_and_seat - by_game_and_seat.mean(1, keepdims=True)
