"""The plumbing of a WebSocket: who is calling, and pumping messages both ways."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Final
from urllib.parse import urlsplit

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from stube.core.errors import BadSetup
from stube.tables.messages import problem
from stube.tables.refusals import Forbidden, Refusal
from stube.tables.seats import key_of
from stube.tables.watcher import Watcher, encoded

PROTOCOL: Final = "stube"
# A browser can set no header on a socket, and a token in the address would end up in logs.
TOKEN_PREFIX: Final = "token."


async def accept(socket: WebSocket) -> Watcher:
    offered: list[str] = socket.scope.get("subprotocols", [])
    await socket.accept(PROTOCOL if PROTOCOL in offered else None)
    origin = socket.headers.get("origin")
    if origin is not None and _host(origin) != socket.headers.get("host"):
        raise Forbidden("Pages of other sites may not open this socket.", "origin")
    tokens = [name.removeprefix(TOKEN_PREFIX) for name in offered if name.startswith(TOKEN_PREFIX)]
    scheme, _, token = socket.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        tokens.insert(0, token.strip())
    return Watcher([key_of(token) for token in tokens[:8]], animated=PROTOCOL in offered)


async def refuse(socket: WebSocket, error: Exception) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(encoded({"type": "refusal", **problem(error)}))
        await socket.close(1008)


@contextmanager
def answering(watcher: Watcher) -> Iterator[None]:
    """A message that is refused gets its reason, and the socket stays open."""
    try:
        yield
    except ValidationError as error:
        reason = f"That message cannot be read: {error.errors()[0]['msg'][:200]}."
        watcher.send({"type": "refusal", **problem(ValueError(reason))})
    except (Refusal, BadSetup) as error:
        watcher.send({"type": "refusal", **problem(error)})


async def pump(socket: WebSocket, watcher: Watcher, hear: Callable[[str | bytes], None]) -> None:
    """Until either side has had enough."""

    async def write() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await socket.send_text(await watcher.outbox.get())

    async def read() -> None:
        while (message := await socket.receive())["type"] == "websocket.receive":
            hear(message.get("text") or message.get("bytes") or "")

    async def dismissal() -> None:
        await watcher.dismissed.wait()

    tasks = [asyncio.create_task(job()) for job in (write, read, dismissal)]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for task in done:
        task.result()


def _host(origin: str) -> str | None:
    try:
        return urlsplit(origin).netloc
    except ValueError:
        return None
