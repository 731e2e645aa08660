"""Seeded games for tests."""

import random
from functools import cache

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
    bots = [stube.bot(level, seed=rng.randrange(2**32), iterations=10) for level in levels or ()]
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


@cache
def decisions(game, seed, level="medium"):
    """The positions of one game among bots in which a player has a choice. Do not change them."""
    return [
        state.copy()
        for state in positions(game, seed, [level] * game.players)
        if state.to_move not in (None, stube.CHANCE) and len(state.legal_actions()) > 1
    ]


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
