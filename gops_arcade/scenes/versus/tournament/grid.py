"""Eight places, each with a player or free, and the page on which one is filled or changed."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import Layer, Point
from gops_arcade.graphics.palette import INDIGO
from gops_arcade.graphics.sprites import Mood, draw_panel, sprite
from gops_arcade.party import FIELD_SIZES, Person
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import MenuScene, draw_help
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.menu import Button, ButtonRow, Menu, Option, option
from gops_arcade.scenes.ui.prompts import BACK, OK, Prompt
from gops_arcade.scenes.versus.candidates import Candidates
from gops_arcade.scenes.versus.company import Company, free_character, new_guest
from gops_arcade.scenes.versus.looks import draw_lounge, face
from gops_arcade.scenes.versus.member import STYLE_HELP, STYLES
from gops_arcade.scenes.versus.naming import ask_for_name

_COLUMNS = 4
_PLACES = tuple(
    pygame.Rect(17 + 73 * (n % _COLUMNS), 26 + 60 * (n // _COLUMNS), 66, 58)
    for n in range(FIELD_SIZES[-1])
)
_ONWARD = pygame.Rect(226, 164, 90, 13)
_FORM = pygame.Rect(118, 32, 196, 0)
_FORM_PORTRAIT = pygame.Rect(11, 31, 96, 96)
_FORM_PLATE = pygame.Rect(7, 128, 104, 13)
_FORM_ROW, _FORM_VALUE = 22, 84
_PLACE = text.style(fonts.HEADING, INDIGO)
NEW_NAME = "new name..."


class GridScene(Scene):
    """The cursor runs over the places that are taken, the first free one, and the way on."""

    heading = onward = ""
    prompt_align = "left"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.index = 0
        self.complaint = ""
        self._layer = Layer(self._paint)
        self._button = ButtonRow(game.audio, [Button(self.onward, self.go_on)], _ONWARD)

    @property
    @abstractmethod
    def entrants(self) -> Sequence[Person]: ...

    @abstractmethod
    def add(self) -> None: ...

    @abstractmethod
    def edit(self, person: Person) -> None: ...

    @abstractmethod
    def go_on(self) -> None: ...

    @abstractmethod
    def help(self) -> str: ...

    def has_left(self, person: Person) -> bool:
        return False

    @property
    def places(self) -> int:
        return min(len(self.entrants) + 1, len(_PLACES))

    def on_top(self) -> None:
        self.index = min(self.index, self.places)

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.LEFT, "choose"), OK, BACK

    def handle(self, press: Press) -> None:
        self.complaint = ""
        if press.action is Action.BACK:
            self.leave()
        elif press.action is Action.PAUSE:
            self.go_on()
        elif press.action is Action.CONFIRM:
            self._act()
        elif press.sideways or press.upwards:
            self.index = self._beside(press)
            self.game.audio.play("move")

    def _beside(self, press: Press) -> int:
        """The way on lies under the last place."""
        if press.sideways:
            return (self.index + press.sideways) % (self.places + 1)
        if press.upwards > 0 and self.index == self.places:
            return self.places - 1
        index = self.index - _COLUMNS * press.upwards
        return min(index, self.places) if index >= 0 else self.index

    def point(self, position: Point, clicked: bool) -> None:
        for index, area in enumerate((*_PLACES[: self.places], _ONWARD)):
            if area.collidepoint(position):
                self.index = index
                super().point(position, clicked)

    def complain(self, words: str) -> None:
        self.complaint = words
        self.game.audio.play("deny")

    def _act(self) -> None:
        self.game.audio.play("confirm")
        if self.index == self.places:
            self.go_on()
        elif self.index == len(self.entrants):
            self.add()
        else:
            self.edit(self.entrants[self.index])

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, tuple((p, self.has_left(p)) for p in self.entrants))
        if self.index < self.places:
            reach = 2 + 2 * widgets.bob(self.clock)
            draw_panel(canvas, "cursor", _PLACES[self.index].inflate(reach, reach))
        draw_help(canvas, self.complaint or self.help())

    def draw_footer(self, canvas: pygame.Surface) -> None:
        self._button.index = 0 if self.index == self.places else -1
        self._button.draw(canvas, self.clock)

    def _paint(self, canvas: pygame.Surface) -> None:
        draw_lounge(canvas, self.heading)
        for index, area in enumerate(_PLACES):
            corner = area.centerx - 24, area.y + 3
            if index >= len(self.entrants):
                draw_panel(canvas, "panel-idle", area)
                if index == len(self.entrants):
                    canvas.blit(sprite("party/vacant"), corner)
                    text.write(
                        canvas, "add", (area.centerx, area.bottom - 9), text.ACCENT, "centre"
                    )
                else:
                    text.write(canvas, str(index + 1), area.move(0, -7).center, _PLACE, "centre")
                continue
            person = self.entrants[index]
            gone = self.has_left(person)
            draw_panel(canvas, "panel-dim" if gone else "panel", area)
            canvas.blit(face(person, mood=Mood.HURT if gone else Mood.IDLE), corner)
            plate = pygame.Rect(area.x + 1, area.bottom - 12, area.width - 2, 11)
            draw_panel(canvas, "plate-grey" if gone else "plate-violet", plate)
            at = plate.centerx, plate.y + 3
            text.write(canvas, person.name, at, text.BRIGHT, "centre", plate.width - 4)
            if gone:
                text.write(canvas, "left", (area.centerx, area.y + 6), text.OUTLINED, "centre")
            if person.is_computer:
                canvas.blit(sprite("party/chip"), (area.x + 2, area.y + 3))


class EntrantScene(MenuScene):
    """Who takes a place, with what character, and how they bid."""

    def __init__(
        self,
        game: Game,
        others: Sequence[Person],
        person: Person | None,
        on_done: Callable[[Person], None],
        way_out: Button | None = None,
    ) -> None:
        """With no `person`, anyone who is not among `others` can be chosen."""
        super().__init__(game)
        self._company = Company(game)
        self._candidates = Candidates(game)
        self._others = others
        self._on_done = on_done
        taken = {other.key for other in others}
        self._named = [p for p in self._company.people.known.values() if p.key not in taken]
        self._guest = new_guest(others, len(others) + 1)
        self.person = person or next(iter(self._named), self._guest)
        self._wants_name = person is None and not self._named
        self._is_new, self._way_out = person is None, way_out
        self._page = Layer(self._paint)
        self._list()

    def _list(self) -> None:
        """A computer has its own face, and nothing to hide."""
        who = "A new name, a guest, someone who has played before, or a computer."
        habits = [
            Option(
                "character", lambda: "change", self._step_character, "A face to go by.", "rival"
            ),
            option(
                "bids by",
                STYLES,
                lambda: self.person.uses_codes,
                lambda codes: self._change(replace(self.person, uses_codes=codes)),
                lambda: STYLE_HELP[self.person.uses_codes],
                icon="pad",
            ),
        ]
        rows: list[Button | Option] = [
            *[Option("who", self._who, self._step_who, who, "versus")] * self._is_new,
            *habits * (not self.person.is_computer),
            *filter(None, [self._way_out]),
            Button("done", self._finish),
        ]
        area = _FORM.copy()
        area.height = len(rows) * _FORM_ROW
        area.centery = _FORM_PORTRAIT.union(_FORM_PLATE).centery
        self.menu = Menu(self.game.audio, rows, area, 0 if self._is_new else -1, _FORM_ROW)
        self.menu.value_width = _FORM_VALUE

    @property
    def help(self) -> str:
        return self._candidates.about(self.person) if self.person.is_computer else self.menu.help

    def prompts(self) -> Sequence[Prompt]:
        usual = super().prompts()
        return usual if isinstance(self.menu.selected, Button) else (*usual[:-1], OK, BACK)

    def handle(self, press: Press) -> None:
        if press.action is Action.CONFIRM and isinstance(self.menu.selected, Option):
            self._finish()
        else:
            super().handle(press)

    def _who(self) -> str:
        if self._wants_name:
            return NEW_NAME
        return "guest" if self.person.key == self._guest.key else self.person.name

    def _step_who(self, step: int) -> None:
        current, people = (
            None if self._wants_name else self.person,
            [*self._named, None, self._guest],
        )
        choice = self._candidates.beside(current, step, people, self._others)
        self.person, self._wants_name = choice or self._guest, choice is None
        self._list()

    def _step_character(self, step: int) -> None:
        taken = [other.character for other in self._others]
        character = free_character(taken, self.person.character, step)
        self._change(replace(self.person, character=character))

    def _change(self, person: Person) -> None:
        self.person = person

    def _finish(self) -> None:
        if self._wants_name:
            ask_for_name(self.game, self.person, self._hand_in)
        else:
            self._hand_in(self.person)

    def _hand_in(self, person: Person) -> None:
        self._company.remember(person)
        self.game.audio.play("join")
        self.game.stack.pop()
        self._on_done(person)

    def draw(self, canvas: pygame.Surface) -> None:
        self._page.draw(canvas, (self._name, len(self.menu.rows)))
        canvas.blit(widgets.enlarged(face(self.person, self.clock)), _FORM_PORTRAIT)
        self.menu.draw(canvas, self.clock)
        draw_help(canvas, self.help)

    @property
    def _name(self) -> str:
        return "?" if self._wants_name else self.person.name

    def _paint(self, canvas: pygame.Surface) -> None:
        draw_lounge(canvas, "a player")
        draw_panel(canvas, "panel", _FORM_PORTRAIT.inflate(6, 6))
        draw_panel(canvas, "plate-violet", _FORM_PLATE)
        at = _FORM_PLATE.centerx, _FORM_PLATE.y + 3
        text.write(canvas, self._name, at, text.STRONG, "centre", _FORM_PLATE.width - 6)
        draw_panel(canvas, "panel", self.menu.area.inflate(0, 8))
