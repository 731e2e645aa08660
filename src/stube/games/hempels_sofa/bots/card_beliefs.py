"""Who holds which card, judged also from the routes and the rugs that the others chose.

Walkers seek out their own cards. So an object that one went out of the way for is likely theirs,
and one that would have been a short cut, yet was left alone, is not. And whoever chooses the rug
likes one from which the way leads over their own cards. A small network, fitted to self-play,
corrects what a walk is taken to say.
"""

from __future__ import annotations

from math import exp, log, pow
from typing import Final, final

from stube.core.bits import has, only
from stube.games.hempels_sofa.bots.easy_medium import FLAWLESS, costs
from stube.games.hempels_sofa.bots.route_likelihood import RouteLikelihood, appeal
from stube.games.hempels_sofa.bots.route_planner import BLOCKED, price
from stube.games.hempels_sofa.bots.step_likelihood import Walk
from stube.games.hempels_sofa.rules import actions, phases, places
from stube.games.hempels_sofa.rules.geometry import RUGS
from stube.games.hempels_sofa.rules.hidden_cards import ANYONE, SHOWN, is_secret
from stube.games.hempels_sofa.rules.state import HempelsSofaState
from stube.search import tuned

_PACKAGE: Final = "stube.games.hempels_sofa"

# The risks that a seat is taken to see in an object: untouched, crossed by someone else, and
# (for the others, when it chooses the rug) its own.
_UNKNOWN: Final = 0.31
_SUSPECT: Final = 0.38
_TRAP: Final = 0.6
# Exponents, fitted to `medium`: how much a walk says, and how keen a chooser is on a hard rug.
_TELLING: Final = 1.2
_KEEN: Final = 0.4
_WHIM: Final = 0.02  # the chance of any rug, whatever the chooser holds
# The price of first crossing an object of one's own, which tells the others where a trap may lie.
# It is shared among them, since a secret wins less at a full table.
_GIVEN_AWAY: Final = 30
_MOST_CHOICES: Final = 128  # that are read: four times those of a usual game
_BOLDEST: Final = 3.0  # of the network's corrections, since an edition may be new to it


@final
class Choice:
    """A rug that a seat chose, or else its walk, and the position before."""

    def __init__(self, before: HempelsSofaState, rug: int) -> None:
        self.before = before
        self.rug = rug
        self.walk = Walk(before.box.room)


@final
class CardBeliefs:
    """`chances` is by seat and card: that the card is a secret in that stand, to this seat's mind.

    They fit what the seat has witnessed, and get sharper with each of the choices that is read.
    """

    def __init__(self, state: HempelsSofaState, seat: int, learning: bool = False) -> None:
        """While `learning`, the network is left out, and `lessons` collects its inputs."""
        box = state.box
        self._network = None if learning else tuned.value_net(_PACKAGE, box.players)
        self.lessons: list[tuple[int, int, list[float]]] = []  # walker, card, features
        self._state = state
        self._hidden = [0] * box.players
        self.odds = [[0.0] * box.objects for _ in range(box.players)]  # The pile's are 1.
        self.chances = [[0.0] * box.objects for _ in range(box.players)]
        self.unread = _choices(state, seat)
        for card in range(box.objects):
            clue = state.clue[card]
            place = state.place[card]
            if is_secret(clue) and place != seat:
                if places.in_stand(place):
                    self._hidden[place] += 1  # Which cards is a guess, but their number is public.
                for other in range(box.players):
                    if other != seat and has(clue, other):
                        self.odds[other][card] = 0.2
                    elif other != seat and box.call_stop:
                        self.odds[other][card] = 0.2 * state.silences.likelihood(card, other)
        self._balance(4)

    def prices(self) -> list[int]:
        """What each space costs the seat to move, by as much as has been read."""
        state = self._state
        prices = costs(state, state.turn, FLAWLESS)
        for card in range(state.box.objects):
            if state.place[card] == state.turn and state.clue[card] == ANYONE:
                prices[card] = _GIVEN_AWAY // (state.box.players - 1)
            elif is_secret(state.clue[card]):
                risk = 0.0
                for chances in self.chances:
                    risk += chances[card]
                prices[card] = price(risk)
        return prices

    def read_on(self) -> None:
        """The latest choice that is still unread."""
        choice = self.unread.pop()
        before = choice.before
        seat = before.turn
        walked = before.phase != phases.CHOOSING
        prices = public_prices(before, seat, seat if walked else -1)
        held = 0.0 if walked else float(price(_TRAP))
        appeals = [appeal(float(cost)) for cost in prices]
        # By card: the factors on its appeal if the seat turns out to hold it, and if not.
        holding = [1.0] * len(prices)
        lacking = [1.0] * len(prices)
        likely = [0.0] * len(prices)
        for card in range(before.box.objects):
            if is_secret(before.clue[card]) and has(before.clue[card], seat):
                chance = self.chances[seat][card]
                if not is_secret(self._state.clue[card]):  # It has come out since.
                    chance = 1.0 if before.place[card] == seat else 0.0
                likely[card] = chance
                blend = appeal(prices[card] + chance * (held - prices[card]))
                holding[card] = appeal(held) / blend
                lacking[card] = appeals[card] / blend
                appeals[card] = blend
        routes = RouteLikelihood(before.box.room, appeals, before.target)
        if walked:
            self._read_walk(choice, routes, prices, likely, holding, lacking)
        else:
            _read_rug(routes, choice.rug, holding, lacking, self.odds[seat])
        self._balance(2 if self.unread else 6)

    def _read_walk(
        self,
        choice: Choice,
        routes: RouteLikelihood,
        prices: list[int],
        likely: list[float],
        holding: list[float],
        lacking: list[float],
    ) -> None:
        """A walk is as likely as the share of all routes that begin with it."""
        before, trodden = choice.before, choice.walk.spaces
        odds = self.odds[before.turn]
        of_all = routes.shares(trodden[0])
        of_rest = routes.shares(trodden[-1])
        openings = choice.walk.openings(routes, holding, lacking)
        spaces = risks = own = 0.0
        for space in range(len(prices)):
            if space in trodden:
                spaces += 1.0
                risks += 1.0 if 0 < prices[space] < BLOCKED else 0.0
                own += likely[space] if prices[space] else 0.0
        whole = [1.0 if trodden[-1] == before.target else 0.0, spaces / 5.0, risks / 2.0, own]
        for card in range(len(odds)):
            if not odds[card] or not prices[card] or not has(before.clue[card], before.turn):
                continue
            steps = trodden.count(card)
            ratio = holding[card] / lacking[card] if steps else 1.0
            ratio *= _scaled(of_rest[card], holding[card]) / _scaled(of_all[card], holding[card])
            ratio /= _scaled(of_rest[card], lacking[card]) / _scaled(of_all[card], lacking[card])
            evidence = _TELLING * log(ratio)
            features = [
                evidence / 2.0,
                1.0 if steps else 0.0,
                min(steps, 4) / 2.0,
                log(of_all[card] + 1e-4) / 3.0,
                log(of_rest[card] + 1e-4) / 3.0,
                likely[card] * 2.0,
                0.0 if before.clue[card] == ANYONE else 1.0,
                *whole,
                *openings[card].features(),
            ]
            if self._network is None:
                self.lessons.append((before.turn, card, features))
            else:
                evidence += max(-_BOLDEST, min(_BOLDEST, self._network.of(features)[0]))
            odds[card] *= exp(evidence)

    def _balance(self, times: int) -> None:
        """Scales each stand until it holds as many cards as it should."""
        odds, chances = self.odds, self.chances
        for _ in range(times):
            for card in range(len(odds[0])):
                total = 1.0
                for row in odds:
                    total += row[card]
                for other in range(len(odds)):
                    chances[other][card] = odds[other][card] / total
            for other in range(len(odds)):
                expected = 1e-9
                for chance in chances[other]:
                    expected += chance
                odds[other] = [each * self._hidden[other] / expected for each in odds[other]]


