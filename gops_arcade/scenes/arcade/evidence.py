"""A rival's habit in words, over the bids that show it. A bid has the colour of its sentence."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

import pygame

from gops_arcade.ai import Bot
from gops_arcade.arcade import Door
from gops_arcade.arcade.table import PLAYER, RIVAL
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import LIME, MIST, PINK, SKY
from gops_arcade.graphics.sprites import draw_panel
from gops_arcade.rules import Match

_HEIGHT, _INDENT, _PITCH = 29, 45, 17
_ROWS, _BID_PLATE = (0, 12, 24), pygame.Rect(-8, -3, 16, 13)
_LEADING, _SENTENCE_GAP = 2, 2
_MINE = text.style(fonts.SMALL, SKY)
_THEIRS = text.style(fonts.SMALL, PINK)


class Cause(Enum):
    """Why a card was bid: the plate that it gets, and the look of the sentence that tells it."""

    HABIT = "plate-hearts", _THEIRS
    SECOND_HABIT = "plate-clubs", text.style(fonts.SMALL, LIME)
    LAPSE = "panel-dim", text.style(fonts.SMALL, MIST)


def causes(door: Door, match: Match) -> list[Cause]:
    """Of each of the rival's bids. A lapse that fell on the habit's own card passes for habit."""
    steady = Bot(replace(door.style, slips_every=0, reads_every=0).mind)
    found = []
    for index, played in enumerate(match.history):
        view = match.after(index).view(RIVAL)
        if not steady.mix(view).get(played.bids[RIVAL]):
            found.append(Cause.LAPSE)
        else:
            found.append(Cause.SECOND_HABIT if steady.follows_second_habit(view) else Cause.HABIT)
    return found


def paint_habit(
    canvas: pygame.Surface, room: pygame.Rect, door: Door, match: Match, farewell: str
) -> None:
    """The farewell gets what room is left."""
    words = pygame.Rect(room.topleft, (room.width, room.height - _HEIGHT))
    y = _write_sentences(canvas, words, door)
    _paint_bids(canvas, words.bottomleft, match, causes(door, match))
    quote = f'"{farewell}"'
    height = len(fonts.wrap(quote, fonts.SMALL, room.width)) * text.LINE_HEIGHT
    if farewell and words.bottom - height >= y:
        box = pygame.Rect(room.x, (y + words.bottom - height) // 2, room.width, height)
        text.write_wrapped(canvas, quote, box, text.BODY, "centre")


def _write_sentences(canvas: pygame.Surface, room: pygame.Rect, door: Door) -> int:
    """In the most generous setting that fits. Returns where they end."""
    style, sentences = door.style, door.unmasking
    looks = [
        *[Cause.SECOND_HABIT.value[1]] * bool(style.second),
        *[Cause.LAPSE.value[1]] * bool(style.slips_every or style.reads_every),
        *[text.BRIGHT] * bool(style.cue),
    ]
    large = text.style(fonts.BOLD, PINK, drop=1)
    for first, gap in ((large, _SENTENCE_GAP), (_THEIRS, _SENTENCE_GAP), (_THEIRS, 0)):
        lines, y = [], room.y
        for sentence, look in zip(sentences, (first, *looks), strict=True):
            for line in fonts.wrap(sentence, look.font, room.width):
                lines.append((line, (room.x, y), look))
                y += look.font.height + _LEADING
            y += gap
        if y <= room.bottom:
            break
    else:
        fonts.misfits.debug("the habit %r does not fit", sentences)
    for line, at, look in lines:
        text.write(canvas, line, at, look)
    return y


def _paint_bids(canvas: pygame.Surface, corner: Point, match: Match, why: Sequence[Cause]) -> None:
    x, y = corner
    prize_y, theirs_y, mine_y = (y + offset for offset in _ROWS)
    text.write(canvas, "prize", (x, prize_y + 1), text.ACCENT)
    text.write(canvas, "its bid", (x, theirs_y + 1), _THEIRS)
    text.write(canvas, "yours", (x, mine_y), _MINE)
    for index, (played, cause) in enumerate(zip(match.history, why, strict=True)):
        middle = x + _INDENT + index * _PITCH
        draw_panel(canvas, cause.value[0], _BID_PLATE.move(middle, theirs_y))
        text.write(canvas, str(played.prize), (middle, prize_y), text.TITLE, "centre")
        text.write(canvas, str(played.bids[RIVAL]), (middle, theirs_y), text.STRONG, "centre")
        text.write(canvas, str(played.bids[PLAYER]), (middle, mine_y), _MINE, "centre")
