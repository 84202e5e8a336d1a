"""The prize on offer, the pot, and the tokens for the prizes still to come."""

import functools
from collections.abc import Sequence

import pygame

from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import SUITS, UMBER
from gops_arcade.graphics.sprites import animation, draw_centred, draw_panel, sprite
from gops_arcade.graphics.timeline import ease_out
from gops_arcade.graphics.widgets import draw_twinkle
from gops_arcade.rules import View

TOKEN_PITCH = 15
_GLINT_PERIOD, _GLINT_FRAME_RATE = 2.4, 18
_VAULT_COLUMNS = 4
_FACE_UP = 0.85  # how far the prize has turned when its value can be read


def tokens(view: View) -> list[pygame.Surface]:
    """One for each value; with hidden prizes, one for each round, showing who took it.

    The prize on offer looks like those to come: `mark_offer` marks it, once it is face up.
    """
    if view.prizes_left is None:
        names = ["lost" if owner is None else SUITS[owner].name for owner in view.prize_owners]
        pot = len(view.pot_rounds)
        names[len(names) - pot :] = ["pot"] * pot
        names += ["hidden"] * len(view.hand)
    else:
        left = {*view.prizes_left, view.prize}
        names = [f"{value}{'' if value in left else '-gone'}" for value in view.rules.deck]
    return [sprite(f"prizes/token-{name}") for name in names]


def mark_offer(canvas: pygame.Surface, corners: Sequence[Point], view: View, dealt: float) -> None:
    if dealt >= _FACE_UP and not view.is_over:
        index = view.prize - 1 if view.prize else len(view.history)
        canvas.blit(sprite(f"prizes/token-{view.prize or 'hidden'}-now"), corners[index])


@functools.cache
def vault_corners(corner: Point, cards: int) -> tuple[Point, ...]:
    """The tokens stack as a little tower, with the thirteenth on top."""
    left, top = corner
    spare_rows = max(0, 2 - (cards - 1) // _VAULT_COLUMNS)
    places = (divmod(index, _VAULT_COLUMNS) for index in range(cards))
    return tuple(
        (
            left + (26 if row == 3 else 4 + column * TOKEN_PITCH),
            top + 54 - 8 * spare_rows - row * 16,
        )
        for row, column in places
    )


def draw_vault(canvas: pygame.Surface, corner: Point, view: View) -> None:
    canvas.blit(sprite("ui/vault"), corner)
    canvas.fblits(list(zip(tokens(view), vault_corners(corner, view.rules.cards), strict=True)))
    label = "prizes" if view.prizes_left is None else "prizes left"
    text.write(canvas, label, (corner[0] + 34, corner[1] + 71), text.ACCENT, "centre")


@functools.cache
def strip_corners(right: int, top: int, cards: int) -> tuple[Point, ...]:
    return tuple((right - (cards - index) * TOKEN_PITCH, top) for index in range(cards))


def draw_token_strip(canvas: pygame.Surface, right: int, top: int, view: View) -> int:
    """Returns the strip's left edge."""
    corners = strip_corners(right, top, view.rules.cards)
    canvas.fblits(list(zip(tokens(view), corners, strict=True)))
    return corners[0][0]


def draw_prize(
    canvas: pygame.Surface,
    corner: Point,
    prize: int | None,
    dealt: float,
    clock: float,
    drop: int = 14,
) -> None:
    """The prize drops in face down and turns over as `dealt` goes from 0 to 1."""
    back = sprite("prizes/large-back")
    front = back if prize is None else sprite(f"prizes/large-{prize}")
    area = front.get_rect(topleft=corner)
    if dealt < 1:
        width = max(2, round(area.width * min(1, abs(dealt - 0.6) / 0.4)))
        turning = pygame.transform.scale(back if dealt < 0.6 else front, (width, area.height))
        draw_centred(canvas, turning, area.centerx, area.centery - drop * (1 - ease_out(dealt)))
        return
    canvas.blit(front, area)
    glints = animation("effects/glint")
    frame = int((clock + 0.35) % _GLINT_PERIOD * _GLINT_FRAME_RATE)
    if frame < len(glints) and prize is not None:
        canvas.blit(glints[frame], area)
    draw_twinkle(canvas, (area.right - 2, area.top + 2), clock, _GLINT_PERIOD)


def small_prize(value: int | None) -> pygame.Surface:
    if value is None:
        return sprite("prizes/small-back")
    card = sprite("prizes/small").copy()
    draw_centred(card, text.label(str(value), text.style(fonts.NUMERALS, UMBER)), 15, 20)
    return card


def pot_label(view: View) -> str:
    """Empty when there is no pot. With hidden prizes it is a count of cards."""
    cards = len(view.pot_rounds)
    if not cards:
        return ""
    return f"pot +{view.pot}" if view.pot else f"{cards} in pot"


def draw_tag(canvas: pygame.Surface, words: str, midtop: Point, plate: str = "violet") -> None:
    area = pygame.Rect(0, 0, fonts.measure(words, fonts.SMALL) + 8, 11)
    area.midtop = midtop
    draw_panel(canvas, f"plate-{plate}", area)
    text.write(canvas, words, (area.x + 4, area.y + 3), text.BRIGHT)
