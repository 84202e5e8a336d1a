"""The review: round by round, what the rival thought and what each card was worth."""

from collections.abc import Mapping, Sequence

import pygame

from gops_arcade.ai.review import RoundReview
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import CENTRE_X, Layer, Point
from gops_arcade.graphics.palette import GOLD, INK, LILAC, MAGENTA, NIGHT, SUITS, VIOLET, Colour
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.review.analysis import Analysis
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import YOU, Contestant
from gops_arcade.scenes.ui.prompts import BACK, Prompt

_CHARTS = tuple(pygame.Rect(5, y, 310, 38) for y in (27, 66, 105))
_LABEL_WIDTH, _COLUMN_PITCH, _BAR_WIDTH, _BAR_HEIGHT = 66, 18, 14, 17
_VERDICT = pygame.Rect(8, 147, 304, 14)
_SPENT = text.style(fonts.SMALL, VIOLET)
_PLAYED = text.style(fonts.SMALL, INK)


class ReviewScene(Scene):
    def __init__(self, game: Game, players: Sequence[Contestant], analysis: Analysis) -> None:
        super().__init__(game)
        self.index = 0
        self._players = players
        self._analysis = analysis
        self._layer = Layer(self._paint)

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.LEFT, "round"), BACK

    def handle(self, press: Press) -> None:
        if press.sideways or press.action is Action.CONFIRM:
            self._step(press.sideways or 1)
        else:
            super().handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        if clicked:
            self._step(-1 if position[0] < CENTRE_X else 1)

    def update(self, seconds: float) -> None:
        self._analysis.update()

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, (self.index, self.index < len(self._analysis.reviews)))

    def _step(self, by: int) -> None:
        self.index = (self.index + by) % len(self._analysis.match.history)
        self.game.audio.play("page")

    def _paint(self, canvas: pygame.Surface) -> None:
        canvas.fill(NIGHT)
        self._paint_heading(canvas)
        if self.index >= len(self._analysis.reviews):
            text.write(canvas, "working it out...", (CENTRE_X, 84), text.STRONG, "centre")
            return
        match, (you, rival) = self._analysis.match, self._players
        mine, theirs = match.history[self.index].bids
        thought, review = self._analysis.thoughts[self.index], self._analysis.reviews[self.index]
        your = "your" if you.name == YOU else "P1's"
        who = rival.name if rival.rival else "a solver in P2's seat"
        worth = f"{your} win chance by card" + ("" if review.exact else " (estimate)")
        self._paint_chart(
            canvas, 0, f"odds of each bid by {who}", thought.mix, 1, theirs, SUITS[1].bright
        )
        self._paint_chart(
            canvas, 1, f"their guess at {your} bid", thought.forecast, 0, mine, MAGENTA
        )
        self._paint_chart(canvas, 2, worth, review.card_chances, 0, mine, SUITS[0].bright)
        text.write_wrapped(canvas, _verdict(review, mine, your), _VERDICT, text.ACCENT, "centre")

    def _paint_heading(self, canvas: pygame.Surface) -> None:
        match = self._analysis.match
        played = match.history[self.index]
        text.write(canvas, f"round {self.index + 1}/{match.rules.cards}", (8, 10), text.TITLE)
        text.write(canvas, "prize", (96, 11), text.QUIET)
        draw_centred(canvas, sprite(f"prizes/token-{played.prize}"), 128, 13)
        for seat, bid in enumerate(played.bids):
            canvas.blit(sprite(f"cards/mini-{SUITS[seat].name}-{bid}"), (146 + 30 * seat, 4))
        text.write(canvas, "vs", (168, 11), text.QUIET, "centre")
        outcome = "a tie"
        if played.winner is not None:
            outcome = f"{self._players[played.winner].does('take')} {played.awarded}"
        text.write(canvas, outcome, (312, 11), text.BRIGHT, "right", 118)

    def _paint_chart(
        self,
        canvas: pygame.Surface,
        row: int,
        title: str,
        chances: Mapping[int, float] | None,
        seat: int,
        played: int,
        colour: Colour,
    ) -> None:
        box, match = _CHARTS[row], self._analysis.match
        draw_panel(canvas, "panel-idle", box)
        label = pygame.Rect(box.x + 5, box.y + 4, _LABEL_WIDTH - 2, box.height - 8)
        text.write_wrapped(canvas, title, label, text.style(fonts.SMALL, colour))
        if chances is None:
            words = "None. This opponent only follows a habit."
            text.write(canvas, words, (box.centerx + 32, box.centery - 2), text.QUIET, "centre")
            return
        hand = match.after(self.index).hands[seat]
        full = 1.0 if row == 2 else max(chances.values())
        floor = box.bottom - 11
        for card in match.rules.deck:
            x = box.x + _LABEL_WIDTH + 14 + (card - 1) * _COLUMN_PITCH
            look = text.BODY if card in hand else _SPENT
            if card == played:
                canvas.fill(GOLD, (x - _BAR_WIDTH // 2, floor + 1, _BAR_WIDTH, 7))
                look = _PLAYED
            text.write(canvas, str(card), (x, floor + 2), look, "centre")
            if card in hand:
                percent = round(100 * chances.get(card, 0.0))
                height = max(1, round(_BAR_HEIGHT * chances.get(card, 0.0) / full))
                bar = (x - _BAR_WIDTH // 2, floor - height, _BAR_WIDTH, height)
                canvas.fill(colour if percent else LILAC, bar)
                if percent:
                    figure = f"{percent}%" if percent < 100 else "sure"
                    text.write(canvas, figure, (x, floor - height - 6), text.BRIGHT, "centre")


def _verdict(review: RoundReview, played: int, your: str) -> str:
    about = "" if review.exact else "about "
    swing = (
        f"Win chance: {about}{review.before:.0%} with this prize turned up,"
        f" {review.after:.0%} after the bids."
    )
    chances = review.card_chances
    best = max(chances, key=chances.__getitem__)
    if len(chances) == 1:
        cause = "The last card plays itself."
    elif review.verdict == "choice":
        cause = (
            f"It turned on {your} choice: the {played} gave {chances[played]:.0%},"
            f" and the {best} offered {chances[best]:.0%}."
        )
    elif review.verdict == "luck":
        cause = (
            f"It turned on luck, which {'went' if review.luck > 0 else 'did not go'} {your} way."
        )
    else:
        cause = f"No card was much better than the {played}, and luck played little part."
    return f"{swing}\n{cause}"
