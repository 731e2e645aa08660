import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from types import SimpleNamespace

import numpy as np
import pytest
from typer.testing import CliRunner

import stube
from stube.arena.workers import Backend
from stube.bots import searches
from stube.bots.network import file
from stube.cli import app
from stube.training import run, self_play
from stube.training.start import opened
from tests.playing import decisions

GAME = stube.load("speicherstadt", players=2)


class HeapState(stube.State):
    """Take one to three from a heap of 8 to 15. Who takes the last wins."""

    def __init__(self, game):
        super().__init__(game, stube.CHANCE)
        self.heap, self.last = 0, None

    def copy(self):
        twin = HeapState(self.game)
        twin.turn, twin.heap, twin.last = self.turn, self.heap, self.last
        twin.action_log = self.action_log.copy()
        return twin

    def legal_actions(self):
        return list(range(8, 16) if self.turn == stube.CHANCE else range(1, 1 + min(3, self.heap)))

    def perform(self, action):
        if self.turn == stube.CHANCE:
            self.heap, self.turn = action, 0
        else:
            self.heap, self.last = self.heap - action, self.turn
            self.turn = 1 - self.turn if self.heap else stube.OVER

    def scores(self):
        return [int(self.turn == stube.OVER and seat == self.last) for seat in (0, 1)]


class HeapObserver(stube.Observer):
    def __init__(self):
        super().__init__()
        self.heap = self.slot("heap", "Its size", 16)

    def fill(self, tensor, state, seat):
        tensor.put(self.heap + state.heap, 1)


class Heap(stube.Game):
    name, title, player_counts = "heap", "Heap", range(2, 3)
    moves = tuple(map(str, range(16)))
    observer = HeapObserver()

    def new_state(self):
        return HeapState(self)

    def view(self, state, seat):
        return {"heap": state.heap}


def waves(game, out, seconds, workers=1):
    with ThreadPoolExecutor(1) as pool:
        backend = Backend(pool.submit, lambda: workers)
        yield from run.train([game], opened(out, [game], 1, None), seconds, out, backend)


@pytest.mark.slow
def test_a_game_is_learned_from_its_rules_and_a_stop_loses_nothing(tmp_path, monkeypatch):
    game, whole, stopped = Heap(2, {}, {}), tmp_path / "whole.json", tmp_path / "stopped.json"
    # A wave takes one second by this clock, which is read once at the start and once in each.
    monkeypatch.setattr(run, "time", SimpleNamespace(monotonic=count().__next__))
    monkeypatch.setattr(run, "_TRIAL_SHARE", 0)
    assert len(list(waves(game, whole, 40))) == 40
    assert list(islice(waves(game, stopped, 40), 7))[-1].training.moments
    assert len(list(waves(game, stopped, 40))) == 33
    assert stopped.read_bytes() == whole.read_bytes()

    training = file.read(whole).contents.training
    assert (len(training.curve), training.moments) == (run.POINTS, None)
    bot = stube.bot(whole, iterations=1)
    for heap in (9, 10, 11, 13, 14, 15):
        assert bot.choose(game.replay([heap]).perspective(0)) == heap % 4


@pytest.mark.long
@pytest.mark.timeout(900)
def test_cards_that_pay_only_together_are_learned(tmp_path, monkeypatch):
    """Without contracts it wins one game in ten. Averaged workers give up on them soonest."""
    monkeypatch.setattr(run, "time", SimpleNamespace(monotonic=count().__next__))
    monkeypatch.setattr(run, "_TRIAL_SHARE", 0)
    monkeypatch.setattr(run, "_FEWEST_CHOICES", 12_000)
    *_, contents = waves(GAME, tmp_path / "bot.json", 100, workers=4)
    late = contents.training.curve[-5:]
    assert sum(it.wins for it in late) > 0.35 * sum(it.tried for it in late)


def test_each_seat_guesses_by_what_it_knows_whoever_has_guessed_before(tmp_path):
    game, out = stube.load("hempels-sofa", 3), tmp_path / "bot.json"
    contents = opened(out, [game], 1, None)
    weights = np.random.default_rng(0).normal(0, 0.1, contents.form.size).astype(np.float32)
    contents.model_copy(update={"weights": file.packed(weights)}).write(out)
    states = [it for it in decisions(game, 1) if 1 < len(it.legal_actions()) < 9]
    mine, theirs = (next(it for it in reversed(states) if it.turn == seat) for seat in (0, 1))

    def values(*asked):
        searches._evaluator.cache_clear()
        return [stube.bot(out, 1, iterations=9).values(it.perspective(it.turn)) for it in asked]

    assert values(theirs, mine)[1] == values(mine)[0]


@pytest.mark.parametrize("name", ["speicherstadt", "hempels-sofa", "packen-wirs"])
def test_a_bot_for_another_number_of_players_is_a_start(tmp_path, name):
    two, four = (stube.load(name, players) for players in (2, 4))
    known = opened(tmp_path / "two.json", [two], 1, None)
    begun = opened(tmp_path / "four.json", [four], 2, str(tmp_path / "two.json"))
    assert begun.weights == known.weights
    state = decisions(four, 1)[0]
    bot = stube.bot(tmp_path / "four.json", iterations=3)
    assert bot.choose(state.perspective(state.turn)) in state.legal_actions()


def step(seat, chance, drawing=False):
    values = np.array([[[chance, 1 - chance], [0, 0]]])
    return self_play.Step(np.array([0]), np.array([seat]), np.array([drawing]), values)


WON = np.array([[[1.0, 0], [0, 0]]])


