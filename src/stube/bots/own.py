"""Bots that people write themselves. Only the command line names them, never a request."""

import hashlib
import inspect
import sys
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType
from typing import Any, Final

from stube.bots import LEVELS, Bot
from stube.core.errors import BadSetup, nearest, quoted


@dataclass(frozen=True)
class OwnBot:
    """A file travels as its text, so that every worker plays the same bot, on any machine."""

    name: str
    place: str
    folder: str
    source: str | None

    def make(self, seed: int) -> Bot:
        kind, seeded = class_of(self)
        bot: Bot = kind(seed=seed) if seeded else kind()
        return bot

    @property
    def digest(self) -> str:
        return hashlib.sha256((self.source or "").encode()).hexdigest()[:16]


# What `stube serve --bot` has put on offer, by class name.
OFFERED: Final[dict[str, OwnBot]] = {}


def find(spec: str) -> OwnBot:
    """Loads `module:Class` or `file.py:Class`, and so runs its code."""
    place, _, name = spec.rpartition(":")
    if not place or not name.isidentifier():
        raise BadSetup(f"A bot of your own is file.py:Class or module:Class, not {quoted(spec)}.")
    if place.lower().endswith(".py"):
        path = Path(place).expanduser().resolve()
        try:
            own = OwnBot(name, str(path), str(path.parent), decode_source(path.read_bytes()))
        except OSError as error:
            raise BadSetup(f"{place} cannot be read: {error.strerror}.") from None
        except (SyntaxError, UnicodeError):
            raise BadSetup(f"{place} is not saved as UTF-8, as Python needs it.") from None
    else:
        own = OwnBot(name, place, str(Path.cwd()), None)
    class_of(own)
    return own


def offer(spec: str) -> None:
    own = find(spec)
    if own.name in (*LEVELS, *OFFERED):
        raise BadSetup(f"Two bots are named {own.name!r}. Rename one of the classes.")
    OFFERED[own.name] = own


@cache
def class_of(own: OwnBot) -> tuple[Any, bool]:
    """The class, and whether it takes a seed."""
    try:
        module = _module_of(own)
    except (Exception, SystemExit) as error:
        raise BadSetup(f"{own.place} cannot be loaded: {type(error).__name__}: {error}") from None
    kind = getattr(module, own.name, None)
    if not isinstance(kind, type):
        raise BadSetup(f"{own.place} has no class {own.name!r}.{nearest(own.name, vars(module))}")
    if not callable(getattr(kind, "choose", None)):
        raise BadSetup(f"{own.name} has no method choose(self, perspective).")
    signature = inspect.signature(kind)
    seeded = "seed" in signature.parameters
    try:
        signature.bind(**({"seed": 0} if seeded else {}))
    except TypeError as error:
        raise BadSetup(f"{own.name} must need no argument but `seed`: {error}.") from None
    return kind, seeded


def _module_of(own: OwnBot) -> ModuleType:
    if own.folder not in sys.path:
        sys.path.append(own.folder)
    if own.source is None:
        return import_module(own.place)
    # Not under the file's own name, which may be that of another module, such as `random`.
    module = ModuleType(f"stube_bot_{own.digest}")
    module.__file__ = own.place
    sys.modules[module.__name__] = module
    exec(compile(own.source, own.place, "exec", dont_inherit=True), vars(module))
    return module
