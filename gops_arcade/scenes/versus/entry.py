"""The ways into Versus."""

from gops_arcade.chores import Steps
from gops_arcade.formats import Json
from gops_arcade.graphics.sprites import picture, sheet
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.table.keeping import decode_contest
from gops_arcade.scenes.versus.lobby import LobbyScene
from gops_arcade.scenes.versus.start import VersusFlow
from gops_arcade.scenes.versus.tournament.board import BoardScene
from gops_arcade.scenes.versus.tournament.night import MODE, Night


def enter(game: Game) -> None:
    game.stack.push(LobbyScene(game))


def resume(game: Game, state: Json) -> None:
    if MODE in state:
        game.stack.push(BoardScene(Night.restore(game, state)))
    else:
        VersusFlow(game, decode_contest(game, state)).resume(game.stack.push)


def prepare(game: Game) -> Steps:
    yield picture("party/lounge")
    yield sheet("sprites/party")
