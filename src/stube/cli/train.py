from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from stube import games
from stube.arena import ArenaError, require
from stube.cli.options import RuleOptions, rule_options
from stube.cli.terminal import fail, say
from stube.cli.workers import Scheduler, Workers, check_workers
from stube.core.errors import BadSetup
from stube.formats.files import InUse, claimed

if TYPE_CHECKING:
    from stube.bots.network.file import Contents, Strength

MOST_MINUTES: Final = 100_000
_BAR: Final = 30  # letters for winning every game


def train(
    game: Annotated[str, typer.Argument(help=", ".join(games.registered()))],
    players: Annotated[int, typer.Option(help="A bot is for one number of players.")],
    minutes: Annotated[float, typer.Option(help="In all, with what --out has had already.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The bot, and what to resume from.")],
    edition: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="An edition file, or stube:0.1; may be repeated."),
    ] = None,
    option: RuleOptions = None,
    seed: Annotated[
        int, typer.Option(min=-(2**63), max=2**63 - 1, help="Decides the deals and the start.")
    ] = 0,
    start: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Begin with what a bot knows: a file, hard or skilled."),
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Let a bot teach itself a game or an edition."""
    check_workers(workers, scheduler)
    if not 0 < minutes <= MOST_MINUTES:
        fail(f"--minutes is a number above 0, up to {MOST_MINUTES:,}.")
    stack = ExitStack()
    try:
        for module in ("jax", "optax"):
            require(module, "Training", "train")
        from stube.arena.workers import cluster, local
        from stube.processes.pool import cores
        from stube.training import run, strength
        from stube.training.start import opened

        options = rule_options(game, option)
        files: Sequence[str | None] = edition or (None,)
        editions = [games.load(game, players, edition=each, **options) for each in files]
        out.parent.mkdir(parents=True, exist_ok=True)
        stack.enter_context(claimed(out))
        contents = opened(out, editions, seed, start)
        had = contents.training.seconds / 60
        if had >= minutes:
            _tell(f"{out} has had {had:.1f} minutes already. For more, raise --minutes.")
        elif had:
            _tell(f"Resuming: {out} has had {had:.1f} of {minutes:g} minutes.")
        say(
            f"{editions[0].title} for {players}. Wins of the network alone among "
            f"{strength.opponent(editions[0])} bots, where {1 / players:.0%} is an even share:"
        )
        for point in contents.training.curve:
            say(_line(point))
        with cluster(scheduler, _tell) if scheduler else local(workers or cores()) as backend:
            waves = run.train(editions, contents, 60 * minutes, out, backend)
            _watch(waves, contents, 60 * minutes)
    except (BadSetup, ArenaError) as error:
        fail(error)
    except InUse:
        fail(f"Another command is writing {out}. Wait for it, or choose another --out.")
    except OSError as error:
        fail(f"{out} cannot be written: {error.strerror}.")
    except KeyboardInterrupt:
        _tell("Interrupted. The same command resumes.")
        raise typer.Exit(130) from None
    finally:
        stack.close()
    _tell(f"The bot is {out}")


def _tell(text: str) -> None:
    say(text, sys.stderr)


def _watch(waves: Iterator[Contents], first: Contents, seconds: float) -> None:
    """A bar on a terminal, and a line for each point of the curve."""
    from rich.console import Console
    from rich.progress import Progress

    console, shown = Console(stderr=True), len(first.training.curve)
    with Progress(
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task("Training", total=seconds, completed=int(first.training.seconds))
        for done in (contents.training for contents in waves):
            bar.update(task, completed=done.seconds, description=f"{done.games:,} games")
            for point in done.curve[shown:]:
                say(_line(point))
            shown = len(done.curve)


def _line(point: Strength) -> str:
    from stube.arena.tally import interval

    rate, (low, high) = point.wins / point.tried, interval(point.wins, point.tried)
    return (
        f"{point.seconds / 60:6.1f} min {point.games:9,} games  {'#' * round(rate * _BAR):{_BAR}}"
        f" {rate:4.0%} ({low:.0%} to {high:.0%})"
    )
