"""A screen that follows a match, with a row of buttons for the ways on."""

from collections.abc import Callable

from gops_arcade.controls import Action, Press
from gops_arcade.graphics.canvas import Point
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.menu import ButtonRow


class EndScene(Scene):
    deaf_seconds = 0.5  # a press meant to skip the last reveal must not start a rematch
    menu: ButtonRow

    def __init__(self, game: Game, way_out: Callable[[], None]) -> None:
        """Back takes `way_out`."""
        super().__init__(game)
        self._way_out = way_out

    def handle(self, press: Press) -> None:
        if self.is_deaf:
            return
        if press.action is Action.BACK:
            self.game.audio.play("back")
            self._way_out()
        else:
            self.menu.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        self.menu.point(position, clicked and not self.is_deaf)
