"""The network, written once for NumPy, which plays, and for JAX, which learns.

Each seat goes through the same layers, and sees the others as their mean. If the features have
nothing for single seats, the whole position goes through them as one row.
"""

from math import prod
from typing import Any, Final, NamedTuple, Protocol

import numpy as np

from stube.search.features import Layout

Array = Any  # of NumPy or of JAX

_WIDE: Final = 96
_NARROW: Final = 64
_ITEM: Final = 32
_ACTION: Final = 64
_CHOICE: Final = 32


class Actions(Protocol):
    """The features of each position's legal actions: in one list to play, and padded to learn."""

    @property
    def rows(self) -> Array: ...

    def spread(self, by_position: Array) -> Array:
        """So that it can be added to what is by action."""

    def log_softmax(self, logits: Array) -> Array: ...

    def total(self, by_action: Array) -> Array: ...

    def fixed(self, numbers: Array) -> Array:
        """The same, with no gradient through them."""


class Output(NamedTuple):
    """By position and seat, and the policy by action."""

    wins: Array  # logits
    leads: Array  # the final lead over the mean, in spreads
    log_policy: Array


class Form(NamedTuple):
    """All of a network that training leaves as it is."""

    players: int
    layout: Layout
    spread: float  # by how many points final scores differ
    scales: tuple[float, ...]  # for the table's numbers, a seat's and an item's: their usual size
    action_scales: tuple[float, ...] = ()  # likewise. Without them, it has no policy

    @property
    def rows(self) -> int:
        return self.players if self.layout.seat else 1

    def shapes(self) -> dict[str, tuple[int, ...]]:
        layout, seats = self.layout, self.players // self.rows
        shapes: dict[str, tuple[int, ...]] = {
            "table": (layout.table, _WIDE),
            "seat": (layout.seat + 2 * seats, _WIDE),
            "first_bias": (_WIDE,),
            "second": (_WIDE, _NARROW),
            "second_bias": (_NARROW,),
            "third": (_NARROW, _NARROW),
            "third_mean": (_NARROW, _NARROW),
            "third_bias": (_NARROW,),
            "out": (_NARROW, 3 * seats),
        }
        if layout.items:
            shapes |= {
                "item": (layout.item, _ITEM),
                "item_seat": (_WIDE, _ITEM),
                "item_bias": (_ITEM,),
                "contest": (_ITEM, _ITEM),
                "contest_mean": (_ITEM, _ITEM),
                "contest_bias": (_ITEM,),
                "claim": (_ITEM, 1),
                "second_items": (_ITEM, _NARROW),
            }
        if self.action_scales:
            shapes |= {
                "action": (len(self.action_scales), _ACTION),
                "action_seat": (_WIDE, _ACTION),
                "action_bias": (_ACTION,),
                "choice": (_ACTION, _CHOICE),
                "choice_bias": (_CHOICE,),
                "policy": (_CHOICE, 1),
                "second_choice": (_CHOICE, _NARROW),
            }
        return shapes

    @property
    def size(self) -> int:
        """How many weights there are."""
        return sum(map(prod, self.shapes().values()))

    def named(self, weights: Array) -> dict[str, Array]:
        named, start = {}, 0
        for name, shape in self.shapes().items():
            named[name] = weights[start : start + prod(shape)].reshape(shape)
            start += prod(shape)
        return named

    def seeing(self, layout: Layout) -> "Form":
        """For an observation that has grown at its end."""
        table, more = self.layout.table, (1.0,) * (layout.table - self.layout.table)
        return self._replace(layout=layout, scales=self.scales[:table] + more + self.scales[table:])

    def taking(self, other: "Form", weights: Array) -> Array:
        """Another form's weights, with 0 for what that has not got."""
        taken = np.zeros(self.size, np.float32)
        own = self.named(taken)
        for name, each in other.named(weights).items():
            own[name][: len(each)] = each
        return taken

    def scaled(self, xp: Any, named: dict[str, Array]) -> dict[str, Array]:
        """Scaling the first weights is cheaper than scaling every input."""
        table, seat, _, _ = self.layout
        seats = self.players // self.rows
        scales = {
            "table": self.scales[:table],
            "seat": (*self.scales[table : table + seat], *[1.0] * (2 * seats)),
            "item": self.scales[table + seat :],
            "action": self.action_scales,
        }
        return {
            name: each / xp.asarray(scales[name], "float32")[:, None] if name in scales else each
            for name, each in named.items()
        }

    def parts(self, numbers: Array) -> tuple[Array, Array, Array, Array]:
        """The table, the seats, the items, and the scores with who is to move."""
        table, seat, items, item = self.layout
        count, rows = len(numbers), self.rows
        first_item, end = table + rows * seat, -2 * self.players
        return (
            numbers[:, :table],
            numbers[:, table:first_item].reshape(count, rows, seat),
            numbers[:, first_item:end].reshape(count, items, rows, item),
            numbers[:, end:].reshape(count, self.players, 2),
        )


