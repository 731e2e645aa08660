"""Where a training begins: at its own file, at another bot, or knowing nothing."""

from collections.abc import Container
from pathlib import Path
from typing import Final

import numpy as np

from stube.bots.network import file
from stube.bots.network.evaluator import actions_of, features_of
from stube.bots.network.file import MOST_EDITIONS, MOST_WEIGHTS, Contents, Progress
from stube.bots.network.layers import Array, Form
from stube.bots.network.playing import MOST_CHOICES
from stube.bots.searches import network_of
from stube.core.errors import BadSetup
from stube.core.game import Game
from stube.core.rng import Rng
from stube.core.state import State
from stube.search.afterstates import afterstate, choices

_GAMES: Final = 32
_EVERY: Final = 4  # of the positions, one is looked at


def opened(out: Path, editions: list[Game], seed: int, start: str | None) -> Contents:
    """What the file holds, or else a new beginning, which is written to it at once."""
    game, digests = editions[0], tuple(dict.fromkeys(map(file.edition_digest, editions)))
    if len(digests) > MOST_EDITIONS:
        raise BadSetup(f"A bot learns at most {MOST_EDITIONS:,} editions, not {len(digests):,}.")
    if len({(features_of(each).layout, len(actions_of(each).scales)) for each in editions}) > 1:
        raise BadSetup("These editions differ in their observations. Train a bot for each.")
    if out.exists() and (out.is_dir() or out.stat().st_size):
        return _resumed(out, editions, digests)
    form, weights = _from_bot(start, game, seed) if start else _from_nothing(game, seed)
    contents = _contents(game, digests, Progress(seed=seed), form, weights)
    contents.write(out)
    return contents


def _contents(
    game: Game, digests: tuple[str, ...], training: Progress, form: Form, weights: Array
) -> Contents:
    return Contents(
        game=game.name,
        rules=game.rules,
        players=game.players,
        editions=digests,
        options=file.changed_options(game),
        training=training,
        layout=form.layout,
        spread=form.spread,
        scales=form.scales,
        action_scales=form.action_scales,
        weights=file.packed(weights),
    )


def _resumed(out: Path, editions: list[Game], digests: tuple[str, ...]) -> Contents:
    try:
        network = file.read(out)
        for game in editions:
            network.check(game)
        if set(digests) != set(network.contents.editions):
            raise BadSetup(f"The bot {network.name} was trained on more editions than these.")
    except BadSetup as error:
        cause = str(error).partition(" `stube train` makes")[0]
        raise BadSetup(f"{cause} It is left as it is: choose another --out.") from None
    known = network.contents
    if known.action_scales:
        return known
    training = known.training.model_copy(update={"moments": None})
    return _contents(game, digests, training, *_with_a_policy(known, game, training.seed))


def _from_bot(name: str, game: Game, seed: int) -> tuple[Form, Array]:
    # Where `hard` has a network of its own, that knows only the ends of rounds.
    built_in = name in ("hard", "skilled")
    if not (network := network_of(game, skilled=True) if built_in else file.read(name)):
        raise BadSetup(f"In {game.title}, {name} has no network to start from.")
    known = network.contents
    # Layers that go seat by seat fit any number of them.
    seats_fit = known.players == game.players or known.form.layout.seat
    if known.game != game.name or not seats_fit or not known.sees(game):
        raise BadSetup(f"The bot {network.name} sees another game, and so is no use as a start.")
    if known.action_scales:
        form = known.form.seeing(features_of(game).layout)._replace(players=game.players)
        return form, file.unpacked(known.weights)
    return _with_a_policy(known, game, seed)


def _with_a_policy(known: Contents, game: Game, seed: int) -> tuple[Form, Array]:
    """For a file without a policy: one that knows nothing, and has no say in the values yet."""
    form = known.form.seeing(features_of(game, known.form.layout).layout)
    form = form._replace(players=game.players, action_scales=tuple(actions_of(game).scales))
    weights = form.taking(known.form, file.unpacked(known.weights))
    _randomise(form, weights, seed, ("action", "action_seat", "choice"))
    return _within_bounds(form, game), weights


def _from_nothing(game: Game, seed: int) -> tuple[Form, Array]:
    form = _within_bounds(_form(game, seed), game)
    # The last layers are 0, so that it begins by taking the scores for final, and moves at random.
    weights = np.zeros(form.size, np.float32)
    _randomise(form, weights, seed, form.shapes().keys() - {"out", "policy"})
    return form, weights


def _within_bounds(form: Form, game: Game) -> Form:
    if form.size > MOST_WEIGHTS:
        raise BadSetup(
            f"{game.title} has {form.layout.table:,} numbers for a position and "
            f"{len(form.action_scales):,} for an action, for which a bot needs {form.size:,} "
            f"weights. The most is {MOST_WEIGHTS:,}."
        )
    return form


def _randomise(form: Form, weights: Array, seed: int, layers: Container[str]) -> None:
    dice = np.random.default_rng(seed % 2**64)
    for name, each in form.named(weights).items():
        if each.ndim == 2 and name in layers:
            each[:] = dice.normal(0, 0.5 * len(each) ** -0.5, each.shape)


def _form(game: Game, seed: int) -> Form:
    """The sizes of the numbers come from games that are played at random."""
    rng, features = Rng(seed), features_of(game)
    seen: list[State] = []
    scores = []
    for _ in range(_GAMES):
        state: State = game.new_state()
        for choice in range(MOST_CHOICES):
            if not choices(state, rng):
                break
            if choice % _EVERY == 0:
                seen.append(state)
            state = afterstate(state, state.random_action(rng))
        scores.append(state.scores())
    if not seen:
        raise BadSetup(f"Nobody has a choice in {game.title}, so there is nothing to learn.")
    form = Form(game.players, features.layout, max(1.0, float(np.std(scores, 1).mean())), ())
    numbers = np.frombuffer(features.of(seen, [state.turn for state in seen]), np.int32)
    parts = form.parts(numbers.reshape(len(seen), -1).astype(float))[:3]
    scales = tuple(size for part in parts for size in _usual_sizes(part))
    return form._replace(scales=scales, action_scales=tuple(actions_of(game).scales))


def _usual_sizes(numbers: Array) -> list[float]:
    """Along the last axis, of those that are not 0."""
    axes = tuple(range(numbers.ndim - 1))
    squares = (numbers**2).sum(axes) / np.maximum(1, (numbers != 0).sum(axes))
    return [round(max(1.0, each), 1) for each in np.sqrt(squares).tolist()]
