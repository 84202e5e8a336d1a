"""The goals that earn a floor's second and third stars."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from gops_arcade.rules import Match, Round, Rules

PLAYER = 0  # the seat of the person climbing the tower


class Reach(NamedTuple):
    """The least and the most that a tally can come to. They are equal once the match is over."""

    least: int
    most: int


@dataclass(frozen=True, slots=True)
class Goal:
    """Met when the tally of its kind reaches `target`."""

    kind: str
    target: int

    @property
    def label(self) -> str:
        kind = GOAL_KINDS[self.kind]
        return kind.label_for_one if self.target == 1 else kind.label.format(self.target)

    def met(self, match: Match) -> bool:
        return GOAL_KINDS[self.kind].reach(match).least >= self.target

    def is_decided(self, match: Match) -> bool:
        """Whether no continuation can change `met`."""
        if match.rules.hidden_prizes:  # an earlier answer would give the values away
            return match.is_over
        least, most = GOAL_KINDS[self.kind].reach(match)
        return least >= self.target or most < self.target


def default_goals(rules: Rules) -> tuple[Goal, Goal]:
    return Goal("win_by", max(2, rules.total_points // 6)), Goal("top_prizes", 1)


def _rounds_left(match: Match) -> int:
    return len(match.hands[PLAYER])


def _points_left(match: Match) -> int:
    return sum(match.prizes[len(match.history) :]) + match.pot


def _margin(match: Match) -> Reach:
    lead = match.scores[PLAYER] - max(match.scores[PLAYER + 1 :])
    return Reach(lead - _points_left(match), lead + _points_left(match))


def _score(match: Match) -> Reach:
    return Reach(match.scores[PLAYER], match.scores[PLAYER] + _points_left(match))


def _rounds_won(match: Match, counts: Callable[[Round[int]], bool] = lambda _: True) -> Reach:
    so_far = sum(played.winner == PLAYER and counts(played) for played in match.history)
    return Reach(so_far, so_far + _rounds_left(match))


def _wins_by_one(match: Match) -> Reach:
    return _rounds_won(match, lambda played: played.margin == 1)


def _steals(match: Match) -> Reach:
    return _rounds_won(match, lambda played: played.margin < 0)


def _streak(match: Match) -> Reach:
    def longest(wins: list[bool]) -> int:
        return max((len(list(run)) for won, run in groupby(wins) if won), default=0)

    wins = [played.winner == PLAYER for played in match.history]
    return Reach(longest(wins), longest(wins + [True] * _rounds_left(match)))


def _haul(match: Match) -> Reach:
    best = max((played.awarded for played in match.history if played.winner == PLAYER), default=0)
    return Reach(best, max(best, _points_left(match)))


def _top_prizes(match: Match) -> Reach:
    """How many prizes, counted down from the highest, the player holds without a gap."""
    view = match.view(PLAYER)
    owned = zip(match.prizes, view.prize_owners, strict=False)
    taken = {prize for prize, owner in owned if owner == PLAYER}
    still_open = set(match.prizes[len(match.history) - len(view.pot_rounds) :])

    def run_from_top(held: set[int]) -> int:
        return match.rules.cards - max(set(match.rules.deck) - held, default=0)

    return Reach(run_from_top(taken), run_from_top(taken | still_open))


def _comeback(match: Match) -> Reach:
    """The furthest that the player has trailed the leader."""
    scores = [0] * match.rules.players
    deficit = deepest = 0
    for played in match.history:
        if played.winner is not None:
            scores[played.winner] += played.awarded
        deficit = max(scores) - scores[PLAYER]
        deepest = max(deepest, deficit)
    return Reach(deepest, max(deepest, deficit + _points_left(match)))


class GoalKind(NamedTuple):
    label: str
    label_for_one: str
    reach: Callable[[Match], Reach]
    ceiling: Callable[[Rules], int]  # no won match can tally more


def _most_points(rules: Rules) -> int:
    """The hands are equal, so without a toss or a steal the lowest prize at least gets away."""
    return rules.total_points - (rules.players == 2 and rules.ties != "random")


def _most_rounds(rules: Rules) -> int:
    return rules.cards - (rules.players == 2 and rules.ties != "random")


GOAL_KINDS = {
    "win_by": GoalKind(
        "WIN BY {}+",
        "WIN BY 1+",
        _margin,
        lambda rules: 2 * _most_points(rules) - rules.total_points,
    ),
    "score": GoalKind("SCORE {}+", "SCORE 1+", _score, _most_points),
    "rounds": GoalKind("WIN {}+ ROUNDS", "WIN A ROUND", _rounds_won, _most_rounds),
    "streak": GoalKind("WIN {} IN A ROW", "WIN A ROUND", _streak, _most_rounds),
    "top_prizes": GoalKind("TAKE THE TOP {}", "TAKE TOP PRIZE", _top_prizes, _most_rounds),
    "wins_by_one": GoalKind(
        "{} WINS BY ONE", "A WIN BY ONE", _wins_by_one, lambda rules: rules.cards - 1
    ),
    "haul": GoalKind(
        "GRAB {}+ AT ONCE",
        "WIN A ROUND",
        _haul,
        lambda rules: _most_points(rules) if rules.ties == "carry" else rules.cards,
    ),
    "steals": GoalKind(
        "STEAL {} PRIZES",
        "STEAL A PRIZE",
        _steals,
        lambda rules: rules.cards - 1 if rules.players == 3 else 0,
    ),
    "comeback": GoalKind(
        "RALLY FROM -{}", "RALLY FROM -1", _comeback, lambda rules: (rules.total_points - 1) // 2
    ),
}
