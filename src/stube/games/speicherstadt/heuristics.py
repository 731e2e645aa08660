"""How `easy` and `medium` play: each card gets a worth in points, and each coin has one too."""

from __future__ import annotations

from typing import Final, final

from stube.core.dice import Dice
from stube.games.speicherstadt import loading
from stube.games.speicherstadt.box import (
    BANK,
    BUY,
    CHAMBER,
    CONTRACT,
    FIRE,
    FIREMAN,
    GOODS,
    MERCHANT,
    OFFICE,
    PASS,
    PORT,
    QUEUE,
    SHIP,
    WAREHOUSE,
)
from stube.games.speicherstadt.rules import DEMAND, PURCHASE, Berth, Harbour
from stube.games.speicherstadt.trader import Trader, lacking

_COIN: Final = 1.15  # points that a coin is worth while there is still much to buy
_SPITE: Final = 0.5  # how much a coin taken from all opponents counts, against one's own


@final
class Outlook:
    """What is still to come, which anyone at the table can count."""

    def __init__(self, state: Harbour) -> None:
        box = state.box
        self.rounds = box.rounds - state.round - 1
        self.cubes = 0
        self.ships = 0
        self.offices = 0
        self.fires = 0
        self.firemen = 0
        for card in state.undrawn():
            kind = box.kind[card]
            if kind == SHIP:
                self.ships += 1
                self.cubes += box.value[card]
            elif kind == OFFICE:
                self.offices += 1
            elif kind == FIRE:
                self.fires += box.value[card]
            elif kind == FIREMAN:
                self.firemen += box.value[card]


def medium(state: Harbour, dice: Dice) -> int:
    return _choose(state, dice, 0.05)


def easy(state: Harbour, dice: Dice) -> int:
    """The same ideas as `medium`, but it often misjudges a card."""
    return _choose(state, dice, 7.0)


def _choose(state: Harbour, dice: Dice, blur: float) -> int:
    if state.phase == DEMAND:
        return _queue(state, Outlook(state), dice, blur)
    if state.phase == PURCHASE:
        return _buy_or_pass(state, Outlook(state), dice, blur)
    return loading.load(state)


def _queue(state: Harbour, outlook: Outlook, dice: Dice, blur: float) -> int:
    seat = state.turn
    players = state.box.players
    me = state.traders[seat]
    coin = _coin(me, outlook)
    # The workers still to be placed will raise each price by about this much.
    rise = (players * state.box.workers - state.step - 1) / len(state.row)
    promised = 0
    for berth in state.row:
        if berth.queue and berth.queue[0] == seat:
            promised += len(berth.queue)

    best = -1
    best_gain = -1000.0
    for at in range(len(state.row)):
        if not state.allows(QUEUE + at):
            continue
        berth = state.row[at]
        price = 1.0 + rise * 0.7
        reach = 1.0  # the chance that all who stand ahead will pass
        spite = 0.0
        cost = len(berth.queue) + 1 + rise * 0.5
        for ahead in berth.queue:
            rival = state.traders[ahead]
            margin = worth(state, outlook, ahead, berth) - cost * _coin(rival, outlook)
            buys = 0.1 if rival.coins < cost else _sure(margin)
            if ahead == seat:
                spite -= reach * buys * coin
            else:
                spite += reach * (buys + 0.3) * _SPITE * _COIN / (players - 1)
            reach *= 1.0 - buys
            cost -= 1.0
        gain = max(0.0, worth(state, outlook, seat, berth) - price * coin)
        if me.coins < price:
            gain *= 0.3 if me.coins else 0.0
        elif me.coins < price + promised:
            gain *= 0.5
        if seat in berth.queue:
            gain *= 0.3
        gain = reach * gain + spite + blur * dice.fraction()
        if gain > best_gain:
            best, best_gain = at, gain
    return QUEUE + best


