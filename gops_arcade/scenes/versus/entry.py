"""The ways into Versus."""

from gops_arcade.formats import Json
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.table.keeping import decode_contest
from gops_arcade.scenes.versus.lobby import LobbyScene
from gops_arcade.scenes.versus.start import VersusFlow


def enter(game: Game) -> None:
    game.stack.push(LobbyScene(game))


def resume(game: Game, state: Json) -> None:
    VersusFlow(game, decode_contest(game, state)).resume(game.stack.push)
