"""Many games of one setup, stepped together, with the chance moves made for them."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING, Any, Final, final

from mypy_extensions import i64

from stube.core.errors import IllegalMove
from stube.core.rng import Rng
from stube.core.state import CHANCE, OVER, State
from stube.core.tensor import Observer, Tensor

if TYPE_CHECKING:
    from stube.core.game import Game

_CHUNK: Final = 32  # observations that are written at a time, so that they stay in the cache


def draw(state: State, rng: Rng) -> None:
    """Makes the chance moves that are due, by their odds."""
    while state.turn == CHANCE:
        action = state.random_action(rng)
        state.action_log.add(action)
        state.perform(action)


@final
class Seen:
    """A row for each game: who is to move, their observation, and a byte for each action."""

    def __init__(self, game: Game, count: int, observations: Any) -> None:
        """`observations` is a flat NumPy array for all rows, which this fills."""
        self.movers = bytearray(count)
        self.observations = observations
        self.masks = bytearray(count * len(game.moves))
        self._observer: Observer = game.required_observer()
        self._width: i64 = len(self._observer.low)
        self._actions: i64 = len(game.moves)
        self._zeros = self._observer.zeros * min(count, _CHUNK)
        self._chunk = Tensor(self._zeros)
        self._row: i64 = 0

    def add(self, state: State) -> None:
        row, masks, chunk = self._row, self.masks, self._chunk
        self.movers[row] = state.turn
        start = row * self._actions
        for action in state.legal_actions():
            masks[start + action] = 1
        self._observer.fill(chunk, state, state.turn)
        self.next_row()

    def next_row(self) -> None:
        chunk = self._chunk
        self._row += 1
        chunk.start += self._width
        if chunk.start == len(chunk.numbers) or self._row == len(self.movers):
            self._hand_over()

    def _hand_over(self) -> None:
        chunk, end = self._chunk, self._row * self._width
        whole = chunk.start == len(chunk.numbers)
        written = chunk.numbers if whole else chunk.numbers[: chunk.start]
        self.observations[end - chunk.start : end] = written
        if self._row < len(self.movers):
            self._chunk = Tensor(self._zeros)


@final
class Batch:
    def __init__(self, game: Game, count: int, max_moves: int, seed: int) -> None:
        self.game = game
        self.max_moves = max_moves
        # A generator for each game, so that its luck depends on no move in another.
        rng = Rng(seed)
        self.rngs = [rng.fork() for _ in range(count)]
        self.states = [self._begun(each) for each in self.rngs]
        self.moves = [0] * count  # made by players

    def check(self, actions: list[int], ended: Container[int] = ()) -> None:
        """Refuses the first illegal action, in the words of its game."""
        for number, state in enumerate(self.states):
            if not state.allows(actions[number]) and number not in ended:
                try:
                    state.apply(actions[number])
                except IllegalMove as error:
                    error.args = (f"Game {number} of the batch: {error}",)
                    raise

    def step(self, actions: list[int], seen: Seen) -> list[tuple[int, State]]:
        """Makes a move in each game, or in none. Those that end are returned, and begun anew."""
        self.check(actions)
        ended: list[tuple[int, State]] = []
        for number, state in enumerate(self.states):
            if not self.move(number, actions[number]):
                ended.append((number, state))
                self.begin(number)
            seen.add(self.states[number])  # now, while the state is in the processor's cache
        return ended

    def move(self, number: int, action: int) -> bool:
        """Makes a move, and the draws after it. Returns whether that game goes on."""
        state = self.states[number]
        state.apply(action)
        draw(state, self.rngs[number])
        self.moves[number] += 1
        return self.goes_on(number)

    def goes_on(self, number: int) -> bool:
        return self.states[number].turn != OVER and self.moves[number] < self.max_moves

    def begin(self, number: int) -> None:
        self.states[number] = self._begun(self.rngs[number])
        self.moves[number] = 0

    def _begun(self, rng: Rng) -> State:
        state: State = self.game.new_state()
        draw(state, rng)
        return state

    def scores(self, seats: list[int]) -> list[int]:
        """Of one seat in each game."""
        return [state.scores()[seats[number]] for number, state in enumerate(self.states)]

    def look(self, seen: Seen, ended: set[int] | None = None) -> None:
        """The rows of the games that have `ended` stay 0."""
        for number, state in enumerate(self.states):
            if ended and number in ended:
                seen.next_row()
            else:
                seen.add(state)

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.game, self.max_moves, self.rngs, self.states, self.moves)


def _restored(
    game: Game, max_moves: int, rngs: list[Rng], states: list[State], moves: list[int]
) -> Batch:
    batch = Batch(game, len(states), max_moves, 0)
    batch.rngs, batch.states, batch.moves = rngs, states, moves
    return batch
