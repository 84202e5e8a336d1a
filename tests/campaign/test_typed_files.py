"""Level files as people really write them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gops_arcade.campaign import LevelError, load_level
from gops_arcade.play import Setup


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "a.toml").write_text(text, encoding="utf-8")
        return load_level(tmp_path / "a.toml")

    return load


@pytest.mark.parametrize("typed", [".1", "0,1", ",1", "10%", "10 %", "00.1", '"0,1"', ".1 # few"])
def test_a_number_loads_as_it_was_meant(load, typed):
    level = load(
        f"blurb = 'x = .5'\nrules.cards = 07\n[opponent]\noffset = \u22122\nslips = {typed}"
    )
    mind = level.rivals[0].mind
    assert (mind.slips, mind.offset, level.rules.cards, level.blurb) == (0.1, -2, 7, "x = .5")


def test_every_mistake_is_told_at_once(load):
    with pytest.raises(LevelError) as caught:
        load('[rules]\ncrads = 7\nties = "cary"\n[[opponent]]\nhabbit = "match"')
    keys = sorted(cause.partition(":")[0] for cause in caught.value.causes)
    assert keys == ["opponent.habbit", "rules.crads", "rules.ties"]


def test_hints_end_with_the_answer(load):
    assert load("hint = 'c'\n[opponent]").hints == ("c",)
    for keys in ("hints = ['a', 'b', 'c']", "hint = 'c'\nhints = ['a', 'b']"):
        level = load(f"{keys}\n[opponent]")
        assert (level.hints, level.hint) == (("a", "b", "c"), "c")


def test_a_setup_starts_every_match(load):
    level = load(
        "rules.cards = 4\n[setup]\nprizes = [4, 1, 3, 2]\n"
        "head_start = [0, 3]\nplayed = [[2, 1]]\n[opponent]"
    )
    assert level.setup == Setup((4, 1, 3, 2), (0, 3), ((2, 1),))
    assert level.begin(7).match.scores == (4, 3)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("setup.prizes = [1, 2, 2, 4]", "lacks 3"),
        ("setup.prizes = 1,2,3,4", r"as \[1, 2, 3\]"),
        ("setup.head_start = 5", r"such as \[0, 10\]"),
        ("setup.head_start = [0, 10]", "gap of less than the 10"),
        ("setup.played = [1, 2]", "each round's bids"),
        ("setup.played = [[1, 2], [1, 3]]", "the 1 twice"),
        ("setup.played = [[1, 1], [2, 2], [3, 3]]", "2 rounds at most"),
        ("opponent.script = [5]", "end at 4"),
        ("opponent.spread = 1,000", 'not "1,000"'),
        ("rules.hidden_prizes = true\nrules.shows_next = true", "false with hidden prizes"),
        ("hints = ['a', 'b', 'c', 'd']", "3 hints at most"),
    ],
)
def test_what_cannot_be_played_is_refused(load, keys, cause):
    with pytest.raises(LevelError, match=cause):
        load(f"rules.cards = 4\nopponent.name = 'A'\n{keys}")


def test_a_name_that_the_locale_cannot_spell_fails_that_level_alone(tmp_path):
    (tmp_path / "a.toml").write_text("[opponent]\nportrait = 'é.png'", encoding="utf-8")
    (tmp_path / "b.toml").write_text("[opponent]")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, Path(__file__).parents[2] / "main.py", "check", tmp_path]
    done = subprocess.run(command, env=os.environ | ascii_only, capture_output=True, check=False)
    assert b"b.toml: ok" in done.stdout and b"a.toml: opponent.portrait" in done.stderr
