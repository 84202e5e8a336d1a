"""All devices together: SDL events in, presses out, with pads coming and going."""

import itertools
import os
from collections.abc import Callable, Iterable, Mapping

import pygame
from pygame._sdl2 import controller

from gops_arcade.controls.actions import Action, parse_bindings
from gops_arcade.controls.device import Device, Press
from gops_arcade.controls.echoes import EchoFilter
from gops_arcade.controls.focus import Focus
from gops_arcade.controls.key_reader import KeyInput, KeyReader
from gops_arcade.controls.keyboard import KeyboardHalf
from gops_arcade.controls.pad import MAPPED_EVENTS, RAW_EVENTS, Pad

QUIT_HOLD_SECONDS = 0.6
_PLUG_EVENTS = (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED)
_RELEASES = (pygame.KEYUP, pygame.JOYBUTTONUP, pygame.CONTROLLERBUTTONUP)

StoredBindings = Mapping[str, Mapping[str, str]]  # by a device's kind or identity, then by input


def start_pads() -> None:
    # A game started at boot or from a launcher may never be given the focus.
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    # Buttons go by their printed letter, so that a Nintendo pad agrees with the prompts.
    os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "1"
    pygame.joystick.init()
    controller.init()


class Controls:
    def __init__(self, stored: StoredBindings, tell: Callable[[str], None] | None = None) -> None:
        """`tell` is given a notice for the player when stored bindings cannot be used."""
        start_pads()
        self.keys = KeyReader()
        self.keyboards = self.keys.halves
        self.focus = Focus()
        self._tell = tell
        self._refused: set[str] = set()
        self._pads: dict[int, Pad] = {}  # by instance id, which no other pad ever gets
        self._echoes = EchoFilter()
        self._presses: list[Press] = []
        self._reporting: Device | None = None
        self._quit_held = 0.0
        self.use_bindings(stored)
        self._rescan()
        self.last_used: Device = self.pads[0] if self.pads else self._main_keys()

    @property
    def pads(self) -> list[Pad]:
        return list(filter(self.is_present, self._pads.values()))

    @property
    def wants_quit(self) -> bool:
        return self._quit_held >= QUIT_HOLD_SECONDS

    def is_present(self, device: Device) -> bool:
        """Tilt sensors and some mice pose as pads, but have no button to confirm with."""
        playable = not isinstance(device, Pad) or device.has_buttons
        return device.connected and playable and not self._echoes.is_echo(device)

    def first_devices(self, count: int) -> list[Device]:
        """Devices for seats that nobody has claimed: pads first, then the keyboard's halves."""
        pads = self.pads[:count]
        missing = count - len(pads)
        return [*pads, *self.keyboards[len(self.keyboards) - missing :]]

    def former_self(self, device: Device, lost: Iterable[Device]) -> Device | None:
        """Which of the lost devices this one is, plugged in again, as far as can be told."""
        alike = [other for other in lost if other.kind == device.kind]
        alike.sort(key=lambda other: (other is not device, other.identity != device.identity))
        return alike[0] if alike else None

    def twins(self, device: Device) -> list[Pad]:
        """The pads of its kind, itself included, in an order that a restart keeps."""
        alike = (pad for pad in self.pads if pad.kind == device.kind)
        return sorted(alike, key=lambda pad: pad.identity)

    def put_first(self, pad: Pad) -> None:
        """Exchange numbers, and so bindings, with the first twin that no port tells it from."""
        first = next(twin for twin in self.twins(pad) if twin.port == pad.port)
        if first is not pad:
            first.number, pad.number = pad.number, first.number
            self._bind(first)
            self._bind(pad)

    def stored_name(self, device: Device) -> str:
        """Where a new remapping belongs: with a twin it is its own, and otherwise its kind's."""
        alone = len(self.twins(device)) < 2 and device.identity not in self._stored
        return device.kind if alone else device.identity

    def use_bindings(self, stored: StoredBindings) -> None:
        self._stored = stored
        for device in self._devices:
            self._bind(device)

    def read(self, events: Iterable[pygame.Event], seconds: float) -> list[Press]:
        """The presses that one frame's events make, in order, and the repeats that are due."""
        self._presses = self._echoes.update(seconds)
        self.keys.switches_fullscreen = False
        for device in self._devices:
            device.begin_frame(seconds)
        for event in events:
            self._feed(event)
        self._settle()
        for device in self._devices:
            if device.end_frame():
                self._reporting = device
                self._settle()
        present = list(filter(self.is_present, self._devices)) if self.focus.in_front else []
        self._presses.extend(filter(None, (device.repeat(seconds) for device in present)))
        holding = any(each.holds(Action.SELECT) and each.holds(Action.PAUSE) for each in present)
        self._quit_held = self._quit_held + seconds if holding else 0.0
        presses = [press for press in self._presses if press.device.connected]
        for press in presses:
            if press.source and press.action not in (None, Action.ESCAPE):
                self.last_used = press.device
        if not self.last_used.connected:
            self.last_used = self._main_keys()
        return presses

    def close(self) -> None:
        while self._pads:
            self._pads.popitem()[1].close()
        controller.quit()  # left to pygame.quit(), it may stay half open and deaf

    @property
    def _devices(self) -> tuple[Device, ...]:
        return *self.keyboards, *self._pads.values()

    def _bind(self, device: Device) -> None:
        name = device.identity if device.identity in self._stored else device.kind
        stored = self._stored.get(name, {})
        faults = [source for source in stored if not device.has_input(source)]
        if faults and self._tell and name not in self._refused:
            self._refused.add(name)
            self._tell(
                f"The controls saved for the {device.name} name {faults[0][:24]!a}, which cannot"
                " be pressed. The usual ones are used."
            )
        bindings = None if faults else parse_bindings(stored)
        device.rebind(bindings or device.defaults)

    def _feed(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and self.focus.in_front:
            self._press_key(event)
        elif event.type == pygame.KEYUP:
            if released := self.keys.release(event):
                self._begin_report(released.half, event)
                released.half.set_input(released.source, False)
                self._settle()
        elif event.type == pygame.TEXTINPUT and self.focus.in_front:
            self._add(self.keys.text(event.text))
        elif event.type == pygame.KEYMAPCHANGED:
            self.keys.keymap.forget()
        elif event.type in MAPPED_EVENTS or event.type in RAW_EVENTS:
            pad = self._pads.get(event.instance_id)
            if pad is not None and pad.has_buttons and pad.reads(event):
                self._begin_report(pad, event)
                pad.feed(event)
        elif event.type in _PLUG_EVENTS:
            self._settle()
            self._rescan()
        elif event.type in Focus.EVENTS:
            self._settle()
            self.focus.note(event)
            if not self.focus.in_front:
                self.keys.release_all()
                for device in self._devices:
                    device.stop_repeating()

    def _press_key(self, event: pygame.Event) -> None:
        speaker = next((half for half in self.keyboards if half is self.last_used), None)
        meaning = self.keys.press(event, speaker or self._main_keys())
        if isinstance(meaning, KeyInput):
            self._begin_report(meaning.half, event)
            meaning.half.set_input(meaning.source, True)
        else:
            self._add(meaning)

    def _add(self, press: Press | None) -> None:
        if press:
            self._settle()
            self._presses.append(press)

    def _main_keys(self) -> KeyboardHalf:
        return self.keyboards[0 if self.keys.is_encoder else 1]

    def _begin_report(self, device: Device, event: pygame.Event) -> None:
        # Settling before a release keeps a tap that begins and ends within one frame.
        if device is not self._reporting or event.type in _RELEASES:
            self._settle()
        self._reporting = device

    def _settle(self) -> None:
        device, self._reporting = self._reporting, None
        if device is None:
            return
        if isinstance(device, Pad):
            device.read_sticks()
        presses = device.take_presses()
        if not self.focus.in_front:
            device.stop_repeating()
        elif isinstance(device, Pad):
            self._presses.extend(filter(self._echoes.admit, presses))
        else:
            self._presses.extend(presses)

    def _rescan(self) -> None:
        """Match the open pads to SDL's list. The events themselves carry indexes that go stale."""
        present = {}
        for index in range(pygame.joystick.get_count()):
            try:
                instance = pygame.joystick.Joystick(index).get_instance_id()
                present[instance] = self._pads.get(instance) or Pad(index)
            except pygame.error:
                continue  # it left while we were counting
        for instance in self._pads.keys() - present.keys():
            self._echoes.forget(self._pads[instance])
            self._pads.pop(instance).close()
        for instance, pad in present.items():
            if instance not in self._pads:
                alike = (p for p in self._pads.values() if (p.kind, p.port) == (pad.kind, pad.port))
                taken = {twin.number for twin in alike}
                pad.number = next(n for n in itertools.count(1) if n not in taken)
                self._pads[instance] = pad
                self._bind(pad)
