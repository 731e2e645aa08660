"""That `redeal` draws the secrets by the right odds. Both checks are tests by sampling."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from math import sqrt
from typing import Final

from stube.core.guess import Guess, advance, odds_in
from stube.core.leaves import unordered
from stube.core.redealing import has_own_redeal
from stube.core.rng import Rng
from stube.core.state import State
from stube.testing.sample import Checks, Sample

CHECKS: Final = Checks()
# In standard errors. The sample is doubled for as long as something stands out by the next of
# these. Luck reaches the last less than once in 30 million times (Hoeffding).
_SUSPECT: Final = (1.8, 2.6, 3.4, 4.2, 5.0, 6.0)

_Fact = tuple[str, str]  # where, and what is there


@CHECKS.add
def redeal_does_not_lean_toward_the_true_secrets(sample: Sample) -> None:
    """This finds a secret that it never redraws, and so one that its own results all share."""
    for one, other in sample.alike if has_own_redeal(sample.game.new_state()) else ():
        sample.suspect(one.state, other.state)
        seed = sample.random.randrange(10**9)
        if not _difference(one, *(it.state.resample(it.seat, seed) for it in (one, other))):
            continue
        truth = _difference(one, one.state, other.state)
        if fact := _standing_out(8, partial(_lean, sample, one, other, truth)):
            raise AssertionError(
                f"`redeal` depends on the true secrets: of two games that seat {one.seat} cannot "
                f"tell apart, it guesses {fact[1]!r} in {fact[0]} far more often in the one in "
                "which that is true. Draw all that the seat has not witnessed anew."
            )


def _lean(sample: Sample, one: Guess, other: Guess, truth: Mapping[_Fact, int]) -> dict[_Fact, int]:
    guessed = _difference(one, _redealt(sample, one), _redealt(sample, other))
    return {fact: guessed[fact] for fact in truth if fact in guessed}


@CHECKS.add
def redeal_draws_by_the_right_odds(sample: Sample) -> None:
    """A walk from guess to guess keeps the right odds, and moves wrong ones toward them."""
    choices = [
        [guess for guess in known if guess.hidden and guess.state.turn >= 0]
        for known in sample.knowledge
    ]
    if not (choices := [guesses for guesses in choices if guesses]):
        return
    first, later = sample.random.choice(choices), sample.random.choice(choices)
    for known in (first[0], sample.random.choice(later)):
        sample.suspect(known.state)
        walks = _Walks(sample, known)
        cost = sample.cost_of_redeal(known.state) + walks.steps * known.state.ply // 2
        count = min(max(sample.affords(20_000) // cost, 12), 300)
        if fact := _standing_out(count, walks.change, walks.holds_however_others_choose):
            raise AssertionError(
                f"`redeal` guesses for seat {known.seat} by the wrong odds: {fact[1]!r} is in "
                f"{fact[0]} {walks.before[fact]:,} times in {walks.count:,} redeals, but "
                f"{walks.after[fact]:,} times after a random walk by the true odds. "
                "Let your own `redeal` give every deal that fits, as often as chance would."
            )


class _Walks:
    """Redeals, each of which is walked on a little."""

    def __init__(self, sample: Sample, known: Guess) -> None:
        self._sample, self._known, self._rng = sample, known, Rng(sample.seed)
        self.steps = 4 + 2 * len(known.hidden)
        self.count = 0
        self.before, self.after = Counter[_Fact](), Counter[_Fact]()
        self._choices_matter = False

    def change(self) -> dict[_Fact, int]:
        known = self._known
        history = _redealt(self._sample, known).history()
        if len(history) != len(known.actions):
            return {}
        state, odds, chosen = known.game.new_state(), [], []
        for action in history:
            if state.turn >= 0:
                chosen.append(state.ply)
            odds.append(odds_in(state))
            advance(state, action)
        start = replace(known, state=state, actions=tuple(history), odds=tuple(odds))
        end = start.walked(self.steps, self._rng)
        self._choices_matter |= any(
            ply in known.hidden or len({len(it.odds[ply]) for it in (known, start, end)}) > 1
            for ply in chosen
        )
        self.count += 1
        self.before.update(_facts(known, start.state))
        self.after.update(_facts(known, end.state))
        return _difference(known, start.state, end.state)

    def holds_however_others_choose(self, fact: _Fact) -> bool:
        """Odds may depend on how one thinks that the others choose. But what may be is never 0."""
        return not (self._choices_matter and self.before[fact])


def _standing_out(
    count: int,
    change: Callable[[], Mapping[_Fact, int]],
    matters: Callable[[_Fact], bool] = lambda _: True,
) -> _Fact | None:
    """A fact whose changes, which should go up as often as down, go one way beyond all luck."""
    sums, squares = Counter[_Fact](), Counter[_Fact]()
    for doublings, least in enumerate(_SUSPECT):
        for _ in range(count << max(doublings - 1, 0)):
            for fact, number in change().items():
                sums[fact] += number
                squares[fact] += number**2
        errors = {it: abs(sums[it]) / sqrt(squares[it]) for it in squares if matters(it)}
        if max(errors.values(), default=0) < least:
            break
        if errors[worst := max(errors, key=errors.__getitem__)] >= _SUSPECT[-1]:
            return worst
    return None


def _redealt(sample: Sample, known: Guess) -> State:
    return known.state.resample(known.seat, sample.random.randrange(10**9))


def _difference(known: Guess, one: State, other: State) -> dict[_Fact, int]:
    ones, others = _facts(known, one), _facts(known, other)
    return {it: ones[it] - others[it] for it in ones | others if ones[it] != others[it]}


def _facts(known: Guess, state: State) -> Counter[_Fact]:
    """What each seat has in view. The order of a hand or of its draws is free to be any."""
    game, facts = known.game, Counter[_Fact]()
    for seat in range(game.players):
        for (key, word), count in unordered(state.view(seat)).items():
            facts[f"`view.{key}` of seat {seat}", word] += count
    # A card that nobody sees counts too. Once play has begun, it may be one that no longer matters.
    if all(clue.turn < 0 for clue in known.clues[known.hidden[0] : -1]):
        facts.update(("`moves`", game.text(action)) for action in state.history())
    return facts
