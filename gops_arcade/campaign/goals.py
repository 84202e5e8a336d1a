"""A released import path for `gops_arcade.content.goals`."""

from gops_arcade.content.goals import PLAYER, Goal

__all__ = ["PLAYER", "Goal"]
