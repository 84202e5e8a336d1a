import pytest

from gops_arcade.campaign import load_level
from gops_arcade.campaign.hint_steps import hinted_bid
from gops_arcade.rules import Match, Rules

# Round 3, for the 5. The player has spent the ace and the 6, the rival the 2 and the 7.
VIEW = Match.deal(Rules(cards=7), 0, [3, 7, 5, 1, 2, 4, 6]).play((6, 7)).play((1, 2)).view(0)


@pytest.mark.parametrize(
    ("steps", "bid"),
    [
        ("{bid = 'prize'}", 5),
        ("{bid = 'prize', plus = 1}", 7),
        ("{bid = 'prize', plus = 3}", 2),
        ("{bid = 'prize', plus = 3, otherwise = 'highest'}", 7),
        ("{bid = 'their_lowest', plus = 2}", 3),
        ("{bid = 'their_highest', plus = -2}", 4),
        ("{bid = 'last_overbid', plus = 1}", 3),
        ("{bid = 'highest', prizes = [6, 7]}, {bid = 'prize', prizes = 5}", 5),
        ("{bid = 'highest', rounds = [3]}, {bid = 'prize'}", 7),
        ("{bid = 'highest', rounds = [1, 2]}", 2),
    ],
)
def test_the_first_step_that_applies_gives_the_bid(tmp_path, steps, bid):
    (tmp_path / "level.toml").write_text(f"hint_step = [{steps}]\n[opponent]")
    assert hinted_bid(load_level(tmp_path / "level.toml").hint_steps, VIEW) == bid


@pytest.mark.parametrize(("shown", "bid"), [(True, 7), (False, 3)])
def test_the_next_prize_is_aimed_at_only_where_it_is_shown(tmp_path, shown, bid):
    (tmp_path / "level.toml").write_text("hint_step = [{bid = 'next_prize'}]\n[opponent]")
    view = Match.deal(Rules(cards=7, shows_next=shown), 0, [3, 7, 5, 1, 2, 4, 6]).view(0)
    assert hinted_bid(load_level(tmp_path / "level.toml").hint_steps, view) == bid
