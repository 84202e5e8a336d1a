"""Head starts, with the pair's record and what it suggests."""

from collections.abc import Sequence
from functools import partial

import pygame

from gops_arcade.graphics import widgets
from gops_arcade.graphics.sprites import Mood, draw_panel
from gops_arcade.party import People, Person, most_head_start, suggest_head_start
from gops_arcade.rules import Rules
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import MenuScene, draw_help
from gops_arcade.scenes.ui.menu import ROW_HEIGHT, Button, Menu, Option, option
from gops_arcade.scenes.versus.company import Company, record_words
from gops_arcade.scenes.versus.looks import draw_lounge, face

_PORTRAITS_Y = 26
_MENU = pygame.Rect(70, 0, 180, 0)
_MENU_BOTTOM = 141


def suggestion(people: People, seated: Sequence[Person], rules: Rules) -> tuple[int, ...] | None:
    if len(seated) != 2:
        return None
    return suggest_head_start(people.rivalry(seated[0].key, seated[1].key), rules)


def head_start_words(seated: Sequence[Person], head_start: Sequence[int]) -> str:
    given = [(person, n) for person, n in zip(seated, head_start, strict=True) if n]
    if len(given) == 1:
        return f"{given[0][0].name} +{given[0][1]}"
    return ", ".join(map(str, head_start)) if given else "none"


def advice(people: People, seated: Sequence[Person], rules: Rules) -> str:
    suggested = suggestion(people, seated, rules)
    if suggested is None:
        return "Points to start with. After two duels, a pair gets a suggestion."
    one, other = seated
    record = record_words(people.rivalry(one.key, other.key), one, other)
    return f"{record}. Their margins suggest: {head_start_words(seated, suggested)}."


class HandicapScene(MenuScene):
    def __init__(
        self, game: Game, seated: Sequence[Person], rules: Rules, head_start: list[int]
    ) -> None:
        """It changes `head_start` in place."""
        super().__init__(game)
        self._seated = seated
        self._head_start = head_start
        people = Company(game).people
        self._advice = advice(people, seated, rules)
        amounts = {points: f"+{points}" for points in range(most_head_start(rules) + 1)}
        rows: list[Button | Option] = [
            option(
                person.name,
                amounts,
                partial(head_start.__getitem__, seat),
                partial(head_start.__setitem__, seat),
                wraps=False,
            )
            for seat, person in enumerate(seated)
        ]
        suggested = suggestion(people, seated, rules)
        if suggested is not None:
            rows.append(Button("take the suggestion", partial(self._take, suggested)))
        rows.append(Button("done", game.stack.pop))
        area = _MENU.copy()
        area.height = len(rows) * ROW_HEIGHT
        area.bottom = _MENU_BOTTOM
        self.menu = Menu(game.audio, rows, area, 0 if suggested is None else -2)

    def _take(self, suggested: Sequence[int]) -> None:
        self._head_start[:] = suggested
        self.menu.index = len(self.menu.rows) - 1

    def draw(self, canvas: pygame.Surface) -> None:
        draw_lounge(canvas, "head start")
        for seat, corner in enumerate(widgets.row_corners(len(self._seated), _PORTRAITS_Y)):
            person, points = self._seated[seat], self._head_start[seat]
            widgets.draw_score_tab(canvas, corner, points, seat)
            picture = face(person, self.clock, Mood.GLOATING if points else Mood.IDLE, seat)
            widgets.draw_framed(canvas, corner, picture, person.name, seat)
        draw_panel(canvas, "panel", self.menu.area.inflate(0, 8))
        self.menu.draw(canvas, self.clock)
        draw_help(canvas, self._advice)
