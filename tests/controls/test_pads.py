"""Through SDL's virtual pads and the real loop."""

import random

import pygame
import pytest
from players import BUTTONS
from virtual_pad import VirtualPad

from gops_arcade.controls import Action
from gops_arcade.scenes.match.reconnect import ReconnectScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.table.codes import CODES, Status
from gops_arcade.scenes.title.scene import TitleScene
from gops_arcade.scenes.tower.slots import SlotsScene
from gops_arcade.scenes.ui.prompts import button_name

A, B = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B


def statuses(player):
    return [player.scene.bidding.status(seat) for seat in player.scene.contest.people]


def flick(player, pad, x, y):
    player.tilt(pad, x, y)
    player.tilt(pad, 0, 0)


def test_a_replugged_receiver_that_announces_itself_twice_is_one_pad(start):
    player = start()
    player.unplug(player.plug())
    pad = player.plug()
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=7))
    player.tap(pad, Action.DOWN)
    assert (len(player.game.controls.pads), player.scene.menu.index) == (1, 1)


def test_when_the_first_pad_leaves_the_second_keeps_its_seat_and_nothing_is_lost(start):
    player = start(versus=True, pads=2)
    first, second = player.virtual
    player.await_bidding()
    for direction in (*CODES[9], Action.CONFIRM):
        player.tap(first, direction)
    player.unplug(first)
    assert player.expect(ReconnectScene).seat == 0
    player.tap(second, Action.CONFIRM)
    player.wait(5)
    player.expect(ReconnectScene)
    player.tap(player.plug(), Action.BACK)
    assert statuses(player) == [Status.LOCKED, Status.WAITING]
    for direction in (*CODES[2], Action.CONFIRM):
        player.tap(second, direction)
    player.wait(1.1)
    assert player.match.history[0].bids == (9, 2)


def test_half_the_keyboard_can_take_over_a_seat(start):
    player = start(versus=True, pads=2)
    player.await_bidding()
    player.unplug(player.virtual[1])
    assert player.expect(ReconnectScene).seat == 1
    player.key(pygame.K_w)
    assert statuses(player) == [Status.WAITING, Status.WAITING]
    player.key(pygame.K_w)
    assert statuses(player) == [Status.WAITING, Status.HALF]


def test_a_single_player_match_pauses_when_its_pad_leaves(start):
    player = start(pads=1)
    player.main_pad = player.virtual[0]
    player.quick_match()
    player.unplug(player.main_pad)
    player.expect(ReconnectScene)
    player.key(pygame.K_RETURN)
    assert player.table.bidding.bids == {}


def test_a_pad_with_no_hat_moves_on_its_axes(start):
    player = start()
    pad = player.plug(VirtualPad.generic(hats=0))
    for y in (1, 1, -1):
        flick(player, pad, 0, y)
    assert player.scene.menu.index == 1


def test_two_identical_encoders_keep_their_seats(start):
    player = start()
    first, second = (player.plug(VirtualPad.generic("Encoder")) for _ in range(2))
    player.choose("versus")
    for _ in range(3):
        player.tap(second, 0)
        player.tap(first, 0)
    player.tap(second, 0)
    player.tap(second, 0)
    player.await_bidding()
    player.unplug(player.plug(VirtualPad.generic("Encoder")))
    flick(player, second, 1, 0)
    assert statuses(player) == [Status.HALF, Status.WAITING]


def test_an_encoder_with_no_mapping_works_at_once_on_its_hat(start):
    player = start()
    pad = player.plug(VirtualPad.generic(hats=1))
    assert player.device(pad).controller is None
    for position in (pygame.HAT_DOWN, 0, pygame.HAT_DOWN, 0, pygame.HAT_LEFTUP, 0):
        pad.hat(0, position)
        player.frame()
    assert player.scene.menu.index == 2
    player.focus("quick match")
    for button in (0, 0, 0):
        player.tap(pad, button)
    assert player.await_bidding()
    player.tap(pad, 9)
    assert player.scene.heading == "paused"
    player.tap(pad, 1)
    player.expect(MatchScene)


@pytest.mark.parametrize("from_the_start", [True, False])
def test_a_keyboard_that_poses_as_a_stuck_stick_moves_nothing(start, from_the_start):
    player = start()
    ghost = VirtualPad.generic("Mini keyboard")
    if not from_the_start:
        player.plug(ghost)
    player.tilt(ghost, -1, -1)
    player.wait(2)
    player.tilt(ghost, -0.9, -1)
    player.wait(2)
    assert "move" not in player.heard
    player.key(pygame.K_DOWN)
    assert player.scene.menu.index == 1


