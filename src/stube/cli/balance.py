from __future__ import annotations

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated, Final

import typer

from stube import games
from stube.arena import ArenaError, require
from stube.cli.options import RuleOptions, rule_options
from stube.cli.terminal import fail, say
from stube.cli.train import MOST_MINUTES
from stube.cli.workers import Workers
from stube.core.errors import BadSetup
from stube.formats.files import write_whole

# Seconds that are kept for judging, and for the report. Together, at most this share of the time.
_JUDGING: Final = 5
_DRAWING: Final = 5
_MOST_KEPT: Final = 0.4


def balance(
    game: Annotated[str, typer.Argument(help=", ".join(games.registered()))],
    players: Annotated[int, typer.Option(help="A verdict is for one number of players.")],
    edition: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="An edition file, or stube:0.1.", show_default="built-in"
        ),
    ] = None,
    minutes: Annotated[float, typer.Option(help="On the clock, for all of it.")] = 5,
    option: RuleOptions = None,
    seed: Annotated[
        int, typer.Option(min=-(2**63), max=2**63 - 1, help="Decides the deals and the start.")
    ] = 0,
    workers: Workers = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder for the report, with its pictures.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the verdict as JSON.")] = False,
) -> None:
    """Find what is too strong, too weak or unfair in an edition."""
    began, seconds = time.monotonic(), 60 * minutes
    if not 0 < minutes <= MOST_MINUTES:
        fail(f"--minutes is a number above 0, up to {MOST_MINUTES:,}.")
    try:
        judged = games.load(game, players, edition=edition, **rule_options(game, option))
        for module in ("jax", "optax"):
            require(module, "Judging an edition", "arena,train")
        if out:
            _prepare(out)
        from stube.arena.workers import local
        from stube.balance.run import gather
        from stube.balance.verdict import NOTHING, judge
        from stube.processes.pool import cores

        kept = min(_JUDGING + _DRAWING * bool(out), _MOST_KEPT * seconds)
        with _progress(began, seconds) as doing:
            with local(workers or cores()) as backend:
                left = seconds - kept - (time.monotonic() - began)
                evidence = gather(judged, left, seed, backend, doing)
            doing("Judging")
            verdict = judge(evidence)
        if as_json:
            print(json.dumps(verdict.to_json()))
        else:
            lines = [f"{at}. {it.text}" for at, it in enumerate(verdict.findings, 1)] or [NOTHING]
            say("\n".join([*lines, "", verdict.basis, *verdict.notes]))
        if out:
            from stube.arena.folder import REPORT
            from stube.balance.report import page

            with _writing(out):
                write_whole(out / REPORT, page(verdict))
            say(f"The report is {out / REPORT}", sys.stderr)
    except (BadSetup, ArenaError) as error:
        fail(error)
    except KeyboardInterrupt:
        say("Interrupted.", sys.stderr)
        raise typer.Exit(130) from None


def _prepare(out: Path) -> None:
    """So that no fault waits until the minutes are spent."""
    for module in ("matplotlib", "jinja2"):
        require(module, "The report in --out")
    if out.exists() and not out.is_dir():
        fail(f"--out is a folder for the report, but {out} is a file.")
    with _writing(out):
        out.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=out).close()


@contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fail(f"The report cannot be written to {out}: {error.strerror}.")


@contextmanager
def _progress(began: float, seconds: float) -> Iterator[Callable[[str], None]]:
    """A bar on a terminal; in a log, a line for each tenth of the time."""
    from rich.console import Console
    from rich.progress import Progress

    console, told = Console(stderr=True), -1
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Starting", total=1)

        def doing(what: str) -> None:
            nonlocal told
            share = min(1, (time.monotonic() - began) / seconds)
            bar.update(task, completed=share, description=what)
            if not console.is_terminal and int(10 * share) > told:
                told = int(10 * share)
                say(f"{share:4.0%} {what}", sys.stderr)

        yield doing
