"""What is loaded while the title is up, because every mode will soon need it."""

from gops_arcade.chores import Steps, importing
from gops_arcade.graphics.sprites import sheet
from gops_arcade.scenes.game import Game
from gops_arcade.storage import SLOTS

_SHEETS = ("rays-violet", "rays-duel", "cards", "prizes")
_SOUNDS = ("move", "confirm", "back", "wipe", "versus", "deal", "cursor", "place", "page")


def load_ahead(game: Game) -> Steps:
    for module in ("subprocess", "tomllib", "gops_arcade.ai"):
        yield from importing(module)
    from gops_arcade.ai import check_tables

    check_tables()
    yield None
    for module in ("storage.saves", "campaign.library", "ai.thinker", "scenes.flow"):
        yield from importing(f"gops_arcade.{module}")
    for slot in SLOTS:
        yield game.store.progress(slot)
    yield from game.library.read_ahead()
    for name in _SHEETS:
        yield sheet(f"sprites/{name}")
    yield game.controls.keyboards[0].caption  # naming a letter key loads ctypes
    yield from map(game.audio.load, _SOUNDS)
    yield game.store.matches.names()
