"""What holds for every request: a cap on its size, and the headers of its answer."""

from typing import Final

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stube.games.files import MOST_BYTES

_POLICY: Final = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_HEADERS: Final = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        size = 0

        async def capped() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > MOST_BYTES:
                raise HTTPException(413, f"A request has at most {MOST_BYTES // 1_000_000} MB.")
            return message

        async def stamped(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Built files carry a hash in their names; all else changes.
                lasting = scope["path"].startswith("/assets/") and message["status"] == 200
                cache = b"max-age=31536000, immutable" if lasting else b"no-store"
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", cache)]
            await send(message)

        await self._app(scope, capped, stamped)
