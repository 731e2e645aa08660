import pytest

import stube
from tests.games.packen_wirs.scripts import coins, dealt, legal, odds, play, refused, remover
from tests.playing import finished, positions

TO_ERNAS_DOOR = "walk erna up hannes-5, look"


def test_the_first_card_and_marker_are_drawn_from_the_whole_supply():
    state = stube.load("packen-wirs", players=2).new_state()
    cards = odds(state)
    assert (len(cards), cards["draw luggi-6"], cards["draw lift"]) == (20, 2 / 50, 8 / 50)
    for card in ["tea"] * 6 + ["lift"] * 4:
        state.play(f"draw {card}")
    assert odds(state) == {f"bell {floor}": 1 / 7 for floor in range(7)}
    assert odds(play(state, "bell 3, bell 3")) == {f"bell {n}": 1 / 6 for n in (0, 1, 2, 4, 5, 6)}


def test_from_the_street_any_number_walks_any_remover_up_and_the_lift_is_out_of_reach():
    state = dealt()
    assert legal(state) == [
        f"walk {name} up {card}"
        for name in ("erna", "hannes", "luggi")
        for card in ("erna-1", "erna-4", "hannes-5")
    ]
    assert refused(state, "walk erna down erna-1") == "too-far"
    assert refused(state, "lift erna 2") == "not-at-lift"
    assert refused(state, "walk erna up luggi-2") == "no-card"
    assert refused(state, "look") == "move-first"
    assert refused(state, "discard tea") == "can-move"


def test_a_walk_may_be_followed_by_a_ride_of_the_same_remover_but_not_to_the_top():
    state = play(dealt(), "walk luggi up erna-1")
    assert legal(state) == ["look", *(f"lift luggi {floor}" for floor in range(1, 6))]
    assert refused(state, "lift luggi 6") == "lift-top"
    assert refused(state, "lift luggi 0") == "same-floor"
    assert refused(state, "lift erna 2") == "same-remover"
    assert refused(state, "walk luggi up erna-4") == "same-kind"
    assert refused(state, "tea") == "look-first"
    state.play("lift luggi 5")
    assert (remover(state, "luggi")["space"], legal(state)) == (21, ["look"])
    assert refused(state, "walk luggi up erna-4") == "two-cards"
    state.play("look")
    assert (legal(state), refused(state, "tea")) == (["end"], "third-card")


def test_a_ride_may_be_followed_by_a_walk_but_not_past_the_top_floor():
    state = play(dealt(), "walk erna up erna-1, look, end, draw luggi-6, lift erna 5")
    assert refused(state, "walk erna up luggi-5") == "too-far"
    state.play("walk erna down luggi-5")
    assert remover(state, "erna")["space"] == 16


def test_passing_through_the_right_floor_delivers_nothing():
    state = play(dealt(), "walk erna up hannes-5, lift erna 3, look")
    assert legal(state) == ["end"]


def test_a_tea_break_lasts_until_its_players_next_turn_and_leaves_one_remover_free():
    state = play(dealt(), "walk erna up erna-1, look, tea, draw luggi-6, draw luggi-6")
    assert refused(state, "walk erna up erna-2") == "on-break"
    play(state, "walk hannes up erna-2, look, tea, draw luggi-3, draw luggi-3")
    play(state, "walk luggi up erna-3, look")
    assert refused(state, "tea") == "last-free"
    assert state.view(None)["discards"] == 3
    play(state, "end, draw hannes-6")
    assert [each["tea"] for each in state.view(None)["removers"]] == [None, 1, None]
    assert (state.view(None)["discards"], state.view(None)["top_discard"]) == (4, "tea")


def test_a_player_who_cannot_move_discards_and_draws():
    state = dealt(hands=["lift lift lift tea tea"])
    assert legal(state) == ["discard lift", "discard tea"]
    play(state, "discard tea, draw erna-1")
    assert state.to_move == 1
    assert state.view(0)["hand"] == ["erna-1", "lift", "lift", "lift", "tea"]


@pytest.mark.parametrize(("outcome", "cash"), [("ok", [2, 0, 2]), ("broken", [0, 0, 0])])
def test_a_whole_load_pays_both_carriers_and_the_remover_starts_again(outcome, cash):
    state = play(dealt(), TO_ERNAS_DOOR)
    assert legal(state) == ["helper 1", "helper 2"]
    assert remover(state, "erna")["marker"] == 1
    state.play("helper 2")
    assert odds(state)["carry ok"] == pytest.approx(state.game.edition["loads"][0]["odds"]["lolly"])
    play(state, f"carry {outcome}")
    assert coins(state) == cash
    assert odds(state)["bell 1"] == 1 / 11
    play(state, "bell 1, draw tea")
    assert remover(state, "erna") == {
        "name": "erna",
        "space": 0,
        "load": 3,
        "tea": None,
        "marker": None,
    }
    assert state.to_move == 1


