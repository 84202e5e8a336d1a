from dataclasses import replace

import pytest

from gops_arcade.campaign import load_campaign
from gops_arcade.campaign.progress import Attempt, Progress, Record
from gops_arcade.play.series import Series
from gops_arcade.rules import Rules

WIN, LOSS, DRAW = (1, 0), (0, 1), (0, 0)


class FirstMatchOnly:
    def __init__(self, series):
        self.seed = series.match.seed

    def met(self, match):
        return match.seed == self.seed


def play(progress, level, series, *results):
    """Each result is how far above the prize the two seats bid."""
    for margins in results:
        while not series.match.is_over:
            prize = series.match.view(0).prize
            series = series.play([(prize + margin - 1) % 5 + 1 for margin in margins])
            progress.note_round(level, Attempt(level.id, series))
        if progress.attempt:
            series = progress.attempt.series
    return series


@pytest.mark.parametrize(
    ("results", "record"),
    [
        ((WIN, DRAW, LOSS, WIN), Record((True, True, True), 2, 1, 0)),
        ((LOSS, WIN, WIN), Record((True, False, False), 2, 1, 0)),
        ((WIN, LOSS, LOSS), Record((False, False, False), 1, 2, 1)),
    ],
)
def test_stars_come_from_won_matches_of_a_won_series_and_draws_do_not_count(results, record):
    series, progress = Series.begin(Rules(5), 3, 1), Progress()
    level = replace(load_campaign()[3], goals=(FirstMatchOnly(series),) * 2)
    series = play(progress, level, series, *results)
    assert (progress.record(level), progress.attempt) == (record, None)
    assert len({match.seed for match in series.matches}) == len(results)


def test_progress_survives_floors_being_added_and_reordered():
    floors = load_campaign()
    progress = Progress(records={level.id: Record((True, True, False)) for level in floors[:3]})
    assert progress.open_floors(floors) == 4
    changed = [floors[1], replace(floors[0], id="new"), floors[2], floors[0], *floors[3:]]
    assert (progress.open_floors(changed), progress.count_stars(changed)) == (5, 6)
