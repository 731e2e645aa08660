"""Commits, and what watchers are told of them."""

import asyncio
import gc

import pytest

from stube.house.tables import actions
from tests.house.tables.harness import refused


@pytest.fixture
def table(tables):
    return tables.table("speicherstadt", ["Ada", "Bo"])


def test_a_change_whose_caller_is_gone_is_made_or_refused_in_silence(tables, table, caplog):
    async def play(live, ada, bo):
        callers = [asyncio.create_task(actions.move(live, ada, 0, "queue 1")) for _ in range(2)]
        await asyncio.sleep(0)
        while callers:
            callers.pop().cancel()
        await actions.say(live, bo, "Done?")
        return live.version, (await tables.registry.store.load(live.id)).version

    assert table.do(play, *table.keys) == (1, 1)
    gc.collect()
    assert caplog.text == ""


def test_a_refused_move_is_pushed_to_nobody(table):
    with table.listen() as hear:
        version = hear()["version"]
        refused(table.move, 0, "buy")
        refused(table.move, 1, "queue 1")
        table.move(0, "queue 1")
        assert hear()["version"] == version + 1


def test_a_browser_gets_each_commit_as_frames_that_add_up_to_its_events(table):
    with table.listen(0, browser=True) as hear:
        assert hear()["fresh"]
        most = 0
        while table.step()["view"]["round"] == 1 or most < 2:
            update = hear()
            frames = update["frames"]
            assert [event for frame in frames for event in frame["events"]] == update["events"]
            assert ["view" in frame for frame in frames] == [True] * (len(frames) - 1) + [False]
            most = max(most, len(frames))
