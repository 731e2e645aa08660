"""Seeded games for tests."""

import random

import stube
from stube import games


def setups():
    """Every game at every number of players, and once with each value of each rule option."""
    for name in games.NAMES:
        kind = games.kind(name)
        for players in kind.player_counts:
            yield name, players, {}
        for option, values in kind.rule_options.items():
            for value in values[1:]:
                yield name, 3, {option: value}


def label(setup):
    name, players, options = setup
    return "-".join([name, str(players), *(f"{key}={value}" for key, value in options.items())])


def draw(state, rng):
    actions, odds = zip(*state.chance_outcomes(), strict=True)
    return rng.choices(actions, odds)[0]


def positions(game, seed, levels=None):
    """Yields one state, in every position of a game, the last one included."""
    rng = random.Random(seed)
    bots = [stube.bot(level, seed=rng.randrange(2**32)) for level in levels or ()]
    state = game.new_state()
    yield state
    while (seat := state.to_move) is not None:
        if seat == stube.CHANCE:
            state.apply(draw(state, rng))
        elif bots:
            state.apply(bots[seat].choose(state.perspective(seat)))
        else:
            state.apply(rng.choice(state.legal_actions()))
        yield state


def finished(game, seed, levels=None):
    *_, state = positions(game, seed, levels)
    return state


def win_rate(name, level, against, players, count):
    """Of one bot among others, with seats rotated; a shared win counts as its share."""
    game = stube.load(name, players=players)
    wins = 0.0
    for seed in range(count):
        seat = seed % players
        levels = [level if at == seat else against for at in range(players)]
        winners = finished(game, seed, levels).winners()
        wins += (seat in winners) / len(winners)
    return wins / count
