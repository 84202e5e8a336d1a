"""A released import path for `gops_arcade.content.errors`."""

from gops_arcade.content.errors import LevelError

__all__ = ["LevelError"]
