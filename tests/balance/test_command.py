import json
import re

import pytest
from typer.testing import CliRunner

import stube
from stube.arena import workers
from stube.balance import run
from stube.cli import app
from tests.arena.running import in_threads
from tests.balance.evidence import setting
from tests.balance.market import Market


@pytest.fixture
def balance(monkeypatch):
    """With so few games that they end long before the clock does, and no time to train."""
    monkeypatch.setattr(run, "MOST_GAMES", 600)
    monkeypatch.setattr(run, "_SHORTEST_TRAINING", 10**6)
    monkeypatch.setattr(workers, "local", in_threads)
    return lambda *words: CliRunner().invoke(app, ["balance", *map(str, words)])


@pytest.mark.slow
def test_it_begins_with_its_findings_and_writes_its_report(balance, tmp_path):
    exported = CliRunner().invoke(app, ["edition", "export", "packen-wirs"]).stdout
    (tmp_path / "mine.toml").write_text(
        re.sub(r"\btip = 2", "tip = 12", exported, count=1), "utf-8"
    )
    load = stube.load("packen-wirs", 3).edition["loads"][0]["name"]
    words = "packen-wirs", "--players", 3, "--edition", tmp_path / "mine.toml"
    told = balance(*words, "--out", tmp_path / "out")
    assert told.stdout.startswith(f"1. The load {load} is too strong."), told.output
    assert "600 games among medium bots, and as many of the built-in edition" in told.stdout
    assert "Playing" in told.stderr
    assert f"{load} is too strong" in (tmp_path / "out/report.html").read_text("utf-8")
    first = json.loads(balance(*words, "--json").stdout)["findings"][0]
    assert (first["what"], first["fault"]) == (load, "too strong")
    assert (first["kind"], first["inherited"]) == ("Load", False)
    assert f"{first['size']:.1f} ({first['low']:.1f} to {first['high']:.1f})" in first["text"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("packen-wirs --players 9", "2 to 5"),
        ("packen-wirs --players 3 --minutes 0", "above 0"),
        ("packen-wirs --players 3 --minutes nan", "above 0"),
        ("packen-wirs --players 3 --edition lost.toml", "lost.toml"),
        ("packen-wirs --players 3 --option stick=round", "stick"),
        ("packen --players 3", "packen-wirs"),
    ],
)
def test_bad_input_is_refused_with_its_cause(balance, words, cause):
    told = balance(*words.split())
    assert (told.exit_code, told.stdout) == (1, "")
    assert cause in told.stderr


def test_an_out_that_is_a_file_is_refused_before_any_time_is_spent(balance, tmp_path):
    (tmp_path / "notes").write_text("mine")
    told = balance("packen-wirs", "--players", 3, "--out", tmp_path / "notes")
    assert ("is a file" in told.stderr, "Playing" in told.stderr) == (True, False)
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.long
def test_a_bot_is_trained_for_each_edition_and_plays_beside_medium(monkeypatch):
    monkeypatch.setattr(run, "MOST_GAMES", 200)
    monkeypatch.setattr(run, "_TRAINING", 0.004)
    monkeypatch.setattr(run, "_SHORTEST_TRAINING", 0)
    monkeypatch.setattr(run, "_FEWEST_GAMES", 0)
    monkeypatch.setattr(run, "_GOOD_ENOUGH", {"medium": 0})
    edition, doings = stube.load("packen-wirs", 2).edition, []
    setting("loads", "Sofa", tip=9)(edition)
    with in_threads(1) as backend:
        game = stube.load("packen-wirs", 2, edition=edition)
        evidence = run.gather(game, 600, 0, backend, doings.append)
    assert {"Training", "Training on the built-in edition"} < set(doings)
    for each in evidence.samples:
        assert {it.bot for it in each.played} == {"medium", "trained"}
    assert evidence.notes == []


@pytest.mark.long
def test_a_plug_ins_bot_that_has_not_learned_is_left_out_with_a_note(install, monkeypatch):
    install("market", Market)
    for name, value in {
        "MOST_GAMES": 50,
        "_TRAINING": 0.002,
        "_GOOD_ENOUGH": {"random": 3},
    }.items():
        monkeypatch.setattr(run, name, value)
    for name in ("_SHORTEST_TRAINING", "_FEWEST_GAMES"):
        monkeypatch.setattr(run, name, 0)
    with in_threads(1) as backend:
        evidence = run.gather(stube.load("market", 2), 600, 0, backend, print)
    assert {it.bot for it in evidence.edition.played} == {"random"}
    assert "among random bots" in evidence.notes[0]


def test_a_fault_in_the_statistics_is_told_before_any_training(install, balance):
    class Miscounted(Market):
        statistics = (stube.Statistics("Ware", "Bought", "Price", ["a"], lambda _: [("a", 7, 1)]),)

    install("market", Miscounted)
    told = balance("market", "--players", 2)
    assert (told.exit_code, "Playing" in told.stderr) == (1, False)
    assert "has no seat" in told.stderr
    with pytest.raises(stube.BadSetup, match="not 'cost'"):
        stube.Statistics("Ware", "Bought", "Price", [], list, "cost")
