"""A released import path for `gops_arcade.play.series`."""

from gops_arcade.play.series import LENGTHS, Series

__all__ = ["LENGTHS", "Series"]
