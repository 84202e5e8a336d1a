"""What the shelf shows of whatever is chosen on it."""

import re
from pathlib import Path

import pygame

from gops_arcade.campaign import LevelError
from gops_arcade.campaign.pack import AFTER_HOURS_ID, TOWER_ID, Pack
from gops_arcade.campaign.progress import STARS, Progress
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.palette import LEMON
from gops_arcade.graphics.scenery import backdrop, tower_picture
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, portrait, sprite
from gops_arcade.scenes.tower.level_card import INSIDE, paint_card
from gops_arcade.wording import counted

_VIEW = pygame.Rect(INSIDE.x + 2, INSIDE.y + 22, INSIDE.width - 3, 72)
_CROWN = pygame.Rect((10, 2), _VIEW.size)  # of a tower's picture
_BACK_WALL = pygame.Rect((90, 20), _VIEW.size)  # of a backdrop
_HOST = widgets.portrait_area((_VIEW.centerx - 24, _VIEW.centery - 24))
_USUAL_TOWER = "tower"
_PADLOCK = (_VIEW.left + 13, _VIEW.bottom - 13)
_BLURB = pygame.Rect(INSIDE.x, _VIEW.bottom + 6, INSIDE.width, 22)
_STANDING_Y = INSIDE.bottom - 6
_WORDS = pygame.Rect(INSIDE.x, INSIDE.y + 23, INSIDE.width, INSIDE.height - 23)
_PATH = pygame.Rect(INSIDE.x + 4, INSIDE.y + 48, INSIDE.width - 8, 48)
_AFTERWORD = pygame.Rect(INSIDE.x, _PATH.bottom + 10, INSIDE.width, 22)
_PATH_LOOK = text.style(fonts.CASED, LEMON)
_KEY_HOLDERS = {TOWER_ID: "the Diamond Tower", AFTER_HOURS_ID: "After Hours"}


def how_to_unlock(pack: Pack) -> str:
    return f"Win {_KEY_HOLDERS[pack.unlocked_by or TOWER_ID]} to open it."


def stars_of(pack: Pack, progress: Progress) -> str:
    return f"{progress.count_stars(pack.levels)}/{STARS * len(pack.levels)}"


def paint_pack_card(canvas: pygame.Surface, pack: Pack, progress: Progress, is_open: bool) -> None:
    floors, is_won = len(pack.levels), progress.has_won(pack)
    paint_card(canvas, f"a tower of {counted(floors, 'floor')}", pack.name)
    draw_panel(canvas, "panel-dim", _VIEW.inflate(6, 6))
    if pack.tower == _USUAL_TOWER and pack.id != TOWER_ID:
        top = pack.levels[-1]  # its last rival at home tells one pack from another
        canvas.blit(backdrop(top.backdrop), _VIEW, _BACK_WALL)
        widgets.draw_bordered(canvas, _HOST, portrait(top.rivals[0].portrait)[Mood.IDLE], 1)
    else:
        canvas.blit(tower_picture(pack.tower, is_won), _VIEW, _CROWN)
    text.write_wrapped(canvas, pack.blurb, _BLURB)
    if not is_open:
        draw_centred(canvas, widgets.enlarged(sprite("ui/padlock")), *_PADLOCK)
        text.write(canvas, how_to_unlock(pack), (INSIDE.x, _STANDING_Y), text.ACCENT)
        return
    standing = "won!" if is_won else f"at floor {progress.open_floors(pack.levels)}"
    widgets.draw_stars(canvas, (INSIDE.x - 1, _STANDING_Y - 2), (True,))
    text.write(canvas, stars_of(pack, progress), (INSIDE.x + 11, _STANDING_Y), text.ACCENT)
    text.write(canvas, standing, (INSIDE.right, _STANDING_Y), text.BRIGHT, "right")


def explanation(error: LevelError) -> str:
    return f"{error.path.name}: {error.cause}"


def paint_error_card(canvas: pygame.Surface, error: LevelError) -> None:
    """As much as fits; choosing it pages through the rest."""
    paint_card(canvas, "something is wrong", "cannot be loaded")
    rows = _WORDS.height // text.LINE_HEIGHT
    page, *more = fonts.paginate(explanation(error), fonts.SMALL, _WORDS.width, rows - 1)
    lines = (*page, "(choose it to read on)") if more else page
    text.write_wrapped(canvas, "\n".join(lines), _WORDS, text.BRIGHT)


def paint_folder_card(canvas: pygame.Surface, folder: Path) -> None:
    paint_card(canvas, "levels and packs", "add your own")
    words = "Drop a level file, a folder or a zip on this window, or put it in:"
    text.write_wrapped(canvas, words, _WORDS, text.BRIGHT)
    lines = _path_lines(folder)
    box = pygame.Rect(_PATH.topleft, (_PATH.width, len(lines) * text.LINE_HEIGHT - 2))
    draw_panel(canvas, "panel-black", box.inflate(8, 10))
    for row, line in enumerate(lines):
        text.write(canvas, line, (_PATH.x, _PATH.y + row * text.LINE_HEIGHT), _PATH_LOOK)
    words = "Ten lines make a level: see the manual. Choose this to look in the folder again."
    text.write_wrapped(canvas, words, _AFTERWORD)


def _path_lines(folder: Path) -> list[str]:
    """Broken after a slash where it can be. Of a path that is too long, the end is kept."""
    lines = [""]
    for part in re.split(r"(?<=[/\\])", str(folder)):
        if fonts.measure(lines[-1] + part, fonts.CASED) > _PATH.width and lines[-1]:
            lines.append("")
        lines[-1] += part
        while fonts.measure(lines[-1], fonts.CASED) > _PATH.width:
            start = fonts.longest_start(lines[-1], fonts.CASED, _PATH.width)
            lines[-1:] = start, lines[-1].removeprefix(start)
    rows = _PATH.height // text.LINE_HEIGHT
    return lines if len(lines) <= rows else ["...", *lines[1 - rows :]]
