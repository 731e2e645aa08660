"""From the games that were played to the findings, the gravest first."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any, Final

from stube.arena import ArenaError
from stube.arena.comparison import RISK
from stube.balance import components, whole_game
from stube.balance.finding import Finding
from stube.balance.measures import Measures
from stube.balance.run import Evidence

NOTHING: Final = "No fault was found that is both large enough to matter and more than luck."
_ALONE: Final = ". With no other edition to compare, only gross faults show"
_FEW_GAMES: Final = 500
_MOST_NAMED: Final = 10  # in a note


@dataclass
class Verdict:
    findings: list[Finding]
    notes: list[str]  # what limits it
    own: Measures
    built_in: Measures | None
    z: float  # how many standard errors an interval reaches

    @property
    def games(self) -> int:
        return len(self.own.played)

    @property
    def bots(self) -> list[str]:
        return list(dict.fromkeys(it.bot for it in self.own.played))

    @property
    def basis(self) -> str:
        game = self.own.game
        return (
            f"{game.title} for {game.players}: {self.games:,} games among "
            f"{' and among '.join(self.bots)} bots"
            f"{', and as many of the built-in edition' if self.built_in else _ALONE}."
        )

    def to_json(self) -> dict[str, Any]:
        findings = [it.to_json() for it in self.findings]
        return {"findings": findings, "notes": self.notes, "games": self.games, "bots": self.bots}


def judge(evidence: Evidence) -> Verdict:
    if not evidence.edition.played:
        raise ArenaError("No game was played to its end in that time. Give it more --minutes.")
    usual = Measures(evidence.built_in) if evidence.built_in else None
    own = Measures(evidence.edition, usual)
    # Bonferroni: each seat, three figures of length, and three of each component.
    tests = len(own.seats) + 3 + 3 * sum(len(kind.usage) for kind in own.kinds)
    z = NormalDist().inv_cdf(1 - RISK / tests / 2)
    found = _outstanding(own, z)
    if usual:
        known = {(it.subject, it.fault) for it in _outstanding(usual, z)}
        for kind in usual.kinds:
            for name in components.never_used(kind, z):
                known |= {((kind.words.item, name), it) for it in ("never used", "rarely used")}
        found = [_inherited(it) if (it.subject, it.fault) in known else it for it in found]
        found = [*components.changed(own, usual, z), *whole_game.changed(own, usual, z), *found]
    findings = _ranked(found, components.edited(own, usual) if usual else ())
    return Verdict(findings, [*evidence.notes, *_notes(own, findings, z)], own, usual, z)


def _outstanding(measures: Measures, z: float) -> list[Finding]:
    return [*components.outstanding(measures, z), *whole_game.outstanding(measures, z)]


def _inherited(finding: Finding) -> Finding:
    text = f"{finding.text} The built-in edition has this fault too."
    return finding._replace(text=text, inherited=True)


def _ranked(found: Iterable[Finding], edited: Container[str]) -> list[Finding]:
    """One for each thing, in the words of its first, and as grave as its gravest.

    What was edited comes first, since it is the likely cause of the rest.
    """
    by_subject: dict[object, Finding] = {}
    for finding in sorted(found, key=lambda it: it.inherited):
        first = by_subject.setdefault(finding.subject, finding)
        if (first.fault, first.inherited) == (finding.fault, finding.inherited):
            by_subject[first.subject] = first._replace(gravity=max(first.gravity, finding.gravity))
    return sorted(
        by_subject.values(), key=lambda it: (it.inherited, it.what not in edited, -it.gravity)
    )


def _notes(own: Measures, findings: list[Finding], z: float) -> Iterator[str]:
    if len(own.finished) < len(own.played) / 2:
        yield "Most games were cut short. Seats and components are judged by the others alone."
    elif len(own.played) < _FEW_GAMES:
        yield "So few games show only the grossest faults. Give it more --minutes."
    if not own.kinds:
        yield f"{own.game.title} has no `statistics`, so no component was judged."
    if own.fit and not own.fit.per_point:
        yield "No player ever got ahead of another, so no component's worth could be judged."
    named = {it.subject for it in findings}
    for kind in own.kinds if own.finished else ():
        item, never = kind.words.item, components.never_used(kind, z)
        rest = [it for it in kind.usage if (item, it) not in named]
        if shunned := [it for it in rest if it in never]:
            yield f"These bots hardly ever use {_listed(shunned)}, which may be their blind spot."
        if rare := [it for it in rest if it not in never and it not in kind.numbers]:
            yield f"Too few games had the {item.lower()} {_listed(rare)} to judge by."


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
