from dataclasses import replace

import pytest
from arcade_runs import seated

from gops_arcade.ai import Bot, Mind
from gops_arcade.arcade import charm_named
from gops_arcade.cli import main
from gops_arcade.tools.runs import measure, players, targets
from gops_arcade.tools.runs.measure import CharmWorth, RunStats


def test_it_prints_a_row_for_each_player_and_charm_asked_for(capsys):
    status = main(["runs", "zigzag", "whisker", "--runs", "3", "--tables", "2"])
    out = capsys.readouterr().out
    assert "| zigzag |" in out and "| Cat's Whisker |" in out and "| random |" not in out
    assert status == ("MISSED" in out)


@pytest.mark.parametrize(
    ("arguments", "message"), [(["nobody"], "is no player"), (["--runs", "0"], "--runs must be")]
)
def test_bad_arguments_get_a_message(capsys, arguments, message):
    assert main(["runs", *arguments]) == 1
    assert message in capsys.readouterr().err


def test_the_simulated_reader_bids_as_the_games_own_does():
    run, reader = seated(3, table=6), Bot(Mind(reading=1))
    reader.remember(run.tape)
    for _ in range(5):
        card = players.plain_choice(run)
        assert reader.mix(run.view) == pytest.approx({card: 1})
        run = run.bid(card)


def test_a_player_who_takes_no_charms_ends_with_none():
    run = measure.play_run(players.BARE, 1)
    assert run.cleared and not run.charms


def test_a_charm_that_always_pays_is_worth_just_that_and_changes_no_bid():
    allowance = replace(charm_named("knot"), when=(), pay=1)
    rich = replace(charm_named("knot"), pay=30)
    steady, tying = measure.worths([allowance, rich], tables=2, seed=0)
    assert (steady.points, steady.changed) == (9, 0)
    assert tying.points > 12 and tying.changed > 50
    assert not targets.judge_charm(steady).holds and not targets.judge_charm(tying).holds
    assert targets.judge_charm(CharmWorth(rich, 5, 1, 10)).holds


@pytest.mark.parametrize(
    ("heedful", "heedless", "holds"), [(4, 2, True), (4, 4, False), (2, 0, False), (6, 0, False)]
)
def test_bidding_for_charms_must_clear_often_enough_and_no_more(heedful, heedless, holds):
    records = {
        player.name: RunStats((12,) * clears + (9,) * (10 - clears), ())
        for player, clears in ((players.HEEDFUL, heedful), (players.HEEDLESS, heedless))
    }
    assert targets.judge_player(players.HEEDFUL.name, records).holds is holds
