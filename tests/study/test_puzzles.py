"""The proof is a brute force over plain sets, which shares no code with the solver."""

from functools import cache
from itertools import groupby

import pytest

from gops_arcade.cli import main
from gops_arcade.study.puzzles import (
    Reply,
    best_reply,
    explanation,
    hint,
    ideas,
    parse_puzzles,
    puzzles,
    refutation,
    winning_card,
)


def position(puzzle):
    """Both hands, the stake, the prizes to come and the lead, from the data alone."""
    mine = theirs = frozenset(puzzle.prizes)
    lead = pot = 0
    for prize, (card, reply) in zip(puzzle.prizes, puzzle.bids, strict=False):
        lead, pot = settle(card, reply, prize + pot, lead, puzzle.ties)
        mine, theirs = mine - {card}, theirs - {reply}
    prize, *to_come = puzzle.prizes[len(puzzle.bids) :]
    return mine, theirs, prize + pot, frozenset(to_come), lead, puzzle.ties


def settle(card, reply, stake, lead, ties):
    if card == reply:
        return lead, stake if ties == "carry" else 0
    return lead + (stake if card > reply else -stake), 0


def survives(card, reply, mine, theirs, stake, to_come, lead, ties):
    return is_won(
        mine - {card}, theirs - {reply}, to_come, *settle(card, reply, stake, lead, ties), ties
    )


def wins(card, mine, theirs, *rest):
    return all(survives(card, reply, mine, theirs, *rest) for reply in theirs)


@cache
def is_won(mine, theirs, to_come, lead, pot, ties):
    if not to_come or abs(lead) > sum(to_come) + pot:
        return lead > 0
    return all(
        any(wins(card, mine, theirs, prize + pot, to_come - {prize}, lead, ties) for card in mine)
        for prize in to_come
    )


def prove(puzzle):
    state = position(puzzle)
    assert puzzle.ties in ("forfeit", "carry")
    assert 3 <= len(state[0]) <= 6
    assert [card for card in state[0] if wins(card, *state)] == [puzzle.answer]


def test_exactly_one_card_wins_each_and_every_other_is_shown_a_reply_that_beats_it():
    for puzzle in puzzles():
        prove(puzzle)
        view = puzzle.match.view(0)
        for card in set(view.hand) - {puzzle.answer}:
            reply = best_reply(view, card)
            assert reply.chance < 0.99
            assert not survives(card, reply.card, *position(puzzle))


def test_the_proof_fails_for_a_wrong_answer():
    puzzle = puzzles()[0]
    with pytest.raises(AssertionError):
        prove(puzzle._replace(answer=min(set(puzzle.match.hands[0]) - {puzzle.answer})))


def test_each_is_played_out_to_a_win():
    for puzzle in puzzles():
        match = puzzle.match
        while not match.is_over:
            card = winning_card(match.view(0))
            match = match.play((card, best_reply(match.view(0), card).card))
        assert match.history[len(puzzle.bids)].bids[0] == puzzle.answer
        assert match.winners == (0,)


def test_the_set_is_large_varied_and_in_order():
    assert len({position(puzzle) for puzzle in puzzles()}) == len(puzzles()) >= 48
    highest = [p for p in puzzles() if p.answer == max(position(p)[0])]
    assert 3 * len(highest) <= len(puzzles())
    groups = [(key, list(group)) for key, group in groupby(puzzles(), lambda p: p.idea)]
    assert [key for key, _ in groups] == [idea.key for idea in ideas()]
    for _, group in groups:
        sizes = [puzzle.cards_left for puzzle in group]
        assert sizes == sorted(sizes)


def test_the_command_finds_true_puzzles(tmp_path, capsys):
    assert main(["puzzles", str(tmp_path / "found.json"), "--matches", "30", "--seed", "5"]) == 0
    found = parse_puzzles((tmp_path / "found.json").read_text())
    assert f"Kept {len(found)}" in capsys.readouterr().out
    assert found
    for puzzle in found:
        prove(puzzle)


def test_the_answer_is_explained_by_this_positions_cards():
    toll = [puzzle for puzzle in puzzles() if puzzle.idea == "toll"][4]
    assert toll.match.hands == ((2, 4, 9, 10), (1, 4, 12, 13))
    assert hint(toll).endswith("You lead by 21, with 26 points still to play for.")
    assert explanation(toll).startswith("Your 2 beats my 1, and draws out my 4 or more.")


def test_a_wrong_answer_is_told_what_it_has_left():
    assert refutation(5, Reply(7, 1e-12)) == "My 7 beats your 5, and now the sure win is mine."
    assert refutation(5, Reply(5, 0.25)).endswith("your sure win is down to 25%.")
