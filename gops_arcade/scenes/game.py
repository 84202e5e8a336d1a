"""What every scene can reach."""

from __future__ import annotations

import functools
import itertools
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gops_arcade.audio import Audio
from gops_arcade.chores import Chores
from gops_arcade.controls import Controls
from gops_arcade.graphics.display import Display, DisplayMode, is_raspberry_pi
from gops_arcade.rules import generator, next_seed
from gops_arcade.scenes.stack import Stack
from gops_arcade.storage import SLOTS, Settings, Store

if TYPE_CHECKING:  # the title comes up without these, so each is imported where it is used
    from gops_arcade.ai.thinker import InlineThinker, Thinker
    from gops_arcade.campaign import Level, Rival
    from gops_arcade.campaign.library import Library, Roster
    from gops_arcade.play import MatchRecord


def display_mode(settings: Settings, fullscreen: bool | None) -> DisplayMode:
    """The command line's wish comes first, then the player's, then what suits the machine."""
    if fullscreen is None:
        fullscreen = is_raspberry_pi() if settings.fullscreen is None else settings.fullscreen
    return DisplayMode(fullscreen, settings.whole_pixels, settings.scanlines)


@dataclass
class Game:
    store: Store
    display: Display
    audio: Audio
    controls: Controls
    seed: int
    # Plays on from a record's round and seat. Reviews offer it, but lie below the flows.
    take_up: Callable[[MatchRecord, int, int], None]
    chores: Chores = field(default_factory=Chores)
    stack: Stack = field(init=False)
    effects: random.Random = field(init=False)  # for looks only; never for a decision

    def __post_init__(self) -> None:
        self.stack = Stack(self.audio, self.settings)
        self.effects = generator(self.seed, "effects")
        self._series_numbers = itertools.count()
        self._set_volumes()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @functools.cached_property
    def thinker(self) -> Thinker | InlineThinker:
        from gops_arcade.ai.thinker import Thinker

        return Thinker()

    @functools.cached_property
    def library(self) -> Library:
        from gops_arcade.campaign.library import Library

        return Library(self.store.levels_folder)

    @functools.cached_property
    def floors(self) -> list[Level]:
        return list(self.library.tower.levels)

    @functools.cached_property
    def tutorial(self) -> Level:
        from gops_arcade.campaign import load_tutorial

        return load_tutorial()

    def find_level(self, level_id: str) -> Level | None:
        self.library.look_again()
        return self.library.find(level_id)

    def roster(self) -> Roster:
        """The cast of After Hours joins once any slot has opened it."""
        from gops_arcade.campaign.library import Roster

        is_won = any(self.store.progress(slot).has_won(self.library.tower) for slot in SLOTS)
        return Roster(self.library, with_after_hours=is_won)

    def rivals(self) -> list[Rival]:
        return [opponent.rival for opponent in self.roster()]

    def new_seed(self) -> int:
        return next_seed(self.seed, "series", next(self._series_numbers))

    def settings_changed(self, fullscreen: bool | None = None) -> None:
        """Put the settings into effect, and remember them."""
        if fullscreen is None:
            fullscreen = self.display.mode.fullscreen
        else:
            self.settings.fullscreen = fullscreen
        self.display.change(display_mode(self.settings, fullscreen))
        self._set_volumes()
        self.store.save_settings()

    def close(self) -> None:
        if "thinker" in vars(self):
            self.thinker.close()
        self.controls.close()
        self.display.close()

    def _set_volumes(self) -> None:
        self.audio.set_volumes(self.settings.music_volume / 10, self.settings.effects_volume / 10)
