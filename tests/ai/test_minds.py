"""Second habits, scripts, and the words for them."""

import pytest

from gops_arcade.ai import (
    HABITS,
    MINDS,
    TRIGGERS,
    Bot,
    Mind,
    MindError,
    best_hunch,
    describe,
    describe_parts,
    opponent,
    play_match,
)
from gops_arcade.campaign import load_level
from gops_arcade.play import BotSeat, Series, TurnLoop
from gops_arcade.rules import Match, Rules
from gops_arcade.tools.rote import Rote

PILE = [3, 10, 5, 9, 1, 2, 4, 6, 7, 8, 11, 12, 13]
BIDS = [(1, 2), (9, 3), (4, 4), (2, 5), (3, 1), (5, 6), (6, 7)]  # lost won tied lost won lost lost


@pytest.mark.parametrize(
    ("trigger", "rounds"),
    [
        ("behind", [2, 5, 6, 7, 8]),
        ("ahead", [3, 4]),
        ("after-tie", [4]),
        ("after-loss", [2, 5, 7, 8]),
        ("after-win", [3, 6]),
        ("big-prize", [2]),
        ("half-time", [8]),
        ("pot", [4]),
    ],
)
def test_the_second_habit_is_in_charge_while_its_trigger_holds(trigger, rounds):
    bot = Bot(Mind("high-to-low", second_habit="low-to-high", second_offset=1, second_when=trigger))
    match = Match.deal(Rules.jackpot(), 0, PILE)
    for bids in BIDS:
        match = match.play(bids)
    for number in range(1, 9):
        view = match.after(number - 1).view(0)
        assert bot.follows_second_habit(view) == (number in rounds)
        assert bot.mix(view) == {view.hand[1 if number in rounds else -1]: 1}


@pytest.mark.parametrize("hidden", [False, True])
def test_a_head_start_counts_towards_being_behind(hidden):
    match = Match.deal(Rules(hidden_prizes=hidden), 0, head_start=(0, 10))
    bot = Bot(Mind(second_habit="match"))
    assert [bot.follows_second_habit(match.view(seat)) for seat in (0, 1)] == [True, False]


def test_a_script_gives_way_to_the_habit_when_it_ends_or_its_card_is_not_held():
    bot = Bot(Mind("low-to-high", script=[5, 9, 1, 4]))
    match = play_match(Rules(cards=6), [bot, opponent("match")], 0)
    assert [played.bids[0] for played in match.history] == [5, 1, 2, 4, 3, 6]


@pytest.mark.parametrize("script", [[1, 1], [0], [14], [1.5], [True], "123", 7, [[1]]])
def test_a_script_must_be_different_cards(script):
    with pytest.raises(MindError, match="a list of cards from 1 to 13"):
        Mind(script=script)


def test_a_level_can_ask_for_a_banker_and_keeps_its_reader_blind(tmp_path):
    def mind(settings):
        (path := tmp_path / "level.toml").write_text(f'name = "A"\n[[opponent]]\n{settings}\n')
        return load_level(path).rivals[0].mind

    assert mind("banker = true\nsees_cycles = true") == mind('mind = "banker"') == MINDS["banker"]
    assert not mind("reading = 1").sees_cycles


@pytest.mark.parametrize(
    ("mind", "sentence"),
    [
        (Mind("match", -2, 0.7), "Bids roughly two below the prize."),
        (Mind("zigzag", 1), "Bids the lowest card in odd rounds and the highest in even ones."),
        (
            Mind(
                "hoarder", 1, second_habit="high-to-low", second_offset=-1, second_when="big-prize"
            ),
            "Bids the lowest card on prizes under 5, or else three above the prize;"
            " on prizes of 7 or more, bids the second highest card.",
        ),
        (
            Mind("copycat", script=(9, 1), slips=0.1),
            "Bids the rival's last card; but opens with 9, 1; plays any card 10% of the time.",
        ),
    ],
)
def test_a_mind_is_told_in_a_sentence(mind, sentence):
    assert describe(mind, cards=9) == sentence


def test_every_habit_and_trigger_has_words_of_its_own():
    minds = [Mind(habit) for habit in HABITS]
    minds += [Mind(second_habit="match", second_when=trigger) for trigger in TRIGGERS]
    assert len({describe_parts(mind) for mind in minds}) == len(minds)
    with pytest.raises(ValueError, match="habits alone"):
        describe(MINDS["house"])


@pytest.mark.parametrize(
    ("player", "words"),
    [
        (Bot(Mind("copycat", 1)), "one above the rival's last card"),
        (Bot(Mind("low-to-high", 1)), "the second lowest card"),
        (
            Bot(Mind("match", second_habit="high-to-low", second_when="after-loss")),
            "the prize, but the highest card after losing a round",
        ),
        (Rote("cycle of 3", ("dump", "+1", "top")), "in a cycle: the lowest card, one above"),
        (opponent("random"), None),
    ],
)
def test_the_best_hunch_names_the_habit_or_nothing(player, words):
    views = [play_match(Rules(), [opponent("random"), player], seed).view(0) for seed in range(4)]
    hunch = best_hunch(views, seat=1)
    assert hunch.startswith(words) if words else hunch is None


def test_there_is_no_hunch_before_a_bid():
    assert best_hunch([]) is best_hunch([Match.deal(Rules(), 0).view(0)]) is None


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("hidden", [False, True])
def test_an_open_book_just_beats_the_card_that_it_shows(players, hidden):
    series = Series.begin(Rules(7, players, hidden_prizes=hidden), 1, 3)
    minds = [Mind(), Mind(open_book=True), Mind()][:players]
    loop = TurnLoop(series, [BotSeat(Bot(mind)) for mind in minds])
    loop.play_match()
    hand = list(range(1, 8))
    for first, book, *_ in loop.series.bids[0][:-1]:
        assert first.expects is None
        assert book.card == min([card for card in hand if card > book.expects] or hand)
        hand.remove(book.card)


def test_an_open_book_can_be_baited():
    def guess_after(*bids):
        match = Match.deal(Rules(), 0, [5, 6, 8, 1, 2, 3, 4, 7, 9, 10, 11, 12, 13])
        for pair in bids:
            match = match.play(pair)
        forecast = Bot(Mind(open_book=True)).forecast(match.view(1))
        return max(forecast, key=forecast.get)

    assert guess_after((1, 6), (2, 7)) < 5 < 9 < guess_after((7, 6), (8, 7))
