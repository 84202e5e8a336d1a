"""The ways into the campaign."""

from pathlib import Path

from gops_arcade.campaign import AFTER_HOURS_ID
from gops_arcade.chores import Steps
from gops_arcade.formats import Json
from gops_arcade.graphics.scenery import tower_picture
from gops_arcade.graphics.sprites import portrait
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.tower.map import TowerScene, enter_tower
from gops_arcade.scenes.tower.shelf import install_dropped
from gops_arcade.scenes.tower.slots import SlotsScene
from gops_arcade.storage import SLOTS


def enter(game: Game) -> None:
    game.stack.push(SlotsScene(game))


def resume(game: Game, state: Json) -> None:
    """The attempts are in the slots, and the slot that was used last comes first."""
    waiting = [slot for slot in SLOTS if game.store.progress(slot).attempt]
    if not waiting:
        raise ValueError("its slot cannot be read")
    slot = game.settings.last_slot if game.settings.last_slot in waiting else waiting[0]
    enter_tower(game, slot, game.stack.push, resume=True)


def install(game: Game, path: Path, show: bool) -> None:
    """A level or a pack has been dropped on the window. To `show` it opens the shelf there."""
    if (installed := install_dropped(game, path)) and show:
        tower = TowerScene(game, game.settings.last_slot)
        game.stack.push(tower)
        tower.open_shelf(installed)


def prepare(game: Game) -> Steps:
    tower = game.library.tower
    has_won = any(game.store.progress(slot).has_won(tower) for slot in SLOTS)
    yield tower_picture(tower.tower, has_won)
    for level in tower.levels:
        yield portrait(level.rivals[0].portrait)
    yield game.tutorial
    if has_won:
        yield from game.library.read_ahead(AFTER_HOURS_ID)
