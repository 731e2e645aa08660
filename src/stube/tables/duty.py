"""What a table does without being asked: a bot's turn, an overdue turn, a scene."""

from __future__ import annotations

import asyncio
import logging
import time
import zlib
from collections.abc import Hashable
from typing import TYPE_CHECKING, Final

from stube.core.state import CHANCE, State
from stube.tables.options import PACES, TIMERS
from stube.tables.play import scene_for
from stube.tables.refusals import Conflict, Missing, Unavailable
from stube.tables.sheet import Note, Sheet
from stube.tables.stage import Stage
from stube.tables.thinkers import Thinkers
from stube.tables.watcher import encoded

if TYPE_CHECKING:
    from stube.tables.table import Table

# Even a bot that knows its move takes a breath, so that one move can be told from the next.
BREATH: Final = 0.25
RETRY_SECONDS: Final = 2.0

log = logging.getLogger(__name__)


def task_of(state: State, sheet: Sheet) -> Hashable | None:
    """All that decides the table's next deed in this position; None if it can only wait."""
    if not sheet.started or sheet.exhibit or state.to_move is None:
        return None
    if state.turn == CHANCE:
        return *sheet.bots(), *(sheet.options[name] for name in state.game.table_options)
    return sheet.seats[state.turn].bot or TIMERS[str(sheet.options["timer"])] or None


class Duty:
    def __init__(self, table: Table, thinkers: Thinkers) -> None:
        self._table = table
        self._thinkers = thinkers
        self._task: asyncio.Task[None] | None = None
        self._doing: Hashable = None
        self._deadline: float | None = None
        self.stage: Stage | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def seconds_left(self) -> float | None:
        if self._deadline is None:
            return None
        return round(max(0.0, self._deadline - time.monotonic()), 1)

    def take_up(self, hold: float = 0.0) -> None:
        """Called after each change. `hold` is how long its events take to watch."""
        table = self._table
        task = task_of(table.state, table.sheet)
        if (table.version, task) == self._doing:
            return
        self.stop()
        self._doing = table.version, task
        if task is None:
            return
        if isinstance(task, int):
            self._deadline = time.monotonic() + hold + task
        self._task = asyncio.create_task(self._persist(hold))

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._task = self._deadline = self.stage = None

    async def _persist(self, hold: float) -> None:
        table = self._table
        state, version = table.state, table.version
        decided: tuple[int, bytes | None, Note | None] | None = None
        while True:
            try:
                decided = decided or await self._decide(state, hold)
                await table.commit(version, *decided)
                return
            except (Conflict, Missing):
                return
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                log.exception("A table of %s is stuck, and will try again.", state.game.name)
                await asyncio.sleep(RETRY_SECONDS * 15)

    async def _decide(self, state: State, hold: float) -> tuple[int, bytes | None, Note | None]:
        table = self._table
        if state.turn == CHANCE:
            await asyncio.sleep(self._wait(hold))
            return *await self._act_out(state), None
        seat = table.sheet.seats[state.turn]
        note: Note | None = None
        if self._deadline is not None:
            await asyncio.sleep(self._deadline - time.monotonic())
            note = {"kind": "overdue", "name": seat.label(state.turn), "text": ""}
        due = time.monotonic() + (0.0 if note else self._wait(hold))
        quirk = zlib.crc32(f"{table.id} {state.turn}".encode()) >> 2
        action = await self._thinkers.choose(
            seat.bot or "medium", state.perspective(state.turn), quirk
        )
        await asyncio.sleep(due - time.monotonic())
        return action, None, note

    async def _act_out(self, state: State) -> tuple[int, bytes | None]:
        table = self._table
        scene = scene_for(state, table.sheet)
        assert scene is not None, "A table rests at a chance move only for a scene."
        self.stage = Stage(scene, table.watchers, table.present)
        action = state.game.parse(await self.stage.run())
        film = await asyncio.to_thread(scene.film)
        return action, None if film is None else encoded(film).encode()

    def _wait(self, hold: float) -> float:
        pace = str(self._table.sheet.options["pace"])
        if pace == "auto" and not any(watcher.animated for watcher in self._table.watchers):
            return 0.0
        return hold + BREATH * PACES[pace]
