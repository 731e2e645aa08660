"""Tunes a game's bots by self-play, and writes the result to its tuned.json in src/.

    python benchmarks/tune.py weights GAME PLAYERS [--games N] [--start PLAYERS]
    python benchmarks/tune.py forecast GAME PLAYERS [--games N]

Run it on the compiled engine. After new weights, fit the forecast again.
"""

import argparse
import json
import re
from dataclasses import asdict
from pathlib import Path
from unittest.mock import patch

import numpy as np

import stube
from stube.core.rng import Rng
from stube.games.hempels_sofa.bots.card_beliefs import CardBeliefs
from stube.games.hempels_sofa.rules import phases
from stube.search.value_net import ValueNetStrategy

GAMES = Path(__file__).resolve().parent.parent / "src" / "stube" / "games"
SEED = 1 << 40  # far from the seeds of benchmarks/bots.py


def play(games, rng):
    """Each seat has a game of its own, which differs only in its weights."""
    state = games[0].new_state()
    while (seat := state.to_move) is not None:
        if seat == stube.CHANCE:
            state.apply(state.random_action(rng))
        else:
            state.apply(games[seat].rules_of_thumb().move(state, "medium", rng, 0))
    return state


def with_weights(game, weights):
    """The game as it would be set up if its tuned.json had these."""
    with patch("stube.search.tuned.weights", return_value=weights):
        return type(game)(game.players, game.edition, game.options)


class Adam:
    def __init__(self, values):
        self.values, self.steps = values, 0
        self.mean, self.square = np.zeros_like(values), np.zeros_like(values)

    def climb(self, slope, pace):
        self.steps += 1
        self.mean += 0.1 * (slope - self.mean)
        self.square += 0.01 * (slope**2 - self.square)
        size = np.sqrt(self.square / (1 - 0.99**self.steps)) + 1e-9
        self.values += pace * self.mean / (1 - 0.9**self.steps) / size


