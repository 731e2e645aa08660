"""What routes ask for: the parlour, the table in the path, and the caller's key."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict
from pydantic_core import to_json

from stube.tables.parlour import Parlour
from stube.tables.seats import key_of
from stube.tables.table import Table

_bearer = HTTPBearer(auto_error=False, description="A seat's token, or the host's")


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


async def _parlour(request: Request) -> Parlour:
    parlour: Parlour = request.app.state.parlour
    return parlour


async def _table(id: str, request: Request) -> Table:
    return await (await _parlour(request)).get(id)


async def _key(
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> str | None:
    return None if credentials is None else key_of(credentials.credentials)


TheParlour = Annotated[Parlour, Depends(_parlour)]
TheTable = Annotated[Table, Depends(_table)]
Key = Annotated[str | None, Depends(_key)]


def answer(data: Mapping[str, object]) -> Response:
    """For data that is typed at its source, and need not be checked again on its way out."""
    return Response(to_json(data), media_type="application/json")
