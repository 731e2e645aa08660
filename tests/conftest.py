import signal

import pytest

from tests.serving import Server

# A shell's background job ignores Ctrl+C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("data"))
    yield running
    running.stop()
    assert "Traceback" not in running.errors.read_text()


@pytest.fixture
def own_server(tmp_path):
    """For tests that stop it."""
    running = Server(tmp_path)
    yield running
    running.stop()
