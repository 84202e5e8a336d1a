"""A match played again from its record, with its reveals."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from gops_arcade.controls import Action, Press
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.timeline import Script, hold
from gops_arcade.play import MatchRecord, ReplaySeat, Series
from gops_arcade.rules import Bonus, Match
from gops_arcade.scenes.flow import Flow
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.dressing import Dressing
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.reveal.stage import Stage
from gops_arcade.scenes.review.art import portrait_of
from gops_arcade.scenes.study.solver import BACKDROP, MUSIC
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.table.table import TableLayout
from gops_arcade.scenes.table.tally import tallies
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.scenes.ui.prompts import Prompt

_LOOK_SECONDS, _CHOSEN_SECONDS, _STEP_SECONDS = 0.9, 0.6, 0.1


class ReplayFlow(Flow):
    def __init__(self, game: Game, record: MatchRecord) -> None:
        self._record = record
        seat = partial(ReplaySeat, record.bids)
        players = [
            Contestant(name, portrait_of(record, number), seat=seat)
            for number, name in enumerate(record.names)
        ]
        super().__init__(
            game,
            Contest(players, self._from(0), record.label.backdrop or BACKDROP, MUSIC, "replay"),
        )
        self.dressing = _Projector(self, record)

    def go_to(self, index: int) -> None:
        index = max(0, min(index, self._record.match.rules.cards - 1))
        self.contest = self.contest.with_series(self._from(index))
        self.dressing = _Projector(self, self._record)
        self.play(self.game.stack.replace)

    def bonuses(self, match: Match) -> Iterable[Bonus]:
        return self._record.match.reports[len(match.history) - 1].bonuses

    def exits(self) -> list[Button]:
        return [Button("from the start", self.again), Button("stop", self.game.stack.pop)]

    def onward(self) -> list[Button]:
        return [Button("watch again", self.again), Button("library", self.game.stack.pop)]

    def again(self) -> None:
        self.go_to(0)

    def _from(self, index: int) -> Series:
        series = Series.of(self._record.match.after(index))
        return replace(series, bids=(self._record.bids[:index],))


class _Projector(Dressing):
    """Shows the first seat's card being chosen, and lets the watcher move from round to round."""

    coached = False

    def __init__(self, flow: ReplayFlow, record: MatchRecord) -> None:
        self._flow = flow
        self._record = record
        self._hurried = False

    def on_deal(self, sitting: Sitting, table: TableLayout) -> Script:
        self._hurried = False
        if table.bidding:
            yield from self._wait(_LOOK_SECONDS)
            table.bidding.point_at(self._record.bids[len(table.view.history)][0].card, False)
            yield from self._wait(_CHOSEN_SECONDS)

    def encore(self, stage: Stage) -> Script:
        """Any bonuses join the totals."""
        stage.shown = list(tallies(stage.showdown.after))
        yield from ()

    def handle(self, press: Press, table: TableLayout) -> bool:
        if press.sideways:
            self._flow.go_to(len(table.view.history) + press.sideways)
        elif press.action is Action.BACK:
            self._flow.game.stack.top.leave()
        self._hurried |= press.action is Action.CONFIRM
        return press.action is not Action.HISTORY

    def point(self, position: Point, clicked: bool, table: TableLayout) -> bool:
        self._hurried |= clicked
        return True

    def prompts(self, usual: Sequence[Prompt]) -> Sequence[Prompt]:
        return (
            Prompt(Action.LEFT, "round"),
            Prompt(Action.CONFIRM, "reveal"),
            Prompt(Action.BACK, "stop"),
            Prompt(Action.PAUSE, "pause"),
        )

    def _wait(self, seconds: float) -> Script:
        for _ in range(round(seconds / _STEP_SECONDS)):
            if not self._hurried:
                yield hold(_STEP_SECONDS)
