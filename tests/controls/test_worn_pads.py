"""One deliberate movement gives one press, whatever state the pad is in."""

import json
import random

import pygame
import pytest
from listener import Listener
from virtual_pad import VirtualPad

from gops_arcade.controls import Action


@pytest.fixture
def held(start):
    """A player, a pad and a listener, at a real game's frame rate."""
    player = start(pads=1, frame_rate=60)
    return player, player.virtual[0], Listener(player)


def sweep(player, pad, values, axis=0):
    for value in values:
        pad.axis(axis, value)
        player.frame()


@pytest.mark.parametrize(
    "swing", [[0.6], [0, 0.6], [0.2, 0.8, 0.7], [0.7, 0, -0.6], [1], [-0.3, 0, 0.6, 0.6]]
)
def test_a_stick_that_springs_back_past_its_centre_presses_once(held, swing):
    player, pad, heard = held
    sweep(player, pad, [-1] * 6 + swing + [0] * 10)
    assert heard.actions == ["left"]


@pytest.mark.parametrize("back", [[0.6, 1, 1, 1, 1, 1, 1], [0, 0, 1], [0.7] * 8])
def test_a_deliberate_reversal_counts(held, back):
    player, pad, heard = held
    sweep(player, pad, [-1] * 6 + back + [0])
    assert heard.actions == ["left", "right"]


@pytest.mark.parametrize(("push", "rest"), [(1, 0.35), (0.6, 0.35), (1, 0.48)])
def test_a_stick_that_rests_off_centre_steps_once_and_blocks_nothing(held, push, rest):
    player, pad, heard = held
    sweep(player, pad, [push] * 3 + [rest] * 40, axis=1)
    player.tap(pad, Action.UP)
    sweep(player, pad, [0.3, 0.56, 0.8, 1, 0])
    sweep(player, pad, [0.8, 1], axis=1)
    assert heard.actions == ["down", "up", "right", "down"]


def test_the_d_pad_works_beside_a_stick_that_is_jammed(held):
    player, pad, heard = held
    sweep(player, pad, [1] * 10)
    for action in (Action.UP, Action.RIGHT, Action.LEFT):
        player.tap(pad, action)
        player.wait(0.1)
    assert heard.actions == ["right", "up", "right", "left"]


def test_an_encoder_that_reports_a_push_as_hat_and_axis_presses_once(start):
    player = start(frame_rate=60)
    pad, heard = player.plug(VirtualPad.generic(hats=1)), Listener(player)
    pad.hat(0, pygame.HAT_DOWN)
    player.frame()
    sweep(player, pad, [1, 1], axis=1)
    assert heard.actions == ["down"]


def test_switches_that_bounce_give_exactly_the_presses_that_were_meant(start):
    """Contacts chatter for up to 10 ms on closing and on opening; frames see what they see."""
    chance, player = random.Random(8), start(frame_rate=60)
    keys = {"up": pygame.K_UP, "down": pygame.K_DOWN, "confirm": pygame.K_RETURN}
    heard, meant = Listener(player), chance.choices(list(keys), k=150)
    now, edges = 0.0, []
    for name in meant:
        for settles, other in ((pygame.KEYDOWN, pygame.KEYUP), (pygame.KEYUP, pygame.KEYDOWN)):
            times = sorted(chance.uniform(0, 0.01) for _ in range(2 * chance.randrange(4) + 1))
            edges += [(now + t, (settles, other)[n % 2], keys[name]) for n, t in enumerate(times)]
            now += chance.uniform(0.07, 0.15)
    for frame in range(round(now * 60) + 2):
        while edges and edges[0][0] <= frame / 60:
            _, kind, key = edges.pop(0)
            pygame.event.post(pygame.Event(kind, key=key))
        player.frame()
    assert heard.actions == meant


