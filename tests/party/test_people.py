import json
import random

import pytest

from gops_arcade.party import People, Person, suggest_head_start
from gops_arcade.party.codec import PEOPLE_FORMAT
from gops_arcade.rules import Match, Rules

HOUR = 3600


@pytest.fixture
def people():
    people = People()
    for name in ("Ann", "Bob", "Cy"):
        people.add(name, "cat")
    return people


def finished(*rounds, head_start=None):
    match = Match.deal(Rules(cards=3, players=len(rounds[0])), 1, (1, 2, 3), head_start)
    for bids in rounds:
        match = match.play(bids)
    return match


FIRST_WINS = finished((1, 3), (2, 1), (3, 2))  # 5 to 1
DRAWN = finished((1, 1), (2, 2), (3, 3))


def test_a_pair_has_one_record_whoever_sits_first_and_no_match_counts_twice(people):
    ann, bob, _ = people.known.values()
    for name, seated, match in (
        ("1", (ann, bob), FIRST_WINS),
        ("2", (bob, ann), FIRST_WINS),
        ("3", (bob, ann), FIRST_WINS),
        ("3", (bob, ann), FIRST_WINS),
        ("4", (ann, bob), DRAWN),
    ):
        people.count(name, seated, match, 0)
    assert people.rivalry(ann.key, bob.key)[:3] == (1, 2, 1)
    assert people.rivalry(bob.key, ann.key)[:3] == (2, 1, 1)
    assert people.tonight(0) == [(bob, 2, 4), (ann, 1, 4)]


def test_tonight_runs_past_midnight_and_ends_after_a_long_gap(people):
    ann, bob, _ = people.known.values()
    for hour in (23, 25, 48):
        people.count(str(hour), (ann, bob), FIRST_WINS, hour * HOUR)
        assert people.tonight(hour * HOUR)[0].wins == (2 if hour == 25 else 1)
    assert people.tonight(60 * HOUR) == []
    assert people.rivalry(ann.key, bob.key).wins == 3


def test_a_guest_is_in_the_tally_but_leaves_no_record(people):
    guest = Person.guest(2, "toad")
    people.count("1", (guest, people.called("ann")), FIRST_WINS, 0)
    assert (people.tonight(0)[0].person, people.rivalries) == (guest, {})


def test_a_record_follows_a_new_name_and_goes_with_a_forgotten_one(people):
    ann, bob, _ = people.known.values()
    people.count("1", (ann, bob), FIRST_WINS, 0)
    people.rename(ann, "Annie")
    assert people.tonight(0)[0].person.name == "Annie"
    people.forget(bob)
    assert people.rivalry(ann.key, people.add("Bob", "cat").key).played == 0


@pytest.mark.parametrize("name", ["", "   ", " aNN ", "Bartholomew"])
def test_an_empty_taken_or_long_name_is_refused(people, name):
    with pytest.raises(ValueError, match=r"taken|letters"):
        people.add(name, "cat")


def test_the_file_keeps_everything(people):
    ann, bob, cy = people.known.values()
    people.count("1", (ann, bob), FIRST_WINS, 5)
    people.count("2", (cy, bob, ann), finished((1, 2, 3), (2, 3, 1), (3, 1, 2)), 6)
    people.count("3", (ann, bob), DRAWN, 7)
    for _ in range(2):
        people.crown(cy)
    assert people.titles == {cy.key: 1}
    people.bring_forward([cy])
    again = PEOPLE_FORMAT.decode(json.loads(json.dumps(PEOPLE_FORMAT.encode(people))))
    assert (again, list(again.known)) == (people, [cy.key, ann.key, bob.key])


def test_a_head_start_does_not_hide_the_gap_that_it_closes(people):
    ann, bob, _ = people.known.values()
    for name in "123":
        people.count(name, (ann, bob), finished((1, 3), (2, 1), (3, 2), head_start=(0, 4)), 0)
        if name == "1":
            assert suggest_head_start(people.rivalry(ann.key, bob.key), Rules(cards=3)) is None
    assert people.rivalry(ann.key, bob.key).draws == 3
    assert suggest_head_start(people.rivalry(bob.key, ann.key), Rules(cards=3)) == (3, 0)


def stronger_share(handicapped, matches=400):
    """Simulated players: one bids near the prize, and the other often bids any card."""
    people, chance, rules = People(), random.Random(1), Rules()
    pair = [people.add(name, "cat") for name in ("strong", "weak")]

    def bid(view, careless):
        if chance.random() < careless:
            return chance.choice(view.hand)
        aim = view.prize + chance.choice((0, 1, 2))
        return min(view.hand, key=lambda card: abs(card - aim))

    for seed in range(matches):
        suggested = suggest_head_start(people.rivalry(pair[0].key, pair[1].key), rules)
        match = Match.deal(rules, seed, head_start=suggested if handicapped else None)
        while not match.is_over:
            match = match.play((bid(match.view(0), 0), bid(match.view(1), 0.8)))
        people.count(str(seed), pair, match, 0)
    record = people.rivalry(pair[0].key, pair[1].key)
    return (record.wins + record.draws / 2) / matches


def test_the_suggestion_evens_out_unequal_players():
    assert stronger_share(handicapped=False) > 0.75
    assert 0.42 < stronger_share(handicapped=True) < 0.6
