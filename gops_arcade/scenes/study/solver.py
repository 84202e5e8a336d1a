"""The solver, who sets the puzzles, reads the player's habits and plays on from any round."""

from gops_arcade.ai import MINDS
from gops_arcade.content.assets import portrait_file
from gops_arcade.content.rival import Rival

SOLVER = Rival("Solver", portrait_file("solver"), "clockwork", MINDS["solver"], {})
BACKDROP, MUSIC = "gallery", "study"
