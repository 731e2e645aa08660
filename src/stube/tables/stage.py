"""Running a scene in real time for those who watch it."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Collection, Set
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ClassVar, Final

from stube.core.errors import IllegalMove
from stube.core.scene import Message, Scene
from stube.tables import limits
from stube.tables.messages import problem
from stube.tables.watcher import Watcher, encoded

FRAME_SECONDS: Final = 1 / 30
# While nobody watches and nothing changes, looking a few times a second is enough.
IDLE_SECONDS: Final = 0.25
LONGEST_STRIDE: Final = 0.2


class Stage:
    # Their own, so that a scene never waits behind an upload or a replay.
    _threads: ClassVar = ThreadPoolExecutor(4, "stage")

    def __init__(
        self, scene: Scene, audience: Collection[Watcher], present: Callable[[], Set[int]]
    ) -> None:
        self.scene = scene
        self._audience = audience
        self._present = present
        self._inbox: deque[tuple[Watcher, int | None, Message]] = deque(maxlen=256)
        self._opening: str | None = None
        self._frame: str | None = None
        self._stirred = time.monotonic()

    @property
    def deserted(self) -> bool:
        return not self._audience and time.monotonic() - self._stirred > limits.IDLE_SECONDS

    def admit(self, watcher: Watcher) -> None:
        for message in filter(None, (self._opening, self._frame)):
            watcher.send(message)

    def receive(self, watcher: Watcher, seat: int | None, message: Message) -> None:
        """Kept for the gap between two strides, when the scene is not in another thread."""
        self._inbox.append((watcher, seat, message))

    async def run(self) -> str:
        """Until the scene has its outcome."""
        aside = partial(asyncio.get_running_loop().run_in_executor, self._threads)
        opening = await aside(self.scene.opening)
        self._opening = self._tell({"type": "scene", "opening": opening})
        last = time.monotonic()
        while (outcome := self.scene.outcome) is None:
            self.scene.attend(self._present(), any(each.animated for each in self._audience))
            self._deliver()
            now = time.monotonic()
            frame = await aside(self.scene.advance, min(now - last, LONGEST_STRIDE))
            last = now
            if frame is not None:
                self._stirred = now
                self._frame = self._tell({"type": "scene", "frame": frame})
            rest = FRAME_SECONDS if self._audience or frame is not None else IDLE_SECONDS
            await asyncio.sleep(max(0.002, now + rest - time.monotonic()))
        return outcome

    def _deliver(self) -> None:
        while self._inbox:
            watcher, seat, message = self._inbox.popleft()
            try:
                self.scene.receive(seat, message)
            except IllegalMove as error:
                watcher.send({"type": "refusal", **problem(error)})

    def _tell(self, message: Message) -> str:
        text = encoded(message)
        for watcher in self._audience:
            watcher.send(text)
        return text
