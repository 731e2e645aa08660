"""What a finished game adds to a tournament's report: who bought which card, and for how much."""

from stube.core.statistics import Statistics, Use
from stube.games.speicherstadt.rules import actions, kinds
from stube.games.speicherstadt.rules.components import Components
from stube.games.speicherstadt.rules.state import SpeicherstadtState


def statistics(box: Components) -> Statistics:
    deck = sorted({card for season in box.seasons for card in season})
    for_sale = [box.names[card] for card in deck if box.kind[card] != kinds.FIRE]
    return Statistics("Card", "Bought", "Price", for_sale, _purchases)


def _purchases(end: SpeicherstadtState) -> list[Use]:
    state, bought = SpeicherstadtState(end.game, end.box), []
    for action in end.history():
        if action == actions.BUY:
            bought.append((state.box.names[state.row[state.step].card], state.turn, state.price()))
        state.perform(action)
    return bought
