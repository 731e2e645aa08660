"""Whether a seat has an advantage, and whether the game drags."""

from collections.abc import Iterator
from math import hypot, log
from typing import Final

import numpy as np

from stube.balance.finding import LENGTH, ODDS, Finding, odds, percent, shown, sized
from stube.balance.measures import FEWEST_USES, Figure, Measures, Share
from stube.bots.network.playing import MOST_CHOICES

SEATS: Final = "Seat advantage"
LENGTHS: Final = "Game length"
_SURE_ODDS: Final = 1.25  # what even the interval's nearer end must reach
_LONGER: Final = 1.4  # times the built-in edition's length
_ENDLESS: Final = 0.02  # of the games
_TAIL: Final = 0.05  # of the games, that last so many times the median:
_TAIL_LENGTH: Final = 3


def outstanding(own: Measures, z: float) -> Iterator[Finding]:
    """By the edition alone."""
    if seat := _unfair_seat(own, z):
        yield _by_seat(own, *seat, z)
    median = np.median(own.lengths)
    tail = Share(int((own.lengths > _TAIL_LENGTH * median).sum()), len(own.lengths))
    for share, limit, how in (
        (own.cut_short, _ENDLESS, f"had not ended after {MOST_CHOICES:,} choices"),
        (tail, _TAIL, f"took over {_TAIL_LENGTH} times the usual {median:.0f} choices"),
    ):
        if share.interval(z)[0] > limit:
            text = f"The game drags. {shown(share, z)} of the games {how}."
            yield Finding(LENGTH, "drags", text, sized(share, z), share.value / limit, LENGTHS)


def changed(own: Measures, usual: Measures, z: float) -> Iterator[Finding]:
    """By comparison with the built-in edition."""
    if found := _unfair_seat(own, z):
        seat, edge = found
        now, before = own.seats[seat], usual.seats[seat]
        luck = hypot(*((high - low) / 2 for low, high in (now.interval(z), before.interval(z))))
        if np.sign(edge) * (now.value - before.value) > luck:
            yield _by_seat(own, seat, edge, z, before)
    if len(own.lengths) >= FEWEST_USES:
        means = own.lengths.mean(), max(1, usual.lengths.mean())
        ratio = float(means[0] / means[1])
        error = hypot(own.lengths.std(), ratio * usual.lengths.std()) / means[1]
        longer = Figure(ratio, float(error / len(own.lengths) ** 0.5), len(own.lengths))
        if ratio > _LONGER and longer.interval(z)[0] > 1:
            text = (
                f"The game drags. It takes {shown(longer, z, ' times')} as long as the built-in "
                f"edition: {means[0]:.0f} choices in place of {means[1]:.0f}."
            )
            gravity = (ratio - 1) / (_LONGER - 1)
            yield Finding(LENGTH, "drags", text, sized(longer, z), gravity, LENGTHS)


def _unfair_seat(own: Measures, z: float) -> tuple[int, float] | None:
    """The best seat, or else the worst, and the logarithm of its odds.

    A bot's habits can favour a seat. So it must hold for each bot, with and without exploring.
    """

    def edge(rate: float) -> float:
        return log(odds(rate, len(own.seats)))

    if len(own.seats) < 2 or not own.finished:
        return None
    rates = [it.value for it in own.seats]
    for sign, seat in ((1, rates.index(max(rates))), (-1, rates.index(min(rates)))):
        least = min(sign * edge(way[seat].value) for way in own.seats_by_way)
        sure = min(sign * edge(end) for end in own.seats[seat].interval(z))
        if least > log(ODDS) and sure > log(_SURE_ODDS):
            return seat, edge(rates[seat])
    return None


def _by_seat(
    own: Measures, seat: int, edge: float, z: float, before: Share | None = None
) -> Finding:
    fault = "advantage" if edge > 0 else "disadvantage"
    text = (
        f"Seat {seat + 1} has {'an' if edge > 0 else 'a'} {fault}. It won "
        f"{shown(own.seats[seat], z)} of the games, where {1 / len(own.seats):.0%} is an even share"
        f"{f', and {percent(before.value)} in the built-in edition' if before else ''}."
    )
    size = sized(own.seats[seat], z)
    return Finding(f"seat {seat + 1}", fault, text, size, abs(edge) / log(ODDS), SEATS)
