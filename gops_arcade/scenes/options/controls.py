"""The list of devices, and the screen that remaps one."""

from collections.abc import Sequence
from functools import partial

import pygame

from gops_arcade.controls import DIRECTIONS, Action, Device, KeyboardHalf, Pad, Press
from gops_arcade.controls.actions import Bindings
from gops_arcade.controls.keyboard import MAME
from gops_arcade.controls.remap import Remap, RemapError
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import CENTRE_X, Point
from gops_arcade.graphics.sprites import draw_centred, draw_panel
from gops_arcade.graphics.widgets import enlarged
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.dialogue import confirm
from gops_arcade.scenes.pages.menu_scene import MenuScene, draw_help, draw_page
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.menu import ROW_HEIGHT, Button, Menu, Option, option
from gops_arcade.scenes.ui.prompts import Prompt, button_icon

GIVE_UP_SECONDS = 8
_SETTLE_SECONDS = 0.15  # some encoders report one push twice, as a hat and as an axis
_MENU = pygame.Rect(10, 33, 196, 104)
_CARD = pygame.Rect(214, 29, 100, 112)
_STICK_Y, _BUTTONS_Y, _KEY_PITCH = 52, 85, 12
_BUTTONS = (Action.CONFIRM, Action.BACK, Action.PAUSE, Action.HISTORY)
_STICK = {Action.UP: (0, 0), Action.LEFT: (-1, 1), Action.DOWN: (0, 1), Action.RIGHT: (1, 1)}
_LIST = pygame.Rect(90, 29, 140, 112)
_NAME_WIDTH = 130
_KEY_SETS = {False: "keyboard", True: "mame encoder"}
_KEY_SET_HELP = {
    False: "On a cabinet, this sets the usual MAME keys for both players.",
    True: "Player 1: arrows, Ctrl, Alt, Space, 1.  Player 2: R D F G, A, S, Q, 2.\n"
    "Buttons 1 to 3 are confirm, back and notebook, and Start pauses.",
}


