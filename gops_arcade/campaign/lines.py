"""A released import path for `gops_arcade.content.lines`."""

from gops_arcade.content.lines import Lines

__all__ = ["Lines"]
