"""The file that `stube train` writes: JSON, with the weights as base64 of little-endian float32."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Final, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from stube.bots.network.evaluator import actions_of, features_of
from stube.bots.network.layers import Array, Form
from stube.core.errors import BadSetup, quoted
from stube.core.game import Game
from stube.core.options import Option
from stube.formats.bulk import TOO_BULKY, is_bulky, json_outline
from stube.formats.files import write_whole
from stube.formats.text import read_text, unpasted
from stube.search.features import Layout

FORMAT: Final = "stube-bot-2"
# It has no policy, no rule options, and the observation without the parts that came later.
FIRST_FORMAT: Final = "stube-bot-1"
MOST_WEIGHTS: Final = 180_000  # With the optimiser's state, they must fit into a text file.
MOST_EDITIONS: Final = 1_000
_LONGEST_NAME: Final = 30
# What an edition says about its parts, without changing the game.
_LABELS: Final = ("title", "stand_in")

Count = Annotated[int, Field(ge=0, le=10**15)]
Size = Annotated[float, Field(ge=1, le=1e10)]
Seconds = Annotated[float, Field(ge=0, le=1e10)]


class _Part(BaseModel):
    model_config = ConfigDict(
        frozen=True, allow_inf_nan=False, ser_json_bytes="base64", val_json_bytes="base64"
    )


class Strength(_Part):
    """After so much training, the network alone won so many of the games that it tried."""

    seconds: Seconds
    games: Count
    wins: float = Field(ge=0)
    tried: Count = Field(ge=1)


class Progress(_Part):
    seed: int
    seconds: Seconds = 0
    games: Count = 0
    choices: Count = 0
    curve: tuple[Strength, ...] = Field(default=(), fail_fast=True)
    moments: bytes | None = None  # the optimiser's, until the training has ended


class Contents(_Part):
    format: Literal["stube-bot-1", "stube-bot-2"] = FORMAT
    game: str = Field(max_length=100)
    rules: int
    players: int = Field(ge=1, le=100)
    editions: tuple[str, ...] = Field(min_length=1, max_length=MOST_EDITIONS, fail_fast=True)
    options: dict[str, Any] = Field(default={}, max_length=100)  # those that are not the default
    training: Progress
    layout: tuple[Count, Count, Count, Count]
    spread: Size
    scales: tuple[Size, ...] = Field(fail_fast=True)
    action_scales: tuple[Size, ...] = Field(default=(), fail_fast=True)
    weights: bytes

    @property
    def form(self) -> Form:
        return Form(
            self.players, Layout(*self.layout), self.spread, self.scales, self.action_scales
        )

    @model_validator(mode="after")
    def _whole(self) -> Self:
        table, seat, _, item = self.layout
        if len(self.scales) != table + seat + item or len(self.weights) != 4 * self.form.size:
            raise ValueError("its weights are not as many as its layout needs")
        moments = self.training.moments or b""
        if len(moments) % 4 or not np.isfinite(unpacked(self.weights + moments)).all():
            raise ValueError("some of its weights are no numbers")
        return self

    def sees(self, game: Game) -> bool:
        """Whether the game's numbers are those that it has learned from."""
        shown = features_of(game, self.form.layout).layout
        learned = self.form.layout._replace(items=shown.items)  # All go through the same layers.
        if not self.action_scales:
            return learned.table <= shown.table and learned[1:] == shown[1:]
        return learned == shown and len(self.action_scales) == len(actions_of(game).scales)

    def write(self, path: str | PathLike[str]) -> None:
        parts = self.model_dump(mode="json").items()
        lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in parts)
        write_whole(path, f"{{\n{lines}\n}}\n")


@dataclass(frozen=True)
class Network:
    """A file's contents, under the name that it has at a table or in a tournament."""

    name: str
    contents: Contents

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.contents.weights).hexdigest()[:16]

    def __hash__(self) -> int:
        return hash(self.digest)

    def knows(self, game: Game) -> bool:
        """Whether it was trained on this edition."""
        return edition_digest(game) in self.contents.editions

    def check(self, game: Game) -> None:
        """Refuses what it was not trained for."""
        made = self.contents
        if made.game != game.name:
            fault = f"was trained for {quoted(made.game)}, not for {game.title}"
        elif made.players != game.players:
            fault = f"was trained for {made.players} players, not for {game.players}"
        elif not self.knows(game):
            fault = f"was trained on another edition of {game.title}"
        elif made.options != (options := changed_options(game)):
            fault = f"was trained with {_listed(made.options)}, not with {_listed(options)}"
        elif made.rules != game.rules or not made.sees(game):
            fault = f"was trained on other rules of {game.title}"
        else:
            return
        text = f"The bot {self.name} {fault}. `stube train` makes one that fits."
        raise BadSetup(text, "wrong-bot", bot=self.name)


def changed_options(game: Game) -> dict[str, Option]:
    return {name: it for name, it in game.options.items() if it != game.rule_options[name][0]}


def _listed(options: Mapping[str, object]) -> str:
    text = ", ".join(f"{name}={value}" for name, value in options.items())
    return quoted(text) if text else "the default rule options"


def read(path: str | PathLike[str]) -> Network:
    name = re.sub(r"[^\w-]+", "-", Path(path).stem)[:_LONGEST_NAME]
    try:
        return Network(name, _parsed(unpasted(read_text(path, BadSetup))))
    except BadSetup as error:
        raise BadSetup(f"{path}: {error}") from None


@cache
def built_in(file: Path) -> Network:
    return Network("hard", _parsed(file.read_text(encoding="ascii")))


def _parsed(text: str) -> Contents:
    kind = re.search(r'"format"\s*:\s*"(stube-bot-\d{1,9})"', text)
    if not kind:
        raise BadSetup("The file is no bot that `stube train` wrote.")
    if kind[1] not in (FIRST_FORMAT, FORMAT):
        raise BadSetup(f"The bot has the format {kind[1]}, which needs a newer Stube.")
    if is_bulky(json_outline(text)):
        raise BadSetup(f"The bot is damaged: it has {TOO_BULKY}.")
    try:
        return Contents.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        cause = fault["msg"].removeprefix("Value error, ")
        raise BadSetup(f"The bot is damaged: {place and f'{place}: '}{cause}.") from None


def packed(numbers: Array) -> bytes:
    return np.asarray(numbers, "<f4").tobytes()


def unpacked(data: bytes) -> Array:
    return np.frombuffer(data, "<f4")


def edition_digest(game: Game) -> str:
    def unlabelled(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: unlabelled(each) for key, each in part.items() if key not in _LABELS}
        return list(map(unlabelled, part)) if isinstance(part, list) else part

    text = json.dumps(unlabelled(game.edition), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:12]