def holdings(state: HempelsSofaState, seat: int) -> list[list[float]]:
    """The `chances` once every choice is read."""
    beliefs = CardBeliefs(state, seat)
    while beliefs.unread:
        beliefs.read_on()
    return beliefs.chances


def _read_rug(
    routes: RouteLikelihood, rug: int, holding: list[float], lacking: list[float], odds: list[float]
) -> None:
    """A rug is the likelier, the less the routes from it weigh."""
    first = len(odds)  # The rugs' spaces follow the objects'.
    shares = [routes.shares(first + each) for each in range(RUGS)]
    for card in range(len(odds)):
        if odds[card]:
            held = _rug_chance(routes, shares, rug, card, holding[card])
            odds[card] *= held / _rug_chance(routes, shares, rug, card, lacking[card])


def _rug_chance(
    routes: RouteLikelihood, shares: list[list[float]], rug: int, card: int, factor: float
) -> float:
    first = len(routes.onward) - RUGS
    total = chosen = 0.0
    for each in range(RUGS):
        liking = pow(routes.onward[first + each] * _scaled(shares[each][card], factor), -_KEEN)
        total += liking
        chosen = liking if each == rug else chosen
    return chosen / total + _WHIM


def _scaled(share: float, factor: float) -> float:
    """A weight of 1, when that share of it is multiplied by the factor."""
    return 1.0 - share + share * factor


def _choices(state: HempelsSofaState, seat: int) -> list[Choice]:
    """The latest of the other seats, oldest first."""
    choices: list[Choice] = []
    past = HempelsSofaState(state.game, state.box)
    for action in state.history():
        theirs = past.turn != seat
        if theirs and actions.GIVE_UP < action < state.box.actions.lay:
            choices.append(Choice(past.copy(), action - actions.RUG))
        past.perform(action)
        if theirs and action < actions.RUG and action != actions.GIVE_UP:
            choices[-1].walk.add(past.x, past.y)
    return choices[-_MOST_CHOICES:]


def public_prices(state: HempelsSofaState, seat: int, walker: int) -> list[int]:
    """What the seat takes each space to cost the walker (-1: any other), if it holds no secret."""
    unknown, suspect = price(_UNKNOWN), price(_SUSPECT)
    prices = [0] * (state.box.objects + RUGS)
    for card in range(state.box.objects):
        clue = state.clue[card]
        place = state.place[card]
        if not is_secret(clue):
            held = places.in_stand(place) and (clue == SHOWN or place != walker)
            prices[card] = BLOCKED if held or place in (places.OPEN, places.FACE_UP) else 0
        elif clue == ANYONE:
            prices[card] = unknown
        elif clue and clue != only(seat):
            prices[card] = suspect
    return prices
