import pytest

from gops_arcade.campaign import Goal
from gops_arcade.content.goals import GOAL_KINDS, GoalState
from gops_arcade.rules import Match, Rules

BIDS = ((2, 1), (3, 2), (1, 5), (4, 3), (5, 4))


def positions(prizes=(1, 2, 3, 4, 5), head_start=None, **rules):
    match = Match.deal(Rules(cards=5, **rules), 0, prizes, head_start)
    return [match, *(match := match.play(bids) for bids in BIDS)]


def test_a_streak_starts_again_and_is_missed_once_out_of_reach():
    shown = [Goal("streak", 3).progress(match) for match in positions()]
    assert [progress.text for progress in shown[:4]] == ["0/3", "1/3", "2/3", "0/3"]
    assert [progress.standing for progress in shown[2:4]] == [GoalState.OPEN, GoalState.MISSED]


def test_a_head_start_counts():
    first, *_, last = positions(head_start=(0, 6))
    assert Goal("comeback", 6).progress(first).standing is GoalState.MET
    assert Goal("win_by", 4).progress(first).tally == -6
    assert Goal("win_by", 3).met(last) and not Goal("win_by", 4).met(last)


@pytest.mark.parametrize("kind", GOAL_KINDS)
def test_progress_never_depends_on_hidden_values(kind):
    one, other = (
        [Goal(kind, 2).progress(match) for match in positions(pile, hidden_prizes=True)[:-1]]
        for pile in ((1, 2, 3, 4, 5), (5, 4, 3, 2, 1))
    )
    assert one == other
