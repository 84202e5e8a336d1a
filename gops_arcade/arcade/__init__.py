"""Arcade: runs, charms and masked rivals. No pygame."""

from typing import TYPE_CHECKING

from gops_arcade import lazy

if TYPE_CHECKING:
    from gops_arcade.arcade.bosses import RULE, HouseRule
    from gops_arcade.arcade.charms import KINDS, SLOTS, Charm, all_charms, charm_named, load_charms
    from gops_arcade.arcade.clues import Clue
    from gops_arcade.arcade.codec import decode_run, encode_run
    from gops_arcade.arcade.codes import daily_seed, fresh_run_seed, run_code, seed_of
    from gops_arcade.arcade.difficulty import TABLES
    from gops_arcade.arcade.doors import Door, Reward
    from gops_arcade.arcade.offers import PASS, Pass
    from gops_arcade.arcade.result import DRAWN, LOST, WON, TableResult
    from gops_arcade.arcade.rivals import Look
    from gops_arcade.arcade.run import LIVES, Run, RunError
    from gops_arcade.arcade.scores import Cabinet, HighScore
else:
    __getattr__, __dir__ = lazy.exports(__name__)

__all__ = [
    "DRAWN",
    "KINDS",
    "LIVES",
    "LOST",
    "PASS",
    "RULE",
    "SLOTS",
    "TABLES",
    "WON",
    "Cabinet",
    "Charm",
    "Clue",
    "Door",
    "HighScore",
    "HouseRule",
    "Look",
    "Pass",
    "Reward",
    "Run",
    "RunError",
    "TableResult",
    "all_charms",
    "charm_named",
    "daily_seed",
    "decode_run",
    "encode_run",
    "fresh_run_seed",
    "load_charms",
    "run_code",
    "seed_of",
]
