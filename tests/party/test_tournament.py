import json
import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from gops_arcade.party import (
    Bout,
    Person,
    Plan,
    Tournament,
    TournamentError,
    TournamentKind,
    awards,
    minutes_left,
)
from gops_arcade.party.codec import decode_tournament, encode_tournament
from gops_arcade.play import Series, Setup
from gops_arcade.rules import Rules

GUESTS = [Person.guest(number, "cat") for number in range(1, 12)]


def begin(kind, size, seed=1, **plan):
    return Tournament.begin(Plan(kind, **plan), GUESTS[:size], seed)


def play_one(tournament, chance):
    return tournament.after(Bout(tournament.fixture, chance.choice(tournament.fixture.pair)))


def play_out(tournament, seed=1):
    chance = random.Random(seed)
    while tournament.fixture:
        on_deck, tournament = tournament.on_deck, play_one(tournament, chance)
        assert not on_deck or set(on_deck) <= set(tournament.fixture.pair)
    return tournament


def regular(tournament):
    return [bout for bout in tournament.bouts if bout.fixture.stage != "play-off"]


@pytest.mark.parametrize("size", range(3, 9))
def test_a_knockout_puts_out_everyone_but_the_champion_once(size):
    start = begin(TournamentKind.KNOCKOUT, size)
    end = play_out(start)
    assert start.bouts_left == len(end.bouts) == size - 1
    assert sorted(b.loser for b in end.bouts) == sorted(set(end.present) - {end.champion.key})
    assert end.bouts[-1].fixture.stage == "final"
    assert end.standings[1].person.key == end.bouts[-1].loser


