"""A bot for The Speicherstadt that buys what is cheap.

stube arena speicherstadt examples/thrifty.py:Thrifty random --games 100
stube serve --bot examples/thrifty.py:Thrifty
"""

import random


class Thrifty:
    def __init__(self, seed=None):
        self.random = random.Random(seed)

    def choose(self, perspective):
        game, view = perspective.game, perspective.view()
        moves = [game.text(action) for action in perspective.legal_actions()]
        self.random.shuffle(moves)
        if game.name != "speicherstadt":
            return game.parse(moves[0])
        return game.parse(max(moves, key=lambda move: liking(move, view)))


def liking(move, view):
    match move.split():
        case ["queue", number]:
            return -len(view["row"][int(number) - 1]["queue"])
        case ["buy"]:
            price = len(view["row"][view["offered"]]["queue"])
            return 2.5 - price
        case ["deliver", *_]:
            return 2
        case ["done"]:
            return 1
        case ["discard", _]:
            return -1
    return 0
