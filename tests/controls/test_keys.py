"""The keyboard, through SDL's events and the real loop."""

import json

import pygame
import pytest
from listener import Listener
from virtual_pad import sdl

from gops_arcade.controls import Action

AZERTY = {"z": pygame.KSCAN_W, "q": pygame.KSCAN_A, "s": pygame.KSCAN_S, "a": pygame.KSCAN_Q}
DVORAK = {",": pygame.KSCAN_W, "a": pygame.KSCAN_A, "o": pygame.KSCAN_S, "'": pygame.KSCAN_Q}
RUSSIAN = {"ц": pygame.KSCAN_W, "ф": pygame.KSCAN_A, "ы": pygame.KSCAN_S, "й": pygame.KSCAN_Q}


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, **fields))


def strike(player, key, scancode=0, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        post(kind, key=key if isinstance(key, int) else ord(key), scancode=scancode, mod=mod)
        player.frame()


def store_bindings(tmp_path, bindings):
    (tmp_path / "data").mkdir()
    settings = {"version": 1, "bindings": bindings}
    (tmp_path / "data" / "settings.json").write_text(json.dumps(settings))


def by_symbol(letters):
    actions = ("up", "down", "left", "right", "confirm", "back")
    return {f"key:{ord(letter)}": action for letter, action in zip(letters, actions, strict=True)}


@pytest.mark.parametrize(
    ("layout", "caption"), [(AZERTY, "z q s d"), (DVORAK, ", a o d"), (RUSSIAN, "w a s d")]
)
def test_keys_go_by_place_and_prompts_by_their_own_labels(start, layout, caption):
    player = start()
    heard, left = Listener(player), player.game.controls.keyboards[0]
    for symbol, scancode in layout.items():
        strike(player, symbol, scancode)
    assert heard.actions == ["up", "left", "down", "back"]
    assert {press.device for press in heard.presses} == {left}
    assert left.caption == caption


def test_keys_saved_by_symbol_stay_where_their_owner_put_them(start, tmp_path):
    store_bindings(tmp_path, {"keyboard-left": by_symbol("zsqdxa")})
    player = start()
    heard = Listener(player)
    for symbol, scancode in AZERTY.items():
        strike(player, symbol, scancode)
    assert heard.actions == ["up", "left", "down", "back"]
    assert player.game.settings.bindings == {"keyboard-left": by_symbol("zsqdxa")}
    assert player.app.notices.showing is None


def test_a_remapped_key_keeps_its_place_when_the_layout_changes(start):
    player = start()
    player.choose("options", "controls", "remap left keys")
    for letter in "ikjlxzxx":
        player.wait(0.2)
        strike(player, letter, getattr(pygame, f"KSCAN_{letter.upper()}"))
    heard = Listener(player)
    strike(player, "ш", pygame.KSCAN_I)
    assert heard.actions == ["up"]


@pytest.mark.parametrize("source", ["key:enter", "key:9999999994", "key:27", "key:013", "button:0"])
def test_a_saved_key_that_cannot_be_pressed_gives_the_defaults_and_a_notice(
    start, tmp_path, source
):
    bindings = by_symbol("ikjlxz") | {source: "confirm"}
    del bindings["key:120"]
    store_bindings(tmp_path, {"keyboard-right": bindings})
    player = start()
    assert source in player.app.notices.showing
    player.key(pygame.K_RETURN)
    assert len(player.game.stack.scenes) == 2


def test_alt_enter_is_fullscreen_and_no_chord_is_a_press(start):
    player = start()
    heard = Listener(player)
    strike(player, pygame.K_RETURN, mod=pygame.KMOD_LALT)
    assert player.game.display.mode.fullscreen
    for key, mod in (("\t", pygame.KMOD_RALT), ("q", pygame.KMOD_LGUI), ("w", pygame.KMOD_LCTRL)):
        strike(player, key, mod=mod)
    assert heard.actions == []
    strike(player, "w", mod=pygame.KMOD_LSHIFT | pygame.KMOD_NUM | pygame.KMOD_CAPS)
    assert heard.actions == ["up"]


def test_a_repeating_f11_switches_once(start):
    player = start()
    for _ in range(4):
        post(pygame.KEYDOWN, key=pygame.K_F11)
        player.frame()
    assert player.game.display.mode.fullscreen


def test_one_choice_sets_up_a_mame_encoder_for_both_players(start, tmp_path):
    store_bindings(tmp_path, {"keyboard-left": by_symbol("ikjlxz")})
    player = start()
    player.choose("options", "controls")
    player.set_option("keys", "mame encoder")
    player = start()
    heard, (first, second) = Listener(player, takes_text=True), player.game.controls.keyboards
    for key in (pygame.K_UP, pygame.K_LCTRL, pygame.K_LALT, " ", "1", *"rdfgasq2"):
        strike(player, key, mod=pygame.KMOD_LALT | pygame.KMOD_LCTRL)  # a neighbour's buttons
    assert heard.actions == [
        *("up", "confirm", "back", "history", "pause"),
        *("up", "left", "down", "right", "confirm", "back", "history", "pause"),
    ]
    assert [press.device for press in heard.presses] == [first] * 5 + [second] * 8
    player.game.stack.pop()
    player.choose("options", "controls")
    player.set_option("keys", "keyboard")
    assert player.game.settings.bindings == {"keyboard-left": by_symbol("ikjlxz")}


def test_a_key_that_chatters_presses_once(start):
    player = start(frame_rate=60)
    heard = Listener(player)
    for kind in (pygame.KEYDOWN, pygame.KEYUP, pygame.KEYDOWN):
        post(kind, key=pygame.K_RETURN)
    player.wait(0.1)
    for kind in (pygame.KEYUP, pygame.KEYDOWN, pygame.KEYUP):
        post(kind, key=pygame.K_RETURN)
        player.frame()
    assert heard.actions == ["confirm"]
    player.wait(0.05)
    player.key(pygame.K_RETURN)
    assert heard.actions == ["confirm"] * 2


def test_text_input_is_on_only_while_a_scene_takes_text(start):
    player = start()
    assert not sdl().SDL_IsTextInputActive()
    field = Listener(player, takes_text=True)
    player.type("Pépa w")
    player.key(pygame.K_BACKSPACE)
    player.type("q")
    player.key(pygame.K_RETURN)
    assert sdl().SDL_IsTextInputActive()
    assert (field.text, field.actions) == ("Pépa q", ["confirm"])
    above = Listener(player)
    player.type("w")
    assert (field.text, above.text, above.actions) == ("Pépa q", "", ["up"])
    assert not sdl().SDL_IsTextInputActive()


def test_the_key_that_opened_a_text_field_does_not_fill_it(start):
    player = start()
    post(pygame.KEYDOWN, key=pygame.K_SPACE)
    player.frame()
    field = Listener(player, takes_text=True)
    post(pygame.TEXTINPUT, text=" ")
    player.frame()
    player.type("a")
    assert field.text == "a"


def test_a_dropped_file_is_offered_from_the_top_scene_down(start, tmp_path):
    player, offers = start(), []
    for name, takes in (("lowest", True), ("middle", True), ("top", False)):
        Listener(player).dropped = lambda path, n=name, t=takes: offers.append((n, path)) or t
    post(pygame.WINDOWFOCUSLOST)  # it is the file manager that has the focus
    player.drop(tmp_path)
    assert offers == [("top", tmp_path), ("middle", tmp_path)]
    assert player.scene.clock > 0


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
    ],
)
def test_a_game_that_is_not_in_front_waits(start, away, back):
    player = start(pads=1)
    heard, (pad,) = Listener(player), player.virtual
    post(away)
    player.tap(pad, Action.CONFIRM)
    player.click((10, 10))
    player.tilt(pad, 0, 1)
    assert heard.clock == 0
    post(back)
    player.wait(0.6)
    assert heard.actions == []
    player.tap(pad, Action.BACK)
    assert heard.actions == ["back"]
