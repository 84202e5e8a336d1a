"""Leads a contest through its screens: versus card, match, count-up, results, and again."""

from collections.abc import Callable

from gops_arcade.play.series import Series
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.intro import IntroScene
from gops_arcade.scenes.match.minds import Minds
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.pages.dialogue import confirm
from gops_arcade.scenes.results.count_up import CountUpScene
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.results.sheet import Rewards
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.ui.menu import Button

Show = Callable[[Scene], None]


class Flow:
    """Its screens take one place on the stack in turn, so a pop leaves the contest."""

    scene_type = MatchScene

    def __init__(self, game: Game, contest: Contest) -> None:
        self.game = game
        self.contest = contest
        self.note = ""  # for the versus card

    def introduce(self, show: Show, briefly: bool = False) -> None:
        minds = Minds(self.game, self.contest)

        def start() -> None:
            self.game.stack.replace(self._match_scene(minds))

        show(IntroScene(self.game, self.contest, minds.greeting(), self.note, start, briefly))

    def play(self, show: Show) -> None:
        show(self._match_scene(Minds(self.game, self.contest)))

    def _match_scene(self, minds: Minds) -> Scene:
        return self.scene_type(
            self.game, self.contest, minds, lambda: self._finish(minds), self._exits()
        )

    def _finish(self, minds: Minds) -> None:
        game = self.game

        def show_results() -> None:
            onward = self._onward()
            game.stack.replace(ResultsScene(game, self.contest, minds, self._rewards(), onward))

        if self.contest.rules.hidden_prizes:
            game.stack.replace(CountUpScene(game, self.contest, show_results))
        else:
            show_results()

    def _next_match(self) -> None:
        self.contest.series = self.contest.series.next_match()
        self.introduce(self.game.stack.replace)

    def _again(self) -> None:
        series = self.contest.series
        self.contest.series = Series.begin(series.rules, series.length, self.game.new_seed())
        self.play(self.game.stack.replace)

    def _rewards(self) -> Rewards:
        return Rewards()

    def _onward(self) -> list[Button]:
        """The ways on from the results, with the likeliest first."""
        series = self.contest.series
        if series.champion is None and series.length > 1:
            return [Button("next match", self._next_match), Button("menu", self._abandon)]
        return [Button("rematch", self._again), Button("menu", self.game.stack.pop)]

    def _exits(self) -> list[Button]:
        return [Button("restart", self._restart), Button("quit match", self._abandon)]

    def _restart(self) -> None:
        confirm(self.game, "restart?", "This ends the game in progress.", "restart", self._again)

    def _abandon(self) -> None:
        confirm(self.game, "quit?", "This ends the game in progress.", "quit", self.game.stack.pop)
