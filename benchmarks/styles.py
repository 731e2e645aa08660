"""Players of The Speicherstadt whom no bot was tuned against. Each loads as `medium` does."""

import random

import stube


class Style:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.medium = stube.bot("medium", seed)

    def choose(self, perspective):
        view, game, legal = perspective.view(), perspective.game, perspective.legal_actions()
        usual = self.medium.choose(perspective)
        if view["phase"] == "demand":
            ranks = {
                action: (self.appeal(berth, perspective.seat), action == usual, self.rng.random())
                for at, berth in enumerate(view["row"], start=1)
                if (action := game.parse(f"queue {at}")) in legal
            }
            return max(ranks, key=ranks.get)
        if view["phase"] == "purchase" and game.parse("buy") in legal:
            buys = self.buys(view["row"][view["offered"]], usual == game.parse("buy"), view)
            return game.parse("buy" if buys else "pass")
        return usual

    def appeal(self, berth, seat):
        return 0

    def buys(self, berth, usually, view):
        return usually


class Hoarder(Style):
    """Saves for the chamber of commerce, and takes only bargains until the last season."""

    def appeal(self, berth, seat):
        return berth["card"] in ("bank", "chamber") and seat not in berth["queue"]

    def buys(self, berth, usually, view):
        cheap = len(berth["queue"]) <= 1 or view["season"] == "D"
        return berth["card"] in ("bank", "chamber") or (usually and cheap)


class Spoiler(Style):
    """Places every worker behind someone else's, only to raise the price."""

    def appeal(self, berth, seat):
        return bool(berth["queue"]) and berth["queue"][0] != seat


class FireChief(Style):
    """Queues first for every fireman, and pays any price for one."""

    def appeal(self, berth, seat):
        return berth["card"].startswith("fireman") and seat not in berth["queue"]

    def buys(self, berth, usually, view):
        return usually or berth["card"].startswith("fireman")


STYLES = {"hoarder": Hoarder, "spoiler": Spoiler, "fire-chief": FireChief}
