"""New hands, and a history to match, from what one seat has witnessed."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from stube.core.bits import has
from stube.core.rng import Rng
from stube.games.packen_wirs.rules import actions, phases
from stube.games.packen_wirs.rules.components import NONE
from stube.games.packen_wirs.rules.hidden_hands import HiddenHands
from stube.games.packen_wirs.rules.knowledge import Replay, unseen_cards, witnessed

if TYPE_CHECKING:
    from stube.games.packen_wirs.rules.state import PackenWirsState


@final
class Puzzle:
    """All that the hands must fit, in a state after `forget_secrets`. It holds no luck."""

    def __init__(self, state: PackenWirsState) -> None:
        box, seat = state.box, state.known_by
        self.seat = seat
        self.ply = state.ply
        self._hidden = hidden = HiddenHands(box.players, seat, box.kinds)
        self._history = history = state.action_log.packed()
        self._bells = vec[i64]()  # by load: its ply
        replay = Replay(state.game, seat, witnessed(state, seat))
        past, last_pile = replay.state, box.deck
        for ply in range(len(history)):
            action, shuffles = i64(history[ply]), past.shuffles
            if past.phase == phases.RINGING:
                self._bells = append(self._bells, ply)
            elif past.phase == phases.DRAWING and past.drawer != seat:
                hidden.draw(past.drawer, ply)
            elif (card := replay.hidden_card(action)) != NONE:
                if box.actions.is_discard(action):
                    hidden.holds_only(past.mover, _unplayable(past, unseen_cards(past, seat)))
                hidden.play(replay.player(), card)
            history[ply] = i32(replay.advance(action))
            if box.by_cards and action == actions.LOOK and past.at_door() != NONE:
                _note_totals(past, unseen_cards(past, seat), hidden)
            elif past.shuffles > shuffles:
                last_pile, held = past.pile[:], unseen_cards(past, seat)
                for card in range(box.kinds):
                    held[card] -= last_pile[card]
                hidden.shuffle(held)
        hidden.end(unseen_cards(state, seat), last_pile, state.pile_size)

    def deal(self, state: PackenWirsState, rng: Rng) -> i64:
        """Makes the state whole again, in place. Returns the solver's work."""
        box, hidden, history = state.box, self._hidden, self._history[:]
        for remover in state.removers:
            if remover.load != NONE:
                history[self._bells[remover.load]] = i32(box.actions.bell + remover.floor)
        solver = hidden.solved(rng)
        state.pile = vec[i64]([0] * box.kinds)
        for card in hidden.pile.cards(solver):
            state.pile[card] += 1
        for other in hidden.others:
            state.hands[other] = hidden.hand(other).cards(solver)
        for stretch in hidden.stretches:
            stretch.write_draws(solver, history, box.actions.draw, rng)
            for ply in stretch.draws:
                state.remember_draw(stretch.seat, i64(history[ply]) - box.actions.draw)
        state.known_by = NONE
        state.action_log = state.action_log.with_secrets(history)
        return solver.work


def _note_totals(state: PackenWirsState, unseen: vec[i64], hidden: HiddenHands) -> None:
    box = state.box
    points = [box.value[card] if box.suit[card] == state.moved else 0 for card in range(box.kinds)]
    for other in hidden.others:
        if other != state.mover:
            hidden.announce(other, unseen, points, state.total(other))


def _unplayable(state: PackenWirsState, cards: vec[i64]) -> vec[i64]:
    """Those with which nobody could be moved: a player who discards holds no others."""
    box = state.box
    for remover in state.removers:
        if remover.free():
            for card in range(box.numbers):
                if has(box.ups[remover.space] | box.downs[remover.space], card):
                    cards[card] = 0
            if box.rides[remover.space]:
                cards[box.lift_card] = 0
    return cards
