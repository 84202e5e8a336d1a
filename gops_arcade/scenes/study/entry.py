"""The way into Study. Nothing here waits for Continue."""

from gops_arcade.scenes.game import Game
from gops_arcade.scenes.study.hub import HubScene


def enter(game: Game) -> None:
    game.stack.push(HubScene(game))
