"""A name, typed or picked out letter by letter."""

import string
from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame

from gops_arcade.controls import Action, KeyboardHalf, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import GOLD, UMBER
from gops_arcade.graphics.sprites import draw_panel, sheet
from gops_arcade.party import NAME_LENGTH, Person
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import draw_help
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.prompts import Prompt
from gops_arcade.scenes.versus.company import Company
from gops_arcade.scenes.versus.looks import draw_lounge, face

SPACE, DONE = "space", "done"
_LETTERS = string.ascii_uppercase + "-'.!" + string.digits
_COLUMNS = 10
KEYS = (
    *(tuple(_LETTERS[start : start + _COLUMNS]) for start in range(0, len(_LETTERS), _COLUMNS)),
    (SPACE,) * 5 + (DONE,) * 5,
)
_KEY = pygame.Rect(94, 62, 20, 15)  # the first
_FIELD = pygame.Rect(94, 30, 199, 27)
_PANEL = pygame.Rect(88, 26, 211, 116)
_PORTRAIT = 22, 58
_CHOSEN = text.style(fonts.BOLD, UMBER)


def ask_for_name(game: Game, like: Person, then: Callable[[Person], None], seat: int = 0) -> None:
    """Remember a new person, who has the character and style of `like`."""
    company = Company(game)

    def add(name: str) -> Person:
        named = company.people.add(name, like.character)
        company.people.update(replace(like, key=named.key, name=named.name))
        return company.people.latest(named)

    game.stack.push(NameScene(game, like, "", add, then, seat))


def ask_for_another_name(game: Game, person: Person, then: Callable[[Person], None]) -> None:
    people = Company(game).people

    def rename(name: str) -> Person:
        people.rename(person, name)
        return people.latest(person)

    game.stack.push(NameScene(game, person, person.name, rename, then))


class NameScene(Scene):
    takes_text = True
    escape_means = Action.ESCAPE

    def __init__(
        self,
        game: Game,
        person: Person,
        name: str,
        take: Callable[[str], Person],
        then: Callable[[Person], None],
        seat: int = 0,
    ) -> None:
        """`take` raises ValueError, with words for the player, if the name will not do."""
        super().__init__(game)
        self.name = name
        self.cursor = 0, 0
        self.complaint = ""
        self._person = person
        self._seat = seat
        self._take = take
        self._then = then

    @property
    def key(self) -> str:
        row, column = self.cursor
        return KEYS[row][column]

    def prompts(self) -> Sequence[Prompt]:
        confirm = Prompt(Action.CONFIRM, "done" if self.key == DONE else "letter")
        controls = self.game.controls
        if isinstance(controls.last_used, KeyboardHalf) and not controls.keys.is_encoder:
            # The left half's keys type, so only the right half's can be offered.
            keys = (confirm, Prompt(Action.BACK, "erase"))[: 1 + bool(self.name)]
            offered = (prompt._replace(devices=controls.keyboards[1:]) for prompt in keys)
            return *offered, Prompt(Action.ESCAPE, "cancel")
        back = Prompt(Action.BACK, "erase" if self.name else "cancel")
        return confirm, back, Prompt(Action.PAUSE, "done")

    def typed(self, text: str) -> None:
        self._append(text)
        self.cursor = len(KEYS) - 1, _COLUMNS - 1  # so that Enter finishes

    def erased(self) -> None:
        self.name, self.complaint = self.name[:-1], ""
        self.game.audio.play("clear")

    def handle(self, press: Press) -> None:
        if press.action is Action.BACK and self.name:
            self.erased()
        elif press.action in (Action.BACK, Action.ESCAPE):
            self.leave()
        elif press.action is Action.PAUSE or (press.action is Action.CONFIRM and self.key == DONE):
            self._finish()
        elif press.action is Action.CONFIRM:
            letter = " " if self.key == SPACE else self.key
            self._append(letter.lower() if self.name[-1:].isalpha() else letter)
        elif press.sideways or press.upwards:
            row, column = self.cursor
            stride = KEYS[row].count(self.key)
            row, column = row - press.upwards, column + press.sideways * stride
            self.cursor = row % len(KEYS), column % _COLUMNS
            self.game.audio.play("cursor")

    def point(self, position: Point, clicked: bool) -> None:
        row, column = (position[1] - _KEY.y) // _KEY.h, (position[0] - _KEY.x) // _KEY.w
        if row in range(len(KEYS)) and column in range(_COLUMNS):
            self.cursor = row, column
            super().point(position, clicked)

    def _append(self, letters: str) -> None:
        self.complaint = ""
        for letter in letters:
            drawn = fonts.fold(self.name + letter)
            if not letter.isprintable() or not sheet("fonts/small").keys() >= set(drawn):
                self.complaint = "The game's font does not have that letter."
            elif max(len(drawn), len(self.name) + 1) > NAME_LENGTH:
                self.complaint = f"A name has {NAME_LENGTH} letters at most."
            else:
                self.name = (self.name + letter).lstrip()
        self.game.audio.play("deny" if self.complaint else "code")

    def _finish(self) -> None:
        try:
            person = self._take(self.name)
        except ValueError as error:
            self.complaint = f"{error}."
            self.game.audio.play("deny")
            return
        Company(self.game).save()
        self.game.audio.play("confirm")
        self.game.stack.pop()
        self._then(person)

    def draw(self, canvas: pygame.Surface) -> None:
        draw_lounge(canvas, "your name")
        widgets.draw_framed(
            canvas, _PORTRAIT, face(self._person, self.clock), self.name, self._seat
        )
        draw_panel(canvas, "panel", _PANEL)
        draw_panel(canvas, "panel-black", _FIELD)
        text.write(canvas, self.name, (_FIELD.x + 8, _FIELD.y + 6), text.HEADLINE)
        if int(self.clock * 2) % 2 == 0:
            x = _FIELD.x + 11 + fonts.measure(self.name, fonts.HEADING)
            canvas.fill(GOLD, (x, _FIELD.bottom - 8, 9, 2))
        for row, keys in enumerate(KEYS):
            for key in dict.fromkeys(keys):
                area = _KEY.move(keys.index(key) * _KEY.w, row * _KEY.h)
                area.size = keys.count(key) * _KEY.w - 1, _KEY.h - 1
                draw_panel(canvas, "panel-lit" if key == self.key else "panel-idle", area)
                look = _CHOSEN if key == self.key else text.STRONG
                text.write(canvas, key, (area.centerx, area.y + 3), look, "centre")
        draw_help(canvas, self.complaint or "Type it, or pick out the letters.")
