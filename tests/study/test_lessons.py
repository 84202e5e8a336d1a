import random

import pytest

from gops_arcade.ai import Thought, opponent
from gops_arcade.ai.review import replies
from gops_arcade.play import Bid, BotSeat, MatchRecord, ScriptSeat, Series, Sitter, TurnLoop
from gops_arcade.rules import Match, Rules
from gops_arcade.study.lessons import Pronouns, deciding_rounds, pronouns_for, sentence
from gops_arcade.study.marks import Mark, mark_match, mark_round
from gops_arcade.study.puzzles import best_reply, puzzles

VOICES = Pronouns("You", "Reyna")


def record_of(series):
    return MatchRecord(series.match, (Sitter("You"), Sitter("Reyna")), series.bids[-1])


def opening(prize, card, reply, mix=None, seat=0):
    pile = sorted(range(1, 14), key=prize.__ne__)
    bids = [Bid(card), Bid(reply, thought=mix and Thought(mix, None))]
    series = Series.of(Match.deal(Rules(), 0, pile)).play(bids[::-1] if seat else bids)
    return mark_round(record_of(series), 0, seat)


@pytest.mark.parametrize("seat", [0, 1])
def test_against_a_known_bid_one_above_is_best_and_one_below_a_blunder(seat):
    assert opening(10, 11, 10, {10: 1.0}, seat).mark is Mark.BEST
    low = opening(10, 9, 10, {10: 1.0}, seat)
    assert (low.mark, low.best_card) == (Mark.BLUNDER, 11)
    assert sentence(low, VOICES) == (
        "With Reyna sure to bid 10, the 11 was the card to take 10 points, and your 9 was too low."
    )


def test_a_low_card_that_won_is_not_called_too_low():
    words = sentence(opening(10, 5, 2, {10: 0.9, 2: 0.1}), VOICES)
    assert words.endswith("the 11 was the card to take 10 points, and your 5 was lucky to win.")


def test_a_sound_card_that_lost_is_told_what_it_was_for_and_what_came():
    assert sentence(opening(10, 9, 10, {8: 0.9, 10: 0.1}), VOICES) == (
        "Your 9 was a sound try to beat an 8, but Reyna's 10 (10% likely) took 10 points."
    )


def test_someone_who_heads_their_column_me_is_spoken_to():
    assert "your 13" in sentence(opening(1, 13, 2), Pronouns("Me", "Dad"))


@pytest.mark.parametrize("other", ["you", "Them"])
def test_the_column_beside_me_is_the_rivals(other):
    assert sentence(opening(5, 1, 12), pronouns_for(["me", other], 0)).endswith(
        "your 1 let 5 points go, and drew out the rival's 12."
    )


def test_only_a_bid_that_won_by_one_was_just_enough():
    assert "just enough" in sentence(opening(10, 9, 8, {8: 1.0}), VOICES)
    match = Match.deal(Rules(), 0, (1, 2, 10, *range(3, 10), 11, 12, 13)).play((2, 2)).play((3, 3))
    series = Series.of(match).play([Bid(4), Bid(1, thought=Thought({1: 1.0}, None))])
    assert sentence(mark_round(record_of(series), 2), VOICES).endswith("when Reyna bid only 1.")


def test_a_tie_that_was_settled_by_lot_says_who_won_it():
    series = Series.of(Match.deal(Rules(3, ties="random"), 0, (3, 1, 2))).play((3, 3))
    winner = series.match.history[0].winner
    for seat, outcome in ((winner, "won"), (1 - winner, "lost")):
        words = sentence(mark_round(record_of(series), 0, seat), VOICES)
        assert words.endswith(f"it tied, and {outcome} the toss for 3 points.")


def test_a_fault_that_came_off_is_told_so():
    words = sentence(opening(5, 8, 9, {9: 0.9, 13: 0.1}), VOICES)
    assert words.endswith("save your 8 for a bigger prize.")
    words = sentence(opening(2, 6, 13, {7: 0.9, 13: 0.1}), VOICES)
    assert words.endswith("save your 6, which got lucky.")


def test_a_likely_bid_that_both_cards_beat_is_not_given_as_the_reason():
    words = sentence(opening(13, 9, 10, {8: 0.55, 10: 0.45}), VOICES)
    assert words.startswith("With Reyna 45% likely to bid 9 or more, the 11 was the card")


def test_an_overbid_is_told_the_cheaper_card():
    assert "the 3 was enough" in sentence(opening(5, 13, 2, {2: 1.0}), VOICES)


@pytest.mark.parametrize("mix", [None, {12: 1.0}, {11: 0.5, 12: 0.5}])
def test_a_good_duck_is_credited(mix):
    duck = opening(5, 1, 12, mix)
    assert duck.mark is Mark.DUCK
    assert sentence(duck, VOICES).startswith("A good duck")


def test_a_duck_that_only_got_lucky_is_not():
    assert opening(10, 1, 13, {2: 0.99, 13: 0.01}).mark.is_fault


def test_a_persons_bid_is_never_given_odds():
    words = sentence(opening(1, 13, 2), VOICES)
    assert words.startswith("Against best play")
    assert "likely" not in words


def test_throwing_away_a_sure_win_is_a_fault_even_against_a_person_who_missed_it():
    for puzzle in (puzzle for puzzle in puzzles() if puzzle.cards_left == 3):
        view = puzzle.match.view(0)
        for card in set(view.hand) - {puzzle.answer}:
            reply = min(set(view.hands[1]) - {best_reply(view, card).card})
            record = record_of(Series.of(puzzle.match).play((card, reply)))
            marked = mark_round(record, len(puzzle.bids))
            assert marked.mark is Mark.BLUNDER
            assert sentence(marked, VOICES).startswith(f"The {puzzle.answer} would have won")
            punisher = int(sentence(marked, VOICES).split()[-1].rstrip("."))
            assert replies(view, card)[punisher] < 1


def test_a_bid_that_nobody_chose_has_no_mark():
    series = Series.of(Match.deal(Rules(5), 0)).play([Bid(5, automatic=True), Bid(1)])
    marked = mark_round(record_of(series), 0)
    assert marked.mark is None
    assert "automatic" in sentence(marked, VOICES)


@pytest.mark.parametrize("seed", range(12))
def test_a_match_has_two_or_three_lessons_of_one_sentence_and_its_worst_fault_is_one(seed):
    chance = random.Random(seed)
    seats = [ScriptSeat(lambda view: chance.choice(view.hand)), BotSeat(opponent("points"))]
    loop = TurnLoop(Series.of(Match.deal(Rules(6), seed)), seats)
    loop.play_match()
    rounds = mark_match(record_of(loop.series))
    lessons = deciding_rounds(rounds)
    assert 2 <= len(lessons) <= 3
    worst = max(rounds, key=lambda marked: marked.cost)
    assert worst in lessons or worst.cost < 0.05
    assert max(rounds, key=lambda m: abs(m.review.after - m.review.before)) in lessons
    assert all(sentence(marked, VOICES).count(".") == 1 for marked in rounds)
