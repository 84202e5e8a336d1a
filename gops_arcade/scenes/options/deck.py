"""A picture of a device: its directions and buttons, with what each is set to."""

from collections.abc import Mapping

import pygame

from gops_arcade.controls import DIRECTIONS, Action, Device, KeyboardHalf
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import INK
from gops_arcade.graphics.sprites import draw_centred, draw_panel, picture, sprite
from gops_arcade.scenes.pages.menu_scene import draw_sign
from gops_arcade.scenes.table.prizes import draw_tag
from gops_arcade.scenes.ui.prompts import ARROWS, button_icon

DECK = pygame.Rect(178, 32, 137, 111)
_STICK = (DECK.centerx, DECK.y + 33)
_COMPASS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
_BUTTONS = {
    Action.CONFIRM: (DECK.x + 36, DECK.y + 66),
    Action.BACK: (DECK.right - 36, DECK.y + 66),
    Action.PAUSE: (DECK.x + 36, DECK.y + 91),
    Action.HISTORY: (DECK.right - 36, DECK.y + 91),
    Action.SELECT: (DECK.right - 22, DECK.y + 36),
}
_CAP_HEIGHT, _WIDEST_NAME, _BUTTON_WIDTH = 16, 40, 56
_LETTERS, _SIGNS = text.style(fonts.BOLD, INK), text.style(fonts.SMALL, INK)


def paint_room(canvas: pygame.Surface, heading: str) -> None:
    """The room behind Options and Controls."""
    canvas.blit(picture("backdrops/penthouse"), (0, 0))
    draw_sign(canvas, heading)


def action_name(action: Action) -> str:
    return "notebook" if action is Action.HISTORY else action.value


def plain_name(device: Device, width: int) -> str:
    """Cut between words, if it is too wide."""
    whole = " ".join(device.name.split())
    name = fonts.longest_start(whole, fonts.SMALL, width)
    return name if name == whole else name.rsplit(" ", 1)[0]


def has_keys(device: Device) -> bool:
    return isinstance(device, KeyboardHalf) and not device.is_encoder


def paint_deck(
    canvas: pygame.Surface, device: Device, labels: Mapping[Action, str], lit: Action | None = None
) -> None:
    """An action whose label is empty has nothing yet."""
    draw_panel(canvas, "deck", DECK)
    draw_tag(canvas, plain_name(device, DECK.width - 20), (DECK.centerx, DECK.y - 4), "spades")
    if has_keys(device):
        _paint_arrow_keys(canvas, labels, lit)
    else:
        _paint_stick(canvas, labels, lit)
    for action in labels.keys() & _BUTTONS.keys():
        (x, y), label = _BUTTONS[action], labels[action]
        if has_keys(device):
            _paint_cap(canvas, (x, y), _BUTTON_WIDTH, label, action is lit)
        else:
            _paint_button(canvas, action, "?" if action is lit else label)
        look = text.OUTLINED_ACCENT if action is lit else text.OUTLINED
        text.write(canvas, action_name(action), (x, y + 9), look, "centre")


def _paint_arrow_keys(
    canvas: pygame.Surface, labels: Mapping[Action, str], lit: Action | None
) -> None:
    shown = {way: ARROWS.get(labels[way], labels[way]) for way in DIRECTIONS}
    widest = max(fonts.measure(label, fonts.SMALL) for label in shown.values())
    width = max(20, min(widest + 8, _WIDEST_NAME))
    for way, (across, down) in _COMPASS.items():
        centre = _STICK[0] + across * (width + 1), _STICK[1] + (-10 if down < 0 else 7)
        _paint_cap(canvas, centre, width, shown[way], way is lit)


def _paint_cap(
    canvas: pygame.Surface, centre: tuple[int, int], width: int, label: str, is_lit: bool
) -> None:
    cap = pygame.Rect(0, 0, width, _CAP_HEIGHT)
    cap.center = centre
    draw_panel(canvas, "cap-lit" if is_lit else "cap" if label else "cap-blank", cap)
    words = "?" if is_lit else label and fonts.longest_start(label, fonts.SMALL, width - 6)
    look = _LETTERS if words.isascii() else _SIGNS
    text.write(
        canvas, words, (cap.centerx, cap.y + 3 + (look is _SIGNS)), look, "centre", width - 6
    )


def _paint_stick(canvas: pygame.Surface, labels: Mapping[Action, str], lit: Action | None) -> None:
    x, y = _STICK
    draw_centred(canvas, sprite(f"deck/stick-{lit.value if lit in _COMPASS else 'rest'}"), x, y)
    for way, (across, down) in _COMPASS.items():
        if labels[way] or way is lit:
            arrow = sprite(f"ui/arrow-{way.value}{'-gold' if way is lit else ''}")
            draw_centred(canvas, arrow, x + across * 23, y + down * 21 + abs(across) * 8)


def _paint_button(canvas: pygame.Surface, action: Action, label: str) -> None:
    """The round button, with the name that the device gives it."""
    button, (x, y) = sprite(f"deck/button-{action.value}"), _BUTTONS[action]
    if not label:
        draw_centred(canvas, button, x, y)
        return
    name = button_icon(label)
    if name.get_width() > _WIDEST_NAME:
        name = button_icon(fonts.longest_start(label, fonts.SMALL, _WIDEST_NAME - 6))
    if action is Action.SELECT:  # its corner is narrow
        draw_centred(canvas, button, x, y)
        draw_centred(canvas, name, x, y - 14)
    else:
        draw_centred(canvas, button, x - name.get_width() // 2 - 1, y)
        draw_centred(canvas, name, x + button.get_width() // 2 + 1, y)
