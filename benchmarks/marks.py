"""Measures the `marks` of an installed game: its bots' ratings in the house book. Run it compiled.

    python benchmarks/marks.py GAME [--games N] [--hard N] [--think T]

Each bot takes every seat in turn, at every number of players, among others drawn for each game.
Games are kept in --out, so the same command resumes, and one with more games extends a run.
"""

import argparse
import json
import random
import time
from importlib.metadata import entry_points
from itertools import pairwise, permutations
from pathlib import Path

import numpy as np

import stube

# OpenSkill's BradleyTerryFull with beta = 125: a lead of this much is odds of e to 1.
UNIT = 125 * 2**0.5
MEDIUM = 1000
PRIOR = 1000  # a standard deviation around MEDIUM, which keeps a bot that always loses finite
MOST_MOVES = 10_000  # then a game is a tie of all, as in the arena


def seating(kind, bot, number, rng):
    """`hard` is slow, so it plays only its own games, and against those who tell most about it."""
    turn, at = divmod(number, len(kind.player_counts))
    players = kind.player_counts[at]
    # Where it foresees `medium`, those games tell nothing about its play against people.
    strong = ["skilled"] if kind.name == "speicherstadt" else ["medium", "skilled"]
    rivals = strong if bot == "hard" else quick_bots(kind)
    seats = rng.choices(rivals, k=players)
    seats[turn % players] = bot
    return seats


def quick_bots(kind):
    return ["random", "easy", "medium", "skilled", *getattr(kind, "styles", ())]


def play(kind, bot, number, think):
    rng, start = random.Random(f"{bot} {number}"), time.process_time()
    seats = seating(kind, bot, number, rng)
    bots = [stube.bot(name, rng.getrandbits(32), think) for name in seats]
    state, moves = stube.load(kind.name, len(seats)).new_state(), 0
    while (seat := state.to_move) is not None and moves < MOST_MOVES:
        if seat == stube.CHANCE:
            state.apply(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply(bots[seat].choose(state.perspective(seat)))
            moves += 1
    standings = state.standings() if seat is None else [0] * len(seats)
    seconds = time.process_time() - start
    return {"bot": bot, "number": number, "seats": seats, "standings": standings, "cpu": seconds}


def tournament(kind, wanted, think, file):
    """`wanted` is the number of games for each bot."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a+", buffering=1) as journal:
        journal.seek(0)
        kept = {(it["bot"], it["number"]): it for it in map(json.loads, journal)}
        for bot, games in wanted.items():
            for number in range(games):
                if (bot, number) not in kept:
                    kept[bot, number] = play(kind, bot, number, think)
                    journal.write(json.dumps(kept[bot, number]) + "\n")
                yield kept[bot, number]


def ahead(game, bots):
    """How often each bot finished ahead of each other. A tie counts half, as in the book."""
    table = np.zeros((len(bots), len(bots)))
    seats = zip(game["seats"], game["standings"], strict=True)
    for (one, own), (other, theirs) in permutations(seats, 2):
        table[bots.index(one), bots.index(other)] += (own > theirs) + (own == theirs) / 2
    return table


def fit(table, bots):
    """The likeliest marks, by Newton's method."""
    met, pull = table + table.T, (UNIT / PRIOR) ** 2
    free, leads = np.array(bots) != "medium", np.zeros(len(bots))
    while True:
        chance = 1 / (1 + np.exp(leads - leads[:, None]))
        slope = (table - met * chance).sum(1) - pull * leads
        weight = met * chance * chance.T
        curvature = np.diag(weight.sum(1) + pull) - weight
        step = np.linalg.solve(curvature[free][:, free], slope[free])
        leads[free] += step / max(1, abs(step).max())
        if abs(step).max() < 1e-6:
            return MEDIUM + UNIT * leads


def report(games, bots):
    tables, rng = np.array([ahead(game, bots) for game in games]), np.random.default_rng(0)
    marks = dict(zip(bots, fit(tables.sum(0), bots), strict=True))
    draws = (rng.multinomial(len(games), np.full(len(games), 1 / len(games))) for _ in range(2000))
    fits = np.array([fit(np.tensordot(draw, tables, 1), bots) for draw in draws])
    resampled, order = dict(zip(bots, fits.T, strict=True)), sorted(bots, key=marks.get)
    print(f"{len(games)} games, {sum(game['cpu'] for game in games) / 60:.1f} CPU minutes")
    for bot in order:
        low, high = np.percentile(resampled[bot], [2.5, 97.5])
        played = sum(bot in game["seats"] for game in games)
        print(f"{bot}: {marks[bot]:.0f} (95%: {low:.0f} to {high:.0f}), in {played} games")
    for lower, upper in pairwise(order):
        if np.percentile(resampled[upper] - resampled[lower], 2.5) <= 0:
            print(f"These games do not tell {lower} from {upper}.")
    print("marks =", json.dumps({bot: round(marks[bot]) for bot in order}))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    installed = entry_points(group="stube.games")
    parser.add_argument("game", choices=sorted(installed.names))
    parser.add_argument("--games", type=int, default=600, help="for each bot but hard")
    parser.add_argument("--hard", type=int, default=120, help="games for hard")
    parser.add_argument("--think", type=float, default=1.0, help="hard's CPU seconds for a move")
    parser.add_argument("--out", type=Path, default=Path("build/marks"))
    given = parser.parse_args()
    if min(given.games, given.hard) < 1:
        parser.error("--games and --hard are at least 1.")
    try:
        kind = installed[given.game].load()
        wanted = dict.fromkeys(quick_bots(kind), given.games) | {"hard": given.hard}
        file = given.out / f"{kind.name}-{given.think:g}.jsonl"
        report(list(tournament(kind, wanted, given.think, file)), list(wanted))
    except stube.BadSetup as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
