"""The rules of Packen wir's: move a remover, look at the doorbell, deliver, draw."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import append, remove, vec
from mypy_extensions import i64

from stube.core import bits
from stube.core.history import History
from stube.core.rng import Rng
from stube.core.state import CHANCE, OVER, State
from stube.games.packen_wirs.rules import actions, knowledge, phases
from stube.games.packen_wirs.rules.components import CERTAIN, NONE, REMOVERS, Components
from stube.games.packen_wirs.rules.pieces import (
    CARD_BASE,
    MANY_DRAWS,
    NO_DRAWS,
    Delivery,
    Draws,
    Remover,
)
from stube.games.packen_wirs.rules.resample import Puzzle

if TYPE_CHECKING:
    from stube.core.game import Game


_BLOCKS: Final = REMOVERS + 1  # of movements; see `Actions.first_of`
_NO_PUZZLES: Final[list[Puzzle]] = []


def _plus(counts: list[int], at: i64, more: i64) -> list[int]:
    changed = counts.copy()
    changed[at] += more
    return changed


@final
class PackenWirsState(State):
    def __init__(self, game: Game, box: Components, source: PackenWirsState | None = None) -> None:
        """The start of a game, or a copy of `source`."""
        if source is None:
            super().__init__(game, CHANCE, History(box.actions.shown))
            self.removers = vec[Remover]([Remover() for _ in range(REMOVERS)])
            self.hands = vec[vec[i64]]([vec[i64]() for _ in range(box.players)])  # each ascending
            self.drawn = vec[i64]([NO_DRAWS] * box.players)  # by seat: since `drawn_before`
            self.pile = box.deck[:]  # by card, like the discards
            self.discards = vec[i64]([0] * box.kinds)
            # These lists are replaced and never changed, so copies share them.
            self.markers: list[int] = [box.markers] * box.floors  # by floor: still face down
            self.cash: list[int] = [0] * box.players
            self.buttons: list[int] = [0] * box.players
            self.deliveries: list[Delivery] = []
            self.drawn_before: list[Draws | None] = [None] * box.players
            self.extras: list[int] = []
            self.announced: list[list[int]] = [[]] * box.loads  # by load and seat: the totals
            self.pile_size: i64 = sum(count for count in box.deck)
            self.top_discard: i64 = NONE
            self.shuffles: i64 = 0
            self.bag_coins: i64 = box.coins
            self.bag_buttons: i64 = box.buttons
            self.next_load: i64 = 0
            self.phase: i64 = phases.DRAWING
            self.turns: i64 = 0  # 0 during the setup
            # This turn: whose it is, who was moved with which cards, and who helps.
            self.mover: i64 = 0
            self.moved: i64 = NONE
            self.first_card: i64 = NONE
            self.second_card: i64 = NONE
            self.helper: i64 = NONE
            self.bag_draws: i64 = 0  # draws from the bag still to come
            self.drawer: i64 = 0
            self.known_by: i64 = NONE  # a seat, if all that it does not know is stand-ins
        else:
            super().__init__(game, source.turn, source.action_log.copy())
            self.removers = vec[Remover]([remover.copy() for remover in source.removers])
            self.hands = vec[vec[i64]]([hand[:] for hand in source.hands])
            self.drawn = source.drawn[:]
            self.pile = source.pile[:]
            self.discards = source.discards[:]
            self.markers = source.markers
            self.cash = source.cash
            self.buttons = source.buttons
            self.deliveries = source.deliveries
            self.drawn_before = source.drawn_before
            self.extras = source.extras
            self.announced = source.announced
            self.pile_size = source.pile_size
            self.top_discard = source.top_discard
            self.shuffles = source.shuffles
            self.bag_coins = source.bag_coins
            self.bag_buttons = source.bag_buttons
            self.next_load = source.next_load
            self.phase = source.phase
            self.turns = source.turns
            self.mover = source.mover
            self.moved = source.moved
            self.first_card = source.first_card
            self.second_card = source.second_card
            self.helper = source.helper
            self.bag_draws = source.bag_draws
            self.drawer = source.drawer
            self.known_by = source.known_by
        self.box: Components = box
        self._puzzles: list[Puzzle] = _NO_PUZZLES  # by `redeal`, since a search asks for many

    def copy(self) -> PackenWirsState:
        return PackenWirsState(self.game, self.box, self)

    def perform(self, action: int) -> None:
        phase = self.phase
        if phase == phases.DRAWING:
            self._draw(action - self.box.actions.draw)
            self._refill(self.drawer)
        elif phase == phases.LOOKING:
            self._put_marker_back(action == actions.TEA)
        elif action == actions.LOOK:
            self._look()
        elif phase in (phases.MOVING, phases.ONWARD):
            if action < self.box.actions.discard:
                self._move(action)
            else:
                self._discard(self.mover, action - self.box.actions.discard)
                self._end_turn()
        elif phase == phases.RINGING:
            self._hand_out_load(action - self.box.actions.bell)
        elif phase == phases.CHOOSING:
            self._pack(action - actions.HELPER)
        elif phase == phases.PACKING:
            self._add_extra(action)
        elif phase == phases.CARRY:
            self._carry(action == actions.WHOLE)
        elif phase == phases.TIPPING:
            self._draw_from_bag(action == actions.COIN)
        else:
            self._discard(self.helper, action - self.box.actions.lose)
            self._refill(self.helper)

    def _ask(self, phase: i64, turn: i64) -> None:
        self.phase = phase
        self.turn = turn

    # Cards

    def _refill(self, seat: i64) -> None:
        """Asks for one draw after another, and goes on with the game once the hand is full."""
        if len(self.hands[seat]) < self.box.hand:
            if self.pile_size == 0:
                self._shuffle_discards()
            self.drawer = seat
            self._ask(phases.DRAWING, CHANCE)
        elif self.turns and seat == self.mover:
            self._begin_turn(self._left_of(seat, 1))
        elif not self.turns and seat + 1 < self.box.players:
            self._refill(seat + 1)
        else:  # after the deal, or after the helper's new card
            self._load_up()

    def _shuffle_discards(self) -> None:
        # House rule: the discards become the pile, since the rulebook never lets it run out.
        self.pile = self.discards
        self.discards = vec[i64]([0] * self.box.kinds)
        self.pile_size = sum(count for count in self.pile)
        self.top_discard = NONE
        self.shuffles += 1

    def _draw(self, card: i64) -> None:
        self.pile[card] -= 1
        self.pile_size -= 1
        self.remember_draw(self.drawer, card)
        hand = self.hands[self.drawer]
        at = len(hand)
        self.hands[self.drawer] = hand = append(hand, card)
        while at and hand[at - 1] > card:
            hand[at] = hand[at - 1]
            at -= 1
        hand[at] = card

    def remember_draw(self, seat: i64, card: i64) -> None:
        cards = self.drawn[seat] * CARD_BASE + card
        if cards >= MANY_DRAWS:
            self.drawn_before = self.drawn_before.copy()
            self.drawn_before[seat] = Draws(self.drawn_before[seat], cards)
            cards = NO_DRAWS
        self.drawn[seat] = cards

    def holds(self, seat: i64, card: i64) -> bool:
        return card in self.hands[seat]

    def copies_held(self, seat: i64, card: i64) -> i64:
        return sum(1 for held in self.hands[seat] if held == card)

    def _discard(self, seat: i64, card: i64) -> None:
        self.hands[seat] = remove(self.hands[seat], card)
        self.discards[card] += 1
        self.top_discard = card

    # Loads

    def waiting(self) -> i64:
        """The remover who is due the next furniture card, if any."""
        if self.next_load < self.box.loads:
            for number in range(REMOVERS):
                if self.removers[number].load == NONE:
                    return number
        return NONE

    def _load_up(self) -> None:
        if self.waiting() != NONE:
            self._ask(phases.RINGING, CHANCE)
        elif self.turns:
            self._end_turn()
        else:
            self._begin_turn(0)

    def _hand_out_load(self, floor: i64) -> None:
        remover = self.removers[self.waiting()]
        remover.load = self.next_load
        remover.floor = floor
        self.next_load += 1
        self._load_up()

    # A turn

    def _begin_turn(self, seat: i64) -> None:
        self.turns += 1
        self.mover = seat
        self.moved = self.first_card = self.second_card = self.helper = NONE
        for remover in self.removers:
            if remover.tea == seat:
                remover.tea = NONE
                self.discards[self.box.tea_card] += 1
                self.top_discard = self.box.tea_card
        self._ask(phases.MOVING, seat)

    def _move(self, action: i64) -> None:
        card = self.box.actions.card_of(action)
        self._discard(self.mover, card)
        if self.phase == phases.MOVING:
            self.moved = self.box.actions.remover_of(action)
            self.first_card = card
            self.phase = phases.ONWARD
        else:
            self.second_card = card
        remover = self.removers[self.moved]
        remover.space = self.box.reached(remover.space, action)

    def _look(self) -> None:
        remover = self.removers[self.moved]
        remover.show_marker(self.mover, self.turns)
        floor = self.box.floor_at[remover.space]
        if floor == remover.floor:
            self._arrive()
            return
        if floor != NONE:
            remover.rule_out(floor)
        # Asked with or without a tea break in the hand, or the turn would tell.
        self.phase = phases.LOOKING

    def recent_mover(self, remover: Remover) -> i64:
        """The seat that moved it last, unless a later turn of that seat has begun."""
        return remover.moved_by if self.turns - remover.moved_in < self.box.players else i64(NONE)

    def may_break(self) -> bool:
        """Whether a tea break is allowed now, for a mover who holds one."""
        return self.second_card == NONE and self.another_is_free(self.moved)

    def another_is_free(self, number: i64) -> bool:
        for other in range(REMOVERS):  # noqa: SIM110 (a loop compiles to faster code)
            if other != number and self.removers[other].free():
                return True
        return False

    def _put_marker_back(self, tea: bool) -> None:
        if tea:
            self.hands[self.mover] = remove(self.hands[self.mover], self.box.tea_card)
            self.removers[self.moved].tea = self.mover
        self._end_turn()

    def _end_turn(self) -> None:
        """The mover draws up to a full hand. Then it is the turn of the player to the left."""
        # House rule: drawing comes last, so that no new card can be played in this turn.
        self._refill(self.mover)

    def _left_of(self, seat: i64, places: i64) -> i64:
        left = seat + places
        return left - self.box.players if left >= self.box.players else left

    # A delivery

    def _arrive(self) -> None:
        players = self.box.players
        if players == 2:
            self._pack(NONE)
        elif self.box.by_cards:
            self._announce_totals()
            # House rule: the rulebook has no tie-break, so the first to the left helps.
            best = self._left_of(self.mover, 1)
            for offset in range(2, players):
                seat = self._left_of(self.mover, offset)
                if self.total(seat) > self.total(best):
                    best = seat
            self._pack(best)
        else:
            self.phase = phases.CHOOSING

    def at_door(self) -> i64:
        """The remover who is delivering, and whose marker is face up."""
        return self.moved if phases.CHOOSING <= self.phase <= phases.TIPPING else i64(NONE)

    def _announce_totals(self) -> None:
        """All but the mover add up the points on their cards that show the remover at the door."""
        load = self.removers[self.moved].load
        if self.announced[load]:
            return  # A replay without the hands knows them beforehand.
        totals = [0] * self.box.players
        for seat in range(self.box.players):
            for card in self.hands[seat]:
                if seat != self.mover and self.box.suit[card] == self.moved:
                    totals[seat] += self.box.value[card]
        self.announced = self.announced.copy()
        self.announced[load] = totals

    def total(self, seat: i64) -> i64:
        """What the seat has announced for the delivery at the door."""
        return self.announced[self.removers[self.moved].load][seat]

    def _pack(self, helper: i64) -> None:
        self.helper = helper
        if self.box.extras and self.markers[self.removers[self.moved].floor] < self.box.markers:
            self.phase = phases.PACKING
        else:
            self._ask(phases.CARRY, CHANCE)

    def _add_extra(self, action: i64) -> None:
        if action == actions.READY:
            self._ask(phases.CARRY, CHANCE)
        else:
            self.extras = [*self.extras, action - self.box.actions.extra]

    def sticks(self) -> i64:
        """The kind for the next carry."""
        return self.box.rotation[len(self.deliveries) % len(self.box.rotation)]

    def job(self, whole: bool = False) -> Delivery:
        """The delivery at the door, up to and at its carry."""
        at = self.removers[self.moved]
        tip = self.box.tips[at.load] + self.box.extra_tip * len(self.extras)
        sticks = self.sticks()
        return Delivery(
            at.load, at.floor, self.mover, self.helper, sticks, self.extras, tip, whole, self.turns
        )

    def by_lift(self) -> bool:
        """Whether the last card played was a lift."""
        last = self.first_card if self.second_card == NONE else self.second_card
        return last == self.box.lift_card

    def _carry(self, whole: bool) -> None:
        job = self.job(whole)
        self.deliveries = [*self.deliveries, job]
        if whole:
            self.cash = _plus(self.cash, self.mover, job.tip)
            if self.helper != NONE:
                self.cash = _plus(self.cash, self.helper, job.tip)
        self.bag_draws = 0 if self.by_lift() else self.box.draws[job.floor]
        self._offer_bag()

    def _draw_from_bag(self, coin: bool) -> None:
        self.bag_draws -= 1
        if coin:
            self.bag_coins -= 1
            self.cash = _plus(self.cash, self.mover, 1)
        else:
            self.bag_buttons -= 1
            self.buttons = _plus(self.buttons, self.mover, 1)
        self._offer_bag()

    def _offer_bag(self) -> None:
        # House rule: what is drawn stays out, as a tip does, so the bag can run empty.
        if self.bag_draws and self.bag_coins + self.bag_buttons:
            self._ask(phases.TIPPING, CHANCE)
        else:
            self._finish_delivery()

    def _finish_delivery(self) -> None:
        self.markers = _plus(self.markers, self.removers[self.moved].floor, -1)
        self.removers[self.moved] = Remover()
        self.extras = []
        if len(self.deliveries) == self.box.loads - 1:
            self._ask(phases.END, OVER)
        elif self.box.by_cards:
            self._ask(phases.LOSING, CHANCE)
        else:
            self._load_up()

    def scores(self) -> list[int]:
        # House rule: the rulebook has no tie-break, so a tie is shared.
        return self.cash.copy()

    # What can be done

    def legal_actions(self) -> list[int]:
        box, phase = self.box, self.phase
        if phase in (phases.MOVING, phases.ONWARD):
            return self._turns()
        if phase == phases.LOOKING:
            return [actions.TEA, actions.END] if self.allows(actions.TEA) else [actions.END]
        if phase == phases.DRAWING:
            return self._drawable()
        if phase == phases.CARRY:
            return [actions.WHOLE, actions.BROKEN]
        if phase == phases.RINGING:
            return [box.actions.bell + floor for floor in range(box.floors) if self._unused(floor)]
        if phase == phases.LOSING:
            hand = self.hands[self.helper]
            return [box.actions.lose + card for card in range(box.kinds) if card in hand]
        if phase == phases.PACKING:
            first = box.actions.extra
            spare = box.spare[self.removers[self.moved].load]
            pieces = [first + piece for piece in spare if piece not in self.extras]
            return [actions.READY, *pieces]
        return [action for action in range(actions.COIN, box.actions.walk) if self.allows(action)]

    def _drawable(self) -> list[int]:
        pile, cards = self.pile, i64(0)
        for card in range(len(pile)):
            cards |= i64(pile[card] > 0) << card
        return bits.listed(self.box.actions.draw, cards)

    def _turns(self) -> list[int]:
        """The ways to begin a turn, or to go on with it."""
        table, cards = self.box.actions, self._playable()
        if not cards:
            return [actions.LOOK]
        at = i64(self.phase == phases.ONWARD)
        one, two = self._movements(0, cards), self._movements(1, cards)
        three, rides = self._movements(2, cards), self._movements(REMOVERS, cards)
        count = at + bits.size(one) + bits.size(two) + bits.size(three) + bits.size(rides)
        if not count:
            # House rule: who cannot move discards a card instead, or the game would be stuck.
            return bits.listed(table.discard, cards)
        legal = [actions.LOOK] * count
        at = bits.put(legal, at, table.first_of(0), one)
        at = bits.put(legal, at, table.first_of(1), two)
        at = bits.put(legal, at, table.first_of(2), three)
        bits.put(legal, at, table.first_of(REMOVERS), rides)
        return legal

    def _playable(self) -> i64:
        """As a bit set. A walk may be followed by a ride, and a ride by a walk."""
        cards: i64 = 0
        for card in self.hands[self.mover]:
            cards |= bits.only(card)
        if self.phase == phases.MOVING:
            return cards
        if self.second_card != NONE:
            return 0
        lift = bits.only(self.box.lift_card)
        return cards & ~lift if self.first_card == self.box.lift_card else cards & lift

    def _movements(self, block: i64, cards: i64) -> i64:
        """Those of one block of actions that the cards allow, as a bit set from its first."""
        box = self.box
        if block < REMOVERS:
            if not self._may_move(block):
                return 0
            space = self.removers[block].space
            return cards & box.ups[space] | (cards & box.downs[space]) << box.numbers
        rides: i64 = 0
        if bits.has(cards, box.lift_card):
            for number in range(i64(REMOVERS)):
                if self._may_move(number):
                    rides |= box.rides[self.removers[number].space] << number * box.floors
        return rides

    def _may_move(self, number: i64) -> bool:
        return self.removers[number].free() if self.phase == phases.MOVING else number == self.moved

    def _count_movements(self, cards: i64) -> i64:
        count: i64 = 0
        if cards:
            for block in range(i64(_BLOCKS)):
                count += bits.size(self._movements(block, cards))
        return count

    def _unused(self, floor: i64) -> i64:
        """The markers for that floor that have not been drawn."""
        count = self.markers[floor]
        for remover in self.removers:
            if remover.floor == floor:
                count -= 1
        return count

    def allows(self, action: int) -> bool:
        return 0 <= action < len(self.box.actions.moves) and self._allows(action)

    def _allows(self, action: i64) -> bool:
        box, phase = self.box, self.phase
        if phase == phases.DRAWING:
            card = action - box.actions.draw
            return 0 <= card < box.kinds and self.pile[card] > 0
        if phase in (phases.MOVING, phases.ONWARD):
            if box.actions.is_movement(action):
                riding = action >= box.actions.lift
                block = i64(REMOVERS) if riding else box.actions.remover_of(action)
                movements = self._movements(block, self._playable())
                return bits.has(movements, action - box.actions.first_of(block))
            if phase == phases.ONWARD:
                return action == actions.LOOK
            return box.actions.is_discard(action) and action in self._turns()
        if phase == phases.LOOKING:
            if action == actions.TEA:
                return self.holds(self.mover, box.tea_card) and self.may_break()
            return action == actions.END
        if phase == phases.CHOOSING:
            helper = action - actions.HELPER
            return 0 <= helper < box.players and helper != self.mover
        if phase == phases.TIPPING:
            if action == actions.COIN:
                return self.bag_coins > 0
            return action == actions.BUTTON and self.bag_buttons > 0
        return phase != phases.END and action in self.legal_actions()

    def chance_weights(self) -> list[int]:
        box, phase = self.box, self.phase
        if phase == phases.DRAWING:
            return [count for count in self.pile if count]
        if phase == phases.RINGING:
            return [self._unused(action - box.actions.bell) for action in self.legal_actions()]
        if phase == phases.CARRY:
            # House rule: where no hands carry it, a load arrives whole by the edition's odds.
            odds = box.carry_odds(self.removers[self.moved].load, self.sticks(), self.extras)
            return [odds, CERTAIN - odds]
        if phase == phases.TIPPING:
            return [count for count in [self.bag_coins, self.bag_buttons] if count]
        first = box.actions.lose
        return [self.copies_held(self.helper, action - first) for action in self.legal_actions()]

    def random_action(self, rng: Rng) -> int:
        if self.turn == CHANCE:
            return self.outcome_at(rng.fraction())
        if self.phase == phases.LOOKING:
            tea = self.allows(actions.TEA)
            return actions.TEA if rng.below(2 if tea else 1) == 0 and tea else actions.END
        if self.phase in (phases.MOVING, phases.ONWARD):
            return self._random_turn(rng)
        return rng.pick(self.legal_actions())

    def _random_turn(self, rng: Rng) -> i64:
        """One of `_turns`, without listing them."""
        cards, looks = self._playable(), i64(self.phase == phases.ONWARD)
        count = looks + self._count_movements(cards)
        if not count:
            return rng.pick(self._turns())
        at: i64 = rng.below(count) - looks
        if at < 0:
            return actions.LOOK
        block: i64 = 0
        while at >= bits.size(movements := self._movements(block, cards)):
            at -= bits.size(movements)
            block += 1
        while at:
            movements = bits.without_lowest(movements)
            at -= 1
        return self.box.actions.first_of(block) + bits.lowest(movements)

    def outcome_at(self, luck: float) -> i64:
        """The chance move at that point, from 0 to 1, of all of them laid out by their odds."""
        drawing = self.phase == phases.DRAWING
        weights = self.pile if drawing else vec[i64](self.chance_weights())
        roll: i64 = i64(luck * float(self.pile_size if drawing else sum(each for each in weights)))
        at: i64 = 0
        while roll >= weights[at]:
            roll -= weights[at]
            at += 1
        return self.box.actions.draw + at if drawing else i64(self.legal_actions()[at])

    # Secrets

    def without_secrets(self, seat: int) -> PackenWirsState:
        twin = self.copy()
        knowledge.forget_secrets(twin, seat, Rng(0))
        return twin

    def redeal(self, seat: int, rng: Rng) -> PackenWirsState:
        twin = self.copy()
        knowledge.forget_secrets(twin, seat, rng)
        self._puzzle(twin).deal(twin, rng)
        return twin

    def _puzzle(self, twin: PackenWirsState) -> Puzzle:
        kept = [puzzle for puzzle in self._puzzles if puzzle.ply == self.ply]
        for puzzle in kept:
            if puzzle.seat == twin.known_by:
                return puzzle
        puzzle = Puzzle(twin)
        self._puzzles = [*kept, puzzle]
        return puzzle

    def __reduce__(self) -> tuple[object, ...]:
        if self.known_by == NONE:
            return super().__reduce__()
        known = knowledge.witnessed(self, self.known_by)
        return knowledge.restore, (self.game, self.known_by, self.history(), known)
