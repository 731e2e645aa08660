"""What the tables that only lie on the disk cost a running server."""

import random
import secrets
import sqlite3
from contextlib import closing
from statistics import median
from time import perf_counter

import psutil

from benchmarks.load.flat import move
from benchmarks.load.line import PEOPLE, Line
from tests.serving import Server

COUNTS = (5_000, 50_000)
ROUNDS = 5
WOKEN = 40


async def fill(folder, count):
    """Copies of one game that rests halfway. Returns its server, ids, tokens and position."""
    folder.mkdir()
    with Server(folder) as server:
        async with Line(server.port) as line:
            table = await line.table("speicherstadt", PEOPLE)
            now = await line.call("GET", f"/api/tables/{table['id']}")
            while now["view"]["round"] < 6:
                now = await move(line, table["id"], table["tokens"], now)
    ids = sorted(secrets.token_urlsafe(12) for _ in range(count - 1))
    with closing(sqlite3.connect(folder / "stube.sqlite")) as db, db:
        for name in ("tables", "moves"):
            rows = db.execute(f"SELECT * FROM {name}").fetchall()
            insert = f"INSERT INTO {name} VALUES ({', '.join('?' * len(rows[0]))})"
            db.executemany(insert, ((id, *row[1:]) for id in ids for row in rows))
    random.Random(1).shuffle(ids)
    return server, ids, table["tokens"], now


async def visit(server, ids, tokens, now):
    """Seconds to start, for a move at a sleeping table and for the next; and bytes of memory."""
    start = perf_counter()
    server.start()
    started, first, second = perf_counter() - start, [], []
    with server:
        async with Line(server.port) as line:
            for _ in range(WOKEN):
                id, position = ids.pop(), now
                for times in (first, second):
                    start = perf_counter()
                    position = await move(line, id, tokens, position)
                    times.append(perf_counter() - start)
        memory = psutil.Process(server.process.pid).memory_info().rss
    return started, median(first), median(second), memory


async def measure(folder, _seconds):
    stores = [await fill(folder / str(count), count) for count in COUNTS]
    rounds = [[await visit(*store) for store in stores] for _ in range(ROUNDS)]
    for at, count in enumerate(COUNTS):
        start, first, second, memory = map(median, zip(*(each[at] for each in rounds), strict=True))
        size = (folder / str(count) / "stube.sqlite").stat().st_size
        print(
            f"{count:,} stored tables ({size / 1e6:.0f} MB): start-up {start:.2f} s, a move at a "
            f"sleeping table {1e3 * first:.1f} ms, the next {1e3 * second:.1f} ms, "
            f"{memory / 1e6:.0f} MB of memory"
        )
