"""Between bouts: the bracket or table, and who is next."""

from collections.abc import Sequence

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import CENTRE_X, WIDTH, Layer, Point
from gops_arcade.graphics.palette import AMBER, INK
from gops_arcade.party import FIELD_SIZES, Tournament, minutes_left
from gops_arcade.scenes.pages.dialogue import Dialogue, confirm
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.menu import Button, ButtonRow
from gops_arcade.scenes.ui.prompts import OK, Prompt
from gops_arcade.scenes.versus.looks import draw_lounge
from gops_arcade.scenes.versus.tournament.arrivals import ArrivalsScene
from gops_arcade.scenes.versus.tournament.ceremony import CeremonyScene
from gops_arcade.scenes.versus.tournament.charts import draw_chart
from gops_arcade.scenes.versus.tournament.exhibition import ExhibitionScene
from gops_arcade.scenes.versus.tournament.next_up import NextUpScene
from gops_arcade.scenes.versus.tournament.night import Night

_BAND = pygame.Rect(0, 144, WIDTH, 19)
_BUTTONS = pygame.Rect(6, 164, 256, 13)


class BoardScene(Scene):
    music = "versus"
    prompt_align = "right"

    def __init__(self, night: Night) -> None:
        super().__init__(night.game)
        self.night = night
        self._layer = Layer(self._paint)
        self._visits = 0
        rows = [
            Button("play", self._play),
            Button("arrive / leave", lambda: self.game.stack.push(ArrivalsScene(night))),
            Button("stop", self._ask_to_stop),
        ]
        self.menu = ButtonRow(self.game.audio, rows, _BUTTONS)

    def on_top(self) -> None:
        self._visits += 1
        self.menu.index = 0
        tournament = self.night.tournament
        if tournament.champion:
            self.night.end()
            again = self._again if len(tournament.present) in FIELD_SIZES else None
            self.game.stack.replace(CeremonyScene(self.game, tournament, again))

    def prompts(self) -> Sequence[Prompt]:
        return (OK,)

    def handle(self, press: Press) -> None:
        if press.action in (Action.BACK, Action.PAUSE):
            self._ask_to_stop()
        else:
            self.menu.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        self.menu.point(position, clicked)

    def _play(self) -> None:
        night = self.night
        if (fixture := night.tournament.fixture) is None:
            return
        if not all(person.is_computer for person in night.pair(fixture)):
            self.game.stack.push(NextUpScene(night, fixture))
        elif contest := night.contest(fixture, (None, None), (0, 0)):
            self.game.stack.push(ExhibitionScene(night, fixture, contest))

    def _ask_to_stop(self) -> None:
        game = self.game
        buttons = [Button("carry on", lambda: None), Button("save and quit", game.stack.pop)]
        if not game.settings.cabinet:
            buttons.append(Button("end it", self._ask_to_end))
        words = "The tournament is saved. Continue, on the title screen, brings it back."
        game.stack.push(Dialogue(game, "stop?", words, buttons))

    def _ask_to_end(self) -> None:
        game, tournament = self.game, self.night.tournament

        def end() -> None:
            self.night.end()
            game.stack.pop()

        def crown() -> None:
            self.night.change(tournament.cut())
            self.on_top()

        if not tournament.has_leader or tournament.cut() == tournament:
            confirm(game, "end it?", "The tournament ends here.", "no champion", end)
            return
        first, second = (standing.person.name for standing in tournament.standings[:2])
        if tournament.cut().champion:
            words, label = f"{first} leads, and can be crowned now.", "crown leader"
        else:
            words, label = f"{first} and {second} are level. One bout can settle it.", "play off"
        buttons = [Button("cancel", lambda: None), Button(label, crown), Button("no champion", end)]
        game.stack.push(Dialogue(game, "end it?", words, buttons))

    def _again(self) -> None:
        """The same plan and pads, for those who are still here, with a new draw."""
        last = self.night.tournament
        here = list(map(last.person, last.present))
        tournament = Tournament.begin(last.plan, here, self.game.new_seed())
        night = Night(self.game, tournament, self.night.holders)
        night.change(tournament)
        self.game.stack.replace(BoardScene(night))

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, self._visits)

    def draw_footer(self, canvas: pygame.Surface) -> None:
        self.menu.draw(canvas, self.clock)

    def _paint(self, canvas: pygame.Surface) -> None:
        night, tournament = self.night, self.night.tournament
        draw_lounge(canvas, tournament.plan.kind.value)
        draw_chart(canvas, tournament)
        canvas.fill(INK, _BAND)
        canvas.fill(AMBER, (0, _BAND.y, WIDTH, 1))
        if (fixture := tournament.fixture) is None:
            return
        lead = "carry on" if night.is_in_hand(fixture) else fixture.stage or "next"
        names = " v ".join(person.name for person in night.pair(fixture))
        text.write(canvas, f"{lead}: {names}", (CENTRE_X, _BAND.y + 3), text.TITLE, "centre")
        pads = len(night.pads or self.game.controls.pads or self.game.controls.keyboards)
        words = f"about {minutes_left(tournament, pads)} min to go"
        if tournament.on_deck:
            on_deck = [tournament.person(key).name for key in tournament.on_deck]
            pair = " v ".join(on_deck) if on_deck[1:] else f"{on_deck[0]} plays"
            words = f"after that, {pair} ♦ {words}"
        text.write(canvas, words, (CENTRE_X, _BAND.y + 13), text.QUIET, "centre")
