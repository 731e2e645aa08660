"""Worker processes for bots, so that thinking never holds up a table."""

import asyncio
import logging
import multiprocessing
import os
import secrets
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import Final, Literal, TypeVar

from stube.bots import BuiltInBot
from stube.core.perspective import Perspective

# Each kind of work has its own workers, so that a quick move never queues behind a search.
Work = Literal["quick", "search", "review"]
WORKERS: Final[dict[Work, int]] = {"quick": 2, "search": 8, "review": 1}
PATIENCE: Final = 30.0

Result = TypeVar("Result")
log = logging.getLogger(__name__)


class Thinkers:
    def __init__(self) -> None:
        self._pools: dict[Work, ProcessPoolExecutor] = {}

    def close(self) -> None:
        for work in list(self._pools):
            self._discard(work)

    async def run(self, work: Work, job: Callable[[], Result]) -> Result:
        """Workers start when first needed, and again after one has died or hung."""
        if work not in self._pools:
            self._pools[work] = ProcessPoolExecutor(
                WORKERS[work], multiprocessing.get_context("spawn"), _settle_in, (work != "quick",)
            )
        pool = self._pools[work]
        try:
            async with asyncio.timeout(None if work == "review" else PATIENCE):
                return await asyncio.wrap_future(pool.submit(job))
        except (BrokenExecutor, TimeoutError):
            if self._pools.get(work) is pool:
                self._discard(work)
            raise

    async def choose(self, level: str, perspective: Perspective, quirk: int) -> int:
        """A legal move, whatever happens to the bot."""
        legal = perspective.legal_actions()
        if len(legal) == 1:
            return legal[0]
        try:
            work: Work = "search" if level == "hard" else "quick"
            action = await self.run(work, partial(_choose, level, perspective, quirk))
            if action in legal:
                return action
            log.error("A %s bot chose the illegal action %r; medium moves for it.", level, action)
        except Exception:
            log.exception("A %s bot failed; medium moves for it.", level)
        return await asyncio.to_thread(_choose, "medium", perspective, quirk)

    def _discard(self, work: Work) -> None:
        pool = self._pools.pop(work)
        # Before Python 3.14 a pool has no public way to end a busy worker.
        for process in list(pool._processes.values()):
            process.kill()
        pool.shutdown(wait=False)


def _choose(level: str, perspective: Perspective, quirk: int) -> int:
    return BuiltInBot(level, secrets.randbits(62), quirk).choose(perspective)


def _settle_in(modest: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if modest and hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
