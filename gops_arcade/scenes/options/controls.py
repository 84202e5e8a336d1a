"""The list of devices, and the screen that remaps one."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from gops_arcade.controls import DIRECTIONS, Action, Device, KeyboardHalf, Pad, Press
from gops_arcade.controls.actions import ESSENTIAL, Bindings
from gops_arcade.controls.keyboard import MAME
from gops_arcade.controls.remap import Remap, RemapError
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import Layer, Point
from gops_arcade.graphics.palette import CRIMSON, GOLD
from gops_arcade.graphics.sprites import Mood, draw_panel
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.options.deck import (
    DECK,
    action_name,
    has_keys,
    paint_deck,
    paint_room,
    plain_name,
)
from gops_arcade.scenes.pages.dialogue import confirm
from gops_arcade.scenes.pages.menu_scene import MenuScene, draw_help
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.menu import ROW_HEIGHT, Button, Menu, Option, option
from gops_arcade.scenes.ui.prompts import Prompt
from gops_arcade.scenes.ui.speech import SPOKEN, doorman, draw_speech_box

GIVE_UP_SECONDS = 8
_SETTLE_SECONDS = 0.15  # some encoders report one push twice, as a hat and as an axis
_PANEL = pygame.Rect(5, DECK.top, 168, DECK.height)
_MENU = _PANEL.inflate(0, -12)
_TALLEST_ROW = 24
_NAME_WIDTH = 100
_SHOWN = (*ESSENTIAL, Action.PAUSE, Action.HISTORY)
_HOST = (14, 64)
_BUBBLE = pygame.Rect(75, 52, 101, 58)
_TIMER = pygame.Rect(75, 115, 101, 8)
_WANTED = text.style(fonts.HEADING, CRIMSON)
_KEY_SETS = {False: "keyboard", True: "mame encoder"}
_KEY_SET_HELP = {
    False: "On a cabinet, this sets the usual MAME keys for both players.",
    True: "Player 1: arrows, Ctrl, Alt, Space, 1.  Player 2: R D F G, A, S, Q, 2.\n"
    "Buttons 1 to 3 are confirm, back and notebook, and Start pauses.",
}


class ControlsScene(MenuScene):
    is_overlay = hides_beneath = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._page = Layer(self._paint)
        self._news: dict[int, str] = {}  # what a row has just done, until the cursor leaves it
        self._list_devices()

    @property
    def help(self) -> str:
        return self._news.get(self.menu.index) or self.menu.help

    def update(self, seconds: float) -> None:
        controls = self.game.controls
        if self.menu.index not in self._news or controls.pads != self._pads:
            self._news.clear()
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
        device = self._device
        self._page.draw(canvas, (device, device.relabellings, self.menu))
        self.menu.draw(canvas, self.clock)
        draw_help(canvas, self.help)

    @property
    def _device(self) -> Device:
        return self._shown.get(self.menu.selected.label, self._in_hand)

    def _paint(self, canvas: pygame.Surface) -> None:
        paint_room(canvas, "controls")
        draw_panel(canvas, "panel", _PANEL)
        paint_deck(canvas, self._device, _labels(self._device))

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
                icon="cabinet",
            ),
        ]
        self._twin_rows: dict[int, list[Pad]] = {}
        for twins in groups:
            rows += map(self._remap_row, twins)
            if len({pad.port for pad in twins}) < len(twins):
                self._twin_rows[len(rows)] = twins
                words = "Have these pads changed places? Press any button on number 1."
                rows.append(Button("tell them apart", lambda: None, words, "twins"))
        words = "Every key and pad goes back to its usual buttons."
        reset = partial(confirm, self.game, "reset the controls?", words, "reset", self._reset)
        rows.append(Button("reset all", reset, words, "restart"))
        height = max(ROW_HEIGHT, min(_MENU.height // len(rows), _TALLEST_ROW))
        self.menu = Menu(self.game.audio, rows, _MENU, index, height)

    def _remap_row(self, device: Device) -> Button:
        name, summary = (
            plain_name(device, _NAME_WIDTH),
            "Asks for each direction and button in turn.",
        )
        twins: Sequence[Device] = self.game.controls.twins(device)
        if len(twins) > 1:
            name += f" {twins.index(device) + 1}"
            whose = "The one" if device is self._in_hand else "Not the one"
            summary = f"{whose} that was last pressed\n{summary}"
        self._shown[f"remap {name}"] = device
        icon = "pad" if isinstance(device, Pad) else "keys"
        return Button(f"remap {name}", partial(self._remap, device), summary, icon)

    def _remap(self, device: Device) -> None:
        self._report("The remap was not finished, so nothing has changed.")
        done = partial(self._report, "Saved. The new layout works from now on.")
        self.game.stack.push(RemapScene(self.game, device, done))

    def _report(self, words: str) -> None:
        self._news = {self.menu.index: words}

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
        self._report("Every key and pad has its usual buttons again.")
        self.game.settings.bindings.clear()
        _apply_bindings(self.game)
        self._list_devices(self.menu.index)


def _labels(device: Device) -> dict[Action, str]:
    """A device's directions and buttons, as they are now set."""
    labels = {action: device.label(action) or "" for action in _SHOWN}
    if isinstance(device, KeyboardHalf):
        labels[Action.PAUSE] = labels[Action.PAUSE] or "esc"
    return labels