def test_a_target_is_the_next_judgement_and_a_part_of_the_surprises_after_it():
    steps = [step(0, 0.5), step(1, 0.6), step(0, 0.9)]
    advantages, targets = self_play.returns(GAME, steps, WON, 0.5)
    # Seat 1's own chance comes first.
    assert targets[:, 0, 0] == pytest.approx([0.6 + 0.5 * (0.95 - 0.6), 1 - 0.95, 1])
    assert advantages == pytest.approx([0.775 - 0.5, 0.6 - 0.95, 0.1])
    _, secret = self_play.returns(stube.load("packen-wirs", 2), steps, WON, 0.5)
    assert secret[:, 0, 0] == pytest.approx([0.95, 0, 1])


def test_a_lucky_draw_is_to_no_moves_credit():
    steps = [step(0, 0.5), step(0, 0.4, drawing=True), step(0, 0.9)]
    advantages, targets = self_play.returns(GAME, steps, WON, 0.5)
    assert advantages == pytest.approx([-0.1, 0, 0.1])
    assert targets[0, 0, 0] == pytest.approx(0.4 + 0.5 * (0.95 - 0.4))


def test_a_bot_learns_with_its_rule_options_and_is_refused_with_others(tmp_path):
    game, out = stube.load("packen-wirs", 2, sticks="round"), tmp_path / "bot.json"
    opened(out, [game], 1, None)
    state = decisions(game, 1)[0]
    assert stube.bot(out, iterations=1).choose(state.perspective(0)) in state.legal_actions()
    with pytest.raises(stube.BadSetup, match=r"sticks=round.*not with the default rule options"):
        opened(out, [stube.load("packen-wirs", 2)], 1, None)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["--minutes=0"], "--minutes is a number above 0"),
        (["--minutes=nan"], "--minutes is a number above 0"),
        (["--players=7"], "for 2 to 5 players, not 7"),
        (["--workers=1", "--scheduler=tcp://127.0.0.1:1"], "not both"),
        (["--start=none.json"], "none.json: The file cannot be read"),
        (["--out=notes.txt"], "no bot that `stube train` wrote. It is left as it is"),
        (["--out=four.json"], "trained for 4 players, not for 2. It is left as it is"),
        (["--out=notes.txt/bot.json", "--start=hard"], "cannot be written"),
    ],
)
def test_what_cannot_be_trained_is_refused_and_no_file_is_changed(
    tmp_path, monkeypatch, given, cause
):
    monkeypatch.chdir(tmp_path)
    four = stube.load("speicherstadt", 4).network_file().read_text()
    files = {"notes.txt": "Buy milk", "four.json": four}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    usual = ["train", "speicherstadt", "--players=2", "--minutes=1", "--out=bot.json"]
    result = CliRunner().invoke(app, [*usual, *given])
    assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


@pytest.mark.slow
def test_playing_needs_no_jax_and_training_says_that_it_does(tmp_path):
    script = """
import sys
sys.modules["jax"] = sys.modules["optax"] = None
import stube
from stube.cli import main
state = stube.load("speicherstadt", 2).new_state()
while state.turn < 0:
    state.apply(state.legal_actions()[0])
print(stube.bot(state.game.network_file(), iterations=1).choose(state.perspective(0)))
main()
"""
    train = ["train", "speicherstadt", "--players=2", "--minutes=1", f"--out={tmp_path / 'b'}"]
    ended = subprocess.run([sys.executable, "-c", script, *train], capture_output=True, text=True)
    assert int(ended.stdout) in range(3)
    assert "Training needs jax. In Stube's folder: pip install '.[train]'" in ended.stderr


def command(name, out, minutes, *more):
    given = [name, "--players=2", f"--minutes={minutes}", f"--out={out}", *more]
    return [sys.executable, "-m", "stube", "train", *given]


@pytest.mark.long
@pytest.mark.timeout(900)
def test_pig_is_learned_across_an_interruption(with_pig, tmp_path):
    out = tmp_path / "pig.json"
    with subprocess.Popen(
        command("pig", out, 1), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as first:
        assert "among random bots" in first.stdout.readline()
        point = first.stdout.readline()
        os.kill(first.pid, signal.SIGINT)
        assert "The same command resumes" in first.communicate()[1]
    # On a busy machine, the minute goes into starting JAX. So it gets more, and is judged by games.
    more = command("pig", out, max(1, json.loads(out.read_text())["training"]["seconds"] / 50))
    again = subprocess.run(more, capture_output=True, text=True, check=True)
    assert "Resuming" in again.stderr
    assert again.stdout.splitlines(keepends=True)[1] == point
    minutes = count(2)
    while (training := json.loads(out.read_text())["training"])["games"] < 3000:
        subprocess.run(command("pig", out, next(minutes)), capture_output=True, check=True)
    last = training["curve"][-1]
    assert last["wins"] / last["tried"] > 0.7


@pytest.mark.long
def test_a_game_with_secrets_is_trained_on_a_cluster_and_played_by_no_secret(tmp_path):
    from distributed import LocalCluster

    out = tmp_path / "bot.json"
    with LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None) as cluster:
        there = f"--scheduler={cluster.scheduler_address}"
        subprocess.run(command("packen-wirs", out, 0.01, there), check=True)
    assert file.read(out).contents.training.games == 16
    for state in decisions(stube.load("packen-wirs", 2), 1)[:10]:
        seen = [it.perspective(state.turn) for it in (state, state.resample(state.turn, 1))]
        one, other = (stube.bot(out, 1, iterations=9).values(each) for each in seen)
        assert one == other