def test_with_two_players_the_mover_carries_alone_whatever_the_options():
    state = play(dealt(2, helper_by_cards=True), f"{TO_ERNAS_DOOR}, carry ok, bell 0, draw tea")
    assert (coins(state), state.to_move) == ([2, 0], 1)


def test_the_bag_is_drawn_by_the_mover_even_after_a_crash_and_what_is_drawn_stays_out():
    state = dealt(
        bells=(5, 0, 0), hands=["erna-1 erna-1 erna-2 lift tea", "erna-4 " * 2 + "lift " * 3]
    )
    play(state, "walk erna up erna-1, look, end, draw tea")
    play(state, "lift erna 4, walk erna up erna-4, look, helper 0, carry broken")
    assert odds(state) == {"bag coin": 12 / 20, "bag button": 8 / 20}
    assert odds(play(state, "bag coin, bag button")) == {"bag coin": 11 / 18, "bag button": 7 / 18}
    play(state, "bag coin, bell 2")
    assert coins(state) == [0, 2, 0]
    assert state.view(None)["players"][1]["buttons"] == 1


def test_arriving_by_lift_earns_nothing_from_the_bag():
    state = play(dealt(), "walk hannes up erna-1, lift hannes 4, look, helper 1, carry ok")
    assert legal(state)[0] == "bell 0"
    assert state.events(None)[-1] == {"type": "no-climb", "seat": 0}


@pytest.mark.parametrize(
    ("third", "totals", "helper"),
    [("erna-3 erna-2 luggi-6 lift tea", 5, 2), ("erna-6 erna-1 luggi-6 lift tea", 7, 2),
     ("erna-3 erna-1 luggi-6 lift tea", 4, 3)],
)  # fmt: skip
def test_the_highest_total_helps_and_a_tie_goes_clockwise(third, totals, helper):
    hands = ["erna-1 erna-4 hannes-5 lift tea", "erna-2 hannes-1 luggi-5 lift tea", third]
    state = play(dealt(4, hands=hands, helper_by_cards=True), TO_ERNAS_DOOR)
    assert state.view(None)["totals"] == [None, 2, totals, 5]
    assert state.view(None)["delivery"]["helper"] == helper


def test_a_helper_by_cards_loses_a_card_and_draws_before_the_bell_and_the_mover():
    state = play(dealt(helper_by_cards=True), f"{TO_ERNAS_DOOR}, carry broken")
    assert odds(state) == {
        f"lose {card}": 1 / 5 for card in ("erna-3", "luggi-1", "luggi-4", "lift", "tea")
    }
    play(state, "lose lift, draw hannes-6, bell 0, draw luggi-6")
    assert state.view(2)["hand"] == ["erna-3", "hannes-6", "luggi-1", "luggi-4", "tea"]
    assert state.view(0)["hand"] == ["erna-1", "erna-4", "luggi-6", "lift", "tea"]


def test_extra_pieces_need_an_earlier_delivery_there_and_raise_the_tip_and_the_risk():
    state = dealt(2, bells=(1, 1, 6), extra_furniture=True)
    play(state, f"{TO_ERNAS_DOOR}, carry ok, bell 0, draw tea, walk hannes up luggi-5, look")
    assert legal(state) == ["ready", "extra lamp", "extra stool", "extra vase"]
    plain = odds(play(state.copy(), "ready"))["carry ok"]
    play(state, "extra vase, extra lamp")
    assert legal(state) == ["ready", "extra stool"]
    assert state.game.forced(state) is None
    assert state.game.text(state.game.forced(play(state.copy(), "extra stool"))) == "ready"
    factor = {piece["name"]: piece["odds"] for piece in state.game.edition["extras"]}
    loaded = odds(play(state, "ready"))["carry ok"]
    assert loaded == pytest.approx(plain * factor["vase"] * factor["lamp"], abs=3e-4)
    assert coins(play(state, "carry ok")) == [2, 6]


def test_the_game_ends_with_the_eleventh_delivery_and_the_sticks_can_take_turns():
    game = stube.load("packen-wirs", players=3, sticks="rotate")
    view = finished(game, 1, ["medium"] * 3).view(None)
    assert [load["tip"] for load in game.edition["loads"]] == [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8]
    assert [job["sticks"] for job in view["deliveries"]] == (["lolly", "spatula", "round"] * 4)[:11]
    assert sum(each["load"] is not None for each in view["removers"]) == 1


def test_the_discards_become_the_pile_only_when_a_card_must_be_drawn():
    sizes = [
        (state.view(None)["phase"], state.view(None)["pile"], state.view(None)["discards"])
        for state in positions(stube.load("packen-wirs", players=5), 2, ["easy"] * 5)
    ]
    assert any(phase == "move" and pile == 0 for phase, pile, _ in sizes)
    assert any(pile > 20 and discards == 0 for _, pile, discards in sizes[60:])
