"""The end of a run: the summing-up, a place in the top ten, and the ways on."""

from collections.abc import Callable, Sequence

import pygame

from gops_arcade.arcade import Cabinet, Run
from gops_arcade.graphics.particles import Particles
from gops_arcade.graphics.timeline import Script, Timeline, Tween, ease_out, hold
from gops_arcade.scenes.arcade.art import music
from gops_arcade.scenes.arcade.initials import InitialsScene
from gops_arcade.scenes.arcade.summary import SCORE_CENTRE, RunSummary
from gops_arcade.scenes.arcade.top_ten import TopTenScene, ordinal
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.end_scene import EndScene
from gops_arcade.scenes.ui.menu import Button, ButtonRow
from gops_arcade.scenes.ui.prompts import OK, Prompt
from gops_arcade.storage.arcade import arcade_file

_BUTTONS = pygame.Rect(6, 164, 256, 13)
_SECONDS_A_TABLE = 0.11


class GameOverScene(EndScene):
    """Making it enters the score and clears the saved run, in one write."""

    prompt_align = "right"

    def __init__(
        self, game: Game, run: Run, again: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(game, leave)
        self.music = music(1)
        file = arcade_file(game.store)
        self.place = file.value.finish(run)
        file.save()
        self.summary = RunSummary(run, _verdict(run, file.value, self.place))
        self._ways_on = [
            Button("new run", again),
            Button("top ten", lambda: game.stack.push(self._top_ten())),
            Button("leave", leave),
        ]
        signing = [] if self.place is None else [Button("initials", self._ask_initials)]
        self.menu = ButtonRow(game.audio, [*signing, *self._ways_on], _BUTTONS)
        self._sparks = Particles(game.effects)
        self._timeline = Timeline(self._ceremony())

    def _ceremony(self) -> Script:
        """The buttons work all through it."""
        audio, summary, run = self.game.audio, self.summary, self.summary.run
        yield hold(0.3)
        summary.score_shown = run.score - sum(result.points for result in summary.results)
        for result in summary.results:
            summary.faces_shown += 1
            audio.play("count" if result.points else "place")
            yield self._count_up(result.points)
        summary.verdict_shown = True
        if self.place is not None or summary.is_triumph:
            audio.play("unlock")
            self._sparks.burst("effects/spark", SCORE_CENTRE, 8, 70, 40)
        if (self.place == 0 or summary.is_triumph) and not self.game.settings.reduced_motion:
            self._sparks.confetti(70, 3)

    def _count_up(self, points: int) -> Tween:
        before = self.summary.score_shown

        def count(progress: float) -> None:
            self.summary.score_shown = before + round(points * progress)

        return Tween(_SECONDS_A_TABLE, count, ease_out)

    def _top_ten(self) -> TopTenScene:
        return TopTenScene(self.game, place=self.place or 0)

    def _ask_initials(self) -> None:
        self.game.stack.push(InitialsScene(self.game, self.place or 0, self._signed))

    def _signed(self) -> None:
        self.menu = ButtonRow(self.game.audio, self._ways_on, _BUTTONS)
        self.game.stack.replace(self._top_ten())

    def prompts(self) -> Sequence[Prompt]:
        return (OK,)

    def update(self, seconds: float) -> None:
        self._timeline.update(seconds)
        self._sparks.update(seconds)

    def draw(self, canvas: pygame.Surface) -> None:
        self.summary.draw(canvas)
        self._sparks.draw(canvas)

    def draw_footer(self, canvas: pygame.Surface) -> None:
        self.menu.draw(canvas, self.clock)


def _verdict(run: Run, cabinet: Cabinet, place: int | None) -> str:
    if place is not None:
        return "a new best!" if place == 0 else f"{ordinal(place)} in the top ten!"
    if not run.score:
        return "study the tape!"
    return f"{cabinet.scores[-1].score - run.score + 1} off the top ten"
