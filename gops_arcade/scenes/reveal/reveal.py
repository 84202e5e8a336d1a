"""Plays one round's storyboard, with its sound, rumble and words."""

import pygame

from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import CENTRE_X
from gops_arcade.graphics.palette import SUITS
from gops_arcade.graphics.timeline import Timeline
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.reveal.showdown import RevealKind, Showdown
from gops_arcade.scenes.reveal.stage import Stage
from gops_arcade.scenes.reveal.storyboards import BIG_STAKE, HEADLINES, Encore, storyboard
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.ui.prompts import TEXT_Y
from gops_arcade.scenes.ui.speech import Bubble, Spot

_BUBBLE = Spot(pygame.Rect(250, 27, 66, 35), "down", 279)
_CAPTION_WIDTH = 244
_CAPTION_RIGHT = 252  # where the skip prompt begins
_RUMBLE_SECONDS = 0.25
_LONGEST_RUN_HEARD = 5


class Reveal:
    def __init__(
        self,
        game: Game,
        contest: Contest,
        showdown: Showdown,
        bubble: Bubble | None,
        encore: Encore | None = None,
    ) -> None:
        self.showdown = showdown
        self.caption = showdown.caption(contest.players)
        self.stage = Stage(game, contest, showdown)
        self.announced = False
        self.unseen = False  # skipped before the result was on screen
        self._game = game
        self._contest = contest
        self._bubble = bubble if len(contest.players) == 2 else None  # three leave it no room
        self._skipped = False
        self._timeline = Timeline(storyboard(self.stage, self._announce, encore))
        self._timeline.update(0)

    @property
    def finished(self) -> bool:
        return self._skipped or self._timeline.finished

    def skip(self) -> None:
        self._skipped = True
        if not self.announced:
            self.unseen = True
            self._announce()

    def update(self, seconds: float, pace: float) -> None:
        if not self.finished:
            self.stage.update(seconds * pace)
            self._timeline.update(seconds * pace)
        if self._bubble and self.announced:
            self._bubble.update(seconds)

    def draw(self, canvas: pygame.Surface) -> None:
        self.stage.draw(canvas)
        if self._bubble and self.announced:
            self._bubble.draw(canvas, _BUBBLE)

    def draw_footer(self, canvas: pygame.Surface) -> None:
        if self.announced:
            half_width = min(text.label(self.caption, text.BODY).get_width(), _CAPTION_WIDTH) // 2
            x = min(CENTRE_X, _CAPTION_RIGHT - half_width)
            text.write(canvas, self.caption, (x, TEXT_Y), text.BODY, "centre", _CAPTION_WIDTH)

    def _announce(self) -> None:
        self.announced = True
        showdown, stage, audio = self.showdown, self.stage, self._game.audio
        drawn = (
            showdown.kind is RevealKind.DRAW and not self.unseen
        )  # its own sound came with the tie
        audio.play("star" if drawn else f"reveal-{showdown.kind.value}")
        if showdown.size >= BIG_STAKE:
            audio.play("boom")
        if self._contest.is_solo and showdown.winner:
            audio.play("reveal-lost")
        if showdown.kind is RevealKind.NARROW and showdown.run > 1:
            audio.play(f"streak-{min(showdown.run, _LONGEST_RUN_HEARD)}")
            stage.shout(f"by one x{showdown.run}!")
        else:
            stage.shout(HEADLINES[showdown.kind])
        stage.moods = showdown.moods()
        if showdown.winner is not None and (showdown.size >= BIG_STAKE or len(stage.cards) == 3):
            stage.recolour(SUITS[showdown.winner].name)
        self._rumble()

    def _rumble(self) -> None:
        if not self._game.settings.rumble:
            return
        for seat, player in enumerate(self._contest.players):
            if player.device:
                strength = min(1.0, 0.35 + 0.5 * self.showdown.size)
                softer = 1.0 if seat in self.showdown.losers else 0.5
                player.device.rumble(strength * softer, _RUMBLE_SECONDS)
