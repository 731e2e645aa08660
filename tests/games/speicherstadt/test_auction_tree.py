"""The tree has queues of its own, so it is held to the rules and to a plain minimax by them."""

import random
from math import prod
from statistics import mean, stdev

import pytest

import stube
from stube.bots.searches import search_for
from stube.core.rng import Rng
from stube.games.speicherstadt.bots.auction import BUY, PASS, Auction
from stube.games.speicherstadt.bots.loading import finish_round
from stube.games.speicherstadt.bots.queues import Queues
from stube.games.speicherstadt.bots.sale_values import SaleValues
from stube.games.speicherstadt.rules import actions, phases
from stube.search.afterstates import afterstates
from stube.search.budget import Budget
from tests.playing import decisions

GAME = stube.load("speicherstadt", 3)
AUCTION = phases.DEMAND, phases.PURCHASE
EDITIONS = {
    "usual": {},
    "poor": {"start_coins": 0},
    "short queues": {"queue_length": 3},
    "many workers": {"start_coins": 20, "workers": 5},
}


def owned(end):
    seats = [(it.coins, sorted(it.cards), list(it.cubes), it.fire_points) for it in end.traders]
    return end.round, end.turn, seats, list(end.stock)


def worths(state):
    """Only cards and coins count. No two kinds of card are worth the same."""
    return [sum(0.03 + card / 997 for card in it.cards) + 0.02 * it.coins for it in state.traders]


def by_cards(states, seats):
    return [worths(state) * 2 for state in states]


def solved(state):
    """The worths after the round, if all play its auction perfectly."""
    if state.phase in AUCTION:
        return max(map(solved, afterstates(state)), key=lambda values: values[state.turn])
    finish_round(state, GAME.weights)
    return worths(state)


@pytest.mark.parametrize("players", [3, 5])
@pytest.mark.parametrize("changes", EDITIONS.values(), ids=EDITIONS)
def test_an_imagined_auction_asks_the_same_seats_and_comes_to_the_same_end(changes, players):
    game, dice = (
        stube.load("speicherstadt", players, edition=GAME.edition | changes),
        random.Random(1),
    )
    starts = [it for it in decisions(game, 1, "random") if it.phase in AUCTION]
    for start in starts[::5]:
        queues = Queues(start, game.weights)
        auction = Auction(queues, start.turn)
        for _ in range(2):
            state = start.copy()
            auction.restart()
            while state.phase in AUCTION:
                action = dice.choice(state.legal_actions())
                if state.phase == phases.DEMAND or state.allows(actions.BUY):
                    assert (auction.turn, auction.over()) == (state.turn, False)
                    moves = {actions.BUY: BUY, actions.PASS: PASS}
                    auction.play(moves.get(action, action - actions.QUEUE))
                state.apply(action)
            finish_round(state, game.weights)
            assert auction.over()
            assert owned(queues.end()) == owned(state)


def test_the_fit_of_sales_finds_a_payoff_that_adds_up_and_saves_for_a_later_card():
    state = decisions(GAME, 1)[0].copy()
    for trader in state.traders:
        trader.coins = 2
    queues, dice = Queues(state, GAME.weights), random.Random(1)
    values, sales, payoffs = SaleValues(queues), [], []

    def payoff(seat, buyers, paid):
        return sum(card + 1 for card, it in enumerate(buyers) if it == seat) - 0.1 * paid[seat]

    for _ in range(400):
        buyers, paid = dice.choices(range(-1, 3), k=4), dice.choices(range(4), k=3)
        sales += buyers + paid
        payoffs += [payoff(seat, buyers, paid) for seat in range(3)]
    values.fit(sales, payoffs)
    auction = Auction(queues, 0)
    for card in (0, 0, 3, 1, 1, 3, 3, 3, 3):
        auction.play(card)
    values.sell_all(auction)
    # Seat 0 lets the first card go, since it can pay for only one, and the second is worth more.
    assert list(queues.buyers)[:3] == [1, 0, -1]
    for seat in range(3):
        true = payoff(seat, list(queues.buyers), list(queues.paid))
        assert values.payoff(seat) == pytest.approx(true, abs=0.02)


@pytest.mark.slow
def test_with_the_last_workers_it_comes_close_to_perfect_play_and_leaves_the_position_as_it_was():
    regrets, errors = {0: 0, 500: 0}, []
    for state in (it for seed in range(3) for it in decisions(GAME, seed)):
        if state.phase == phases.DEMAND and state.step == 8 and state.round < 4:
            before, legal = state.view(None), state.legal_actions()
            true = {
                at: solved(it)[state.turn] for at, it in zip(legal, afterstates(state), strict=True)
            }
            for games in regrets:
                tree = GAME.own_tree(state, by_cards, Rng(1))
                regrets[games] += max(true.values()) - true[tree.best_move(Budget(0, games))]
            errors += [abs(tree.chances(at, Budget(0, 500))[state.turn] - true[at]) for at in legal]
            assert state.view(None) == before
    assert regrets[500] < regrets[0] / 10
    assert sum(errors) / len(errors) < 0.003


@pytest.mark.long
def test_the_error_of_a_comparison_is_as_large_as_its_spread_over_seeds():
    game, spreads, errors = stube.load("speicherstadt", 4), [], []
    for state in [it for it in decisions(game, 2) if it.phase == phases.DEMAND][:80:3]:
        search, moves, leads = search_for(game), state.legal_actions()[:2], []
        for seed in range(6):
            one, other = search.estimates(state, moves, Rng(seed), Budget(0, 1_500))
            lead, error = one.lead_over(other, state.turn)
            leads.append(lead)
            errors.append(error)
        spreads.append(stdev(leads))
    assert mean(spreads) < 1.5 * mean(errors)  # It is 1.7 to 2 for trees that share their ends.


def test_each_end_is_judged_once_and_waits_for_luck_or_ends_the_game():
    for state in [it for it in decisions(GAME, 1) if it.phase in AUCTION][::9]:
        asked = []

        def judge(states, seats, asked=asked):
            asked.append(states)
            return by_cards(states, seats)

        GAME.own_tree(state, judge, Rng(1)).best_move(Budget(0, 40))
        ends = [end for states in asked[1:] for end in states]
        # The network has never seen a game before its last fire.
        last = state.round + 1 == GAME.box.rounds
        assert {end.turn for end in ends} == {stube.OVER if last else stube.CHANCE}
        if state.phase == phases.PURCHASE:
            assert len(ends) <= prod(len(offer.queue) + 1 for offer in state.row)


def test_a_settled_choice_ends_the_search_early():
    def by_first_card(states, seats):
        card = state.row[0].card
        return [[float(card in it.cards) for it in end.traders] * 2 for end in states]

    state, budget = decisions(GAME, 1)[0], Budget(0, 20_000)
    assert GAME.own_tree(state, by_first_card, Rng(1)).best_move(budget) == actions.QUEUE
    assert budget.share_left() > 0.5


def test_without_time_hard_bids_as_skilled_does():
    for state in [it for it in decisions(GAME, 2) if it.phase in AUCTION][::7]:
        seen = state.perspective(state.turn)
        assert stube.bot("hard", 1, 1e-9).choose(seen) == stube.bot("skilled").choose(seen)
