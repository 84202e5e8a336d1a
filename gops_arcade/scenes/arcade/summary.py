"""The picture of a finished run: its score, every rival met, and what the charms paid."""

import pygame

from gops_arcade.arcade import DRAWN, LOST, SLOTS, TABLES, WON, Run, TableResult
from gops_arcade.content.assets import portrait_file
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, Layer, Point
from gops_arcade.graphics.palette import GOLD, GREEN, LEMON, LIME, MIST, NIGHT, RED, shaded
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, portrait, sprite
from gops_arcade.scenes.arcade.art import charm_icon, hall
from gops_arcade.wording import counted

SCORE_CENTRE = (54, 112)

_HEADING_Y = 8
_PLAYER = pygame.Rect(6, 28, 96, 131)
_PORTRAIT = (30, 35)
_VERDICT_Y, _CODE_Y, _DAY_Y = 126, 138, 149
_RIVALS = pygame.Rect(105, 28, 209, 77)
_FIRST_FACE, _FACE_SIZE, _FACE_PITCH = (111, 46), 24, (28, 28)
_EYES = pygame.Rect(12, 13, _FACE_SIZE, _FACE_SIZE)  # the part of a portrait that is shown
_COLUMNS, _ROWS = 7, 2
_CHARMS = pygame.Rect(105, 108, 209, 51)
_FIRST_SOCKET, _SOCKET_PITCH, _PAID_Y = (122, 134), 23, 148
_FIGURES = pygame.Rect(231, 115, 77, 39)
_FIGURE_PITCH = 11
_INSET = 6
_BORDERS = {WON: GREEN, LOST: RED, DRAWN: MIST}
_SCORE = text.style(fonts.NUMERALS, LEMON, LEMON, GOLD, outline=True, drop=1)
_PAID = text.style(fonts.SMALL, LIME)


class RunSummary:
    """Its scene sets how many rivals and how much of the score are shown so far."""

    def __init__(self, run: Run, verdict: str) -> None:
        self.run = run
        self.results = run.past[-_COLUMNS * _ROWS :]
        self.faces_shown = 0
        self.score_shown = 0
        self.verdict_shown = False
        self._verdict = verdict
        self._faces: list[pygame.Surface] = []
        self._still = Layer(self._paint)

    @property
    def is_triumph(self) -> bool:
        return self.run.cleared >= TABLES

    def draw(self, canvas: pygame.Surface) -> None:
        self._still.draw(canvas)
        if len(self._faces) < self.faces_shown:  # one a frame, since each may have to be loaded
            self._faces.append(_small_face(self.results[len(self._faces)]))
        canvas.fblits([(face, _face_corner(index)) for index, face in enumerate(self._faces)])
        draw_centred(canvas, text.label(str(self.score_shown), _SCORE), *SCORE_CENTRE)
        if self.verdict_shown:
            at = (_PLAYER.centerx, _VERDICT_Y)
            text.write(canvas, self._verdict, at, _PAID, "centre", _PLAYER.width - _INSET)

    def _paint(self, canvas: pygame.Surface) -> None:
        canvas.blit(shaded(hall(self.run.number), 1), (0, 0))
        heading = "all twelve cleared!" if self.is_triumph else "game over"
        text.write(canvas, heading, (CENTRE_X, _HEADING_Y), text.HEADLINE, "centre")
        for panel in (_PLAYER, _RIVALS, _CHARMS):
            draw_panel(canvas, "panel", panel)
        self._paint_player(canvas)
        self._paint_rivals(canvas)
        self._paint_charms(canvas)
        self._paint_figures(canvas)

    def _paint_player(self, canvas: pygame.Surface) -> None:
        run, x = self.run, _PLAYER.centerx
        face = portrait(portrait_file("cat"))[Mood.GLOATING if self.is_triumph else Mood.HURT]
        widgets.draw_framed(canvas, _PORTRAIT, face, "score", 0)
        text.write(canvas, f"code {run.code}", (x, _CODE_Y), text.STRONG, "centre")
        if run.daily:
            text.write(canvas, f"daily, {run.daily}", (x, _DAY_Y), text.QUIET, "centre")

    def _paint_rivals(self, canvas: pygame.Surface) -> None:
        run, y = self.run, _RIVALS.y + _INSET
        cleared = f"{counted(run.cleared, 'table')} cleared"
        text.write(canvas, cleared, (_RIVALS.x + _INSET, y), text.TITLE)
        if len(self.results) < len(run.past):
            note = f"the last {len(self.results)}"
            text.write(canvas, note, (_RIVALS.right - _INSET, y + 1), text.QUIET, "right")
        for index in range(_COLUMNS * _ROWS):
            area = pygame.Rect(_face_corner(index), (_FACE_SIZE + 2, _FACE_SIZE + 2))
            draw_panel(canvas, "panel-black", area)

    def _paint_charms(self, canvas: pygame.Surface) -> None:
        charms, (left, y) = self.run.charms, _FIRST_SOCKET
        heading = "your charms paid" if charms else "no charms"
        text.write(canvas, heading, (_CHARMS.x + _INSET, _FIGURES.y), text.QUIET)
        for slot in range(SLOTS):
            x = left + slot * _SOCKET_PITCH
            draw_centred(canvas, sprite("arcade/socket"), x, y)
            if slot < len(charms):
                draw_centred(canvas, charm_icon(charms[slot].id), x, y)
                if paid := sum(result.earned.get(charms[slot].id, 0) for result in self.run.past):
                    text.write(canvas, str(paid), (x, _PAID_Y), _PAID, "centre")

    def _paint_figures(self, canvas: pygame.Surface) -> None:
        past = self.run.past
        wins = [result for result in past if result.outcome == WON]
        chain = max((result.best_chain for result in past), default=0)
        figures = {
            "best chain": f"+{chain}",  # points, not links
            "best margin": max((result.margin for result in wins), default=0),
            "hard doors": sum(result.door.is_hard for result in wins),
            "bosses": sum(result.door.is_boss for result in wins),
        }
        for row, (name, figure) in enumerate(figures.items()):
            y = _FIGURES.y + row * _FIGURE_PITCH
            text.write(canvas, name, (_FIGURES.left, y), text.QUIET)
            text.write(canvas, str(figure), (_FIGURES.right, y), text.ACCENT, "right")


def _face_corner(index: int) -> Point:
    row, column = divmod(index, _COLUMNS)
    return _FIRST_FACE[0] + column * _FACE_PITCH[0], _FIRST_FACE[1] + row * _FACE_PITCH[1]


def _small_face(result: TableResult) -> pygame.Surface:
    """A close-up, in a border that says how the table went. A loss shows the life that it cost."""
    mood = {WON: Mood.HURT, LOST: Mood.GLOATING}.get(result.outcome, Mood.IDLE)
    picture = portrait(result.door.rival.portrait)[mood]
    face = pygame.Surface((_FACE_SIZE + 2, _FACE_SIZE + 2))
    face.fill(_BORDERS[result.outcome])
    face.blit(picture, (1, 1), _EYES)
    if result.outcome == LOST:
        heart = sprite("arcade/heart")
        corner = heart.get_rect(bottomright=(_FACE_SIZE + 1, _FACE_SIZE + 1))
        face.fill(NIGHT, corner)
        face.blit(heart, corner)
    return face
