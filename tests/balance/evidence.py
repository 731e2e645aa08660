"""Verdicts from a fixed number of seeded games, so that no clock has a say."""

from functools import cache
from math import inf

import stube
from stube.balance.playing import play
from stube.balance.run import Evidence, Sample
from stube.balance.verdict import judge


def sample(game, games, bot, seed):
    return Sample(game, play(game, bot, games, seed, inf).games)


@cache
def built_in(name, players, games, bot):
    return sample(stube.load(name, players), games, bot, 1)


def verdict(name, players, games, change=None, bot="medium"):
    """`change` alters the built-in edition in place."""
    usual = built_in(name, players, games, bot)
    if not change:
        return judge(Evidence(usual, None))
    edition = usual.game.edition
    change(edition)
    return judge(Evidence(sample(stube.load(name, players, edition=edition), games, bot, 2), usual))


def setting(parts, name, /, **values):
    """A change to one of the edition's parts, which is found by its name."""

    def change(edition):
        listed = edition[parts]
        named = listed if isinstance(listed, dict) else {it["name"]: it for it in listed}
        named[name].update(values)

    return change


def faults(found):
    return [(it.what, it.fault) for it in found.findings]