def tune_weights(game, start, count):
    """An evolution strategy: variants play each other, and the weights move towards winners."""
    random, rng = np.random.default_rng(SEED), Rng(SEED)
    guesses = asdict(type(game.weights)())
    names = list(guesses)
    sizes = np.abs(list(guesses.values()))
    scale = 0.3 * np.where(sizes, sizes, np.median(sizes))
    adam = Adam(np.array([(guesses | start)[name] for name in names]) / scale)
    variants, tables = 120, 240
    generations = max(1, count // tables)
    for generation in range(generations):
        nudges = random.normal(size=(variants // 2, len(names)))
        nudges = np.concatenate([nudges, -nudges])
        players = [
            with_weights(game, dict(zip(names, values, strict=True)))
            for values in ((adam.values + 0.6 * nudges) * scale).tolist()
        ]
        seats = np.concatenate(
            [random.permutation(variants) for _ in range(tables * game.players // variants)]
        ).reshape(tables, game.players)
        scores = np.array([play([players[at] for at in row], rng).scores() for row in seats])
        # A softened win says more than a bare one.
        lead = scores - scores.max(axis=1, keepdims=True)
        shares = np.exp(lead / (0.5 * lead.std()))
        shares = shares / shares.sum(axis=1, keepdims=True) - 1 / game.players
        adam.climb(shares.ravel() @ nudges[seats.ravel()], 0.12 * (1.02 - generation / generations))
    return {name: round(value, 3) for name, value in zip(names, adam.values * scale, strict=True)}


def self_play(game, count):
    """At the start of each stage, by seat: features, points, final points, share of the win."""
    rng, strategy, seats = Rng(SEED), game.strategy(), range(game.players)
    features, scores, finals, wins = [], [], [], []

    for _ in range(count):
        end = game.new_state()
        while end.to_move is not None:
            if stage := strategy.stage(end):
                features.append(np.float32([strategy.features(end, seat) for seat in seats]))
                scores.append(end.scores())
            strategy.play_stage(end, stage, rng)
        stages, winners = len(scores) - len(finals), end.winners()
        finals += [end.scores()] * stages
        wins += [[(seat in winners) / len(winners) for seat in seats]] * stages
    return [np.array(column, np.float32) for column in (features, scores, finals, wins)]


def fit_forecast(game, count, units=20, steps=12_000):
    """Fits `stube.search.value_net.ValueNet` to the final scores and to who won."""
    features, scores, finals, wins = self_play(game, count)
    random = np.random.default_rng(SEED)
    mean, spread = features.mean(axis=(0, 1)), features.std(axis=(0, 1)) + 1e-3
    inputs = (features - mean) / spread
    points = centred(finals - scores).std()
    adam = Adam(random.normal(size=(units, inputs.shape[2] + 3)).astype(np.float32) * 0.1)
    net = adam.values

    def forward(rows):
        levels = np.maximum(0, inputs[rows] @ net[:, 3:].T + net[:, 0])
        expected = centred(scores[rows] + points * levels @ net[:, 1])
        slope = np.exp(np.clip((levels @ net[:, 2]).mean(axis=1, keepdims=True), -4, 3))
        odds = np.exp(slope * (expected - expected.max(axis=1, keepdims=True)))
        return levels, expected, slope, odds / odds.sum(axis=1, keepdims=True)

    held_out = len(inputs) // 20
    for step in range(steps):
        rows = random.integers(held_out, len(inputs), 256)
        levels, expected, slope, chances = forward(rows)
        surprise = (wins[rows] - chances) * slope
        to_gain = (centred(finals[rows]) - expected) / points + 0.3 * surprise * points
        to_sure = np.broadcast_to((surprise * expected).mean(axis=1, keepdims=True), to_gain.shape)
        outputs = np.stack([to_gain.ravel(), to_sure.ravel()], axis=1)
        levels = levels.reshape(-1, units)
        back = outputs @ net[:, 1:3].T * (levels > 0)
        flat = inputs[rows].reshape(len(back), -1)
        slopes = np.column_stack([back.sum(axis=0), levels.T @ outputs, back.T @ flat])
        adam.climb(slopes / len(rows) - 1e-3 * net, 0.005 * (1.01 - step / steps))

    _, expected, _, chances = forward(slice(held_out))
    loss = -(wins[:held_out] * np.log(chances + 1e-9)).sum(axis=1).mean()
    error = (centred(finals[:held_out]) - expected).std()
    print(f"Held out: log loss {loss:.3f} (guessing: {np.log(game.players):.3f}),", end=" ")
    print(f"error {error:.2f} points (without a forecast: {points:.2f}).")
    raw = net[:, 3:] / spread
    table = np.column_stack([net[:, 0] - raw @ mean, net[:, 1] * points, net[:, 2], raw])
    alive = np.abs(net[:, 1:3]).max(axis=1) > 1e-3
    return [[round(number, 4) for number in unit] for unit in table[alive].tolist()]


def readings(game, count):
    """At every third attempt of Hempels Sofa: the walker's reading, and who holds which card."""
    rng = Rng(SEED)
    for number in range(count):
        state = game.new_state()
        for action in play([game] * game.players, rng).history():
            if (
                state.phase == phases.STANDING
                and state.attempts
                and (state.attempts + number) % 3 == 0
            ):
                beliefs = CardBeliefs(state, state.turn, learning=True)
                while beliefs.unread:
                    beliefs.read_on()
                if beliefs.lessons:
                    seats, cards, features = zip(*beliefs.lessons, strict=True)
                    odds = np.array(beliefs.odds)
                    held = (np.arange(game.players)[:, None] == state.place) & (odds > 0)
                    cells = np.ravel_multi_index((seats, cards), odds.shape)
                    yield odds, held, cells, np.float32(features)
            state.apply(action)


def fit_reading(game, count, units=24, steps=5000):
    """Fits the network whose outputs, one for each walk and card, correct a reading's odds."""
    cases, random = list(readings(game, count)), np.random.default_rng(SEED)
    adam = Adam(random.normal(size=(units, cases[0][3].shape[1] + 3)).astype(np.float32) * 0.5)
    net = adam.values
    net[:, :3] = 0

    def forward(batch):
        odds, held, cells, features = zip(*batch, strict=True)
        cells = np.concatenate([each + at * odds[0].size for at, each in enumerate(cells)])
        odds, held, features = np.array(odds), np.array(held), np.concatenate(features)
        levels = np.maximum(0, features @ net[:, 3:].T + net[:, 0])
        odds *= np.exp(np.bincount(cells, levels @ net[:, 1], odds.size)).reshape(odds.shape)
        for _ in range(5):
            chances = odds / (1 + odds.sum(axis=1, keepdims=True))
            odds *= held.sum(axis=2, keepdims=True) / (chances.sum(axis=2, keepdims=True) + 1e-9)
        return held, chances, cells, features, levels

    def surprise():
        held, chances, *_ = forward(cases[:held_out])
        return -np.log2(chances[held]).mean()

    held_out = len(cases) // 10
    without = surprise()
    for step in range(steps):
        batch = [cases[at] for at in random.integers(held_out, len(cases), 24)]
        held, chances, cells, features, levels = forward(batch)
        errors = np.float32(held - chances).ravel()[cells] / len(batch)
        back = errors[:, None] * net[:, 1] * (levels > 0)
        slopes = [back.sum(axis=0), levels.T @ errors, np.zeros(units), back.T @ features]
        adam.climb(np.column_stack(slopes) - 2e-3 * net, 0.012 * (1.01 - step / steps))
    print(f"Held out: {surprise():.3f} bits a secret (without the network: {without:.3f}).")
    alive = np.abs(net[:, 1]) > 1e-3
    return [[round(number, 4) for number in unit] for unit in net[alive].tolist()]


def centred(values):
    return values - values.mean(axis=1, keepdims=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=["weights", "forecast"])
    parser.add_argument("game")
    parser.add_argument("players", type=int)
    parser.add_argument("--games", type=int)
    parser.add_argument("--start", help="begin with the weights for that many players")
    arguments = parser.parse_args()
    try:
        game = stube.load(arguments.game, players=arguments.players)
    except stube.BadSetup as error:
        parser.error(str(error))
    path = GAMES / game.name.replace("-", "_") / "bots" / "tuned.json"
    start = json.loads(path.read_text())[arguments.start or str(game.players)].get("weights")
    if start is not None:
        game = with_weights(game, start)
    if arguments.part == "forecast" and game.network_file():
        parser.error(f"{game.title} has no forecast. tools/train_bots.py trains its `hard`.")
    elif arguments.part == "forecast" and not isinstance(game.strategy(), ValueNetStrategy):
        # A search that does not judge positions by the network corrects its beliefs with it.
        found = fit_reading(game, arguments.games or 1200)
    elif arguments.part == "forecast":
        found = fit_forecast(game, arguments.games or 50_000)
    elif start is None:
        parser.error(f"{game.title} has no weights to tune.")
    else:
        found = tune_weights(game, start, arguments.games or 50_000)
    tuned = json.loads(path.read_text())
    tuned[str(game.players)][arguments.part] = found
    # One line for each unit of the forecast.
    text = json.dumps(tuned, indent=1)
    path.write_text(re.sub(r"\[[^][]*\]", lambda unit: "".join(unit[0].split()), text) + "\n")


if __name__ == "__main__":
    main()
