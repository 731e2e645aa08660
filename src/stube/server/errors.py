"""Every refusal is answered as `{"reason", "code", "details"}` with a fitting status."""

from typing import Any, Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from stube.core.errors import BadRecord, BadSetup, IllegalMove
from stube.tables.messages import Problem, problem
from stube.tables.refusals import Conflict, Forbidden, Missing, Stranger, Unavailable

STATUS: Final[dict[type[Exception], int]] = {
    Stranger: 401,
    Forbidden: 403,
    Missing: 404,
    Conflict: 409,
    IllegalMove: 422,
    BadSetup: 422,
    BadRecord: 422,
    Unavailable: 503,
}

RESPONSES: Final[dict[int | str, dict[str, Any]]] = {
    "4XX": {
        "model": Problem,
        "description": "401 no valid token, 403 not your turn or not your right, 404 no such "
        "table, 409 stale version or wrong moment, 413 too large, 422 illegal or malformed",
    },
    503: {"model": Problem, "description": "Nothing was changed; try again later"},
}


def install(app: FastAPI) -> None:
    for kind in (*STATUS, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _answer)


async def _answer(_request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        faults = [
            f"{'.'.join(str(key)[:40] for key in fault['loc'])}: {fault['msg']}"
            for fault in error.errors()[:5]
        ]
        return refusal(422, ValueError("; ".join(faults)))
    if isinstance(error, HTTPException):
        response = refusal(error.status_code, ValueError(error.detail))
        response.headers.update(error.headers or {})
        return response
    return refusal(next(code for kind, code in STATUS.items() if isinstance(error, kind)), error)


def refusal(status: int, error: Exception) -> Response:
    body = problem(error)
    # A reason may quote input that is not valid Unicode.
    body["reason"] = body["reason"].encode(errors="backslashreplace").decode()
    return JSONResponse(body, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None)
