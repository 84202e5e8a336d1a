"""Seats, the turn loop, series, and the record of a match. No pygame."""

from typing import TYPE_CHECKING

from gops_arcade import lazy

if TYPE_CHECKING:
    from gops_arcade.play.bids import Bid
    from gops_arcade.play.codec import decode_match, decode_series, encode_match, encode_series
    from gops_arcade.play.loop import TurnLoop
    from gops_arcade.play.record import Label, MatchRecord, RecordError, Sitter, Summary, load_match
    from gops_arcade.play.seats import BotSeat, PersonSeat, ReplaySeat, ScriptSeat, Seat
    from gops_arcade.play.series import Series, Setup
else:
    __getattr__, __dir__ = lazy.exports(__name__)

__all__ = [
    "Bid",
    "BotSeat",
    "Label",
    "MatchRecord",
    "PersonSeat",
    "RecordError",
    "ReplaySeat",
    "ScriptSeat",
    "Seat",
    "Series",
    "Setup",
    "Sitter",
    "Summary",
    "TurnLoop",
    "decode_match",
    "decode_series",
    "encode_match",
    "encode_series",
    "load_match",
]
