"""What one seat knows: a state with stand-ins for the rest, and the game as that seat saw it."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from librt.vecs import vec
from mypy_extensions import i64

from stube.core.rng import Rng
from stube.games.packen_wirs.rules import actions, phases
from stube.games.packen_wirs.rules.components import NONE, REMOVERS
from stube.games.packen_wirs.rules.pieces import CARD_BASE, NO_DRAWS, Draws, Remover

if TYPE_CHECKING:
    from stube.core.game import Game
    from stube.games.packen_wirs.rules.state import PackenWirsState


def forget_secrets(state: PackenWirsState, seat: i64, rng: Rng) -> None:
    """In place, and at the same cost however long the game. The history no longer replays."""
    state.known_by = seat
    state.action_log = state.action_log.public()
    _guess_markers(state, seat, rng)
    state.drawn_before = state.drawn_before.copy()
    unseen, card = unseen_cards(state, seat), i64(0)
    for other in range(state.box.players):
        if other != seat:
            state.drawn[other] = NO_DRAWS
            state.drawn_before[other] = None
            hand = state.hands[other]
            for at in range(len(hand)):
                while unseen[card] == 0:
                    card += 1
                unseen[card] -= 1
                hand[at] = card
    state.pile = unseen


def unseen_cards(state: PackenWirsState, seat: i64) -> vec[i64]:
    """By card: those in the pile and in the other hands."""
    box = state.box
    unseen = state.discards[:]
    for card in range(box.kinds):
        unseen[card] = box.deck[card] - unseen[card]
    for card in state.hands[seat]:
        unseen[card] -= 1
    for remover in state.removers:
        if remover.tea != NONE:
            unseen[box.tea_card] -= 1
    return unseen


def _guess_markers(state: PackenWirsState, seat: i64, rng: Rng) -> None:
    """Each fitting choice of markers is as likely as any other."""
    left = state.markers.copy()
    unknown: list[Remover] = []
    for number in range(REMOVERS):
        remover = state.removers[number]
        if remover.seen_by(seat) or number == state.at_door():
            left[remover.floor] -= 1
        elif remover.load != NONE:
            unknown.append(remover)
    markers = [floor for floor in range(len(left)) for _ in range(left[floor])]
    fitting = [[at for at in range(len(markers)) if one.may_go_to(markers[at])] for one in unknown]
    picked: list[int] = []
    while len(picked) < len(unknown):
        marker = rng.pick(fitting[len(picked)])
        unknown[len(picked)].floor = markers[marker]
        picked = [] if marker in picked else [*picked, marker]


def witnessed(state: PackenWirsState, seat: i64) -> tuple[list[int], list[int], list[list[int]]]:
    """What `Replay` needs besides the public history: own draws, and floors and totals by load."""
    draws: list[int] = []
    some: Draws | None = Draws(state.drawn_before[seat], state.drawn[seat])
    while some is not None:
        cards = some.cards
        while cards != NO_DRAWS:
            draws.append(cards % CARD_BASE)
            cards //= CARD_BASE
        some = some.earlier
    floors = [NONE] * state.next_load
    for delivery in state.deliveries:
        floors[delivery.load] = delivery.floor
    for remover in state.removers:
        if remover.load != NONE:
            floors[remover.load] = remover.floor
    return draws, floors, [totals.copy() for totals in state.announced]


@final
class Replay:
    """Goes through a public history. In `state`, the pile and the other hands are stand-ins."""

    def __init__(
        self, game: Game, seat: i64, known: tuple[list[int], list[int], list[list[int]]]
    ) -> None:
        self.state: PackenWirsState = game.new_state()
        self._seat = seat
        self._draws, self._floors, self.state.announced = known

    def hidden_card(self, action: i64) -> i64:
        """The card that the next action takes from another seat's hand, if any."""
        state, box = self.state, self.state.box
        if self.player() == self._seat:
            return NONE
        if state.phase == phases.LOSING:
            return action - box.actions.lose
        if box.actions.is_movement(action):
            return box.actions.card_of(action)
        if box.actions.is_discard(action):
            return action - box.actions.discard
        return box.tea_card if action == actions.TEA else i64(NONE)

    def player(self) -> i64:
        """The seat that may give up a card next."""
        return self.state.helper if self.state.phase == phases.LOSING else self.state.mover

    def advance(self, action: i64) -> i64:
        """Returns the action with the seat's own card, or the marker, filled in."""
        state = self.state
        if state.phase == phases.RINGING:
            action = state.box.actions.bell + self._floors[state.next_load]
        elif state.phase == phases.DRAWING:
            if state.drawer == self._seat:
                action = state.box.actions.draw + self._draws.pop()
        elif (card := self.hidden_card(action)) != NONE:
            state.hands[self.player()][0] = card
        state.perform(action)
        return action


def restore(
    game: Game, seat: i64, public: list[int], known: tuple[list[int], list[int], list[list[int]]]
) -> PackenWirsState:
    """Unpickles a state that has only one seat's secrets."""
    replay = Replay(game, seat, known)
    for action in public:
        replay.state.action_log.add(action)
        replay.advance(action)
    return replay.state.without_secrets(seat)
