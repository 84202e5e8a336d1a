"""Games night: people and their records, head starts, tournaments and awards. No pygame."""

from typing import TYPE_CHECKING

from gops_arcade import lazy

if TYPE_CHECKING:
    from gops_arcade.party.bouts import Bout, Played
    from gops_arcade.party.handicap import most_head_start, suggest_head_start
    from gops_arcade.party.honours import Award, awards
    from gops_arcade.party.people import People, Rivalry, TallyRow
    from gops_arcade.party.person import NAME_LENGTH, Person
    from gops_arcade.party.timing import minutes_left
    from gops_arcade.party.tournament import (
        FIELD_SIZES,
        Plan,
        Tournament,
        TournamentError,
        TournamentKind,
    )
else:
    __getattr__, __dir__ = lazy.exports(__name__)

__all__ = [
    "FIELD_SIZES",
    "NAME_LENGTH",
    "Award",
    "Bout",
    "People",
    "Person",
    "Plan",
    "Played",
    "Rivalry",
    "TallyRow",
    "Tournament",
    "TournamentError",
    "TournamentKind",
    "awards",
    "minutes_left",
    "most_head_start",
    "suggest_head_start",
]
