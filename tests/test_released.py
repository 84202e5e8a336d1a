"""Programs and files that were written for a released version keep working."""

import importlib
import inspect
import json
import pickle
from dataclasses import asdict
from functools import reduce
from pathlib import Path

import pytest

from gops_arcade import cli
from gops_arcade.ai import HABITS, opponent, play_match
from gops_arcade.campaign import load_level
from gops_arcade.rules import Match, Round, Rules, View

DATA = Path(__file__).parent / "data"
RELEASED = json.loads((DATA / "released-api.json").read_text("utf-8"))


def broken(path, released):
    """Why a released name or its arguments no longer work; None if they do."""
    module, _, name = path.partition(":")
    try:
        found = reduce(getattr, name.split("."), importlib.import_module(module))
    except (ImportError, AttributeError) as error:
        return f"{path}: {error}"
    if released is None:
        return None
    now = list(inspect.signature(found).parameters.values())
    for index, parameter in enumerate(now):
        optional = parameter.default is not parameter.empty or "VAR" in parameter.kind.name
        was = released[index] if index < len(released) else f"{parameter.name}="
        if was.strip("*=") != parameter.name or (was.endswith("=") and not optional):
            return f"{path}: {released} became {now}"
    return f"{path} lost an argument" if len(now) < len(released) else None


def test_every_released_name_takes_its_released_arguments():
    assert [why for path, was in RELEASED.items() if (why := broken(path, was))] == []


@pytest.mark.parametrize(
    ("path", "released"),
    [
        ("gops_arcade.rules:Match.shuffle", None),
        ("gops_arcade.rules:Match.view", ["self", "chair"]),
        ("gops_arcade.rules:Match.view", ["self"]),
        ("gops_arcade.rules:Match.view", ["self", "seat="]),
        ("gops_arcade.rules:Match.view", ["self", "seat", "more"]),
    ],
)
def test_the_check_notices_a_break(path, released):
    assert broken(path, released)


@pytest.mark.parametrize(
    "flags",
    [
        "--level x.toml --seed 3 --data-dir d --mute --fullscreen",
        "--versus --windowed",
        "check",
        "arena",
        "ladder",
        "strength",
        "tables",
        "bench",
        "screenshots",
        "doctor",
    ],
)
def test_released_flags_and_commands_are_understood(flags):
    assert cli._parser()[0].parse_known_args(flags.split())[1] == []


def test_a_round_still_unpacks_into_four():
    prize, bids, winner, awarded = Match.deal(Rules(3), 1, [2, 1, 3]).play((3, 1)).history[0]
    assert (prize, bids, winner, awarded) == (2, (3, 1), 0, 2)


def test_a_position_put_together_by_hand_is_the_engines_own():
    rules = Rules(3, ties="carry")
    played = Match.deal(rules, 1, [2, 1, 3]).play((1, 1))
    hands, history = ((2, 3), (2, 3)), (Round(2, (1, 1), None, 0),)
    assert Match(rules, 1, (2, 1, 3), hands, (0, 0), 2, history) == played
    assert View(rules, 0, hands, 1, 2, (3,), (0, 0), history) == played.view(0)


def test_a_match_and_a_view_still_turn_into_json():
    match = Match.deal(Rules(3), 1, [2, 1, 3]).play((3, 1))
    for position in (match, match.view(0)):
        assert json.loads(json.dumps(asdict(position)))["history"] == [[2, [3, 1], 0, 2]]


def test_a_habit_still_passes_for_a_function():
    zigzag = HABITS["zigzag"]
    assert (zigzag.__name__, zigzag.__doc__[:16]) == ("zigzag", "Its highest card")
    assert pickle.loads(pickle.dumps(HABITS)) == HABITS


def test_a_seed_still_gives_the_released_match():
    match = play_match(Rules(5, ties="random"), [opponent("random"), opponent("match")], 7)
    assert (match.prizes, match.scores) == ((1, 3, 2, 4, 5), (3, 12))


@pytest.mark.parametrize("path", sorted((DATA / "released-levels").iterdir()), ids=lambda p: p.stem)
def test_released_level_files_load(path):
    level = load_level(path)
    assert level.hint and level.hint_steps and len(level.rivals) == level.rules.players - 1
