"""The end of a table: the mask comes off, and the rival's habit is told."""

from collections.abc import Callable, Hashable, Sequence

import pygame

from gops_arcade.arcade import DRAWN, LOST, TABLES, WON, Run
from gops_arcade.content.assets import portrait_file
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, masked, text, widgets
from gops_arcade.graphics.palette import PINK, RED, WHITE
from gops_arcade.graphics.particles import Particles
from gops_arcade.graphics.sprites import PORTRAIT_SIZE, Mood, draw_panel, sheet, sprite
from gops_arcade.graphics.timeline import Script, Timeline, Tween, between, hold
from gops_arcade.scenes.arcade import art, page, rack
from gops_arcade.scenes.arcade.evidence import paint_habit
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.ui.prompts import Prompt

_MASKED_SECONDS, _COUNT_SECONDS = 0.45, 0.7
_FACE = pygame.Rect(10, 29, 96, 96)
_PLATE = pygame.Rect(7, 120, 102, 13)
_VERDICT = pygame.Rect(114, 23, 202, 24)
_HABIT = pygame.Rect(114, 48, 202, 88)
_MARGIN = 6
_MASK_THROW, _HEART_THROW, _GRAVITY = (-110, -190), 26, 420
_LOSS = text.style(fonts.HEADING, WHITE, PINK, PINK, RED, outline=True, drop=2)
_VERDICTS = {WON: "cleared!", LOST: "beaten", DRAWN: "a draw"}
_JINGLES = {WON: "jingle-win", LOST: "jingle-loss", DRAWN: "jingle-draw"}
_MOODS = {WON: Mood.HURT, LOST: Mood.GLOATING, DRAWN: Mood.THINKING}


class UnmaskingScene(page.RunPage):
    deaf_seconds = _MASKED_SECONDS  # presses that skipped the last reveal must not skip this

    def __init__(
        self,
        game: Game,
        run: Run,
        pause: Callable[[], None],
        go_on: Callable[[], None],
        open_notebook: Callable[[], None],
        farewell: str = "",
    ) -> None:
        super().__init__(game, run, pause)
        self.result = result = run.past[-1]
        self.is_unmasked = False
        self._number = run.number - (result.outcome == WON)
        self._is_the_twelfth = result.outcome == WON and self._number == TABLES
        self._farewell = farewell
        self._go_on, self._open_notebook = go_on, open_notebook
        self._score = run.score - result.points
        self._particles = Particles(game.effects)
        self._timeline = Timeline(self._play())

    def _play(self) -> Script:
        result, audio = self.result, self.game.audio
        audio.play("unmask")
        yield hold(_MASKED_SECONDS)
        self.is_unmasked = True
        audio.play(_JINGLES[result.outcome])
        self._throw_mask()
        if result.outcome == LOST:
            self._break_heart()
        elif result.outcome == WON and result.door.is_boss:
            self._particles.confetti(90 if self._is_the_twelfth else 36, 1.2)
        yield Tween(_COUNT_SECONDS, self._count)

    def _count(self, progress: float) -> None:
        self._score = round(between(self.run.score - self.result.points, self.run.score, progress))

    def _throw_mask(self) -> None:
        door = self.result.door
        if door.look and not self.game.settings.reduced_motion:
            strip = masked.mask_alone(door.rival.portrait.stem, sheet("sprites/masked"))
            mask = pygame.transform.scale_by(strip.subsurface(0, 0, *[PORTRAIT_SIZE] * 2), 2)
            self._particles.emit([mask], _FACE.center, 1.0, _MASK_THROW, _GRAVITY)
        self._particles.burst("effects/spark", _FACE.center, 10, 120, gravity=40)

    def _break_heart(self) -> None:
        self.game.audio.play("heart-break")
        x, y = page.HEARTS
        centre = x + self.run.lives * page.HEART_PITCH + 4, y + 6
        for half, way in (("left", -1), ("right", 1)):
            frames = [sprite(f"arcade/heart-{half}")]
            self._particles.emit(frames, centre, 1.3, (way * _HEART_THROW, -20), _GRAVITY / 2)

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.CONFIRM, "next"), Prompt(Action.HISTORY, "notebook")

    def handle(self, press: Press) -> None:
        if press.action is Action.HISTORY:
            self._open_notebook()
        else:
            super().handle(press)

    def confirm(self) -> None:
        self.game.audio.play("confirm")
        self._go_on()

    def update(self, seconds: float) -> None:
        self._timeline.update(seconds)
        self._particles.update(seconds)

    @property
    def showing(self) -> Hashable:
        return self.is_unmasked

    def paint(self, canvas: pygame.Surface) -> None:
        run, result = self.run, self.result
        canvas.blit(art.hall(self._number), (0, 0))
        lives = run.lives + (result.outcome == LOST and not self.is_unmasked)
        page.paint_header(canvas, self._number, lives, result.outcome == WON)
        rack.paint_footer(canvas, run.charms)
        paid = {run.slot_of(source): points for source, points in result.paid}
        amounts = {slot: points for slot, points in paid.items() if slot is not None}
        rack.draw_amounts(canvas, amounts, rack.PAID)
        rack.write_note(canvas, self._outcome_in_words())
        draw_panel(canvas, "panel-hearts", _FACE.inflate(6, 6))
        self._paint_verdict(canvas)
        self._paint_habit(canvas)

    def _outcome_in_words(self) -> str:
        result = self.result
        if result.outcome == WON:
            reward = result.door.reward.points
            for_margin = result.points - reward
            return f"{reward} for the door, and {for_margin} for winning by {result.margin}."
        if result.outcome == DRAWN:
            return "No life is lost, and no table is cleared."
        return "That was your last life." if self.run.is_over else "That costs a life."

    def _paint_verdict(self, canvas: pygame.Surface) -> None:
        result = self.result
        draw_panel(canvas, "panel-black", _VERDICT)
        words = "all twelve!" if self._is_the_twelfth else _VERDICTS[result.outcome]
        look = _LOSS if result.outcome == LOST else text.HEADLINE
        text.write(canvas, words, (_VERDICT.x + _MARGIN, _VERDICT.y + 4), look, width=148)
        scores = "-".join(map(str, result.scores))
        text.write(canvas, scores, (_VERDICT.right - _MARGIN, _VERDICT.y + 8), text.STRONG, "right")

    def _paint_habit(self, canvas: pygame.Surface) -> None:
        draw_panel(canvas, "panel", _HABIT)
        room = _HABIT.inflate(-2 * _MARGIN, 4 - 2 * _MARGIN)
        if self.is_unmasked:
            paint_habit(canvas, room, self.result.door, self.run.match, self._farewell)
        else:
            text.write(canvas, "its habit is...", room.topleft, text.TITLE)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        door, mood = self.result.door, Mood.IDLE
        portrait = door.rival.portrait
        if self.is_unmasked:
            mood = _MOODS[self.result.outcome]
            portrait = portrait_file(f"unmasked-{door.look.parts}") if door.look else portrait
        canvas.blit(widgets.enlarged(widgets.face(portrait, mood, self.clock)), _FACE)
        draw_panel(canvas, "plate-hearts", _PLATE)
        text.write(
            canvas, door.name, (_PLATE.centerx, _PLATE.y + 3), text.STRONG, "centre", _FACE.w
        )
        page.draw_score(canvas, self._score)
        self._particles.draw(canvas)
