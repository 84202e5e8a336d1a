"""The notebook: a rival's bids, laid out so that a habit can be seen."""

from collections.abc import Callable, Mapping, Sequence

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import Layer, Point
from gops_arcade.graphics.palette import CRIMSON, INK, UMBER
from gops_arcade.graphics.signs import sign_icon
from gops_arcade.graphics.sprites import Mood, draw_panel, picture, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.notebook.chart import draw_chart, mood_rows, sign_rows
from gops_arcade.scenes.notebook.dossier import (
    GUESS,
    PRIZE,
    REPLY,
    ROUND,
    NotebookPage,
    PlotAxis,
    Subject,
    marks_of,
)
from gops_arcade.scenes.notebook.plot import BROWN, PEN, draw_plot
from gops_arcade.scenes.notebook.rounds import draw_rounds
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.ui.names import short_name
from gops_arcade.scenes.ui.prompts import BACK, Prompt
from gops_arcade.study.lessons import possessive

BIDS, SIGNS, REPLIES, ROUNDS = "bids", "signs", "replies", "rounds"
GUESSES, MOODS = "guesses", "moods"
_PHOTO = (13, 22)
_NAME = pygame.Rect(12, 73, 50, 7)
_KEY = pygame.Rect(8, 93, 58, 62)
_KEY_PITCH = 9
PAPER = pygame.Rect(83, 16, 230, 120)
_LEFT = pygame.Rect(PAPER.x - 2, PAPER.y, PAPER.width // 2, PAPER.height)
_RIGHT = _LEFT.move(_LEFT.width + 2, 0)
_CAPTION = pygame.Rect(84, 138, 228, 15)
_TAB = pygame.Rect(110, 3, 49, 12)
_HEADING = (7, 6)
_TAB_ON = text.style(fonts.SMALL, UMBER)
_HABIT = text.style(fonts.SMALL, CRIMSON)
_HOW_TO_READ = {
    BIDS: "A habit is a shape. Marks on the slanting line\nare bids of just the prize.",
    SIGNS: "A true tell bunches in one of the three charts.\nA fidget lands anywhere.",
    MOODS: "Some change habit with their fortunes.\nLook for a row that bunches like no other.",
    REPLIES: "Some go by the last bid against them.\nMarks on the slanting line are copies of it.",
    GUESSES: "Marks on the slanting line are bids\nof just the card that was expected of you.",
    ROUNDS: "Latest on top. A filled box won its round.\nA lead is as it stood before the round.",
}
_BY_MATCH = "Each match of a series has a page of its own.\nUp and down turn to the others."
_CAPTION_SECONDS = 4


class NotebookScene(Scene):
    is_overlay = hides_beneath = True

    def __init__(
        self,
        game: Game,
        subjects: Sequence[Subject],
        current: Contest | None = None,
        heading: str = "notebook",
        on_close: Callable[[], None] | None = None,
        showing: Mapping[int, str] | None = None,
        note: str = "",
        close_label: str = "ok",
    ) -> None:
        """`current` is a match in hand, and `showing` the signs that are on its faces now."""
        super().__init__(game)
        self.subjects = subjects
        self._view = current.view if current and not current.match.is_over else None
        self._heading = heading
        self._on_close = on_close
        self._note = note
        self._close_label = close_label
        self._showing = showing or {}
        self._choices = [(subject, number) for subject in subjects for number in _numbers(subject)]
        self._choice = 0
        if current and subjects[0].by_match:  # the signs of this match are the ones that matter
            wanted = subjects[0], current.series.number
            self._choice = self._choices.index(wanted) if wanted in self._choices else 0
        signed = any(any(page.signs) for subject in subjects for page in subject.pages)
        guessed = any(any(page.guesses) for subject in subjects for page in subject.pages)
        self.tabs: tuple[str, ...] = (
            BIDS,
            SIGNS if signed else MOODS,
            GUESSES if guessed else REPLIES,
            ROUNDS,
        )
        self.tab = BIDS
        self._layer = Layer(self._paint)

    @property
    def subject(self) -> Subject:
        return self._choices[self._choice][0]

    @property
    def pages(self) -> list[NotebookPage]:
        subject, number = self._choices[self._choice]
        return [page for page in subject.pages if number in (None, page.number)]

    @property
    def _is_live(self) -> bool:
        """Whether the latest of these pages is the match in hand."""
        return bool(self._view and self.pages) and self.pages[-1] is self.subject.pages[-1]

    def prompts(self) -> Sequence[Prompt]:
        other = "match" if self.subject.by_match else "rival"
        return (
            Prompt(Action.LEFT, "page"),
            *[Prompt(Action.UP, other)] * (len(self._choices) > 1),
            Prompt(Action.CONFIRM, self._close_label) if self._on_close else BACK,
        )

    def handle(self, press: Press) -> None:
        if press.sideways:
            self._turn_to(self.tabs[(self.tabs.index(self.tab) + press.sideways) % len(self.tabs)])
        elif press.upwards:
            self._step_choice(-press.upwards)
        elif press.action in (Action.BACK, Action.CONFIRM, Action.HISTORY, Action.PAUSE):
            self.leave()

    def point(self, position: Point, clicked: bool) -> None:
        if not clicked:
            return
        for index, tab in enumerate(self.tabs):
            if _tab_area(index).collidepoint(position):
                self._turn_to(tab)
        if position[0] < PAPER.left:
            self._step_choice(1)

    def leave(self) -> None:
        super().leave()
        if self._on_close:
            self._on_close()

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, (self.tab, self._choice, self._caption()))
        canvas.blit(widgets.face(self.subject.portrait, Mood.IDLE, self.clock), _PHOTO)
        canvas.blit(sprite("notebook/clip"), (_PHOTO[0] - 2, _PHOTO[1] - 9))

    def _turn_to(self, tab: str) -> None:
        self.tab = tab
        self.game.audio.play("page")

    def _step_choice(self, step: int) -> None:
        if len(self._choices) > 1:
            self._choice = (self._choice + step) % len(self._choices)
            self.game.audio.play("page")

    def how_to_read(self) -> str:
        return _BY_MATCH if self.subject.by_match and self.tab == BIDS else _HOW_TO_READ[self.tab]

    def _caption(self) -> str:
        """A long habit is shown a page at a time."""
        words = self._note or self.subject.habit or self.how_to_read()
        pages = fonts.paginate(words, fonts.SMALL, _CAPTION.width, 2)
        return "\n".join(pages[int(self.clock / _CAPTION_SECONDS) % len(pages)])

    def _paint(self, canvas: pygame.Surface) -> None:
        canvas.fill(INK)
        canvas.blit(picture("story/notebook"), (0, 0))
        text.write(canvas, self._heading, _HEADING, text.OUTLINED_ACCENT, width=_TAB.x - 10)
        for index, tab in enumerate(self.tabs):
            area, is_open = _tab_area(index), tab == self.tab
            draw_panel(canvas, "panel-lit" if is_open else "panel-dim", area)
            look = _TAB_ON if is_open else text.BODY
            text.write(canvas, tab, (area.centerx, area.y + 3), look, "centre")
        self._paint_name(canvas)
        self._paint_key(canvas)
        self.paint_page(canvas)
        look = _HABIT if self._note or self.subject.habit else BROWN
        text.write_wrapped(canvas, self._caption(), _CAPTION, look, "centre")

    def _paint_name(self, canvas: pygame.Surface) -> None:
        name = self.subject.name
        if fonts.measure(name, fonts.SMALL) > _NAME.width:
            is_person = any(page.names for page in self.pages)
            name = short_name(name, _NAME.width) or name if is_person else name.split()[-1]
        text.write(canvas, name, _NAME.midtop, PEN, "centre", _NAME.width)

    def _paint_key(self, canvas: pygame.Surface) -> None:
        pages, number = [p for p in self.pages if p.view.history], self._choices[self._choice][1]
        count = f"{len(pages)} match{'es' * (len(pages) != 1)}"
        rows: list[tuple[pygame.Surface | None, str]] = [(None, count)]
        if number is not None:
            rows = [
                (None, f"match {number + 1}"),
                (None, f"of {len(pages)} series" if pages else "of the series"),
            ]
        rows.append((sprite("notebook/new-1"), "this one" if self._is_live else "latest"))
        if len(self.pages) > 1:
            rows.append((sprite("notebook/old-1"), "earlier"))
        signs = sorted({sign for page in pages for sign in page.signs if sign})
        rows += [(sign_icon(sign), sign) for sign in signs]
        for row, (icon, words) in enumerate(rows[: _KEY.height // _KEY_PITCH + 1]):
            x, y = _KEY.x, _KEY.y + row * _KEY_PITCH
            if icon:
                canvas.blit(icon, (x, y - 1))
            text.write(canvas, words, (x + 10 * bool(icon), y), PEN)

    def paint_page(self, canvas: pygame.Surface) -> None:
        pages, view = self.pages, self._view
        marks, cards = marks_of(pages), view.rules.cards if view else 0
        seat = pages[-1].seat if pages else 1
        if self.tab == ROUNDS:
            draw_rounds(canvas, PAPER, pages)
        elif self.tab == SIGNS:
            draw_chart(canvas, PAPER, sign_rows(marks, self._showing.get(seat)))
        elif self.tab == GUESSES:
            draw_plot(canvas, PAPER.inflate(-60, 0), marks, GUESS, None, cards)
        elif self.tab == REPLIES:
            last = view.history[-1].bids[0 if seat else 1] if view and view.history else None
            draw_plot(canvas, PAPER.inflate(-60, 0), marks, _reply_axis(pages), last, cards)
        elif self.tab == MOODS:
            draw_chart(canvas, PAPER, mood_rows(pages, self._is_live))
        else:
            now = len(view.history) + 1 if view else None
            draw_plot(canvas, _RIGHT, marks, ROUND, now, cards)
            draw_plot(canvas, _LEFT, marks, PRIZE, view.prize if view else None, cards)


def _reply_axis(pages: Sequence[NotebookPage]) -> PlotAxis:
    if not pages or not pages[-1].names:
        return REPLY
    other = 0 if pages[-1].seat else 1
    name = short_name(pages[-1].names[other], _NAME.width) or f"P{other + 1}"
    return REPLY._replace(title=f"by {possessive(name)} last bid")


def _numbers(subject: Subject) -> list[int | None]:
    """All of its pages together, and then, if its sign changes, each match of a series."""
    numbers = sorted({page.number for page in subject.pages}) if subject.by_match else []
    return [None, *numbers]


def _tab_area(index: int) -> pygame.Rect:
    return _TAB.move(index * (_TAB.width + 1), 0)
