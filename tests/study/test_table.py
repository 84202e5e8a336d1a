import csv
import io
import json
from dataclasses import replace

import pytest

from gops_arcade.ai import opponent, play_match
from gops_arcade.cli import main
from gops_arcade.play import Label, MatchRecord, Series, Sitter
from gops_arcade.play.record import encode_record
from gops_arcade.rules import Match, Rules
from gops_arcade.study.table import read_table, write_table
from gops_arcade.study.table_rules import read_typed_game

ROUNDS = [(1, 13, 12), (7, 8, 9), (11, 1, 10)]
NOBODY = ("Player 1", "Player 2")
ANN_BOB = ("Ann", "Bob")


def rounds_of(game):
    return [(past.prize, *past.bids) for past in game.record.match.history]


def record_of(match, *names):
    sitters = tuple(map(Sitter, names or ANN_BOB))
    return MatchRecord(match, sitters, Series.of(match).bids[0], Label("quick"))


@pytest.fixture
def review(tmp_path, capsys):
    def run(content, *flags, name="game.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["review", str(path), *flags])
        return (status, *capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1,13,12\n7,8,9\n11,1,10", NOBODY),
        ("A K Q\n7 8 9\nj a 10\n", NOBODY),
        ("Ace,King,Queen\nseven,eight,nine\nJack,ace,ten", NOBODY),
        ("ace king queen\r7 8 9\rJ A T", NOBODY),
        ("Prize;Ann;Bob\r\nA;K;Q\r\n;;\r\n7;8;9\r\nJ;A;10\r\n;;", ANN_BOB),
        ("AD KS QH\n7d 8s 9h\nJD AS 10H", NOBODY),
        ("JD KC\nA K Q\n7 8 9\nJ A 10", ("JD", "KC")),
        ("A: K - Q\n7: 8 v 9\nJ: A vs 10", NOBODY),
        ("Ann Bob\nA K Q\n7 8 9\nJ A 10", ANN_BOB),
        (",Ann,Bob\nA,K,Q\n7,8,9\nJ,A,10", ANN_BOB),
        ("Preis;Ann;Bob\nA;K;Q\n7;8;9\nJ;A;10", ANN_BOB),
        ("Prize,Jack,King\nA,K,Q\n7,8,9\nJ,A,10", ("Jack", "King")),
        ("Prize A B\nA K Q\n7 8 9\nJ A 10", ("A", "B")),
        ("Prize Player 1 Player 2\nA K Q\n7 8 9\nJ A 10", NOBODY),
        ("Prize  Ann Lee  Bob\nA  K  Q\n7 8 9\nJ A 10", ("Ann Lee", "Bob")),
        ('Prize,"Lee; Ann","Bob, jr"\nA,K,Q\n7,8,9\nJ,A,10', ("Lee; Ann", "Bob, jr")),
        ("Game 3\n\nA K Q\n7 8 9\nJ A 10", NOBODY),
        ("Friday game 3\nA K Q\n7 8 9\nJ A 10", NOBODY),
        ("12 May 2026\nA K Q\n7 8 9\nJ A 10", NOBODY),
        ("Game 3, Friday\nA,K,Q\n7,8,9\nJ,A,10", NOBODY),
        ("13 cards, at Ann's, 2026\nPrize,Ann,Bob\nA,K,Q\n7,8,9\nJ,A,10", ANN_BOB),
        ("Round,Prize,Ann,Bob\n1,A,K,Q\n2,7,8,9\n3,J,A,10\n4,,,\n5,,,", ANN_BOB),
        (",Prize,Ann,Bob\n0,1.0,13.0,12.0\n1,7,8,9\n2,11,1,10", ANN_BOB),
        ("1. A K Q\n2. 7 8 9\n3. J A 10", NOBODY),
        ("Round 1: A, K, Q\nRound 2: 7, 8, 9\nRound 3: J, A, 10", NOBODY),
        ("Ann,Bob,Prize,Notes\nK,Q,A,ouch\n8,9,7,\nA,10,J,", ANN_BOB),
        ("Prize,Ann,Bob,Score\nA,K,Q,1\n7,8,9,-6\nJ,A,10,-17\nTotal,1,18,", ANN_BOB),
        ("Prize\tAnn\t\tBob\nA\t\tK\tQ\n7\t8\t9\nJ\tA\t10", ANN_BOB),
        ("| Prize | Ann | Bob |\n|--|--|--|\n| A | K | Q |\n|7|8|9|\n|J|A|10|", ANN_BOB),
        ("Prize Ann Bob\nA K Q ouch\n7 8 9\nJ A 10", ANN_BOB),
        ("Ann vs Bob\nA: K-Q\n7: 8-9\nJ: A/10\nBob won 18-1", ANN_BOB),
        (
            "Players: Ann, Bob\nA,K,Q (a waste)\n7,8,9 # 2 was better\nJ,A,10\nFinal: 1 - 18",
            ANN_BOB,
        ),
        ("Prize,Ann's bid,Bob's bid\nA,K,Q\n7,8,9\nJ,A,10", ANN_BOB),
        ("Prize,Ann (home),1-2\nA,K,Q\n7,8,9\nJ,A,10", ("Ann (home)", "1-2")),
        ("A♦ K♠ Q♥\n# a close one\n7♦ 8♠ 9♥\nJ♦ A♠ 10♥", NOBODY),
    ],
)
def test_a_table_is_read_as_people_type_it(text, names):
    game = read_table(text, Rules())
    assert (rounds_of(game), game.record.names, game.asks) == (ROUNDS, names, False)


