"""One open socket, as a table sees it."""

import asyncio
from collections.abc import Mapping
from typing import Final

from pydantic_core import to_json

BACKLOG: Final = 256


class Watcher:
    """`keys` are the seats of one device. It sees through `key`, or as a spectator."""

    def __init__(self, keys: list[str], animated: bool) -> None:
        self.keys = keys
        self.key = keys[0] if keys else None
        self.animated = animated
        self.outbox: asyncio.Queue[str] = asyncio.Queue(BACKLOG)
        self.dismissed = asyncio.Event()

    def send(self, message: Mapping[str, object] | str) -> None:
        """Never waits: a reader who falls too far behind is dropped, and may connect again."""
        if not self.dismissed.is_set():
            try:
                self.outbox.put_nowait(message if isinstance(message, str) else encoded(message))
            except asyncio.QueueFull:
                self.dismissed.set()


def encoded(message: Mapping[str, object]) -> str:
    return to_json(message).decode()
