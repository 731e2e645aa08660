"""Which components are too strong, too weak or not used.

One stands out if it is far from the others of its kind. It also does if it has changed from the
built-in edition, and is now at the end of its kind there: that shows how unequal they may be.
"""

import re
from collections.abc import Container, Iterator
from math import hypot
from typing import Final, NamedTuple

import numpy as np

from stube.arena.changes import changes
from stube.balance.finding import ODDS, Finding, number, odds, percent, shown, sized
from stube.balance.measures import Figure, Kind, Measures
from stube.balance.playing import TRAINED

WORTH: Final = "worth"
USE: Final = "use"
NUMBER: Final = "number"
# Of the range that the built-in edition's components span, one must be so much beyond it,
# or else have been edited, and have crossed so much of it to come to its end.
_MARGIN: Final = 0.2
_CROSSED: Final = 0.45
_NEVER: Final = 0.01  # of the games
_RARELY: Final = 0.25  # of a middling component's use, and of its own in the built-in edition
_GROSS: Final = 2.0  # times the least that stands out
_UNUSED_GRAVITY: Final = 1.5
_MOST_DEVIATIONS: Final = 12  # median absolute ones, from the middle to a fence


class Limits(NamedTuple):
    """For the high side, and then the low one."""

    fences: tuple[float, float]  # Tukey's: so many interquartile ranges beyond the others' quartile
    least: tuple[float, float]  # from the middle, however alike the others are
    margin: float  # the least beyond the built-in edition's range


# In chances of winning. A weak component harms a game less than a strong one, so it needs more.
_WORTH: Final = Limits((1.5, 3.0), (0.15, 0.2), 0.05)
# In shares of the kind's mean number.
_NUMBER: Final = Limits((3.0, 3.0), (0.25, 0.25), 0.08)

Figures = dict[str, Figure]


class Outlier(NamedTuple):
    name: str
    high: bool
    gravity: float


def picture(kind: Kind, measure: str) -> str:
    words = kind.words
    titles = {NUMBER: f"mean {words.number.lower()}", USE: "how often each is used"}
    return f"{words.item}s: {titles.get(measure, measure)}"


def outstanding(own: Measures, z: float) -> Iterator[Finding]:
    """By the edition alone."""
    for kind in own.kinds:
        for it in _beyond_the_others(_in_chances(own, kind), _WORTH, z):
            rate = odds(kind.tally.owners[it.name].value, own.game.players)
            # What everyone gets leaves its owners an even share, however strong it is.
            if (rate if it.high else 1 / rate) > ODDS or it.gravity > _GROSS:
                yield _by_worth(own, kind, it, z)
        if kind.words.meaning in ("strength", "difficulty"):
            for it in _beyond_the_others(_in_shares(kind.numbers, _level(kind)), _NUMBER, z):
                yield _by_number(kind, it, z)
        # Bots have blind spots. Where `medium` plays, the built-in edition has shown some.
        trained = all(it.bot == TRAINED for it in own.finished)
        for name in never_used(kind, z):
            if name not in kind.tally.numbers or (trained and _is_poor(kind, name)):
                yield _by_use(kind, name, z)


def edited(own: Measures, usual: Measures) -> set[str]:
    """Those that are named where the editions differ, as `office` is in `office_points`."""
    paths = "\n".join(path for path, *_ in changes(usual.game.edition, own.game.edition))
    names = (name for kind in own.kinds for name in kind.usage)
    return {it for it in names if re.search(rf"(?m)(^|[ _]){re.escape(it)}($|[ _])", paths)}


def changed(own: Measures, usual: Measures, z: float) -> Iterator[Finding]:
    """By comparison with the built-in edition."""
    touched = edited(own, usual)
    for kind in own.kinds:
        if not (before := usual.kind(kind)):
            continue
        worths = _in_chances(own, kind), _in_chances(usual, before)
        for it in _beyond_the_range(*worths, touched, _WORTH, z):
            yield _by_worth(own, kind, it, z, before)
        if not kind.net:
            for it in _changed_numbers(kind, before, touched, z):
                if it.high or not kind.auctioned:
                    yield _by_number(kind, it, z, before)
        middle, middle_before = _middling_use(kind), _middling_use(before)
        for name, use in kind.usage.items():
            if name not in before.usage:
                shunned = name in never_used(kind, z)
            else:
                high, low = use.interval(z)[1], before.usage[name].interval(z)[0]
                shunned = high * middle_before < _RARELY * middle * min(low, middle_before)
            if shunned and _is_poor(kind, name):
                yield _by_use(kind, name, z, before)


def never_used(kind: Kind, z: float) -> list[str]:
    rare = min(2 * _NEVER, _RARELY * _middling_use(kind) or 1)
    return [
        it for it, use in kind.usage.items() if use.value < _NEVER and use.interval(z)[1] < rare
    ]


def _is_poor(kind: Kind, name: str) -> bool:
    """Unless exploring showed that the bots are wrong to shun it."""
    return name not in kind.worths or kind.worths[name].value < 0


def _middling_use(kind: Kind) -> float:
    return float(np.median([it.value for it in kind.usage.values()] or [0]))


def _in_chances(measures: Measures, kind: Kind) -> Figures:
    per_point = measures.fit.per_point if measures.fit else 0
    return {name: it.times(per_point) for name, it in kind.worths.items()}


def _level(kind: Kind) -> float:
    return float(np.mean([abs(it.value) for it in kind.numbers.values()] or [0])) or 1.0


def _in_shares(numbers: Figures, level: float) -> Figures:
    return {name: it.times(1 / level) for name, it in numbers.items()}


