"""A boss's entrance: eyes in the dark, then the face and the name."""

from collections.abc import Callable, Sequence

import pygame

from gops_arcade.campaign import Level
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import WIDTH
from gops_arcade.graphics.palette import GOLD, INK
from gops_arcade.graphics.particles import Particles
from gops_arcade.graphics.scenery import backdrop
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, portrait, sprite
from gops_arcade.graphics.timeline import Script, Timeline, Tween, between, ease_out, hold
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.prompts import BACK, Prompt

_BEAT = 0.3  # the fanfare strikes three times, this far apart
_READING_SECONDS = 2.2
_BAND = pygame.Rect(0, 22, WIDTH, 118)
_SLIT_HEIGHT = 56
_EYES, _EYES_SCALE = pygame.Rect(0, 13, 48, 14), 4
_TAPE_HEIGHT, _TAPE_PITCH, _TAPE_SPEED = 11, 52, 40
_TAPE = text.style(fonts.BOLD, INK)
_FACE = pygame.Rect(16, 33, 96, 96)
_WORDS = pygame.Rect(122, 86, 190, 37)
_WING_Y, _NAME_Y = 42, 54
_SLIDE, _SHAKE = 120, 3


class EntranceScene(Scene):
    prompt_align = "right"

    def __init__(self, game: Game, level: Level, then: Callable[[], None]) -> None:
        super().__init__(game)
        self.level = level
        self._then = then
        self._faces = portrait(level.rivals[0].portrait)
        self._room = backdrop(level.backdrop)
        self._eyes: pygame.Surface | None = None
        self._opened = 0.0  # the slit
        self._arrived: float | None = None  # the face
        self._sparks = Particles(game.effects)
        self._timeline = Timeline(self._script())

    def _script(self) -> Script:
        audio, calm = self.game.audio, self.game.settings.reduced_motion
        yield hold(_BEAT)  # for the wipe
        audio.play_music(None)
        audio.play("boss-entrance")
        self._look(Mood.BLINK)
        yield Tween(_BEAT, lambda done: setattr(self, "_opened", 1 if calm else done), ease_out)
        self._look(Mood.IDLE)
        yield hold(_BEAT)
        if not calm:
            self._sparks.burst("effects/spark", _FACE.center, 14, 150, 60)
        yield Tween(_BEAT, lambda done: setattr(self, "_arrived", 1 if calm else done), ease_out)
        yield hold(_READING_SECONDS)
        self._then()

    def _look(self, mood: Mood) -> None:
        self._eyes = pygame.transform.scale_by(self._faces[mood].subsurface(_EYES), _EYES_SCALE)

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.CONFIRM, "skip"), BACK

    def handle(self, press: Press) -> None:
        if press.action in (Action.CONFIRM, Action.PAUSE):
            self._then()
        else:
            super().handle(press)

    def update(self, seconds: float) -> None:
        self._sparks.update(seconds)
        self._timeline.update(seconds)

    def draw(self, canvas: pygame.Surface) -> None:
        arrived = self._arrived
        height = between(_SLIT_HEIGHT * self._opened, _BAND.height, arrived or 0)
        band = _BAND.inflate(0, round(height) - _BAND.height)
        canvas.blit(self._room, (0, 0))
        canvas.set_clip(band)
        if arrived is not None:
            canvas.blit(widgets.rays("hearts", self.motion_clock), (0, 0))
            self._draw_boss(canvas, arrived)
        elif self._eyes:
            canvas.fill(INK)
            draw_centred(canvas, self._eyes, *band.center)
        canvas.set_clip(None)
        self._draw_tape(canvas, band.top - _TAPE_HEIGHT, 1)
        self._draw_tape(canvas, band.bottom, -1)
        self._sparks.draw(canvas)

    def _draw_boss(self, canvas: pygame.Surface, arrived: float) -> None:
        level, away = self.level, 1 - arrived
        shake = round(_SHAKE * away) * (-1) ** int(self.clock * 30)
        face = widgets.enlarged(self._faces[Mood.GLOATING])
        widgets.draw_bordered(canvas, _FACE.move(-round(_SLIDE * away), shake), face, 1)
        if away > 0.1:
            return
        x, room = _WORDS.centerx, _WORDS.width
        text.write(canvas, level.wing, (x, _WING_Y), text.OUTLINED_ACCENT, "centre", room)
        text.write(canvas, level.name, (x, _NAME_Y), text.SHOUT, "centre", room)
        if words := level.entrance or level.blurb:
            draw_panel(canvas, "panel-black", _WORDS)
            lines = len(fonts.wrap(words, fonts.SMALL, room - 14))
            box = _WORDS.inflate(-14, (lines * text.LINE_HEIGHT - 3) - _WORDS.height)
            text.write_wrapped(canvas, words, box, text.BRIGHT, "centre")

    def _draw_tape(self, canvas: pygame.Surface, top: int, direction: int) -> None:
        word, diamond = text.label("boss", _TAPE), sprite("ui/diamond")
        drift = round(direction * self.motion_clock * _TAPE_SPEED) % _TAPE_PITCH
        canvas.fill(INK, (0, top - 1, WIDTH, _TAPE_HEIGHT + 2))
        canvas.fill(GOLD, (0, top, WIDTH, _TAPE_HEIGHT))
        for x in range(-drift, WIDTH, _TAPE_PITCH):
            canvas.blit(word, (x, top + 2))
            draw_centred(canvas, diamond, x + (word.width + _TAPE_PITCH) // 2, top + 5)
