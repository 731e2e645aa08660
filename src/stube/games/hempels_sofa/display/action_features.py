"""What each move would do: where the foot lands, what is known of that, and the way on."""

from __future__ import annotations

from math import sqrt
from typing import ClassVar, Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from stube.core.action_features import ActionFeatures
from stube.core.bits import has
from stube.core.tensor import Tensor
from stube.games.hempels_sofa.bots import space_graph
from stube.games.hempels_sofa.bots.route_estimate import LEG, RouteEstimate
from stube.games.hempels_sofa.bots.route_planner import BLOCKED, Planner
from stube.games.hempels_sofa.rules import actions, phases, places
from stube.games.hempels_sofa.rules.components import Components
from stube.games.hempels_sofa.rules.geometry import RUGS, SPOTS
from stube.games.hempels_sofa.rules.hidden_cards import ANYONE, CERTAIN, SHOWN, is_secret
from stube.games.hempels_sofa.rules.state import HempelsSofaState

# What a seat knows of a space.
_LAMP: Final = 0
_RUG: Final = 1
_SAFE: Final = 2
_UNTRODDEN: Final = 3
_CROSSED: Final = 4  # by another seat, which may therefore hold its card
_STOPS: Final = 5

_WHOLE_WAYS: Final = [(3, False), (1, True), (3, True)]
_DOUBT: Final = 1_000  # more than the length of any way
_MOST: Final = 9  # doubtful objects, which also stands for no way at all


@final
class _Ways:
    """By space: its own price, and that of the way on to the lamp.

    An object that another seat has crossed counts as `crossed` doubtful ones. A `bold` way also
    takes steps that only the tips of two spaces allow.
    """

    def __init__(self, state: HempelsSofaState, known: list[int], crossed: int, bold: bool) -> None:
        by_kind = [0, 0, 0, _DOUBT, crossed * _DOUBT, BLOCKED]
        room, prices = state.box.room, [by_kind[kind] for kind in known]
        self._lamp: i64 = state.target
        self.prices = vec[i64](prices)
        self.onward = (
            Planner(room, prices, state.target, LEG).ahead
            if bold
            else RouteEstimate(room, prices, state.target).costs
        )

    def after(self, space: i64, pairs: vec[i16]) -> i64:
        """The price of that space, of the best of these two steps from it, and of the way on."""
        if space == self._lamp:
            return 0
        prices, onward, lamp, best = self.prices, self.onward, self._lamp, i64(BLOCKED)
        for at in range(i64(0), len(pairs), 2):
            first, second, cost = i64(pairs[at]), i64(pairs[at + 1]), i64(0)
            # Once a space has carried the foot, it is in no doubt.
            if first != space:
                cost = prices[first]
            if first != lamp:
                cost += LEG + onward[second]
                if second != space and second != first:
                    cost += prices[second]
            if cost < best:
                best = cost
        return min(i64(BLOCKED), best + LEG + prices[space])


def _knowledge(state: HempelsSofaState, seat: int, own_cards: bool) -> list[int]:
    """Of each space. Without `own_cards`, what everyone knows that the seat knows."""
    return [_known(state, seat, card, own_cards) for card in range(state.box.objects)] + [
        _RUG
    ] * RUGS


def _known(state: HempelsSofaState, seat: int, card: int, own_cards: bool) -> int:
    clue, place = state.clue[card], state.place[card]
    if card == state.target:
        return _LAMP
    if not is_secret(clue):
        others = places.in_stand(place) and place != seat
        return _STOPS if others or state.blocks_all(card) else _SAFE
    if own_cards and place == seat:
        return _SAFE
    if clue == ANYONE:
        return _UNTRODDEN
    return _CROSSED if clue and not has(clue, seat) else _SAFE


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
        self._rug = self.slot(
            "walker", "On the walker's way from the rug: doubtful objects, and all", 2, [3, 6]
        )
        self.slot("traps", "Cards of your stand on that way")
        self.slot("detour", "What a way round your cards has more, of both", 2, 2)
        self._card = self.slot(
            "card", "A card to lay was: shown, taken openly, crossed by you, never trodden on", 4
        )
        self.slot("position", "Its object's neighbours, and distance from the middle", 2, [8, far])
        self._next = space_graph.next_steps(box.room)
        self._width: i64 = len(self.scales)

    def fill(self, tensor: Tensor, state: HempelsSofaState, legal: list[int]) -> None:
        first = tensor.start
        self._situation(tensor, state, legal)
        tensor.start = first
        if state.phase == phases.LAYING:
            for action in legal:
                self._lay(tensor, state, action - state.box.actions.lay)
                tensor.start += self._width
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
        room, first, known = state.box.room, tensor.start, _knowledge(state, state.turn, True)
        plain = _Ways(state, known, 1, False)
        wholes = [_Ways(state, known, crossed, bold) for crossed, bold in _WHOLE_WAYS]
        kinds = i64(len(wholes))
        costs, least = vec[i64]([BLOCKED] * (len(legal) * kinds)), vec[i64]([BLOCKED] * kinds)
        for row in range(i64(len(legal))):
            if legal[row] != actions.GIVE_UP:
                x, y = _landing(state, legal[row])
                space = room.space(x, y)
                self._foot(tensor, state, known[space], plain, x, y)
                if legal[row] >= actions.RUG:
                    self._walker(tensor, state, space)
                if known[space] != _STOPS:
                    pairs = self._next.two(x, y)
                    for kind in range(kinds):
                        cost = wholes[kind].after(space, pairs)
                        costs[row * kinds + kind], least[kind] = cost, min(least[kind], cost)
            tensor.start += self._width
        for row in range(i64(len(legal))):
            tensor.start = first + row * self._width + self._whole
            for kind in range(kinds):
                cost = costs[row * kinds + kind]
                tensor.write(_doubts(cost))
                tensor.write(_doubts(cost) - _doubts(least[kind]))
                tensor.write(_length(cost) - _length(least[kind]))

    def _foot(
        self, tensor: Tensor, state: HempelsSofaState, known: int, ways: _Ways, x: i64, y: i64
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
        if known in (_LAMP, _STOPS):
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
        tensor.put(self._way + 2, _doubts(ways.onward[space]))
        tensor.put(self._way + 3, _length(ways.onward[space]))
        tensor.put(self._way + 4, _doubts(best))
        tensor.put(self._way + 5, _length(best))
        tensor.put(self._way + 6, arrivals)
        tensor.put(self._way + 7, keeping)

    def _walker(self, tensor: Tensor, state: HempelsSofaState, rug: int) -> None:
        known = _knowledge(state, state.walker, False)
        prices = list(_Ways(state, known, 3, False).prices)
        route = RouteEstimate(state.box.room, prices, state.target)
        tensor.put(self._rug, _doubts(route.costs[rug]))
        tensor.put(self._rug + 1, _length(route.costs[rug]))
        for space in route.spaces(rug):
            if space < state.box.objects and state.place[space] == state.turn:
                tensor.count(self._rug + 2)
        for card in state.cards(state.turn):
            known[card] = _STOPS
        round_them = _Ways(state, known, 3, False).onward[rug]
        tensor.put(self._rug + 3, _doubts(round_them) - _doubts(route.costs[rug]))
        tensor.put(self._rug + 4, _length(round_them) - _length(route.costs[rug]))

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


def _doubts(cost: i64) -> i64:
    return cost // _DOUBT if cost < _MOST * _DOUBT else i64(_MOST)


def _length(cost: i64) -> i64:
    return i64(2 * _MOST) if cost >= BLOCKED else cost % _DOUBT // LEG
