import stube
from tests.games.hempels_sofa.staging import EAST, SOUTH, dealt, last, play, walking
from tests.playing import win_rate


def move(state, level="medium", seed=0):
    bot = stube.bot(level, seed=seed)
    return state.game.text(bot.choose(state.perspective(state.to_move)))


def attempt(state, level="medium", seed=0):
    """The spaces on which the bot steps, until its attempt is over."""
    spaces = []
    while state.view(None)["phase"] == "step":
        state.play(move(state, level, seed))
        spaces.append(state.view(None)["last_step"]["space"])
    return spaces


def test_medium_takes_a_detour_over_its_own_cards_instead_of_unknown_ones():
    own = ["a1", "b1", "c1", "d1"]
    state = walking(target="d0", stands=[own, ["b0", "c0"]])
    assert set(attempt(state)) <= {*own, "d0", "rug-blue"}
    assert last(state)["type"] == "found"


def test_medium_walks_round_a_card_that_was_just_shown():
    state = play(walking(target="c0", stands=[[], [], ["b0"]]), EAST, "stand 5")
    assert "b0" not in attempt(state)
    assert last(state)["type"] == "found"


def test_a_bot_gives_up_when_it_knows_that_there_is_no_way():
    state = walking(target="d3", players=2, open_cards=["b0", "c0", "a1", "b1", "c1", "a2", "b2"])
    assert move(state) == "give-up"


def test_medium_lays_a_shown_card_before_one_that_still_helps_it():
    state = play(walking(target="a1", stands=[[], ["b0"]]), EAST, "stand 5", SOUTH)
    assert move(state) == "lay b0"


def test_medium_does_not_choose_the_rug_next_to_the_lamp():
    for target, rug in (("b0", "rug blue"), ("a6", "rug yellow")):
        assert move(play(dealt(), f"target {target}")) != rug


def test_easy_forgets_much_and_medium_a_little():
    state = play(walking(target="c0", stands=[[], [], ["b0"]], most_attempts=99), EAST)
    play(state, *["stand 5", "give-up"] * 18, "stand 5")
    assert state.to_move == 1
    blunders = {
        level: sum("b0" in attempt(state.copy(), level, seed) for seed in range(40))
        for level in ("easy", "medium")
    }
    assert 0 < blunders["medium"] < 10 < 20 < blunders["easy"]


def test_both_levels_beat_random():
    assert win_rate("hempels-sofa", "medium", "random", 2, 3) == 1
    assert win_rate("hempels-sofa", "easy", "random", 2, 3) == 1