def test_a_held_direction_repeats_but_not_for_ever(start):
    player = start(pads=1)
    player.tilt(player.virtual[0], 0, 1)
    player.wait(0.3)
    assert player.heard.count("move") == 1
    player.wait(4)
    moves = player.heard.count("move")
    player.wait(3)
    assert player.heard.count("move") == moves > 20


@pytest.mark.parametrize("twin", [VirtualPad.gamepad, VirtualPad.generic])
def test_one_pad_that_shows_up_twice_takes_one_seat(start, twin):
    player = start(frame_rate=60)
    player.choose("versus")
    pads = [player.plug(), player.plug(twin())]
    for order in (pads, pads[::-1]):  # either may report a frame ahead of the other
        for down in (True, False):
            for pad in order:
                pad.button(A, down)
                player.frame()
        player.wait(0.2)
    assert [member.step for member in player.scene.members] == [1]


def test_two_people_who_join_in_the_same_instant_need_only_press_again(start):
    player = start(pads=2, frame_rate=60)
    player.choose("versus")
    for down in (True, False):
        for pad in player.virtual:
            pad.button(A, down)
        player.frame()
    player.wait(0.5)
    (first,) = player.scene.members
    player.tap(
        next(p for p in player.virtual if p.instance_id != first.device.joystick.get_instance_id()),
        A,
    )
    player.wait(0.1)
    assert [member.step for member in player.scene.members] == [0, 0]


@pytest.mark.parametrize(
    ("name", "usb_id", "labels"),
    [
        ("Wireless pad", (0x045E, 0xFFF0), ["a", "b", "start"]),
        ("Wireless pad", (0x054C, 0xFFF0), ["cross", "circle", "options"]),
        ("Wireless pad", (0x057E, 0xFFF0), ["a", "b", "+"]),
        ("Nintendo Switch Pro Controller", (0, 0), ["a", "b", "+"]),
    ],
)
def test_prompts_name_the_buttons_that_really_confirm_and_go_back(start, name, usb_id, labels):
    player = start()
    pad = player.plug(VirtualPad(name, axes=6, buttons=15, mapped=True, usb_id=usb_id))
    with_keys = player.picture()[-3 * 320 * 17 :]
    player.tap(pad, A)  # on a Nintendo pad SDL's A is the button marked A, on the right
    player.expect(SlotsScene)
    player.tap(pad, B)
    player.wait(0.5)
    player.expect(TitleScene)
    device = player.game.controls.last_used
    assert [button_name(device, a) for a in (Action.CONFIRM, Action.BACK, Action.PAUSE)] == labels
    assert player.picture()[-3 * 320 * 17 :] != with_keys


def test_a_stick_has_a_dead_zone_and_does_not_chatter(start):
    player = start(pads=1)
    for y in (0.3, 0.45, 0.2):
        player.tilt(player.virtual[0], 0, y)
    assert player.scene.menu.index == 0
    for y in (0.6, 0.5, 0.6, 0.4, 0.7):
        player.tilt(player.virtual[0], 0, y)
    assert player.scene.menu.index == 1


def test_holding_select_and_start_quits(start):
    player = start(pads=1)
    player.virtual[0].button(BUTTONS[Action.SELECT], True)
    player.wait(1)
    player.virtual[0].button(BUTTONS[Action.PAUSE], True)
    player.wait(0.3)
    assert player.app.running
    player.wait(0.5)
    assert not player.app.running


def test_a_thousand_plugs_and_unplugs_never_send_a_press_to_the_wrong_seat(start):
    chance = random.Random(5)
    player = start(versus=True, pads=2, speed="instant", frame_rate=20)
    seated, spare = list(player.virtual), []
    player.await_bidding()
    for step in range(1000):
        if len(spare) < 3 and chance.random() < 0.4:
            spare.append(player.plug())
        else:
            gone = chance.choice(seated + spare)
            player.unplug(gone)
            if gone in spare:
                spare.remove(gone)
            else:
                seat = seated.index(gone)
                assert player.expect(ReconnectScene).seat == seat
                seated[seat] = spare.pop() if spare else player.plug()
                player.tap(seated[seat], Action.CONFIRM)
        pad = chance.choice(seated + spare)
        player.tap(pad, Action.UP)
        assert statuses(player) == [Status.HALF if pad is own else Status.WAITING for own in seated]
        player.tap(pad, Action.BACK)
        if step % 100 == 0:
            card = step // 100 + 1
            player.bid(card, 14 - card)
            player.await_bidding()
            assert player.match.history[-1].bids == (card, 14 - card)
