"""The ways into Quick Match."""

from gops_arcade.formats import Json
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.quick.flow import QuickFlow
from gops_arcade.scenes.quick.setup import QuickMatchScene
from gops_arcade.scenes.table.keeping import decode_contest


def enter(game: Game) -> None:
    game.stack.push(QuickMatchScene(game))


def resume(game: Game, state: Json) -> None:
    QuickFlow(game, decode_contest(game, state)).resume(game.stack.push)
