"""The table as a network sees it: each load by who could deliver it, so any edition reads alike."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from stube.core.bits import only, size
from stube.core.tensor import Tensor, counted_from
from stube.games.packen_wirs.bots.card_odds import CardOdds
from stube.games.packen_wirs.bots.door_reach import DoorReach
from stube.games.packen_wirs.bots.turn_value import beliefs, seen_by
from stube.games.packen_wirs.rules import phases
from stube.games.packen_wirs.rules.components import CERTAIN, NONE, REMOVERS
from stube.games.packen_wirs.rules.knowledge import unseen_cards
from stube.games.packen_wirs.rules.state import PackenWirsState
from stube.search.features import Features, Layout

_PHASES: Final = phases.END + 1
_WAITS: Final = 3  # turns until a seat moves, beyond which more are only counted
_SEAT: Final = _WAITS + 10
_LOAD: Final = 19


@final
class PackenWirsFeatures(Features):
    def __init__(self, players: int, reach: DoorReach) -> None:
        super().__init__(players, Layout(_PHASES + 7, _SEAT, REMOVERS, _LOAD))
        self._reach = reach

    def fill(self, tensor: Tensor, state: PackenWirsState, seat: i64) -> None:
        box = state.box
        tensor.mark(state.phase)
        tensor.start += _PHASES
        left = box.loads - 1 - len(state.deliveries)
        tensor.write(left)
        tensor.write(left == 1)
        tensor.write(left == 2)
        tensor.write(100 * state.bag_coins // max(1, state.bag_coins + state.bag_buttons))
        tensor.write(box.tips[state.next_load] if state.next_load < box.loads else 0)
        tensor.write(sum(box.tips[state.next_load :]))
        tensor.write(len(state.extras))
        numbers: i64 = 0
        for card in state.hands[seat]:
            numbers |= only(box.value[card]) if card < box.numbers else 0
        for place in range(i64(box.players)):
            self._seat(tensor, state, (seat + place) % box.players, place == 0, numbers)
        known, cards = seen_by(state, seat), CardOdds(box, unseen_cards(state, seat))
        for number in range(i64(REMOVERS)):
            if state.removers[number].load == NONE:
                tensor.start += _LOAD * box.players
            else:
                odds = beliefs(state, number, known, [])
                self._load(tensor, state, seat, number, odds, numbers, cards)

    def _seat(
        self, tensor: Tensor, state: PackenWirsState, seat: i64, own: bool, numbers: i64
    ) -> None:
        box, cash = state.box, state.cash[seat]
        wait = counted_from(state.mover, seat, box.players)
        tensor.mark(min(wait, _WAITS - 1))
        tensor.start += _WAITS
        poorer = richer = richest = 0
        for other in range(i64(box.players)):
            if other != seat:
                poorer += int(state.cash[other] < cash)
                richer += int(state.cash[other] > cash)
                richest = max(richest, state.cash[other])
        tensor.write(wait)
        tensor.write(state.helper == seat)
        tensor.write(poorer == 0)
        tensor.write(richer == 0)
        tensor.write(cash - richest)
        tensor.write(len(state.hands[seat]))
        tensor.write(own)
        tensor.write(size(numbers) if own else 0)
        tensor.write(own and state.holds(seat, box.lift_card))
        tensor.write(own and state.holds(seat, box.tea_card))

    def _load(
        self,
        tensor: Tensor,
        state: PackenWirsState,
        seat: i64,
        number: i64,
        odds: vec[float],
        numbers: i64,
        cards: CardOdds,
    ) -> None:
        box, remover, reach = state.box, state.removers[number], self._reach
        lift = state.holds(seat, box.lift_card)
        door = draws = own = anyone = new_card = surest = 0.0
        for floor in range(i64(box.floors)):
            chance = odds[floor]
            if not chance:
                continue
            draws += chance * box.draws[floor]
            surest = max(surest, chance)
            door += chance if box.landing[floor] == remover.space else 0.0
            own += chance if reach.gets_there(remover.space, floor, numbers, lift) else 0.0
            anyone += chance * reach.by_a_hand_of(cards, remover.space, floor)
            new_card += chance * cards.next_number(reach.values(remover.space, floor, lift))
        tip = box.tips[remover.load]
        pay = int(10 * tip * box.odds[remover.load][state.sticks()] // CERTAIN)
        mover = state.recent_mover(remover)
        for place in range(i64(box.players)):
            other = (seat + place) % box.players
            reaches = own if place == 0 else anyone
            tensor.write(pay)
            tensor.write(round(10 * draws))
            tensor.write(round(100 * surest))
            tensor.write(round(100 * door))
            tensor.write(round(100 * reaches))
            tensor.write(round(100 * new_card) if place == 0 else 0)
            tensor.write(remover.seen_by(other))
            tensor.write(round(pay * reaches) if remover.seen_by(other) else 0)
            tensor.write(size(remover.seen & ~only(other)))
            tensor.write(remover.tea == other)
            tensor.write(remover.tea != other and remover.tea != NONE)
            tensor.write(number == state.moved)
            tensor.write(number == state.moved and other == state.mover)
            tensor.write(box.at_lift(remover.space))
            tensor.write(remover.space == 0)
            left_it = mover == other
            tensor.write(left_it)
            tensor.write(left_it and remover.aimed)
            tensor.write(round(pay * reaches) if left_it else 0)
            tensor.write(mover != NONE)
