"""Towers as data: level files, packs of them, star goals and what the characters say."""

from typing import TYPE_CHECKING

from gops_arcade import lazy

if TYPE_CHECKING:
    from gops_arcade.campaign.level import Level, Rival
    from gops_arcade.campaign.level_file import load_level
    from gops_arcade.campaign.pack import AFTER_HOURS_ID, TOWER_ID, Pack, StoryPage, Wing
    from gops_arcade.campaign.pack_file import load_pack
    from gops_arcade.campaign.shelf import (
        Shelf,
        ShelfEntry,
        load_after_hours,
        load_campaign,
        load_custom,
        load_tower,
        load_tutorial,
    )
    from gops_arcade.content.banter import Banter
    from gops_arcade.content.errors import LevelError
    from gops_arcade.content.goals import Goal
    from gops_arcade.content.tells import Cue, Tell
else:
    __getattr__, __dir__ = lazy.exports(__name__)

__all__ = [
    "AFTER_HOURS_ID",
    "TOWER_ID",
    "Banter",
    "Cue",
    "Goal",
    "Level",
    "LevelError",
    "Pack",
    "Rival",
    "Shelf",
    "ShelfEntry",
    "StoryPage",
    "Tell",
    "Wing",
    "load_after_hours",
    "load_campaign",
    "load_custom",
    "load_level",
    "load_pack",
    "load_tower",
    "load_tutorial",
]
