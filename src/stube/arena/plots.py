"""The report's figures, as SVG."""

import io
import warnings
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from typing import Any, Final

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from stube.arena.comparison import Difference, Topic
from stube.arena.ratings import Rating
from stube.arena.tally import ComponentTally, Rate, Tally, mean

# Told apart with any colour vision; the dashes do so without colour.
COLOURS: Final = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#8a6d00")
DASHES: Final = ("-", "--", "-.", ":", (0, (5, 1, 1, 1, 1, 1)))
STYLE: Final = {
    "svg.fonttype": "none",
    "svg.hashsalt": "stube",
    "text.parse_math": False,
    "font.family": "sans-serif",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e6dfd0",
}


def figures(tally: Tally) -> dict[str, str]:
    """By section. Those for which no game gave data are left out."""
    labels, fair = list(map(shortened, tally.plan.labels)), 1 / len(tally.seats)
    with styled():
        drawn = {"wins": _rates(blank(len(labels)), labels, tally.entrants, fair)}
        if ranked := [(labels[at], rating) for at, rating in tally.ranking() if rating]:
            drawn["ratings"] = _ratings(ranked)
        if tally.lengths:
            seats = [f"Seat {seat + 1}" for seat in range(len(tally.seats))]
            drawn["seats"] = _rates(blank(len(seats)), seats, tally.seats, fair)
            if tally.plan.league:
                drawn["scores"] = _ranges(tally.scores, labels)
            else:
                drawn["scores"] = histogram(tally.scores, labels, "Final score")
            drawn["length"] = histogram([tally.lengths], [], "Moves by the players")
        for components in tally.components:
            if components.numbers:
                drawn[f"items: {components.words.item}"] = _items(components, fair)
        return {name: svg(axes.figure) for name, axes in drawn.items()}


def differences(topics: dict[Topic, list[Difference]]) -> dict[str, str]:
    with styled():
        return {topic.title: svg(_changes(rows).figure) for topic, rows in topics.items()}


@contextmanager
def styled() -> Iterator[None]:
    with matplotlib.rc_context(STYLE), warnings.catch_warnings():
        # The browser draws the letters, so it does not matter which ones Matplotlib lacks.
        warnings.filterwarnings("ignore", "Glyph")
        yield


def shortened(label: str) -> str:
    """Checkpoints differ at the end of their names."""
    return label if len(label) <= 36 else f"{label[:12]}…{label[-23:]}"


def labelled(axes: Any, labels: Sequence[str], what: str) -> Any:
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.4, -0.6)
    axes.set_xlabel(what)
    axes.grid(axis="x")
    return axes


def _ratings(ranked: Sequence[tuple[str, Rating]]) -> Any:
    axes = blank(len(ranked))
    least = min(it.value - 100 if it.low is None else it.low for _, it in ranked)
    for row, (_, rating) in enumerate(ranked):
        low = least if rating.low is None else rating.low
        errors = [[rating.value - low], [rating.high - rating.value]]
        axes.errorbar(rating.value, row, xerr=errors, fmt="o", color=COLOURS[0], capsize=3)
        if rating.low is None:
            axes.plot(low, row, "<", color=COLOURS[0], markersize=8)
    axes.axvline(0, color="#777", linestyle="--", linewidth=1)
    return labelled(axes, [label for label, _ in ranked], "Rating")


def _ranges(counts: Sequence[Counter[int]], labels: Sequence[str]) -> Any:
    axes = blank(len(labels))
    for row, each in enumerate(counts):
        if scores := sorted(each):
            below = list(accumulate(each[score] for score in scores))
            parts = (0.05, 0.25, 0.5, 0.75, 0.95)
            marks = [scores[bisect_left(below, part * below[-1])] for part in parts]
            axes.hlines([row] * 2, marks[:2], marks[:2:-1], COLOURS[0], linewidths=(1.5, 8))
            axes.plot(marks[2], row, "o", color="white", markeredgecolor=COLOURS[0])
    return labelled(axes, labels, "Final score")


