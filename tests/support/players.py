"""Simulated players for the real loop: one at the keyboard, and hands on virtual pads."""

from datetime import datetime

import pygame
from virtual_pad import VirtualPad

from gops_arcade.ai.thinker import InlineThinker
from gops_arcade.app import App, Launch
from gops_arcade.campaign.progress import Record
from gops_arcade.controls import Action, Pad
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.versus.member import LobbyStep
from gops_arcade.tools.pilot import Pilot

BUTTONS = {
    Action.UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    Action.DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    Action.LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    Action.RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    Action.CONFIRM: pygame.CONTROLLER_BUTTON_A,
    Action.BACK: pygame.CONTROLLER_BUTTON_B,
    Action.PAUSE: pygame.CONTROLLER_BUTTON_START,
    Action.HISTORY: pygame.CONTROLLER_BUTTON_Y,
    Action.SELECT: pygame.CONTROLLER_BUTTON_BACK,
}

EVENING = datetime(2024, 2, 29, 20, 48)  # when every test takes place


class SimulatedPlayer(Pilot):
    """`heard` lists every sound asked for. With `main_pad` set, it never touches the keyboard."""

    def __init__(self, frame_rate=30, speed=None, thinker=None, pads=0, **launch):
        self.virtual = []
        if pads:  # plugged in before the game starts
            pygame.display.init()
            pygame.joystick.init()
            self.virtual = [VirtualPad.gamepad() for _ in range(pads)]
        app = App(Launch(**{"seed": 1, "mute": True} | launch), thinker or InlineThinker())
        super().__init__(app, frame_rate)
        self.main_pad = None
        self.heard = []
        play = self.game.audio.play
        self.game.audio.play = lambda name: (self.heard.append(name), play(name))
        if speed:
            self.game.settings.speed = speed
        self.wait(0.1)

    @property
    def match(self):
        return next(s for s in self.game.stack.scenes if hasattr(s, "contest")).contest.match

    @property
    def table(self):
        return self.expect(MatchScene).table

    def picture(self):
        return pygame.image.tobytes(self.game.display.canvas, "RGB")

    def plug(self, pad=None):
        pad = pad or VirtualPad.gamepad()
        self.virtual.append(pad)
        self.frame()
        self.frame()
        return pad

    def unplug(self, pad):
        pad.unplug()
        self.frame()

    def device(self, pad):
        pads = self.game.controls.pads
        return next(p for p in pads if p.joystick.get_instance_id() == pad.instance_id)

    def tap(self, pad, button):
        for down in (True, False):
            pad.button(BUTTONS.get(button, button), down)
            self.frame()

    def tilt(self, pad, x, y):
        pad.axis(0, x)
        pad.axis(1, y)
        self.frame()

    def press(self, action, device=None):
        if isinstance(device, Pad):
            wanted = device.joystick.get_instance_id()
            self.tap(next(pad for pad in self.virtual if pad.instance_id == wanted), action)
        elif self.main_pad:
            self.tap(self.main_pad, action)
        else:
            super().press(action, device)

    def click(self, position):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=position, rel=(1, 1)))
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=position, button=1))
        self.frame()

    def quick_match(self, **options):
        self.choose("quick match")
        for label, value in options.items():
            self.set_option(label.replace("_", " "), value)
        self.start()
        self.press(Action.CONFIRM)
        self.await_bidding()

    def join(self, *pads, on_cursor=()):
        """From the title, through the lobby, to the page of rules."""
        self.main_pad = pads[0]
        self.choose("versus")
        for pad in pads:
            self.tap(pad, Action.CONFIRM)
        for seat, pad in enumerate(pads):
            picks = (Action.UP, Action.RIGHT) if seat in on_cursor else ()
            for action in (*picks, Action.CONFIRM):
                self.tap(pad, action)
            if self.game.stack.scenes[1].members[seat].step is LobbyStep.PRACTISING:
                self.tap(pad, Action.CONFIRM)

    def start_versus(self, **options):
        for label, value in options.items():
            self.set_option(label.replace("_", " "), value)
        self.start()
        self.press(Action.CONFIRM)
        self.await_bidding()

    def reach_floor(self, floor):
        """Enters the tower on a slot whose lower floors are cleared."""
        progress = self.game.store.progress(0)
        progress.seen |= {"opening", "tutorial"}
        for level in self.game.floors[: floor - 1]:
            progress.records[level.id] = Record((True, False, False))
        self.choose("campaign", "play")
        return progress

    def rival_bids(self):
        """What the computer is about to play. No player can know this; tests use it to steer."""
        sitting = self.scene.sitting
        sitting.loop.gather()
        return {seat: sitting.loop.laid[seat].card for seat in sitting.computers}

    def winning(self, view):
        top = max(self.rival_bids().values())
        return next((card for card in view.hand if card > top), view.hand[0])

    def losing(self, view):
        top = max(self.rival_bids().values())
        return next((card for card in reversed(view.hand) if card < top), view.hand[-1])
