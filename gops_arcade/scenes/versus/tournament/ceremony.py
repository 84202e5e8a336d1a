"""The champion's ceremony: the podium, the night's awards, and the final standings."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, Layer, Point
from gops_arcade.graphics.particles import Particles
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, picture, sprite
from gops_arcade.graphics.timeline import Script, Timeline, Tween, hold, overshoot
from gops_arcade.party import Award, Tournament, awards
from gops_arcade.party.honours import Exchange
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import draw_help
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.menu import Button, ButtonRow
from gops_arcade.scenes.ui.prompts import Prompt
from gops_arcade.scenes.versus.looks import draw_lounge, face
from gops_arcade.scenes.versus.tournament.charts import draw_chart

_FLOOR = 156
_STEP_XS = (CENTRE_X, 92, 228)  # by place
_HEADLINE_Y, _CROWN_Y, _TROPHY_DROP = 15, 48, 70
_TROPHY = 283, 134
_CONFETTI_SECONDS = 2.5
_CARD = pygame.Rect(44, 38, 232, 76)
_AWARD_PORTRAIT, _MEDAL = (60, 45), (140, 61)
_AWARD_TITLE, _REASON = (160, 49), pygame.Rect(126, 84, 142, 24)
_PIPS, _PIP_PITCH = (163, 66), 10
_EXCHANGES_Y, _EXCHANGE_PITCH, _BID_REACH, _WINNER_LIFT = 139, 78, 20, 4
_DEAL_SECONDS, _DEAL_DROP = 0.25, 10
_BUTTONS = pygame.Rect(6, 164, 180, 13)


def _draw_exchange(canvas: pygame.Surface, exchange: Exchange, x: float, y: float) -> None:
    """The prize between the two bids, of which the higher stands proud."""
    prize, mine, theirs, _ = exchange
    for suit, card, side in (("spades", mine, -1), ("hearts", theirs, 1)):
        lift = _WINNER_LIFT * (card > min(mine, theirs))
        draw_centred(canvas, sprite(f"cards/hand-{suit}-{card}"), x + side * _BID_REACH, y - lift)
    draw_centred(canvas, sprite(f"prizes/token-{prize}"), x, y)


class CeremonyScene(Scene):
    music = "champion"
    deaf_seconds = 0.5

    def __init__(
        self, game: Game, tournament: Tournament, again: Callable[[], None] | None = None
    ) -> None:
        super().__init__(game)
        ways = [Button("finish", game.stack.pop), *([Button("play again", again)] if again else [])]
        self._ways_on = ButtonRow(game.audio, ways, _BUTTONS)
        self.tournament = tournament
        self.awards = awards(tournament)
        self.page = 0  # the podium, then each award, then the standings
        self._podium = [standing.person for standing in tournament.standings[: len(_STEP_XS)]]
        self._risen = [0.0] * len(self._podium)
        self._crowned = 0.0
        self._turned_at = self._next_confetti = 0.0
        self._particles = Particles(game.effects)
        self._timeline = Timeline(self._call_up())
        self._layer = Layer(self._paint)

    def _call_up(self) -> Script:
        audio = self.game.audio
        for place in reversed(range(len(self._podium))):
            yield hold(0.4 if place else 0.9)
            audio.play("slide" if place else "unlock")
            yield Tween(0.4, partial(self._risen.__setitem__, place), overshoot)
        audio.play("star")
        yield Tween(0.5, partial(setattr, self, "_crowned"), overshoot)

    @property
    def _award(self) -> Award | None:
        return self.awards[self.page - 1] if 0 < self.page <= len(self.awards) else None

    @property
    def _on_last_page(self) -> bool:
        return self.page > len(self.awards)

    def prompts(self) -> Sequence[Prompt]:
        onward = Prompt(Action.CONFIRM, "ok" if self._on_last_page else "next")
        return (onward, Prompt(Action.BACK, "back")) if self.page else (onward,)

    def handle(self, press: Press) -> None:
        if self.is_deaf:
            return
        if press.action is Action.BACK and self.page:
            self._turn(-1)
        elif self._on_last_page:
            self._ways_on.handle(press)
        elif press.action not in (Action.CONFIRM, Action.PAUSE):
            return
        elif not self._timeline.finished:
            self._timeline.update(60)
        else:
            self._turn(1)

    def point(self, position: Point, clicked: bool) -> None:
        if self._on_last_page:
            self._ways_on.point(position, clicked)
        else:
            super().point(position, clicked)

    def _turn(self, step: int) -> None:
        self.page += step
        self.prompt_align = "right" if self._on_last_page else "centre"
        self._turned_at = self.clock
        self._particles = Particles(self.game.effects)
        self.game.audio.play("star" if self._award else "page")
        if self._award and not self.game.settings.reduced_motion:
            self._particles.burst("effects/spark", _MEDAL, 6, 30, 20)

    def update(self, seconds: float) -> None:
        self._timeline.update(seconds)
        self._particles.update(seconds)
        showers = self._crowned and not self.page and not self.game.settings.reduced_motion
        if showers and self.clock >= self._next_confetti:
            self._next_confetti = self.clock + _CONFETTI_SECONDS
            self._particles.confetti(50, _CONFETTI_SECONDS)

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, self.page)
        if self._on_last_page:
            return
        self._particles.draw(canvas)
        if award := self._award:
            self._draw_award(canvas, award)
        else:
            self._draw_podium(canvas)

    def draw_footer(self, canvas: pygame.Surface) -> None:
        if self._on_last_page:
            self._ways_on.draw(canvas, self.clock)

    def _paint(self, canvas: pygame.Surface) -> None:
        if self._on_last_page:
            draw_lounge(canvas, "how it ended")
            draw_chart(canvas, self.tournament)
            draw_help(canvas, f"{self._podium[0].name} is tonight's champion.")
            return
        canvas.blit(picture("party/hall"), (0, 0))
        if award := self._award:
            text.write(canvas, "awards", (CENTRE_X, _HEADLINE_Y + 2), text.HEADLINE, "centre")
            draw_panel(canvas, "panel", _CARD)
            text.write(canvas, award.title, _AWARD_TITLE, text.TITLE)
            text.write_wrapped(canvas, award.reason, _REASON, text.BRIGHT)
            for index in range(len(self.awards)):
                pip = sprite("ui/win-on" if index < self.page else "ui/win-off")
                draw_centred(canvas, pip, _PIPS[0] + index * _PIP_PITCH, _PIPS[1])

    def _draw_award(self, canvas: pygame.Surface, award: Award) -> None:
        mood = Mood.HURT if award.title in ("heartbreak", "big spender") else Mood.GLOATING
        widgets.draw_framed(
            canvas, _AWARD_PORTRAIT, face(award.person, 0, mood), award.person.name, 0
        )
        swing = overshoot(min(1, (self.clock - self._turned_at) / 0.3))
        medal = sprite(f"party/medal-{award.title.replace(' ', '-')}")
        draw_centred(canvas, medal, _MEDAL[0], _MEDAL[1] - 16 * (1 - swing))
        widgets.draw_twinkle(canvas, (_MEDAL[0] + 9, _MEDAL[1] - 13), self.clock)
        for index, exchange in enumerate(award.exchanges):
            dealt = (self.clock - self._turned_at) / _DEAL_SECONDS - index
            if dealt > 0:
                x = CENTRE_X + (index - (len(award.exchanges) - 1) / 2) * _EXCHANGE_PITCH
                y = _EXCHANGES_Y - _DEAL_DROP * (1 - overshoot(min(1, dealt)))
                _draw_exchange(canvas, exchange, x, y)

    def _draw_podium(self, canvas: pygame.Surface) -> None:
        for place, person in enumerate(self._podium):
            step = sprite(f"party/podium-{place + 1}")
            area = step.get_rect(midbottom=(_STEP_XS[place], _FLOOR))
            if risen := self._risen[place]:
                corner: Point = area.centerx - 24, area.top - 60 + round(20 * (1 - risen))
                shown = face(person, self.clock, Mood.IDLE if place else Mood.GLOATING, place)
                widgets.draw_framed(canvas, corner, shown, person.name, place)
            canvas.blit(step, area)
            text.write(
                canvas, str(place + 1), (area.centerx, area.centery - 5), text.HEADLINE, "centre"
            )
        if not self._crowned:
            text.write(
                canvas, "the champion is...", (CENTRE_X, _HEADLINE_Y + 12), text.TITLE, "centre"
            )
            return
        drop = _TROPHY_DROP * (1 - self._crowned)
        draw_centred(canvas, widgets.enlarged(sprite("party/crown")), CENTRE_X, _CROWN_Y - drop)
        draw_centred(canvas, sprite("party/trophy"), _TROPHY[0], _TROPHY[1])
        widgets.draw_twinkle(canvas, (_TROPHY[0] - 9, _TROPHY[1] - 20), self.clock, 1.3)
        words = f"{self._podium[0].name} wins!"
        text.write(canvas, words, (CENTRE_X, _HEADLINE_Y), text.SHOUT, "centre", 240)
