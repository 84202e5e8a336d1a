"""What the rivals say during one match."""

from gops_arcade.content.banter import Banter
from gops_arcade.content.goals import PLAYER
from gops_arcade.play import Bid
from gops_arcade.rules import View
from gops_arcade.scenes.table.contest import Contest

Remark = tuple[int, str]  # the seat that speaks, and its words


class Voices:
    def __init__(self, contest: Contest) -> None:
        self._seed = contest.match.seed
        # The lines speak to one person in the first seat, so a shared screen goes without them.
        self._banter = {
            seat: Banter(rival, seat, self._seed)
            for seat, rival in contest.rivals.items()
            if contest.is_solo and seat != PLAYER
        }
        self._recall(contest)

    def _recall(self, contest: Contest) -> None:
        """In a resumed match, go over what was said, so that nothing is said twice."""
        match = contest.match.after(0)
        for bids, report in zip(contest.series.bids[-1], contest.match.reports, strict=True):
            before = match.view(PLAYER)
            match = match.play(bid.card for bid in bids).award(report.bonuses)
            self.on_prize(before)
            self.on_round(before, match.view(PLAYER), bids)

    def greeting(self) -> Remark | None:
        return self._pick({seat: banter.greeting() for seat, banter in self._banter.items()}, 0)

    def on_prize(self, view: View) -> Remark | None:
        lines = {seat: banter.on_prize(view) for seat, banter in self._banter.items()}
        return self._pick(lines, len(view.history))

    def on_round(self, before: View, after: View, bids: tuple[Bid, ...]) -> Remark | None:
        forecasts = [bid.thought.forecast if bid.thought else None for bid in bids]
        lines = {
            seat: banter.on_round(before, after, forecasts[seat])
            for seat, banter in self._banter.items()
        }
        return self._pick(lines, len(before.history))

    def farewell(self, final: View) -> Remark | None:
        return self._pick(
            {seat: banter.farewell(final) for seat, banter in self._banter.items()}, 1
        )

    def _pick(self, lines: dict[int, str | None], turn: int) -> Remark | None:
        """When two rivals have something to say, they take turns."""
        spoken = [(seat, line) for seat, line in lines.items() if line]
        return spoken[(turn + self._seed) % len(spoken)] if spoken else None
