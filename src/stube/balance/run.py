"""Spending the time: training a bot for each edition, and then playing. Nothing here judges."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from stube import games
from stube.arena.plan import seed_for
from stube.arena.workers import Backend
from stube.balance.playing import Batch, Bot, Played, play
from stube.bots.network.file import Contents, edition_digest
from stube.core.errors import BadSetup
from stube.core.game import Game
from stube.search.bot_hooks import BotHooks
from stube.training.run import train
from stube.training.start import opened
from stube.training.strength import opponent

MOST_GAMES: Final = 10_000  # of each edition
_TRAINING: Final = 0.7  # of the time, for all editions
_LONGEST_PLAY: Final = 600  # seconds. Training gets any more
_SHORTEST_TRAINING: Final = 12  # seconds. Less would go into starting JAX
_FEWEST_GAMES: Final = 200  # that a training must have the time for
# Of an even share of wins among these. A weaker network would only blur the figures.
_GOOD_ENOUGH: Final = {"medium": 0.6, "random": 1.25}
_BATCH_SECONDS: Final = 0.4
_BATCH_GAMES: Final = 250


@dataclass
class Sample:
    game: Game
    played: list[Played] = field(default_factory=list)


@dataclass
class Evidence:
    """All that the judging needs. It can be pickled, and judged again."""

    edition: Sample
    built_in: Sample | None  # if that is another edition
    notes: list[str] = field(default_factory=list)

    @property
    def samples(self) -> list[Sample]:
        return [self.edition, self.built_in] if self.built_in else [self.edition]


def gather(
    game: Game, seconds: float, seed: int, backend: Backend, doing: Callable[[str], None]
) -> Evidence:
    """`doing` is told about once a second what goes on."""
    deadline = time.time() + seconds
    usual = games.arrange(game.name, game.players, None, game.options)
    differs = edition_digest(usual) != edition_digest(game)
    evidence = Evidence(Sample(game), Sample(usual) if differs else None)
    training = max(_TRAINING * seconds, seconds - _LONGEST_PLAY) / len(evidence.samples)
    # It also shows a fault in the game's `statistics` before the time is spent.
    trial = backend.submit(play, game, "random", 1, seed, deadline).result()
    # For each way of playing, a bot for each edition.
    bots: list[list[Bot]] = [["medium"] * len(evidence.samples)] * isinstance(game, BotHooks)
    try:
        needed = max(_SHORTEST_TRAINING, _FEWEST_GAMES * trial.seconds)
        if training < needed:
            minutes = ceil(needed * len(evidence.samples) / _TRAINING / 60 + 0.25)
            raise BadSetup(f"Training needs --minutes {minutes} or more.")
        bots.append(list(_networks(evidence.samples, training, seed, backend, doing)))
    except BadSetup as reason:
        evidence.notes.append(f"No trained bot took part. {reason}")
    # Without rules of thumb, `medium` plays too many games out for each move.
    bots = bots or [["random"] * len(evidence.samples)]
    _play(evidence.samples, bots, deadline, seed, backend, doing)
    return evidence


def _networks(
    samples: list[Sample], seconds: float, seed: int, backend: Backend, doing: Callable[[str], None]
) -> list[Contents]:
    """One for each edition, made alike so that their games compare. Or `BadSetup` says why not."""
    samples[0].game.required_observer()
    networks: list[Contents] = []
    with TemporaryDirectory(prefix="stube-balance-") as folder:
        starts = ["skilled"]
        for at, game in enumerate(sample.game for sample in samples):
            file = Path(folder, f"{at}.json")
            contents = _begun(file, game, seed, starts)
            # With the same start, the next network needs no compiling of its own.
            starts.insert(0, str(Path(folder, "start.json")))
            contents.write(starts[0])
            waves = []
            for contents in train([game], contents, seconds, file, backend):  # noqa: B020
                waves.append(contents.training.seconds)
                doing("Training on the built-in edition" if at else "Training")
            _check_strength(game, contents)
            if not at:
                seconds -= waves[0] * (len(waves) > 1)  # The first went into starting JAX.
            networks.append(contents)
    return networks


def _begun(file: Path, game: Game, seed: int, starts: list[str]) -> Contents:
    """From the first bot that fits, or else from nothing."""
    for start in starts:
        with suppress(BadSetup):
            return opened(file, [game], seed, start)
    return opened(file, [game], seed, None)


def _check_strength(game: Game, contents: Contents) -> None:
    last = contents.training.curve[-3:]
    rate = sum(point.wins for point in last) / sum(point.tried for point in last)
    others = opponent(game)
    if rate < _GOOD_ENOUGH[others] / game.players:
        raise BadSetup(f"It won only {rate:.0%} among {others} bots, and may need more --minutes.")


def _play(
    samples: list[Sample],
    bots: list[list[Bot]],
    deadline: float,
    seed: int,
    backend: Backend,
    doing: Callable[[str], None],
) -> None:
    """In turns of one bot, with as many games of each edition. Each bot gets about equal time."""
    sizes = [2] * len(bots)
    pending: deque[tuple[int, list[Any]]] = deque()
    turns = count()
    while time.time() < deadline and len(samples[0].played) < MOST_GAMES:
        while len(pending) <= backend.size():
            turn = next(turns)
            at = turn % len(bots)
            jobs = [
                backend.submit(play, it.game, bot, sizes[at], seed_for(seed, turn, of), deadline)
                for of, (it, bot) in enumerate(zip(samples, bots[at], strict=True))
            ]
            pending.append((at, jobs))
        at, jobs = pending.popleft()
        batches: list[Batch] = [job.result() for job in jobs]
        if all(batch.games for batch in batches):
            for sample, batch in zip(samples, batches, strict=True):
                sample.played += batch.games[: MOST_GAMES - len(sample.played)]
            each = max(batch.seconds / len(batch.games) for batch in batches)
            fitting = min(_BATCH_GAMES, 8 * len(batches[0].games), _BATCH_SECONDS / each)
            sizes[at] = 2 * max(1, int(fitting / 2))
        doing(f"Playing: {len(samples[0].played):,} games")
