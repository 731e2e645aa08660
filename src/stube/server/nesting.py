"""Refusing input that is nested so deeply that it would exhaust whatever reads it."""

import json
import re
from itertools import accumulate
from typing import Any, Final

from stube.games import editions, files
from stube.tables import limits
from stube.tables.refusals import TooLarge

_STRING: Final = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_NO_BRACKETS: Final = bytes(set(range(256)) - set(b"[]{}"))
_SUBKEY: Final = r"""\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""


def check_json(raw: bytes) -> None:
    # The parser takes UTF-16 and UTF-32 too, whose bytes can look like quotes.
    encoding = json.detect_encoding(raw)
    if not encoding.startswith("utf-8"):
        raw = raw.decode(encoding, "replace").encode()
    brackets = _STRING.sub(b"", raw).translate(None, _NO_BRACKETS)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    if max(depths, default=0) > limits.NESTING:
        raise _too_deep()


def parse_edition(text: str) -> dict[str, Any]:
    # For a key such as a.b.c, tomllib needs memory in the square of its length.
    if re.search(f"(?:{_SUBKEY}){{{limits.NESTING}}}", files.unpasted(text)):
        raise _too_deep()
    edition = editions.parse(text)
    level: list[Any] = [edition]
    for _ in range(limits.NESTING):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in inside for item in items if isinstance(item, dict | list)]
    if level:
        raise _too_deep()
    return edition


def _too_deep() -> TooLarge:
    return TooLarge(f"A request is nested at most {limits.NESTING} deep.", "too-large")
