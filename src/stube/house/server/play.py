"""Routes for a game in progress."""

import gzip
import re
from typing import Any, Final

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError
from pydantic_core import to_json
from typing_extensions import TypedDict

from stube.house.analysis import hints
from stube.house.book import reading
from stube.house.server.dependencies import (
    Body,
    TheCaller,
    TheHouse,
    TheTable,
    answer,
    caller_in,
    table_in,
)
from stube.house.tables import access, actions, seat_links
from stube.house.tables.messages import Position, position

router = APIRouter(prefix="/api/tables/{id}", tags=["Play"])

_MOVES: Final = re.compile(r"/api/tables/([^/]+)/moves")


class Undo(Body):
    version: int


class Move(Body):
    version: int
    move: str
    joined: bool = False  # of one gesture with the move before, and undone together with it


class Chat(Body):
    text: str


class SeatNote(Body):
    text: str


class Experience(TypedDict):
    newcomer: bool


@router.get("", response_model=Position)
async def look(table: TheTable, caller: TheCaller) -> Response:
    """`legal` is the caller's moves, and empty unless it is their turn."""
    return answer(position(table.snapshot(), access.viewer(table, caller)))


@router.get("/edition", response_model=dict[str, Any])
async def edition(table: TheTable) -> Response:
    """Always with gzip."""
    packed = gzip.compress(to_json(table.snapshot().state.game.edition), 3)
    return Response(packed, media_type="application/json", headers={"Content-Encoding": "gzip"})


@router.post("/moves", response_model=Position)
async def move(table: TheTable, caller: TheCaller, body: Move) -> Response:
    """The move, and the draws that follow it, are on disk before this answers."""
    now = await actions.move(table, caller, body.version, body.move, body.joined)
    await seat_links.end_lent(table, [caller])
    return answer(now)


async def well_formed_move(request: Request, raw: bytes) -> Response | None:
    """Calls that route directly, since FastAPI's way to it takes a quarter of a move's time.

    None for any other request, also for a move whose fault FastAPI is to name.
    """
    path = _MOVES.fullmatch(request.scope["path"]) if request.method == "POST" else None
    if path is None or request.headers.get("content-type") != "application/json":
        return None
    try:
        body = Move.model_validate_json(raw)
    except ValidationError:
        return None
    caller = await caller_in(request)
    return await move(await table_in(path[1], request), caller, body)


@router.post("/undo", response_model=Position)
async def undo(table: TheTable, caller: TheCaller, body: Undo) -> Response:
    """Take back your last move. The version still goes up."""
    return answer(await actions.undo(table, caller, body.version))


@router.patch("/orders", response_model=Position)
async def give_orders(table: TheTable, caller: TheCaller, given: dict[str, Any]) -> Response:
    """Give some of the position's `orders` a value, or with null withdraw them."""
    return answer(await actions.give_orders(table, caller, given))


@router.get("/hint")
async def hint(table: TheTable, caller: TheCaller) -> hints.Advice:
    """What the strongest bot would do in your place, and why. Needs the table option `hints`."""
    return await hints.hint(table, caller)


@router.get("/newcomer")
async def newcomer(table: TheTable, caller: TheCaller, house: TheHouse) -> Experience:
    """Whether the house book has no result of yours in this game. It has none of a visitor."""
    regular = table.settings.seats[access.player(table, caller)].regular
    if regular is None:
        return {"newcomer": True}
    game = table.state.game.name
    return {"newcomer": not await house.db.run(lambda db: reading.has_finished(db, regular, game))}


@router.post("/chat", status_code=204)
async def chat(table: TheTable, caller: TheCaller, body: Chat) -> None:
    await actions.say(table, caller, body.text)


@router.get("/note")
async def read_note(table: TheTable, caller: TheCaller) -> SeatNote:
    """Your seat's private note."""
    return SeatNote(text=actions.read_note(table, caller))


@router.put("/note", status_code=204)
async def write_note(table: TheTable, caller: TheCaller, body: SeatNote) -> None:
    await actions.write_note(table, caller, body.text)
