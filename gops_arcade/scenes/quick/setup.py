"""Quick Match: any opponent under any rules."""

from dataclasses import replace

import pygame

from gops_arcade.graphics import widgets
from gops_arcade.graphics.sprites import Mood
from gops_arcade.play.series import Series
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import MenuScene
from gops_arcade.scenes.quick.flow import QuickFlow
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.ui.menu import Button, Menu, Option, option
from gops_arcade.scenes.ui.rules_form import RulesForm

_MENU = pygame.Rect(16, 37, 206, 98)
_PORTRAITS = {1: ((248, 62),), 2: ((248, 34), (248, 90))}


class QuickMatchScene(MenuScene):
    heading = "quick match"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        levels = game.levels()
        self._choices = [(level, rival) for level in levels for rival in level.rivals]
        self._picks: dict[int, int | None] = {1: 0, 2: None}
        self._form = RulesForm()
        self._tells = True
        rows: list[Button | Option] = [
            self._pick("opponent", 1),
            self._pick("second rival", 2),
            *self._form.rows(),
            option(
                "tells",
                {True: "on", False: "off"},
                lambda: self._tells,
                lambda tells: setattr(self, "_tells", tells),
                "Some rivals give their card away with a sign. Off, they keep a straight face.",
            ),
            Button("start", self._start),
        ]
        self.menu = Menu(game.audio, rows, _MENU, index=-1, row_height=14)

    def _pick(self, label: str, seat: int) -> Option:
        names: dict[int | None, str] = {None: "none"} if seat == 2 else {}
        names |= {index: rival.name for index, (_, rival) in enumerate(self._choices)}

        def put(index: int | None) -> None:
            self._picks[seat] = index

        def describe() -> str:
            index = self._picks[seat]
            if index is None:
                return "With three players, two equal bids cancel and the third wins."
            level = self._choices[index][0]  # its blurb may speak of its own rules
            home = f"On floor {level.floor}" if level.floor else f"In {level.name}"
            return f"{home}: {level.blurb}"

        return option(label, names, lambda: self._picks[seat], put, describe)

    def _opponents(self) -> list[Contestant]:
        picks = (index for index in self._picks.values() if index is not None)
        chosen = (self._choices[index] for index in picks)
        return [Contestant.computer(rival, level.id) for level, rival in chosen]

    def _start(self) -> None:
        players = [Contestant.you(), *self._opponents()]
        home = self._choices[self._picks[1] or 0][0]
        rules = replace(self._form.rules, players=len(players))
        series = Series.begin(rules, 1, self.game.new_seed())
        contest = Contest(
            players, series, home.backdrop, home.music, "quick match", tells=self._tells
        )
        QuickFlow(self.game, contest).begin(self.game.stack.push)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        opponents = self._opponents()
        for seat, corner in enumerate(_PORTRAITS[len(opponents)], 1):
            player = opponents[seat - 1]
            picture = widgets.face(player.portrait, Mood.IDLE, self.clock, seat)
            widgets.draw_bordered(canvas, widgets.portrait_area(corner), picture, seat)
