"""Where a load is bound, judged by what those who have seen its marker did and did not do."""

from __future__ import annotations

from typing import Final

from stube.games.packen_wirs.box import LOOK, MOVING, NONE, REMOVERS, RINGING, TEA
from stube.games.packen_wirs.reach import Reach
from stube.games.packen_wirs.rules import Stairwell

# How likely a player who can deliver a load does so: at all, and rather than another.
_EAGER: Final = 0.9
_EAGER_BESIDE: Final = 0.5
_AGAIN: Final = 0.35  # what a second failure from the same space says, against the first
# How well a door out of reach fits a move by someone who knows it, and a tea break.
_FAR_MOVE: Final = 0.3
_FAR_TEA: Final = 0.05


def signs(state: Stairwell, reach: Reach, seat: int) -> list[list[float]]:
    """By remover and floor: how well the others' turns fit that floor, up to a factor."""
    box = state.box
    fits = [[1.0] * box.floors for _ in range(REMOVERS)]
    past = Stairwell(state.game, box)
    # By remover, as the turn began: its space if the mover knew its door and could move it.
    known = [NONE] * REMOVERS
    # At `mover * REMOVERS + remover`: where the mover last left it standing.
    left = [NONE] * (box.players * REMOVERS)
    for action in state.history():
        mover = past.mover
        if past.phase == RINGING:
            fits[past.waiting()] = [1.0] * box.floors
        elif past.phase == MOVING:
            for number in range(REMOVERS):
                remover = past.removers[number]
                able = remover.free() and remover.seen >> mover & 1 == 1
                known[number] = remover.space if able else NONE
        past._perform(action)
        if mover == seat or (action != LOOK and action != TEA):
            continue
        moved = past.moved
        if action == TEA or known[moved] != NONE:
            # Both are done to deliver next turn, so the door is likely within reach.
            doubt = _FAR_TEA if action == TEA else _FAR_MOVE
            for floor in range(box.floors):
                fits[moved][floor] *= doubt + reach.by_any_hand(past.removers[moved].space, floor)
        for number in range(REMOVERS if action == LOOK else 0):
            space = known[number]
            if space != NONE:
                # Whoever can deliver mostly does. A hand that failed before says less.
                eager = _EAGER if past.at_door() == NONE else _EAGER_BESIDE
                eager *= _AGAIN if left[mover * REMOVERS + number] == space else 1.0
                left[mover * REMOVERS + number] = space
                for floor in range(box.floors):
                    fits[number][floor] *= 1.0 - eager * reach.by_any_hand(space, floor)
    return fits