@pytest.mark.parametrize("size", range(3, 9))
def test_in_a_league_every_pair_meets_once_and_the_waits_are_shared(size):
    end = play_out(begin(TournamentKind.LEAGUE, size))
    pairs = [bout.fixture.pair for bout in regular(end)]
    assert sorted(map(sorted, pairs)) == sorted(map(sorted, combinations(end.present, 2)))
    assert len({key for pair in pairs[: (size + 1) // 2] for key in pair}) == size
    assert end.standings[0].wins > end.standings[1].wins


@pytest.mark.parametrize("size", range(3, 9))
def test_the_winner_stays_in_the_same_seat_and_everyone_gets_their_turns(size):
    end = play_out(begin(TournamentKind.WINNER_STAYS, size))
    bouts = regular(end)
    for bout, following in pairwise(bouts):
        assert following.fixture.pair[bout.fixture.pair.index(bout.winner)] == bout.winner
    assert sorted(Counter(bout.loser for bout in bouts).values())[-(size - 1) :] == [2] * (size - 1)
    assert end.standings[0].wins > end.standings[1].wins


def test_a_level_table_goes_to_a_play_off():
    tournament = begin(TournamentKind.LEAGUE, 3)
    keys = tournament.present
    beats = dict(zip(keys, (*keys[1:], keys[0]), strict=True))
    for _ in range(3):
        one, other = tournament.fixture.pair
        tournament = tournament.after(
            Bout(tournament.fixture, one if beats[one] == other else other)
        )
    play_off = tournament.fixture
    assert play_off.stage == "play-off"
    assert tournament.after(Bout(play_off, play_off.pair[1])).champion.key == play_off.pair[1]


@pytest.mark.parametrize("kind", TournamentKind)
def test_any_comings_and_goings_end_with_a_champion_and_survive_saving(kind):
    for seed in range(40):
        chance = random.Random(seed)
        tournament = begin(kind, chance.randint(3, 8), seed)
        for _ in range(200):
            if tournament.fixture is None:
                break
            assert set(tournament.fixture.pair) <= set(tournament.present)
            before, roll = tournament.bouts, chance.random()
            try:
                if roll < 0.2:
                    tournament = tournament.with_arrival(chance.choice(GUESTS))
                elif roll < 0.35:
                    tournament = tournament.with_departure(chance.choice(tournament.present))
                else:
                    tournament = play_one(tournament, chance)
            except TournamentError:
                continue
            assert tournament.bouts[: len(before)] == before
        assert tournament.champion
        if kind is TournamentKind.KNOCKOUT:
            assert len(tournament.bouts) == len(tournament.entrants) - 1
        assert (
            decode_tournament(json.loads(json.dumps(encode_tournament(tournament)))) == tournament
        )


def test_a_latecomer_takes_a_bye_until_only_the_final_is_left():
    chance = random.Random(1)
    tournament = play_one(begin(TournamentKind.KNOCKOUT, 3), chance).with_arrival(GUESTS[3])
    assert GUESTS[3].key in tournament.fixture.pair
    with pytest.raises(TournamentError, match="Too late"):
        play_one(tournament, chance).with_arrival(GUESTS[4])


def test_a_leaver_may_return_until_the_bout_comes_up_and_then_gives_a_walkover():
    chance = random.Random(1)
    tournament = play_one(begin(TournamentKind.KNOCKOUT, 4), chance)
    finalist = tournament.person(tournament.bouts[0].winner)
    gone = tournament.with_departure(finalist.key)
    assert finalist.key in play_one(gone.with_arrival(finalist), chance).fixture.pair
    end = play_one(gone, chance)
    assert end.champion.key == end.bouts[1].winner


@pytest.mark.parametrize("entrants", [GUESTS[:2], GUESTS[:9], [GUESTS[0]] * 3])
def test_a_field_of_the_wrong_size_is_refused(entrants):
    with pytest.raises(TournamentError):
        Tournament.begin(Plan(), entrants, 1)


@pytest.mark.parametrize(
    "damage",
    [{"version": 2}, {"places": []}, {"absent": ["x"]}, {"bouts": [3]}, {"entrants": [{}]}],
)
def test_a_damaged_tournament_is_refused(damage):
    with pytest.raises((ValueError, KeyError)):
        decode_tournament(encode_tournament(begin(TournamentKind.LEAGUE, 4)) | damage)


def test_the_estimate_follows_the_format_the_deck_the_pads_and_the_bouts_played():
    knockout = begin(TournamentKind.KNOCKOUT, 6)
    usual = minutes_left(knockout, pads=2)
    assert minutes_left(begin(TournamentKind.KNOCKOUT, 6, rules=Rules(cards=7)), 2) < usual
    assert minutes_left(play_one(knockout, random.Random(1)), 2) < usual
    assert usual < minutes_left(knockout, pads=1) < minutes_left(begin(TournamentKind.LEAGUE, 6), 2)


def after_a_match(bids, skipped=False):
    tournament = begin(TournamentKind.KNOCKOUT, 3)
    series = Series.begin(Rules(cards=7, ties="carry"), 1, 1, Setup(prizes=(6, 1, 2, 7, 5, 4, 3)))
    for pair in bids:
        series = series.play(pair)
    series = series.played_out() if skipped else series
    bout = Bout.of(tournament.fixture, series, series.champion or 0)
    names = [tournament.person(key).name for key in bout.fixture.pair]
    given = awards(tournament.after(bout))
    return names, {award.title: (award.person.name, award.reason) for award in given}, given


def test_awards_quote_the_bids_that_earned_them():
    (one, other), given, shown = after_a_match(
        [(1, 7), (2, 2), (4, 3), (3, 1), (5, 4), (6, 5), (7, 6)]
    )
    assert given["sharpshooter"] == (one, "Won 3 prizes by exactly one.")  # not the last card
    assert given["bargain hunter"] == (one, f"Took the 7 from {other} with only a 3.")
    assert given["big spender"] == (other, f"Spent a 7 to beat {one}'s 1.")
    assert given["comeback"] == (one, f"Was 6 points behind {other}, and won.")
    assert given["jackpot"] == (one, f"Took 3 points at once from {other}.")
    cards = {award.title: [each[:3] for each in award.exchanges] for award in shown}
    assert cards["sharpshooter"] == [(5, 5, 4), (4, 6, 5), (2, 4, 3)]
    assert cards["comeback"] == [(7, 3, 1), (5, 5, 4), (4, 6, 5)]
    assert cards["big spender"] == [(6, 7, 1)]


def test_someone_who_never_played_comes_last_when_a_league_is_cut_short():
    tournament = play_one(begin(TournamentKind.LEAGUE, 3), random.Random(1))
    (bout,) = tournament.bouts
    (idle,) = set(tournament.present) - set(bout.fixture.pair)
    assert [s.person.key for s in tournament.cut().standings] == [bout.winner, bout.loser, idle]
    assert tournament.will_meet(idle, bout.loser)
    assert not tournament.cut().will_meet(idle, bout.loser)


def test_a_leaver_is_to_meet_nobody():
    tournament = play_one(begin(TournamentKind.LEAGUE, 4), random.Random(1))
    leaver = tournament.bouts[0].loser
    after = tournament.with_departure(leaver)
    assert sum(tournament.will_meet(key, leaver) for key in after.present) == 2
    assert not any(after.will_meet(key, leaver) for key in after.present)


def test_bids_that_nobody_chose_earn_no_award():
    assert after_a_match([], skipped=True)[1] == {}


@pytest.mark.parametrize("kind", [TournamentKind.LEAGUE, TournamentKind.WINNER_STAYS])
@pytest.mark.parametrize("seed", range(8))
def test_one_that_is_cut_short_goes_to_the_most_wins_after_a_play_off_at_most(kind, seed):
    tournament, chance = begin(kind, 5, seed), random.Random(seed)
    with pytest.raises(TournamentError):
        tournament.cut()
    for _ in range(1 + seed % 4):
        tournament = play_one(tournament, chance)
    tournament = decode_tournament(json.loads(json.dumps(encode_tournament(tournament.cut()))))
    if tournament.fixture:
        tournament = play_one(tournament, chance)
    first, second, *_ = tournament.standings
    assert tournament.champion == first.person
    assert first.wins > second.wins
