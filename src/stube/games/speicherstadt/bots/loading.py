"""Sensible loading: for bots, and for the deliveries that the table offers to a person."""

from librt.vecs import vec
from mypy_extensions import i64

from stube.games.speicherstadt.bots.card_values import short
from stube.games.speicherstadt.bots.weights import Weights
from stube.games.speicherstadt.rules import actions, phases
from stube.games.speicherstadt.rules.actions import GOODS
from stube.games.speicherstadt.rules.state import SpeicherstadtState
from stube.games.speicherstadt.rules.trader import Trader, lacking


def obvious_deliveries(state: SpeicherstadtState) -> list[int]:
    """Every cube that fits a contract, those that complete one first."""
    trial = state.copy()
    deliveries: list[int] = []
    while (action := best_delivery(trial)) >= 0:
        deliveries.append(action)
        trial.apply(action)
    return deliveries


def best_delivery(state: SpeicherstadtState) -> int:
    """A delivery to the most promising contract, or -1 if no cube fits."""
    box = state.box
    trader = state.traders[state.turn]
    best = -1
    best_promise = -1000.0
    for contract in trader.contracts:
        action = -1
        for good in range(GOODS):
            if trader.cubes[good] and state.missing[contract][good]:
                action = actions.delivery(contract, good)
        lacks = float(short(state, trader.cubes, contract))
        promise = float(box.points[box.contracts[contract]]) / (1.0 + 3.0 * lacks * lacks)
        if action >= 0 and promise > best_promise:
            best, best_promise = action, promise
    return best


def load(state: SpeicherstadtState, weights: Weights) -> int:
    """The next move of a careful loading."""
    box = state.box
    trader = state.traders[state.turn]
    last_round = state.round + 1 == box.rounds
    conversion = completing_conversion(state, trader)
    delivery = best_delivery(state)
    if delivery >= 0:
        completes = short(state, trader.cubes, actions.contract_of(delivery)) == 0
        if completes or (conversion < 0 and not last_round):
            return delivery
    if conversion >= 0:
        return conversion
    conversion = -1 if last_round else _any_useful_conversion(state, trader)
    if conversion >= 0:
        return conversion

    # What is left is sold, unless the warehouse makes it worth more at the end.
    late = float(state.round) >= float(box.rounds) * weights.hoard_from
    hoard = trader.warehouse if last_round or late else 0
    if trader.held > hoard:
        for good in range(GOODS):
            if state.allows(actions.SELL + good):
                return actions.SELL + good
    if trader.held >= hoard + 2 or trader.held > trader.keeps(box):
        for pair in range(len(actions.PAIRS)):
            if state.allows(actions.SELL_PAIR + pair):
                return actions.SELL_PAIR + pair
    for good in range(GOODS):
        if state.allows(actions.DISCARD + good):
            return actions.DISCARD + good
    return actions.DONE


def finish_round(state: SpeicherstadtState, weights: Weights) -> None:
    """From its loading on, in place. After the last one the fires burn too, in any order."""
    while state.turn >= 0:
        state.perform(load(state, weights))
    while state.phase == phases.LAST_FIRES:
        state.perform(state.legal_actions()[0])


def completing_conversion(state: SpeicherstadtState, trader: Trader) -> int:
    """A conversion after which a contract can be completed, or -1."""
    best = -1
    best_points = 0
    for contract in trader.contracts:
        points = state.box.points[state.box.contracts[contract]]
        if points <= best_points or trader.held < lacking(state.missing, contract) + 2:
            continue
        if short(state, trader.cubes, contract) != 1:
            continue
        spare: list[int] = [
            trader.cubes[good] - state.missing[contract][good] for good in range(GOODS)
        ]
        action = _conversion(state, vec[i64]([max(0, count) for count in spare]), spare.index(-1))
        if action >= 0:
            best, best_points = action, points
    return best


def _any_useful_conversion(state: SpeicherstadtState, trader: Trader) -> int:
    if trader.held >= 3:
        for contract in trader.contracts:
            for good in range(GOODS):
                if state.missing[contract][good] and lacking(state.missing, contract) <= 2:
                    action = _conversion(state, trader.cubes, good)
                    if action >= 0:
                        return action
    return -1


def _conversion(state: SpeicherstadtState, spare: vec[i64], wanted: int) -> int:
    """A legal conversion of spare cubes into the wanted good, or -1."""
    if state.stock[wanted]:
        trades: list[int] = []
        actions.add_trades(trades, spare, state.stock)
        for action in trades:
            if action >= actions.CONVERT and actions.wanted_in(action) == wanted:
                return action
    return -1
