"""All that a table ever sends. Game data in it comes from `view` and `witness` alone."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import asdict
from itertools import chain
from typing import Any, Literal, NotRequired, cast

from typing_extensions import TypedDict

from stube.core.game import Game
from stube.core.options import Option
from stube.core.state import State
from stube.core.table_hooks import Event
from stube.core.witness import witnessed
from stube.house.tables import orders
from stube.house.tables.options import PACES, haste
from stube.house.tables.play import Progress, Step, progress
from stube.house.tables.settings import Note, Settings, why_unrated
from stube.house.tables.snapshot import Snapshot
from stube.house.tables.watcher import Watcher, encoded


class Invited(TypedDict):
    """Unless they have `declined`, the seat is kept for that regular."""

    regular: str
    name: str
    by: str | None
    by_name: str
    declined: bool


class SeatInfo(TypedDict):
    name: str | None
    bot: str | None
    regular: str | None
    connected: bool
    colour: NotRequired[int]
    shape: NotRequired[int]
    child: NotRequired[bool]
    invited: NotRequired[Invited]


class Position(Progress):
    """A table as one seat sees it. `to_move` is -1 while a chance move is acted out."""

    version: int
    legal: list[str]
    view: dict[str, Any]
    game: str
    options: dict[str, Option]
    seat: int | None
    seats: list[SeatInfo]
    started: bool
    read_only: bool
    over_days: bool
    can_undo: bool
    orders: list[orders.OrderInfo]
    seconds_left: float | None
    rematch: str | None


class Frame(TypedDict):
    """A moment on the way to a position, to be shown for `hold` seconds.

    `log` is what stays of `events`. The last frame has the position's own view, and omits it.
    """

    ply: int
    to_move: int | None
    view: NotRequired[dict[str, Any]]
    events: list[dict[str, Any]]
    log: list[dict[str, Any]]
    hold: float


class Update(Position):
    """With `fresh`, `events` and `notes` are the whole log and not additions to it.

    `seat_by_token` and `host_token` go by the order of the socket's tokens. With `host_away`, every
    player may run the table. While `hurried`, a frame is shown for the share `haste` of its time.
    """

    type: Literal["state"]
    fresh: bool
    events: list[dict[str, Any]]
    notes: list[Note]
    own_seats: list[int]
    seat_by_token: list[int | None]
    host_token: int | None
    rated: bool
    host_away: bool
    listed: bool
    frames: list[Frame]
    hurried: bool
    haste: float


def position(now: Snapshot, seat: int | None) -> Position:
    state, settings = now.state, now.settings
    stands = progress(state, settings)
    deciding = seat is not None and seat == stands["to_move"] and settings.seats[seat].bot is None
    return {
        "version": now.version,
        **stands,
        "legal": [state.game.text(action) for action in state.legal_actions()] if deciding else [],
        "view": state.view(seat),
        "game": state.game.name,
        "options": {**state.game.options, **settings.options},
        "seat": seat,
        "seats": seats_shown(settings, now.present),
        "started": settings.started,
        "read_only": settings.read_only,
        "over_days": settings.over_days,
        "can_undo": now.can_undo(seat),
        "orders": orders.shown(state, settings, seat),
        "seconds_left": now.seconds_left,
        "rematch": settings.rematch,
    }


def seats_shown(settings: Settings, present: Container[int] = ()) -> list[SeatInfo]:
    shown: list[SeatInfo] = [
        {
            "name": each.name,
            "bot": each.bot,
            "regular": each.regular,
            "connected": number in present,
            "colour": settings.colour(number),
            "shape": settings.shape(number),
            "child": each.child,
        }
        for number, each in enumerate(settings.seats)
    ]
    for info, seat in zip(shown, settings.seats, strict=True):
        if seat.invitation:
            info["invited"] = cast(Invited, asdict(seat.invitation))
    return shown


def greeting(now: Snapshot, watcher: Watcher) -> Update:
    """All but its log, which takes a replay."""
    message = update(now, watcher, [], list(now.notes))
    message["fresh"] = True
    return message


def with_log(message: Update, state: State, settings: Settings) -> str:
    seat = message["seat"]
    # `state.events` would keep them all, for as long as the table is awake.
    events = list(witnessed(state.game.new_state(), state.history(), seat))
    log = _recalled(state.game, settings, seat, events)
    return encoded({**message, "events": log})


def update(now: Snapshot, watcher: Watcher, made: Sequence[Step], notes: list[Note]) -> Update:
    settings, seat = now.settings, now.settings.seat_of(watcher.caller)
    held = [settings.seat_of(caller) for caller in watcher.callers]
    hosts = (at for at, caller in enumerate(watcher.callers) if settings.host.opens_to(caller))
    seen = [[dict(event) for event in step.events(seat)] for step in made]
    return {
        "type": "state",
        **position(now, seat),
        "fresh": False,
        "events": _for_board(now.state.game, now.settings, chain.from_iterable(seen)),
        "notes": notes,
        "own_seats": sorted({it for it in held if it is not None}),
        "seat_by_token": held,
        "host_token": next(hosts, None),
        "rated": is_rated(now.state.game, settings),
        "host_away": now.host_away,
        "listed": now.settings.listed,
        "frames": _frames(now, seat, made, seen) if watcher.animated else [],
        "hurried": now.hurried,
        "haste": haste(settings.options),
    }


def is_rated(game: Game, settings: Settings) -> bool:
    bots = [seat.bot for seat in settings.seats if not seat.name]  # an open seat may get any
    unrated = why_unrated(settings.unrated, bots, game.marks)
    return not unrated and any(seat.regular for seat in settings.seats)


def _frames(
    now: Snapshot, seat: int | None, made: Sequence[Step], seen: list[list[dict[str, Any]]]
) -> list[Frame]:
    frames: list[Frame] = []
    events: list[dict[str, Any]] = []
    for step, new in zip(made, seen, strict=True):
        events += new
        seconds = hold(now.state.game, now.settings, events)
        if not seconds and step is not made[-1]:
            continue
        frame: Frame = {
            "ply": step.after.ply,
            "to_move": step.after.to_move,
            "events": _for_board(now.state.game, now.settings, events),
            "log": _recalled(now.state.game, now.settings, seat, events),
            "hold": seconds,
        }
        if step is not made[-1]:
            frame["view"] = step.after.view(seat)
        frames.append(frame)
        events = []
    return frames


def hold(game: Game, settings: Settings, events: Iterable[Event]) -> float:
    return round(PACES[str(settings.options["pace"])] * sum(map(game.pause, events)), 3)


def _recalled(
    game: Game, settings: Settings, seat: int | None, events: Iterable[Event]
) -> list[dict[str, Any]]:
    """A person's log: without what they must remember, unless they have the memory aid.

    Over days it is whole, since it is all that they see of the others' turns.
    """
    if not settings.over_days and not settings.has_memory_aid(seat):
        events = filter(None, map(game.recall, events))
    return _for_board(game, settings, events)


def _for_board(game: Game, settings: Settings, events: Iterable[Event]) -> list[dict[str, Any]]:
    names = settings.names()
    return [game.for_board(event, names) for event in events]
