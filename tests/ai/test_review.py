from itertools import permutations
from statistics import mean

import pytest

from gops_arcade.ai import opponent, play_match
from gops_arcade.ai.review import can_evaluate, outlook, review_round
from gops_arcade.rules import TIE_RULES, Match, Rules


def played(rules, prizes, *rounds, **deal):
    match = Match.deal(rules, 0, prizes, **deal)
    for bids in rounds:
        match = match.play(bids)
    return match


def share(match, seat=0):
    return (seat in match.winners) / len(match.winners)


@pytest.mark.parametrize("ties", TIE_RULES)
def test_a_review_runs_from_even_chances_to_the_result(ties):
    match = play_match(Rules(ties=ties), [opponent("points"), opponent("solver")], 0)
    reviews = [review_round(match, index) for index in range(13)]
    assert reviews[0].before == pytest.approx(0.5)
    assert reviews[-1].after == share(match)
    assert [review.exact for review in reviews] == [False] * 7 + [True] * 6


def test_an_ending_worked_out_by_hand():
    """3 behind, with 2 and 3 against 1 and 2, and the prizes 3 and then 1 to come.

    The 3 takes the 3; then 2 against 2 draws, and 2 against 1 wins. The 2 takes the 3 from a 1,
    and wins; against a 2 it ties, and the last point is not enough.
    """
    match = played(Rules(cards=3), [2, 3, 1], (1, 3), (2, 2), head_start=(0, 1))
    review = review_round(match, 1, {1: 0.25, 2: 0.75})
    assert review.card_chances == {2: 0.25, 3: 0.875}
    assert (review.choice, review.after, review.luck) == (-0.625, 0, -0.25)
    assert review.before == pytest.approx(2 / 3)
    assert review.best_mix == pytest.approx({2: 1 / 3, 3: 2 / 3})


@pytest.mark.parametrize("ties", ["forfeit", "carry"])
@pytest.mark.parametrize("seat", [0, 1])
def test_with_two_cards_left_a_chance_is_the_mean_of_the_matches_played_out(ties, seat):
    for prizes in permutations([1, 2, 3, 4]):
        start = played(Rules(4, ties=ties), prizes, (1, 2), (3, 3))
        mine, theirs = start.hands[seat], start.hands[1 - seat]

        def ending(card, reply, start=start):
            match = start.play((reply, card) if seat else (card, reply))
            return match.play(hand[0] for hand in match.hands)

        review = review_round(ending(mine[0], theirs[0]), 2, dict.fromkeys(theirs, 0.5), seat)
        assert review.card_chances == {
            card: mean(share(ending(card, reply), seat) for reply in theirs) for card in mine
        }


def test_the_two_seats_share_the_chances_and_a_head_start_counts():
    match = played(Rules(cards=6), None, (1, 2), (6, 3), head_start=(0, 3))
    for index in (0, 1):
        first, second = (review_round(match, index, seat=seat) for seat in (0, 1))
        assert first.before + second.before == pytest.approx(1)
        assert first.after + second.after == pytest.approx(1)
    assert review_round(match, 0).before < 0.3


@pytest.mark.parametrize("seed", range(4))
def test_a_random_tie_is_reviewed_as_it_fell(seed):
    match = play_match(Rules(cards=3, ties="random"), [opponent("match")] * 2, seed)
    for seat in (0, 1):
        assert review_round(match, 2, seat=seat).after == share(match, seat)


def test_the_verdict_tells_a_blunder_from_bad_luck():
    def verdict(bids, rival_mix):
        return review_round(played(Rules(cards=5), [5, 1, 2, 3, 4], bids), 0, rival_mix).verdict

    assert verdict((4, 5), {5: 1.0}) == "choice"
    assert verdict((5, 1), {1: 0.01, 4: 0.99}) == "luck"
    assert verdict((5, 4), {4: 1.0}) == "even"


@pytest.mark.parametrize(
    "rules", [Rules(players=3), Rules(hidden_prizes=True), Rules(shows_next=True)]
)
def test_some_rules_have_no_evaluation(rules):
    match = play_match(rules, [opponent("random")] * rules.players, 0)
    assert not can_evaluate(rules)
    with pytest.raises(ValueError, match="two players with open prizes"):
        review_round(match, 0, {1: 1.0})


def test_a_match_with_bonuses_to_come_has_none_either():
    with pytest.raises(ValueError, match="plain match"):
        outlook(Match.deal(Rules(), 0, open_ended=True).view(0))
