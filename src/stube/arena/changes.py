"""Where two editions differ."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any


def changes(first: Any, second: Any, path: str = "") -> Iterator[tuple[str, str, str]]:
    """Each path, and what both have there."""
    if first == second:
        return
    parts, others = _parts(first), _parts(second)
    if parts is None or others is None:
        yield path, _brief(first), _brief(second)
        return
    if isinstance(first, list) and list(parts) != list(others) and set(parts) == set(others):
        yield path, "one order", "another"
    for key in parts | others:
        yield from changes(parts.get(key), others.get(key), f"{path} / {key}" if path else key)


def _parts(value: Any) -> dict[str, Any] | None:
    """A table by its keys, and a list of tables by their names."""
    if isinstance(value, list) and value and all(isinstance(each, dict) for each in value):
        named, seen = {}, Counter[str]()
        for at, each in enumerate(value, 1):
            name = str(each.get("name", at))
            seen[name] += 1
            named[name if seen[name] == 1 else f"{name} ({seen[name]})"] = each
        return named
    return value if isinstance(value, dict) else None


def _brief(value: Any) -> str:
    text = "–" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 60 else f"{text[:59]}…"
