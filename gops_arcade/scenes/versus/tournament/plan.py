"""A tournament's format and rules, with about how long it will take."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import replace

import pygame

from gops_arcade.controls import Device
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import LEMON, WHITE
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.party import Person, Plan, Tournament, TournamentKind, minutes_left
from gops_arcade.party.tournament import TURNS
from gops_arcade.rules import Rules
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.dialogue import confirm
from gops_arcade.scenes.pages.menu_scene import MenuScene, draw_help
from gops_arcade.scenes.ui.menu import Button, Menu, Option, option
from gops_arcade.scenes.versus.house_rules import HouseRules
from gops_arcade.scenes.versus.looks import draw_lounge
from gops_arcade.scenes.versus.tournament.board import BoardScene
from gops_arcade.scenes.versus.tournament.night import MODE, Night

SMALL_DECK = 7
_MENU = pygame.Rect(9, 31, 208, 108)
_CARD = pygame.Rect(224, 27, 90, 116)
_ICON_Y, _BOUTS_Y, _ABOUT_Y, _MINUTES_Y, _UNIT_Y, _OFFER_Y = 52, 76, 87, 95, 121, 132
_MINUTES = text.style(fonts.SCORE, WHITE, WHITE, LEMON, outline=True, drop=2)
_ABOUT = {
    TournamentKind.KNOCKOUT: "Lose once and you are out. Odd numbers get byes.",
    TournamentKind.LEAGUE: "Everyone plays everyone. Most wins takes it. A tie is played off.",
    TournamentKind.WINNER_STAYS: (
        "The winner stays on, and the loser queues again. Most wins takes it."
    ),
}


@functools.lru_cache(maxsize=8)
def _forecast(plan: Plan, entrants: tuple[Person, ...], pads: int) -> tuple[int, int]:
    """Bouts, and minutes."""
    tournament = Tournament.begin(plan, entrants, 0)
    return tournament.bouts_left, minutes_left(tournament, pads)


class PlanScene(MenuScene):
    def __init__(
        self, game: Game, entrants: Sequence[Person], joined: Mapping[Device, Person]
    ) -> None:
        super().__init__(game)
        self._entrants = entrants
        self._joined = joined
        self._form = HouseRules(game)
        self._list(0)

    @property
    def plan(self) -> Plan:
        return self._form.plan

    def _list(self, index: int) -> None:
        turns = self._form.row(
            "lives each",
            "turns",
            {n: str(n) for n in TURNS},
            "Each defeat costs a life.",
            "restart",
        )
        rows: list[Button | Option] = [
            option(
                "format",
                {kind: kind.value for kind in TournamentKind},
                lambda: self.plan.kind,
                self._set_kind,
                lambda: _ABOUT[self.plan.kind],
                icon="tower",
            ),
            *[turns] * (self.plan.kind is TournamentKind.WINNER_STAYS),
            option(
                "small deck",
                {False: "no", True: "yes"},
                lambda: self._form.rules.cards <= SMALL_DECK,
                self._set_small_deck,
                f"{SMALL_DECK} cards each: nearly twice as quick, and just as sharp.",
                icon="quick",
            ),
            *self._form.rows(),
            self._form.row(
                "head starts",
                "handicaps",
                {False: "none", True: "by record"},
                "Each pair can get the head start that its record suggests.",
                "speed",
            ),
            Button("start", self._start, "The draw is made by lot."),
        ]
        self.menu = Menu(self.game.audio, rows, _MENU, index, _MENU.height // len(rows))

    def _set_kind(self, kind: TournamentKind) -> None:
        self._form.amend(kind=kind)
        self._list(0)

    def _set_small_deck(self, small: bool) -> None:
        self._form.rules = replace(self._form.rules, cards=SMALL_DECK if small else Rules().cards)

    def _start(self) -> None:
        game = self.game

        def start() -> None:
            tournament = Tournament.begin(self.plan, self._entrants, game.new_seed())
            holders = {device.identity: person.key for device, person in self._joined.items()}
            night = Night(game, tournament, holders)
            night.company.note_line_up(self._entrants, self._joined)
            night.change(tournament)
            game.stack.return_to_bottom(BoardScene(night))

        if game.store.waiting.get(MODE):
            words = "A tournament is waiting under Continue. Starting this one ends it."
            confirm(game, "start anyway?", words, "start", start)
        else:
            start()

    def draw(self, canvas: pygame.Surface) -> None:
        draw_lounge(canvas, "tournament")
        draw_panel(canvas, "panel", _MENU.inflate(0, 8))
        self.menu.draw(canvas, self.clock)
        self._draw_forecast(canvas)
        draw_help(canvas, self.help)

    def _draw_forecast(self, canvas: pygame.Surface) -> None:
        plan, field, x = self.plan, (tuple(self._entrants), len(self._joined)), _CARD.centerx
        bouts, minutes = _forecast(plan, *field)
        draw_panel(canvas, "panel-black", _CARD)
        draw_centred(canvas, sprite(f"party/kind-{plan.kind.value.replace(' ', '-')}"), x, _ICON_Y)
        text.write(canvas, f"{bouts} bouts", (x, _BOUTS_Y), text.BRIGHT, "centre")
        text.write(canvas, "about", (x, _ABOUT_Y), text.QUIET, "centre")
        text.write(canvas, str(minutes), (x, _MINUTES_Y), _MINUTES, "centre")
        text.write(canvas, "minutes", (x, _UNIT_Y), text.QUIET, "centre")
        if plan.rules.cards > SMALL_DECK:
            small = replace(plan, rules=replace(plan.rules, cards=SMALL_DECK))
            offer = f"small deck: {_forecast(small, *field)[1]} min"
            text.write(canvas, offer, (x, _OFFER_Y), text.ACCENT, "centre")
