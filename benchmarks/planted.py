"""Whether `stube balance` names planted imbalances, and leaves sound editions alone.

    python benchmarks/planted.py [PART ...] [--minutes 1] [--workers 1] [--set first|second|third]

Run it compiled, with examples/picnic installed. It plays those cases whose names have one of the
parts, and keeps their games in build/planted. A second run only judges them again.
"""

import argparse
import pickle
from copy import deepcopy
from pathlib import Path

import stube
from stube import games
from stube.arena.workers import local
from stube.balance.run import Evidence, gather
from stube.balance.verdict import judge

WORK = Path(__file__).resolve().parent.parent / "build" / "planted"
S, P, H, PICNIC = "speicherstadt", "packen-wirs", "hempels-sofa", "picnic"
LENGTH, SEAT = "game length", "seat 1"
BREAKS = dict.fromkeys(("lolly", "spatula", "round"), 0.05)
ROOM = stube.load(H, 2).edition


def dust(x, y, width, height):
    """One more object in Hempels Sofa."""
    corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
    thing = {"name": "dust", "picture": [x + width // 2, y + height // 2], "corners": corners}
    return {"objects": [*ROOM["objects"], thing]}


def moved(rug, x, y):
    return dust(**ROOM["rugs"][rug]) | {f"rugs/{rug}": {"x": x, "y": y, "width": 30, "height": 30}}


def joined(name, *others):
    """An object that takes the spaces of others too."""
    things = {it["name"]: it for it in ROOM["objects"]}
    outlines = [things[name]["corners"], *(things.pop(it)["corners"] for it in others)]
    corners = [point for it in outlines for point in (*it, it[0], outlines[0][0])]
    return {"objects": list((things | {name: things[name] | {"corners": corners}}).values())}


# The game, its players, what should be named first, and changes by their paths in the edition.
# Where nothing should be named, the edition is a control: as it is built in, or harmlessly changed.
FIRST = {
    "port-9": (S, 4, "port", {"cards/port/points_per_ship": 9}),
    "warehouse-10": (S, 3, "warehouse", {"warehouse_cube_points": 10}),
    "michaelis-11": (S, 4, "michaelis", {"cards/michaelis/points": 11}),
    "contract-6-1": (S, 2, "contract-6", {"cards/contract-6/points": 1}),
    "boatsmen-4": (S, 4, None, {"cards/boatsmen/points": 4}),
    "sofa-10": (P, 4, "Sofa", {"loads/Sofa/tip": 10}),
    "sofa-8": (P, 2, "Sofa", {"loads/Sofa/tip": 8}),
    "huber-6": (P, 3, "Huber", {"flats/Huber/draws": 6}),
    "kitchen-0": (P, 3, "The whole kitchen", {"loads/The whole kitchen/tip": 0}),
    "sofa-4": (P, 2, None, {"loads/Sofa/tip": 4}),
    "blue-central": (H, 3, "blue", moved("blue", 385, 320)),
    "strip": (H, 2, "dust", dust(0, 0, 4, 108) | {"rugs/blue/x": 4, "rugs/blue/width": 104}),
    "big-key": (H, 3, "key", joined("key", "balloon", "pizza", "locomotive")),
    "one-card": (H, 4, SEAT, {"cards_to_win": 1}),
    "eight-cards": (H, 2, LENGTH, {"cards_to_win": 8}),
    "steps-25": (H, 3, None, {"most_steps": 25}),
    "radish-7": (PICNIC, 3, "radish", {"snacks/radish/taste": 7}),
    "egg-4": (PICNIC, 2, None, {"snacks/egg/taste": 4}),
}
SECOND = {
    "bank-6": (S, 4, "bank", {"cards/bank/income": 6}),
    "chamber-3": (S, 3, "chamber", {"cards/chamber/points_per_coin": 3}),
    "port-4": (S, 5, "port", {"cards/port/points_per_ship": 4}),
    "boatsmen-9": (S, 2, "boatsmen", {"cards/boatsmen/points": 9}),
    "tea-merchant-9": (S, 4, "merchant-tea", {"cards/merchant-tea/points": 9}),
    "contract-1-16": (S, 3, "contract-1", {"cards/contract-1/points": 16}),
    "offices-doubled": (S, 4, "office", {"office_points": [6, 13, 21, 30]}),
    "michaelis-0": (S, 4, "michaelis", {"cards/michaelis/points": 0}),
    "fireman-1-points": (S, 2, "fireman-1", {"cards/fireman-1/points": 8}),
    "stove-12": (P, 3, "Stove and chair", {"loads/Stove and chair/tip": 12}),
    "piano-9": (P, 2, "Piano and clock", {"loads/Piano and clock/tip": 9}),
    "chest-7": (P, 5, "Chest of drawers", {"loads/Chest of drawers/tip": 7}),
    "armchair-breaks": (P, 4, "Armchair and chair", {"loads/Armchair and chair/odds": BREAKS}),
    "moser-6": (P, 2, "Moser", {"flats/Moser/draws": 6}),
    "susi-6": (P, 4, "Susi", {"flats/Susi/draws": 6}),
    "few-numbers": (P, 3, LENGTH, {"hand": 2}),
    "red-central": (H, 2, "red", moved("red", 420, 240)),
    "green-central": (H, 4, "green", moved("green", 360, 300)),
    "big-scarf": (H, 2, "scarf", joined("scarf", "bucket", "basketball", "candle")),
    "big-yarn": (H, 4, "yarn", joined("yarn", "trumpet", "toothbrush")),
    "seven-cards": (H, 3, LENGTH, {"cards_to_win": 7}),
    "short-stride": (H, 2, LENGTH, {"stride": 55}),
    "melon-12": (PICNIC, 2, "melon", {"snacks/melon/taste": 12}),
    "pretzel-5": (PICNIC, 4, "pretzel", {"snacks/pretzel/taste": 5}),
    "cheese-reeks": (PICNIC, 2, "cheese", {"snacks/cheese/smell": 20}),
    "contract-2-9": (S, 3, None, {"cards/contract-2/points": 9}),
    "six-coins": (S, 4, None, {"start_coins": 6}),
    "table-5": (P, 4, None, {"loads/Table and television/tip": 5}),
    "seven-lifts": (P, 2, None, {"cards/lift": 7}),
    "attempts-10": (H, 4, None, {"most_attempts": 10}),
    "five-rounds": (PICNIC, 2, None, {"rounds": 5}),
    **{
        f"{game}-{players}": (game, players, None, {})
        for game in (S, P, H, PICNIC)
        for players in games.kind(game).player_counts
    },
}
# Written by a model that had seen neither the rules for a finding nor the other sets.
WOBBLY = {"lolly": 0.2, "spatula": 0.3, "round": 0.15}
SWAPPED = {"coffee": "saffron", "saffron": "coffee"}
CONTRACTS = [it for it in stube.load(S, 4).edition["cards"] if it["kind"] == "contract"]
TELEVISION = "Television on the chest"
THIRD = {
    "early-bank": (S, 4, "bank", {"cards/bank/copies": {"A": 1}, "cards/bank/income": 3}),
    "saving-3": (S, 3, "chamber", {"cards/chamber/points_per_coin": 3}),
    "contract-4-10": (S, 4, "contract-4", {"cards/contract-4/points": 10}),
    "contract-6-5": (S, 3, "contract-6", {"cards/contract-6/points": 5}),
    "offices-22": (S, 2, "office", {"office_points": [4, 9, 15, 22]}),
    "goods-swapped": (
        S,
        4,
        None,
        {f"cards/{it['name']}/goods": [SWAPPED.get(x, x) for x in it["goods"]] for it in CONTRACTS},
    ),
    "cubes-10": (S, 3, None, {"bag": dict.fromkeys(stube.load(S, 3).edition["bag"], 10)}),
    "sofa-15": (P, 4, "Sofa", {"loads/Sofa/tip": 15}),
    "hand-2": (P, 3, LENGTH, {"hand": 2}),
    "huber-5": (P, 3, "Huber", {"flats/Huber/draws": 5}),
    "piano-wobbles": (P, 4, "Piano and clock", {"loads/Piano and clock/odds": WOBBLY}),
    "television-7": (P, 2, TELEVISION, {f"loads/{TELEVISION}/tip": 7}),
    "renamed": (P, 3, None, {"flats/Moser/name": "Meier", "loads/Sofa/name": "Couch"}),
    "recounted": (P, 4, None, {"cards/tea": 7, "bag/buttons": 9}),
    "quick-game": (H, 4, SEAT, {"cards_to_win": 1}),
    "small-hugo": (H, 3, LENGTH, {"stride": 55}),
    "big-skate": (H, 3, "roller-skate", joined("roller-skate", "running-shoe", "t-shirt")),
    "big-doughnut": (H, 4, "doughnut", joined("doughnut", "balloon")),
    "stands-12": (H, 2, LENGTH, {"stand_cards/2": 12}),
    "banane": (
        H,
        3,
        None,
        {"objects/banana/title": "Banane", "objects/banana/picture": [760, 310]},
    ),
    "steps-28": (H, 2, None, {"most_steps": 28}),
}
SETS = {"first": FIRST, "second": SECOND, "third": THIRD}


def edition_of(game, players, changes):
    edition = stube.load(game, players).edition
    for path, value in changes.items():
        *way, last = path.split("/")
        part = edition
        for key in way:
            part = part[key] if isinstance(part, dict) else {it["name"]: it for it in part}[key]
        part[last] = deepcopy(value)
    return stube.load(game, players, edition=edition)


def evidence_of(name, game, given):
    file = WORK / f"{name}-{given.minutes:g}.pickle"
    if not file.exists():
        with local(given.workers) as backend:
            evidence = gather(game, 60 * given.minutes, 1, backend, lambda _: None)
        WORK.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(evidence))
    return pickle.loads(file.read_bytes())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", default=[""])
    parser.add_argument("--minutes", type=float, default=1)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--set", choices=SETS, default="third")
    given = parser.parse_args()
    first, alone, alarms = [], [], []
    for name, case in SETS[given.set].items():
        if not any(part in name for part in given.parts):
            continue
        game, players, planted, changes = case
        evidence = evidence_of(name, edition_of(game, players, changes), given)
        verdict = judge(evidence)
        named = [it.what for it in verdict.findings]
        if planted:
            first.append(named[:1] == [planted])
            by_itself = judge(Evidence(evidence.edition, None)).findings
            alone.append([it.what for it in by_itself[:1]] == [planted])
        else:
            alarms.append(len(named))
        print(f"{name}: {game} for {players}, {verdict.games:,} games. Planted: {planted}")
        for line in (*(it.text for it in verdict.findings), *verdict.notes):
            print(f"    {line}", flush=True)
    print(f"Named first: {sum(first)} of {len(first)}; without the built-in edition: {sum(alone)}.")
    print(f"Findings in {len(alarms)} controls: {sum(alarms)}.")


if __name__ == "__main__":
    main()
