"""Seeded games, and positions from all over them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from functools import cached_property
from math import ceil
from random import Random

from stube import games
from stube.bots import bot
from stube.core.game import Game
from stube.core.guess import Guess
from stube.core.options import Option
from stube.core.redealing import has_own_redeal
from stube.core.rng import Rng
from stube.core.state import CHANCE, OVER, State

MOST_ACTIONS = 100_000
_LONGEST_KNOWN = 200  # moves; walking among longer histories is slow


class Sample:
    """`effort` scales the work. That is counted in moves, so that a seed always finds the same."""

    def __init__(self, game: Game[State], seed: int, effort: float = 1.0) -> None:
        self.game = game
        self.seed = seed
        self.effort = effort
        self.random = Random(seed)
        self.watchers = [None, *range(game.players)]
        self.suspects: tuple[State, ...] = ()

    def suspect(self, *states: State) -> None:
        """A fault from here on is told with the moves of these: one position, or two."""
        self.suspects = states

    def each(self, states: Iterable[State]) -> Iterator[State]:
        for state in states:
            self.suspect(state)
            yield state

    def affords(self, work: int) -> int:
        return ceil(work * self.effort)

    def spread(self, states: Sequence[State], count: int) -> Iterator[State]:
        """So many at full effort, the earliest first."""
        chosen = self.random.sample(states, min(self.affords(count), len(states)))
        return self.each(sorted(chosen, key=lambda state: state.ply))

    def many_positions(self, count: int) -> Iterator[State]:
        """All of as many random games as it takes. Each is gone when the next comes."""
        left = self.affords(count)
        while left > 0:
            for state in self.each(positions(self.game, self.random.getrandbits(32))):
                left -= 1
                yield state

    @cached_property
    def random_runs(self) -> list[list[State]]:
        """All positions of one or more random games."""
        runs: list[list[State]] = []
        for state in self.many_positions(1000):
            runs += [[]] * (not runs or runs[-1][-1].turn == OVER)
            runs[-1].append(state.copy())
        return runs

    @cached_property
    def runs(self) -> list[list[State]]:
        """All positions of a random game and of one among bots, who get further into the rules."""
        levels = [("easy", "medium")[seat == 0] for seat in range(self.game.players)]
        played = self.each(positions(self.game, self.seed, levels))
        return [self.random_runs[0], [state.copy() for state in played]]

    def some(self, count: int) -> Iterator[State]:
        """So many positions of each of the `runs`, and its end."""
        rng = Random(self.seed)
        return self.each([it for run in self.runs for it in [*rng.choices(run, k=count), run[-1]]])

    @cached_property
    def knowledge(self) -> list[list[Guess]]:
        """For one seat after another: what it knows after each move of a game with secrets."""
        known: list[list[Guess]] = []
        left, players = self.affords(1200) * self.game.has_secrets, self.game.players
        # A `redeal` of the game's own may keep what only the view has told.
        by_views = has_own_redeal(self.game.new_state())
        while left > 0:
            run = self.random_runs[len(known) % len(self.random_runs)]
            guesses = [Guess(run[0], (self.seed + len(known)) % players, by_views)]
            for action in run[-1].history()[: self.affords(_LONGEST_KNOWN)]:
                self.suspect(guesses[-1].state)
                guesses.append(guesses[-1].after(action))
            known.append(guesses)
            left -= len(guesses)
        return known

    @cached_property
    def alike(self) -> list[tuple[Guess, Guess]]:
        """Pairs of games that a seat cannot tell apart, found without `redeal`."""
        guesses = [guess for known in self.knowledge for guess in known if guess.hidden]
        chosen = self.random.sample(guesses, min(self.affords(120), len(guesses)))
        rng, pairs = Rng(self.seed), []
        for guess in sorted(chosen, key=lambda it: len(it.actions)):
            self.suspect(guess.state)
            other = guess.walked(16 + 2 * len(guess.hidden), rng)
            if other.actions != guess.actions:
                pairs.append((guess, other))
        return pairs

    def cost_of_redeal(self, state: State) -> int:
        """A game's own replays it about once, and the default many times."""
        return (10 + state.ply) * (1 if has_own_redeal(state) else 10 + state.ply)

    def snapshot(self, state: State) -> object:
        return deepcopy(
            {
                "turn": state.to_move,
                "legal_actions": state.legal_actions(),
                "scores": state.scores(),
                "history": state.history(),
                "view": {str(seat): state.view(seat) for seat in self.watchers},
            }
        )


class Checks(list[Callable[[Sample], None]]):
    """A check's name says what holds, and its assertions what did not."""

    def add(self, check: Callable[[Sample], None]) -> Callable[[Sample], None]:
        self.append(check)
        return check


def setups(name: str) -> Iterator[tuple[int, dict[str, Option]]]:
    """Every number of players, and then each value of each rule option once."""
    kind = games.kind(name)
    for players in kind.player_counts:
        yield players, {}
    for option, values in kind.rule_options.items():
        for value in values[1:]:
            yield kind.player_counts[:2][-1], {option: value}


def positions(
    game: Game[State], seed: int, levels: Sequence[str] = (), iterations: int = 10
) -> Iterator[State]:
    """One state, in every position of a game. Without `levels`, the players move at random."""
    rng = Random(seed)
    bots = [bot(level, seed=rng.randrange(2**32), iterations=iterations) for level in levels]
    state = game.new_state()
    yield state
    while (seat := state.to_move) is not None:
        assert state.legal_actions(), f"Nothing is legal in {state}, yet the game is not over."
        assert state.ply < MOST_ACTIONS, f"The game has not ended after {MOST_ACTIONS:,} actions."
        if seat == CHANCE:
            state.apply(draw(state, rng))
        elif bots:
            state.apply(bots[seat].choose(state.perspective(seat)))
        else:
            state.apply(rng.choice(state.legal_actions()))
        yield state


def draw(state: State, rng: Random) -> int:
    actions, odds = zip(*state.chance_outcomes(), strict=True)
    return int(rng.choices(actions, odds)[0])
