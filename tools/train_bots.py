"""Trains the built-in networks, except `hard`'s for three or more. Run it with the compiled engine.

    python tools/train_bots.py              both games, in about two hours on one core
    python tools/train_bots.py packen-wirs  only that

The Speicherstadt's learn the built-in deck, and then also the earlier one, and decks as an owner
might correct them: other goods on the contracts, and other firemen. A run resumes in build/bots;
delete that folder to begin anew.
"""

import random
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import tomlkit
import train_round_ends

import stube

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "bots"
# How many of the decks are of each kind.
BUILT_IN, EARLIER, CORRECTED = 30, 10, 60


def corrected(edition, rng):
    goods, cards, seasons = list(edition["bag"]), [], []
    for card in edition["cards"]:
        if card["kind"] == "fireman":
            seasons += Counter(card["copies"]).elements()
        elif card["kind"] == "contract":
            cards.append(card | {"goods": rng.choices(goods, k=len(card["goods"]))})
        else:
            cards.append(card)
    # The decks for two, three and five players leave out a fireman of strength 3.
    strengths = [3, *rng.choices(range(1, 6), k=len(seasons) - 1)]
    rng.shuffle(strengths)
    if rng.random() < 0.5:
        strengths.sort()
    for strength in sorted(set(strengths)):
        own = [at for at, each in zip(sorted(seasons), strengths, strict=True) if each == strength]
        fireman = {"name": f"fireman-{strength}", "kind": "fireman", "strength": strength}
        cards.append(fireman | {"copies": dict(Counter(own))})
    return edition | {"cards": cards}


def decks():
    """The built-in one comes first, since strength is measured on the first."""
    built_in, rng, files = stube.load("speicherstadt", 4).edition, random.Random(0), []
    for number, edition in enumerate(
        [built_in, *(corrected(built_in, rng) for _ in range(CORRECTED))]
    ):
        files.append(WORK / f"deck-{number}.toml")
        files[-1].write_text(tomlkit.dumps(edition), encoding="utf-8")
    return [files[0]] * BUILT_IN + ["stube:0.1"] * EARLIER + files[1:]


def train(game, players, minutes, name, *flags):
    out = WORK / game / f"{name}-{players}.json"
    command = [sys.executable, "-m", "stube", "train", game, "--workers=1", f"--out={out}", *flags]
    subprocess.run([*command, f"--players={players}", f"--minutes={minutes}"], check=True)
    return out


def speicherstadt():
    first = train("speicherstadt", 2, 10, "first")
    files = decks()
    flags = [f"--edition={deck}" for deck in files]
    skilled = train("speicherstadt", 2, 25, "skilled", f"--start={first}", *flags)
    editions = [stube.load("speicherstadt", 2, edition=deck) for deck in files]
    editions += editions[:1] * 400  # With fewer, it plays the built-in deck worse.
    return [skilled, train_round_ends.train(skilled, editions, 60, skilled.with_stem("hard-2"))]


def packen_wirs():
    two, four = train("packen-wirs", 2, 20, "skilled"), train("packen-wirs", 4, 10, "skilled")
    return [
        two,
        four,
        *(train("packen-wirs", it, 5, "skilled", f"--start={four}") for it in (3, 5)),
    ]


def main():
    WORK.mkdir(parents=True, exist_ok=True)
    recipes = {"speicherstadt": speicherstadt, "packen-wirs": packen_wirs}
    for game in sys.argv[1:] or recipes:
        for file in recipes[game]():
            shutil.copy(file, ROOT / "src" / "stube" / "games" / game.replace("-", "_") / "bots")


if __name__ == "__main__":
    main()
