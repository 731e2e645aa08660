"""Tables that begin at a chosen position."""

import json

from stube.core.record import Record
from tests.serving import Table


def exhibit(server, state, names=()):
    record = json.dumps(Record.of(state, names).to_json())
    return Table(
        server, **server.http.post("api/records", content=record).raise_for_status().json()
    )


def table_at(server, state, seats, **options):
    """Seats are names, or dicts for bots."""
    body = {
        "game": state.game.name,
        "seats": [seat if isinstance(seat, dict) else {"name": seat} for seat in seats],
        "options": options,
        "play_on": {"table": exhibit(server, state).id, "ply": state.ply},
    }
    return Table(server, **server.http.post("api/tables", json=body).raise_for_status().json())
