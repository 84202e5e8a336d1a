"""The goals that earn a floor's second and third stars."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from itertools import groupby, takewhile
from operator import add
from typing import NamedTuple

from gops_arcade.rules import Match, Round, Rules

PLAYER = 0  # the seat of the person climbing the tower


class Reach(NamedTuple):
    """A tally, and the least and the most that it can come to."""

    now: int
    least: int
    most: int


class GoalState(Enum):
    OPEN = "open"
    MET = "met"  # it earns its star if the match is won
    MISSED = "missed"


class GoalProgress(NamedTuple):
    tally: int | None  # None where it would give hidden prizes away
    target: int
    standing: GoalState

    @property
    def text(self) -> str:
        return f"{'?' if self.tally is None else self.tally}/{self.target}"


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
        if match.rules.hidden_prizes:  # nothing is skipped before the count-up
            return match.is_over
        return self.progress(match).standing is not GoalState.OPEN

    def progress(self, match: Match) -> GoalProgress:
        """How it stands, as far as the player may know."""
        kind = GOAL_KINDS[self.kind]
        unsettled = kind.counts_points and not match.is_over
        if unsettled and match.rules.hidden_prizes:
            return GoalProgress(None, self.target, GoalState.OPEN)
        now, least, most = kind.reach(match)
        if self.kind == "top_prizes":  # each one counts as it is taken, in any order
            now = sum(prize > match.rules.cards - self.target for prize in _prizes_taken(match))
        if (unsettled and match.open_ended) or least < self.target <= most:
            return GoalProgress(now, self.target, GoalState.OPEN)
        if least >= self.target:
            return GoalProgress(max(now, least), self.target, GoalState.MET)
        return GoalProgress(now, self.target, GoalState.MISSED)


def highest_target(kind: str, rules: Rules, head_start: tuple[int, ...] | None = None) -> int:
    """No won match can tally more."""
    mine, *theirs = head_start or (0, 0)
    shift = {"score": mine, "win_by": mine - min(theirs), "comeback": max(0, max(theirs) - mine)}
    return GOAL_KINDS[kind].ceiling(rules) + shift.get(kind, 0)


def default_goals(rules: Rules, is_puzzle: bool = False) -> tuple[Goal, Goal]:
    """A puzzle often puts the top prize out of reach, as the one to be given up."""
    second = Goal("rounds", (rules.cards + 1) // 2) if is_puzzle else Goal("top_prizes", 1)
    return Goal("win_by", max(2, rules.total_points // 6)), second


def _rounds_left(match: Match) -> int:
    return len(match.hands[PLAYER])


def _points_left(match: Match) -> int:
    return sum(match.prizes[len(match.history) :]) + match.pot


def _margin(match: Match) -> Reach:
    lead = match.scores[PLAYER] - max(match.scores[PLAYER + 1 :])
    return Reach(lead, lead - _points_left(match), lead + _points_left(match))


def _score(match: Match) -> Reach:
    score = match.scores[PLAYER]
    return Reach(score, score, score + _points_left(match))


def _rounds_won(match: Match, counts: Callable[[Round[int]], bool] = lambda _: True) -> Reach:
    so_far = sum(played.winner == PLAYER and counts(played) for played in match.history)
    return Reach(so_far, so_far, so_far + _rounds_left(match))


def _wins_by_one(match: Match) -> Reach:
    return _rounds_won(match, lambda played: played.margin == 1)


def _steals(match: Match) -> Reach:
    return _rounds_won(match, lambda played: played.margin < 0)


def _streak(match: Match) -> Reach:
    def longest(wins: list[bool]) -> int:
        return max((len(list(run)) for won, run in groupby(wins) if won), default=0)

    wins = [played.winner == PLAYER for played in match.history]
    running = len(list(takewhile(bool, reversed(wins))))
    best = longest(wins)
    return Reach(best if match.is_over else running, best, max(best, running + _rounds_left(match)))


def _haul(match: Match) -> Reach:
    best = max((report.points[PLAYER] for report in match.reports if report.points), default=0)
    return Reach(best, best, max(best, _points_left(match)))


def _prizes_taken(match: Match) -> set[int]:
    owned = zip(match.prizes, match.view(PLAYER).prize_owners, strict=False)
    return {prize for prize, owner in owned if owner == PLAYER}


def _top_prizes(match: Match) -> Reach:
    """How many prizes, counted down from the highest, the player holds without a gap."""
    view = match.view(PLAYER)
    taken = _prizes_taken(match)
    still_open = set(match.prizes[len(match.history) - len(view.pot_rounds) :])

    def run_from_top(held: set[int]) -> int:
        return match.rules.cards - max(set(match.rules.deck) - held, default=0)

    return Reach(run_from_top(taken), run_from_top(taken), run_from_top(taken | still_open))


def _comeback(match: Match) -> Reach:
    """The furthest that the player has trailed the leader."""
    scores = match.head_start
    deficit = deepest = max(scores) - scores[PLAYER]
    for report in match.reports:
        scores = tuple(map(add, scores, report.points or ()))
        deficit = max(scores) - scores[PLAYER]
        deepest = max(deepest, deficit)
    return Reach(deepest, deepest, max(deepest, deficit + _points_left(match)))


class GoalKind(NamedTuple):
    label: str
    label_for_one: str
    reach: Callable[[Match], Reach]
    ceiling: Callable[[Rules], int]  # no won match from a level start can tally more
    counts_points: bool = True  # whether the tally depends on what the prizes are worth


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
    "rounds": GoalKind("WIN {}+ ROUNDS", "WIN A ROUND", _rounds_won, _most_rounds, False),
    "streak": GoalKind("WIN {} IN A ROW", "WIN A ROUND", _streak, _most_rounds, False),
    "top_prizes": GoalKind("TAKE THE TOP {}", "TAKE TOP PRIZE", _top_prizes, _most_rounds),
    "wins_by_one": GoalKind(
        "{} WINS BY ONE", "A WIN BY ONE", _wins_by_one, lambda rules: rules.cards - 1, False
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
        False,
    ),
    "comeback": GoalKind(
        "RALLY FROM -{}", "RALLY FROM -1", _comeback, lambda rules: (rules.total_points - 1) // 2
    ),
}