def forward(xp: Any, form: Form, w: dict[str, Array], numbers: Array, actions: Actions) -> Output:
    count, rows = len(numbers), form.rows
    first, items, lead = _first(xp, form, w, numbers, rows)
    more = w["second_bias"]
    if form.layout.items:
        # Between two rounds the items are all blank, and one can stand for the rest.
        alike = form.layout.items if xp is np and not items.any() else 1
        items = items[:, : form.layout.items // alike]
        item = _times(items.astype("float32").transpose(2, 1, 0, 3), w["item"])
        item = _relu(item, (_times(first, w["item_seat"]) + w["item_bias"])[:, None])
        others = _times(item.sum(0) / rows, w["contest_mean"]) + w["contest_bias"]
        item *= _times(item, w["contest"]) + others
        # An item goes to one seat or to none, so the seats' claims to it are shares.
        claims = xp.exp(xp.minimum(_times(item, w["claim"]), 8.0))
        item *= claims / (0.5 + 0.5 * claims.sum(0))
        more = _times(alike * item.sum(1), w["second_items"]) + more
    log_policy = None
    if form.action_scales:
        choice, logits = _choice(w, first[0], actions)
        log_policy = actions.log_softmax(logits)
        # A position is worth what its likely moves are worth.
        likely = actions.total(choice * actions.fixed(xp.exp(log_policy))[..., None])
        own = xp.asarray([1.0] + [0.0] * (rows - 1), "float32")[:, None, None]
        more = more + own * _times(likely, w["second_choice"])
    second = _relu(_times(first, w["second"]), more)
    others = _times(second.sum(0) / rows, w["third_mean"]) + w["third_bias"]
    third = _relu(_times(second, w["third"]), others) + second
    out = _times(third, w["out"]).transpose(1, 0, 2).reshape(count, form.players, 3)

    lead = lead + out[:, :, 0] - out[:, :, 0].mean(1, keepdims=True)
    # How surely a lead wins. The limit is for editions far from those that were learned.
    sureness = xp.exp(xp.minimum(out[:, :, 1].mean(1, keepdims=True) + 0.5, 4.0))
    return Output(sureness * lead + out[:, :, 2], lead, log_policy)


def policy_logits(form: Form, w: dict[str, Array], numbers: Array, actions: Actions) -> Array:
    """By action. They take a fraction of the time of the values."""
    return _choice(w, _first(np, form, w, numbers, 1)[0][0], actions)[1]


def _first(
    xp: Any, form: Form, w: dict[str, Array], numbers: Array, rows: int
) -> tuple[Array, Array, Array]:
    """The first layer for so many rows, the items' numbers, and each seat's lead so far."""
    table, seats, items, standing = form.parts(numbers)
    standing = standing.astype("float32")
    scores = standing[:, :, 0] / form.spread
    lead = scores - scores.sum(1, keepdims=True) / form.players
    standing = xp.concatenate([lead[..., None], standing[:, :, 1:]], 2)
    standing = standing.reshape(len(numbers), form.rows, -1)
    # Rows and items lead the axes, because sums over leading axes are the fast ones.
    seats = xp.concatenate([seats[:, :rows].astype("float32"), standing[:, :rows]], 2)
    whole = table.astype("float32") @ w["table"] + w["first_bias"]
    return _relu(_times(seats.transpose(1, 0, 2), w["seat"]), whole), items, lead


def _choice(w: dict[str, Array], own: Array, actions: Actions) -> tuple[Array, Array]:
    """The policy's last layer, and its logits."""
    context = actions.spread(own @ w["action_seat"] + w["action_bias"])
    choice = _relu(_times(actions.rows.astype("float32"), w["action"]), context)
    choice = _relu(_times(choice, w["choice"]), w["choice_bias"])
    return choice, _times(choice, w["policy"])[..., 0]


def _times(x: Array, weights: Array) -> Array:
    if x.ndim == 2:
        return x @ weights
    flat = x.reshape(prod(x.shape[:-1]), x.shape[-1]) @ weights
    return flat.reshape(*x.shape[:-1], weights.shape[1])


def _relu(x: Array, more: Array) -> Array:
    """Of the sum, and twice as steep: NumPy does that in place, and faster than `maximum`."""
    x += more
    x += abs(x)
    return x
