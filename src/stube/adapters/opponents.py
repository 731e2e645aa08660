"""A batch of games in each of which one seat is the learner's, and bots play the others."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from os import PathLike
from random import Random
from typing import Final, NamedTuple

from stube import bots
from stube.adapters.episodes import MAX_MOVES, returns
from stube.bots import Bot, BotSpec, Conditions, Method
from stube.bots.built_in import BuiltInBot
from stube.bots.network.evaluator import Evaluator, at_full_speed
from stube.bots.own import running
from stube.core.batch import Batch
from stube.core.errors import BadSetup, IllegalMove, quoted
from stube.core.game import Game
from stube.core.rng import Rng
from stube.core.state import OVER
from stube.search.bot_hooks import bot_hooks
from stube.search.rules_of_thumb import QuickBot, play_on

Opponents = str | Bot | Sequence[str | Bot]
# `hard` gets a count of rollouts in place of a time, so that a seed repeats an episode.
_SEARCHING: Final = Conditions(iterations=200)
_BY_POLICY: Final = Conditions(iterations=1)
_SAMPLE: Final = 200  # random games, for a game that names no lowest score


class Outcome(NamedTuple):
    reward: float
    terminated: bool
    truncated: bool


GOING_ON: Final = Outcome(0.0, False, False)


class Setting:
    """Whom the learner plays against, from which seat, and for what."""

    def __init__(self, game: Game, opponents: Opponents, reward: str, seat: int | None) -> None:
        if reward not in ("win", "score"):
            raise BadSetup(f"`reward` is 'win' or 'score', not {quoted(reward)}.")
        if seat is not None and seat not in range(game.players):
            raise BadSetup(f"`seat` is None, or 0 to {game.players - 1}, not {quoted(seat)}.")
        listed = opponents if isinstance(opponents, list | tuple) else [opponents]
        if not listed:
            raise BadSetup("`opponents` is empty: name at least one bot.")
        self.makers = [_maker(game, each) for each in listed]
        self.by_score = reward == "score"
        self.seats = range(game.players) if seat is None else [int(seat)]

    @property
    def own_bots(self) -> list[BotSpec]:
        named = [each.spec for each in self.makers if isinstance(each, _Named)]
        return [spec for spec in named if spec.method is Method.OWN]


class _Named:
    def __init__(self, spec: BotSpec) -> None:
        self.spec = spec.apart()

    def __call__(self, seed: int) -> Bot:
        has_policy = self.spec.network and self.spec.network.contents.action_scales
        return self.spec.make(seed, _BY_POLICY if has_policy else _SEARCHING)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy shares no process with the original, and so none of a bot's dice."""
        return _Named, (self.spec,)


def _maker(game: Game, opponent: object) -> Callable[[int], Bot]:
    """From a seed to a bot."""
    if isinstance(opponent, str | PathLike):
        spec = bots.resolve(opponent)
        # What does not fit is refused now, and not in mid-training.
        spec.check(game)
        return _Named(spec)
    if isinstance(opponent, type) or not callable(getattr(opponent, "choose", None)):
        raise BadSetup(
            "An opponent is a level, a trained bot's file, file.py:Class, or an object with "
            f"choose(perspective), not {quoted(opponent)}."
        )
    return partial(_same, opponent)  # type: ignore[arg-type]


def _same(opponent: Bot, seed: int) -> Bot:
    return opponent


@lru_cache(maxsize=16)
def lowest_score(game: Game) -> int:
    """The game's own bound, or else the lowest that random play comes to."""
    if game.lowest_score is not None:
        return game.lowest_score
    batch, rng = Batch(game, _SAMPLE, MAX_MOVES, 0), Rng(1)
    for number, state in enumerate(batch.states):
        while batch.move(number, state.random_action(rng)):
            pass
    return min(min(state.scores()) for state in batch.states)


class _Opponents:
    """Those of one game, by seat. The learner's has None."""

    def __init__(self, game: Game, seated: list[Bot | None]) -> None:
        self._game = game
        self._seated = seated
        self._quick = [_quick(game, bot) for bot in seated]
        self._policies = [bot.policy(game) if type(bot) is BuiltInBot else None for bot in seated]
        self._rules = bot_hooks(game).rules_of_thumb()

    def answer(self, batch: Batch, number: int) -> tuple[Evaluator, list[int]] | None:
        """They move until the learner is to, or until this policy has that choice."""
        state = batch.states[number]
        try:
            while play_on(batch, number, self._quick, self._rules):
                # Here a game waits for a bot that is asked from Python.
                if (bot := self._seated[state.turn]) is None:
                    break
                if not (policy := self._policies[state.turn]):
                    action = bot.choose(state.perspective(state.turn))
                elif len(legal := state.legal_actions()) > 1:
                    return policy, legal
                else:
                    action = legal[0]
                if not batch.move(number, action):
                    break
        except IllegalMove as error:
            # Not an `IllegalMove`, which would be taken for the learner's.
            name = type(self._seated[state.turn]).__name__
            raise RuntimeError(f"The opponent {name} made an illegal move: {error}") from error
        return None

    def __reduce__(self) -> tuple[object, ...]:
        return _Opponents, (self._game, self._seated)


