"""The things that a reveal moves about, and how they are drawn."""

import math
from dataclasses import dataclass

import pygame

from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, STAGE, WIDTH, Layer
from gops_arcade.graphics.palette import AMBER, INK, SUITS
from gops_arcade.graphics.particles import Particles, Vector
from gops_arcade.graphics.sprites import Mood, draw_centred, sprite
from gops_arcade.graphics.timeline import overshoot
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.reveal.showdown import Showdown
from gops_arcade.scenes.table import hud, prizes
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.table.tally import tallies

CARD_HOMES: dict[int, tuple[Vector, ...]] = {
    2: ((112, 96), (208, 96)),
    3: ((101, 110), (160, 110), (219, 110)),
}
_PORTRAITS = {2: ((13, 68), (259, 68)), 3: ((11, 62), (261, 32), (261, 94))}
_PRIZE_HOME = (CENTRE_X, 51)
_FLOOR_Y = 154
_HEADLINE_Y, _HEADLINE_DROP, _HEADLINE_SECONDS = 149, 20, 0.16
_SHAKE_SECONDS = 0.3
_IN_SIGHT = pygame.Rect(0, 22, WIDTH, 137)  # between the strip and the floor, even when shaken


@dataclass
class Prop:
    image: pygame.Surface | None
    x: float
    y: float

    @property
    def centre(self) -> Vector:
        return self.x, self.y

    def draw(self, canvas: pygame.Surface) -> None:
        if self.image:
            draw_centred(canvas, self.image, self.x, self.y)


class Stage:
    def __init__(self, game: Game, contest: Contest, showdown: Showdown) -> None:
        players = showdown.before.rules.players
        self.contest = contest
        self.showdown = showdown
        self.audio = game.audio
        self.calm = game.settings.reduced_motion
        self.homes = CARD_HOMES[players]
        self.rays = "duel" if players == 2 else "violet"
        self.cards = [Prop(None, *home) for home in self.homes]
        self.prize = Prop(prizes.small_prize(showdown.stake), *_PRIZE_HOME)
        self.trail = Prop(None, 0, 0)  # behind the winning card
        self.extra = Prop(None, 0, 0)  # in front: a pot, a pointer, or the points won
        self.behind = Particles(game.effects)
        self.debris = Particles(game.effects)  # of beaten cards, behind the winner
        self.in_front = Particles(game.effects)
        self.frozen = False
        self.moods = dict.fromkeys(range(players), Mood.IDLE)
        self.shown = list(tallies(showdown.before))
        self.lit: int | None = None
        self.headline = ""
        self.clock = 0.0
        self._hud = Layer(self._paint_hud, hud.AREA.size)
        self._headline_since = 0.0
        self._shake, self._shake_since = 0.0, 0.0

    def frame(self, seat: int, name: str) -> pygame.Surface:
        """A frame from the seat's reveal sheet; {} in the name stands for the card it bid."""
        return sprite(f"reveal-{SUITS[seat].name}/{name.format(self.showdown.bids[seat])}")

    @property
    def headline_age(self) -> float:
        return self.clock - self._headline_since

    def shout(self, words: str) -> None:
        self.headline, self._headline_since = words, self.clock

    def shake(self, pixels: float) -> None:
        if not self.calm:
            self._shake, self._shake_since = pixels, self.clock

    def recolour(self, rays: str) -> None:
        if not self.calm:
            self.rays = rays

    def update(self, seconds: float) -> None:
        self.clock += seconds
        if not self.frozen:
            for particles in (self.behind, self.debris, self.in_front):
                particles.update(seconds)

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(widgets.rays(self.rays, 0 if self.calm else self.clock), _IN_SIGHT, _IN_SIGHT)
        self.behind.draw(canvas)
        self._draw_players(canvas)
        self.prize.draw(canvas)
        winner = self.showdown.winner
        for seat in self.showdown.losers:
            self.cards[seat].draw(canvas)
        self.debris.draw(canvas)
        self.trail.draw(canvas)
        if winner is not None:
            self.cards[winner].draw(canvas)
        self._apply_shake(canvas)
        canvas.fill(INK, (0, _FLOOR_Y, WIDTH, STAGE.bottom - _FLOOR_Y))
        canvas.fill(AMBER, (0, _FLOOR_Y, WIDTH, 1))
        self._hud.draw(canvas, (tuple(self.shown), self.lit))
        hud.draw_series(canvas, self.contest)
        self.in_front.draw(canvas)
        self.extra.draw(canvas)
        if self.headline:
            landed = overshoot(min(1, self.headline_age / _HEADLINE_SECONDS))
            y = _HEADLINE_Y - _HEADLINE_DROP * (1 - landed)
            draw_centred(canvas, text.label(self.headline, text.SHOUT), CENTRE_X, y)

    def _paint_hud(self, canvas: pygame.Surface) -> None:
        hud.draw_hud(canvas, self.contest, self.showdown.before, self.shown, self.lit)

    def _draw_players(self, canvas: pygame.Surface) -> None:
        players = self.contest.players
        for seat, corner in enumerate(_PORTRAITS[len(players)]):
            picture = widgets.face(players[seat].portrait, self.moods[seat], self.clock, seat)
            widgets.draw_framed(canvas, corner, picture, players[seat].name, seat)

    def _apply_shake(self, canvas: pygame.Surface) -> None:
        age = self.clock - self._shake_since
        if self._shake and age < _SHAKE_SECONDS:
            reach = self._shake * (1 - age / _SHAKE_SECONDS)
            canvas.scroll(round(reach * math.cos(age * 70)), round(reach * math.sin(age * 53) / 2))
