"""The scene stack: push, pop and replace, with overlays and wipes."""

import functools
from dataclasses import replace

import pygame

from gops_arcade.audio import Audio
from gops_arcade.controls import Action, Press
from gops_arcade.graphics.canvas import HEIGHT, SIZE, WIDTH, Point
from gops_arcade.graphics.palette import dimmed
from gops_arcade.graphics.sprites import sprite
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.prompts import PromptBar
from gops_arcade.storage import Settings

WIPE_SECONDS = 0.36
_COVERED_SECONDS = 0.025
_TILE, _TILE_SIZES = 20, 8


class Stack:
    """Changes take effect at once; a wipe is only a picture over them. Empty means quit."""

    def __init__(self, audio: Audio, settings: Settings) -> None:
        self.scenes: list[Scene] = []
        self.discarded = 0  # whole screens, not overlays
        self._audio = audio
        self._settings = settings
        self._bar = PromptBar()
        self._beneath: pygame.Surface | None = None
        self._last_frame: pygame.Surface | None = None
        self._wiped: pygame.Surface | None = None
        self._wipe_age = 0.0

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def is_covered(self) -> bool:
        """A wipe has only just begun, so the last scene's picture still fills the screen."""
        return self._wiped is not None and self._wipe_age < _COVERED_SECONDS

    def push(self, scene: Scene) -> None:
        self._change(len(self.scenes), scene)

    def pop(self) -> None:
        self._change(len(self.scenes) - 1)

    def replace(self, scene: Scene) -> None:
        self._change(len(self.scenes) - 1, scene)

    def return_to(self, scene: Scene) -> None:
        self._change(self.scenes.index(scene) + 1)

    def return_to_bottom(self, *then: Scene) -> None:
        """Leave every scene but the first, and push any that are given."""
        self._change(1, *then)

    def clear(self) -> None:
        self._change(0)

    def handle(self, press: Press) -> None:
        if self.scenes:
            if press.action is Action.ESCAPE:
                press = replace(press, action=self.top.escape_means)
            self.top.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        if not self.scenes:
            return
        if clicked and (action := self._bar.action_at(position)):
            self.handle(Press(action, self.top.game.controls.last_used))
        else:
            self.top.point(position, clicked)

    def update(self, seconds: float) -> None:
        self._wipe_age += seconds
        if self.scenes:
            self.top.clock += seconds
            self.top.update(seconds)

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.scenes:
            return
        scene = self.top
        if scene.is_overlay and not scene.hides_beneath:
            if self._beneath is None:
                next(s for s in reversed(self.scenes) if not s.is_overlay).draw(canvas)
                self._beneath = dimmed(canvas, scene.shade)
            canvas.blit(self._beneath, (0, 0))
        scene.draw(canvas)
        device = scene.game.controls.last_used
        self._bar.draw(canvas, scene.prompts(), device, scene.escape_means, scene.prompt_align)
        scene.draw_footer(canvas)
        if self._wiped and self._wipe_age < WIPE_SECONDS:
            _draw_wipe(canvas, self._wiped, self._wipe_age / WIPE_SECONDS)
        self._last_frame = canvas

    def _change(self, keep: int, *added: Scene) -> None:
        removed = self.scenes[keep:]
        self.scenes[keep:] = added
        self._beneath = None
        for scene in removed:
            scene.on_removed()
            self.discarded += not scene.is_overlay
        if not all(scene.is_overlay for scene in (*removed, *added)):
            self._start_wipe()
        if track := next((scene.music for scene in reversed(self.scenes) if scene.music), None):
            self._audio.play_music(track)
        if self.scenes:
            self.top.on_top()

    def _start_wipe(self) -> None:
        if self._last_frame and not self._settings.reduced_motion:
            self._wiped, self._wipe_age = self._last_frame.copy(), 0.0
            self._audio.play("wipe")


def _draw_wipe(canvas: pygame.Surface, old: pygame.Surface, progress: float) -> None:
    """A wave of diamonds that swell over the old picture and shrink from the new one."""
    crest = round(progress * (WIDTH // _TILE + 2 * _TILE_SIZES)) - _TILE_SIZES
    edge = max(0, crest * _TILE)
    canvas.blit(old, (edge, 0), ((edge, 0), SIZE))
    for column in range(WIDTH // _TILE):
        if (size := _TILE_SIZES - abs(column - crest)) > 0:
            canvas.blit(_wipe_column(size), (column * _TILE, 0))


@functools.cache
def _wipe_column(size: int) -> pygame.Surface:
    column = pygame.Surface((_TILE, HEIGHT), pygame.SRCALPHA)
    column.fblits([(sprite(f"ui/wipe-{size}"), (0, y)) for y in range(0, HEIGHT, _TILE)])
    return column
