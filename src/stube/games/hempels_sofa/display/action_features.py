"""What each move would do: where the foot lands, what is known of that, and the way on."""

from __future__ import annotations

from math import sqrt
from typing import ClassVar, final

from librt.vecs import vec
from mypy_extensions import i64

from stube.core.action_features import ActionFeatures
from stube.core.tensor import Tensor
from stube.games.hempels_sofa.bots import space_graph
from stube.games.hempels_sofa.bots.known_ways import (
    LAMP,
    STOPS,
    WARY,
    Ways,
    crossings,
    doubts,
    doubts_on_all_ways,
    knowledge,
    length,
)
from stube.games.hempels_sofa.bots.route_estimate import RouteEstimate
from stube.games.hempels_sofa.bots.route_planner import BLOCKED
from stube.games.hempels_sofa.rules import actions, phases, places
from stube.games.hempels_sofa.rules.components import Components
from stube.games.hempels_sofa.rules.geometry import RUGS, SPOTS
from stube.games.hempels_sofa.rules.hidden_cards import ANYONE, CERTAIN, SHOWN, is_secret
from stube.games.hempels_sofa.rules.state import HempelsSofaState


@final
class HempelsSofaActions(ActionFeatures):
    about: ClassVar[str] = (
        "An object is doubtful if another seat may hold its card. A way leads from space to "
        "neighbouring space, round all that is known to stop you, over the fewest doubtful objects."
    )

    def __init__(self, box: Components) -> None:
        super().__init__()
        far = max(box.room.width, box.room.height) // 2
        self._move = self.slot("move", "Step, give up, stand, choose a rug, lay a card", 5)
        self._now = self.slot("to_win", "Cards that you lack, and the leading other seat", 2, 4)
        self.slot("steps", "Steps in this attempt", scale=box.most_steps)
        self.slot("failures", "Failed attempts at this target", scale=4)
        self.slot("unseen", "Cards in other stands that you cannot name", scale=8 * box.players - 8)
        self.slot("untrodden", "Objects of which you know nothing", scale=box.objects)
        self._space = self.slot(
            "space",
            "The foot lands on: the lamp, a rug, a safe object, one that nobody has trodden on, "
            "one that another seat has crossed, one that stops you",
            6,
        )
        self._stays = self.slot("stays", "Whether that is the space which it stands on")
        self._own = self.slot("own", "Whether its card is in your stand, unknown to the others")
        self._way = self.slot(
            "distance", "From the lamp, and the change in it", 2, [far, box.room.stride]
        )
        self.slot("way", "On the way from that space: doubtful objects, and all", 2, [3, 6])
        self.slot("next_step", "The same, beginning with one real step from about there", 2, [3, 6])
        self.slot("choices", "Next steps that reach the lamp, and that keep to the way", 2, 16)
        self._whole = self.slot(
            "wary",
            "With this step and two real ones, if what others crossed counts three times: doubtful "
            "objects; and how many more of those, and of all, than with the best of your moves",
            3,
            [4, 2, 3],
        )
        self.slot("bold", "The same, if each counts once and steps may be from tip to tip", 3, 2)
        self.slot("wary_bold", "The same with both", 3, [4, 2, 3])
        self.slot("wide", "The same, if it counts twice and only easy steps follow", 3, [4, 2, 3])
        self._rug = self.slot(
            "walker", "On the walker's way from the rug: doubtful objects, and all", 2, [3, 6]
        )
        self.slot("traps", "Cards of your stand on that way")
        self.slot("detour", "What a way round your cards has more, of both", 2, 2)
        self.slot("walker_bold", "Doubtful objects on both ways, from tip to tip", 2, 3)
        self._card = self.slot(
            "card", "A card to lay was: shown, taken openly, crossed by you, never trodden on", 4
        )
        self.slot("position", "Its object's neighbours, and distance from the middle", 2, [8, far])
        self.slot(
            "missed",
            "Of 100 ways from a rug to an object that may be drawn: doubtful objects that yours "
            "gain without the card, and how many of the next walker's lead over it",
            2,
            [20, 20],
        )
        self._next = space_graph.next_steps(box.room)
        self._width: i64 = len(self.scales)

    def fill(self, tensor: Tensor, state: HempelsSofaState, legal: list[int]) -> None:
        first = tensor.start
        self._situation(tensor, state, legal)
        tensor.start = first
        if state.phase == phases.LAYING:
            self._cards(tensor, state, legal)
        else:
            self._feet(tensor, state, legal)
        tensor.start = first + self._width * len(legal)

    def _situation(self, tensor: Tensor, state: HempelsSofaState, legal: list[int]) -> None:
        box, seat, scores = state.box, state.turn, state.scores()
        unseen = untrodden = 0
        for card in range(box.objects):
            if is_secret(state.clue[card]) and state.place[card] != seat:
                unseen += int(places.in_stand(state.place[card]))
                untrodden += int(state.clue[card] == ANYONE)
        own = scores.pop(seat)
        best = max(scores)
        for action in legal:
            tensor.mark(self._move + _kind_of(box, action))
            tensor.put(self._now, box.cards_to_win - own)
            tensor.put(self._now + 1, box.cards_to_win - best)
            tensor.put(self._now + 2, state.steps)
            tensor.put(self._now + 3, state.failures)
            tensor.put(self._now + 4, unseen)
            tensor.put(self._now + 5, untrodden)
            tensor.start += self._width

    def _feet(self, tensor: Tensor, state: HempelsSofaState, legal: list[int]) -> None:
        room, first, known = state.box.room, tensor.start, knowledge(state, state.turn, True)
        lamp, usual, bold = state.target, space_graph.passages(room), space_graph.neighbours(room)
        plain = Ways(known, lamp, 1, usual)
        wholes = [
            Ways(known, lamp, WARY, usual),
            Ways(known, lamp, 1, bold),
            Ways(known, lamp, WARY, bold),
            Ways(known, lamp, 2, space_graph.wide(room)),
        ]
        kinds = i64(len(wholes))
        costs, least = vec[i64]([BLOCKED] * (len(legal) * kinds)), vec[i64]([BLOCKED] * kinds)
        for row in range(i64(len(legal))):
            if legal[row] != actions.GIVE_UP:
                x, y = _landing(state, legal[row])
                space = room.space(x, y)
                self._foot(tensor, state, known[space], plain, x, y)
                if legal[row] >= actions.RUG:
                    self._walker(tensor, state, space)
                if known[space] != STOPS:
                    pairs = self._next.two(x, y)
                    for kind in range(kinds):
                        cost = wholes[kind].after(space, pairs)
                        costs[row * kinds + kind], least[kind] = cost, min(least[kind], cost)
            tensor.start += self._width
        for row in range(i64(len(legal))):
            tensor.start = first + row * self._width + self._whole
            for kind in range(kinds):
                cost = costs[row * kinds + kind]
                tensor.write(doubts(cost))
                tensor.write(doubts(cost) - doubts(least[kind]))
                tensor.write(length(cost) - length(least[kind]))

    def _foot(
        self, tensor: Tensor, state: HempelsSofaState, known: int, ways: Ways, x: i64, y: i64
    ) -> None:
        room = state.box.room
        space, walking = room.space(x, y), state.phase == phases.WALKING
        tensor.mark(self._space + known)
        tensor.put(self._stays, walking and space == room.space(state.x, state.y))
        if space < state.box.objects and state.place[space] == state.turn:
            tensor.put(self._own, state.clue[space] == ANYONE)
        distance = _to_lamp(state, x, y)
        tensor.put(self._way, distance)
        tensor.put(self._way + 1, distance - _to_lamp(state, state.x, state.y) if walking else 0)
        if known in (LAMP, STOPS):
            return
        best: i64 = BLOCKED
        arrivals: i64 = 0
        keeping: i64 = 0
        steps = self._next.one(x, y)
        for at in range(i64(0), len(steps), 2):
            there, directions = i64(steps[at]), i64(steps[at + 1])
            cost = ways.onward[there]
            if there != space:
                cost += ways.prices[there]
            if cost < best:
                best, keeping = cost, 0
            if cost == best:
                keeping += directions
            if there == state.target:
                arrivals = directions
        tensor.put(self._way + 2, doubts(ways.onward[space]))
        tensor.put(self._way + 3, length(ways.onward[space]))
        tensor.put(self._way + 4, doubts(best))
        tensor.put(self._way + 5, length(best))
        tensor.put(self._way + 6, arrivals)
        tensor.put(self._way + 7, keeping)

    def _walker(self, tensor: Tensor, state: HempelsSofaState, rug: int) -> None:
        room, lamp, known = state.box.room, state.target, knowledge(state, state.walker, False)
        bold = Ways(known, lamp, WARY, space_graph.neighbours(room))
        route = RouteEstimate(room, list(bold.prices), lamp)
        tensor.put(self._rug, doubts(route.costs[rug]))
        tensor.put(self._rug + 1, length(route.costs[rug]))
        for space in route.spaces(rug):
            if space < state.box.objects and state.place[space] == state.turn:
                tensor.count(self._rug + 2)
        for card in state.cards(state.turn):
            known[card] = STOPS
        round_them = Ways(known, lamp, WARY, space_graph.passages(room)).onward[rug]
        tensor.put(self._rug + 3, doubts(round_them) - doubts(route.costs[rug]))
        tensor.put(self._rug + 4, length(round_them) - length(route.costs[rug]))
        tensor.put(self._rug + 5, doubts(bold.onward[rug]))
        bold = Ways(known, lamp, WARY, space_graph.neighbours(room))
        tensor.put(self._rug + 6, doubts(bold.onward[rug]))

    def _cards(self, tensor: Tensor, state: HempelsSofaState, legal: list[int]) -> None:
        box, seat = state.box, state.turn
        drawable = [
            card
            for card in range(box.objects)
            if is_secret(state.clue[card]) and state.place[card] != seat
        ]
        ways = max(1, RUGS * len(drawable))
        known = knowledge(state, seat, True)
        before = doubts_on_all_ways(box.room, known, drawable)
        theirs = knowledge(state, (seat + 1) % box.players, False)
        crossed = crossings(box.room, theirs, drawable)
        for action in legal:
            card = action - box.actions.lay
            self._lay(tensor, state, card)
            without = [*known[:card], STOPS, *known[card + 1 :]]
            gained = doubts_on_all_ways(box.room, without, drawable) - before
            tensor.put(self._card + 6, 100 * gained // ways)
            tensor.put(self._card + 7, 100 * crossed[card] // ways)
            tensor.start += self._width

    def _lay(self, tensor: Tensor, state: HempelsSofaState, card: int) -> None:
        room, clue = state.box.room, state.clue[card]
        tensor.mark(
            self._card
            + (0 if clue == SHOWN else 1 if clue == CERTAIN else 3 if clue == ANYONE else 2)
        )
        tensor.put(self._card + 4, len(space_graph.passages(room)[card]))
        dx, dy = room.picture_x[card] - room.width // 2, room.picture_y[card] - room.height // 2
        tensor.put(self._card + 5, int(sqrt(dx * dx + dy * dy)))


def _kind_of(box: Components, action: int) -> i64:
    if action < actions.STAND:
        return int(action == actions.GIVE_UP)
    return 2 if action < actions.RUG else 3 if action < box.actions.lay else 4


def _landing(state: HempelsSofaState, action: i64) -> tuple[i64, i64]:
    """For a rug, its middle."""
    room = state.box.room
    if action >= actions.RUG:
        x, y = room.spots[action - actions.RUG][SPOTS // 2]
    elif action >= actions.STAND:
        x, y = room.spots[state.rug][action - actions.STAND]
    else:
        x, y = state.x + room.dx[action], state.y + room.dy[action]
    return x, y


def _to_lamp(state: HempelsSofaState, x: i64, y: i64) -> i64:
    room = state.box.room
    dx, dy = x - room.picture_x[state.target], y - room.picture_y[state.target]
    return int(sqrt(float(dx * dx + dy * dy)))
