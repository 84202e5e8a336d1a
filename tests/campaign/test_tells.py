import pytest

from gops_arcade.ai import Bot, Mind
from gops_arcade.campaign import Cue, LevelError, Tell, load_campaign, load_level
from gops_arcade.content.tells import MEANINGS
from gops_arcade.play import BotSeat, Series, TurnLoop
from gops_arcade.rules import Match, Rules

FLOORS = load_campaign()
# Round 2, for the 4. The rival has spent its 5.
VIEW = Match.deal(Rules(cards=9), 0, [9, 4, 1, 2, 3, 5, 6, 7, 8]).play((1, 5)).view(1)
SHOWN_ON = {
    "over": "6789",
    "not_over": "1234",
    "under": "123",
    "exact": "4",
    "near": "34",
    "just_over": "6",
    "far_over": "789",
    "far_under": "1",
    "high": "789",
    "low": "123",
    "odd": "1379",
    "even": "2468",
    "highest": "9",
    "lowest": "1",
    "upper_half": "6789",
    "lower_half": "1234",
    "rising": "6789",
    "falling": "1234",
}


@pytest.mark.parametrize("meaning", MEANINGS)
def test_a_sign_shows_on_just_the_cards_that_it_means(meaning):
    tell = Tell((Cue("hop", meaning),))
    assert "".join(str(card) for card in VIEW.hand if tell.sign(VIEW, card)) == SHOWN_ON[meaning]


def test_the_top_four_floors_each_have_signs_of_their_own():
    shown = [
        frozenset({level.rivals[0].sign(VIEW, card) for card in VIEW.hand} - {None})
        for level in FLOORS
    ]
    assert not any(shown[:8]) and all(shown[8:])
    assert sum(map(len, shown)) == len(frozenset().union(*shown))


def test_the_house_changes_its_signs_with_each_match_and_then_starts_again():
    (house,) = FLOORS[-1].rivals
    signs = [house.sign(VIEW, 9, match) for match in range(4)]
    assert len(set(signs[:3])) == 3 and signs[3] == signs[0]


def test_a_fidget_says_nothing_of_the_card():
    tell = Tell((Cue("hop", "over"),), ("nod",), 0.3)
    fidgets = 0
    for seed in range(20):
        match = TurnLoop(
            Series.begin(Rules(), 1, seed), [BotSeat(Bot(Mind())) for _ in "ab"]
        ).play_match()
        for view in (match.after(rounds).view(1) for rounds in range(10)):
            (fidgeted,) = {tell.sign(view, card) == "nod" for card in view.hand}
            fidgets += fidgeted
    assert 40 <= fidgets <= 80


@pytest.mark.parametrize("meaning", MEANINGS)
def test_no_sign_depends_on_a_hidden_prize(meaning):
    tell = Tell((Cue("hop", meaning),), ("nod",), 0.5)
    deals = (Match.deal(Rules(hidden_prizes=True), seed).play((3, 8)).view(1) for seed in range(6))
    assert len({tuple(tell.sign(view, card) for card in view.hand) for view in deals}) == 1


def test_a_tell_is_told_in_plain_words():
    tell = Tell((Cue("sweat", "over"),), ("note",), then=Tell((Cue("hop", "odd"),)))
    assert tell.sentence() == "Sweats on a bid over the prize. Hums for no reason."
    assert tell.sentence(1) == "Hops on an odd card."


@pytest.mark.parametrize(
    ("tell", "cause"),
    [
        ("{sweet = 'over'}", 'did you mean "sweat"'),
        ("{sweat = 'ovre'}", 'did you mean "over"'),
        ("{sweat = 'over', fidgets = 'sweat'}", "already has a meaning"),
        ("{fidgets = 'nod', fidgeting = 2}", "from 0 to 1"),
        ("'sweat'", r"\[\[opponent.tell\]\]"),
    ],
)
def test_a_faulty_tell_is_refused(tmp_path, tell, cause):
    (tmp_path / "a.toml").write_text(f"[opponent]\ntell = {tell}")
    with pytest.raises(LevelError, match=cause):
        load_level(tmp_path / "a.toml")
