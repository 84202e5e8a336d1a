from concurrent.futures import Future

import pytest

from gops_arcade.ai import opponent
from gops_arcade.play import BotSeat, PersonSeat, ReplaySeat, ScriptSeat, Series, Setup, TurnLoop
from gops_arcade.rules import Bonus, Match, Rules


def lowest():
    return ScriptSeat(lambda view: view.hand[0])


class Learner:
    def __init__(self):
        self.rounds_seen = []

    def mix(self, view):
        return {view.hand[-1]: 1.0}

    def remember(self, view):
        self.rounds_seen.append(len(view.history))

    remember_part = remember


class Later:
    def submit(self, function, *args):
        self.job = Future(), function, args
        return self.job[0]

    def finish(self):
        future, function, args = self.job
        future.set_result(function(*args))


def test_a_round_waits_for_every_seat_and_is_told_once():
    person, later, told = PersonSeat(), Later(), []
    seats = [person, BotSeat(opponent("high-to-low"), later)]
    loop = TurnLoop(Series.begin(Rules(4), 1, 1), seats, told.append)
    assert not loop.step()
    person.give(2)
    assert not loop.step()
    later.finish()
    assert loop.step()
    assert not loop.step()
    assert [series.match.history[0].bids for series in told] == [(2, 4)]
    assert loop.series.bids[0][0][1].thought.mix == {4: 1.0}
    with pytest.raises(ValueError, match="seat 0 has no bid in round 2"):
        loop.play_match()


def test_a_replay_gives_the_same_match():
    bots = [BotSeat(opponent("random")) for _ in range(3)]
    first = TurnLoop(Series.begin(Rules(6, 3, "random"), 1, 5), bots)
    first.play_match()
    again = TurnLoop(Series.of(first.match.after(0)), [ReplaySeat(first.series.bids[0])] * 3)
    assert again.play_match() == first.match


def test_a_series_ends_with_a_champion_and_its_seats_remember_each_match():
    learner = Learner()
    setup = Setup(prizes=(4, 3, 2, 1))
    series = TurnLoop(
        Series.begin(Rules(4), 3, 1, setup), [lowest(), BotSeat(learner)]
    ).play_series()
    assert (series.champion, len(series.matches), learner.rounds_seen) == (1, 2, [4])


def test_a_rival_learns_only_from_bids_that_were_really_made():
    series = Series.begin(Rules(5), 3, 1).play((1, 5)).play((2, 4)).played_out().next_match()
    learner = Learner()
    TurnLoop(series, [lowest(), BotSeat(learner)])
    assert learner.rounds_seen == [2]


def test_bonuses_reach_the_scores_that_the_seats_see():
    seen = []
    watcher = ScriptSeat(lambda view: seen.append(view.scores) or view.hand[0])
    series = Series.of(Match.deal(Rules(3), 1, open_ended=True))
    TurnLoop(series, [lowest(), watcher], bonuses=lambda _: [Bonus(0, 2, "tie")]).play_match()
    assert seen == [(0, 0), (2, 0), (4, 0)]


def test_a_top_score_that_two_others_share_is_a_loss():
    series = Series.begin(Rules(3, 3), 1, 1, Setup(prizes=(1, 2, 3)))
    for bids in ((3, 1, 2), (2, 3, 3), (1, 2, 1)):
        series = series.play(bids)
    assert series.match.scores == (3, 3, 0)
    assert [series.is_lost_by(seat) for seat in range(3)] == [False, False, True]
