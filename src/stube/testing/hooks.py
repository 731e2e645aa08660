"""That a game's hooks have the right types, and keep what they declare."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Final

from stube.core.action_features import ActionFeatures
from stube.core.default_features import DefaultFeatures
from stube.core.errors import quoted
from stube.core.game import Game
from stube.core.options import Option
from stube.core.state import CHANCE, State
from stube.core.statistics import Statistics
from stube.core.tensor import Observer
from stube.formats.edition import Part
from stube.testing.sample import Checks, Sample
from stube.testing.unsound import Unsound

CHECKS: Final = Checks()

_Types = Mapping[str, tuple[str, Callable[[Any], object]]]


def _is(kind: Any) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, kind)


def _list_of(kind: Any) -> Callable[[Any], bool]:
    return lambda value: (
        isinstance(value, Sequence) and not isinstance(value, str) and all(map(_is(kind), value))
    )


def _dict_of(fits: Callable[[Any], object]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, Mapping) and all(map(fits, value.values()))


_OF_CLASS: Final[_Types] = {
    "title": ("text", _is(str)),
    "about": ("text", _is(str)),
    "has_secrets": ("True or False", _is(bool)),
    "player_counts": ("a range from 1 up", lambda it: _list_of(int)(it) and it and it[0] > 0),
    "rule_options": (
        "a dict of lists of texts or truth values",
        _dict_of(lambda values: _list_of(Option)(values) and values),
    ),
    "marks": ("a dict of whole numbers", _dict_of(_is(int))),
    "edition_file": ("a pathlib.Path", lambda it: it is None or hasattr(it, "read_text")),
    "edition_model": (
        "a subclass of stube.Part",
        lambda it: it is None or (isinstance(it, type) and issubclass(it, Part)),
    ),
}
_OF_SETUP: Final[_Types] = {
    "moves": ("a list of texts", _list_of(str)),
    "observer": (
        "an instance of a stube.Observer, made in a `functools.cached_property`",
        _is(Observer | None),
    ),
    "action_features": (
        "an instance of a stube.ActionFeatures with a slot, made in a `functools.cached_property`",
        lambda it: isinstance(it, ActionFeatures) and getattr(it, "slots", None),
    ),
    "lowest_score": ("a whole number", _is(int | None)),
    "statistics": ("a list of stube.Statistics", _list_of(Statistics)),
}


def check_class(kind: type[Game]) -> None:
    """What must hold before a game can even be set up."""
    if fault := _mistyped(kind, _OF_CLASS) or _no_method(kind, Game):
        raise Unsound(f"{fault}\n{kind.name} fails the check that its class has the right types.")


def _mistyped(owner: object, types: _Types) -> str:
    for name, (wanted, fits) in types.items():
        if not fits(value := getattr(owner, name, None)):
            return f"`{name}` must be {wanted}, not {quoted(value)}."
    return ""


def _no_method(owner: object, base: type) -> str:
    names = (name for name in dir(base) if name[0] != "_" and callable(getattr(base, name)))
    return _mistyped(owner, dict.fromkeys(names, ("a method", callable)))


@CHECKS.add
def its_hooks_have_the_right_types(sample: Sample) -> None:
    game = sample.game
    assert not (fault := _mistyped(game, _OF_SETUP)), fault
    assert not hasattr(game, "redeal"), "`redeal` belongs to the state, not to the game."
    assert type(game.footprint()) is int, "`footprint()` must give a whole number."
    state = game.new_state()
    assert isinstance(state, State), f"`new_state()` must give a stube.State, not {quoted(state)}."
    assert not (fault := _no_method(state, State)), fault


@CHECKS.add
def its_hooks_answer_in_the_right_types(sample: Sample) -> None:
    game, run = sample.game, sample.random_runs[0]
    for state in sample.spread(run, 200):
        legal = state.legal_actions()
        for name in ("legal_actions", "scores", "standings"):
            answer = getattr(state, name)()
            assert type(answer) is list and _list_of(int)(answer), (
                f"`{name}()` must give a list of whole numbers, not {quoted(answer)}."
            )
        view = game.view(state, None)
        assert isinstance(view, Mapping), f"`view` must give a dict, not {quoted(view)}."
        if legal:
            after = run[state.ply + 1]
            events = game.witness(state, after.history()[-1], after, None)
            assert _list_of(Mapping)(events), (
                f"`witness` must give a list of dicts, not {quoted(events)}."
            )
        if legal and state.turn != CHANCE:
            forced, reveals = game.forced(state), game.reveals(state, legal[0])
            assert forced in (None, *legal), f"`forced` gives {quoted(forced)}: no legal action."
            # The default relies on `redeal`, whose faults a later check names.
            if not isinstance(game.action_features, DefaultFeatures):
                game.action_features.whole_numbers([state], [legal])
            assert reveals in (True, False), f"`reveals` gives {quoted(reveals)}: no truth value."


@CHECKS.add
def an_observation_keeps_its_bounds(sample: Sample) -> None:
    if sample.game.observer:
        check_bounds(sample, sample.many_positions(1500))


def check_bounds(sample: Sample, states: Iterable[State]) -> None:
    observer = sample.game.required_observer()
    for state in states:
        for seat in range(sample.game.players):
            numbers = list(observer.whole_numbers(state, seat))
            for at, whole in observer.wholes.items():
                numbers[at] /= whole
            rows = zip(observer.low, numbers, observer.high, strict=True)
            for at in [at for at, (low, it, high) in enumerate(rows) if not low <= it <= high]:
                name, slot = next(it for it in observer.slots.items() if at < it[1].end)
                raise AssertionError(
                    f"`observation.{name}[{at - slot.start}]` of seat {seat} is {numbers[at]}, "
                    f"outside its bounds of {observer.low[at]} to {observer.high[at]}."
                )


@CHECKS.add
def what_is_counted_at_the_end_fits_the_game(sample: Sample) -> None:
    game, lowest = sample.game, sample.game.lowest_score
    for name, count in Counter(kind.item for kind in game.statistics).items():
        assert count == 1, f"{count} of the `statistics` are called {name!r}."
    for end in sample.each(run[-1] for run in sample.random_runs):
        assert lowest is None or min(end.scores()) >= lowest, (
            f"`lowest_score` is {lowest}, but the scores are {end.scores()}."
        )
        tallies = game.tallies(end)
        assert _dict_of(lambda it: _list_of(int)(it) and len(it) == game.players)(tallies), (
            f"`tallies` must give a whole number for each seat by name, not {quoted(tallies)}."
        )
        for kind in game.statistics:
            assert _list_of(str)(kind.items), f"The `items` of {kind.item!r} must be their names."
            kind.checked(end, game.players)
