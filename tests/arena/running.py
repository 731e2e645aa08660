import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import stube
from stube.arena.match import Plan
from stube.bots import own

ENTRANTS = Path(__file__).with_name("entrants.py")


def plan(*names, game="speicherstadt", seed=1, **options):
    entrants = [own.find(f"{ENTRANTS}:{name}") if name.istitle() else name for name in names]
    return Plan(stube.load(game, len(names), **options), names, tuple(entrants), seed, 1.0, 4)


@contextmanager
def started(*words, **variables):
    """A Python module as a process of its own."""
    command, pipe = [sys.executable, "-m", *map(str, words)], subprocess.PIPE
    environment = os.environ | variables
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, env=environment) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(process, words):
    """The first line on standard error that holds the words."""
    return next(line for line in process.stderr if words in line)
