"""How a table ended, and what it scored."""

from collections import Counter
from dataclasses import dataclass

from gops_arcade.arcade.doors import Door
from gops_arcade.arcade.table import PLAYER, RIVAL, Table

WON, LOST, DRAWN = "won", "lost", "drawn"
POINTS_A_MARGIN = 20


@dataclass(frozen=True, slots=True)
class TableResult:
    door: Door
    scores: tuple[int, ...]
    points: int  # added to the run's score
    paid: tuple[tuple[str, int], ...]  # by each charm, the most first
    best_chain: int  # the most that charms paid in one round

    @classmethod
    def of(cls, table: Table) -> "TableResult":
        earned: Counter[str] = Counter()
        chains = []
        for report in table.match.reports:
            chain = [bonus for bonus in report.bonuses if bonus.seat == PLAYER]
            chains.append(sum(bonus.points for bonus in chain))
            earned.update({bonus.source: bonus.points for bonus in chain})
        scores = table.match.scores
        margin = scores[PLAYER] - scores[RIVAL]
        points = table.door.reward.points + POINTS_A_MARGIN * margin if margin > 0 else 0
        return cls(table.door, scores, points, tuple(earned.most_common()), max(chains))

    @property
    def margin(self) -> int:
        return self.scores[PLAYER] - self.scores[RIVAL]

    @property
    def outcome(self) -> str:
        return WON if self.margin > 0 else LOST if self.margin < 0 else DRAWN

    @property
    def earned(self) -> dict[str, int]:
        return dict(self.paid)
