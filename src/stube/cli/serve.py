import errno
import logging
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from stube.cli.terminal import fail, say


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets your home network in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: Annotated[
        Path | None, typer.Option(help="Where games are kept.", show_default="your data folder")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the front page.")] = True,
) -> None:
    """Run the server."""
    import uvicorn

    from stube.server.addresses import Reach
    from stube.server.app import create_app
    from stube.tables.database import BadDataFolder

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    folder = data or user_data_path("stube", appauthor=False)
    listener = _listen(host, port)
    reach = Reach(host, listener.getsockname()[1])
    try:
        app = create_app(folder, reach)
    except BadDataFolder as error:
        fail(error)

    say(f"Stube is open at {reach.here()}")
    for address in reach.network():
        say(f"Other devices reach it at {address}")
    if reach.loopback:
        say("Only this computer can reach it. To let phones in, add --host 0.0.0.0")
    say(f"Games are kept in {folder}. Stop with Ctrl+C.")
    if browser:
        threading.Thread(target=webbrowser.open, args=(reach.here(),), daemon=True).start()

    # No access log: a table's address is its invitation.
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws_max_size=16_384,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fail(f"Port {port} is taken. Is Stube running already? Else choose one with --port.")
        fail(f"Cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}.")
    # asyncio only sets this on sockets that it made itself; without it replies wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
