"""About how long a tournament takes. The paces are assumptions: no party has been timed."""

from itertools import combinations
from statistics import fmean

from gops_arcade.party.person import Person
from gops_arcade.party.tournament import Plan, Tournament

_THINKING_SECONDS = 7  # for one bid; two people on codes think at the same time
_LOOKING_AWAY_SECONDS = 3
_REVEAL_SECONDS = 4  # with the deal and the countdown
_RESULTS_SECONDS = 15
_CHANGEOVER_SECONDS = 25
_COMPUTERS_SECONDS = 10
_MATCHES_IN_A_SERIES = {1: 1.0, 3: 2.5, 5: 4.125}  # between equals


def minutes_left(tournament: Tournament, pads: int) -> int:
    """To the minute up to a quarter of an hour, and to five minutes beyond."""
    pairs = combinations(map(tournament.person, tournament.present), 2)
    bout = fmean(_bout_seconds(tournament.plan, pair, pads) for pair in pairs)
    minutes = tournament.bouts_left * bout / 60
    return max(1, round(minutes)) if minutes < 15 else 5 * round(minutes / 5)


def _bout_seconds(plan: Plan, pair: tuple[Person, Person], pads: int) -> float:
    people = [person for person in pair if not person.is_computer]
    if not people:
        return _COMPUTERS_SECONDS
    at_once = len(people) == 1 or (pads > 1 and all(person.uses_codes for person in people))
    bidding = _THINKING_SECONDS if at_once else 2 * _THINKING_SECONDS + _LOOKING_AWAY_SECONDS
    cards = plan.rules.cards
    match = (cards - 1) * bidding + cards * _REVEAL_SECONDS + _RESULTS_SECONDS
    return _MATCHES_IN_A_SERIES[plan.length] * match + _CHANGEOVER_SECONDS
