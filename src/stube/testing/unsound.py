"""A fault that the suite has found, told so that its author can see it again."""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from tempfile import mkdtemp
from traceback import extract_tb
from typing import Final, Self

from stube.formats.record import Record
from stube.testing.sample import Sample

_PACKAGE: Final = Path(__file__).parents[1]
_MOST_TOLD: Final = 40  # moves; the record has them all
_MOST_DIFFERENCES: Final = 8


class Unsound(AssertionError):
    """`records` lead to the fault: one, or two that a seat must not tell apart. So do `files`."""

    def __init__(
        self, text: str, records: Sequence[Record] = (), files: Sequence[Path] = ()
    ) -> None:
        super().__init__(text)
        self.records, self.files = list(records), list(files)

    @classmethod
    def of(cls, error: Exception, check: str, sample: Sample) -> Self:
        game, records = sample.game, [Record.of(state) for state in sample.suspects]
        lines = [
            _cause(error),
            f"{game.name} fails the check that {check}, with {game.players} players, "
            f"the options {game.options} and the seed {sample.seed}.",
        ]
        if not records:
            return cls("\n".join(lines))
        moves = records[0].moves
        told = ["..."] * (len(moves) > _MOST_TOLD) + moves[-_MOST_TOLD:]
        lines.append(
            f"After {len(moves)} move{'s' * (len(moves) != 1)}: {', '.join(told) or 'none'}."
        )
        lines += [f"The other game has {_changes(moves, it.moves)}." for it in records[1:]]
        folder = Path(mkdtemp(prefix=f"stube-{game.name}-"))
        files = [folder / name for name in ("one.json", "other.json")[: len(records)]]
        for record, file in zip(records, files, strict=True):
            record.write(file)
        lines.append(f"Records: {', '.join(map(str, files))}")
        return cls("\n".join(lines), records, files)


def _cause(error: Exception) -> str:
    if isinstance(error, AssertionError):
        return str(error)
    # The compiled engine's errors may have no text, so the author's own line must tell.
    frames = extract_tb(error.__traceback__)
    own = [it for it in frames if it.line and _PACKAGE not in Path(it.filename).parents]
    place = f" (`{own[-1].line}`, {own[-1].filename}:{own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"


def _changes(moves: list[str], others: list[str]) -> str:
    changes = [
        f"{other or 'nothing'} as move {number}"
        for number, (move, other) in enumerate(zip_longest(moves, others), start=1)
        if move != other
    ]
    more = ["..."] * (len(changes) > _MOST_DIFFERENCES)
    return ", ".join(changes[:_MOST_DIFFERENCES] + more) or "the same moves"
