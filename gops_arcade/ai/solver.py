"""The payoff matrix of a round: rows are my cards and columns theirs, both ascending."""

from functools import partial

from gops_arcade.ai.endgame import SMALL_DECK, TABULATED_CARDS, known_result, settled
from gops_arcade.ai.estimate import estimated_margin, estimated_result
from gops_arcade.ai.matrix import Matrix
from gops_arcade.ai.position import Judge, Position, Stakes, Worth, outcomes, payoffs
from gops_arcade.ai.search import Search
from gops_arcade.ai.shapes import moves

EXACT_WIN_CARDS = TABULATED_CARDS + 2  # this round, one more by search, and then the tables
EXACT_POINTS_CARDS = 5


def is_exact(position: Position) -> bool:
    """Whether `win_matrix` is exact here, or an estimate."""
    return position.cards_left <= EXACT_WIN_CARDS or position.rules.cards <= SMALL_DECK


def win_matrix(position: Position) -> Matrix:
    """The result of best play after each pair of bids, from -1 for a loss to 1 for a win."""
    if is_exact(position):
        return exact_win_matrix(position)
    return _matrix(position, lambda stakes: settled(stakes) or estimated_result(stakes))


def exact_win_matrix(position: Position) -> Matrix:
    """Each card beyond `EXACT_WIN_CARDS` makes this some fifty times slower."""
    rules = position.rules
    with Search(rules.ties, partial(known_result, rules.cards, rules.ties)) as search:
        return _matrix(position, _knowing_the_next_prize(position, search))


def points_matrix(position: Position) -> Matrix:
    """The final margin of best play for points after each pair of bids."""
    if position.cards_left > EXACT_POINTS_CARDS:
        return quick_points_matrix(position)

    def known_margin(stakes: Stakes) -> Worth | None:
        if not stakes.prizes:
            return lambda shape: stakes.lead
        if not stakes.lead:
            return None
        from_level = search(stakes._replace(lead=0))  # a lead changes nothing but the total
        return lambda shape: stakes.lead + from_level(shape)

    with Search(position.rules.ties, known_margin) as search:
        return _matrix(position, search)


def quick_points_matrix(position: Position) -> Matrix:
    return _matrix(position, estimated_margin)


def _matrix(position: Position, judge: Judge) -> Matrix:
    worth_after = outcomes(position.prize, position.stakes, position.rules.ties, judge)
    return payoffs(moves(position.shape), worth_after)


def _knowing_the_next_prize(position: Position, search: Search) -> Judge:
    """A prize that is shown is played for next. Those after it are taken to come unannounced."""
    prize = position.next_prize
    return search if prize is None else lambda stakes: search.starting_with([prize], stakes)