def _quick(game: Game, bot: Bot | None) -> QuickBot | None:
    if type(bot) is not BuiltInBot or not bot.plays_by_rule(game):
        return None
    bot.spec.check(game)
    return bot.quick


class AgainstBots:
    """Between calls, it is the learner's turn in every game that has not ended."""

    def __init__(self, batch: Batch, setting: Setting, seed: int) -> None:
        """Each game is still to `begin`."""
        self.batch = batch
        self._setting = setting
        self._random = Random(seed)
        count = len(batch.states)
        self.seats = [0] * count
        self._opponents: dict[int, _Opponents] = {}
        self._paid = [0] * count  # the score that has been paid out as reward

    def begin(self, number: int, seeds: tuple[int, int] | None = None) -> None:
        """With seeds for the draws and the bots, as the first game of a new batch would."""
        batch, random = self.batch, self._random
        if seeds:
            batch.rngs[number], random = Rng(seeds[0]).fork(), Random(seeds[1])
            batch.begin(number)
        self.seats[number] = seat = random.choice(self._setting.seats)
        makers = random.choices(self._setting.makers, k=batch.game.players - 1)
        seated: list[Bot | None] = [make(random.getrandbits(62)) for make in makers]
        seated.insert(seat, None)
        self._paid[number] = 0
        while True:
            batch.begin(number)
            self._opponents[number] = _Opponents(batch.game, seated)
            state = batch.states[number]
            while state.turn not in (seat, OVER):
                self._answer([number])
            if state.turn == seat:  # Or else it is over before the learner had a move.
                return

    def move(self, actions: Mapping[int, int]) -> dict[int, Outcome]:
        """By game: the learner's move, and the bots' moves up to the next."""
        self._answer(self._made(actions))
        return {number: self._outcome(number) for number in actions}

    def _made(self, actions: Mapping[int, int]) -> Iterator[int]:
        """The games that go on, one by one, so that each is still in the processor's cache."""
        return (number for number, action in actions.items() if self.batch.move(number, action))

    def _answer(self, numbers: Iterable[int]) -> None:
        """A policy chooses for all games that wait for it at once."""
        states = self.batch.states
        while waiting := self._waiting(numbers):
            actions: dict[int, int] = {}
            with at_full_speed():
                for policy, legal in waiting.items():
                    chosen = policy.favourites([states[at] for at in legal], list(legal.values()))
                    actions.update(zip(legal, chosen, strict=True))
            numbers = self._made(actions)

    def _waiting(self, numbers: Iterable[int]) -> dict[Evaluator, dict[int, list[int]]]:
        waiting: dict[Evaluator, dict[int, list[int]]] = {}
        for number in numbers:
            if due := self._opponents[number].answer(self.batch, number):
                waiting.setdefault(due[0], {})[number] = due[1]
        return waiting

    def _outcome(self, number: int) -> Outcome:
        batch = self.batch
        going = batch.goes_on(number)
        if going and not self._setting.by_score:
            return GOING_ON
        state = batch.states[number]
        over = state.turn == OVER
        reward = returns(state)[self.seats[number]] if over else 0.0
        if self._setting.by_score:
            score = self.score(number)
            reward, self._paid[number] = float(score - self._paid[number]), score
        return Outcome(reward, over, not (going or over))

    def forfeit(self, number: int) -> Outcome:
        """An episode that is given up pays no more in all than any that is played to its end."""
        reward = -1
        if self._setting.by_score:
            reward += min(0, lowest_score(self.batch.game) - self._paid[number])
        return Outcome(float(reward), True, False)

    def score(self, number: int) -> int:
        return self.batch.states[number].scores()[self.seats[number]]

    def __getstate__(self) -> object:
        # Also while none of them is drawn, so that a refusal does not go by luck.
        for spec in self._setting.own_bots:
            raise running.not_copied(spec)
        return vars(self)
