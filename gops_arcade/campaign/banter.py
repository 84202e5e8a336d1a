"""A released import path for `gops_arcade.content.banter`."""

from gops_arcade.content.banter import Banter

__all__ = ["Banter"]
