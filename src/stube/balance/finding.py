"""One thing that is wrong with an edition, and how its figures are written."""

from typing import Any, Final, NamedTuple

from stube.balance.measures import Figure, Share

LENGTH: Final = "game length"
# Odds of winning that matter, against even ones: 62% among two, and 35% among four.
ODDS: Final = 1.6


class Finding(NamedTuple):
    what: str  # a component's name, a seat, or `LENGTH`
    fault: str  # such as "too strong"
    text: str
    size: tuple[float, float, float]  # with its interval
    gravity: float  # how many times it is the least that would be reported
    picture: str  # the title of the report's section that shows it
    kind: str | None = None  # of a component, since two kinds may share their names
    inherited: bool = False  # whether the built-in edition has it too

    @property
    def subject(self) -> tuple[str | None, str]:
        return self.kind, self.what

    def to_json(self) -> dict[str, Any]:
        return {
            "what": self.what,
            "kind": self.kind,
            "text": self.text,
            "fault": self.fault,
            **dict(zip(("size", "low", "high"), self.size, strict=True)),
            "inherited": self.inherited,
        }


def odds(rate: float, players: int) -> float:
    """Of winning, against even ones."""
    return (rate + 1e-3) / (1 - rate + 1e-3) * max(1, players - 1)


def sized(figure: Figure | Share, z: float) -> tuple[float, float, float]:
    return figure.value, *figure.interval(z)


def number(value: float) -> str:
    return f"{value:z.2f}" if abs(value) < 1 else f"{value:.1f}"


def percent(value: float) -> str:
    return f"{value:.1%}" if 0 < value < 0.1 else f"{value:.0%}"


def shown(figure: Figure | Share, z: float, unit: str = "") -> str:
    value, low, high = map(percent if isinstance(figure, Share) else number, sized(figure, z))
    return f"{value}{unit} ({low} to {high})"
