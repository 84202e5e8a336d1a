"""`strength`: the long measurements of the opponents, each beside its target."""

from gops_arcade.tools.strength.command import add_arguments, run
from gops_arcade.tools.strength.exactness import give_away, reference_positions

__all__ = ["add_arguments", "give_away", "reference_positions", "run"]
