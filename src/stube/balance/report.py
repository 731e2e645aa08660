"""The verdict as one HTML page: the findings, then the pictures behind them, then all others."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from matplotlib.ticker import PercentFormatter

from stube.arena import plots
from stube.arena.changes import changes
from stube.arena.report import templates
from stube.balance.components import NUMBER, USE, WORTH, picture
from stube.balance.measures import Figure, Kind, Measures, Share
from stube.balance.verdict import NOTHING, Verdict
from stube.balance.whole_game import LENGTHS, SEATS

Values = Mapping[str, Figure | Share]


class Chart(NamedTuple):
    title: str
    caption: str
    axis: str
    now: Values
    before: Values
    line: float | None = None


def page(verdict: Verdict) -> str:
    own, usual = verdict.own, verdict.built_in
    charts = [chart for chart in _charts(own, usual) if chart.now]
    with plots.styled():
        lengths = [Counter(it.lengths.tolist()) for it in (own, usual) if it]
        labels = ["This edition", "Built in"] if usual else []
        drawn = {LENGTHS: plots.histogram(lengths, labels, "Choices by the players")}
        drawn |= {chart.title: _intervals(chart, verdict) for chart in charts}
        figures = {title: plots.svg(axes.figure) for title, axes in drawn.items()}
    captions = {chart.title: chart.caption for chart in charts}
    captions[LENGTHS] = f"A game has {own.lengths.mean():.0f} choices on average."
    values = {
        "verdict": verdict,
        "game": own.game,
        "nothing": NOTHING,
        "titles": list(dict.fromkeys([*(it.picture for it in verdict.findings), *figures])),
        "figures": figures,
        "captions": captions,
        "changes": list(changes(usual.game.edition, own.game.edition)) if usual else [],
    }
    return templates().get_template("balance.jinja").render(values)


def _charts(own: Measures, usual: Measures | None) -> Iterator[Chart]:
    def seats(measures: Measures | None) -> Values:
        return {f"seat {at + 1}": it for at, it in enumerate(measures.seats if measures else ())}

    caption = "Seat 1 starts. The dashed line is an even share."
    yield Chart(SEATS, caption, "Games won", seats(own), seats(usual), 1 / own.game.players)
    points = "Points" if own.fit and own.fit.by_score else "Points of winning chance"
    for kind in own.kinds:
        yield from _charts_of(kind, usual.kind(kind) if usual else None, points)


def _charts_of(kind: Kind, before: Kind | None, points: str) -> Iterator[Chart]:
    item, got, number = (it.lower() for it in (kind.words.item, kind.words.got, kind.words.number))
    few = "One that was hardly ever used is left out."
    yield Chart(
        picture(kind, WORTH),
        f"How far each puts its player ahead of one who is alike in all else"
        f"{f', less what its {number} would buy' if kind.net else ''}. {few}",
        f"{points} above a middling {item}",
        _descending(kind.worths),
        before.worths if before else {},
        0,
    )
    yield Chart(
        picture(kind, NUMBER),
        f"For each time that a player {got} it. {few}",
        f"Mean {number}",
        _descending(kind.numbers),
        before.numbers if before else {},
    )
    yield Chart(
        picture(kind, USE),
        "Only games without moves at random count.",
        f"Games in which someone {got} it",
        _descending(kind.usage),
        before.usage if before else {},
    )


def _descending(values: Values) -> Values:
    return dict(sorted(values.items(), key=lambda it: -it[1].value))


def _intervals(chart: Chart, verdict: Verdict) -> Any:
    named = {it.what for it in verdict.findings if it.picture == chart.title}
    axes, rows = plots.blank(len(chart.now) + 1), range(len(chart.now))
    colours = [plots.COLOURS[name in named] for name in chart.now]
    lows, highs = zip(*(it.interval(verdict.z) for it in chart.now.values()), strict=True)
    axes.hlines(rows, lows, highs, colours)
    axes.scatter([it.value for it in chart.now.values()], rows, c=colours, zorder=3)
    both = [(chart.before[it].value, at) for at, it in enumerate(chart.now) if it in chart.before]
    if both:
        axes.plot(*zip(*both, strict=True), "D", color="#777", mfc="none", ms=5, label="Built in")
        axes.legend(frameon=False, loc="lower right", bbox_to_anchor=(1, 1), borderpad=0)
    if chart.line is not None:
        axes.axvline(chart.line, color="#777", linestyle="--", linewidth=1)
    if any(isinstance(it, Share) for it in chart.now.values()):
        axes.set_xlim(left=-0.01)
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    plots.labelled(axes, list(map(plots.shortened, chart.now)), chart.axis)
    for label, name in zip(axes.get_yticklabels(), chart.now, strict=True):
        label.set_fontweight("bold" if name in named else "normal")
    return axes