@pytest.mark.parametrize(
    "text",
    [
        "1,5,6,7\n2,8,9,10",
        "Prize,Ann,Bob,Cy\n1,5,6,7\n2,8,9,10",
        "1,1,5,6,7\n2,2,8,9,10",
        "Round Prize Ann Bob Cy\n1 1 5 6 7\n2 2 8 9 10",
    ],
)
def test_three_players_are_told_from_a_column_of_round_numbers(text):
    assert rounds_of(read_table(text, Rules(players=3))) == [(1, 5, 6, 7), (2, 8, 9, 10)]


def test_a_column_that_could_be_either_is_read_by_the_flags_and_says_so():
    game = read_table("1,5,6,7\n2,8,9,10", Rules())
    assert rounds_of(game) == [(5, 6, 7), (8, 9, 10)]
    assert "--players 3" in game.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "7 8 9\nQ",
        "7 8 9\nQ ? ?",
        "7 8 9\nQD",
        "7 8 9\nQ?",
        "7 8 9\nQ - -",
        "7,8,9\nq,,\n",
        "1,7,8,9\n2,12",
        "7\t8\t9\nQ",
        "Q",
        "Prize,A,B\nQ",
    ],
)
def test_a_last_row_with_only_a_prize_asks(text):
    game = read_table(text, Rules())
    assert game.asks
    assert game.record.match.view(0).prize == 12


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Prize,Ann,Bob\n7,8,9\n\n3,8,2", "line 4: Ann's bid, 8, was already used on line 2"),
        ("7,8,9\n7,1,2", "line 2: the prize, 7, was already used on line 1"),
        ("7,8,9\n7", "line 2: the prize, 7, was already"),
        ("14,8,9\n7,1,2", "line 1: the prize, 14, is out of range"),
        ("7,8,9\n3,0,2", "line 2: Player 1's bid, 0, is out of range"),
        ("7,8,9\n3,-1,2", "line 2: .* out of range"),
        ("700,800,900\n3,1,2", "line 1: .* out of range"),
        ("7,8,x\n3,1,2", "line 1: Player 2's bid, 'x', is not a card"),
        ("Ace,Kng,Queen\n3,1,2", "line 1: .*'Kng', is not a card"),
        ("7 x y\n3 1 2", "line 1: .* is not a card"),
        ("7,8\n3,1,2", "line 1: Player 2's bid is missing"),
        ("7,8,9\n3,,2", "line 2: Player 1's bid is missing"),
        ("7,8,9\n,3,", "line 2: the prize is missing"),
        ("7,8,9\n3,1.5,2", "line 2: .* is not a card"),
        ("7,8,9\n3\n4,1,2", "line 2: only the last row"),
        ("7,8,9,10\n3,1,2,4", "line 1: .*--players 3"),
        ("Prize,Ann,Bob\n7,8,9,10", "line 2: there are more cards"),
        ("Prize,Ann,Bob,Cy\n1,8,9,10", "line 1: .*--players 3"),
        ("Round,Prize,Ann,Bob\n1,7,8,9\n3,3,1,2", "line 3: .*round 2 is next"),
        ("#DIV/0!,8,9\n3,1,2", "line 1: the prize, '#DIV/0!', is not a card"),
        ("Prize Ann Bob\nsevn eigt nine\n3 1 2", "line 2: .* is not a card"),
        ("Round,Prize,Ann\n1,7,8\n2,3,1", "line 1: the header names 1 of 2 players"),
        ("Prize,Ann,Bob\n", "no rounds"),
        ("Prize 7 K 3\nAnn 8 A 4\nBob 9 K 2", "line 1: the rounds run across the page"),
        ("A,J\n7,8,9", "line 1: .*put Prize before them"),
        ("7 8 9\nQ 2 x Bob won", "line 2: .* is not a card"),
    ],
)
def test_a_mistake_is_refused_with_its_line(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_table(text, Rules())


@pytest.mark.parametrize(
    ("text", "given", "rules", "note"),
    [
        ("7 8 9 10\n3 1 2 4\n5", {}, Rules(players=3), "three players"),
        ("Prize,Ann,Bob,Cy\n1,8,9,10\n2,1,2,4", {}, Rules(players=3), "three players"),
        ("3 1 2\n1 2 3\n2 3 1", {}, Rules(3), "add --cards 13"),
        ("3 1 2 3\n1 2 3 1\n2 3 1 2", {"ties": "carry"}, Rules(3, 3, "carry"), "add --cards 13"),
        ("3 1 2\n1 2 3\n2 3 1", {"cards": 13}, Rules(), None),
        ("3 1 2\n1 2 3\n2 3 4\n9 4 1", {}, Rules(), None),
        ("1 1 2\n2 2 3\n3 3 1", {}, Rules(), "add --cards 3"),  # a pile that was left in order
        ("3 4 5\n1 2 3\n2 3 1\n4", {}, Rules(), "add --cards 5"),
        ("\n".join(f"{n} {n} {13 - n}" for n in range(12, 0, -1)), {}, Rules(), "add --cards 12"),
        ("Prize,Ann,Bob,Cy,Notes\n7,8,9,,", {}, Rules(), "the column headed Cy is empty"),
        ("Prize Ann Bob\n7 8 8 Bob", {}, Rules(), "line 2 names the winner of a tie"),
    ],
)
def test_rules_that_were_not_given_are_read_from_a_table_only_beyond_doubt(
    text, given, rules, note
):
    game = read_typed_game(text, given)
    assert game.record.match.rules == rules
    assert note in game.notes[0] if note else not game.notes


@pytest.mark.parametrize(
    ("text", "given", "complaint"),
    [
        ("7 8 9 10", {"players": 2}, "line 1: .*here are more"),
        ("7 8 9\n3 4 2 5\n6 1 1", {}, "line 2: .*here are more$"),
        ("7,8,9,3\n3,4,2,3", {}, "line 2: Player 3's bid, 3, was already .*read as three players"),
        ("1 7 8 9\n2 3 4 2\n4 1 1 1", {}, "line 3: .*round 3 is next.*--players 3"),
    ],
)
def test_a_slip_is_not_taken_for_a_third_player(text, given, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_typed_game(text, given)


def test_a_title_that_could_be_a_mistyped_round_is_noted():
    assert read_table("Ace oh no sorry Queen\n7 8 9", Rules()).notes == (
        "line 1 is read as a title, not a round",
    )


def test_a_random_tie_needs_its_winner():
    rules = Rules(ties="random")
    with pytest.raises(ValueError, match="line 2: who won"):
        read_table("Prize,Ann,Bob\n7,8,8", rules)
    game = read_table("Prize,Ann,Bob\n7,8,8,bob\n3,2,2,Ann\n5,1,1,Bob", rules)
    assert game.record.match.scores == (3, 12)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_command_gives_each_rounds_chance_and_what_to_bid_now(review, encoding):
    """The ending that tests/ai/test_review.py works out by hand."""
    table = "Prize;Zoë;Bob\n2;A;3\n3\n".encode(encoding)
    status, out, _ = review(table, "--cards", "3", "--head-start", "0,1", "--json")
    found = json.loads(out)
    first, last = found["rounds"]
    assert (status, found["names"]) == (0, ["Zoë", "Bob"])
    assert (first["prize"], first["bids"], last["prize"], last["bids"]) == (2, [1, 3], 3, None)
    assert last["chance"] == pytest.approx(2 / 3, abs=1e-5)
    assert "Zoë: 2:33%  3:67%" in review(table, "--cards", "3", "--head-start", "0,1")[1]


@pytest.mark.parametrize(
    ("table", "flags"), [("7 8 9 10\n3", ["--players", "3"]), ("7 8 9\n3", ["--hidden-prizes"])]
)
def test_no_chances_are_claimed_beyond_the_solver(review, table, flags):
    rounds = json.loads(review(table, *flags, "--json")[1])["rounds"]
    assert [(row["prize"], row["chance"]) for row in rounds] == [(7, None), (3, None)]
    assert "%" not in review(table, *flags)[1]


@pytest.mark.parametrize(
    "match",
    [
        *(
            play_match(rules, [opponent("match")] * rules.players, 3)
            for rules in (Rules(5, ties="carry"), Rules(5, ties="random"), Rules(4, 3, "random"))
        ),
        Match.deal(Rules(5), 0, head_start=(0, 3)).play((1, 2)),
        Match.deal(Rules(), 0, (3, 1, 2, *range(4, 14))).play((1, 2)).play((2, 3)).play((3, 1)),
    ],
)
def test_a_saved_match_comes_back_from_its_table_with_its_rules(review, match):
    saved = encode_record(record_of(match, *["Ann's card", "=Bob", "K"][: match.rules.players]))
    table = review(saved, "--csv", name="saved.json")[1]
    assert review(table, "--json") == review(saved, "--json", name="saved.json")


def test_a_table_may_state_its_rules_and_a_flag_overrules_them(review):
    table = "Rules: --cards 4 --ties carry\n2 1 1\n3 4 2"
    assert json.loads(review(table.upper(), "--json")[1])["scores"] == [5, 0]
    assert json.loads(review(table, "--json", "--ties", "forfeit")[1])["scores"] == [3, 0]
    assert "game.csv: in its rules, --tie is not" in review(table.replace("ties", "tie"))[2]
    assert "passed over" in review("Rules: ties carry over\n7 1 1")[2]
    assert "'cary'" in review(table.replace("carry", "cary"))[2]


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(A1)", "007", "1/2", "TRUE", "May 4"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    table = write_table(record_of(Match.deal(Rules(), 0).play((1, 2)), name, "Bob"))
    assert next(csv.reader(io.StringIO(table))) == ["Prize", f"'{name}", "Bob"]
    assert read_table(table, Rules()).record.names == (name, "Bob")


@pytest.mark.parametrize("name", ["K", "1-2", "7 8", "Round", "Winner", 'Al "Ace"', "Rules: --x"])
def test_a_name_comes_back_whatever_else_it_looks_like(review, name):
    match = Match.deal(Rules(3, ties="random"), 0).play((2, 2))
    table = review(encode_record(record_of(match, "Ann", name)), "--csv", name="saved.json")[1]
    found = json.loads(review(table, "--json")[1])
    assert (found["names"], found["scores"]) == (["Ann", name], list(match.scores))


def test_an_unfinished_match_keeps_its_hidden_prizes(review):
    saved = encode_record(record_of(Match.deal(Rules(hidden_prizes=True), 0).play((1, 2))))
    assert json.loads(review(saved, "--json", name="m.json")[1])["rounds"][0]["prize"] is None
    assert review(saved, "--csv", name="m.json")[0] == 1


def test_other_files_are_refused_by_name(review):
    saved = encode_record(replace(record_of(Match.deal(Rules(), 0)), starred=True))
    for content, flags, complaint in [
        (b"PK\3\4\x14\0\0\0", [], "game.csv is not plain text"),
        (b"", [], "game.csv: it has no rounds"),
        (b'{"version": 1}', [], "game.csv is damaged"),
        (b"x" * 200_000 + b",1", [], "game.csv: line 1"),
        (saved, ["--cards", "7"], "other rules"),
        (saved, ["--seat", "3"], "--seat must be"),
    ]:
        status, _, error = review(content, *flags)
        assert status == 1
        assert complaint in error


def test_the_chance_for_a_prize_on_offer_is_the_same_however_the_rest_of_the_pile_lies(review):
    asked = json.loads(review("7 8 9\nK A K\nQ", "--json")[1])["rounds"][-1]
    rest = [prize for prize in range(1, 12) if prize != 7]
    for pile in (rest, rest[::-1]):
        match = Match.deal(Rules(), 0, (7, 13, 12, *pile)).play((8, 9)).play((1, 13)).play((2, 2))
        saved = encode_record(record_of(match))
        played = json.loads(review(saved, "--json", name="m.json")[1])["rounds"][-1]
        assert (played["chance"], played["mix"]) == (asked["chance"], asked["mix"])