def _changes(rows: Sequence[Difference]) -> Any:
    percent, labels = rows[0].topic.percent, [shortened(row.name) for row in rows]
    values, changes = blank(len(rows), 2)
    for at, row in enumerate(rows):
        values.plot([row.first, row.second], [at, at], color="#bbb", zorder=1)
        colour, scale = "#2b2118" if row.beyond_luck else "#888", 100 if percent else 1
        style = {"color": colour, "markerfacecolor": colour if row.beyond_luck else "white"}
        reach = row.reach * scale if row.reach else None
        changes.errorbar(row.change * scale, at, xerr=reach, fmt="o", capsize=3, **style)
    places = range(len(rows))
    values.plot([row.first for row in rows], places, "s", color=COLOURS[0], label="A")
    values.plot([row.second for row in rows], places, ".", color=COLOURS[1], ms=9, label="B")
    values.legend(frameon=False, ncols=2, loc="lower left", bbox_to_anchor=(0, 1), borderpad=0)
    if percent:
        values.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{100 * value:g}%"))
    for axes in (values, changes):
        axes.locator_params(axis="x", nbins=5)
        axes.grid(axis="y")
    changes.axvline(0, color="#777", linestyle="--", linewidth=1)
    labelled(values, labels, "")
    return labelled(changes, labels, "B − A" + ", in percentage points" * percent)


def blank(count: int, columns: int = 1) -> Any:
    figure = Figure(figsize=(8, 1 + 0.26 * count), layout="constrained")
    return figure.subplots(1, columns, sharey=True)


def _rates(axes: Any, labels: Sequence[str], rates: Sequence[Rate], fair: float) -> Any:
    values, rows = [rate.value for rate in rates], range(len(rates))
    errors = [[abs(rate.interval[side] - rate.value) for rate in rates] for side in (0, 1)]
    axes.errorbar(values, rows, xerr=errors, fmt="o", color=COLOURS[0], capsize=3, clip_on=False)
    axes.axvline(fair, color="#777", linestyle="--", linewidth=1)
    axes.set_xlim(0, min(1, 0.05 + max(fair, *(rate.interval[1] for rate in rates))))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return labelled(axes, labels, "Games won")


def histogram(counts: Sequence[Counter[int]], labels: Sequence[str], what: str) -> Any:
    axes = blank(7)
    least, most = min(map(min, counts)), max(map(max, counts))
    width = (most - least) // 30 + 1
    edges = [edge - 0.5 for edge in range(least, most + width + 1, width)]
    lines = []
    for each, colour, dashes in zip(counts, COLOURS, DASHES, strict=False):
        shares = [0.0] * (len(edges) - 1)
        total = each.total()
        for value, count in each.items():
            shares[(value - least) // width] += count / total
        style = {"color": colour, "linestyle": dashes, "linewidth": 1.8, "fill": not labels}
        lines.append(axes.stairs(shares, edges, **style))
    if labels:
        axes.legend(lines, labels, frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    axes.set(xlabel=what, ylabel="Share of games")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return axes


def _items(tally: ComponentTally, fair: float) -> Any:
    items, words = tally.used(), tally.words
    numbers, wins = blank(len(items), 2)
    numbers.barh(range(len(items)), [mean(tally.numbers[item]) for item in items], color=COLOURS[1])
    numbers.set_xlabel(f"Mean {words.number.lower()}")
    numbers.grid(axis="x")
    _rates(wins, items, [tally.owners[item] for item in items], fair)
    wins.set_xlabel(f"Games won by a player who {words.got.lower()} it")
    wins.grid(axis="y")
    return wins


def svg(figure: Any) -> str:
    text = io.StringIO()
    unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(text, format="svg", transparent=True, metadata=unsigned)
    return text.getvalue()[text.getvalue().index("<svg") :]
