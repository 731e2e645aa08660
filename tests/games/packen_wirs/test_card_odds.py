from itertools import combinations

import pytest
from librt.vecs import vec
from mypy_extensions import i64

import stube
from stube.games.packen_wirs.bots.card_odds import CardOdds
from stube.games.packen_wirs.bots.door_reach import DoorReach
from stube.games.packen_wirs.rules import phases
from tests.playing import positions

GAME = stube.load("packen-wirs", 3)
BOX = GAME.box


@pytest.mark.parametrize(
    "cards", [[0, 1, 1, 3, 4, 7, BOX.lift_card, BOX.lift_card, BOX.tea_card], [0, 2, 2, 5, 5]]
)
def test_the_chance_of_reaching_a_door_is_the_share_of_the_hands_that_do(cards):
    reach = DoorReach(BOX)
    odds = CardOdds(BOX, vec[i64]([cards.count(card) for card in range(BOX.kinds)]))
    hands = [
        (sum({1 << BOX.value[card] for card in hand}), BOX.lift_card in hand)
        for hand in combinations(cards, BOX.hand)
    ]
    for space in range(BOX.top + 1):
        for floor in range(BOX.floors):
            share = sum(reach.gets_there(space, floor, *hand) for hand in hands) / len(hands)
            assert reach.by_a_hand_of(odds, space, floor) == pytest.approx(share)


def test_a_move_tells_whether_another_seat_has_just_moved_the_load_and_knew_its_door():
    features, looks, found = GAME.action_features, {}, set()
    start = features.slots["just_moved"].start
    for state in positions(GAME, 1, ["medium"] * 3):
        if state.phase == phases.ONWARD:
            remover = state.removers[state.moved]
            looks[remover.load] = state.turns, remover.seen_by(state.turn)
        elif state.phase == phases.MOVING and BOX.actions.is_movement(state.legal_actions()[0]):
            action = state.legal_actions()[0]
            turn, knew = looks.get(state.removers[BOX.actions.remover_of(action)].load, (-9, 0))
            just = state.turns - turn < 3
            told = tuple(features.whole_numbers([state], [[action]]))[start : start + 2]
            assert told == (just, just and knew)
            found.add(told)
    assert len(found) == 3


def test_a_card_may_be_higher_than_the_house():
    low = {"flats": GAME.edition["flats"][:2], "steps": 1, "lift_top": 1, "markers": 6}
    box = stube.load("packen-wirs", 2, edition=GAME.edition | low).box
    assert box.top < max(box.value)
    assert 0 < DoorReach(box).by_any_hand(0, 1) <= 1
