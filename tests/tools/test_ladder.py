import argparse
from dataclasses import replace
from types import SimpleNamespace

import pytest

from gops_arcade.ai import Bot, Mind
from gops_arcade.campaign import Goal, load_after_hours, load_campaign, load_level, load_tutorial
from gops_arcade.tools import ladder
from gops_arcade.tools.ladder import command
from gops_arcade.tools.ladder.measure import (
    Estimate,
    Measurement,
    Trial,
    mean_of,
    run_trial,
    trials_for,
)
from gops_arcade.tools.ladder.targets import rematch_verdicts, verdicts

FLOORS = load_campaign()
REMATCHES = load_after_hours().levels
TUTORIAL = load_tutorial()
GOOD_EASES = (76, 60, 52, 46, 56, 51, 40, 34, 42, 35, 30, 18)


def run(*arguments):
    parser = argparse.ArgumentParser()
    ladder.add_arguments(parser)
    return ladder.run(parser.parse_args(list(map(str, arguments))))


def missed(floor=1, **changes):
    """The targets that a good ladder misses once one floor's figures are changed."""
    floors = [
        Measurement(level, Estimate(ease, 1), Estimate(85, 1), Estimate(40, 1), (9, 9, 9))
        for level, ease in zip(FLOORS, GOOD_EASES, strict=True)
    ]
    floors[floor - 1] = replace(floors[floor - 1], **changes)
    return [verdict.target for verdict in verdicts(floors) if not verdict.holds]


def test_a_good_ladder_misses_nothing():
    assert missed() == []


@pytest.mark.parametrize(
    ("floor", "changes", "target"),
    [
        (1, {"ease": Estimate(69, 1)}, "first floor"),
        (3, {"ease": Estimate(66, 1)}, "easier than the one before"),
        (
            5,
            {"ease": Estimate(80, 1), "hinted": Estimate(99, 1)},
            "The Gallery is at least 8 below",
        ),
        (11, {"ease": Estimate(24, 1)}, "below 25"),
        (12, {"ease": Estimate(31, 1)}, "the lowest"),
        (12, {"hinted": Estimate(59, 1)}, "at least 60"),
        (7, {"random": Estimate(76, 1)}, "beats random"),
        (2, {"hinted": Estimate(74, 1)}, "beats the panel by 15"),
        (2, {"hinted": None}, "scripted"),
        (12, {"stars": (9, 0, 9)}, "every star"),
    ],
)
def test_each_target_can_be_missed(floor, changes, target):
    (only,) = missed(floor, **changes)
    assert target in only


@pytest.mark.parametrize(
    ("hint", "old_hint", "targets"), [(55, 50, []), (54, 50, ["least 55"]), (55, 51, ["most 50"])]
)
def test_a_rematch_needs_a_new_hint(hint, old_hint, targets):
    floors = [
        Measurement(
            level, Estimate(ease, 1), Estimate(hint, 1), None, (9, 9, 9), Estimate(old_hint, 1)
        )
        for level, ease in zip(REMATCHES, GOOD_EASES, strict=True)
    ]
    misses = [verdict.target for verdict in rematch_verdicts(floors) if not verdict.holds]
    assert len(misses) == len(targets) and all(map(str.__contains__, misses, targets))


def test_the_old_hint_fails_in_each_rematch_with_a_habit():
    for earlier, level in zip(FLOORS[:7], REMATCHES, strict=False):
        assert run_trial(trials_for(level, 10, 0, earlier)["old hint"]).score.mean <= 50, level.id


def test_a_hint_wins_by_reading_signs_and_only_with_them():
    minuet = FLOORS[9]
    poker_faced = replace(minuet, rivals=(replace(minuet.rivals[0], tell=None),))
    assert run_trial(Trial(minuet, None, 30, 0)).score.mean >= 70
    assert run_trial(Trial(poker_faced, None, 30, 0)).score.mean <= 40


def test_two_rivals_sharing_the_top_score_is_a_loss(tmp_path):
    (tmp_path / "a.toml").write_text(
        "hint_step = [{bid = 'lowest'}]\nopponent = [{script = [1, 2, 3]}, {script = [1, 2, 3]}]\n"
        "rules.cards = 3\nsetup.head_start = [0, 3, 3]"
    )
    assert run_trial(Trial(load_level(tmp_path / "a.toml"), None, 4, 0)).score.mean == 0


def test_scores_count_a_win_as_100_and_a_draw_as_50():
    assert run_trial(Trial(TUTORIAL, None, 10, 0)) == (Estimate(100, 0), (10, 10, 10))
    assert run_trial(Trial(TUTORIAL, Mind(habit="match"), 10, 0)) == (Estimate(50, 0), (0, 0, 0))


def test_stars_count_only_in_the_wins_that_take_a_series():
    level = replace(TUTORIAL, series=3, goals=(Goal("score", 10), Goal("score", 11)))
    assert run_trial(Trial(level, None, 6, 0)).stars == (4, 4, 0)


def test_both_sides_remember_each_match_of_a_series(monkeypatch):
    seats = []
    monkeypatch.setattr(Bot, "remember", lambda bot, view: seats.append(view.seat))
    run_trial(Trial(replace(TUTORIAL, series=3), Mind(), 6, 0))
    assert seats == [0, 1] * 4


def test_error_bars_cover_a_known_score():
    even = replace(TUTORIAL, rivals=(replace(TUTORIAL.rivals[0], mind=Mind()),))
    scores = [run_trial(Trial(even, Mind(), 40, seed)).score for seed in range(40)]
    assert 34 <= sum(abs(score.mean - 50) <= score.error for score in scores) <= 40
    assert mean_of(scores).error == pytest.approx(scores[0].error / 40**0.5, rel=0.1)


@pytest.mark.parametrize(
    "level",
    [
        level
        for level in (*FLOORS, *REMATCHES)
        if level.hint_steps and not level.rivals[0].mind.calculates
    ],
    ids=lambda level: level.id,
)
def test_the_hint_beats_each_habit_floor(level):
    assert run_trial(Trial(level, None, 21, 0)).score.mean >= 70


def test_the_figures_do_not_depend_on_the_number_of_jobs(capsys):
    assert run(TUTORIAL.path, "--matches", 4, "--jobs", 1) == 0
    alone = capsys.readouterr().out
    assert run(TUTORIAL.path, "--matches", 4, "--jobs", 2) == 0
    assert capsys.readouterr().out == alone
    assert "simulated players" in alone and "| Bruno" in alone


def test_a_missed_target_fails_only_a_strict_run(monkeypatch, capsys):
    unscripted = replace(TUTORIAL, floor=1, hint_steps=())
    monkeypatch.setattr(command, "load_campaign", lambda: [unscripted])
    monkeypatch.setattr(command, "load_after_hours", lambda: SimpleNamespace(levels=[TUTORIAL]))
    assert run("--matches", 2, "--jobs", 1) == 0
    assert "MISSED  the hint on floor 1 is scripted" in capsys.readouterr().out
    assert run("--matches", 2, "--jobs", 1, "--strict") == 1


def test_a_bad_file_or_count_is_refused(tmp_path, capsys):
    assert run(tmp_path / "gone.toml") == 1
    with pytest.raises(SystemExit):
        run("--matches", 0)
    complaints = capsys.readouterr().err
    assert "no such file" in complaints and "from 1 up" in complaints
