"""The panel that presents a level: who, under what rules, and for which stars."""

import pygame

from gops_arcade.campaign import Level
from gops_arcade.campaign.progress import Record
from gops_arcade.content.goals import PLAYER
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.sprites import PORTRAIT_SIZE, Mood, draw_panel
from gops_arcade.scenes.ui.rules_form import describe

CARD = pygame.Rect(160, 3, 157, 142)
INSIDE = CARD.inflate(-13, -12)
_PORTRAIT = widgets.portrait_area((INSIDE.x + 1, INSIDE.y + 22))
_TERMS = pygame.Rect(_PORTRAIT.right + 8, _PORTRAIT.y, 87, PORTRAIT_SIZE + 2)
_BLURB = pygame.Rect(INSIDE.x, INSIDE.y + 76, INSIDE.width, 22)
_GOALS_Y, _GOAL_PITCH = INSIDE.y + 102, 10
_SWAP_SECONDS = 1.6


def about(level: Level, record: Record | None) -> str:
    """A blurb may boast, so a beaten rival is known by its habit instead."""
    habit = level.rivals[0].habit_name
    if record and record.cleared and habit and len(level.rivals) == 1:
        return f"Found out: {habit}"
    return level.blurb


def paint_level_card(
    canvas: pygame.Surface, level: Level, heading: str, record: Record | None
) -> None:
    """All but the face. Without a record, as for the tutorial, there are no stars to show."""
    paint_card(canvas, heading, level.name)
    draw_panel(canvas, "panel-hearts", _PORTRAIT.inflate(6, 6))
    terms = _terms(level)
    pitch = min(text.LINE_HEIGHT, (_TERMS.height - fonts.SMALL.height) // (len(terms) - 1))
    for row, line in enumerate(terms):
        text.write(canvas, line, (_TERMS.x, _TERMS.y + row * pitch), text.BRIGHT, width=_TERMS.w)
    text.write_wrapped(canvas, about(level, record), _BLURB)
    if record is None:
        return
    if record.wins or record.losses:
        tally = f"won {record.wins}, lost {record.losses}"
        text.write(canvas, tally, (INSIDE.right, _GOALS_Y), text.QUIET, "right")
    labels = ("win", *(goal.label for goal in level.goals))
    for row, (label, earned) in enumerate(zip(labels, record.stars, strict=True)):
        y = _GOALS_Y + row * _GOAL_PITCH
        widgets.draw_stars(canvas, (INSIDE.x - 1, y - 2), (earned,))
        text.write(canvas, label, (INSIDE.x + 11, y), text.ACCENT if earned else text.BODY)


def paint_card(canvas: pygame.Surface, heading: str, title: str) -> None:
    draw_panel(canvas, "panel", CARD)
    text.write(canvas, heading, INSIDE.topleft, text.QUIET, width=INSIDE.width)
    text.write(canvas, title, (INSIDE.x, INSIDE.y + 9), text.TITLE, width=INSIDE.width)


def draw_face(canvas: pygame.Surface, level: Level, record: Record | None, clock: float) -> None:
    rival = level.rivals[int(clock / _SWAP_SECONDS) % len(level.rivals)]
    mood = Mood.HURT if record and all(record.stars) else Mood.IDLE
    canvas.blit(widgets.face(rival.portrait, mood, clock), _PORTRAIT)


def _terms(level: Level) -> list[str]:
    terms, setup = describe(level.rules, level.series), level.setup
    if level.rules.players == 3:
        terms.append("three players")
    if setup.head_start and (lead := _lead(setup.head_start)):
        terms.append(f"you start {abs(lead)} {'up' if lead > 0 else 'down'}")
    if setup.prizes:
        terms.append("a fixed pile")
    if setup.opening:
        terms.append(f"from round {len(setup.opening) + 1}")
    return terms


def _lead(points: tuple[int, ...]) -> int:
    return points[PLAYER] - max(points[PLAYER + 1 :])
