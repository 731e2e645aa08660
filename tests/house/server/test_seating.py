from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.serving import Server, Table, hear, limited, refused

GAME = "speicherstadt"


def names(table):
    return [seat["name"] or seat["bot"] for seat in table.look()["seats"]]


def notes(table):
    with table.listen() as socket:
        return [(note["kind"], note["name"], note["text"]) for note in hear(socket)["notes"]]


def test_a_crowd_at_the_door_fills_each_open_seat_once(server):
    table = server.table(GAME, ["Ada", "", ""])
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda name: table.call("POST", "seats", name=name), "BCDEFGHI"))
    seated = [answer.json() for answer in answers if answer.status_code == 201]
    assert sorted(guest["seat"] for guest in seated) == [1, 2]
    assert [refused(answer) for answer in answers if answer.is_error] == [(409, "full")] * 6
    for guest in seated:
        assert table.call("GET", token=guest["token"]).json()["seat"] == guest["seat"]
    assert table.look()["started"]


def test_the_host_arranges_the_seats_and_then_starts(server):
    table = server.table(GAME, ["Ada", "Bo", ""], start="by-host")
    host = table.host
    table.call("PUT", "seats/2", host, bot="easy").raise_for_status()
    with table.listen(1, browser=True) as bo:
        hear(bo)
        table.call("POST", "order", host, order=[1, 2, 0]).raise_for_status()
        assert hear(bo)["seat"] == 0
    assert (names(table), table.look()["started"]) == (["Bo", "easy", "Ada"], False)
    assert refused(table.call("POST", "order", host, order=[0, 0, 1]))[0] == 422
    assert refused(table.call("PUT", "seats/3", host, bot="easy")) == (404, "no-such-seat")
    assert refused(table.call("PUT", "seats/-1", host, bot="easy")) == (404, "no-such-seat")

    table.call("PATCH", "options", host, start="when-full").raise_for_status()
    assert table.look(1)["legal"]
    assert refused(table.call("POST", "order", host, order=None)) == (409, "started")
    assert refused(table.call("PUT", "seats/0", host, bot="easy")) == (409, "started")


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PUT", "seats/2", {"bot": "easy"}),
        ("POST", "order", {"order": None}),
        ("PATCH", "options", {"hints": True}),
        ("PUT", "seats/0/stand-in", {"bot": "easy"}),
        ("POST", "seats/0/token", {}),
        ("DELETE", "", {}),
    ],
)
def test_only_the_host_runs_the_table(server, method, path, body):
    table = server.table(GAME, ["Ada", "Bo", ""])
    before, other_host = table.look(0), server.table(GAME, ["", ""]).host
    for token, status in [(None, 401), (other_host, 401), (table.tokens[1], 403)]:
        assert refused(table.call(method, path, token, **body))[0] == status
    assert table.look(0) == before


def test_a_reissued_token_replaces_the_lost_one_and_everyone_is_told(server):
    table = server.table("hempels-sofa", ["Ada", "Bo"])
    with table.listen(1, browser=True) as lost:
        stand = hear(lost)["view"]["stand"]
        token = table.call("POST", "seats/1/token", table.host).json()["token"]
        after = hear(lost)
    assert (after["seat"], after["own_seats"], after["view"]["stand"]) == (None, [], None)
    assert refused(table.call("GET", token=table.tokens[1])) == (401, "no-seat")
    assert table.call("GET", token=token).json()["view"]["stand"] == stand
    assert notes(table) == [("reissued", "Bo", "")]


def test_chat_is_passed_on_as_it_was_written_and_leaves_the_version_alone(server):
    table, text = server.table(GAME, ["<b>Ada</b>", "Bo"]), "<img src=x> Grüße 👩‍👧 '; --"
    with table.listen() as socket:
        version = hear(socket)["version"]
        table.call("POST", "chat", table.tokens[0], text=text).raise_for_status()
        pushed = hear(socket)
    assert pushed["version"] == version
    assert pushed["notes"] == [{"kind": "chat", "name": "<b>Ada</b>", "text": text}]
    assert refused(table.call("POST", "chat", text="psst")) == (401, "no-seat")
    for bad in (" ", "x" * 501, "\x07"):
        assert refused(table.call("POST", "chat", table.tokens[0], text=bad))[0] == 422
    assert notes(table) == [("chat", "<b>Ada</b>", text)]


def test_a_deleted_table_leaves_nothing_in_the_database(server):
    own = server.table(GAME, ["", ""]).call("GET", "edition").json()
    own["cards"].reverse()
    count = server.sql("SELECT count(*) FROM editions")
    body = {"game": GAME, "seats": [{"name": "Ada"}, {"name": "Bo"}], "edition": own}
    table = Table(server, **server.http.post("api/tables", json=body).json())
    assert server.sql("SELECT count(*) FROM editions") > count
    table.call("POST", "chat", table.tokens[0], text="Bye").raise_for_status()

    assert table.call("DELETE", token=table.host).status_code == 204
    assert refused(table.call("GET")) == (404, "no-table")
    assert server.sql("SELECT 1 FROM notes WHERE table_id = ?", table.id) == []
    assert table.stored_moves() == []
    assert server.sql("SELECT count(*) FROM editions") == count


def test_a_seat_is_handed_to_a_bot_and_taken_back(server):
    table = server.table(GAME, ["Ada", "Bo"])
    for bot in ("easy", None):
        table.call("PUT", "seats/1/stand-in", table.tokens[1], bot=bot).raise_for_status()
        assert table.look()["seats"][1]["bot"] == bot


@pytest.mark.parametrize("by_socket", [True, False])
def test_a_players_link_to_a_seat_ends_when_its_holder_connects_or_moves(tmp_path, by_socket):
    with Server(tmp_path, prelude=limited(HOST_AWAY_SECONDS=0)) as server:
        table = server.table("speicherstadt", ["Ada", "Bo"])
        lent = table.call("POST", "seats/0/token", table.tokens[1]).json()["token"]
        assert table.call("GET", token=lent).json()["seat"] == 0
        if by_socket:
            with table.listen(0) as socket:
                hear(socket, lambda it: [note["kind"] for note in it["notes"]] == ["lent-ended"])
        else:
            table.step()
        assert refused(table.call("GET", token=lent)) == (401, "no-seat")
