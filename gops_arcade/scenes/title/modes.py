"""The modes that the title offers. A mode's code is loaded only when the cursor reaches it."""

import importlib
from types import ModuleType
from typing import NamedTuple

from gops_arcade.chores import Steps, importing
from gops_arcade.scenes.game import Game
from gops_arcade.storage.waiting import WaitingGame


class Mode(NamedTuple):
    label: str
    folder: str  # and icon. In scenes/, its entry.py has enter(game) and resume(game, state)
    games: tuple[str, ...]  # the names under which its games wait for Continue
    about: str

    def entry(self) -> ModuleType:
        return importlib.import_module(self._module)

    def load_ahead(self, game: Game) -> Steps:
        """Its code, and whatever its entry's `prepare(game)` loads, if it has one."""
        yield from importing(self._module)
        if prepare := getattr(self.entry(), "prepare", None):
            yield from prepare(game)

    @property
    def _module(self) -> str:
        return f"gops_arcade.scenes.{self.folder}.entry"

    def enter(self, game: Game) -> None:
        self.entry().enter(game)


MODES = (
    Mode("campaign", "tower", ("campaign",), "learn the game, climb the tower"),
    Mode("arcade", "arcade", ("arcade",), "masked rivals, charms, three lives"),
    Mode("versus", "versus", ("versus", "tournament"), "two to eight, on one couch"),
    Mode("quick match", "quick", ("quick",), "any rival, any rules"),
    Mode("study", "study", ("study",), "puzzles, reviews, how to play"),
)


def mode_of(waiting: WaitingGame) -> Mode | None:
    return next((mode for mode in MODES if waiting.mode in mode.games), None)


def name_of(waiting: WaitingGame) -> str:
    """A mode's first kind of game goes by the mode's label, and any other by its own name."""
    if (mode := mode_of(waiting)) is None:
        return "a newer version's game"
    return f"your {mode.label} game" if waiting.mode == mode.games[0] else f"your {waiting.mode}"


def resume(game: Game, waiting: WaitingGame) -> None:
    """A game that cannot go on stays saved, in case what it needs comes back."""
    try:
        if (mode := mode_of(waiting)) is None:
            raise ValueError(f"this version has no mode called {waiting.mode}")
        mode.entry().resume(game, waiting.state)
    except (ValueError, KeyError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        game.store.notices.append(f"The saved game cannot go on: {cause}.")
        game.store.waiting.demote(waiting.mode)
