"""Reading and checking edition files, for all games."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files
from os import PathLike
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from stube.core.errors import BadEdition
from stube.games.files import read_text

# Names appear in move notation, so they are single lower-case words.
Name = Annotated[str, StringConstraints(pattern=r"^[^\W_][\w-]*$", max_length=40, to_lower=True)]
Text = Annotated[str, StringConstraints(max_length=200)]


class Part(BaseModel):
    """The base of every model in an edition."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        str_strip_whitespace=True,
        json_schema_serialization_defaults_required=True,
    )


Model = TypeVar("Model", bound=Part)


def built_in(package: str) -> str:
    return files(package).joinpath("edition.toml").read_text(encoding="utf-8")


def read(path: str | PathLike[str]) -> dict[str, Any]:
    return parse(read_text(path, BadEdition))


def parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadEdition(f"This is not valid TOML: {error}.") from None
    except (RecursionError, ValueError):
        raise BadEdition("The file is nested too deeply, or has too long a number.") from None


def checked(model: type[Model], data: Mapping[str, Any]) -> Model:
    """The edition as its model. A validator reports an unplayable edition by `ValueError`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = [
            f"{'.'.join(str(key) for key in fault['loc']) or 'edition'}: "
            f"{fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()[:10]
        ]
        raise BadEdition("\n".join(faults)) from None
