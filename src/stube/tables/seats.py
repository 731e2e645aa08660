"""Who sits where. A seat belongs to whoever holds its token."""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass

from stube import bots
from stube.bots import own
from stube.core.errors import BadSetup

LONGEST_NAME = 40
# These would turn round the text that follows a name.
_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


@dataclass(frozen=True)
class Seat:
    """A person has a name and a key, a bot only its level, an open seat nothing.

    A person with a `bot` has handed the seat over for now.
    """

    name: str | None = None
    key: str | None = None
    bot: str | None = None

    @property
    def open(self) -> bool:
        return self.name is None and self.bot is None

    def label(self, number: int) -> str:
        """The name that goes into a record."""
        return self.name or f"Bot {number + 1} ({self.bot})"


def take(name: str | None, bot: str | None) -> tuple[Seat, str | None]:
    """A new seat, and its token if it is a person's."""
    if bot is not None:
        if name is not None:
            raise BadSetup("A seat has a name or a bot, not both.")
        return Seat(bot=check_level(bot)), None
    if name is None:
        return Seat(), None
    token = new_token()
    return Seat(one_line(name, "name", LONGEST_NAME), key_of(token)), token


def check_level(level: str) -> str:
    if level not in own.OFFERED:
        bots.bot(level)
    return level


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """What is stored in a token's place. Tokens are random, so a plain hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def one_line(text: str, what: str, longest: int) -> str:
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in line):
        raise BadSetup(f"A {what} cannot be empty.")
    if len(line) > longest:
        raise BadSetup(f"A {what} has at most {longest} characters, not {len(line)}.")
    if any(map(_is_control, line)):
        raise BadSetup(f"A {what} cannot hold control characters.")
    return line


def tidied(name: str) -> str:
    """A name from a record, which is no reason to refuse the record."""
    shown = "".join(" " if _is_control(letter) else letter for letter in name[:1000])
    return " ".join(shown.split())[:LONGEST_NAME] or "?"


def _is_control(letter: str) -> bool:
    return letter in _OVERRIDES or unicodedata.category(letter) in ("Cc", "Cs")
