from collections import Counter


def check(state):
    view, edition = state.view(None), state.game.edition
    players, removers = view["players"], view["removers"]

    cards = Counter(card for hand in state.hands for card in hand)
    cards[state.box.tea_card] += sum(remover["tea"] is not None for remover in removers)
    for card, count in enumerate(state.box.deck):
        assert min(state.pile[card], state.discards[card]) >= 0
        assert cards[card] + state.pile[card] + state.discards[card] == count
    assert view["pile"] == sum(state.pile)
    if view["phase"] == "move":
        assert [player["cards"] for player in players] == [edition["hand"]] * len(players)

    carried = [remover for remover in state.removers if remover.load >= 0]
    loads = [job["load"] for job in view["deliveries"]] + [remover.load for remover in carried]
    assert sorted(loads) == list(range(view["next_load"]))
    floors = [job["floor"] for job in view["deliveries"]] + [remover.floor for remover in carried]
    assert all(count <= edition["markers"] for count in Counter(floors).values())

    drawn = {
        "coins": sum(player["points"]["bag"] for player in players),
        "buttons": sum(player["buttons"] for player in players),
    }
    assert {kind: view["bag"][kind] + drawn[kind] for kind in drawn} == edition["bag"]
