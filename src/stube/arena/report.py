"""The tournament as one HTML page that needs no other file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jinja2 import Environment, PackageLoader, StrictUndefined

from stube import games
from stube.arena import plots
from stube.arena.changes import changes
from stube.arena.tally import mean
from stube.core.game import Game

if TYPE_CHECKING:
    from stube.arena.tournament import Tournament


def templates() -> Environment:
    """Also for the report of `stube balance`."""
    pages = Environment(
        loader=PackageLoader("stube.arena", "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    pages.filters.update(mean=mean, grouped="{:,}".format, edition=_edition_name)
    return pages


def page(tournament: Tournament) -> str:
    plan, tally, pages = tournament.plan, tournament.tallies[0], templates()
    common = {"tournament": tournament, "plan": plan, "game": plan.game, "tally": tally}
    if not tournament.comparison:
        return pages.get_template("tournament.jinja").render(common, figures=plots.figures(tally))
    topics = tournament.comparison.differences()
    return pages.get_template("comparison.jinja").render(
        common,
        topics=topics,
        clear=[row for rows in topics.values() for row in rows if row.beyond_luck],
        figures=plots.differences(topics),
        changes=list(changes(plan.game.edition, plan.editions[1].edition)),
    )


def _edition_name(game: Game) -> str:
    for name in (None, *game.past_editions):
        if game.edition == games.load(game.name, game.players, edition=name).edition:
            return name or "built-in"
    title = game.edition.get("title")
    kept = title == games.load(game.name, game.players).edition.get("title")
    return "changed" if kept or not title else str(title)
