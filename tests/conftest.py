import pytest

from tests.serving import Server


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
