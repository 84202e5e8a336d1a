"""Taking up a finished duel from any round, against the solver."""

from collections.abc import Sequence

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.formats import Json
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, Layer, Point
from gops_arcade.graphics.palette import SUITS, WHITE
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, portrait, sprite
from gops_arcade.play import MatchRecord, Series, encode_series
from gops_arcade.scenes.flow import Flow, Show
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import draw_help
from gops_arcade.scenes.review.art import portrait_of, room
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.study.rounds import draw_rounds, round_area
from gops_arcade.scenes.study.solver import BACKDROP, MUSIC, SOLVER
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.scenes.ui.prompts import BACK, Prompt
from gops_arcade.study.retelling import taken_up

_HEADING_Y = 7
_STRIP = pygame.Rect(4, 19, 312, 47)
_SEATS = tuple(pygame.Rect(4, y, 312, 37) for y in (69, 107))
_FACE_PART = pygame.Rect(0, 7, 48, 29)
# From a seat's corner.
_FACE, _ROLE, _SCORE, _HAND = (4, 4), (57, 6), (57, 17), (108, 8)
_CARD_PITCH = 15


def take_up(game: Game, record: MatchRecord, index: int, seat: int) -> None:
    series = taken_up(record.match, index, seat, game.new_seed())
    TakeUpFlow(game, series, record.label.backdrop or BACKDROP).begin(game.stack.push)


class TakeUpFlow(Flow):
    mode = "study"
    waits = True

    def __init__(self, game: Game, series: Series, backdrop: str) -> None:
        players = [Contestant.you(), Contestant.computer(SOLVER)]
        caption = f"from round {len(series.setup.opening) + 1}"
        super().__init__(game, Contest(players, series, backdrop, MUSIC, caption))

    def introduce(self, show: Show, briefly: bool = False) -> None:
        """The match is already under way, so it has no versus card."""
        self.play(show)

    def state(self) -> Json:
        contest = self.contest
        return {"series": encode_series(contest.series), "backdrop": str(contest.backdrop)}

    def onward(self) -> list[Button]:
        return [Button("try again", self.again), Button("back", self.game.stack.pop)]

    def again(self) -> None:
        index = len(self.contest.series.setup.opening)
        fresh = taken_up(self.contest.match, index, 0, self.game.new_seed())
        self.contest = self.contest.with_series(fresh)
        self.play(self.game.stack.replace)


class TakeUpScene(Scene):
    """Chooses the round and the seat."""

    def __init__(self, game: Game, record: MatchRecord) -> None:
        super().__init__(game)
        self.index = 0
        self.seat = 0
        self._record = record
        self._rounds = record.match.rules.cards - 1  # the last card plays itself
        self._layer = Layer(self._paint)

    def prompts(self) -> Sequence[Prompt]:
        where = Prompt(Action.LEFT, "round"), Prompt(Action.UP, "seat")
        return *where, Prompt(Action.CONFIRM, "play"), BACK

    def handle(self, press: Press) -> None:
        if press.sideways or press.upwards:
            self._choose(
                (self.index + press.sideways) % self._rounds, (self.seat + press.upwards) % 2
            )
        elif press.action is Action.CONFIRM:
            self.game.audio.play("confirm")
            take_up(self.game, self._record, self.index, self.seat)
        else:
            super().handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        for index in range(self._rounds):
            if self._column(index).collidepoint(position):
                self._choose(index, self.seat)
                super().point(position, clicked)
        for seat, area in enumerate(_SEATS):
            if clicked and area.collidepoint(position):
                self._choose(self.index, seat)

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, (self.index, self.seat))
        x, y = self._column(self.index).midbottom
        draw_centred(canvas, sprite("ui/more-up"), x, y + 2 + widgets.bob(self.clock))

    def _choose(self, index: int, seat: int) -> None:
        if (index, seat) != (self.index, self.seat):
            self.index, self.seat = index, seat
            self.game.audio.play("move")

    def _column(self, index: int) -> pygame.Rect:
        return round_area(_STRIP, index, self._record.match.rules.cards)

    def _paint(self, canvas: pygame.Surface) -> None:
        record = self._record
        canvas.blit(room(1), (0, 0))
        heading = f"take up from round {self.index + 1}"
        text.write(canvas, heading, (CENTRE_X, _HEADING_Y), text.TITLE, "centre")
        players = [Contestant(name, portrait_of(record, n)) for n, name in enumerate(record.names)]
        draw_rounds(canvas, _STRIP, record.match.view(0), players, self.index)
        position = record.match.after(self.index)
        for seat, area in enumerate(_SEATS):
            suit, is_yours = SUITS[seat], seat == self.seat
            draw_panel(canvas, f"panel-{suit.name}" if is_yours else "panel-dim", area)
            face = portrait(Contestant.you().portrait if is_yours else SOLVER.portrait)[Mood.IDLE]
            canvas.blit(face, area.move(_FACE), _FACE_PART)
            role = "you" if is_yours else SOLVER.name
            text.write(canvas, role, area.move(_ROLE).topleft, text.BRIGHT)
            look = text.style(fonts.NUMERALS, WHITE, suit.pale, outline=True)
            text.write(canvas, str(position.scores[seat]), area.move(_SCORE).topleft, look)
            for card in position.rules.deck:
                state = "" if card in position.hands[seat] else "-spent"
                at = area.move(_HAND).move((card - 1) * _CARD_PITCH, 0)
                canvas.blit(sprite(f"cards/mini-{suit.name}-{card}{state}"), at)
        draw_help(canvas, "This round's prize stays. The ones after it are shuffled again.")
