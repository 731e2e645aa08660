"""How `hard` imagines the rest of a round for three or more, whose end its network then judges."""

from typing import Final, cast, final

from stube.core.rng import Rng
from stube.core.state import State
from stube.games.speicherstadt.bots.easy_medium import Bidder
from stube.games.speicherstadt.bots.loading import finish_round
from stube.games.speicherstadt.bots.weights import Weights
from stube.games.speicherstadt.rules import phases
from stube.games.speicherstadt.rules.state import SpeicherstadtState

# All play like `medium`, but misjudge moves by up to this many points, since not all think alike.
_BLUR: Final = 2.0


@final
class RestOfRound:
    def __init__(self, state: SpeicherstadtState, weights: Weights, rng: Rng) -> None:
        self._bidder = Bidder(state, weights)
        self._weights = weights
        self._rng = rng

    def play_out(self, start: State) -> State:
        state = cast(SpeicherstadtState, start).copy()
        while state.phase in (phases.DEMAND, phases.PURCHASE):
            state.perform(self._bidder.move(state, self._rng, _BLUR))
        finish_round(state, self._weights)
        return state
