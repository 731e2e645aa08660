# /// script
# dependencies = ["shapely>=2"]
# ///
"""Lay out a room for Hempels Sofa: the edition's objects on new, irregular spaces.

    uv run tools/make_room.py EDITION.toml --seed 3

It keeps the file's floor, rugs, furniture and names, and rewrites all from the first
[[objects]] on. Check the result with `stube edition check`.
"""

import argparse
import random
import tomllib
from pathlib import Path

from shapely import Point, Polygon, box, union_all
from shapely.ops import polylabel

ROUNDS = 60


def nearer(site, other, lead, far):
    """The half plane that `site` wins from `other`, given a lead in squared distance."""
    along = (other - site) / abs(other - site)
    middle = (site + other) / 2 + along * lead / (2 * abs(other - site))
    corners = [middle + along * far * turn for turn in (1j, -1j, -1 - 1j, -1 + 1j)]
    return Polygon([(corner.real, corner.imag) for corner in corners])


def cells(floor, sites, weights):
    """A power diagram: like Voronoi's, but a heavier site gets a larger cell."""
    for site, weight in zip(sites, weights, strict=True):
        cell = floor
        for other, rival in zip(sites, weights, strict=True):
            if other != site:
                cell &= nearer(site, other, weight - rival, floor.length)
        yield max(getattr(cell, "geoms", [cell]), key=lambda part: part.area)


def spaces(floor, count, rng):
    sites = []
    while len(sites) < count:
        x, y = rng.uniform(0, floor.bounds[2]), rng.uniform(0, floor.bounds[3])
        if floor.contains(Point(x, y)):
            sites.append(complex(x, y))
    shares = [rng.choice([0.8, 0.9, 1, 1.1, 1.45]) for _ in sites]
    areas = [floor.area * share / sum(shares) for share in shares]
    weights = [0.0] * count
    for _ in range(ROUNDS):
        found = list(cells(floor, sites, weights))
        sites = [complex(cell.centroid.x, cell.centroid.y) for cell in found]
        weights = [w + (a - c.area) / 5 for w, a, c in zip(weights, areas, found, strict=True)]
    return found


def entry(thing, cell):
    corners = dict.fromkeys((round(x), round(y)) for x, y in cell.simplify(1e-6).exterior.coords)
    middle = polylabel(cell, 0.5)
    title = f"title = {thing['title']!r}\n" if thing.get("title") else ""
    return (
        f'[[objects]]\nname = "{thing["name"]}"\n{title}'
        f"picture = [{round(middle.x)}, {round(middle.y)}]\n"
        f"corners = {[list(corner) for corner in corners]}\n"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("edition", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    text = arguments.edition.read_text(encoding="utf-8")
    edition = tomllib.loads(text)
    taken = [
        box(part["x"], part["y"], part["x"] + part["width"], part["y"] + part["height"])
        for part in [*edition["rugs"].values(), *edition["furniture"].values()]
    ]
    floor = box(0, 0, edition["width"], edition["height"]) - union_all(taken)
    things = sorted(edition["objects"], key=lambda thing: thing["name"])
    found = spaces(floor, len(things), random.Random(arguments.seed))
    entries = [entry(thing, cell) for thing, cell in zip(things, found, strict=True)]
    head = text[: text.index("\n[[objects]]") + 1]
    arguments.edition.write_text(head + "\n".join(entries), encoding="utf-8")


if __name__ == "__main__":
    main()
