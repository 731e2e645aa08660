"""For the search: play is imagined to the end of the round, in which chance has no more say."""

from __future__ import annotations

from typing import Final, cast, final

from stube.core.dice import Dice
from stube.core.forecast import Forecast, Forecaster
from stube.core.state import State
from stube.games.speicherstadt.box import (
    CHAMBER,
    CONTRACT,
    DELIVER,
    GOODS,
    OFFICE,
    PASS,
    PORT,
    SHIP,
)
from stube.games.speicherstadt.heuristics import Bidder, may_buy
from stube.games.speicherstadt.rules import PURCHASE, Berth, Harbour
from stube.games.speicherstadt.taste import Taste
from stube.games.speicherstadt.trader import lacking
from stube.games.speicherstadt.worth import Outlook, likely, short

# Players are imagined to misjudge moves by up to this many points, since not all think alike.
_BLUR: Final = 0.5


@final
class Trading(Forecaster):
    def __init__(self, forecast: Forecast, taste: Taste) -> None:
        super().__init__(forecast)
        self.taste = taste
        self.blur = _BLUR
        self._bidder: Bidder | None = None
        self._row: list[Berth] = []  # of the round that the bidder is for
        self._outlook: Outlook | None = None

    def shortlist(self, state: State) -> list[int]:
        harbour = cast(Harbour, state)
        if harbour.phase == PURCHASE and not may_buy(harbour):
            return [PASS]
        first = Bidder(harbour, self.taste).move(harbour, Dice(0), 0.0)
        if first >= DELIVER:
            cubes = harbour.traders[harbour.turn].cubes
            if not short(harbour, cubes, (first - DELIVER) // GOODS):
                return [first]
        return [first] + [action for action in harbour.legal_actions() if action != first]

    def move(self, state: State, dice: Dice) -> int:
        harbour = cast(Harbour, state)
        bidder = self._bidder
        if bidder is None or harbour.row is not self._row:
            bidder = self._bidder = Bidder(harbour, self.taste)
            self._row = harbour.row
        return bidder.move(harbour, dice, self.blur)

    def stage(self, state: State) -> int:
        return cast(Harbour, state).round

    def features(self, state: State, seat: int) -> list[float]:
        harbour = cast(Harbour, state)
        box = harbour.box
        outlook = self._outlook
        if outlook is None or seat == 0:
            outlook = self._outlook = Outlook(harbour, self.taste)
        me = harbour.traders[seat]
        left = (box.rounds - harbour.round) / box.rounds
        place = (seat + box.players - harbour.first) % box.players
        most = richest = 0
        least = 1000
        for other in range(box.players):
            if other != seat:
                rival = harbour.traders[other]
                most = max(most, rival.firemen)
                least = min(least, rival.firemen)
                richest = max(richest, rival.coins)
        # Open contracts: their points by how many cubes they lack, and how common those are.
        nearly = half = far = common = 0.0
        bag = 1.0 + sum(harbour.bag)
        for contract in me.contracts:
            lacks = lacking(harbour.missing, contract)
            if lacks:
                points = float(box.points[box.contracts[contract]])
                nearly += points if lacks == 1 else 0.0
                half += points if lacks == 2 else 0.0
                far += points if lacks > 2 else 0.0
                for good in range(GOODS):
                    if harbour.missing[contract * GOODS + good]:
                        common += (harbour.bag[good] / bag - 0.2) * points / lacks
        merchants = 0
        for good in range(GOODS):
            merchants += harbour.bag[good] if me.merchants >> good & 1 else 0
        fires = float(outlook.fires)
        return [
            left,
            outlook.share,
            fires,
            float(outlook.firemen),
            float(outlook.cards[CONTRACT]),
            float(place),
            1.0 if place == 0 else 0.0,
            float(me.coins),
            float(min(me.coins, 3)),
            likely(0.5 + (me.coins - richest) / 6.0),
            outlook.brigade(harbour, seat, 0),
            fires * likely(0.5 + (me.firemen - most) / 8.0),
            fires * likely(0.5 + (me.firemen - least) / 8.0),
            fires if me.firemen >= most else 0.0,
            fires if me.firemen <= least else 0.0,
            outlook.goods(harbour, me, [], -1),
            nearly,
            half,
            far,
            common,
            float(me.held),
            float(max(0, me.warehouse - me.held)),
            outlook.share * merchants / bag,
            float(me.offices * outlook.cards[OFFICE]),
            me.bank * left,
            float(me.port * outlook.cards[SHIP]),
            float(me.ships * outlook.cards[PORT]),
            float(me.chamber * (box.rounds - harbour.round)),
            float(me.chamber * me.coins),
            float(outlook.cards[CHAMBER] * me.coins),
        ]
