import json

import pygame
from virtual_pad import VirtualPad

from gops_arcade.controls import Action
from gops_arcade.scenes.options.controls import ControlsScene, RemapScene
from gops_arcade.scenes.tower.slots import SlotsScene


def begin(player, name):
    player.choose("options", "controls", f"remap {name}")
    return player.expect(RemapScene)


def type_keys(player, letters):
    for letter in letters:
        player.wait(0.2)
        player.key(ord(letter))


def test_new_keys_are_remembered_and_can_be_reset(start):
    player = start()
    begin(player, "left keys")
    type_keys(player, "ikjlxzxx")  # confirm's key goes without pause and history
    player.expect(ControlsScene)
    player = start()
    type_keys(player, "skkix")
    assert player.game.stack.scenes[0].menu.index == 1
    player.key(pygame.K_ESCAPE)
    player.choose("options", "controls", "reset all", "reset")
    left = start().game.controls.keyboards[0]
    assert left.bindings == left.defaults


def test_a_key_cannot_serve_twice_and_confirm_and_back_cannot_be_left_out(start):
    player = start()
    remap = begin(player, "left keys").remap
    type_keys(player, "ikjl" + "ip")  # one taken already, and one of the other half's
    assert remap.asking is Action.CONFIRM
    type_keys(player, "xx")
    assert remap.asking is Action.BACK
    assert player.heard.count("deny") == 3


def test_giving_up_half_way_changes_nothing(start):
    player = start(frame_rate=10)
    device = begin(player, "left keys").remap.device
    type_keys(player, "ikjlx")
    player.wait(8.2)
    player.expect(ControlsScene)
    assert (device.bindings, player.game.settings.bindings) == (device.defaults, {})


def test_a_pad_is_remapped_for_its_whole_kind_and_no_other(start):
    player = start()
    pad = player.plug(VirtualPad.generic("Encoder"))
    begin(player, "Encoder")
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):  # a stick mounted sideways
        player.wait(0.2)
        player.tilt(pad, x, y)
        player.tilt(pad, 0, 0)
    for button in (5, 4, 7, 5, 5):
        player.wait(0.2)
        player.tap(pad, button)
    player = start()
    same, other = (player.plug(VirtualPad.generic(name)) for name in ("Encoder", "Another"))
    player.tap(other, 5)
    player.tap(same, 0)
    assert len(player.game.stack.scenes) == 1
    player.tap(same, 5)
    player.expect(SlotsScene)


def test_stored_bindings_without_a_confirm_are_not_used(start, tmp_path):
    (tmp_path / "data").mkdir()
    settings = {"version": 1, "bindings": {"keyboard-right": {"key:120": "up"}}}
    (tmp_path / "data" / "settings.json").write_text(json.dumps(settings))
    player = start()
    player.key(pygame.K_RETURN)
    player.expect(SlotsScene)
