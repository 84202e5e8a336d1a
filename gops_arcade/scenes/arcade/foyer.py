"""Arcade's own menu, beside a cabinet that shows one masked rival after another."""

from collections.abc import Sequence

import pygame

from gops_arcade import wall_clock
from gops_arcade.arcade import Run
from gops_arcade.arcade.rivals import draw_look
from gops_arcade.content.assets import portrait_file
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import Layer
from gops_arcade.graphics.palette import ICE, SKY, WHITE
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, picture
from gops_arcade.scenes.arcade import director, keeping
from gops_arcade.scenes.arcade.code_entry import CodeScene
from gops_arcade.scenes.arcade.page import table_name
from gops_arcade.scenes.arcade.top_ten import TopTenScene
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import MenuScene
from gops_arcade.scenes.ui.menu import ROW_HEIGHT, Button, Menu
from gops_arcade.storage.arcade import arcade_file
from gops_arcade.wording import counted

_COLUMN_X = 92
_HEADING_Y, _BEST_Y = 12, 42
_MENU = pygame.Rect(_COLUMN_X - 56, 58, 112, 5 * ROW_HEIGHT)
_HELP = pygame.Rect(10, 129, 164, 30)
_SCREEN = pygame.Rect(203, 43, 70, 53)
_TWINKLES = ((198, 13), (278, 28), (32, 14))
_SECONDS_A_RIVAL = 2.4
_HEADING = text.style(fonts.BANNER, WHITE, WHITE, ICE, ICE, SKY, SKY, outline=True, drop=2)


class FoyerScene(MenuScene):
    music = "arcade"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._layer = Layer(self._paint)
        self._rivals_shown = 0
        self._look = draw_look(game.effects)
        self._best = ""
        self.on_top()

    def on_top(self) -> None:
        """A run may have been saved, or ended, since the menu was last seen."""
        rows = self._rows()
        old = vars(self).get("menu")
        index = old.index if old and len(old.rows) == len(rows) else 0
        area = _MENU.inflate(0, len(rows) * ROW_HEIGHT - _MENU.height)
        self.menu = Menu(self.game.audio, rows, area, index)
        scores = arcade_file(self.game.store).value.scores
        self._best = f"high score {scores[0].score} {scores[0].initials}" if scores else "free play"

    def _rows(self) -> Sequence[Button]:
        game, stack, today = self.game, self.game.stack, wall_clock.now().date()
        best = arcade_file(game.store).value.best_on(today)
        rows = [
            Button(
                "new run",
                lambda: director.start_fresh(game, stack.push),
                "Twelve tables, three lives, five charms. Work out each habit.",
            ),
            Button(
                "daily run",
                lambda: director.start(game, Run.daily_run(wall_clock.now().date()), stack.push),
                "Today's run is the same for everyone." + f" Your best is {best}." * bool(best),
            ),
            Button(
                "enter a code",
                lambda: stack.push(CodeScene(game, self._start_from_code)),
                "Every run has a code. Play one again, or try a friend's.",
            ),
            Button(
                "top ten",
                lambda: stack.push(TopTenScene(game, self._start_from_code)),
                "The best runs played here.",
            ),
        ]
        if run := keeping.saved_run(game.store):
            lives = counted(run.lives, "life", "lives")
            about = f"{table_name(run.number)}.\n{lives} and {run.score} points."
            rows.insert(
                0, Button("continue", lambda: director.resume(game, run, stack.push), about)
            )
        return rows

    def _start_from_code(self, seed: int) -> None:
        director.start(self.game, Run.begin(seed), self.game.stack.replace)

    def handle(self, press: Press) -> None:
        is_start = press.action is Action.PAUSE
        super().handle(Press(Action.CONFIRM, press.device) if is_start else press)

    def update(self, seconds: float) -> None:
        if self.clock // _SECONDS_A_RIVAL > self._rivals_shown:
            self._rivals_shown += 1
            self._look = draw_look(self.game.effects, unlike=self._look)

    def _paint(self, canvas: pygame.Surface) -> None:
        canvas.blit(picture("arcade/foyer"), (0, 0))
        text.write(canvas, "arcade", (_COLUMN_X, _HEADING_Y), _HEADING, "centre")
        text.write(canvas, self._best, (_COLUMN_X, _BEST_Y), text.OUTLINED_ACCENT, "centre")
        draw_panel(canvas, "panel-neon", self.menu.area.inflate(-4, 8))
        draw_panel(canvas, "panel-black", _HELP)
        inside = _HELP.inflate(-12, -8)
        spare_lines = max(0, 3 - len(fonts.wrap(self.menu.help, fonts.SMALL, inside.width)))
        text.write_wrapped(canvas, self.menu.help, inside.move(0, 4 * spare_lines), align="centre")

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, (self.menu.help, self.menu.area.height, self._best))
        mood = Mood.GLOATING if self.clock / _SECONDS_A_RIVAL % 1 > 0.65 else Mood.IDLE
        face = widgets.face(portrait_file(f"masked-{self._look.parts}"), mood, self.clock)
        draw_centred(canvas, face, *_SCREEN.center)
        for index, centre in enumerate(_TWINKLES):
            widgets.draw_twinkle(canvas, centre, self.clock + index * 0.9, 2.7)
        self.menu.draw(canvas, self.clock)
