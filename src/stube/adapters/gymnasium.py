"""One seat against bots, as a Gymnasium environment and as a native vector one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stube import games
from stube.adapters.episodes import (
    MAX_MOVES,
    above_zero,
    action_list,
    batch_size,
    check_render_mode,
    numpy_seed,
    research_extra,
    reset_options,
    truth,
)
from stube.adapters.observations import (
    arrays,
    bounds,
    features_of,
    observe,
    parts,
    room_for,
    seen_by,
)
from stube.adapters.opponents import GOING_ON, AgainstBots, Opponents, Setting
from stube.bots.own import running
from stube.core.batch import Batch
from stube.core.errors import BadSetup, IllegalMove, as_action, quoted
from stube.core.game import Game
from stube.core.perspective import Perspective

with research_extra():
    from gymnasium import Env, spaces
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space

__all__ = ["Environment", "VectorEnvironment", "env", "observe", "parts", "vector_env"]

Info = dict[str, Any]
Seeds = int | Sequence[int | None] | NDArray[Any] | None


def env(
    name: str,
    players: SupportsIndex,
    opponents: Opponents = "medium",
    reward: str = "win",
    *,
    seat: int | None = None,
    scaled: bool = False,
    features: bool = False,
    max_moves: int = MAX_MOVES,
    render_mode: None = None,
    **options: Any,
) -> Environment:
    """`options` are those of `stube.load`: the rule options, and `edition`."""
    check_render_mode(render_mode)
    game = games.load(name, players, **options)
    return Environment(game, Setting(game, opponents, reward, seat), scaled, features, max_moves)


def vector_env(
    name: str,
    players: SupportsIndex,
    num_envs: int,
    opponents: Opponents = "medium",
    reward: str = "win",
    *,
    seat: int | None = None,
    scaled: bool = False,
    features: bool = False,
    max_moves: int = MAX_MOVES,
    render_mode: None = None,
    autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
    max_episode_steps: int | None = None,
    **options: Any,
) -> VectorEnvironment:
    """Like `env`, for many games at once."""
    check_render_mode(render_mode)
    modes = [each.value for each in AutoresetMode]
    if autoreset_mode not in (*AutoresetMode, *modes):
        raise BadSetup(f"`autoreset_mode` is one of {modes}, not {quoted(autoreset_mode)}.")
    if max_episode_steps is not None:
        max_episode_steps = above_zero("max_episode_steps", max_episode_steps)
    game, mode = games.load(name, players, **options), AutoresetMode(autoreset_mode)
    setting, count = Setting(game, opponents, reward, seat), batch_size(num_envs)
    return VectorEnvironment(
        game, setting, scaled, features, max_moves, count, mode, max_episode_steps
    )


class _Games:
    """What both kinds of environment are made of."""

    np_random: np.random.Generator
    _masks: NDArray[Any]  # as they were last handed out

    def __init__(
        self, game: Game, setting: Setting, scaled: bool, features: bool, max_moves: int
    ) -> None:
        self.game = game
        self.scaled = truth("scaled", scaled)
        self.features = truth("features", features)
        self.max_moves = above_zero("max_moves", max_moves)
        self.observation_space = spaces.Box(*bounds(game, scaled))
        self.action_space = spaces.Discrete(len(game.moves))
        self._setting = setting
        # None also while bots move, so that nobody plays on in the seat of one that has failed.
        self._games: AgainstBots | None = None

    def action_masks(self) -> NDArray[np.bool_]:
        self._begun()
        return self._masks.astype(np.bool_)

    def render(self) -> None:
        pass

    def _new_games(self, count: int) -> AgainstBots:
        draws, bots = _seeds(self.np_random)
        return AgainstBots(Batch(self.game, count, self.max_moves, draws), self._setting, bots)

    def _begun(self) -> AgainstBots:
        if self._games is None:
            raise RuntimeError("Call reset() first.")
        return self._games

    def _end(self) -> None:
        self._games = None
        running.end([spec.key for spec in self._setting.own_bots])

    def _look(
        self, playing: AgainstBots, number: int, ended: bool
    ) -> tuple[NDArray[np.float32], Info]:
        state, seat = playing.batch.states[number], playing.seats[number]
        legal = [] if ended else state.legal_actions()
        seen = seen_by(state, seat, legal, self.scaled)
        self._masks = seen["action_mask"].copy()
        info = {"action_mask": seen["action_mask"], "seat": seat, "score": playing.score(number)}
        if self.features:
            info["features"] = features_of([state], [legal], self.scaled)
        if ended:
            info["won"] = seat in state.winners()
        return seen["observation"], info


class Environment(_Games, Env):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {"render_modes": []}
    _ended = False

    def reset(
        self, *, seed: int | None = None, options: object = None
    ) -> tuple[NDArray[np.float32], Info]:
        _options(options)
        Env.reset(self, seed=None if seed is None else numpy_seed(seed))
        self._games, playing = None, self._new_games(1)
        playing.begin(0)
        self._games, self._ended = playing, False
        return self._look(playing, 0, ended=False)

    def step(self, action: SupportsIndex) -> tuple[NDArray[np.float32], float, bool, bool, Info]:
        """Gymnasium wants every action taken, so an illegal one loses, and `info` says why."""
        playing, number, refused = self._begun(), as_action(action), {}
        if self._ended:
            raise IllegalMove("The episode is over. Call reset() for another.", "over")
        self.game.text(number)  # Refuses a number that is no action at all.
        self._games = None
        try:
            outcome = playing.move({0: number})[0]
        except IllegalMove as error:
            outcome, refused = playing.forfeit(0), {"illegal": str(error)}
        self._games, self._ended = playing, outcome.terminated or outcome.truncated
        observation, info = self._look(playing, 0, self._ended)
        return observation, *outcome, info | refused

    def perspective(self) -> Perspective:
        """What a Stube bot needs to play the learner's seat."""
        playing = self._begun()
        return playing.batch.states[0].perspective(playing.seats[0])

    def close(self) -> None:
        self._end()


