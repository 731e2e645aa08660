"""Who holds which card, judged also from the routes that the others chose.

Walkers seek out their own cards. So an object that one went out of the way for is likely theirs,
and one that would have been a short cut, yet was left alone, is not.
"""

from __future__ import annotations

from typing import Final

from stube.games.hempels_sofa.box import FACE_UP, GIVE_UP, OPEN, PILE
from stube.games.hempels_sofa.clues import ANYONE, CERTAIN, SHOWN
from stube.games.hempels_sofa.room import RUGS
from stube.games.hempels_sofa.routes import BLOCKED, price
from stube.games.hempels_sofa.rules import LAYING, WALKING, Chaos
from stube.games.hempels_sofa.sketch import Sketch

# The risks that a walker is taken to see in an object: untouched, and crossed by someone else.
_UNKNOWN: Final = 0.28
_SUSPECT: Final = 0.38
# How much likelier an object is the walker's if crossed, or left alone; more for each detour.
_CROSSED: Final = 3.5
_CROSSED_DETOUR: Final = 6.0
_LONGEST_DETOUR: Final = 4.5
_SHUNNED: Final = 0.3
_SHUNNED_DETOUR: Final = 0.3


def holdings(state: Chaos, seat: int) -> list[list[float]]:
    """By seat and card: the chance that the card is a secret in that stand, to this seat's mind."""
    box = state.box
    odds = _likelihoods(state, seat)
    hidden = [0] * box.players
    for card in range(box.objects):
        clue = state.clue[card]
        place = state.place[card]
        if clue < CERTAIN and place < PILE and place != seat:
            hidden[place] += 1  # Which cards they are is a guess, but their number is public.
        for other in range(box.players):
            if clue >= CERTAIN or place == seat or other == seat or not clue >> other & 1:
                odds[other][card] = 0.0
    # Scale each stand until it holds as many cards as it should. The pile's odds are 1.
    chances = [row.copy() for row in odds]
    for _ in range(8):
        for card in range(box.objects):
            total = 1.0
            for row in odds:
                total += row[card]
            for other in range(box.players):
                chances[other][card] = odds[other][card] / total
        for other in range(box.players):
            expected = 1e-9
            for chance in chances[other]:
                expected += chance
            odds[other] = [each * hidden[other] / expected for each in odds[other]]
    return chances


def _likelihoods(state: Chaos, seat: int) -> list[list[float]]:
    """By seat and card: how much likelier that seat's walks were, if it holds the card."""
    box = state.box
    odds = [[0.2] * box.objects for _ in range(box.players)]
    past = Chaos(state.game, box)
    prices: list[int] = []
    trodden: list[int] = []
    for action in state.history():
        walker, rug, target = past.walker, past.rug, past.target
        walking = past.phase == WALKING
        past._perform(action)
        if walker == seat:
            continue
        if not walking and past.phase == WALKING:
            prices = _public_prices(past)
            trodden = [box.objects + rug]
        elif walking:
            if action < GIVE_UP:
                trodden.append(box.room.space(past.x, past.y))
            if past.phase != WALKING:
                _read(past, prices, trodden, target, odds[walker])
    return odds


def _public_prices(state: Chaos) -> list[int]:
    """What each space would cost the walker, with no secret card of its own."""
    unknown, suspect = price(_UNKNOWN), price(_SUSPECT)
    prices = [0] * (state.box.objects + RUGS)
    for card in range(state.box.objects):
        clue = state.clue[card]
        place = state.place[card]
        if clue >= CERTAIN:
            held = place < PILE and (clue == SHOWN or place != state.walker)
            prices[card] = BLOCKED if held or place in (OPEN, FACE_UP) else 0
        elif clue == ANYONE:
            prices[card] = unknown
        elif clue and clue != 1 << state.walker:
            prices[card] = suspect
    return prices


def _read(
    after: Chaos, prices: list[int], trodden: list[int], target: int, odds: list[float]
) -> None:
    room = after.box.room
    ahead = Sketch(room, prices, target).costs
    behind = Sketch(room, prices, trodden[0]).costs
    best = ahead[trodden[0]]
    reached = 0 if after.phase == LAYING else ahead[trodden[-1]]
    for card in range(len(odds)):
        if 0 < prices[card] < BLOCKED and best < BLOCKED:
            # How much dearer the way over this object is than the best, in its own prices.
            detour = max(0.0, (behind[card] + ahead[card] - best) / prices[card] + 1.0)
            if card in trodden:
                odds[card] *= _CROSSED + _CROSSED_DETOUR * min(detour, _LONGEST_DETOUR)
            elif ahead[card] >= reached:
                odds[card] *= min(1.0, _SHUNNED + _SHUNNED_DETOUR * detour)
