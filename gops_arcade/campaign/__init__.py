"""The Diamond Tower as data: level files, star goals and what the characters say."""

from gops_arcade.campaign.level import Level, Rival
from gops_arcade.campaign.level_file import load_level
from gops_arcade.campaign.shelf import load_campaign, load_custom, load_tutorial
from gops_arcade.content.banter import Banter
from gops_arcade.content.errors import LevelError
from gops_arcade.content.goals import Goal

__all__ = [
    "Banter",
    "Goal",
    "Level",
    "LevelError",
    "Rival",
    "load_campaign",
    "load_custom",
    "load_level",
    "load_tutorial",
]
