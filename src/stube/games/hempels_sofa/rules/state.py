"""The rules of Hempels Sofa: deal, target, rug, Hugo's walk, "Stop!", and laying a card."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from stube.core.history import History
from stube.core.rng import Rng
from stube.core.state import CHANCE, OVER, State
from stube.games.hempels_sofa.rules import actions, hidden_cards, missed_calls, phases, places
from stube.games.hempels_sofa.rules.components import Components
from stube.games.hempels_sofa.rules.direction_lists import HALF, joined
from stube.games.hempels_sofa.rules.geometry import DIRECTIONS, RUGS, SPOTS
from stube.games.hempels_sofa.rules.hidden_cards import ANYONE, CERTAIN, SHOWN, is_secret
from stube.games.hempels_sofa.rules.missed_calls import CALL_ODDS, Silences

if TYPE_CHECKING:
    from stube.core.game import Game

_GIVING_UP: Final = 1 << HALF  # It follows the last direction.
_SPOTS: Final = [actions.STAND + spot for spot in range(SPOTS)]


@final
class HempelsSofaState(State):
    def __init__(self, game: Game, box: Components, source: HempelsSofaState | None = None) -> None:
        """The start of a game, or a copy of `source`."""
        if source is None:
            super().__init__(game, CHANCE, History(opening=len(box.receivers)))
            # For each card: where it is, what everyone has seen of it (see `hidden_cards`),
            # and the `attempts` when they last saw it.
            self.place = vec[i64]([places.PILE] * box.objects)
            self.clue = vec[i64]([ANYONE] * box.objects)
            self.seen = vec[i64]([0] * box.objects)
            self.silences: Silences = box.no_silences
            # By seat, oldest first. It is replaced and never changed, so copies share it.
            self.laid: list[list[int]] = [[] for _ in range(box.players)]
            self.pile: i64 = box.objects
            self.phase: i64 = phases.DEALING
            self.round: i64 = 0
            self.target: i64 = -1
            self.rug: i64 = -1
            self.walker: i64 = 0
            self.attempts: i64 = 0  # attempts begun in the whole game
            self.failures: i64 = 0
            self.steps: i64 = 0
            # The foot that was put down last; -1 before the first.
            self.x: i64 = -1
            self.y: i64 = -1
            self.heading: i64 = -1  # the direction of this attempt's last step
            self.trodden: i64 = -1  # the object for which "Stop!" can be called just now
        else:
            super().__init__(game, source.turn, source.action_log.copy())
            self.place = source.place[:]
            self.clue = source.clue[:]
            self.seen = source.seen[:]
            self.silences = source.silences
            self.laid = source.laid
            self.pile = source.pile
            self.phase = source.phase
            self.round = source.round
            self.target = source.target
            self.rug = source.rug
            self.walker = source.walker
            self.attempts = source.attempts
            self.failures = source.failures
            self.steps = source.steps
            self.x = source.x
            self.y = source.y
            self.heading = source.heading
            self.trodden = source.trodden
        self.box: Components = box

    def copy(self) -> HempelsSofaState:
        return HempelsSofaState(self.game, self.box, self)

    def perform(self, action: int) -> None:
        if action < actions.GIVE_UP:
            self._step(action)
        elif action == actions.GIVE_UP:  # House rule: a walker who is shut in needs a way out.
            self._fail()
        elif action < actions.RUG:
            self._stand(action - actions.STAND)
        elif action < self.box.actions.lay:
            self._choose_rug(action - actions.RUG)
        elif action < self.box.actions.deal:
            self._lay(action - self.box.actions.lay)
        elif action < self.box.actions.target:
            self._deal(action - self.box.actions.deal)
        elif action < self.box.actions.silence:
            self._draw(action - self.box.actions.target)
        else:
            self._hear(called=action >= self.box.actions.stop)

    # Preparation

    def _deal(self, card: i64) -> None:
        receivers = self.box.receivers
        dealt = self.box.objects - self.pile
        self.place[card] = receivers[dealt]
        if receivers[dealt] == places.OPEN:
            self.clue[card] = CERTAIN
        self.pile -= 1
        if dealt + 1 == len(receivers):
            self.phase = phases.DRAWING

    # The floor lamp and the rug

    def _draw(self, card: i64) -> None:
        self.place[card] = places.WANTED
        self.clue[card] = CERTAIN
        self.pile -= 1
        self.round += 1
        self.target = card
        self.phase = phases.CHOOSING
        self.turn = self.right_of(self.walker)

    def right_of(self, seat: i64) -> i64:
        return (seat + self.box.players - 1) % self.box.players

    def _choose_rug(self, rug: i64) -> None:
        self.rug = rug
        self.phase = phases.STANDING
        self.turn = self.walker

    # Hugo's walk

    def _stand(self, spot: i64) -> None:
        self.x, self.y = self.box.room.spots[self.rug][spot]
        self.heading = -1
        self.attempts += 1
        self.phase = phases.WALKING

    def _step(self, direction: i64) -> None:
        room = self.box.room
        self.x += room.dx[direction]
        self.y += room.dy[direction]
        self.heading = direction
        self.step_on(room.space(self.x, self.y))

    def step_on(self, card: i64) -> None:
        self.steps += 1
        if card >= self.box.objects:
            self._walk_on()
            return
        self.seen[card] = self.attempts
        if card == self.target:
            # The card goes into the walker's stand, as everyone can see.
            self.place[card] = self.walker
            self.phase = phases.LAYING
        elif self.box.call_stop:
            # Also when no call is due, or the wait itself would tell.
            self.trodden = card
            self.turn = CHANCE
        elif self.stops(card):
            self._stop(card)
        else:
            self._pass(card)

    def _walk_on(self) -> None:
        # House rule: an attempt has a limit of steps, or Hugo could rock on the spot for ever.
        if self.steps == self.box.most_steps:
            self._fail()

    # "Stop!"

    def stops(self, card: i64) -> bool:
        """Whether "Stop!" is due if the walker steps on that object."""
        place = self.place[card]
        if place == places.PILE:
            return False
        return (places.in_stand(place) and place != self.walker) or self.blocks_all(card)

    def blocks_all(self, card: i64) -> bool:
        return self.clue[card] == SHOWN or self.place[card] in (places.OPEN, places.FACE_UP)

    def awaits_call(self) -> bool:
        return self.trodden >= 0

    def callers(self) -> list[int]:
        """Who can call for the `trodden` object: its card's holder, or anyone if it blocks all."""
        anyone, holder = self.blocks_all(self.trodden), self.place[self.trodden]
        seats = range(self.box.players)
        return [seat for seat in seats if seat != self.walker and (anyone or seat == holder)]

    def _hear(self, called: bool) -> None:
        card = self.trodden
        self.trodden = -1
        self.turn = self.walker
        if called:
            self._stop(card)
        else:
            self.silences = self.silences.after(card, self.walker)
            self._pass(card)

    def _stop(self, card: i64) -> None:
        if places.in_stand(self.place[card]):
            self.clue[card] = SHOWN
        self._fail()

    def _pass(self, card: i64) -> None:
        self.clue[card] = hidden_cards.nobody_called(self.clue[card], self.walker)
        self._walk_on()

    def _fail(self) -> None:
        self.failures += 1
        self._end_turn()
        # House rule: a card leaves the game after so many attempts, since it may be out of reach.
        if self.failures == self.box.most_attempts:
            self.place[self.target] = places.GONE
            self._end_round()
        else:
            self.phase = phases.STANDING
            self.turn = self.walker

    def _end_turn(self) -> None:
        self.walker = (self.walker + 1) % self.box.players
        self.steps = 0

    # Laying a card, and the end

    def _lay(self, card: i64) -> None:
        self.place[card] = places.FACE_UP
        self.clue[card] = CERTAIN
        self.laid = self.laid.copy()
        self.laid[self.walker] = [*self.laid[self.walker], card]
        self._end_turn()
        self._end_round()

    def _end_round(self) -> None:
        self.target = self.rug = -1
        self.failures = 0
        # House rule: an empty pile ends the game too, since no round can begin without a card.
        over = not self.pile or self.box.cards_to_win in self.scores()
        self.phase = phases.END if over else phases.DRAWING
        self.turn = OVER if over else CHANCE

    def scores(self) -> list[int]:
        return [len(cards) for cards in self.laid]

    # What can be done

    def cards(self, place: i64, first: i64 = 0) -> list[int]:
        """The cards in a place, ascending and counted from `first`."""
        where = self.place
        return [first + card for card in range(len(where)) if where[card] == place]

    def legal_actions(self) -> list[int]:
        phase = self.phase
        if self.awaits_call():
            calls = self.box.actions
            return [calls.silence] + [calls.stop + seat for seat in self.callers()]
        if phase == phases.WALKING:
            room, x, y = self.box.room, self.x, self.y
            return joined(room.free(x, y, 0), room.free(x, y, 1) | _GIVING_UP)
        if phase == phases.STANDING:
            return _SPOTS.copy()
        if phase == phases.CHOOSING:
            return [actions.RUG + rug for rug in range(RUGS)]
        if phase == phases.LAYING:
            return self.cards(self.walker, self.box.actions.lay)
        if phase == phases.END:
            return []
        return self.cards(places.PILE, self._first_draw())

    def allows(self, action: int) -> bool:
        return 0 <= action < len(self.box.actions.moves) and self._allows(action)

    def _allows(self, action: i64) -> bool:
        phase = self.phase
        if self.awaits_call():
            return action in self.legal_actions()
        if phase == phases.WALKING:
            if 0 <= action < actions.GIVE_UP:
                return self.box.room.can_step(self.x, self.y, action)
            return action == actions.GIVE_UP
        if phase == phases.STANDING:
            return actions.STAND <= action < actions.RUG
        if phase == phases.CHOOSING:
            return actions.RUG <= action < self.box.actions.lay
        if phase == phases.LAYING:
            return self._lies(action - self.box.actions.lay, self.walker)
        if phase == phases.END:
            return False
        return self._lies(action - self._first_draw(), places.PILE)

    def _first_draw(self) -> i64:
        return self.box.actions.deal if self.phase == phases.DEALING else self.box.actions.target

    def _lies(self, card: i64, place: i64) -> bool:
        return 0 <= card < self.box.objects and self.place[card] == place

    def chance_weights(self) -> list[int]:
        if self.awaits_call():
            return [1] + [CALL_ODDS] * len(self.callers())
        return [1] * self.pile

    def random_action(self, rng: Rng) -> int:
        phase = self.phase
        if self.awaits_call():
            return self.legal_actions()[rng.weighted(self.chance_weights())]
        if phase == phases.WALKING:
            # Drawing again is cheaper than listing the directions, and as uniform.
            while True:
                action = rng.below(DIRECTIONS + 1)
                if action == actions.GIVE_UP or self.box.room.can_step(self.x, self.y, action):
                    return action
        if phase == phases.STANDING:
            return actions.STAND + rng.below(SPOTS)
        if phase == phases.CHOOSING:
            return actions.RUG + rng.below(RUGS)
        return rng.pick(self.legal_actions())

    # Secrets

    def without_secrets(self, seat: int) -> HempelsSofaState:
        return self._with_deal(hidden_cards.any_deal(self._known_deal(seat), self.clue))

    def redeal(self, seat: int, rng: Rng) -> HempelsSofaState:
        known = self._known_deal(seat)
        if self.box.call_stop:
            return self._with_deal(missed_calls.guess_deal(known, self.clue, self.silences, rng))
        return self._with_deal(hidden_cards.guess_deal(known, self.clue, rng))

    def _dealt(self) -> list[int]:
        return [int(action) - self.box.actions.deal for action in self.action_log.opening()]

    def _known_deal(self, seat: int) -> hidden_cards.KnownDeal:
        return hidden_cards.KnownDeal(self._dealt(), self.box.receivers, self.clue, seat)

    def _with_deal(self, guessed: list[int]) -> HempelsSofaState:
        """The deal is the only secret, so all later moves stay as they are."""
        box, dealt = self.box, self._dealt()
        twin = self.copy()
        for at in range(len(dealt)):
            if guessed[at] != dealt[at] and is_secret(self.clue[dealt[at]]):
                twin.place[dealt[at]] = places.PILE
        for at in range(len(dealt)):
            if is_secret(self.clue[guessed[at]]):
                twin.place[guessed[at]] = box.receivers[at]
        opening = vec[i32]([i32(box.actions.deal + card) for card in guessed])
        twin.action_log = self.action_log.with_opening(opening)
        return twin
