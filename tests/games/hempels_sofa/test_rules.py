import pytest

import stube
from tests.games.hempels_sofa.staging import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    dealt,
    last,
    play,
    walking,
)


def stop(seat, reason, name, owner=None):
    return {"type": "stop", "seat": seat, "reason": reason, "object": name, "owner": owner}


def refusal(state, move):
    with pytest.raises(stube.IllegalMove) as caught:
        state.play(move)
    return caught.value.code, caught.value.details


@pytest.mark.parametrize(("players", "each", "shared"), [(2, 8, 8), (3, 8, 0), (4, 6, 0)])
def test_the_deal_fills_one_stand_after_the_other_and_then_the_open_cards(players, each, shared):
    state = stube.load("hempels-sofa", players=players).new_state()
    cards = []
    while state.view(None)["phase"] == "deal":
        move = state.game.text(state.legal_actions()[0])
        cards.append(move.removeprefix("deal "))
        state.play(move)
    for seat in range(players):
        assert state.view(seat)["stand"] == cards[seat * each : (seat + 1) * each]
    table = state.view(None)
    assert table["open"] == cards[players * each :]
    assert (len(table["open"]), table["pile"], table["stand"]) == (shared, 42, None)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_right_hand_neighbour_chooses_the_rug(players):
    state = play(dealt(players), "target d0")
    assert state.to_move == players - 1
    state.play("rug yellow")
    assert state.to_move == 0
    state.play("stand 3")
    assert state.view(None)["last_step"] == {"x": 50, "y": 430, "space": "rug-yellow"}


def test_a_card_that_was_dealt_cannot_become_the_target():
    with pytest.raises(stube.IllegalMove, match="no b0 in the pile"):
        dealt(stands=[["b0"]]).play("target b0")


def test_hugo_pivots_on_the_foot_that_was_put_down_last():
    state = play(walking(), EAST, "step 60")
    assert state.view(None)["last_step"] == {"x": 120, "y": 82, "space": "c1"}
    play(state, "step 240", WEST)
    assert state.view(None)["last_step"] == {"x": 30, "y": 30, "space": "rug-blue"}
    assert state.to_move == 0


def test_hugo_stays_in_the_room_and_off_the_furniture():
    state = walking(target="a6")
    assert refusal(state, NORTH) == ("wall", {})
    play(state, EAST, EAST, EAST, SOUTH, SOUTH, SOUTH)
    assert refusal(state, EAST) == ("furniture", {"piece": "sofa"})
    # From (210, 210) to (252, 168): both feet would be on the floor, but the corner is between.
    assert refusal(state, "step 315") == ("furniture", {"piece": "sofa"})
    state.play("step 310")


def test_a_card_in_another_stand_stops_hugo_and_the_next_player_starts_from_the_same_rug():
    state = play(walking(stands=[[], [], ["c0"]]), EAST, EAST)
    assert last(state) == stop(0, "stand", "c0", owner=2)
    assert "c0" in state.view(2)["stand"]
    assert state.view(None)["last_step"]["space"] == "c0"
    assert state.to_move == 1
    state.play("stand 5")
    assert state.view(None)["last_step"]["space"] == "rug-blue"


def test_your_own_cards_are_safe_until_they_have_been_shown():
    state = play(walking(stands=[["b0"]], players=2), EAST)
    assert state.to_move == 0
    play(state, "give-up", "stand 5", EAST)
    assert last(state) == stop(1, "stand", "b0", owner=0)
    play(state, "stand 5", EAST)
    assert last(state) == stop(0, "shown", "b0", owner=0)
    play(state, "stand 5", EAST)
    assert last(state) == stop(1, "shown", "b0", owner=0)


def test_a_card_that_lies_face_up_stops_everyone():
    state = play(walking(target="a1", stands=[["b0"]]), SOUTH, "lay b0", "target d0", "rug blue")
    for seat in (1, 2, 0):
        play(state, "stand 5", EAST)
        assert last(state) == stop(seat, "face-up", "b0")


def test_the_open_cards_stop_both_players():
    state = play(walking(players=2, open_cards=["b0"]), EAST)
    assert last(state) == stop(0, "open", "b0")
    assert last(play(state, "stand 5", EAST)) == stop(1, "open", "b0")


