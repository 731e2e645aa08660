"""The `stube` command. Each file is one subcommand, and imports its heavy parts only when run."""

from typing import Annotated

import typer

from stube.cli import (
    arena,
    backup,
    balance,
    edition,
    regulars,
    replay,
    review,
    serve,
    start,
    tables,
    train,
)
from stube.cli.paths import expand_paths
from stube.core import compiled
from stube.version import VERSION

app = typer.Typer(
    help="Three German board games in the browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(start.start)
app.command()(serve.serve)
app.command()(replay.replay)
app.command()(review.review)
app.command()(backup.backup)
app.command()(arena.arena)
app.command()(train.train)
app.command()(balance.balance)
app.add_typer(edition.app, name="edition")
app.add_typer(tables.app, name="tables")
app.add_typer(regulars.app, name="regulars")
expand_paths(app)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"stube {VERSION} ({'compiled' if compiled() else 'plain Python'} engine)")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    app(prog_name="stube")
