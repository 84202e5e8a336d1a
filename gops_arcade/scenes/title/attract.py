"""What the title shows, by turns, when nobody is there: the top ten, and a match."""

from gops_arcade.scenes.arcade.top_ten import AttractPage
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.title.demo import start_demo
from gops_arcade.storage.arcade import arcade_file


def attract(game: Game, turn: int) -> None:
    """An empty top ten is passed over."""
    if turn % 2 == 0 and arcade_file(game.store).value.scores:
        game.stack.push(AttractPage(game))
    else:
        start_demo(game)
