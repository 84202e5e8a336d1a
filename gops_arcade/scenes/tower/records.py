"""Records: stars, wins and losses against each opponent."""

from collections.abc import Sequence

import pygame

from gops_arcade.campaign import Level
from gops_arcade.campaign.pack import Pack
from gops_arcade.campaign.progress import STARS, Progress, Record
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import WIDTH, Layer
from gops_arcade.graphics.palette import INK
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, portrait, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import draw_page
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.prompts import BACK, Prompt

_COLUMNS, _CARDS = 6, 12
_CARD = pygame.Rect(0, 28, 52, 67)
_FACE = pygame.Rect(3, 3, 46, 44)  # within a card
_CROP = pygame.Rect((1, 2), _FACE.size)  # of a portrait
_NAME_Y, _STARS_Y = 49, 57
_MARGIN, _TOTALS_Y = 8, 15


class RecordsScene(Scene):
    def __init__(self, game: Game, pack: Pack, progress: Progress) -> None:
        super().__init__(game)
        self._progress = progress
        self._levels = pack.levels
        self._pages = -(-len(self._levels) // _CARDS)
        self._page = 0
        self._layer = Layer(self._paint)

    def prompts(self) -> Sequence[Prompt]:
        return (Prompt(Action.LEFT, "page"), BACK) if self._pages > 1 else (BACK,)

    def handle(self, press: Press) -> None:
        if (press.sideways or press.action is Action.CONFIRM) and self._pages > 1:
            self._page = (self._page + (press.sideways or 1)) % self._pages
            self.game.audio.play("page")
        else:
            super().handle(press)

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, self._page)

    def _paint(self, canvas: pygame.Surface) -> None:
        draw_page(canvas, self, "records")
        progress, floors = self._progress, self._levels
        records = list(map(progress.record, floors))
        widgets.draw_stars(canvas, (_MARGIN, _TOTALS_Y - 2), (True,))
        stars = f"{progress.count_stars(floors)}/{STARS * len(floors)}"
        text.write(canvas, stars, (_MARGIN + 12, _TOTALS_Y), text.OUTLINED_ACCENT)
        tally = f"won {sum(r.wins for r in records)}, lost {sum(r.losses for r in records)}"
        text.write(canvas, tally, (WIDTH - _MARGIN, _TOTALS_Y), text.OUTLINED, "right")
        first, opened = self._page * _CARDS, progress.open_floors(floors)
        shown = range(first, min(first + _CARDS, len(floors)))
        left = (WIDTH - min(len(shown), _COLUMNS) * _CARD.width) // 2
        top = _CARD.y + (_CARD.height // 2 if len(shown) <= _COLUMNS else 0)
        for index in shown:
            row, column = divmod(index - first, _COLUMNS)
            card = pygame.Rect((left + column * _CARD.width, top + row * _CARD.height), _CARD.size)
            _paint_card(canvas, card, floors[index], records[index], index < opened)


def _paint_card(
    canvas: pygame.Surface, card: pygame.Rect, level: Level, record: Record, is_open: bool
) -> None:
    is_perfect = all(record.stars)
    draw_panel(canvas, "panel" if is_perfect else "panel-dim", card)
    window = _FACE.move(card.topleft)
    if is_open:
        mood = Mood.HURT if is_perfect else Mood.IDLE if record.cleared else Mood.GLOATING
        canvas.blit(portrait(level.rivals[0].portrait)[mood], window, _CROP)
        text.write(
            canvas, _short(level.name), (card.centerx, card.y + _NAME_Y), text.BRIGHT, "centre"
        )
    else:
        canvas.fill(INK, window)
        draw_centred(canvas, sprite("ui/padlock"), *window.center)
        text.write(canvas, "???", (card.centerx, card.y + _NAME_Y), text.QUIET, "centre")
    number = text.label(str(level.floor), text.ACCENT)
    canvas.fill(INK, (*window.topleft, number.width + 3, number.height + 3))
    canvas.blit(number, window.move(1, 1))
    y = card.y + _STARS_Y
    if record.wins or record.losses:
        widgets.draw_stars(canvas, (window.x - 1, y - 2), record.stars)
        tally = f"{min(record.wins, 99)}-{min(record.losses, 99)}"
        text.write(canvas, tally, (window.right, y), text.BODY, "right")
    else:
        widgets.draw_stars(canvas, (card.centerx - 14, y - 2), record.stars)


def _short(name: str) -> str:
    while fonts.measure(name, fonts.SMALL) > _FACE.width and " " in name:
        name = name.rpartition(" ")[0].removesuffix(" and")
    return fonts.longest_start(name, fonts.SMALL, _FACE.width)
