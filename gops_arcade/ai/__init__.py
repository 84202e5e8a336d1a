"""The opponents: habits, a reader of the player and a solver, combined by a `Mind`."""

from typing import TYPE_CHECKING

from gops_arcade import lazy

if TYPE_CHECKING:
    from gops_arcade.ai.bot import Bot, Thought
    from gops_arcade.ai.descriptions import describe, describe_parts
    from gops_arcade.ai.habits import HABITS
    from gops_arcade.ai.insight import best_hunch
    from gops_arcade.ai.mind import MIND_FIELDS, Mind, MindError, MindField
    from gops_arcade.ai.mixes import Mix, draw_bid
    from gops_arcade.ai.roster import MINDS, opponent, suggest
    from gops_arcade.ai.simulate import Player, play_match
    from gops_arcade.ai.tablefile import TableError, check_tables
    from gops_arcade.ai.triggers import TRIGGERS
else:
    __getattr__, __dir__ = lazy.exports(__name__)

__all__ = [
    "HABITS",
    "MINDS",
    "MIND_FIELDS",
    "TRIGGERS",
    "Bot",
    "Mind",
    "MindError",
    "MindField",
    "Mix",
    "Player",
    "TableError",
    "Thought",
    "best_hunch",
    "check_tables",
    "describe",
    "describe_parts",
    "draw_bid",
    "opponent",
    "play_match",
    "suggest",
]