def _storable(bindings: Bindings) -> dict[str, str]:
    return {source: action.value for source, action in bindings.items()}


def _apply_bindings(game: Game) -> None:
    game.controls.use_bindings(game.settings.bindings)
    game.settings_changed()


class RemapScene(Scene):
    """Esc, another device's Back, or a long silence gives up and changes nothing."""

    is_overlay = hides_beneath = True
    escape_means = Action.ESCAPE

    def __init__(self, game: Game, device: Device, on_saved: Callable[[], None]) -> None:
        super().__init__(game)
        self._on_saved = on_saved
        halves = game.controls.keyboards if isinstance(device, KeyboardHalf) else ()
        reserved = [source for half in halves if half is not device for source in half.bindings]
        self.remap = Remap(device, reserved)
        self._listens_to = halves or (device,)
        self._last_press = 0.0
        self._complaint = ""
        self._page = Layer(self._paint)

    @property
    def _silence(self) -> float:
        return self.clock - self._last_press

    def prompts(self) -> Sequence[Prompt]:
        return (Prompt(Action.ESCAPE, "cancel"),)

    def handle(self, press: Press) -> None:
        listening = press.device in self._listens_to
        if press.action is Action.ESCAPE or (press.action is Action.BACK and not listening):
            self.leave()
        elif listening and press.source and self._silence >= _SETTLE_SECONDS:
            self._offer(press.source)

    def point(self, position: Point, clicked: bool) -> None:
        """The mouse cannot be bound."""

    def update(self, seconds: float) -> None:
        if self._silence > GIVE_UP_SECONDS or not self.remap.device.connected:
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
            self._on_saved()

    @property
    def advice(self) -> str:
        """Esc is listed as a keyboard's Pause, but pressing it here would cancel everything."""
        if self.remap.asking is Action.PAUSE and has_keys(self.remap.device):
            return "Esc always pauses. For no other key, press your new Confirm."
        return "To leave this one unset, press your new Confirm." if self.remap.may_skip else ""

    def draw(self, canvas: pygame.Surface) -> None:
        remap = self.remap
        self._page.draw(canvas, (remap.asking, self._complaint))
        mood = Mood.HURT if self._complaint else Mood.IDLE
        canvas.blit(doorman(mood, self.clock), _HOST)
        time_left = _TIMER.inflate(-4, -4)
        time_left.width = round(time_left.width * (1 - self._silence / GIVE_UP_SECONDS))
        canvas.fill(GOLD, time_left)
        advice = self._complaint or self.advice
        draw_help(canvas, f"{advice}\nIf the time runs out, nothing is changed.".strip())

    def _paint(self, canvas: pygame.Surface) -> None:
        remap, device = self.remap, self.remap.device
        paint_room(canvas, "remap")
        sources = {action: remap.chosen.get(action) for action in remap.actions}
        labels = {action: device.describe(s) if s else "" for action, s in sources.items()}
        paint_deck(canvas, device, labels, remap.asking)
        widgets.draw_frame(canvas, _HOST)
        draw_panel(canvas, "meter", _TIMER)
        draw_speech_box(canvas, _BUBBLE)
        if action := remap.asking:
            how = "press the key for" if has_keys(device) else "press the button for"
            if action in DIRECTIONS and not has_keys(device):
                how = "push"
            x, y = _BUBBLE.midtop
            text.write(canvas, how, (x, y + 9), SPOKEN, "centre")
            text.write(canvas, action_name(action), (x, y + 21), _WANTED, "centre", _BUBBLE.w - 6)
            step = f"{len(remap.chosen) + 1} of {len(remap.actions)}"
            text.write(canvas, step, (x, y + 44), SPOKEN, "centre")
