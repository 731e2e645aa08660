"""The server's log, on standard error."""

import logging
import sys
from contextlib import suppress

from stube.cli.terminal import say


class Log(logging.Handler):
    """An error may quote other people's words, which must not steer a terminal or forge a line."""

    def emit(self, record: logging.LogRecord) -> None:
        # Uvicorn logs a traceback for a socket's message that is not text. Its sender is told.
        if str(record.msg).startswith("Invalid UTF-8"):
            return
        # A full disk has no room for the log either.
        with suppress(OSError):
            say(self.format(record).replace("\n", "\n  "), sys.stderr)
