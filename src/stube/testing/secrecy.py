"""That a seat is shown nothing which its events have not told it. These checks need no `redeal`."""

from typing import Final

from stube.core.guess import advance
from stube.core.leaves import difference
from stube.core.redealing import has_own_redeal
from stube.core.state import CHANCE, State
from stube.testing.sample import Checks, Sample
from stube.testing.shown import compare

CHECKS: Final = Checks()


@CHECKS.add
def nothing_tells_a_seat_more_than_it_has_witnessed(sample: Sample) -> None:
    cause = "Their events are the same. Hide it if it is a secret, or else tell it in `witness`."
    for one, other in sample.alike:
        compare(sample, one.seat, one.state, other.state, cause)


@CHECKS.add
def no_event_tells_a_draw_that_the_view_hides(sample: Sample) -> None:
    """Without a `redeal`, the views are the only other word on what is meant to be secret."""
    game = sample.game
    if has_own_redeal(game.new_state()):
        return
    remedy = (
        "Hide it in `witness`" if game.has_secrets else "Set `has_secrets`, and write `witness`"
    )
    draws = [state for run in sample.random_runs for state in run if state.turn == CHANCE]
    for before in sample.spread(draws, 300):
        legal = before.legal_actions()
        if len(legal) < 2:
            continue
        actions = sample.random.sample(legal, 2)
        one, other = (_after(before, action) for action in actions)
        sample.suspect(one, other)
        blind = [seat for seat in range(game.players) if one.view(seat) == other.view(seat)]
        for seat in blind if len(blind) < game.players and one.turn == other.turn else ():
            found = difference(
                {"events": game.witness(before, actions[0], one, seat)},
                {"events": game.witness(before, actions[1], other, seat)},
            )
            assert not found, (
                f"Seat {seat} is told of a draw that only other seats have in their view: {found} "
                f"{remedy}. If the seat may know it, show it in its view too."
            )


def _after(before: State, action: int) -> State:
    after = before.copy()
    advance(after, action)
    return after
