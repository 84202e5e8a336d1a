"""Quick Match: any opponent under any rules."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from gops_arcade.campaign import Level
from gops_arcade.campaign.library import Opponent
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import Layer
from gops_arcade.graphics.palette import SUITS
from gops_arcade.graphics.scenery import backdrop
from gops_arcade.graphics.sprites import Mood, draw_panel
from gops_arcade.play.series import Series
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import MenuScene, draw_help, draw_sign
from gops_arcade.scenes.quick.flow import QuickFlow
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.ui.menu import Button, Menu, Option, switch
from gops_arcade.scenes.ui.names import short_name
from gops_arcade.scenes.ui.rules_form import RulesForm

_MENU = pygame.Rect(5, 36, 198, 102)
_WAITING = "Your last game is saved. Continue, on the title screen, brings it back."
_PORTRAITS = {
    1: [pygame.Rect(213, 34, 96, 96)],
    2: [pygame.Rect(210, 35, 48, 48), pygame.Rect(264, 80, 48, 48)],
}


class QuickMatchScene(MenuScene):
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
            switch(
                "tells",
                lambda: self._tells,
                lambda tells: setattr(self, "_tells", tells),
                "Some rivals give their card away with a sign. Off, they never do.",
                "tells",
            ),
            Button("start", self._start),
        ]
        self._page = Layer(self._paint)
        self.menu = Menu(game.audio, rows, _MENU, index=-1, row_height=14)
        self.menu.value_width = 82

    def _pick(self, label: str, seat: int) -> Option:
        def name() -> str:
            return pick.rival.name if (pick := self._picks[seat]) else "none"

        def step(by: int) -> None:
            pick = self._roster.beside(self._picks[seat], by)
            self._picks[seat] = pick if pick or seat == 2 else self._roster.beside(None, by)

        icon = "rival" if seat == 1 else "third"
        return Option(label, name, step, partial(self._describe, seat), icon)

    def _describe(self, seat: int) -> str:
        if (pick := self._picks[seat]) is None:
            return "With three players, two equal bids cancel and the third wins."
        level = pick.level  # its blurb may speak of its own rules
        pack = self.game.library.pack_of(level.id)
        if pack is self.game.library.tower:
            return f"On floor {level.floor}: {level.blurb}"
        return f"In {(pack or level).name}: {level.blurb}"

    @property
    def help(self) -> str:
        """Start introduces the opponent, unless there is a saved game to point to."""
        is_waiting = self.game.store.waiting.get(QuickFlow.mode)
        return self.menu.help or (_WAITING if is_waiting else self._describe(1))

    @property
    def _home(self) -> Level:
        return (self._picks[1] or self._roster.first).level

    def _opponents(self) -> list[Contestant]:
        picks = filter(None, self._picks.values())
        return [Contestant.computer(pick.rival, pick.level.id) for pick in picks]

    def _start(self) -> None:
        players = [Contestant.you(), *self._opponents()]
        home = self._home
        rules = replace(self._form.rules, players=len(players))
        series = Series.begin(rules, 1, self.game.new_seed())
        contest = Contest(
            players, series, home.backdrop, home.music, "quick match", tells=self._tells
        )
        QuickFlow(self.game, contest).begin(self.game.stack.push)

    def draw(self, canvas: pygame.Surface) -> None:
        places = self._places()
        self._page.draw(canvas, tuple(player.key + player.name for player, _ in places))
        for seat, (player, area) in enumerate(places, 1):
            picture = widgets.face(player.portrait, Mood.IDLE, self.clock, seat)
            canvas.blit(picture if len(places) > 1 else widgets.enlarged(picture), area)
        self.menu.draw(canvas, self.clock)
        draw_help(canvas, self.help)

    def _places(self) -> list[tuple[Contestant, pygame.Rect]]:
        opponents = self._opponents()
        return list(zip(opponents, _PORTRAITS[len(opponents)], strict=True))

    def _paint(self, canvas: pygame.Surface) -> None:
        room = self._home.backdrop  # a pack's own picture may take too long to fit
        canvas.blit(backdrop("lobby" if Path(room).is_absolute() else room), (0, 0))
        draw_sign(canvas, "quick match")
        draw_panel(canvas, "panel", _MENU.inflate(0, 8))
        for seat, (player, area) in enumerate(self._places(), 1):
            suit = SUITS[seat].name
            draw_panel(canvas, f"panel-{suit}", area.inflate(6, 6))
            plate = pygame.Rect(area.x - 4, area.bottom + 1, area.width + 8, 13)
            draw_panel(canvas, f"plate-{suit}", plate)
            name = short_name(player.name, plate.width - 6)
            text.write(
                canvas, name, (plate.centerx, plate.y + 3), text.STRONG, "centre", plate.w - 6
            )