def _buy_or_pass(state: Harbour, outlook: Outlook, dice: Dice, blur: float) -> int:
    seat = state.turn
    me = state.traders[seat]
    berth = state.row[state.step]
    price = state.price()
    if me.coins < price:
        return PASS
    if price > 1 and berth.queue[1] == seat:
        return PASS  # The same card comes again for a coin less.
    coin = _coin(me, outlook)
    gain = worth(state, outlook, seat, berth) - price * coin
    if not me.bought:
        gain -= coin * 0.7  # The coin for buying nothing, unless something else is bought.
    for later in state.row[state.step + 1 :]:
        cost = len(later.queue)
        if cost and later.queue[0] == seat and me.coins - price < cost <= me.coins:
            gain -= max(0.0, worth(state, outlook, seat, later) - cost * coin)
    if price > 1 and state.traders[berth.queue[1]].coins >= price - 1:
        rival = berth.queue[1]
        theirs = worth(state, outlook, rival, berth) - (price - 1) * _COIN
        gain += max(0.0, theirs) * _SPITE / (state.box.players - 1)
    return BUY if gain + blur * (dice.fraction() - 0.5) > 0.0 else PASS


def _sure(margin: float) -> float:
    return min(0.9, max(0.1, 0.5 + margin * 0.2))


def _coin(trader: Trader, outlook: Outlook) -> float:
    """Coins are worth less to the rich, and nothing once there is nothing left to buy."""
    spendable = min(1.0, (0.1 + outlook.rounds * 3.0) / (trader.coins + 1.0))
    return max(float(trader.chamber), _COIN * spendable)


def worth(state: Harbour, outlook: Outlook, seat: int, berth: Berth) -> float:
    """The points that the card would add for that seat by the end."""
    box = state.box
    me = state.traders[seat]
    kind = box.kind[berth.card]
    value = box.value[berth.card]
    points = float(box.points[berth.card])
    share = outlook.cubes / box.players
    if kind == CONTRACT:
        waiting = lacking(state.missing, value) - me.held
        for contract in me.contracts:
            waiting += lacking(state.missing, contract)
        odds = min(1.0, max(0.0, 1.35 - waiting / (share + 0.5)))
        return points * odds * 0.55
    if kind == SHIP:
        return points + me.port + _cargo(state, outlook, me, berth.cargo)
    if kind == MERCHANT:
        return points + share * 0.08
    if kind == FIREMAN:
        return points + _brigade(state, outlook, seat, value) - _brigade(state, outlook, seat, 0)
    if kind == OFFICE:
        step = box.offices_score(me.offices + 1) - box.offices_score(me.offices)
        return points + step + outlook.offices * 1.2 / box.players
    if kind == WAREHOUSE:
        return points + min(float(value), share * 0.3) * box.warehouse_cube_points * 0.9
    if kind == BANK:
        return points + value * outlook.rounds * _COIN * 0.9
    if kind == PORT:
        return points + value * (me.ships + outlook.ships * 1.2 / box.players)
    if kind == CHAMBER:
        return points + value * (max(0, me.coins - 2) * 0.8 + 1.5 + outlook.rounds * 0.8)
    return points


def _cargo(state: Harbour, outlook: Outlook, me: Trader, cargo: list[int]) -> float:
    box = state.box
    cubes = me.cubes.copy()
    for good in cargo:
        cubes[good] += 1
    spare = len(cargo)
    total = 0.0
    hope = min(1.0, outlook.cubes / (box.players * 3.0) + 0.15)
    for contract in me.contracts:
        lacks = lacking(state.missing, contract)
        fits = 0
        for good in range(GOODS):
            used = min(cubes[good], state.missing[contract * GOODS + good])
            cubes[good] -= used
            fits += used
        if fits:
            points = box.points[box.contracts[contract]]
            spare -= fits
            if fits == lacks:
                total += points * (1.0 - hope * 0.45 / lacks)
            else:
                total += points * hope * 0.6 * fits / lacks
    room = max(0, me.warehouse - me.held)
    stored = min(room, max(0, spare))
    return total + stored * 0.9 + max(0, spare - stored) * 0.55 * _coin(me, outlook)


def _brigade(state: Harbour, outlook: Outlook, seat: int, more: int) -> float:
    """What the remaining fires are likely to bring with that many more firemen."""
    mine = state.traders[seat].firemen + more
    doubt = 1.0 + outlook.firemen * 0.35
    highest = lowest = 1.0
    for other in range(state.box.players):
        if other != seat:
            lead = mine - state.traders[other].firemen
            highest *= min(1.0, max(0.0, 0.5 + (lead + 0.5) / (2.0 * doubt)))
            lowest *= min(1.0, max(0.0, 0.5 - (lead - 0.5) / (2.0 * doubt)))
    return outlook.fires * (highest - lowest) * (1.0 + 0.6 / (state.box.players - 1))
