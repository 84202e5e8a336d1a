"""The small courtesies of the menus: where a cancel leads, what a click hits, what is said."""

import pygame
import pytest

from gops_arcade.controls import Action
from gops_arcade.scenes.match.pause import PauseScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.title.menu import START_SIGN
from gops_arcade.scenes.title.scene import TitleScene
from gops_arcade.scenes.tower.slots import SlotsScene
from gops_arcade.scenes.versus.tournament.grid import EntrantScene
from gops_arcade.tools.pilot import lowest


@pytest.mark.parametrize("way_out", ["restart", "quit match"])
def test_a_cancelled_way_out_leads_back_to_the_pause_menu(start, way_out):
    player = start(speed="instant")
    player.quick_match(cards="4")
    player.play_rounds(1, lowest)
    player.press(Action.PAUSE)
    player.choose(way_out, "cancel")
    assert player.expect(PauseScene).menu.selected.label == way_out
    player.press(Action.CONFIRM)
    player.wait(0.3)
    player.key(pygame.K_ESCAPE)
    player.expect(PauseScene)
    assert len(player.match.history) == 1
    player.choose("restart", "restart")
    player.expect(MatchScene)
    assert not player.match.history
    assert not any(isinstance(scene, PauseScene) for scene in player.game.stack.scenes)


def test_the_start_sign_can_be_clicked_while_it_is_there(start):
    player = start()
    player.focus("study")
    player.click(START_SIGN.center)
    player.expect(SlotsScene)
    player.back_to_title()
    player.quick_match()
    player = start()
    player.click(START_SIGN.center)
    player.expect(TitleScene)


def test_a_click_on_a_volume_meter_sets_that_level(start):
    player = start()
    player.choose("options")
    menu = player.focus("music")
    meter = menu._value_area(menu.selected, menu._areas()[menu.index])
    for level in (3, 10, 1, 7):
        for across in (-2, 1):  # the two edges of its bar
            player.game.settings.music_volume = 5
            player.click((meter.left + 5 * level + across, meter.centery))
            assert player.game.settings.music_volume == level
    player.click((meter.left - 4, meter.centery))  # the arrow still steps
    assert player.game.settings.music_volume == 6
    player.click(meter.midleft)
    assert player.game.settings.music_volume == 0


def test_controls_says_how_a_remap_ended(start, misfits):
    player = start()
    player.choose("options", "controls", "remap left keys")
    player.key(pygame.K_ESCAPE)
    assert "nothing has changed" in player.scene.help
    player.choose("remap left keys")
    for letter in "ikjlxzxx":
        player.wait(0.2)
        if player.scene.remap.asking is Action.PAUSE:
            assert player.scene.advice.startswith("Esc always pauses")
        player.key(ord(letter))
    assert player.scene.help.startswith("Saved")
    player.press(Action.DOWN)
    player.press(Action.UP)
    assert player.scene.help == player.scene.menu.help
    player.choose("reset all", "reset")
    assert "again" in player.scene.help
    assert not misfits()


def test_quick_match_says_where_a_saved_game_went(start, misfits):
    player = start(speed="instant")
    player.quick_match(cards="4")
    player.play_rounds(1, lowest)
    player.press(Action.PAUSE)
    player.choose("save and quit")
    assert "Continue, on the title screen" in player.scene.help
    assert not misfits()


def test_up_from_next_goes_back_to_the_free_place(start):
    player = start(pads=2)
    player.join(*player.virtual)
    player.choose("tournament")
    for action in (Action.DOWN, Action.UP, Action.UP, Action.CONFIRM):
        player.press(action)
    assert player.expect(EntrantScene).menu.selected.label == "who"
