import itertools
import random

import pytest

from gops_arcade.campaign import Goal
from gops_arcade.content.goals import GOAL_KINDS, default_goals
from gops_arcade.rules import DECK_SIZES, TIE_RULES, Match, Rules


def played(rules, prizes, *hands):
    match = Match.deal(rules, 0, prizes)
    for bids in zip(*hands, strict=True):
        match = match.play(bids)
    return match


def endings(match):
    if match.is_over:
        yield match
        return
    for bids in itertools.product(*match.hands):
        yield from endings(match.play(bids))


def possible_goals(rules):
    for name, kind in GOAL_KINDS.items():
        for target in range(1, kind.ceiling(rules) + 1):
            yield Goal(name, target)


# The player loses the 3, wins the 5 and the 4 by one, ties the 1 and wins the 2 by two.
DUEL = played(Rules(cards=5), [3, 5, 4, 1, 2], [1, 4, 3, 2, 5], [5, 3, 1, 2, 4])
# The 5 and the 1 are tied and go with the 2; the 4 is lost.
JACKPOT = played(Rules(cards=5, ties="carry"), [5, 1, 2, 4, 3], [1, 2, 5, 3, 4], [1, 2, 4, 5, 3])
# The rivals cancel out twice, once above the player's bid and once below it.
THREESOME = played(Rules(cards=3, players=3), [3, 2, 1], [1, 3, 2], [3, 1, 2], [3, 1, 2])


@pytest.mark.parametrize(
    ("match", "kind", "tally"),
    [
        (DUEL, "win_by", 8),
        (DUEL, "score", 11),
        (DUEL, "rounds", 3),
        (DUEL, "streak", 2),
        (DUEL, "top_prizes", 2),
        (DUEL, "wins_by_one", 2),
        (DUEL, "haul", 5),
        (DUEL, "comeback", 3),
        (JACKPOT, "haul", 8),
        (JACKPOT, "top_prizes", 1),
        (JACKPOT, "comeback", 0),
        (THREESOME, "steals", 1),
        (THREESOME, "wins_by_one", 0),
        (THREESOME, "win_by", 5),
    ],
)
def test_a_goal_is_met_up_to_its_tally_and_no_further(match, kind, tally):
    assert Goal(kind, tally).met(match)
    assert not Goal(kind, tally + 1).met(match)


@pytest.mark.parametrize("ties", TIE_RULES)
@pytest.mark.parametrize(("players", "rounds_left"), [(2, 3), (2, 1), (3, 2)])
def test_no_continuation_changes_a_decided_goal(ties, players, rounds_left):
    rules = Rules(cards=6, players=players, ties=ties)
    decided = 0
    for seed in range(8):
        chance = random.Random(seed)
        match = Match.deal(rules, seed)
        while len(match.hands[0]) > rounds_left:
            match = match.play(map(chance.choice, match.hands))
        finals = list(endings(match))
        for goal in possible_goals(rules):
            assert goal.is_decided(finals[0])
            if goal.is_decided(match):
                decided += 1
                assert {goal.met(final) for final in finals} == {goal.met(match)}, (goal, match)
    assert decided > 100


def test_hidden_prizes_keep_every_goal_open_until_the_end():
    rules = Rules(cards=3, hidden_prizes=True)
    assert not Goal("top_prizes", 1).is_decided(played(rules, [3, 1, 2], [3], [1]))


@pytest.mark.parametrize("ties", TIE_RULES)
@pytest.mark.parametrize("players", [2, 3])
def test_no_won_match_passes_a_ceiling(ties, players):
    rules = Rules(cards=3, players=players, ties=ties)
    for seed, prizes in enumerate(itertools.permutations(rules.deck)):
        for final in endings(Match.deal(rules, seed, prizes)):
            if final.winners == (0,):
                for name, kind in GOAL_KINDS.items():
                    assert not Goal(name, kind.ceiling(rules) + 1).met(final)


def test_every_label_fits():
    for goal in possible_goals(Rules(players=3, ties="carry")):
        assert len(goal.label) <= 16
    assert Goal("win_by", 20).label == "WIN BY 20+"


@pytest.mark.parametrize("cards", DECK_SIZES)
def test_default_goals_suit_every_deck(cards):
    rules = Rules(cards=cards)
    assert set(default_goals(rules)) <= set(possible_goals(rules))
