"""The library: every finished match, to star, review, replay or take up."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import CENTRE_X, Layer, Point
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.play import MatchRecord
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.review.art import draw_titled_room
from gops_arcade.scenes.review.entry import open_review
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.study.replay import ReplayFlow
from gops_arcade.scenes.study.shelf import MatchShelf, Volume
from gops_arcade.scenes.study.solver import SOLVER
from gops_arcade.scenes.study.take_up import TakeUpScene
from gops_arcade.scenes.study.volume import draw_cover, draw_spine
from gops_arcade.scenes.ui.menu import Button, ButtonRow
from gops_arcade.scenes.ui.prompts import BACK, OK, Prompt
from gops_arcade.study.marks import why_no_chances

ROWS = 6
_COUNT = (176, 7)
_FIRST_ROW = pygame.Rect(4, 19, 174, 21)
_COVER = pygame.Rect(181, 4, 135, 141)
_BUTTONS = pygame.Rect(5, 148, 312, 13)
_EMPTY, _EMPTY_WORDS = pygame.Rect(50, 36, 220, 88), pygame.Rect(62, 100, 196, 14)
_EMPTY_PICTURE = (CENTRE_X, 68)
_MORE_UP, _MORE_DOWN = (100, 14), (100, 145)


class LibraryScene(Scene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.shelf = MatchShelf(game.store.matches)
        self.listed: list[Volume] = []
        self.index = 0
        self.menu = ButtonRow(game.audio, [Button("back", game.stack.pop)], _BUTTONS)
        self._starred_only = False
        self._first = self._rested_on = 0
        self._layer = Layer(self._paint)

    @property
    def chosen(self) -> Volume | None:
        return self.listed[self.index] if self.listed else None

    def on_top(self) -> None:
        """A match that was taken up and finished joins the list."""
        self.shelf.look_again()
        self._read_on()

    def prompts(self) -> Sequence[Prompt]:
        if not self.listed:
            return OK, BACK
        return Prompt(Action.UP, "match"), Prompt(Action.LEFT, "choose"), OK, BACK

    def handle(self, press: Press) -> None:
        if press.action is Action.BACK:
            self.leave()
        elif press.upwards and self.listed:
            self._select((self.index - press.upwards) % len(self.listed))
        else:
            self.menu.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        for row in range(min(ROWS, len(self.listed))):
            if clicked and _row(row).collidepoint(position):
                self._select(self._first + row)
        self.menu.point(position, clicked)

    def update(self, seconds: float) -> None:
        has_moved, self._rested_on = self.index != self._rested_on, self.index
        if not (self.shelf.is_complete or has_moved):  # a move has the whole page to paint
            self._read_on()

    def draw(self, canvas: pygame.Surface) -> None:
        shown = tuple(self.listed[self._first : self._first + ROWS + 1])
        self._layer.draw(canvas, (shown, self.index, self._starred_only, self.shelf.is_complete))
        self.menu.draw(canvas, self.clock)

    def _read_on(self) -> None:
        self.shelf.read_some()
        self._list()

    def _list(self) -> None:
        """The match that was chosen stays so, wherever it now stands."""
        chosen = self.chosen
        self.listed = [v for v in self.shelf.volumes if v.summary.starred or not self._starred_only]
        places = (at for at, v in enumerate(self.listed) if chosen and v.name == chosen.name)
        self._move_to(next(places, min(self.index, max(0, len(self.listed) - 1))))

    def _select(self, index: int) -> None:
        self._move_to(index)
        self.game.audio.play("move")

    def _move_to(self, index: int) -> None:
        self.index = index
        first = max(min(self._first, index), index - ROWS + 1)
        self._first = max(0, min(first, len(self.listed) - ROWS))
        self.menu.rows = self._buttons()
        self.menu.index = min(self.menu.index, len(self.menu.rows) - 1)

    def _buttons(self) -> list[Button]:
        sift = Button("show all" if self._starred_only else "stars only", self._sift)
        if self.chosen is None:
            return [sift if self._starred_only else Button("back", self.game.stack.pop)]
        return [
            Button("review", partial(self._with_record, partial(open_review, self.game))),
            Button("replay", partial(self._with_record, self._replay)),
            Button("take up", partial(self._with_record, self._take_up)),
            Button("unstar" if self.chosen.summary.starred else "star", self._star),
            sift,
        ]

    def _with_record(self, act: Callable[[MatchRecord], None]) -> None:
        name = self.listed[self.index].name
        if record := self.game.store.matches.load(name):
            act(record)
        else:
            self.shelf.refresh(name)
            self._list()

    def _replay(self, record: MatchRecord) -> None:
        ReplayFlow(self.game, record).play(self.game.stack.push)

    def _take_up(self, record: MatchRecord) -> None:
        if obstacle := why_no_chances(record.match):
            words = f"The solver plays on only from a plain duel, and this match had {obstacle}."
            self.game.stack.push(Dialogue(self.game, "not this one", words, speaker=SOLVER))
        else:
            self.game.stack.push(TakeUpScene(self.game, record))

    def _star(self) -> None:
        name, summary = self.listed[self.index]
        self.game.store.matches.star(name, not summary.starred)
        if not summary.starred:
            self.game.audio.play("star")
        self.shelf.refresh(name)
        self._list()

    def _sift(self) -> None:
        self._starred_only = not self._starred_only
        self._list()
        self.menu.index = len(self.menu.rows) - 1

    def _paint(self, canvas: pygame.Surface) -> None:
        draw_titled_room(canvas, "starred" if self._starred_only else "library")
        if self.chosen is None:
            self._paint_empty(canvas)
            return
        if self.shelf.is_complete:
            text.write(
                canvas, f"{self.index + 1} of {len(self.listed)}", _COUNT, text.BODY, "right"
            )
        for row, volume in enumerate(self.listed[self._first : self._first + ROWS]):
            draw_spine(canvas, _row(row), volume.summary, volume is self.chosen)
        if self._first:
            draw_centred(canvas, sprite("ui/more-up"), *_MORE_UP)
        if self._first + ROWS < len(self.listed):
            draw_centred(canvas, sprite("ui/more-down"), *_MORE_DOWN)
        draw_cover(canvas, _COVER, self.chosen.summary)

    def _paint_empty(self, canvas: pygame.Surface) -> None:
        words = "Every match that you finish is kept here, to review, replay or take up again."
        if self._starred_only:
            words = "No match has a star yet. A starred match is never cleared away."
        draw_panel(canvas, "panel", _EMPTY)
        draw_centred(canvas, sprite("study/library"), *_EMPTY_PICTURE)
        words = words if self.shelf.is_complete else "looking..."
        text.write_wrapped(canvas, words, _EMPTY_WORDS, text.BRIGHT, "centre")


def _row(row: int) -> pygame.Rect:
    return _FIRST_ROW.move(0, row * _FIRST_ROW.height)
