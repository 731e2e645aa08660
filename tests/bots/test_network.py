import base64
import json
import pickle
import shutil

import numpy as np
import pytest
from typer.testing import CliRunner

import stube
from stube import games
from stube.bots import resolve
from stube.bots.network import file
from stube.bots.network.evaluator import Evaluator, features_of
from stube.bots.searches import network_of
from stube.cli import app
from stube.house.workers.bot_pool import BotPool
from stube.search.features import Layout
from tests.playing import decisions, finished

GAME = stube.load("speicherstadt", players=4)
RICH = stube.load("speicherstadt", 4, edition=GAME.edition | {"warehouse_cube_points": 10})


@pytest.fixture
def trained(tmp_path):
    return shutil.copy(GAME.network_file(), tmp_path / "my bot.json")


def evaluator(game):
    made = network_of(game).contents
    return Evaluator(game, made.form, file.unpacked(made.weights))


@pytest.mark.parametrize("players", range(2, 6))
def test_hard_has_a_finished_network_for_both_decks_whose_values_fit_any_onlooker(players):
    game = stube.load("speicherstadt", players)
    for edition in (None, "stube:0.1"):
        network_of(game).check(stube.load("speicherstadt", players, edition=edition))
    assert network_of(game).contents.training.moments is None
    states = decisions(game, 1)[::9]
    first, last = (evaluator(game).values(states, [at] * len(states)) for at in (0, players - 1))
    assert first == pytest.approx(last, abs=1e-4)
    assert first[:, 0].sum(1) == pytest.approx(1, abs=1e-5)


def test_a_finished_game_has_its_true_values():
    end = finished(GAME, 1, ["medium"] * 4)
    [[chances, _]] = evaluator(GAME).values([end], [2])
    assert np.flatnonzero(chances).tolist() == end.winners()


@pytest.mark.slow
def test_every_feature_is_used_and_lies_where_the_layout_says():
    states = [
        state for seed in range(8) for state in decisions(GAME, seed, ("easy", "random")[seed % 2])
    ]
    network = evaluator(GAME)
    table, seats, items, standing = network.form.parts(network.numbers(states, [0] * len(states)))
    assert table[:, 0].tolist() == [GAME.box.rounds - state.round for state in states]
    assert seats[:, :, 9].tolist() == [[it.coins for it in state.traders] for state in states]
    assert standing[:, :, 0].tolist() == [state.scores() for state in states]
    opening = [at for at, state in enumerate(states) if state.view(None)["phase"] == "demand"]
    assert items[opening, :, 3, 31].tolist() == [
        [len(offer.queue) for offer in states[at].row] for at in opening
    ]
    # No decision waits for luck, and no fire is for sale.
    unused = [
        np.flatnonzero(~np.any(it, tuple(range(it.ndim - 1)))) for it in (table, seats, items)
    ]
    assert [each.tolist() for each in unused] == [[4], [], [4]]


@pytest.mark.parametrize("name", ["hempels-sofa", "packen-wirs"])
@pytest.mark.parametrize("players", [2, 4])
def test_a_network_is_shown_no_secret(name, players):
    game = stube.load(name, players)
    for state in decisions(game, 3, "medium")[::5]:
        seat = state.ply % players
        twins = state, state.resample(seat, 1)
        real, guessed = (list(features_of(game).of([it], [seat])) for it in twins)
        assert real == guessed


def test_a_network_that_learned_from_the_observation_is_still_shown_it():
    game = stube.load("packen-wirs", players=3)
    state, features = decisions(game, 1)[25], features_of(game, Layout(200, 0, 0, 0))
    assert list(features.of([state], [1]))[:-6] == list(game.observer.whole_numbers(state, 1))


def test_a_file_is_a_bot_that_pickles_and_without_search_plays_as_skilled_does(trained):
    bot = pickle.loads(pickle.dumps(stube.bot(trained, iterations=1)))
    hasty, skilled = stube.bot(trained, 1, 1e-9), stube.bot("skilled", 1)
    for state in decisions(GAME, 1)[:5]:
        seen = state.perspective(state.to_move)
        assert bot.choose(seen) == hasty.choose(seen) == skilled.choose(seen)
        assert hasty.values(seen) == pytest.approx(skilled.values(seen))


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (stube.load("packen-wirs", 4), "trained for 'speicherstadt', not for Packen wir"),
        (stube.load("speicherstadt", 3), "trained for 4 players, not for 3"),
        (RICH, "trained on another edition"),
    ],
)
def test_a_file_is_refused_by_name_for_what_it_does_not_fit(trained, game, cause):
    state = decisions(game, 1)[0]
    with pytest.raises(stube.BadSetup, match=f"The bot my-bot was {cause}"):
        stube.bot(str(trained)).choose(state.perspective(state.to_move))


def test_a_title_or_a_confirmed_value_makes_no_other_edition(trained):
    cards = [card | {"stand_in": []} for card in GAME.edition["cards"]]
    edition = GAME.edition | {"title": "Mine", "cards": cards}
    assert file.read(trained).knows(stube.load("speicherstadt", 4, edition=edition))


def weights(*numbers):
    return base64.b64encode(file.packed(numbers)).decode()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "stube-bot-3"}, "needs a newer Stube"),
        ({"format": 1}, "no bot that `stube train` wrote"),
        ({"weights": weights(1, 2)}, "not as many as its layout needs"),
        ({"weights": "?"}, "damaged: weights"),
        ({"training": {"seed": 0, "moments": weights(np.nan)}}, "are no numbers"),
        ({"spread": 0}, "damaged: spread"),
    ],
)
def test_a_damaged_file_is_refused_with_its_path_and_the_cause(trained, change, cause):
    trained.write_text(json.dumps(json.loads(trained.read_text()) | change))
    with pytest.raises(stube.BadSetup, match=f"my bot.json: .*{cause}"):
        stube.bot(trained)


def test_a_file_that_is_cut_short_missing_or_a_pickle_is_refused(trained):
    for content, cause in ((trained.read_bytes()[:9999], "damaged"), (pickle.dumps(1), "no[t ]")):
        trained.write_bytes(content)
        with pytest.raises(stube.BadSetup, match=cause):
            stube.bot(trained)
    with pytest.raises(stube.BadSetup, match=r"none\.json: The file cannot be read"):
        stube.bot("none.json")


def test_a_server_offers_a_file_for_its_own_game_and_no_request_can_name_one(trained):
    pool = BotPool([resolve(trained)])
    with pytest.raises(stube.BadSetup, match="There is no bot"):
        pool.check(str(trained), GAME)
    offers = {name: pool.offered_for(games.kind(name)) for name in games.names()}
    assert offers == {GAME.name: {"my-bot": [4]}, "hempels-sofa": {}, "packen-wirs": {}}
    for name in ("my-bot", "my-bot,iterations=3"):
        assert pool.check(name, GAME) == name
    with pytest.raises(stube.BadSetup, match="another edition"):
        pool.check("my-bot", RICH)


@pytest.mark.slow
def test_a_file_enters_the_arena(trained, tmp_path):
    bots = [f"{trained},iterations=1", "random", "random", "random"]
    more = ["--games=4", "--workers=1", f"--out={tmp_path / 'run'}", "--json"]
    result = CliRunner().invoke(app, ["arena", "speicherstadt", *bots, *more])
    assert json.loads(result.stdout)["entrants"][0]["win_rate"] == 1
    report = (tmp_path / "run" / "report.html").read_text()
    assert "my-bot" in report
    assert "not made for" not in report + result.stderr
