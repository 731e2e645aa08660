"""Hempels Sofa, by Marco Teubner (2019)."""

from collections.abc import Mapping, Sequence, Set
from functools import cached_property
from importlib.resources import files
from random import SystemRandom
from typing import Any, ClassVar, Final, Self

from stube.core.game import Game
from stube.core.options import Option, Order
from stube.core.statistics import Statistics
from stube.games.hempels_sofa.bots import easy_medium
from stube.games.hempels_sofa.bots.features import HempelsSofaFeatures
from stube.games.hempels_sofa.bots.hard import HempelsSofaStrategy
from stube.games.hempels_sofa.bots.levels import HempelsSofaRules
from stube.games.hempels_sofa.call_scene import SECONDS, CallOpening, CallScene
from stube.games.hempels_sofa.display import events, hints, notation, walks
from stube.games.hempels_sofa.display.action_features import HempelsSofaActions
from stube.games.hempels_sofa.display.tensor import HempelsSofaObserver
from stube.games.hempels_sofa.display.view import Secrets, View, secrets, view
from stube.games.hempels_sofa.edition import Edition
from stube.games.hempels_sofa.rules import actions, phases
from stube.games.hempels_sofa.rules.components import Components
from stube.games.hempels_sofa.rules.state import HempelsSofaState
from stube.search.bot_hooks import BotHooks

_ROOMY: Final = 1500  # a size half as large again as that of the built-in edition


class HempelsSofa(Game[HempelsSofaState], BotHooks[HempelsSofaState]):
    name = "hempels-sofa"
    title = "Hempels Sofa"
    player_counts = range(2, 5)
    has_secrets = True
    rule_options: ClassVar = {"call_stop": (False, True)}
    table_options: ClassVar = {"memory_aid": (False, True)}
    edition_file = files(__name__) / "edition.toml"
    edition_model = Edition
    components: Edition
    past_editions: ClassVar = {"stube:0.1": edition_file}
    shapes: ClassVar = {
        "Edition": Edition,
        "View": View,
        "Event": events.Event,
        "Secrets": Secrets,
        "CallOpening": CallOpening,
    }
    lowest_score = 0
    skilled_by_rule = True
    skilled_games = 64
    marks: ClassVar = {"random": 98, "easy": 327, "medium": 1000, "skilled": 1057, "hard": 1095}

    view = staticmethod(view)
    secrets = staticmethod(secrets)
    witness = staticmethod(events.witness)
    recall = staticmethod(events.recall)
    narrate = staticmethod(events.narrate)
    pause = staticmethod(events.pause)
    refusal = staticmethod(notation.refusal)
    spelling = staticmethod(notation.spelling)
    reason = staticmethod(hints.reason)
    strategy = staticmethod(HempelsSofaStrategy)

    def __init__(
        self, players: int, edition: Mapping[str, Any], options: Mapping[str, object]
    ) -> None:
        super().__init__(players, edition, options)
        self.box = Components(self.components, players, bool(self.options["call_stop"]))
        self.moves = self.box.actions.moves
        # A route takes the longer to find, the more objects there are, and the more in one step.
        room = self.box.room
        in_reach = min(1.0, (3 * room.stride) ** 2 / (room.width * room.height))
        self.pace = round(7_500 / max(1.0, room.objects**2 * (0.1 + in_reach) / _ROOMY))

    def new_state(self) -> HempelsSofaState:
        return HempelsSofaState(self, self.box)

    def footprint(self) -> int:
        return super().footprint() + self.box.room.footprint()

    def reveals(self, before: HempelsSofaState, action: int) -> bool:
        # Silence tells as much as a "Stop!", so only a step onto a rug shows nothing.
        if action < actions.GIVE_UP:
            return self.box.room.landing(before.x, before.y, action) < self.box.objects
        return action >= self.box.actions.lay

    def orders(
        self, state: HempelsSofaState, seat: int, options: Mapping[str, Option]
    ) -> dict[str, Sequence[Order]]:
        return {"rug": ("farthest",)}

    def carry_out(self, state: HempelsSofaState, name: str, value: Order) -> list[int]:
        choosing = state.phase == phases.CHOOSING
        return [actions.RUG + easy_medium.farthest_rug(state)] if choosing else []

    def agrees_with(self, built_in: Self) -> bool:
        return self.components.agrees_with(built_in.components)

    def scene(
        self,
        state: HempelsSofaState,
        bots: Sequence[str | None],
        options: Mapping[str, Option],
        children: Set[int] = frozenset(),
    ) -> CallScene | None:
        if not state.awaits_call():
            return None
        return CallScene(state, bots, SECONDS[str(options["pace"])], SystemRandom(), children)

    def rules_of_thumb(self) -> HempelsSofaRules:
        return HempelsSofaRules()

    def features(self) -> HempelsSofaFeatures:
        return HempelsSofaFeatures(self.players)

    @cached_property
    def observer(self) -> HempelsSofaObserver:
        return HempelsSofaObserver(self.box)

    @cached_property
    def statistics(self) -> list[Statistics]:
        return walks.statistics(self.box)

    @cached_property
    def action_features(self) -> HempelsSofaActions:
        return HempelsSofaActions(self.box)
