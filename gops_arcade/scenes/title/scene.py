"""The title screen."""

import math
from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import SAFE_AREA, STAGE, WIDTH, Point
from gops_arcade.graphics.palette import RED
from gops_arcade.graphics.sprites import animation, cut_out, sprite
from gops_arcade.graphics.widgets import draw_twinkle
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.title.menu import START_SIGN, TitleMenu, draw_start_sign
from gops_arcade.scenes.title.modes import MODES, Mode, mode_of, name_of, resume
from gops_arcade.scenes.ui.menu import Button, Menu
from gops_arcade.scenes.ui.prompts import CHOOSE, OK, TEXT_Y, Prompt

DEMO_AFTER_SECONDS = 20
_OTHER_GAME = Prompt(Action.LEFT, "other game")
_BEAMS = ((214, 0.0), (290, 2.1))  # where each searchlight stands, and its phase
_CLOUDS = ((0, 84, 3.0), (1, 100, 1.8), (2, 66, 4.2))  # frame, height, pixels a second
_TWINKLES = ((243, 11), (20, 10), (184, 7), (268, 19), (208, 30), (306, 108))
_CAT = (168, 123)
_SHINE_PERIOD, _SHINE_FRAME_RATE, _SHINE_PITCH = 4.0, 16, 17


class TitleScene(Scene):
    music = "title"
    prompt_align = "left"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._idle = 0.0
        self._attractions = 0
        self._loaded: set[Mode] = set()
        # Opaque copies, which are four times quicker to draw.
        self._sky, self._lit_sky = (sprite(f"title/{n}").convert() for n in ("sky", "sky-lit"))
        self._city, self._logo = (cut_out(sprite(f"title/{name}")) for name in ("city", "logo"))
        self._beam_tops: list[int] = []
        self._night, self._searchlit = pygame.Surface(STAGE.size), pygame.Surface(STAGE.size)
        self._night.set_colorkey(RED)
        self._waiting = deque(game.store.waiting_games())  # Continue opens the first
        self.menu = self._build_menu()

    def _build_menu(self) -> Menu:
        game = self.game
        self._modes: dict[str, Mode | None] = {mode.label: mode for mode in MODES}
        games = [Button(m.label, partial(m.enter, game), m.about, m.folder) for m in MODES]
        if self._waiting:
            self._modes["continue"] = mode_of(self._waiting[0])
            games.insert(0, Button("continue", self._continue, name_of(self._waiting[0]), "play"))
        tiles = [Button("options", self._open_options, "speed, sound, screen, controls", "options")]
        if not game.settings.cabinet:
            tiles.append(Button("quit", game.stack.clear, icon="quit"))
        self._is_new = not self._waiting and not game.store.has_slots()
        return TitleMenu(game.audio, games, tiles)

    def _continue(self) -> None:
        resume(self.game, self._waiting[0])
        if self.game.stack.top is self:  # it could not go on, so the next is offered
            self.on_top()

    @property
    def _offers_others(self) -> bool:
        return len(self._waiting) > 1 and self.menu.index == 0

    def _open_options(self) -> None:
        from gops_arcade.scenes.options.options import OptionsScene

        self.game.stack.push(OptionsScene(self.game))

    def on_top(self) -> None:
        self._idle = 0.0
        self._waiting = deque(self.game.store.waiting_games())
        menu = self._build_menu()
        if menu.rows[0].label == self.menu.rows[0].label:
            menu.index = min(self.menu.index, len(menu.rows) - 1)
        self.menu = menu

    def dropped(self, path: Path) -> bool:
        """The title lies under every screen, so a pack may be dropped on any."""
        from gops_arcade.scenes.tower.entry import install

        install(self.game, path, show=self.game.stack.top is self)
        return True

    def prompts(self) -> Sequence[Prompt]:
        return (CHOOSE, OK, _OTHER_GAME) if self._offers_others else (CHOOSE, OK)

    def handle(self, press: Press) -> None:
        self._idle = 0.0
        if press.action is Action.BACK:
            self.menu.select(len(self.menu.rows) - 1)
        elif press.action is Action.PAUSE:
            self.menu.handle(Press(Action.CONFIRM, press.device))
        elif press.sideways and self._offers_others:
            self._waiting.rotate(-press.sideways)
            self.menu = self._build_menu()
            self.game.audio.play("toggle")
        else:
            self.menu.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        self._idle = 0.0
        if self._is_new and START_SIGN.collidepoint(position):
            self.menu.select(0)
            super().point(position, clicked)
        else:
            self.menu.point(position, clicked)

    def update(self, seconds: float) -> None:
        self._idle += seconds
        if (mode := self._modes.get(self.menu.selected.label)) and mode not in self._loaded:
            self._loaded.add(mode)
            self.game.chores.add(mode.load_ahead(self.game))
        if self._idle >= DEMO_AFTER_SECONDS:
            from gops_arcade.scenes.title.attract import attract

            attract(self.game, self._attractions)
            self._attractions += 1

    def draw(self, canvas: pygame.Surface) -> None:
        self._draw_sky(canvas)
        canvas.blit(self._city, (0, 0))
        canvas.blit(animation("title/cat")[int(self.clock * 1.5) % 2], _CAT)
        canvas.blit(self._logo, (0, 0))
        shine = animation("title/shine")
        if (frame := int(self.clock % _SHINE_PERIOD * _SHINE_FRAME_RATE)) < len(shine):
            canvas.blit(shine[frame], (4 + frame * _SHINE_PITCH, 0))
        for index, centre in enumerate(_TWINKLES):
            draw_twinkle(canvas, centre, self.clock + index * 0.83, 3.1)
        self.menu.draw(canvas, self.clock)
        if self._is_new:
            draw_start_sign(canvas, self.clock)

    def draw_footer(self, canvas: pygame.Surface) -> None:
        words = self.menu.help or "the game of pure strategy"
        text.write(canvas, words, (SAFE_AREA.right, TEXT_Y), text.ACCENT, "right")

    def _draw_sky(self, canvas: pygame.Surface) -> None:
        """The searchlights are holes cut in the night, which show a brighter sky behind it."""
        clock = self.motion_clock
        tops = [round(x + 90 * math.sin(clock * 0.45 + phase - 0.6)) for x, phase in _BEAMS]
        if tops != self._beam_tops:
            self._beam_tops = tops
            self._night.blit(self._sky, (0, 0))
            for (x, _), top in zip(_BEAMS, tops, strict=True):
                pygame.draw.polygon(self._night, RED, ((x, 170), (top - 18, 0), (top + 18, 0)))
            self._searchlit.blit(self._lit_sky, (0, 0))
            self._searchlit.blit(self._night, (0, 0))
        canvas.blit(self._searchlit, (0, 0))
        for frame, y, speed in _CLOUDS:
            drift = (200 + 70 * frame + clock * speed) % (WIDTH + 70) - 70
            canvas.blit(animation("title/cloud")[frame], (drift, y))
