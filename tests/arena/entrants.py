"""Bots with faults and habits."""

import os
import random
import sys
import threading


class Chatty:
    """With STALL_AFTER set, a process plays that many games and then hangs in the next."""

    games = 0

    def __init__(self, seed):
        self.random = random.Random(seed)
        print("hello")
        if os.environ.get("STALL_AFTER") == str(Chatty.games):
            print("stalled", file=sys.stderr)
            threading.Event().wait()
        Chatty.games += 1

    def choose(self, perspective):
        return self.random.choice(perspective.legal_actions())


class Careless:
    def choose(self, perspective):
        return random.choice(perspective.legal_actions())


class Stubborn:
    def choose(self, perspective):
        return perspective.legal_actions()[-1]


class Raiser:
    def choose(self, perspective):
        if perspective.view()["round"] == 2:
            raise RuntimeError("<b>lost</b>;=1+1")
        return perspective.legal_actions()[0]


class Cheat:
    def choose(self, perspective):
        return perspective.game.parse("buy")


class Crasher:
    def choose(self, perspective):
        os._exit(3)


class Needy:
    def __init__(self, weights):
        self.weights = weights

    def choose(self, perspective):
        return self.weights


class Mute:
    pass
