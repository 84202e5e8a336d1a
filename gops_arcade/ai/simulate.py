"""Matches between computer players."""

from collections.abc import Sequence

from gops_arcade.play.loop import TurnLoop
from gops_arcade.play.seats import BotSeat, Player
from gops_arcade.play.series import Series
from gops_arcade.rules import Match, Rules

__all__ = ["Player", "play_match"]


def play_match(rules: Rules, bots: Sequence[Player], seed: int) -> Match:
    """One whole match, with a bot for each seat. The bots are not asked to remember it."""
    return TurnLoop(Series.of(Match.deal(rules, seed)), [BotSeat(bot) for bot in bots]).play_match()
