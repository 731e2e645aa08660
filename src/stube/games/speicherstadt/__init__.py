"""The Speicherstadt, by Stefan Feld (2010)."""

from collections.abc import Mapping
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any, ClassVar, Final, Self

from stube.core.game import Game
from stube.core.rng import Rng
from stube.core.statistics import Statistics
from stube.games.speicherstadt import orders
from stube.games.speicherstadt.bots import easy_medium, habits, loading
from stube.games.speicherstadt.bots.auction_solver import AuctionSolver
from stube.games.speicherstadt.bots.auction_tree import AuctionTree
from stube.games.speicherstadt.bots.card_values import short
from stube.games.speicherstadt.bots.features import SpeicherstadtFeatures
from stube.games.speicherstadt.bots.loading_solver import LoadingSolver
from stube.games.speicherstadt.bots.weights import Weights
from stube.games.speicherstadt.display import events, hints, notation, purchases
from stube.games.speicherstadt.display.action_features import SpeicherstadtActions
from stube.games.speicherstadt.display.tensor import SpeicherstadtObserver
from stube.games.speicherstadt.display.view import View, view
from stube.games.speicherstadt.edition import Edition
from stube.games.speicherstadt.rules import actions, kinds, phases
from stube.games.speicherstadt.rules.components import Components
from stube.games.speicherstadt.rules.state import SpeicherstadtState
from stube.search import tuned
from stube.search.bot_hooks import BotHooks
from stube.search.solver import Solver
from stube.search.tree import Evaluate

_ROOMY: Final = 1200  # a size half as large again as that of the built-in edition


class Speicherstadt(Game[SpeicherstadtState], BotHooks[SpeicherstadtState]):
    name = "speicherstadt"
    title = "The Speicherstadt"
    player_counts = range(2, 6)
    edition_file = files(__name__) / "edition.toml"
    edition_model = Edition
    components: Edition
    past_editions: ClassVar = {"stube:0.1": files(__name__) / "edition-0.1.toml"}
    shapes: ClassVar = {"Edition": Edition, "View": View, "Event": events.Event}
    styles = habits.STYLES
    skilled_games = 0  # the network alone
    marks: ClassVar = {
        "random": 45,
        "fire-chief": 725,
        "spoiler": 760,
        "easy": 779,
        "hoarder": 828,
        "medium": 1000,
        "skilled": 1106,
        "hard": 1254,
    }

    view = staticmethod(view)
    witness = staticmethod(events.witness)
    narrate = staticmethod(events.narrate)
    pause = staticmethod(events.pause)
    refusal = staticmethod(notation.refusal)
    spelling = staticmethod(notation.spelling)
    reason = staticmethod(hints.reason)
    carry_out = staticmethod(orders.carry_out)
    orders = staticmethod(orders.on_offer)

    def __init__(
        self, players: int, edition: Mapping[str, Any], options: Mapping[str, object]
    ) -> None:
        super().__init__(players, edition, options)
        self.box = Components(self.components, players)
        self.moves = self.box.actions.moves
        self.weights = Weights(**tuned.weights(__name__, players))
        # A round takes the longer, the more workers, contracts and cubes there are.
        size = self.box.workers * (len(self.moves) + sum(self.box.bag))
        self.pace = 10_000 * _ROOMY // max(_ROOMY, size)

    def new_state(self) -> SpeicherstadtState:
        return SpeicherstadtState(self, self.box)

    def forced(self, state: SpeicherstadtState) -> int | None:
        cannot_pay = state.phase == phases.PURCHASE and not state.allows(actions.BUY)
        return actions.PASS if cannot_pay else None

    def agrees_with(self, built_in: Self) -> bool:
        return self.components.agrees_with(built_in.components)

    def rules_of_thumb(self) -> easy_medium.SpeicherstadtRules:
        return easy_medium.SpeicherstadtRules(self.weights)

    def obvious(self, state: SpeicherstadtState) -> int | None:
        if state.phase == phases.LOADING:
            return loading.load(state, self.weights)
        if state.phase != phases.PURCHASE:
            return None
        if not easy_medium.may_buy(state):
            return actions.PASS
        return actions.BUY if hints.completed_by_offer(state) else None

    def beats(self, state: SpeicherstadtState, obvious: int, other: int) -> bool:
        """To complete a contract beats keeping, selling or throwing away a cube."""
        if obvious < actions.DELIVER or other >= actions.CONVERT:
            return False
        return not short(state, state.traders[state.turn].cubes, actions.contract_of(obvious))

    def network_file(self) -> Path:
        return Path(__file__).parent / "bots" / f"hard-{self.players}.json"

    def skilled_file(self) -> Path:
        hard = self.network_file()
        return hard.with_stem("skilled-2") if self.players == 2 else hard

    def solver(self, state: SpeicherstadtState) -> Solver | None:
        if state.phase == phases.LOADING:
            return LoadingSolver(state, self.weights)
        return AuctionSolver(state, self.weights) if self.players == 2 else None

    def own_tree(self, state: SpeicherstadtState, evaluate: Evaluate, rng: Rng) -> AuctionTree:
        return AuctionTree(state, self.weights, evaluate, rng)

    def features(self) -> SpeicherstadtFeatures:
        return SpeicherstadtFeatures(self.box)

    @cached_property
    def observer(self) -> SpeicherstadtObserver:
        return SpeicherstadtObserver(self.box)

    @cached_property
    def action_features(self) -> SpeicherstadtActions:
        return SpeicherstadtActions(self.box)

    @cached_property
    def lowest_score(self) -> int:
        """With every fire, and all else that costs points."""
        box = self.box
        costs = [min(box.office_points)]
        costs.append(sum(box.bag) * min(box.hall_cube_points, box.warehouse_cube_points))
        for card in (card for season in box.seasons for card in season):
            if box.kind[card] == kinds.FIRE:
                costs.append(-box.value[card])
            elif box.kind[card] == kinds.CONTRACT:
                costs.append(min(box.points[card], box.open_contract_points))
            else:
                costs.append(box.points[card])
        return sum(min(0, each) for each in costs)

    @cached_property
    def statistics(self) -> list[Statistics]:
        return [purchases.statistics(self.box)]
