"""Packen wir's, by Karl-Heinz Schmiel (1992)."""

from collections.abc import Mapping, Sequence, Set
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any, ClassVar, Final, Self

from stube.core.game import Game
from stube.core.options import Option, Order
from stube.core.rng import Rng
from stube.core.scene import Scene
from stube.core.statistics import Statistics
from stube.core.table_hooks import Event
from stube.games.packen_wirs.bots import easy_medium
from stube.games.packen_wirs.bots.door_reach import DoorReach
from stube.games.packen_wirs.bots.features import PackenWirsFeatures
from stube.games.packen_wirs.bots.hard import PackenWirsStrategy
from stube.games.packen_wirs.bots.hurry import hurry, stalled
from stube.games.packen_wirs.bots.load_race import RaceTable
from stube.games.packen_wirs.bots.turn_value import TurnValue
from stube.games.packen_wirs.bots.weights import Weights
from stube.games.packen_wirs.carry.live import setup
from stube.games.packen_wirs.carry.physics.available import has_physics
from stube.games.packen_wirs.display import deliveries, events, hints, notation
from stube.games.packen_wirs.display.action_features import PackenWirsActions
from stube.games.packen_wirs.display.tensor import PackenWirsObserver
from stube.games.packen_wirs.display.view import Secrets, View, secrets, view
from stube.games.packen_wirs.edition import REMOVER_NAMES, Edition
from stube.games.packen_wirs.rules import actions, phases
from stube.games.packen_wirs.rules.components import STICKS, Components
from stube.games.packen_wirs.rules.state import PackenWirsState
from stube.search import tuned
from stube.search.bot_hooks import BotHooks

_USUAL_HAND: Final = 5


class PackenWirs(Game[PackenWirsState], BotHooks[PackenWirsState]):
    name = "packen-wirs"
    title = "Packen wir's"
    player_counts = range(2, 6)
    has_secrets = True
    rule_options: ClassVar = {
        "sticks": (*STICKS, "rotate"),
        "helper_by_cards": (False, True),
        "extra_furniture": (False, True),
    }
    table_options: ClassVar = {
        "memory_aid": (False, True),
        "carrying": ("players", "bots", "real"),
        "hands": ("either", "guided", "free"),
        "helper_stand_in": ("over-days", "always", "never"),
    }
    edition_file = files(__name__) / "edition.toml"
    edition_model = Edition
    components: Edition
    past_editions: ClassVar = {"stube:0.1": edition_file}
    shapes: ClassVar = {
        "Edition": Edition,
        "View": View,
        "Event": events.Event,
        "Secrets": Secrets,
        **setup.SHAPES,
    }
    lowest_score = 0
    skilled_games = 64
    marks: ClassVar = {"random": 750, "easy": 893, "medium": 1000, "skilled": 1032, "hard": 1048}

    view = staticmethod(view)
    secrets = staticmethod(secrets)
    witness = staticmethod(events.witness)
    pause = staticmethod(events.pause)
    refusal = staticmethod(notation.refusal)
    reason = staticmethod(hints.reason)

    def __init__(
        self, players: int, edition: Mapping[str, Any], options: Mapping[str, object]
    ) -> None:
        super().__init__(players, edition, options)
        self.box = Components(self.components, players, REMOVER_NAMES, self.options)
        self.moves = self.box.actions.moves
        # A turn has the more pairs of cards to weigh, the larger the hand.
        self.pace = round(10_000 / max(1.0, self.components.hand / _USUAL_HAND) ** 3)
        self.weights = Weights(**tuned.weights(__name__, players))
        self._race_table = RaceTable(self.box, DoorReach(self.box), self.weights)

    @staticmethod
    def lacks() -> str | None:
        return None if has_physics() else "physics"

    def new_state(self) -> PackenWirsState:
        return PackenWirsState(self, self.box)

    def recall(self, event: Event) -> Event | None:
        return {**event, "floor": None} if event["type"] == "look" else event

    def reveals(self, before: PackenWirsState, action: int) -> bool:
        return action == actions.LOOK

    def forced(self, state: PackenWirsState) -> int | None:
        # Never `look`, `end` or `discard`: their haste would tell what the hand lacks, and a
        # person sees the marker only until `end`.
        no_choice = state.phase == phases.PACKING and state.legal_actions() == [actions.READY]
        return actions.READY if no_choice else None

    def orders(
        self, state: PackenWirsState, seat: int, options: Mapping[str, Option]
    ) -> dict[str, Sequence[Order]]:
        helps = self.players > 2 and options["carrying"] == "players"
        return {"help": ("bot",)} if helps and setup.allows_stand_in(options) else {}

    def stands_in(self, state: PackenWirsState, seat: int, orders: Mapping[str, Order]) -> bool:
        return seat == state.helper and "help" in orders

    def tallies(self, end: PackenWirsState) -> Mapping[str, Sequence[int]]:
        carried = [
            [job for job in end.deliveries if seat in (job.mover, job.helper)]
            for seat in range(self.players)
        ]
        dropped = [sum(not job.whole for job in jobs) for jobs in carried]
        return {"dropped": dropped, "carried": list(map(len, carried))}

    def agrees_with(self, built_in: Self) -> bool:
        return self.components.agrees_with(built_in.components)

    def scene(
        self,
        state: PackenWirsState,
        bots: Sequence[str | None],
        options: Mapping[str, Option],
        children: Set[int] = frozenset(),
    ) -> Scene | None:
        if state.phase != phases.CARRY:
            return None
        return setup.at_table(
            self.components, state.job(), state.deliveries, bots, options, children
        )

    def practice(self, wishes: Mapping[str, Any]) -> Scene:
        return setup.for_practice(self.components, wishes)

    def narrate(self, event: Event, names: Sequence[str]) -> str:
        return events.narrate(event, names, self.components)

    def rules_of_thumb(self) -> easy_medium.PackenWirsRules:
        return easy_medium.PackenWirsRules(self._race_table)

    def obvious(self, state: PackenWirsState) -> int | None:
        if state.phase in (phases.CHOOSING, phases.PACKING):
            return easy_medium.medium(state, self._race_table, Rng(0), [])
        if arrivals := hints.arrivals(state):
            return max(arrivals, key=TurnValue(state, self._race_table, []).worth)
        return None

    def strategy(self) -> PackenWirsStrategy:
        return PackenWirsStrategy(tuned.value_net(__name__, self.players), self._race_table)

    def skilled_file(self) -> Path:
        return Path(__file__).parent / "bots" / f"skilled-{self.players}.json"

    def in_a_stall(self, state: PackenWirsState) -> int | None:
        return hurry(state, self._race_table.reach, Rng(state.ply)) if stalled(state) else None

    def features(self) -> PackenWirsFeatures:
        return PackenWirsFeatures(self.players, self._race_table.reach)

    @cached_property
    def observer(self) -> PackenWirsObserver:
        return PackenWirsObserver(self.box)

    @cached_property
    def statistics(self) -> list[Statistics]:
        return deliveries.statistics(self.components)

    @cached_property
    def action_features(self) -> PackenWirsActions:
        return PackenWirsActions(self.box, self._race_table.reach)
