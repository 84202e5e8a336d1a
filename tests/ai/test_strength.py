"""Small samples of what the `strength` command measures in full."""

import dataclasses
import itertools
import random
import statistics
from pathlib import Path

import pytest

from gops_arcade.ai import MINDS, Bot, opponent, play_match
from gops_arcade.ai.bank import wager
from gops_arcade.ai.position import Position
from gops_arcade.ai.reader import read
from gops_arcade.ai.solver import win_matrix
from gops_arcade.ai.threeway import _Stakes, _worth_now
from gops_arcade.play import BotSeat, Series, TurnLoop
from gops_arcade.rules import Bonus, Match, Rules
from gops_arcade.rules.view import top_bidder
from gops_arcade.tools.arena import duel, remembered, tally_of
from gops_arcade.tools.rote import Rote
from gops_arcade.tools.strength import give_away, reference_positions
from gops_arcade.tools.strength.banker import countered

DATA = Path(__file__).parent.parent / "data"
CYCLE = Rote("cycle of 3", ("dump", "+1", "+3"))
CALCULATORS = [name for name, mind in MINDS.items() if mind.calculates]


def test_the_solver_gives_little_away_with_7_to_13_cards_left():
    positions = list(reference_positions(DATA / "win-positions-13.jsonl"))
    lost = [give_away(opponent("solver").mix(view), view.hand, exact) for view, exact in positions]
    assert {len(view.hand) for view, _ in positions} == set(range(7, 14))
    assert statistics.fmean(lost) < 0.625


def test_only_a_reader_that_sees_cycles_foretells_one():
    first, second = (play_match(Rules(), [CYCLE, opponent("random")], seed) for seed in (1, 2))

    def foretold(sees_cycles):
        return statistics.fmean(
            read([(first.view(1), 0), (second.after(n).view(1), 0)], sees_cycles).forecast[
                r.bids[0]
            ]
            for n, r in enumerate(second.history[:9])
        )

    assert foretold(True) > 0.7 > 0.4 > foretold(False)


def test_a_cycle_loses_to_the_house_from_the_second_match():
    _, *later = remembered(Rules(), [CYCLE, opponent("house")], range(7))
    assert tally_of(later).score == 0


def test_a_wager_risks_no_more_than_the_bank_and_gains_more_with_more():
    lot = random.Random(0)
    for _ in range(30):
        matrix = [[lot.uniform(-1, 1) for _ in range(5)] for _ in range(5)]
        banks = (0, 0.02, 0.2, 2)
        wagers = [wager(matrix, [1, 0, 0, 0, 0], 1, bank) for bank in banks]
        assert all(made.risk <= bank + 1e-6 for made, bank in zip(wagers, banks, strict=True))
        gains = [round(made.earnings[0], 6) for made in wagers]
        assert gains == sorted(gains)
        assert wagers[-1].rows[max(range(5), key=lambda row: matrix[row][0])] == pytest.approx(1)


@pytest.mark.parametrize("rules", [Rules(), Rules(cards=7, ties="carry")], ids=str)
def test_a_counter_takes_only_the_opening_bank_though_it_takes_more_from_the_house(rules):
    def counters_scores(name):
        bot = opponent(name)
        return [countered(bot, rules, seed).expected for seed in range(3)]

    assert max(counters_scores("banker")) <= 52.1
    assert max(counters_scores("house")) > 55


def test_gifts_pay_for_risks():
    def most_risked(bank, rival):
        bot = Bot(dataclasses.replace(MINDS["banker"], bank=bank))
        match = play_match(Rules(), [bot, opponent(rival)], 3)
        views = [match.after(rounds).view(0) for rounds in range(7)]
        return [give_away(bot.mix(v), v.hand, win_matrix(Position.of(v))) for v in views]

    risked = most_risked(0, "high-to-low")
    assert risked[0] < 0.01 and max(risked) > 1


def test_three_seats_take_prizes_as_the_rules_say():
    first, second, stakes = [0.1, 0.2, 0.3, 0.4], [0.5, 0, 0.25, 0.25], _Stakes(7, -2, -3)
    by_rule = [
        sum(
            first[one] * second[other] * stakes[winner]
            for one, other in itertools.product(range(4), repeat=2)
            if (winner := top_bidder((mine, one, other))) is not None
        )
        for mine in range(4)
    ]
    assert _worth_now(first, second, stakes) == pytest.approx(by_rule)


def test_two_houses_do_not_cancel_out():
    assert duel(Rules(cards=9, players=3), opponent("match"), opponent("house"), 30, 0).score < 0.5


def test_the_house_beats_two_habits():
    players = [opponent(name) for name in ("house", "one-above", "hoarder")]
    assert tally_of(play_match(Rules(players=3), players, seed) for seed in range(6)).score > 0.8


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("name", CALCULATORS)
def test_head_starts_bonuses_and_a_shown_prize_are_coped_with(name, players):
    def bonuses(match):
        return [Bonus(len(match.history) % players, 40, "test")]

    for cards, start, open_ended in ((8, 500, False), (8, 3, True), (5, 14, False)):
        rules = Rules(cards, players, "carry", shows_next=True)
        head_start = (0, start, 0)[:players]
        match = Match.deal(rules, cards, head_start=head_start, open_ended=open_ended)
        seats = [BotSeat(opponent(name)) for _ in rules.seats]
        loop = TurnLoop(Series.of(match), seats, bonuses=bonuses if open_ended else None)
        assert loop.play_match().is_over


def test_an_endgame_takes_account_of_the_prize_that_is_shown():
    def matrix(pile, shows_next):
        match = Match.deal(Rules(cards=5, shows_next=shows_next), 0, pile).play((1, 2))
        return win_matrix(Position.of(match.view(0)))

    piles = [(1, 3, 2, 4, 5), (1, 3, 4, 2, 5), (1, 3, 5, 2, 4)]
    shown = [matrix(pile, True) for pile in piles]
    assert shown[0] != shown[2]
    for unshown, *rows in zip(matrix(piles[0], False), *shown, strict=True):
        assert unshown == pytest.approx(
            list(map(statistics.fmean, zip(*rows, strict=True))), abs=1e-3
        )


def test_the_banker_learns_from_a_match_that_was_cut_short():
    match = play_match(Rules(), [opponent("high-to-low"), opponent("match")], 0)
    banker = opponent("banker")
    banker.remember_part(match.after(6).view(1))
    assert banker.forecast(Match.deal(Rules(), 1, range(1, 14)).view(1))[13] > 0.5