def _changed_numbers(kind: Kind, before: Kind, touched: Container[str], z: float) -> list[Outlier]:
    """As they are, and also against the growth of most: to double all changes no balance."""
    now, was, level = kind.numbers, before.numbers, _level(before)
    pairs = [(it.value, was[name].value) for name, it in now.items() if name in was]
    ratios = [one / other for one, other in pairs if one * other > 0]
    growth = float(np.median(ratios)) if len(ratios) > 2 else 1.0
    usual = _in_shares(was, level)
    plain, adjusted = (
        list(_beyond_the_range(_in_shares(now, level * by), usual, touched, _NUMBER, z))
        for by in (1, growth)
    )
    return [it for it in adjusted if it[:2] in [each[:2] for each in plain]]


def _beyond_the_others(figures: Figures, limits: Limits, z: float) -> Iterator[Outlier]:
    for name, figure in figures.items() if len(figures) > 1 else ():
        others = np.array([it.value for other, it in figures.items() if other != name])
        low, middle, high = np.percentile(others, (25, 50, 75)).tolist()
        side = figure.value < middle
        half = middle - low if side else high - middle
        # A long tail of weak ones does not excuse a strong one.
        fence = half + limits.fences[side] * (high - low if side else min(high - low, 2 * half))
        # Or a few outliers would widen the fence for each other.
        fence = min(fence, _MOST_DEVIATIONS * float(np.median(abs(others - middle))))
        limit, distance = max(fence, limits.least[side]), abs(figure.value - middle)
        # Of only two, the higher is named.
        if distance - figure.reach(z) > limit and (len(others) > 1 or not side):
            yield Outlier(name, not side, distance / limit)


def _beyond_the_range(
    now: Figures, before: Figures, touched: Container[str], limits: Limits, z: float
) -> Iterator[Outlier]:
    if len(now) < 2 or len(before) < 2:
        return
    middle = float(np.median([it.value for it in before.values()]))
    # Each by one error nearer to the middle, or the least certain would set the range.
    top = max(middle, *(it.value - it.error for it in before.values()))
    bottom = min(middle, *(it.value + it.error for it in before.values()))
    margin = max(limits.margin, _MARGIN * (top - bottom))
    for name, figure in now.items():
        high = figure.value > middle
        sign, edge = (1, top) if high else (-1, bottom)
        was = before.get(name)
        change = sign * (figure.value - (was.value if was else edge))
        luck = hypot(figure.reach(z), was.reach(z) if was else 0)
        distance, limit = abs(figure.value - middle), abs(edge - middle) + margin
        gravity = distance / limit
        if name in touched and sign * (figure.value - edge) > -margin / 2:
            gravity = max(gravity, min(1.0, change / max(margin, _CROSSED * (top - bottom))))
        if gravity >= 1 and distance > figure.reach(z) and change > max(luck, margin):
            yield Outlier(name, high, gravity)


def _named(kind: Kind, name: str, fault: str) -> str:
    return f"The {kind.words.item.lower()} {name} is {fault}."


def _by_worth(
    own: Measures, kind: Kind, it: Outlier, z: float, before: Kind | None = None
) -> Finding:
    words, worth = kind.words, kind.worths[it.name].times(1 if it.high else -1)
    fault = "too strong" if it.high else "too weak"
    unit = " points" if own.fit and own.fit.by_score else " points of winning chance"
    text = (
        f"{_named(kind, it.name, fault)} {'For its price, it' if kind.net else 'It'} is worth "
        f"{shown(worth, z, unit)} {'more' if it.high else 'less'} "
        f"than a middling {words.item.lower()}"
    )
    if before and (was := before.worths.get(it.name)):
        text += f", and in the built-in edition {number(abs(was.value))} "
        text += "more" if was.value > 0 else "less"
    text += (
        f". A player who {words.got.lower()} it won {percent(kind.tally.owners[it.name].value)} "
        f"of the time, where {1 / own.game.players:.0%} is an even share."
    )
    size = sized(worth, z)
    return Finding(it.name, fault, text, size, it.gravity, picture(kind, WORTH), words.item)


def _by_number(kind: Kind, it: Outlier, z: float, before: Kind | None = None) -> Finding:
    words, figure = kind.words, kind.numbers[it.name]
    faults = (
        ("too easy", "too hard") if words.meaning == "difficulty" else ("too weak", "too strong")
    )
    others = [each.value for name, each in kind.numbers.items() if name != it.name]
    text = (
        f"{_named(kind, it.name, faults[it.high])} Mean {words.number.lower()}: "
        f"{shown(figure, z)}, against {number(min(others))} to {number(max(others))} for the others"
    )
    if before and (was := before.numbers.get(it.name)):
        text += f", and {number(was.value)} in the built-in edition"
    fault, size = faults[it.high], sized(figure, z)
    return Finding(it.name, fault, f"{text}.", size, it.gravity, picture(kind, NUMBER), words.item)


def _by_use(kind: Kind, name: str, z: float, before: Kind | None = None) -> Finding:
    use = kind.usage[name]
    fault = "rarely used" if use.part else "never used"
    text = (
        f"{_named(kind, name, fault)} Someone {kind.words.got.lower()} it in {shown(use, z)} "
        f"of the games, against {percent(_middling_use(kind))} for a middling "
        f"{kind.words.item.lower()}"
    )
    if before and name in before.usage:
        text += f", and {percent(before.usage[name].value)} in the built-in edition"
    gravity = _UNUSED_GRAVITY - use.value / (_middling_use(kind) or 1)
    size = sized(use, z)
    return Finding(name, fault, f"{text}.", size, gravity, picture(kind, USE), kind.words.item)
