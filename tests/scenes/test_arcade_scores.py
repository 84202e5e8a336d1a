"""Game over, initials, the top ten and run codes."""

from functools import cache

import pygame
import pytest
from arcade_runs import finished_run

from gops_arcade.arcade import HighScore, seed_of
from gops_arcade.arcade.doors import draw_doors
from gops_arcade.controls import Action
from gops_arcade.graphics import fonts
from gops_arcade.scenes.arcade.code_entry import CodeScene
from gops_arcade.scenes.arcade.game_over import GameOverScene
from gops_arcade.scenes.arcade.initials import InitialsScene
from gops_arcade.scenes.arcade.top_ten import ATTRACT_SECONDS, AttractPage, TopTenScene
from gops_arcade.scenes.title.demo import DemoScene
from gops_arcade.scenes.title.scene import DEMO_AFTER_SECONDS, TitleScene
from gops_arcade.storage.arcade import arcade_file

WIDEST = HighScore("WWW", 888880, 28, "WWWWWW", None, ("knot", "no-longer-made"))
run_with = cache(lambda wins: finished_run(1, wins))


def game_over(player, wins=2):
    calls = []
    game, run = player.game, run_with(wins)
    arcade_file(game.store).value.run = run
    game.stack.push(GameOverScene(game, run, lambda: calls.append("again"), game.stack.pop))
    player.wait(0.6)
    return calls


def scores(player):
    return arcade_file(player.game.store).value.scores


def test_typed_initials_are_kept_and_suggested_next_time(start, misfits):
    player = start(frame_rate=10)
    calls = game_over(player)
    player.choose("initials")
    player.type("w!ax")
    player.key(pygame.K_BACKSPACE)
    player.type("dz")
    player.key(pygame.K_RETURN)
    player.expect(TopTenScene)
    player.press(Action.BACK)
    player.press(Action.CONFIRM)
    assert calls == ["again"]

    player = start(frame_rate=10)
    game_over(player, wins=3)
    player.choose("initials")
    player.press(Action.CONFIRM)
    assert [(entry.initials, entry.cleared) for entry in scores(player)] == [("WAD", 3), ("WAD", 2)]
    assert misfits() == []


def test_initials_by_pad_where_back_erases(start):
    player = start(frame_rate=10, pads=1)
    player.main_pad = player.virtual[0]
    game_over(player)
    player.choose("initials")
    for action in ["confirm", "confirm", "back", "right", "confirm", "down", "confirm", "confirm"]:
        player.press(Action(action))
    player.expect(TopTenScene)
    assert scores(player)[0].initials == "ABJ"


def test_a_score_stands_and_the_run_is_gone_even_if_the_game_is_closed_before_signing(start):
    player = start(frame_rate=10)
    game_over(player)
    player.choose("initials")
    player.expect(InitialsScene)
    cabinet = arcade_file(start().game.store).value
    assert cabinet.run is None
    assert [(entry.initials, entry.score) for entry in cabinet.scores] == [
        ("---", run_with(2).score)
    ]


def test_a_run_outside_the_top_ten_is_summed_up_and_not_signed(start, misfits):
    player = start(frame_rate=10)
    scores(player).extend([WIDEST] * 10)
    game_over(player, wins=15)
    player.wait(2)
    summary = player.scene.summary
    assert (summary.score_shown, summary.faces_shown) == (summary.run.score, 14)
    assert len(summary.run.past) > 14
    assert [row.label for row in player.scene.menu.rows] == ["new run", "top ten", "leave"]
    player.choose("top ten")
    player.press(Action.UP)
    assert player.scene.place == 9
    assert scores(player) == [WIDEST] * 10
    assert misfits() == []


def test_a_press_meant_for_the_last_screen_starts_nothing(start):
    player, calls = start(), []
    game = player.game
    game.stack.push(GameOverScene(game, run_with(0), lambda: calls.append("again"), game.stack.pop))
    player.press(Action.CONFIRM)
    assert calls == []


def test_a_code_is_typed_or_clicked_and_a_short_one_is_refused(start, misfits):
    player, seeds = start(frame_rate=10), []
    player.game.stack.push(CodeScene(player.game, seeds.append))
    player.frame()
    player.type("so-l id")
    player.key(pygame.K_RETURN)
    assert seeds == [] and "6 letters" in player.scene.note
    player.click((40, 95))
    player.key(pygame.K_RETURN)
    assert seeds == [seed_of("5011D1")]
    assert misfits() == []


def test_a_run_in_the_top_ten_can_be_played_again(start):
    player, seeds = start(), []
    scores(player).extend([WIDEST, WIDEST._replace(code="000007")])
    player.game.stack.push(TopTenScene(player.game, seeds.append))
    player.click((100, 58))
    player.press(Action.CONFIRM)
    assert seeds == [7]


@pytest.mark.parametrize("ending", ["time", "press"])
def test_the_title_shows_the_top_ten_and_the_demo_by_turns(start, ending):
    player = start(frame_rate=10)
    scores(player).append(WIDEST)
    player.wait(DEMO_AFTER_SECONDS + 0.2)
    player.expect(AttractPage)
    if ending == "press":
        player.press(Action.DOWN)
        player.expect(TitleScene)
    else:
        player.wait(ATTRACT_SECONDS + DEMO_AFTER_SECONDS + 0.2)
        player.expect(DemoScene)


def test_masked_rivals_names_fit_a_plate(start):
    start()
    names = {door.name for seed in range(300) for door in draw_doors(seed, 1, 0, False)}
    assert len(names) > 200
    assert [name for name in names if fonts.measure(name, fonts.SMALL) > 56] == []
