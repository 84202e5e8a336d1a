"""The ways into Study. A match that was taken up waits for Continue."""

from gops_arcade.chores import Steps
from gops_arcade.formats import Json, expect
from gops_arcade.graphics.sprites import sheet
from gops_arcade.play import decode_series
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.review.art import room
from gops_arcade.scenes.study.hub import HubScene
from gops_arcade.scenes.study.take_up import TakeUpFlow
from gops_arcade.study.marks import why_no_chances
from gops_arcade.study.puzzles import puzzles


def enter(game: Game) -> None:
    game.stack.push(HubScene(game))


def resume(game: Game, state: Json) -> None:
    series = decode_series(state["series"])
    if why_no_chances(series.match):
        raise ValueError("it is not a plain duel")
    TakeUpFlow(game, series, expect(state["backdrop"], str)).resume(game.stack.push)


def prepare(game: Game) -> Steps:
    yield room()
    yield sheet("sprites/study")
    yield puzzles()
