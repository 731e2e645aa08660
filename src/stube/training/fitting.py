"""Gradient steps of PPO, with JAX and Optax. Only workers import this."""

import os
from collections.abc import Callable
from functools import cache
from typing import Any, Final, NamedTuple

# Each worker has one core, and JAX would start a thread for every one.
os.environ.setdefault("PJRT_NPROC", "1")
os.environ.setdefault("JAX_PLATFORMS", "cpu")

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax.flatten_util import ravel_pytree

from stube.bots.network.layers import Array, Form, forward
from stube.training.self_play import Examples

_BATCH: Final = 512
_STEPS: Final = 24  # in a wave, unless that takes more than so many passes
_MOST_PASSES: Final = 4
_RATE: Final = 4e-3  # at the start. It falls to 0
_CLIP: Final = 0.2
_VALUE: Final = 2.0  # the weight of its loss
# Likewise. High at first, or it shuns what pays only in good hands before it has learned to use it.
_FIRST_ENTROPY: Final = 0.15
_LAST_ENTROPY: Final = 0.006
_OPTIMISER: Final = optax.contrib.muon(1.0, beta=0.9, weight_decay=0.02, consistent_rms=0.2)


class _Padded(NamedTuple):
    rows: Array
    there: Array

    def spread(self, by_position: Array) -> Array:
        return by_position[:, None]

    def log_softmax(self, logits: Array) -> Array:
        return jax.nn.log_softmax(jnp.where(self.there, logits, -1e4))

    def total(self, by_action: Array) -> Array:
        return jnp.where(self.there[..., None], by_action, 0).sum(1)

    def fixed(self, numbers: Array) -> Array:
        return jax.lax.stop_gradient(numbers)


def fit(
    form: Form,
    weights: Array,
    moments: Array | None,
    examples: Examples,
    left: float,
    seed: int,
    steps: int = _STEPS,
) -> tuple[Array, Array]:
    """`moments` is the optimiser's state, as flat as the weights."""
    step, fresh = _compiled(form)
    moments = fresh if moments is None else moments
    examples = examples._replace(
        advantages=examples.advantages / (1e-6 + examples.advantages.std())
    )
    order = np.random.default_rng(seed).permutation(len(examples.numbers))
    once = -(-len(order) // _BATCH)
    steps = max(once, min(steps, _MOST_PASSES * once))
    for batch in np.resize(order, (steps, _BATCH)):
        weights, moments = step(weights, moments, Examples(*(it[batch] for it in examples)), left)
    return np.asarray(weights), np.asarray(moments)


@cache
def _compiled(form: Form) -> tuple[Callable[..., Any], Array]:
    fresh, unflatten = ravel_pytree(_OPTIMISER.init(form.named(np.zeros(form.size, np.float32))))

    def loss(named: dict[str, Array], batch: Examples, left: float) -> Array:
        actions = _Padded(batch.rows, jnp.isfinite(batch.log_policy))
        out = forward(jnp, form, form.scaled(jnp, named), batch.numbers, actions)
        surprise = optax.softmax_cross_entropy(out.wins, batch.targets[:, 0])
        value = surprise + optax.huber_loss(out.leads, batch.targets[:, 1]).sum(1)
        if not form.action_scales:
            return _VALUE * value.mean()
        ratio = jnp.exp(out.log_policy - actions.log_softmax(batch.log_policy))[:, 0]
        gain = jnp.minimum(
            ratio * batch.advantages, ratio.clip(1 - _CLIP, 1 + _CLIP) * batch.advantages
        )
        entropy = -(jnp.exp(out.log_policy) * out.log_policy).sum(1)
        bonus = _LAST_ENTROPY + (_FIRST_ENTROPY - _LAST_ENTROPY) * left**3
        return (_VALUE * value - gain - bonus * entropy).mean()

    def step(weights: Array, moments: Array, batch: Examples, left: float) -> Any:
        named = form.named(weights)
        gradient = jax.grad(loss)(named, batch, left)
        change, state = _OPTIMISER.update(gradient, unflatten(moments), named)
        flat = jnp.concatenate([change[name].ravel() for name in named])
        return weights + _RATE * left * flat, ravel_pytree(state)[0]

    return jax.jit(step), fresh
