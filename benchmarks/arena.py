"""How `stube arena` scales. Needs the `arena` extra and psutil.

    python benchmarks/arena.py workers    two workers against one; needs two idle cores
    python benchmarks/arena.py memory     10,000 games against 100,000

Both run the whole command, start-up included.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil

from stube.core import compiled


def command(*words):
    return [sys.executable, "-m", "stube", "arena", "speicherstadt", *map(str, words), "--json"]


def compare_workers(games):
    seconds, results = [], set()
    for workers in (1, 2):
        words = command(*["medium"] * 4, "--games", games, "--workers", workers)
        start = time.perf_counter()
        results.add(subprocess.run(words, capture_output=True, check=True).stdout)
        seconds.append(time.perf_counter() - start)
        print(f"--workers {workers}: {games:,} games in {seconds[-1]:.1f} s", flush=True)
    same = "the same" if len(results) == 1 else "ANOTHER"
    print(f"Two workers are {seconds[0] / seconds[1]:.2f} times as fast, with {same} result")


def peak_memory(games):
    """Resident megabytes of the command and of its largest child, sampled 10 times a second."""
    own = worker = 0
    with tempfile.TemporaryDirectory() as out:
        words = command("random", "random", "--games", games, "--workers", 1, "--out", out)
        with psutil.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
            while run.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    own = max(own, run.memory_info().rss)
                    worker = max([worker, *(each.memory_info().rss for each in run.children())])
                time.sleep(0.1)
        if run.returncode:
            sys.exit(f"This failed: {' '.join(words)}")
    return own / 1e6, worker / 1e6


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=["workers", "memory"])
    parser.add_argument("--games", type=int, help="for memory, the smaller of the two runs")
    arguments = parser.parse_args()
    print("compiled engine" if compiled() else "plain Python engine")
    if arguments.measure == "workers":
        compare_workers(arguments.games or 2400)
    else:
        for games in (fewer := arguments.games or 10_000), 10 * fewer:
            own, worker = peak_memory(games)
            print(f"{games:,} games: command {own:.1f} MB, worker {worker:.1f} MB", flush=True)
