"""The ways into Arcade."""

from gops_arcade.arcade import Run
from gops_arcade.arcade.bosses import read_bosses
from gops_arcade.arcade.charms import all_charms
from gops_arcade.chores import Steps
from gops_arcade.formats import Json
from gops_arcade.graphics.sprites import picture, sheet
from gops_arcade.scenes.arcade import art, director, keeping
from gops_arcade.scenes.arcade.foyer import FoyerScene
from gops_arcade.scenes.game import Game


def enter(game: Game) -> None:
    game.stack.push(FoyerScene(game))


def resume(game: Game, state: Json) -> None:
    enter(game)
    if run := keeping.saved_run(game.store):
        director.resume(game, run, game.stack.push)
    else:  # the game was cut off just as the run ended
        game.store.waiting.clear(keeping.MODE)


def start_at_once(game: Game, seed: int | None) -> None:
    """A cabinet that lost its power goes on with its run, unless `seed` asks for another."""
    enter(game)
    saved = keeping.saved_run(game.store)
    if saved and seed in (None, saved.seed):
        director.resume(game, saved, game.stack.push)
    else:
        director.start(game, Run.begin(seed), game.stack.push)


def prepare(game: Game) -> Steps:
    yield picture("arcade/foyer")
    for name in ("arcade", "charms", "masked", "notebook"):
        yield sheet(f"sprites/{name}")
    yield all_charms()
    yield keeping.saved_run(game.store)
    yield Run.begin(0)  # which reads the rivals' stock
    yield art.hall(1)
    yield from read_bosses()
