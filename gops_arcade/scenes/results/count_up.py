"""The end of a match with hidden prizes: the cards are turned up one by one."""

from collections.abc import Callable, Sequence

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X
from gops_arcade.graphics.palette import SUITS
from gops_arcade.graphics.particles import Particles
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, sprite
from gops_arcade.graphics.timeline import Script, Timeline, Tween, hold
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.scene import DEAL_SECONDS, PACES
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table import prizes
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.ui.prompts import Prompt

_PORTRAITS_Y = 12
_CARD = (138, 78)
_ROW_Y, _ROW_PITCH = 150, 19
_GEM_FLIGHT = 0.22
_SLOW_CARDS = 3  # the last few are drawn out


class CountUpScene(Scene):
    def __init__(self, game: Game, contest: Contest, on_finish: Callable[[], None]) -> None:
        super().__init__(game)
        self.music = contest.music
        self.scores = list(contest.match.head_start)
        self._contest = contest
        self._on_finish = on_finish
        self._owners = contest.view.prize_owners
        self._portraits = widgets.row_corners(contest.rules.players, _PORTRAITS_Y)
        self._index = 0
        self._turned = 0.0
        self._gems = Particles(game.effects)
        self._timeline = Timeline(self._count())

    def prompts(self) -> Sequence[Prompt]:
        return (Prompt(Action.CONFIRM, "skip"),)

    def handle(self, press: Press) -> None:
        if press.action in (Action.CONFIRM, Action.BACK) and self.clock > 2 * DEAL_SECONDS:
            self._on_finish()

    def update(self, seconds: float) -> None:
        seconds *= PACES.get(self.game.settings.speed, 2 * max(PACES.values()))
        self._gems.update(seconds)
        self._timeline.update(seconds)

    def _count(self) -> Script:
        match = self._contest.match
        yield hold(0.5)
        for index, (prize, owner) in enumerate(zip(match.prizes, self._owners, strict=True)):
            self._index, self._turned = index, 0.0
            if len(match.prizes) - index <= _SLOW_CARDS:
                self.game.audio.play("suspense")
                yield hold(0.4)
            self.game.audio.play("count")
            yield Tween(0.22, lambda progress: setattr(self, "_turned", progress))
            if owner is not None:
                start, goal = (
                    (CENTRE_X, _CARD[1] + 20),
                    widgets.score_tab(self._portraits[owner]).center,
                )
                for gem in range(1 + prize // 3):
                    self._gems.throw("effects/gem", start, goal, _GEM_FLIGHT, gem * 0.03)
            yield hold(_GEM_FLIGHT)
            if owner is not None:
                self.scores[owner] += prize
                self.game.audio.play("gem")
            yield hold(0.14)
        yield hold(0.7)
        self._on_finish()

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(widgets.rays("violet", self.motion_clock), (0, 0))
        best = max(self.scores)
        for seat, corner in enumerate(self._portraits):
            player = self._contest.players[seat]
            ahead = self.scores[seat] == best and self.scores.count(best) == 1
            picture = widgets.face(player.portrait, Mood.GLOATING if ahead else Mood.THINKING, 0)
            widgets.draw_score_tab(canvas, corner, self.scores[seat], seat)
            widgets.draw_framed(canvas, corner, picture, player.name, seat)
        owner, pile = self._owners[self._index], self._contest.match.prizes
        prizes.draw_prize(canvas, _CARD, pile[self._index], 0.2 + 0.8 * self._turned, 0, drop=0)
        text.write(canvas, "the count", (_CARD[0] - 10, 104), text.TITLE, "right")
        whose = "lost in a tie" if owner is None else f"to {self._contest.players[owner].name}"
        look = (
            text.style(fonts.BOLD, SUITS[owner].pale, drop=1) if owner is not None else text.STRONG
        )
        text.write(canvas, whose, (_CARD[0] + 54, 104), look, width=120)
        self._draw_row(canvas, pile)
        self._gems.draw(canvas)

    def _draw_row(self, canvas: pygame.Surface, pile: Sequence[int]) -> None:
        left = CENTRE_X - len(pile) * _ROW_PITCH // 2
        for index, (prize, owner) in enumerate(zip(pile, self._owners, strict=True)):
            area = pygame.Rect(left + index * _ROW_PITCH, _ROW_Y - 8, _ROW_PITCH, 17)
            draw_panel(canvas, f"plate-{'grey' if owner is None else SUITS[owner].name}", area)
            seen = index < self._index or (index == self._index and self._turned == 1)
            draw_centred(
                canvas, sprite(f"prizes/token-{prize if seen else 'hidden'}"), *area.center
            )
