"""The versus card that opens a match."""

from collections.abc import Callable, Sequence

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, SAFE_AREA
from gops_arcade.graphics.palette import SUITS
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel
from gops_arcade.graphics.timeline import ease_out, overshoot
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.voices import Remark
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.ui.prompts import BACK, Prompt
from gops_arcade.scenes.ui.rules_form import describe
from gops_arcade.scenes.ui.speech import Bubble, Spot

_SLIDE_SECONDS, _SLIDE_DISTANCE = 0.45, 130
_LARGE = (pygame.Rect(10, 26, 96, 96), pygame.Rect(214, 26, 96, 96))
# Two rivals share the right-hand side, each cropped to the eyes.
_HALVES = (pygame.Rect(214, 26, 96, 42), pygame.Rect(214, 80, 96, 42))
_EYES = pygame.Rect(0, 22, 96, 42)
_BRIEF_SECONDS = 2.2
_TERMS = pygame.Rect(112, 56, 96, 70)
_NOTE = pygame.Rect(6, 131, 308, 31)
_GREETING = Spot(pygame.Rect(116, 3, 198, 15), "down", 236)


class IntroScene(Scene):
    def __init__(
        self,
        game: Game,
        contest: Contest,
        greeting: Remark | None,
        note: str,
        on_start: Callable[[], None],
        on_back: Callable[[], None],
        briefly: bool = False,
    ) -> None:
        """`briefly` deals unasked after a moment, so that a retry takes one press."""
        super().__init__(game)
        self.music = contest.track
        self.note = note
        self.first_refusal: Callable[[Press], bool] = lambda _: False  # True takes the press
        self._contest = contest
        self._on_start = on_start
        self._on_back = on_back
        self._briefly = briefly
        self._bubble = None
        self._upper_seat = greeting[0] if greeting else 1  # the bubble points at that place
        if greeting:
            seat, words = greeting
            self._bubble = Bubble(
                game.audio, words, contest.rivals[seat].voice, seat, _GREETING, stays=True
            )
        game.audio.play("versus")

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.CONFIRM, "deal"), BACK

    def handle(self, press: Press) -> None:
        if self.first_refusal(press):
            return
        if press.action in (Action.CONFIRM, Action.PAUSE):
            self.game.audio.play("confirm")
            self._on_start()
        else:
            super().handle(press)

    def leave(self) -> None:
        self.game.audio.play("back")
        self._on_back()

    def update(self, seconds: float) -> None:
        if self._bubble and self.clock > _SLIDE_SECONDS:
            self._bubble.update(seconds)
        if self._briefly and self.clock > _BRIEF_SECONDS:
            self._on_start()

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(widgets.rays("duel", self.motion_clock), (0, 0))
        arrived = min(1, self.clock / _SLIDE_SECONDS)
        self._draw_terms(canvas)
        draw_centred(
            canvas, text.label("VS", text.SHOUT), CENTRE_X, 38 - 60 * (1 - overshoot(arrived))
        )
        for seat in self._contest.rules.seats:
            self._draw_player(canvas, seat, round(_SLIDE_DISTANCE * (1 - ease_out(arrived))))
        text.write(canvas, self._contest.caption, (SAFE_AREA.left + 3, 9), text.TITLE, width=104)
        if self.note:
            self._draw_note(canvas)
        if self._bubble and arrived == 1:
            self._bubble.draw(canvas, _GREETING)

    def _draw_player(self, canvas: pygame.Surface, seat: int, away: int) -> None:
        player, suit = self._contest.players[seat], SUITS[seat].name
        picture = widgets.enlarged(widgets.face(player.portrait, Mood.IDLE, self.clock, seat))
        if seat and len(self._contest.players) == 3:
            area, picture = _HALVES[seat != self._upper_seat], picture.subsurface(_EYES)
        else:
            area = _LARGE[seat]
        area = area.move(away if seat else -away, 0)
        widgets.draw_bordered(canvas, area, picture, seat)
        if not away:
            plate = pygame.Rect(area.x - 3, area.bottom - 4, area.width + 6, 13)
            draw_panel(canvas, f"plate-{suit}", plate)
            text.write(
                canvas, player.name, (plate.centerx, plate.y + 3), text.STRONG, "centre", area.w
            )
            wins, needed = self._contest.series.wins(seat), self._contest.series.wins_needed
            widgets.draw_series_wins(canvas, (area.left + 16, area.top - 3), wins, needed)

    def _draw_terms(self, canvas: pygame.Surface) -> None:
        contest = self._contest
        lines = [(line, text.BRIGHT) for line in describe(contest.rules, contest.series.length)]
        if any(scores := contest.match.head_start):
            lines.append((f"starts at {'-'.join(map(str, scores))}", text.BRIGHT))
        if contest.assisted:
            lines.append(("assisted: 1 star", text.ACCENT))
        else:
            lines += [(f"♦ {goal.label}", text.ACCENT) for goal in contest.goals]
        box = _TERMS.copy()
        pitch = min(9, (box.height - 5) // len(lines))
        box.height = len(lines) * pitch + 9
        draw_panel(canvas, "panel-black", box)
        for row, (line, look) in enumerate(lines):
            text.write(canvas, line, (CENTRE_X, box.y + 6 + row * pitch), look, "centre", box.w - 6)

    def _draw_note(self, canvas: pygame.Surface) -> None:
        inside = _NOTE.inflate(-10, -10)
        box = _NOTE.copy()
        box.height = len(fonts.wrap(self.note, fonts.SMALL, inside.width)) * text.LINE_HEIGHT + 7
        box.centery = _NOTE.centery
        box.bottom = min(box.bottom, _NOTE.bottom)
        draw_panel(canvas, "panel", box)
        text.write_wrapped(canvas, self.note, box.inflate(-10, -10), text.BRIGHT, "centre")
