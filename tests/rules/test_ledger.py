import itertools
import random

import pytest

from gops_arcade.ai.position import Position, outcomes
from gops_arcade.rules import TIE_RULES, Bonus, Match, Outcome, Points, Rules, RulesError


def test_a_head_start_is_part_of_the_scores_from_the_start():
    match = Match.deal(Rules(3), 7, [3, 2, 1], head_start=(0, 4))
    assert match.scores == match.view(0).scores == (0, 4)
    for bids in ((3, 1), (2, 3), (1, 2)):
        match = match.play(bids)
    assert (match.scores, match.winners, match.forfeited) == ((3, 7), (1,), 0)
    assert match.ledger[:2] == (Points(None, 1, 4, "head start"), Points(0, 0, 3, "prize"))
    assert match.after(0).scores == (0, 4)


@pytest.mark.parametrize("bad", [(1,), (1, 2, 3), (-1, 0), (1.5, 0), (True, 0), 5, "12"])
def test_a_bad_head_start_is_refused(bad):
    with pytest.raises(RulesError, match="head_start"):
        Match.deal(Rules(), 1, head_start=bad)


@pytest.mark.parametrize(
    ("rules", "bids", "outcome", "points"),
    [
        (Rules(3), (2, 1), Outcome.WON, (3, 0)),
        (Rules(3), (2, 2), Outcome.FORFEITED, (0, 0)),
        (Rules(3, ties="carry"), (2, 2), Outcome.CARRIED, (0, 0)),
        (Rules(3, players=3), (3, 1, 3), Outcome.STOLEN, (0, 3, 0)),
        (Rules(3, players=3), (1, 1, 3), Outcome.WON, (0, 0, 3)),
    ],
)
def test_a_report_says_what_the_round_came_to(rules, bids, outcome, points):
    report = Match.deal(rules, 1, [3, 2, 1]).play(bids).reports[0]
    assert (report.outcome, report.points, report.pot) == (outcome, points, 0)


@pytest.mark.parametrize(("ties", "players"), list(itertools.product(TIE_RULES, (2, 3))))
def test_the_ledger_and_the_reports_add_up_to_the_scores(ties, players):
    chance = random.Random(4)
    for seed in range(20):
        start = [chance.randrange(9) for _ in range(players)]
        match = Match.deal(Rules(5, players, ties), seed, head_start=start, open_ended=True)
        bonus_total = 0
        while not match.is_over:
            bonus = Bonus(chance.randrange(players), chance.randrange(5), "charm")
            bonus_total += bonus.points
            match = match.play([chance.choice(hand[:2]) for hand in match.hands]).award([bonus])
            for seat, score in enumerate(match.scores):
                assert sum(line.points for line in match.ledger if line.seat == seat) == score
                assert start[seat] + sum(report.points[seat] for report in match.reports) == score
        assert sum(match.scores) + match.forfeited == 15 + sum(start) + bonus_total
        assert match.after(5) == match


def test_nothing_is_settled_while_a_bonus_could_turn_it():
    plain, open_ended = (
        Match.deal(Rules(3), 1, head_start=(50, 0), open_ended=flag).play((1, 2))
        for flag in (False, True)
    )
    assert (plain.view(0).clinched_by, open_ended.view(0).clinched_by) == (0, None)
    with pytest.raises(RulesError, match="open_ended"):
        plain.award([Bonus(0, 1, "charm")])


def test_hidden_prizes_are_in_no_report():
    rules = Rules(3, ties="carry", hidden_prizes=True)
    views = [
        Match.deal(rules, 1, pile).play((1, 1)).play((3, 2)).view(0)
        for pile in ([1, 2, 3], [3, 2, 1])
    ]
    assert views[0] == views[1]


def test_the_next_prize_is_seen_only_under_its_rule():
    shown, plain = (Match.deal(Rules(3, shows_next=on), 1, [2, 3, 1]) for on in (True, False))
    assert (shown.view(1).next_prize, plain.view(1).next_prize) == (3, None)
    assert shown.play((1, 2)).play((2, 1)).view(0).next_prize is None


@pytest.mark.parametrize("ties", ["forfeit", "carry"])
def test_the_solvers_model_of_a_round_agrees_with_the_engine(ties):
    chance = random.Random(2)
    for seed in range(30):
        match = Match.deal(Rules(5, ties=ties), seed, head_start=(0, seed % 4))
        while not match.is_over:
            position = Position.of(match.view(0))
            mine, theirs = (chance.choice(hand[:2]) for hand in match.hands)
            match = match.play((mine, theirs))
            modelled = outcomes(position.prize, position.stakes, ties, lambda stakes: stakes)
            _, lead, pot = modelled[(mine > theirs) - (mine < theirs)]
            assert (lead, pot) == (match.scores[0] - match.scores[1], match.pot)
