"""Tonight's tally, and each person's record against the others."""

from collections.abc import Sequence
from functools import partial

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import Layer
from gops_arcade.graphics.palette import BLUE, CRIMSON, LILAC
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.party import Person, Rivalry
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.dialogue import Dialogue, confirm
from gops_arcade.scenes.pages.menu_scene import MenuScene, draw_help
from gops_arcade.scenes.ui.menu import Button, Menu
from gops_arcade.scenes.ui.prompts import Prompt
from gops_arcade.scenes.versus.company import Company, new_guest
from gops_arcade.scenes.versus.looks import draw_chip, draw_lounge, face
from gops_arcade.scenes.versus.naming import ask_for_another_name, ask_for_name

_MENU = pygame.Rect(9, 31, 96, 108)
_CARD = pygame.Rect(110, 27, 204, 116)
_PORTRAIT, _FACTS = (124, 32), (186, 35)
_TALLY_ROW, _TALLY_ROWS = pygame.Rect(114, 31, 196, 18), 6  # the first row
_RIVAL_ROW, _RIVAL_ROWS = pygame.Rect(114, 84, 196, 14), 4
_BAR = pygame.Rect(194, 0, 62, 5)


class HeadToHeadScene(MenuScene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._company = Company(game)
        self._layer = Layer(self._paint)
        self._visits = self._page = 0
        self._pages = 1
        self._list(0)

    def on_top(self) -> None:
        self._list(self.menu.index)

    def _list(self, index: int) -> None:
        self._known = sorted(self._company.people.known.values(), key=lambda p: p.name.casefold())
        self._visits += 1
        game = self.game
        rows = [
            Button("tonight", self._end_evening, "Matches won tonight. Confirm starts afresh."),
            *(
                Button(p.name, partial(self._edit, p), "Wins and losses, pair by pair.")
                for p in self._known
            ),
            Button(
                "new name",
                lambda: ask_for_name(game, new_guest(self._known[:8]), lambda _: None),
                "For someone without a pad of their own.",
            ),
        ]
        self.menu = Menu(game.audio, rows, _MENU, min(index, len(rows) - 1))

    def prompts(self) -> Sequence[Prompt]:
        return *[Prompt(Action.LEFT, "more")] * (self._pages > 1), *super().prompts()

    def handle(self, press: Press) -> None:
        self._page = (self._page + press.sideways) % self._pages if press.sideways else 0
        super().handle(press)

    def _end_evening(self) -> None:
        def end() -> None:
            self._company.people.new_evening()
            self._changed()

        words = "Tonight's tally starts again. The head-to-head records stay."
        confirm(self.game, "a new evening?", words, "new evening", end)

    def _edit(self, person: Person) -> None:
        game = self.game

        def forget() -> None:
            self._company.people.forget(person)
            self._changed()

        buttons = [Button("rename", lambda: ask_for_another_name(game, person, lambda _: None))]
        if not game.settings.cabinet:
            heading, words = f"forget {person.name}?", "The name and all its records are erased."
            buttons.append(
                Button("forget", lambda: confirm(game, heading, words, "forget", forget))
            )
        game.stack.push(Dialogue(game, person.name, "A new name keeps its records.", buttons))

    def _changed(self) -> None:
        self._company.save()
        self.on_top()

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, (self._visits, self.menu.index, self._page))
        self.menu.draw(canvas, self.clock)

    def _paint(self, canvas: pygame.Surface) -> None:
        draw_lounge(canvas, "records")
        draw_panel(canvas, "panel", _MENU.inflate(0, 8))
        draw_panel(canvas, "panel-black", _CARD)
        if self.menu.index - 1 in range(len(self._known)):
            self._paint_person(canvas, self._known[self.menu.index - 1])
        else:
            self._paint_tally(canvas)
        draw_help(canvas, self.menu.help)

    def _on_page(self, count: int, rows: int) -> slice:
        self._pages = max(1, -(-count // rows))
        first = self._page % self._pages * rows
        return slice(first, first + rows)

    def _paint_tally(self, canvas: pygame.Surface) -> None:
        tally = self._company.tonight()
        if not tally:
            draw_centred(canvas, sprite("party/trophy"), _CARD.centerx, _CARD.centery - 10)
            at = _CARD.centerx, _CARD.centery + 26
            text.write(canvas, "no matches yet tonight", at, text.QUIET, "centre")
        for place, row in enumerate(tally[self._on_page(len(tally), _TALLY_ROWS)]):
            area = _TALLY_ROW.move(0, place * _TALLY_ROW.height)
            draw_chip(canvas, area, row.person, "panel-idle")
            record = Rivalry(row.wins, draws=row.played - row.wins)
            _paint_bar(canvas, area, record, f"{row.wins} of {row.played}")

    def _paint_person(self, canvas: pygame.Surface, person: Person) -> None:
        people = self._company.people
        widgets.draw_frame(canvas, _PORTRAIT)
        canvas.blit(face(person), _PORTRAIT)
        records = ((other, people.rivalry(person.key, other.key)) for other in self._known)
        met = sorted((pair for pair in records if pair[1].played), key=lambda p: -p[1].played)
        wins, losses = sum(r.wins for _, r in met), sum(r.losses for _, r in met)
        x, y = _FACTS
        text.write(canvas, person.name, (x, y), text.TITLE)
        text.write(canvas, f"won {wins}, lost {losses}", (x, y + 14), text.BRIGHT)
        canvas.blit(sprite("party/cup"), (x - 1, y + 24))
        titles = f"tournaments won: {people.titles.get(person.key, 0)}"
        text.write(canvas, titles, (x + 11, y + 26), text.ACCENT)
        if not met:
            at = _RIVAL_ROW.centerx, _RIVAL_ROW.bottom + 10
            text.write(canvas, "no matches against other names yet", at, text.QUIET, "centre")
        for place, (other, record) in enumerate(met[self._on_page(len(met), _RIVAL_ROWS)]):
            area = _RIVAL_ROW.move(0, place * _RIVAL_ROW.height)
            draw_chip(canvas, area, other, "panel-idle")
            _paint_bar(canvas, area, record, f"{record.wins}-{record.losses}")


def _paint_bar(canvas: pygame.Surface, row: pygame.Rect, record: Rivalry, words: str) -> None:
    """Wins from the left, losses from the right, and draws between."""
    bar = _BAR.move(0, row.centery - _BAR.height // 2)
    won, lost = (round(bar.width * n / max(1, record.played)) for n in (record.wins, record.losses))
    canvas.fill(LILAC, bar)
    canvas.fill(BLUE, (bar.x, bar.y, won, bar.height))
    canvas.fill(CRIMSON, (bar.right - lost, bar.y, lost, bar.height))
    text.write(canvas, words, (row.right - 5, bar.y), text.ACCENT, "right")
