def check(state):
    game, table = state.game, state.view(None)
    names = {thing["name"] for thing in game.edition["objects"]}
    stands = [state.view(seat)["stand"] for seat in range(game.players)]
    laid = [player["laid"] for player in table["players"]]
    cards = [card for place in (*stands, *laid, table["open"]) for card in place]
    assert len(cards) == len(set(cards))
    assert set(cards) <= names
    assert [len(stand) for stand in stands] == [player["cards"] for player in table["players"]]

    # Each round takes one card from the pile, and each card that is won adds one to those laid.
    each = game.edition["stand_cards"][str(game.players)]
    if table["phase"] == "deal":
        assert len(cards) + table["pile"] == len(names)
    else:
        dealt = each * game.players + len(table["open"])
        assert dealt + table["round"] + table["pile"] == len(names)
        for seat, stand in enumerate(stands):
            assert len(stand) == each + (table["phase"] == "lay" and seat == table["walker"])
    assert state.scores() == [len(row) for row in laid]
