import stube
from stube.arena.plan import Plan, entrants

GAME = stube.load("speicherstadt", players=2)


def changed(**keys):
    return stube.load("speicherstadt", 2, edition=GAME.edition | keys)


def plan(game, *bots, compared=None):
    return Plan(game, bots, entrants(bots, 0), 0, 1.0, None, compared)


def test_the_warning_names_the_bots_that_were_not_made_for_the_edition_and_the_remedy():
    rich, earlier = changed(warehouse_cube_points=10), stube.load(GAME.name, 2, edition="stube:0.1")
    assert plan(GAME, "hard", "medium").unfit == plan(rich, "random", "random").unfit == ""
    assert plan(changed(title="Mine"), "hard", "medium").unfit == ""
    assert "edition: medium. " in plan(earlier, "hard", "medium").unfit
    warning = plan(GAME, "hard,think=1", "medium", compared=rich).unfit
    assert "edition: hard, medium. " in warning
    assert "stube train speicherstadt --players 2 --edition FILE --edition FILE " in warning
