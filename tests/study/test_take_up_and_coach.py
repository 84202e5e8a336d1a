import pytest

from gops_arcade.ai import opponent, play_match, suggest
from gops_arcade.rules import TIE_RULES, Match, Rules
from gops_arcade.study.coach import advise, reason
from gops_arcade.study.puzzles import puzzles
from gops_arcade.study.retelling import taken_up


@pytest.mark.parametrize("ties", TIE_RULES)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_match_is_taken_up_as_its_seat_saw_it_with_only_the_unseen_prizes_moved(ties, seat):
    match = Match.deal(Rules(9, ties=ties), 4, head_start=(0, 5))
    for bids in [(1, 1), (2, 3), (4, 4), (5, 2), (6, 6), (7, 7)]:
        match = match.play(bids)
    then, piles = match.after(5).view(seat), set()
    for seed in range(8):
        now = taken_up(match, 5, seat, seed).match
        view = now.view(0)
        assert (view.prize, view.pot, view.prizes_left) == (then.prize, then.pot, then.prizes_left)
        assert view.hands == (then.hands[seat], then.hands[1 - seat])
        assert view.scores == (then.scores[seat], then.scores[1 - seat])
        piles.add(now.prizes)
    assert len(piles) > 2


@pytest.mark.parametrize(
    ("card", "forecast", "words"),
    [
        (8, {7: 1.0}, "beats a likely 7"),
        (7, {7: 1.0}, "ties a likely 7"),
        (1, {12: 1.0}, "ducks a likely 12"),
        (13, {7: 1.0}, "at worst it ties"),
        (9, {2: 0.3, 3: 0.35, 4: 0.35}, "likely to take it"),
        (1, {9: 0.3, 10: 0.35, 11: 0.35}, "a duck saves big cards"),
    ],
)
def test_the_coachs_reason_follows_from_its_forecast(card, forecast, words):
    assert reason(Match.deal(Rules(), 0).view(0), card, forecast) == words


def test_the_coach_knows_a_sure_win():
    puzzle = puzzles()[11]
    assert advise(puzzle.match.view(0)) == (puzzle.answer, "sure to win the match")


@pytest.mark.parametrize("rules", [Rules(5), Rules(5, 3), Rules(5, hidden_prizes=True)])
def test_the_coach_has_a_reason_for_its_own_card_under_any_rules(rules):
    match = play_match(rules, [opponent("random")] * rules.players, 1)
    for view in (match.after(index).view(0) for index in range(4)):
        advice = advise(view)
        assert advice.card == suggest(view)
        assert advice.reason
