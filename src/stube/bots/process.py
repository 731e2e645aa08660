"""A process in which bots think, for a server or for a tournament."""

import multiprocessing
import os
import signal
import threading


def follow_the_parent() -> None:
    """Leave Ctrl+C to the process that started this one, and end when that does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()


def _leave_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
