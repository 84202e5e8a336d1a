"""The results: a jingle, the stars one by one, a last word from the rival, and the ways on."""

from collections.abc import Sequence

import pygame

from gops_arcade.graphics import widgets
from gops_arcade.graphics.particles import Particles
from gops_arcade.graphics.timeline import Script, Timeline, hold
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.voices import Remark
from gops_arcade.scenes.pages.end_scene import EndScene
from gops_arcade.scenes.results.sheet import STAR_CENTRES, Rewards, Sheet
from gops_arcade.scenes.review.analysis import Analysis
from gops_arcade.scenes.review.entry import open_review
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.table.keeping import record_of
from gops_arcade.scenes.ui.menu import Button, ButtonRow
from gops_arcade.scenes.ui.prompts import OK, Prompt
from gops_arcade.scenes.ui.speech import Bubble
from gops_arcade.study.marks import why_no_chances

_BUTTONS = pygame.Rect(6, 164, 256, 13)


class ResultsScene(EndScene):
    prompt_align = "right"

    def __init__(
        self,
        game: Game,
        contest: Contest,
        farewell: Remark | None,
        rewards: Rewards,
        onward: Sequence[Button],
    ) -> None:
        """The last of `onward` is the way out, which Back takes too."""
        super().__init__(game, onward[-1].act)
        self.contest = contest
        self.music = contest.music
        record = record_of(contest, "")
        self.analysis = None if why_no_chances(contest.match) else Analysis(game, record)
        self.sheet = Sheet(contest, rewards, self.analysis)
        buttons = list(onward)
        review = Button("review", lambda: open_review(game, record, begun=self.analysis))
        buttons.insert(max(1, len(buttons) - 1), review)  # never first, where the cursor starts
        self.menu = ButtonRow(game.audio, buttons, _BUTTONS)
        self._confetti = Particles(game.effects)
        self._bubble: Bubble | None = None
        self.sheet.listening = farewell is not None
        self._timeline = Timeline(self._ceremony(farewell))

    def _ceremony(self, farewell: Remark | None) -> Script:
        audio, sheet = self.game.audio, self.sheet
        audio.play_music(None)
        audio.play(f"jingle-{sheet.verdict}")
        if sheet.verdict == "win" and not self.game.settings.reduced_motion:
            self._confetti.confetti(70, 3)
        yield hold(0.6)
        if farewell:
            seat, words = farewell
            voice = self.contest.rivals[seat].voice
            self._bubble = Bubble(audio, words, voice, seat, sheet.bubble_spot(seat))
        for earned, centre in zip(sheet.rewards.stars, STAR_CENTRES, strict=False):
            sheet.stars_shown += 1
            if earned:
                audio.play("star")
                self._confetti.burst("effects/spark", centre, 6, 70, 40)
            yield hold(0.35)
        yield hold(2.6)
        audio.play_music(self.music)

    def prompts(self) -> Sequence[Prompt]:
        return (OK,)

    def update(self, seconds: float) -> None:
        self._timeline.update(seconds)
        self._confetti.update(seconds)
        if self.analysis:
            self.analysis.update()
        if self._bubble:
            self._bubble.update(seconds)
            self.sheet.listening = not self._bubble.finished

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(widgets.rays("violet", self.motion_clock), (0, 0))
        self._confetti.draw(canvas)
        self.sheet.draw(canvas, self.clock)
        if self._bubble:
            self._bubble.draw(canvas, self.sheet.bubble_spot(self._bubble.seat))

    def draw_footer(self, canvas: pygame.Surface) -> None:
        self.menu.draw(canvas, self.clock)
