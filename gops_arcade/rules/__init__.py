"""The game itself: options, a match, and what each seat may know of it."""

from gops_arcade.rules.chance import fresh_seed, generator, next_seed
from gops_arcade.rules.match import IllegalBidError, Match
from gops_arcade.rules.options import DECK_SIZES, TIE_RULES, Rules, RulesError, TieRule
from gops_arcade.rules.report import Bonus, Outcome, Points, Report
from gops_arcade.rules.view import Round, View, top_bidder

__all__ = [
    "DECK_SIZES",
    "TIE_RULES",
    "Bonus",
    "IllegalBidError",
    "Match",
    "Outcome",
    "Points",
    "Report",
    "Round",
    "Rules",
    "RulesError",
    "TieRule",
    "View",
    "fresh_seed",
    "generator",
    "next_seed",
    "top_bidder",
]