def test_a_button_that_bounces_across_frames_presses_once_and_autofire_still_fires(held):
    player, pad, heard = held
    for down in (1, 0, 1, 1, 1, 1, 1, 0, 1, 0, 0, 0):
        pad.button(pygame.CONTROLLER_BUTTON_A, down)
        player.frame()
    assert heard.actions == ["confirm"]
    for _ in range(3):
        player.tap(pad, Action.BACK)
    assert heard.actions[1:] == ["back"] * 3


@pytest.mark.parametrize("rests_at", [-1, 0], ids=["known", "reads 0 until pulled"])
def test_a_trigger_fills_one_row_of_a_remapping(start, rests_at):
    player = start()
    pad = VirtualPad("Odd pad", axes=4, buttons=10)
    pad.axis(2, rests_at)
    player.plug(pad)
    player.choose("options", "controls", "remap Odd pad")
    player.wait(0.2)
    sweep(player, pad, [0, 0.5, *[1] * 8, 0.4, -0.2, *[-1] * 8], axis=2)
    assert player.scene.remap.chosen == {Action.UP: "axis:2+"}


def test_a_device_with_no_buttons_is_no_pad(start):
    player = start()
    player.plug(VirtualPad("Tilt sensor", axes=3, buttons=0))
    controls = player.game.controls
    assert (controls.pads, controls.first_devices(2)) == ([], list(controls.keyboards))


def test_a_saved_button_that_the_pad_lacks_gives_the_defaults_and_a_notice(start, tmp_path):
    player = start()
    device = player.device(player.plug(VirtualPad.generic(hats=1)))
    bindings = {source: action.value for source, action in device.defaults.items()}
    bindings["button:40"] = bindings.pop("button:0")
    settings = {"version": 1, "bindings": {device.kind: bindings}}
    (tmp_path / "data").mkdir(exist_ok=True)
    (tmp_path / "data" / "settings.json").write_text(json.dumps(settings))
    player = start()
    player.tap(player.plug(VirtualPad.generic(hats=1)), 0)
    assert "button:40" in player.app.notices.showing
    assert len(player.game.stack.scenes) == 2


def plug_twins(player):
    return [player.plug(VirtualPad.generic("Encoder")) for _ in range(2)]


def remap_the_second(player, pad):
    player.choose("options", "controls", "remap Encoder 2")
    for x, y in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        player.wait(0.2)
        player.tilt(pad, x, y)
        player.tilt(pad, 0, 0)
    for button in (1, 0, 1, 1, 1):  # confirm and back change places
        player.wait(0.2)
        player.tap(pad, button)


def meanings_of_button_0(player, pads):
    heard = Listener(player)
    for pad in pads:
        player.wait(0.1)
        player.tap(pad, 0)
    player.game.stack.pop()
    return heard.actions


def test_identical_encoders_are_mapped_apart_and_told_apart_by_a_press(start):
    player = start()
    twins = plug_twins(player)
    remap_the_second(player, twins[1])
    assert meanings_of_button_0(player, twins) == ["confirm", "back"]
    player = start()
    twins = plug_twins(player)
    assert meanings_of_button_0(player, twins) == ["confirm", "back"]
    player.choose("options", "controls")
    player.focus("tell them apart")
    player.tap(twins[1], 7)
    assert meanings_of_button_0(player, twins) == ["back", "confirm"]


def test_identical_encoders_keep_their_mappings_by_port(start, tmp_path, monkeypatch):
    def sockets(*numbers):
        for index, number in enumerate(numbers):
            folder = tmp_path / "input" / f"event{index}" / "device"
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "phys").write_text(f"usb-3f980000.usb-1.{number}/input0\n")

    monkeypatch.setattr("gops_arcade.controls.ports.SYSFS", tmp_path)
    monkeypatch.setattr("gops_arcade.controls.sdl.joystick_path", "/dev/input/event{}".format)
    sockets(2, 3)
    player = start()
    remap_the_second(player, plug_twins(player)[1])
    sockets(3, 2)  # after a restart, they are found in the other order
    player = start()
    assert meanings_of_button_0(player, plug_twins(player)) == ["back", "confirm"]
