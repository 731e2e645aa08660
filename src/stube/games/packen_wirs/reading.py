"""Where a load is bound, judged by what those who have seen its marker did and did not do."""

from __future__ import annotations

from stube.games.packen_wirs.box import LOOK, MOVING, NONE, REMOVERS, RINGING, TEA
from stube.games.packen_wirs.reach import Reach
from stube.games.packen_wirs.rules import Stairwell

K = [0.9, 0.5, 0.3, 0.05, 0.35]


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
            doubt = K[3] if action == TEA else K[2]
            for floor in range(box.floors):
                fits[moved][floor] *= doubt + reach.by_any_hand(past.removers[moved].space, floor)
        for number in range(REMOVERS if action == LOOK else 0):
            space = known[number]
            if space != NONE:
                # Whoever can deliver mostly does. A hand that failed before says less.
                eager = K[0] if past.at_door() == NONE else K[1]
                eager *= K[4] if left[mover * REMOVERS + number] == space else 1.0
                left[mover * REMOVERS + number] = space
                for floor in range(box.floors):
                    fits[number][floor] *= 1.0 - eager * reach.by_any_hand(space, floor)
    return fits
