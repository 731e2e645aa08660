"""A bot is named in one way everywhere."""

import pytest

import stube
from stube.bots import Conditions, names, resolve
from stube.formats.text import expanded
from stube.search.budget import Budget
from tests.playing import decisions

GAME = stube.load("speicherstadt", 2)


@pytest.mark.parametrize(
    ("text", "bot", "arguments"),
    [
        ("hard,think=0.5", "hard", {"think": 0.5}),
        ("mine.json,think=0.5", "mine.json", {"think": 0.5}),
        ("a,b=c/bot.py:Bot", "a,b=c/bot.py:Bot", {}),
        (r"C:\bot.py:Bot,file=C:\a,1.pt", r"C:\bot.py:Bot", {"file": r"C:\a,1.pt"}),
        ("m:Bot,a=[1,2], b=True,c=007", "m:Bot", {"a": [1, 2], "b": True, "c": "007"}),
        ('m:Bot,a="5",b=~/x', "m:Bot", {"a": "5", "b": "/home/ada/x"}),
    ],
)
def test_arguments_follow_the_bot(text, bot, arguments, monkeypatch):
    monkeypatch.setenv("HOME", "/home/ada")
    head, rest = names.split(text)
    assert (head, names.values(head, rest, expanded)) == (bot, arguments)


@pytest.mark.parametrize(
    ("text", "conditions", "budget"),
    [
        ("hard", Conditions(), (1, 0)),
        ("hard", Conditions(9, 70), (0, 70)),
        ("hard,iterations=3", Conditions(9), (0, 3)),
        ("hard,think=0.5", Conditions(9, 70), (0.5, 0)),
        ("hard,iterations=3", Conditions(most_thinking=0.2), (0.2, 3)),
        ("hard,think=0.5", Conditions(most_thinking=0.2), (0.2, 0)),
        (f"{GAME.network_file()},iterations=3", Conditions(9, 70), (0, 3)),
    ],
)
def test_an_effort_in_the_name_goes_before_that_for_all_bots(text, conditions, budget, monkeypatch):
    asked = []
    monkeypatch.setattr("stube.bots.built_in.Budget", lambda *it: asked.append(it) or Budget(0, 1))
    state = decisions(GAME, 1)[0]
    resolve(text).make(1, conditions).choose(state.perspective(state.to_move))
    assert asked == [(*budget, False)]


def test_the_public_function_takes_arguments_in_the_name_too():
    state = decisions(stube.load("speicherstadt", 3), 1)[0]
    seen = state.perspective(state.to_move)
    by_name = stube.bot("hard,iterations=30", 1).values(seen)
    assert by_name == stube.bot("hard", 1, iterations=30).values(seen)
    assert by_name != stube.bot("hard", 1, iterations=60).values(seen)
