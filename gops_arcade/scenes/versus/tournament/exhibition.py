"""A bout between two computers, played out briskly over the board."""

from collections.abc import Sequence

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import CENTRE_X
from gops_arcade.graphics.sprites import Mood, draw_panel
from gops_arcade.party import Bout
from gops_arcade.party.bouts import Fixture
from gops_arcade.rules import generator
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.table.tally import round_label
from gops_arcade.scenes.ui.prompts import BACK, OK, Prompt
from gops_arcade.scenes.versus.tournament.night import Night

_ROUND_SECONDS = 0.25
_MOST_DRAWS = 3  # two like habits could draw for ever, so then a lot is drawn
_BOX = pygame.Rect(30, 36, 260, 102)
_PORTRAITS_Y, _WORDS_Y = 50, 120


class ExhibitionScene(Scene):
    is_overlay = True

    def __init__(self, night: Night, fixture: Fixture, contest: Contest) -> None:
        super().__init__(night.game)
        self.winner: int | None = None
        self._night = night
        self._fixture = fixture
        self._players = contest.players
        self._loop = Sitting(self.game, contest, lambda _: None).loop
        self._next_round = _ROUND_SECONDS

    def prompts(self) -> Sequence[Prompt]:
        return (BACK,) if self.winner is None else (OK,)

    def handle(self, press: Press) -> None:
        if press.action is Action.CONFIRM and self.winner is not None:
            self.leave()
        else:
            super().handle(press)

    def update(self, seconds: float) -> None:
        if self.winner is not None or self.clock < self._next_round:
            return
        if self._loop.match.is_over:
            self._after_match()
        elif self._loop.step():
            self._next_round = self.clock + _ROUND_SECONDS
            self.game.audio.play("count")

    def on_removed(self) -> None:
        self._loop.leave()

    def _after_match(self) -> None:
        series = self._loop.series
        self.winner = series.champion
        if sum(len(match.winners) > 1 for match in series.matches) >= _MOST_DRAWS:
            self.winner = int(generator(series.seed, "lot").random() * len(self._players))
        if self.winner is None:
            self._loop.next_match()
            return
        self.game.audio.play("reveal-win")
        bout = Bout.of(self._fixture, series, self.winner)
        self._night.change(self._night.tournament.after(bout))

    def draw(self, canvas: pygame.Surface) -> None:
        series = self._loop.series
        draw_panel(canvas, "panel", _BOX)
        for seat, (x, y) in enumerate(widgets.row_corners(len(self._players), _PORTRAITS_Y)):
            player, mood = self._players[seat], Mood.THINKING
            if self.winner is not None:
                mood = Mood.GLOATING if seat == self.winner else Mood.HURT
            widgets.draw_score_tab(canvas, (x, y), series.match.scores[seat], seat)
            picture = widgets.face(player.portrait, mood, self.clock)
            widgets.draw_framed(canvas, (x, y), picture, player.name, seat)
            widgets.draw_series_wins(
                canvas, (x + 70, y + 48), series.wins(seat), series.wins_needed
            )
        words = round_label(series.match.view(0))
        if self.winner is not None:
            by_lot = " by lot" * (series.champion is None)
            words = f"{self._players[self.winner].does('win')}{by_lot}"
        text.write(canvas, words, (CENTRE_X, _WORDS_Y), text.TITLE, "centre")
