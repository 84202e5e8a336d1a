"""What a key event is: a game press, typed text, the fullscreen switch, or the system's own."""

import contextlib
from typing import NamedTuple

import pygame

from gops_arcade.controls import keyboard
from gops_arcade.controls.actions import Action
from gops_arcade.controls.device import ERASE, Press
from gops_arcade.controls.keyboard import KeyboardHalf
from gops_arcade.controls.keys import Keymap, key_source, types_text

_MODIFIERS = {
    pygame.K_LALT: pygame.KMOD_LALT,
    pygame.K_RALT: pygame.KMOD_RALT,
    pygame.K_LCTRL: pygame.KMOD_LCTRL,
    pygame.K_RCTRL: pygame.KMOD_RCTRL,
    pygame.K_LGUI: pygame.KMOD_LGUI,
    pygame.K_RGUI: pygame.KMOD_RGUI,
}
_ENTERS = (pygame.K_RETURN, pygame.K_KP_ENTER)
_LONGEST_PASTE = 200


class KeyInput(NamedTuple):
    half: KeyboardHalf
    source: str


class KeyReader:
    def __init__(self) -> None:
        self.keymap = Keymap()
        self.halves = (keyboard.left_half(self.keymap), keyboard.right_half(self.keymap))
        self.switches_fullscreen = False
        self.typing = False
        self._held: dict[int, KeyInput | None] = {}  # by place; None where the game ignores it
        self._held_before_typing: set[int] = set()
        pygame.key.stop_text_input()  # SDL starts with it on, and an input method swallows keys

    @property
    def is_encoder(self) -> bool:
        """Whether the keys are a cabinet's sticks and buttons, on which nobody can type."""
        return any(half.is_encoder for half in self.halves)

    def take_text(self, wanted: bool) -> None:
        wanted = wanted and not self.is_encoder
        if wanted != self.typing:
            self.typing = wanted
            self._held_before_typing = {key for key in self._held if types_text(key)}
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def text(self, words: str) -> Press | None:
        """The key that opened a text field repeats while it is held, and must not fill it."""
        if not self.typing or not words or self._held_before_typing:
            return None
        return Press(None, self.halves[1], text=words)

    def press(self, event: pygame.Event, speaker: KeyboardHalf) -> KeyInput | Press | None:
        """A half's input, or a press of `speaker`'s that no binding can change, or nothing."""
        where = self._place(event)
        if where in self._held:
            return None
        self._held_before_typing.clear()  # a new key ends the old one's repeating
        meaning = self._meaning(event.key, where, self._chord(event), speaker)
        self._held[where] = meaning if isinstance(meaning, KeyInput) else None
        if event.key == pygame.K_ESCAPE:
            del self._held[where]  # scripts send Esc without releasing it
        return meaning

    def release(self, event: pygame.Event) -> KeyInput | None:
        where = self._place(event)
        self._held_before_typing.discard(where)
        return self._held.pop(where, None)

    def release_all(self) -> None:
        self._held.clear()
        self._held_before_typing.clear()
        for half in self.halves:
            half.release_all()

    def _place(self, event: pygame.Event) -> int:
        scancode = getattr(event, "scancode", 0)  # an event that a script posts may have none
        self.keymap.note(event.key, scancode)
        return self.keymap.place_of(event.key, scancode)

    def _meaning(
        self, key: int, where: int, chord: int, speaker: KeyboardHalf
    ) -> KeyInput | Press | None:
        bound = self._bound(key, where)
        if (chord & pygame.KMOD_ALT and key in _ENTERS) or (key == pygame.K_F11 and not bound):
            self.switches_fullscreen = True
            return None
        if chord:
            pastes = pygame.K_v in (key, ord(self.keymap.label(where)[0]))
            return self.text(_clipboard()) if self.typing and pastes else None
        if key == pygame.K_ESCAPE:
            return Press(Action.ESCAPE, speaker, key_source(key))
        if self.typing:
            if key == pygame.K_BACKSPACE:
                return self.text(ERASE)
            if key in _ENTERS and not bound:
                return Press(Action.CONFIRM, speaker, key_source(key))
            if types_text(key) or types_text(where) or not bound:
                return None
        return bound or KeyInput(self.halves[1], key_source(where))

    def _bound(self, *keys: int) -> KeyInput | None:
        inputs = (KeyInput(half, key_source(key)) for key in keys for half in self.halves)
        return next((found for found in inputs if found.source in found.half.bindings), None)

    def _chord(self, event: pygame.Event) -> int:
        """The modifiers held with a key, but for those that are a player's buttons."""
        held = getattr(event, "mod", 0)
        return sum(
            flag
            for key, flag in _MODIFIERS.items()
            if held & flag and key != event.key and not self._bound(key)
        )


def _clipboard() -> str:
    with contextlib.suppress(pygame.error, UnicodeError):
        return " ".join(pygame.scrap.get_text()[:_LONGEST_PASTE].split())
    return ""
