"""That `redeal` keeps all that a seat knows, and nothing that it does not."""

import pickle
from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import Final

from stube.core.errors import IllegalMove, quoted
from stube.core.leaves import difference, leaves
from stube.core.redealing import has_own_redeal
from stube.core.rng import Rng
from stube.core.state import State
from stube.testing.sample import Checks, Sample
from stube.testing.shown import BY_REDEAL, compare

CHECKS: Final = Checks()
_PLAIN: Final = int | float | str | None


@CHECKS.add
def a_game_has_secrets_if_it_says_so(sample: Sample) -> None:
    game = sample.game
    if game.has_secrets:
        redealt = (other.history() != state.history() for _, state, other in _guesses(sample, 4000))
        assert sample.alike or any(redealt), (
            "`has_secrets` is True, but no seat is ever in doubt. Does `witness` tell too much?"
        )
        return
    for state in sample.spread(sample.random_runs[0], 60):
        for seat in range(game.players):
            same = state.resample(seat, 1).history() == state.history()
            assert same, "`has_secrets` should be True, since `redeal` changes something."
    for end in sample.each([sample.random_runs[0][-1]]):
        for seat in range(game.players):
            found = difference({"events": end.events(seat)}, {"events": end.events(None)})
            assert not found, (
                f"Seat {seat} witnesses more than a spectator: {found} "
                "Set `has_secrets`, or bots will see it."
            )


@CHECKS.add
def redeal_changes_nothing_that_a_seat_is_shown(sample: Sample) -> None:
    for seat, state, other in _guesses(sample, 10_000):
        sample.suspect(state, other)
        try:
            replayed = sample.game.replay(other.history())
        except IllegalMove as error:
            raise AssertionError(f"The history that `redeal` gives is illegal: {error}") from None
        found = difference(sample.snapshot(other), sample.snapshot(replayed))
        assert not found, (
            f"What `redeal` gives is not where its own history leads: {found} "
            "Return `self.game.replay(actions)`, since the history holds the secrets too."
        )
        compare(sample, seat, state, other, BY_REDEAL)


@CHECKS.add
def redeal_leaves_no_trace_of_the_true_secrets(sample: Sample) -> None:
    """A position and its redeal give the same guess for each seed.

    A guess may well be the truth, by luck or by deduction. But it is then the guess in both.
    """
    pairs = [it for it in _guesses(sample, 8_000) if it[1].history() != it[2].history()]
    for seat, state, other in pairs:
        sample.suspect(state, other)
        if has_own_redeal(state):  # The default is never given a secret.
            _try_seeds(sample, seat, state, other, sample.affords(150_000) // len(pairs))
        ones, others = (it.perspective(seat) for it in (state, other))
        kept, rival = (_attributes(it.guessed_state()) for it in (ones, others))
        found = difference(
            *({key: it[key] for key in kept if key in rival} for it in (kept, rival))
        )
        assert not found, f"The state that a bot in seat {seat} gets still has a secret: {found}"
        assert pickle.dumps(ones) == pickle.dumps(others), _trace(state, other, seat, 0)


def _try_seeds(sample: Sample, seat: int, state: State, other: State, moves: int) -> None:
    seeds = sample.random.sample(range(10**6), moves // (2 * sample.cost_of_redeal(state)))
    view = state.view(seat)
    for seed in [*_rare_seeds(), *seeds]:
        guess = state.resample(seat, seed)
        if guess.view(seat) != view:
            compare(sample, seat, state, guess, BY_REDEAL)
        if guess.history() != other.resample(seat, seed).history():
            raise AssertionError(_trace(state, other, seat, seed))


def _trace(state: State, other: State, seat: int, seed: int) -> str:
    call = f"`resample({seat}, {seed})`"
    first, second, *again = (
        {"moves": list(map(it.game.text, it.resample(seat, seed).history()))}
        for it in (state, other, *[state] * 20)
    )
    if any(it != first for it in again) or not (found := difference(first, second)):
        return f"{call} gives other `moves` when it is repeated. Let `redeal` draw only by `rng`."
    return (
        f"{call} depends on the true secrets, in two games that seat {seat} cannot tell apart: "
        f"{found} Keep no hidden move in `redeal`, and sort hidden cards before shuffling them."
    )


def _attributes(state: State) -> dict[str, object]:
    """Those that are plain data. Others need not be equal to their like."""
    return {
        name: value
        for name, value in getattr(state, "__dict__", {}).items()
        if all(isinstance(leaf, _PLAIN) or not leaf for _, leaf in leaves(value))
    }


def _guesses(sample: Sample, moves: int) -> Iterator[tuple[int, State, State]]:
    """A seat, a position and its redeal, from all over the games, for about so much work."""
    if not sample.game.has_secrets:
        return
    states = [state for run in sample.random_runs for state in run]
    cost = sum(map(sample.cost_of_redeal, states)) // len(states)
    for state in sample.spread(states, max(moves // cost, 8)):
        movers = [state.turn] * sample.game.players * (state.turn >= 0)
        seat = sample.random.choice([*movers, *range(sample.game.players)])
        before = sample.snapshot(state)
        twin = state.copy()
        other = twin.redeal(seat, Rng(sample.random.randrange(10**6)))
        assert isinstance(other, State), f"`redeal` must give a state, not {quoted(other)}."
        assert other is not twin, "`redeal` must give a new state, not its own."
        assert not (found := difference(before, sample.snapshot(twin))), (
            f"`redeal` changes the state that it is called on: {found}"
        )
        yield seat, state, other


@cache
def _rare_seeds() -> tuple[int, int]:
    """Their first roll is the lowest of 10,000, on which a rare branch tends to hang."""
    return (
        next(seed for seed in count() if Rng(seed).below(10_000) == 0),
        next(seed for seed in count() if Rng(seed).fraction() < 1 / 10_000),
    )