class VectorEnvironment(_Games, VectorEnv):  # type: ignore[misc]
    def __init__(
        self,
        game: Game,
        setting: Setting,
        scaled: bool,
        features: bool,
        max_moves: int,
        num_envs: int,
        autoreset_mode: AutoresetMode,
        max_episode_steps: int | None,
    ) -> None:
        super().__init__(game, setting, scaled, features, max_moves)
        self.num_envs = num_envs
        self.autoreset_mode = autoreset_mode
        self.max_episode_steps = max_episode_steps
        self.metadata = {"render_modes": [], "autoreset_mode": autoreset_mode}
        self.single_observation_space = self.observation_space
        self.single_action_space = self.action_space
        self.observation_space = batch_space(self.observation_space, num_envs)
        self.action_space = batch_space(self.action_space, num_envs)
        self._steps = np.zeros(num_envs, np.int64)
        self._ended: set[int] = set()  # and not begun anew
        # Of the games that were seeded one by one. The others draw from the batch's.
        self._generators: dict[int, np.random.Generator] = {}

    def reset(
        self, *, seed: Seeds = None, options: object = None
    ) -> tuple[NDArray[np.float32], Info]:
        """A game with a seed of its own plays the episodes that `env` plays with that seed."""
        chosen = np.asarray(_options(options, "reset_mask").get("reset_mask", self._all()))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise BadSetup(
                f"`reset_mask` is {self.num_envs} truth values, one for each game, "
                f"not {chosen.dtype} in the shape {chosen.shape}."
            )
        kept = None if chosen.all() else self._begun()
        self._seed(seed, chosen)
        self._games, playing = None, kept or self._new_games(self.num_envs)
        for number in np.flatnonzero(chosen).tolist():
            self._begin(playing, number)
        self._games = playing
        return self._look_at_all(playing, {}, chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[np.float64], NDArray[Any], NDArray[Any], Info]:
        """An illegal action raises `stube.IllegalMove`, names its game, and changes none."""
        playing, numbers = self._begun(), action_list(actions, self.num_envs)
        resting = sorted(self._ended)
        if resting and self.autoreset_mode is AutoresetMode.DISABLED:
            text = f"Game {resting[0]} of the batch is over. Call reset() with a `reset_mask`."
            raise IllegalMove(text, "over")
        playing.batch.check(numbers, self._ended)
        self._games = None
        moved = playing.move({at: it for at, it in enumerate(numbers) if at not in self._ended})
        outcomes = [moved.get(number, GOING_ON) for number in range(self.num_envs)]
        rewards, terminated, truncated = map(np.array, zip(*outcomes, strict=True))
        self._steps += 1
        for number in resting:
            self._begin(playing, number)
        if self.max_episode_steps:
            truncated |= self._steps >= self.max_episode_steps
        infos: Info = {}
        for number in np.flatnonzero(terminated | truncated).tolist():
            if self.autoreset_mode is AutoresetMode.SAME_STEP:
                seen, info = self._look(playing, number, ended=True)
                infos = self._add_info(infos, {"final_obs": seen, "final_info": info}, number)
                self._begin(playing, number)
            else:
                self._ended.add(number)
        self._games = playing
        observations, infos = self._look_at_all(playing, infos, self._all())
        return observations, rewards, terminated, truncated, infos

    def close_extras(self, **_: object) -> None:
        self._end()

    def _all(self) -> NDArray[np.bool_]:
        return np.ones(self.num_envs, np.bool_)

    def _seed(self, seed: Seeds, chosen: NDArray[np.bool_]) -> None:
        if seed is None:
            return
        if isinstance(seed, list | tuple | range | np.ndarray) and np.ndim(seed):
            seeds = [None if each is None else numpy_seed(each) for each in seed]
        elif chosen.all():
            VectorEnv.reset(self, seed=numpy_seed(seed))
            self._generators.clear()
            return
        else:
            seeds = [numpy_seed(seed) + number for number in range(self.num_envs)]
        if len(seeds) != self.num_envs:
            raise BadSetup(f"`seed` lists {len(seeds)} seeds, for {self.num_envs} games.")
        for number, each in enumerate(seeds):
            if each is not None and chosen[number]:
                self._generators[number] = np.random.default_rng(each)

    def _begin(self, playing: AgainstBots, number: int) -> None:
        own = self._generators.get(number)
        playing.begin(number, _seeds(own) if own else None)
        self._steps[number] = 0
        self._ended.discard(number)

    def _look_at_all(
        self, playing: AgainstBots, infos: Info, told: NDArray[np.bool_]
    ) -> tuple[NDArray[np.float32], Info]:
        seen = room_for(playing.batch)
        playing.batch.look(seen, self._ended)
        observations, masks = arrays(self.game, seen, self.scaled)
        for number in self._ended:
            observations[number], info = self._look(playing, number, ended=True)
            infos = self._add_info(infos, {"won": info["won"]}, number) if told[number] else infos
        self._masks = masks
        scores = playing.batch.scores(playing.seats)
        every = {"action_mask": masks.view(np.int8), "seat": playing.seats, "score": scores}
        for key, values in every.items():
            infos[key], infos[f"_{key}"] = np.array(values), told.copy()
        if self.features:
            infos["features"], infos["_features"] = self._features(playing), told.copy()
        return observations, infos

    def _features(self, playing: AgainstBots) -> NDArray[np.object_]:
        """Each game's rows, since vector wrappers take an `info` to have an entry for each."""
        states = playing.batch.states
        legal = [[] if at in self._ended else it.legal_actions() for at, it in enumerate(states)]
        ends = np.cumsum([len(each) for each in legal])
        rows = np.split(features_of(states, legal, self.scaled), ends[:-1])
        return np.fromiter(rows, object, len(rows))


def _seeds(generator: np.random.Generator) -> tuple[int, int]:
    """For the draws, and for the seats and bots."""
    draws, bots = generator.integers(1 << 62, size=2).tolist()
    return draws, bots


def _options(options: object, *known: str) -> Mapping[str, Any]:
    for name in (given := reset_options(options)):
        if name not in known:
            raise BadSetup(f"reset() has no option {quoted(name)}.")
    return given
