"""Quick Match: any opponent under any rules."""

from dataclasses import replace

import pygame

from gops_arcade.campaign.library import Opponent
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
        self._roster = game.roster()
        self._picks: dict[int, Opponent | None] = {1: self._roster.first, 2: None}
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
        def name() -> str:
            return pick.rival.name if (pick := self._picks[seat]) else "none"

        def step(by: int) -> None:
            pick = self._roster.beside(self._picks[seat], by)
            self._picks[seat] = pick if pick or seat == 2 else self._roster.beside(None, by)

        def describe() -> str:
            if (pick := self._picks[seat]) is None:
                return "With three players, two equal bids cancel and the third wins."
            level = pick.level  # its blurb may speak of its own rules
            pack = self.game.library.pack_of(level.id)
            if pack is self.game.library.tower:
                return f"On floor {level.floor}: {level.blurb}"
            return f"In {(pack or level).name}: {level.blurb}"

        return Option(label, name, step, describe)

    def _opponents(self) -> list[Contestant]:
        picks = filter(None, self._picks.values())
        return [Contestant.computer(pick.rival, pick.level.id) for pick in picks]

    def _start(self) -> None:
        players = [Contestant.you(), *self._opponents()]
        home = (self._picks[1] or self._roster.first).level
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
