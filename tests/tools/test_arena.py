import argparse
import io
import json
import re

import pytest

from gops_arcade import paths
from gops_arcade.tools import arena, strength
from gops_arcade.tools.progress import ProgressBar


def run(command, *arguments):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return command.run(parser.parse_args(arguments))


def result_of(capsys, *arguments):
    assert run(arena, *arguments, "--json") == 0
    return json.loads(capsys.readouterr().out)


def test_one_above_always_beats_matching(capsys):
    result = result_of(capsys, "one-above", "match", "--games", "20")
    assert (result["wins"], result["score"], result["mean_margin"]) == (20, 1, 65)
    assert 0 < result["error"] < 0.2


def test_a_seed_fixes_the_result(capsys):
    first, again, other = (
        result_of(capsys, "random", "random", "--games", "30", "--seed", seed) for seed in "112"
    )
    assert first == again
    assert first["mean_margin"] != other["mean_margin"]


def test_the_rule_options_are_used(capsys):
    options = ["--cards", "7", "--players", "3", "--ties", "carry", "--hidden-prizes"]
    result = result_of(capsys, "match", "match", "--games", "3", *options)
    assert result["rules"] == {"cards": 7, "players": 3, "ties": "carry", "hidden_prizes": True}
    assert (result["draws"], result["score"]) == (3, pytest.approx(1 / 3, abs=1e-5))


def test_a_level_file_can_take_a_seat(capsys):
    level = str(min(paths.levels_dir().glob("*.toml")))
    assert run(arena, level, "match", "--games", "5") == 0
    report = capsys.readouterr().out
    assert level in report
    assert "+/-" in report


@pytest.mark.parametrize(
    ("command", "arguments", "message"),
    [
        (arena, ["nobody", "match"], "choose from house"),
        (arena, ["nowhere.toml", "match"], r"nowhere\.toml"),
        (arena, ["match", "match", "--games", "0"], "at least 1"),
        (arena, ["match", "random", "--games", "9" * 20], "at most 10,000,000"),
        (arena, ["match", "random", "--series", "9" * 20], "--series must be"),
        (arena, ["nowhere.py", "match"], r"nowhere\.py: there is no such file"),
        (arena, ["match", "match", "--cards", "14"], "3 to 13"),
        (strength, ["luck"], "choose from time"),
        (strength, ["--effort", "0"], "above 0"),
        (strength, ["openings", "--reference", "nowhere"], "cannot read"),
    ],
)
def test_bad_arguments_are_explained(command, arguments, message):
    with pytest.raises(ValueError, match=message):
        run(command, *arguments)


def test_strength_sets_each_figure_beside_its_target(capsys):
    assert run(strength, "openings", "switchers", "--effort", "0.01") == 0
    report = capsys.readouterr().out
    assert report.count(" met\n") == 3
    assert "match, then hoarder" in report


def test_strength_measures_rote_and_the_counter(capsys):
    run(strength, "cycles", "counter", "--effort", "0.002")
    report = capsys.readouterr().out
    assert "the best is cycle of" in report
    assert re.search(r"counter to banker, expected +5[012]\.\d+ .*<= 52.5 +met", report)


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal(terminal):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    with ProgressBar("solving", 2, stream) as progress:
        progress.advance()
    assert ("solving" in stream.getvalue()) == terminal