def test_the_finder_takes_the_card_and_lays_any_of_the_stand():
    state = play(walking(target="b0", stands=[["c3"], ["c4"]]), "give-up", "stand 5", EAST)
    assert last(state) == {"type": "found", "seat": 1, "object": "b0"}
    stand = state.view(1)["stand"]
    assert {"b0", "c4"} < set(stand)
    assert [state.game.text(action) for action in state.legal_actions()] == [
        f"lay {card}" for card in stand
    ]
    assert refusal(state, "lay c3") == ("not-in-stand", {"object": "c3"})
    state.play("lay c4")
    assert state.view(None)["players"][1] == {"cards": 8, "laid": ["c4"]}
    assert state.scores() == [0, 1, 0]


def test_a_card_that_was_won_and_kept_is_like_any_other_in_the_stand():
    state = play(walking(target="b0", stands=[["c3"]], players=2), EAST, "lay c3")
    play(state, "target d0", "rug blue", "stand 5", "give-up", "stand 5", EAST)
    assert state.to_move == 0
    assert last(play(state, "give-up", "stand 5", EAST)) == stop(1, "stand", "b0", owner=0)


def test_the_seat_after_the_last_walker_starts_the_next_round():
    state = play(walking(target="b0", players=4), "give-up", "stand 5", EAST, "lay b0", "target d0")
    assert state.to_move == 1
    assert play(state, "rug red").to_move == 2


def test_an_attempt_ends_after_thirty_steps():
    state = play(walking(), *[EAST, WEST] * 14, EAST)
    assert state.to_move == 0
    assert last(play(state, WEST)) == {"type": "tired", "seat": 0}
    assert state.to_move == 1


def test_the_thirtieth_step_can_still_reach_the_lamp():
    state = play(walking(target="c0"), *[EAST, WEST] * 14, EAST, EAST)
    assert last(state)["type"] == "found"


def test_after_twelve_failures_the_card_leaves_the_game_and_its_space_is_free():
    state = play(walking(target="b0"), *["give-up", "stand 5"] * 11)
    assert state.to_move == 2
    assert last(play(state, "give-up")) == {"type": "abandon", "object": "b0"}
    assert state.game.parse("target b0") not in state.legal_actions()
    assert play(state, "target d0", "rug blue", "stand 5", EAST).to_move == 0


def fetch(state, seat, target, *steps):
    play(state, f"target {target}", "rug blue", "stand 5")
    while state.to_move != seat:
        play(state, "give-up", "stand 5")
    play(state, *steps)
    state.apply(state.legal_actions()[-1])


def test_the_fourth_card_wins_at_once():
    state = dealt()
    for steps in (4, 3, 2, 1):
        assert state.winners() == []
        fetch(state, 1, f"a{steps}", *[SOUTH] * steps)
    assert (state.to_move, state.winners(), state.scores()) == (None, [1], [0, 4, 0])
    assert last(state) == {"type": "end", "scores": [0, 4, 0], "winners": [1]}


@pytest.mark.parametrize(("finders", "winners"), [([2], [2]), ([0, 2], [0, 2]), ([], [0, 1, 2])])
def test_when_the_pile_is_empty_the_most_cards_win_and_ties_are_shared(finders, winners):
    state = dealt(most_attempts=3)
    for seat, target, step in zip(finders, ["b0", "a1"], [EAST, SOUTH], strict=False):
        fetch(state, seat, target, step)
    while state.to_move is not None:
        state.apply(state.legal_actions()[0])
        play(state, "rug red", *["stand 1", "give-up"] * 3)
    assert state.view(None)["pile"] == 0
    assert state.winners() == winners


def test_a_move_out_of_its_time_or_between_the_directions_is_refused():
    state = walking()
    assert refusal(state, "stand 1")[0] == "not-now"
    for move in ("step 7", "step 360", "step -5", "step east"):
        with pytest.raises(stube.MalformedMove, match="0, 5, 10"):
            state.play(move)


def test_only_moves_that_show_nothing_can_be_taken_back():
    state = play(dealt(), "target c0")
    moves = ["rug blue", "stand 5", EAST, WEST, "give-up", "stand 5", EAST, EAST, "lay c0"]
    revealing = []
    for move in moves:
        if state.game.reveals(state, state.game.parse(move)):
            revealing.append(move)
        state.play(move)
    assert revealing == [EAST, EAST, EAST, "lay c0"]
