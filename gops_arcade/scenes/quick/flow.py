"""A Quick Match, from its versus card to its results."""

from gops_arcade.scenes.flow import Flow


class QuickFlow(Flow):
    mode = "quick"
    waits = True