class ControlsScene(MenuScene):
    is_overlay = True
    heading = "controls"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._list_devices()

    def update(self, seconds: float) -> None:
        controls = self.game.controls
        if controls.pads != self._pads:
            self._list_devices()
        elif controls.last_used is not self._in_hand and len(self._pads) > 1:
            self._list_devices(self.menu.index)

    def on_top(self) -> None:
        self._list_devices(self.menu.index)

    def handle(self, press: Press) -> None:
        """Any button claims the first place, since the twins' bindings may be crossed over."""
        device, twins = press.device, self._twin_rows.get(self.menu.index, [])
        is_button = press.source.startswith("button:") and press.action not in DIRECTIONS
        if isinstance(device, Pad) and device in twins and is_button:
            self.game.controls.put_first(device)
            self.game.audio.play("join")
            self._list_devices(len(self.game.controls.keyboards) + 1)
        else:
            super().handle(press)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        _draw_layout(canvas, self._shown.get(self.menu.selected.label, self._in_hand))

    def _list_devices(self, index: int = 0) -> None:
        controls = self.game.controls
        self._pads, self._in_hand = controls.pads, controls.last_used
        groups = list({pad.kind: controls.twins(pad) for pad in self._pads}.values())
        keys = controls.keys
        self._shown: dict[str, Device] = {}  # by the label of its row
        rows: list[Button | Option] = [
            *map(self._remap_row, controls.keyboards),
            option(
                "keys",
                _KEY_SETS,
                lambda: keys.is_encoder,
                self._use_encoder,
                lambda: _KEY_SET_HELP[keys.is_encoder],
            ),
        ]
        self._twin_rows: dict[int, list[Pad]] = {}
        for twins in groups:
            rows += map(self._remap_row, twins)
            if len({pad.port for pad in twins}) < len(twins):
                self._twin_rows[len(rows)] = twins
                words = "Have these pads changed places? Press any button on number 1."
                rows.append(Button("tell them apart", lambda: None, words))
        words = "Every key and pad goes back to its usual buttons."
        reset = partial(confirm, self.game, "reset the controls?", words, "reset", self._reset)
        rows.append(Button("reset all", reset, words))
        height = max(ROW_HEIGHT, _MENU.height // len(rows))
        self.menu = Menu(self.game.audio, rows, _MENU, index, height)

    def _remap_row(self, device: Device) -> Button:
        name, summary = _short_name(device), "Asks for each direction and button in turn."
        twins: Sequence[Device] = self.game.controls.twins(device)
        if len(twins) > 1:
            name += f" {twins.index(device) + 1}"
            whose = "The one" if device is self._in_hand else "Not the one"
            summary = f"{whose} that was last pressed\n{summary}"
        self._shown[f"remap {name}"] = device
        return Button(f"remap {name}", partial(self._remap, device), summary)

    def _remap(self, device: Device) -> None:
        self.game.stack.push(RemapScene(self.game, device))

    def _use_encoder(self, wanted: bool) -> None:
        """The player's own keys are put by, and come back with the keyboard."""
        stored = self.game.settings.bindings
        for kind, bindings in MAME.items():
            source, target = (kind, f"{kind}-put-by")[:: 1 if wanted else -1]
            stored.pop(target, None)
            if source in stored:
                stored[target] = stored.pop(source)
            if wanted:
                stored[kind] = _storable(bindings)
        _apply_bindings(self.game)
        self._list_devices(self.menu.index)

    def _reset(self) -> None:
        self.game.settings.bindings.clear()
        _apply_bindings(self.game)
        self._list_devices(self.menu.index)


def _short_name(device: Device) -> str:
    whole = " ".join(device.name.split())
    name = fonts.longest_start(whole, fonts.SMALL, _NAME_WIDTH)
    return name if name == whole else name.rsplit(" ", 1)[0]


def _action_name(action: Action) -> str:
    return "notebook" if action is Action.HISTORY else action.value


def _draw_layout(canvas: pygame.Surface, device: Device) -> None:
    """A device's directions and buttons, as they are now set."""
    draw_panel(canvas, "panel-black", _CARD)
    name = fonts.longest_start(" ".join(device.name.split()), fonts.SMALL, _CARD.width - 10)
    text.write(canvas, name, (_CARD.centerx, _CARD.y + 7), text.ACCENT, "centre")
    is_keys = isinstance(device, KeyboardHalf)
    if isinstance(device, KeyboardHalf) and not device.is_encoder:
        keys = {action: _key_cap(device.label(action) or "?", 28) for action in _STICK}
        pitch = max(key.get_width() for key in keys.values()) + 2
        for action, (column, row) in _STICK.items():
            x, y = _CARD.centerx + column * pitch, _STICK_Y + row * _KEY_PITCH
            draw_centred(canvas, keys[action], x, y)
    else:
        draw_centred(canvas, enlarged(button_icon("d-pad")), _CARD.centerx, _STICK_Y + 6)
    for row, action in enumerate(_BUTTONS):
        y = _BUTTONS_Y + row * (_KEY_PITCH + 1)
        text.write(canvas, _action_name(action), (_CARD.x + 7, y), text.BRIGHT)
        label = device.label(action) or ("esc" if is_keys and action is Action.PAUSE else "none")
        draw_centred(canvas, _key_cap(label, 42), _CARD.right - 27, y + 2)


def _key_cap(label: str, room: int) -> pygame.Surface:
    whole = button_icon(label)
    if whole.get_width() <= room:
        return whole
    return button_icon(fonts.longest_start(label, fonts.SMALL, room - 6))


def _storable(bindings: Bindings) -> dict[str, str]:
    return {source: action.value for source, action in bindings.items()}


def _apply_bindings(game: Game) -> None:
    game.controls.use_bindings(game.settings.bindings)
    game.settings_changed()


class RemapScene(Scene):
    """Esc, another device's Back, or a long silence gives up and changes nothing."""

    is_overlay = True
    escape_means = Action.ESCAPE

    def __init__(self, game: Game, device: Device) -> None:
        super().__init__(game)
        halves = game.controls.keyboards if isinstance(device, KeyboardHalf) else ()
        reserved = [source for half in halves if half is not device for source in half.bindings]
        self.remap = Remap(device, reserved)
        self._listens_to = halves or (device,)
        self._last_press = 0.0
        self._complaint = ""

    def prompts(self) -> Sequence[Prompt]:
        return (Prompt(Action.ESCAPE, "cancel"),)

    def handle(self, press: Press) -> None:
        listening = press.device in self._listens_to
        if press.action is Action.ESCAPE or (press.action is Action.BACK and not listening):
            self.leave()
        elif listening and press.source and self.clock - self._last_press >= _SETTLE_SECONDS:
            self._offer(press.source)

    def point(self, position: Point, clicked: bool) -> None:
        """The mouse cannot be bound."""

    def update(self, seconds: float) -> None:
        if self.clock - self._last_press > GIVE_UP_SECONDS or not self.remap.device.connected:
            self.leave()

    def _offer(self, source: str) -> None:
        self._last_press, self._complaint = self.clock, ""
        try:
            self.remap.offer(source)
        except RemapError as error:
            self._complaint = f"{error}."
        self.game.audio.play("deny" if self._complaint else "confirm")
        if self.remap.asking is None:
            name = self.game.controls.stored_name(self.remap.device)
            self.game.settings.bindings[name] = _storable(self.remap.bindings)
            _apply_bindings(self.game)
            self.game.stack.pop()

    def draw(self, canvas: pygame.Surface) -> None:
        draw_page(canvas, self, "remap")
        draw_panel(canvas, "panel", _LIST)
        remap = self.remap
        for row, action in enumerate(remap.actions):
            y = _LIST.y + 6 + row * 11
            asking = action is remap.asking
            text.write(
                canvas,
                _action_name(action),
                (_LIST.x + 10, y),
                text.TITLE if asking else text.STRONG,
            )
            if source := remap.chosen.get(action):
                draw_centred(
                    canvas, button_icon(remap.device.describe(source)), CENTRE_X + 38, y + 4
                )
            elif asking or action in remap.chosen:
                words = "press it" if asking else "none"
                text.write(canvas, words, (CENTRE_X + 38, y + 1), text.ACCENT, "centre")
        seconds = GIVE_UP_SECONDS - int(self.clock - self._last_press)
        advice = self._complaint or (
            "To leave this one unset, press your new Confirm." if remap.may_skip else ""
        )
        words = f"{advice}\nWith no press in {seconds} seconds, nothing is changed."
        draw_help(canvas, words.strip())
