"""A mark for each bid, from best to blunder. It judges the choice, not how the round fell."""

from enum import Enum
from math import fsum
from typing import NamedTuple

from gops_arcade.ai.mixes import Mix
from gops_arcade.ai.review import RoundReview, review_round
from gops_arcade.play import MatchRecord
from gops_arcade.rules import Match, View

_ALIKE = 0.01  # cards whose chances differ by less leave nothing to choose
_DUCK_TAKES_AT_MOST = 0.25  # of the time
_DUCK_DRAWS_OUT = 1 / 3  # the rival's card is higher by this share of the deck


class Mark(Enum):
    DUCK = "good duck"
    BEST = "best"
    GOOD = "good"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_fault(self) -> bool:
        return self in (Mark.SLIP, Mark.MISTAKE, Mark.BLUNDER)


# The least win chance that a bid gives up, beside the best card, to earn each mark.
COSTS = {Mark.BLUNDER: 0.25, Mark.MISTAKE: 0.12, Mark.SLIP: 0.05, Mark.GOOD: _ALIKE, Mark.BEST: 0.0}


class Marked(NamedTuple):
    """One round, from one seat."""

    round: int  # from 0
    view: View  # before the bids
    card: int
    rival_card: int
    review: RoundReview
    knows_mix: bool  # the rival's own mix is on record; if not, best play stood in for it
    automatic: bool
    winner: int | None  # the seat that took the prize
    mark: Mark | None = None  # none where nothing was chosen, or every card came to the same

    @property
    def cost(self) -> float:
        return abs(self.review.choice)

    @property
    def best_card(self) -> int:
        """Of several as good: a sure winner, then the one played, then the cheapest."""
        chances, sure = self.review.card_chances, self.review.sure_cards
        top = max(chances.values())
        best = sure or [card for card, chance in chances.items() if top - chance < _ALIKE]
        return self.card if self.card in best else min(best)


def why_no_chances(match: Match) -> str | None:
    """What puts a match beyond the solver, in words that follow "with"."""
    if match.rules.players > 2:
        return "three players"
    if match.rules.hidden_prizes:
        return "hidden prizes"
    if match.open_ended:
        return "charms"
    return "the next prize showing" if match.rules.shows_next else None


def mark_round(record: MatchRecord, index: int, seat: int = 0) -> Marked:
    """Judged against the mix in the record, so that a later change to a rival changes nothing."""
    mine, theirs = record.bids[index][seat], record.bids[index][1 - seat]
    known = theirs.thought.mix if theirs.thought else None
    review = review_round(record.match, index, known, seat)
    view = record.match.after(index).view(seat)
    winner, is_known = record.match.history[index].winner, known is not None
    marked = Marked(index, view, mine.card, theirs.card, review, is_known, mine.automatic, winner)
    return marked if mine.automatic else marked._replace(mark=_mark(marked))


def mark_match(record: MatchRecord, seat: int = 0) -> list[Marked]:
    return [mark_round(record, index, seat) for index in range(len(record.match.history))]


def chance_to_beat(card: int, mix: Mix) -> float:
    return fsum(chance for bid, chance in mix.items() if bid < card)


def _mark(marked: Marked) -> Mark | None:
    chances = marked.review.card_chances.values()
    if max(chances) - min(chances) < _ALIKE:
        # Cards that are all as good still make a guess, unless nothing hangs on it.
        is_a_guess = len(chances) > 1 and abs(marked.review.luck) >= _ALIKE
        if not is_a_guess:
            return None
    mark = next(mark for mark, cost in COSTS.items() if marked.cost >= cost)
    return Mark.DUCK if not mark.is_fault and _is_duck(marked) else mark


def _is_duck(marked: Marked) -> bool:
    """A low card that was not meant to win, on which the rival spent a far higher one."""
    view, review = marked.view, marked.review
    return (
        view.hand.index(marked.card) < len(view.hand) / 2
        and chance_to_beat(marked.card, review.rival_mix) <= _DUCK_TAKES_AT_MOST
        and marked.rival_card - marked.card >= _DUCK_DRAWS_OUT * view.rules.cards
        and review.after > review.before - _ALIKE
    )
