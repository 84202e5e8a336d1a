"""The lobby's second page: the open seats, the rules and the series."""

import pygame

from gops_arcade.content.assets import portrait_file
from gops_arcade.graphics import widgets
from gops_arcade.graphics.sprites import Mood
from gops_arcade.play.series import LENGTHS
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import MenuScene
from gops_arcade.scenes.table.contest import Contestant, Entry
from gops_arcade.scenes.ui.menu import Button, Menu, Option, option
from gops_arcade.scenes.ui.rules_form import RulesForm
from gops_arcade.scenes.versus.start import characters, seat_name, versus_flow

_MENU = pygame.Rect(60, 36, 200, 100)
_PORTRAITS = ((7, 34), (265, 34), (265, 86))
_EMPTY, _GUEST = -2, -1  # other choices for an open seat are indexes of rivals
_ENTRY_HELP = {
    Entry.CODES: "Everyone bids at once, by the two directions on a card.",
    Entry.TURNS: "One bids with a cursor while the others look away.",
}


class VersusSetupScene(MenuScene):
    heading = "house rules"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.joined: list[Contestant] = []
        self._rivals = game.rivals()
        self._characters = [portrait_file(name) for name in characters()]
        self._open = {1: 0, 2: _EMPTY}
        self._form = RulesForm()
        self._entry = Entry.CODES
        self._length = 1

    def seat(self, joined: list[Contestant]) -> None:
        """Take in the people from the lobby; the rules stay as they were last chosen."""
        self.joined = joined
        rows: list[Button | Option] = [
            *(self._open_seat(seat) for seat in range(len(joined), 3)),
            option(
                "bidding",
                {entry: entry.value for entry in _ENTRY_HELP},
                lambda: self.entry,
                lambda entry: setattr(self, "_entry", entry),
                lambda: (
                    "A guest shares a controller, so you take turns."
                    if self._has_guest
                    else _ENTRY_HELP[self.entry]
                ),
            ),
            *self._form.rows(),
            option(
                "series",
                {length: f"best of {length}" for length in LENGTHS},
                lambda: self._length,
                lambda length: setattr(self, "_length", length),
                "A drawn match does not count.",
            ),
            Button("start", self._start),
        ]
        self.menu = Menu(self.game.audio, rows, _MENU, -1, _MENU.height // len(rows))

    @property
    def entry(self) -> Entry:
        return Entry.TURNS if self._has_guest else self._entry

    @property
    def _has_guest(self) -> bool:
        return any(self._open[seat] == _GUEST for seat in range(len(self.joined), 3))

    def _open_seat(self, seat: int) -> Option:
        names = {_EMPTY: "empty"} if seat == 2 else {}
        names |= {_GUEST: "guest"} | {index: rival.name for index, rival in enumerate(self._rivals)}
        return option(
            f"seat {seat + 1}",
            names,
            lambda: self._open[seat],
            lambda choice: self._open.update({seat: choice}),
            "A computer opponent, or a guest who shares player 1's controller.",
        )

    def _players(self) -> list[Contestant]:
        players = list(self.joined)
        for seat in range(len(players), 3):
            if self._open[seat] == _GUEST:
                used = [player.portrait for player in players]
                portrait = next(path for path in self._characters if path not in used)
                players.append(Contestant(seat_name(seat), portrait, None, players[0].device))
            elif self._open[seat] != _EMPTY:
                players.append(Contestant.computer(self._rivals[self._open[seat]]))
        return players

    def _start(self) -> None:
        flow = versus_flow(self.game, self._players(), self._form.rules, self._length, self.entry)
        flow.begin(self.game.stack.push)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        for seat, player in enumerate(self._players()):
            area = widgets.portrait_area(_PORTRAITS[seat])
            widgets.draw_bordered(
                canvas, area, widgets.face(player.portrait, Mood.IDLE, self.clock, seat), seat
            )
