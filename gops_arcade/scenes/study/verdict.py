"""What the solver says of a puzzle's answer."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pygame

from gops_arcade.controls import Action
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import Layer
from gops_arcade.graphics.particles import Particles
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.end_scene import EndScene
from gops_arcade.scenes.review.art import draw_titled_room
from gops_arcade.scenes.study.proof import draw_proof, proof_area
from gops_arcade.scenes.study.rounds import draw_rounds
from gops_arcade.scenes.study.solver import SOLVER
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.ui.menu import Button, ButtonRow
from gops_arcade.scenes.ui.prompts import BACK, OK, Prompt
from gops_arcade.study.puzzles import Reply

_TOTALS = (312, 6)
_STRIP = pygame.Rect(4, 19, 312, 47)
_BOX = pygame.Rect(4, 70, 312, 88)
_PORTRAIT, _HEADING = (13, 80), (72, 78)
_WORDS = pygame.Rect(72, 100, 176, 37)
_OWN_CARD, _REPLY = (264, 104), (293, 104)
_AWARD, _PROOF, _PROOF_GAP = (180, 86), (311, 76), 4
_BUTTONS = pygame.Rect(11, 139, 300, 13)


class PuzzleVerdict(NamedTuple):
    heading: str
    words: str
    card: int
    reply: int | None  # that beats a wrong card
    replies: Mapping[int, Reply]  # the best to each card, which are shown with the right one
    is_solved: bool = False
    is_starred: bool = False


class VerdictScene(EndScene):
    deaf_seconds = 0.4

    def __init__(
        self, game: Game, contest: Contest, verdict: PuzzleVerdict, buttons: Sequence[Button]
    ) -> None:
        """The last of `buttons` is the way out, which Back takes too."""
        super().__init__(game, buttons[-1].act)
        self.verdict = verdict
        self.contest = contest
        self.menu = ButtonRow(game.audio, buttons, _BUTTONS)
        self._layer = Layer(self._paint)
        self._confetti = Particles(game.effects)
        game.audio.play("clear" if verdict.is_solved else "deny" if verdict.reply else "page")
        if verdict.is_solved and not game.settings.reduced_motion:
            self._confetti.confetti(40, 1)

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.LEFT, "choose"), OK, BACK

    def update(self, seconds: float) -> None:
        self._confetti.update(seconds)

    def draw(self, canvas: pygame.Surface) -> None:
        verdict = self.verdict
        self._layer.draw(canvas)
        mood = Mood.HURT if verdict.is_solved else Mood.GLOATING if verdict.reply else Mood.IDLE
        canvas.blit(widgets.face(SOLVER.portrait, mood, self.clock), _PORTRAIT)
        if verdict.is_solved and verdict.is_starred:
            widgets.draw_twinkle(canvas, _AWARD, self.clock)
        self.menu.draw(canvas, self.clock)
        self._confetti.draw(canvas)

    def _paint(self, canvas: pygame.Surface) -> None:
        verdict, contest = self.verdict, self.contest
        draw_titled_room(canvas, contest.caption)
        text.write(canvas, "{}-{}".format(*contest.match.scores), _TOTALS, text.STRONG, "right")
        draw_rounds(
            canvas, _STRIP, contest.view, contest.players, len(contest.series.setup.opening)
        )
        draw_panel(canvas, "panel", _BOX)
        draw_panel(canvas, "panel-hearts", widgets.portrait_area(_PORTRAIT).inflate(6, 6))
        text.write(canvas, verdict.heading, _HEADING, text.HEADLINE)
        words = _WORDS.copy()
        if verdict.reply:
            draw_centred(canvas, sprite(f"cards/hand-spades-{verdict.card}"), *_OWN_CARD)
            draw_centred(canvas, sprite(f"cards/hand-hearts-{verdict.reply}"), *_REPLY)
        else:
            proof = proof_area(_PROOF, len(verdict.replies))
            draw_proof(canvas, proof, verdict.replies, verdict.card)
            words.width = proof.left - _PROOF_GAP - words.left
        text.write_wrapped(canvas, verdict.words, words, text.BRIGHT)
        if verdict.is_solved:
            icon = "ui/star-medium-on" if verdict.is_starred else "study/mark-good"
            draw_centred(canvas, sprite(icon), *_AWARD)
