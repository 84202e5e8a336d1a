import itertools
import random
from dataclasses import replace

import pytest

from gops_arcade.campaign import Banter, load_after_hours, load_campaign, load_tutorial
from gops_arcade.content.events import EVENTS, final_moment, prize_moment, round_moment
from gops_arcade.content.lines import default_lines, filled
from gops_arcade.rules import TIE_RULES, Match, Rules

ALL_RULES = [
    Rules(*options) for options in itertools.product((3, 7, 13), (2, 3), TIE_RULES, (False, True))
]
CAST = [rival for level in (load_tutorial(), *load_campaign()) for rival in level.rivals]
NIGHT_CAST = [rival for level in load_after_hours().levels for rival in level.rivals]


def random_match(rules, seed):
    """Every position of a match in which bids often collide."""
    chance = random.Random(seed)
    positions = [Match.deal(rules, seed)]
    while not positions[-1].is_over:
        reach = chance.choice((2, 13, 13))
        positions.append(positions[-1].play(chance.choice(h[:reach]) for h in positions[-1].hands))
    return positions


def expecting_the_lowest(match):
    return {match.hands[0][0]: 1.0}


def transcript(rival, seat, positions, seed=0):
    banter = Banter(rival, seat, seed)
    said = [banter.greeting()]
    for before, after in itertools.pairwise(positions):
        said.append(banter.on_prize(before.view(seat)))
        forecast = expecting_the_lowest(before)
        said.append(banter.on_round(before.view(seat), after.view(seat), forecast))
    return [*said, banter.farewell(positions[-1].view(seat))]


def what_is_true(before, after, me):
    """What each event claims, worked out from the whole match instead of from a view."""
    prize, bids, winner, awarded = after.history[-1]
    mine, yours = bids[me], bids[0]
    tied = len(set(bids)) == 1
    left = sum(after.prizes[len(after.history) :]) + after.pot
    lead = after.scores[me] - after.scores[0]
    truth = {
        "tie": tied,
        "pot_grows": after.pot > before.pot,
        "prize_lost": after.forfeited > before.forfeited,
        "read_you": winner == me and mine > yours == before.hands[0][0],
        "far_ahead": lead >= 3 and after.scores[me] == max(after.scores),
        "far_behind": lead <= -3,
        "other_wins": winner not in (None, 0, me),
    }
    for who, seat, other in (("i", me, 0), ("you", 0, me)):
        won = winner == seat
        rivals = [s for s in after.rules.seats if s != seat]
        truth |= {
            f"{who}_win": won and not tied,
            f"{who}_win_big": won and prize > after.rules.cards / 2,
            f"{who}_win_by_one": won and max(bids) == bids[seat] == bids[other] + 1,
            f"{who}_overpay": won and all(bids[seat] >= bids[s] + 3 for s in rivals),
            f"{who}_win_toss": won and tied,
            f"{who}_steal": won and all(bids[seat] < bids[s] for s in rivals),
            f"{who}_take_pot": won and awarded > prize,
            f"{who}_clinch": all(after.scores[seat] > after.scores[s] + left for s in rivals),
        }
    return truth


def test_every_event_happens_and_none_is_claimed_falsely():
    seen = {"greeting"}
    for rules, seed in itertools.product(ALL_RULES, range(8)):
        positions = random_match(rules, seed)
        for seat in rules.seats[1:]:
            for before, after in itertools.pairwise(positions):
                prize = after.history[-1].prize
                truth = what_is_true(before, after, seat) | {
                    "pot_waiting": before.pot > 0,
                    "close_finish": len(before.hands[0]) <= 3
                    and abs(before.scores[0] - before.scores[seat]) < prize + before.pot,
                    "big_prize": prize > rules.cards / 2,
                    "small_prize": prize + before.pot < rules.cards / 2,
                    "hidden_prize": rules.hidden_prizes,
                }
                views = before.view(seat), after.view(seat)
                events = prize_moment(views[0], seat).events
                events += round_moment(*views, seat, expecting_the_lowest(before)).events
                assert all(truth[event] for event in events), (events, after)
                seen.update(events)
            winners = positions[-1].winners
            truth = {
                "victory": winners == (seat,),
                "defeat": winners == (0,),
                "draw": 0 in winners and seat in winners,
                "other_victory": 0 not in winners and seat not in winners,
            }
            events = final_moment(positions[-1].view(seat), seat).events
            assert events == [event for event in truth if truth[event]]
            seen.update(events)
    assert seen == set(EVENTS)


@pytest.mark.parametrize("rules", [rules for rules in ALL_RULES if rules.hidden_prizes], ids=str)
def test_talk_does_not_depend_on_hidden_prizes(rules):
    for seed, rival in enumerate(CAST):
        positions = random_match(rules, seed)
        other_pile = [Match.deal(rules, seed, reversed(positions[0].prizes))]
        for played in positions[-1].history:
            other_pile.append(other_pile[-1].play(played.bids))
        *before_count_up, _ = transcript(rival, 1, positions, seed)
        assert transcript(rival, 1, other_pile, seed)[:-1] == before_count_up


def test_no_line_repeats_and_a_replay_says_the_same():
    for seed, rules in enumerate(ALL_RULES):
        rival, positions = CAST[seed % len(CAST)], random_match(rules, seed)
        said = transcript(rival, rules.players - 1, positions, seed)
        assert transcript(rival, rules.players - 1, positions, seed) == said
        lines = [line for line in said if line]
        assert len(set(lines)) == len(lines)
        assert not any("{" in line or "None" in line for line in lines)


@pytest.mark.parametrize("rival", CAST, ids=lambda rival: rival.name)
def test_a_rival_greets_speaks_on_most_rounds_and_says_goodbye(rival):
    reactions = []
    for seed in range(20):
        greeting, *middle, farewell = transcript(rival, 1, random_match(Rules(), seed), seed)
        assert greeting and farewell
        reactions += middle[1::2]
    assert 0.55 < sum(map(bool, reactions)) / len(reactions) < 0.78


def test_the_most_specific_event_is_spoken_with_its_facts():
    lines = {"you_take_pot": ("{points} for the { Prize } with {yours} to {mine}",)}
    rival = replace(CAST[0], lines=lines | {"you_win_by_one": ("By one",), "you_win": ("Yours",)})
    before = Match.deal(Rules(ties="carry"), 0, range(13, 0, -1)).play((5, 5))
    after = before.play((2, 1))
    said = Banter(rival, 1, 0).on_round(before.view(1), after.view(1), None)
    assert said == "25 for the Queen with 2 to Ace"


@pytest.mark.parametrize("forecast", [None, dict.fromkeys(range(1, 14), 1 / 13), {4: 0.4, 5: 0.6}])
def test_a_lucky_win_is_not_called_a_read(forecast):
    before = Match.deal(Rules(), 0)
    after = before.play((4, 9))
    assert "read_you" not in round_moment(before.view(1), after.view(1), 1, forecast).events


@pytest.mark.parametrize("lines", [default_lines(), *(rival.lines for rival in CAST + NIGHT_CAST)])
def test_shipped_lines_fit_the_speech_bubble(lines):
    longest = dict.fromkeys(("prize", "mine", "yours"), "Queen") | {"points": "91", "gap": "91"}
    spoken = [filled(line, longest) for choices in lines.values() for line in choices]
    assert len(set(spoken)) == len(spoken) >= 35
    assert [line for line in spoken if not line.isascii() or len(line) > 40] == []
    assert [word for line in spoken for word in line.split() if len(word) > 11] == []
