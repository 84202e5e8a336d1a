"""The lobby's second page: the open seats, the rules, and the ways to a tournament and records."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from gops_arcade.controls import Action, Device, Press
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.palette import SUITS
from gops_arcade.graphics.sprites import draw_panel, sprite
from gops_arcade.party import FIELD_SIZES, Person, most_head_start
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import MenuScene
from gops_arcade.scenes.table.contest import Contestant
from gops_arcade.scenes.ui.menu import ROW_HEIGHT, Button, Menu, Option
from gops_arcade.scenes.versus.candidates import Candidates
from gops_arcade.scenes.versus.company import Company, new_guest
from gops_arcade.scenes.versus.handicap import HandicapScene, advice, head_start_words
from gops_arcade.scenes.versus.house_rules import HouseRules
from gops_arcade.scenes.versus.looks import face
from gops_arcade.scenes.versus.member import Member
from gops_arcade.scenes.versus.records import HeadToHeadScene
from gops_arcade.scenes.versus.start import REPLACES, VersusFlow, couch_contest
from gops_arcade.scenes.versus.tournament.roster import EnteringScene

SEATS = 3
_MENU = pygame.Rect(62, 32, 196, 110)
_PORTRAITS = ((7, 31), (265, 31), (265, 90))
_NOBODY = "Seat 2 is open. Press a button on another pad, or choose who fills it."
_SEAT_HELP = "Add a computer, or someone who shares a pad. A free pad can still join."


class VersusSetupScene(MenuScene):
    heading = "house rules"

    def __init__(
        self, game: Game, members: Sequence[Member], admit: Callable[[Press], bool]
    ) -> None:
        """`admit` is offered each press first, to seat a latecomer."""
        super().__init__(game)
        self._members = members
        self._admit = admit
        self._company = Company(game)
        self._candidates = Candidates(game)
        self._extras: dict[int, Person | None] = {}  # by seat, for those that nobody has joined
        self._form = HouseRules(game)
        self._head_starts: dict[tuple[str, ...], list[int]] = {}  # by who sits where
        self._last_players: list[Contestant] = []
        self._entrants: list[Person] = []  # of a tournament; kept, so that Back loses no list

    def open(self) -> None:
        """For the lobby's members as they now are. The rules stay as they were last chosen."""
        self._extras = dict.fromkeys(range(len(self._members), SEATS))
        game, people = self.game, self._company.people
        rows: list[Button | Option] = [
            *map(self._seat_row, self._extras),
            *self._form.rows(),
            Option(
                "head start",
                lambda: head_start_words(self.seated, self._head_start),
                lambda _: self._set_head_start(),
                lambda: advice(people, self.seated, self._form.rules),
                "speed",
            ),
            Button(
                "records",
                lambda: game.stack.push(HeadToHeadScene(game)),
                "Tonight's tally, and how everyone stands against everyone.",
            ),
            Button("tournament", self._plan_tournament, "Three to eight players, taking turns."),
            Button("start", self._start),
        ]
        height = min(ROW_HEIGHT, _MENU.height // len(rows))
        self.menu = Menu(game.audio, rows, _MENU, -1, height)
        game.stack.push(self)

    @property
    def seated(self) -> list[Person]:
        return [*(member.person for member in self._members), *filter(None, self._extras.values())]

    @property
    def _joined(self) -> dict[Device, Person]:
        return {member.device: member.person for member in self._members}

    @property
    def help(self) -> str:
        if self.menu.index < len(self.menu.rows) - 1:
            return self.menu.help
        if len(self.seated) < 2:
            return _NOBODY
        if self.game.store.waiting.get(VersusFlow.mode):
            return REPLACES
        return self._company.tally_words(self.seated) or " v ".join(p.name for p in self.seated)

    def on_top(self) -> None:
        """A match may have handed a seat to another pad, and a name may be changed or forgotten."""
        for member, player in zip(self._members, self._last_players, strict=False):
            if player.device and all(other.device is not player.device for other in self._members):
                member.device = player.device
        self._last_players = []
        known = self._company.people.known
        for seat, member in enumerate(self._members):
            if member.person.is_named:
                member.person = known.get(member.person.key) or new_guest(self.seated, seat + 1)
        for seat, person in self._extras.items():
            if person and person.is_named:
                self._extras[seat] = known.get(person.key)

    def handle(self, press: Press) -> None:
        """Only those who have joined can steer, so that a latecomer changes nothing."""
        present = [m.device for m in self._members if self.game.controls.is_present(m.device)]
        steers = press.device in present or not press.source or press.action is Action.BACK
        if not self._admit(press) and steers:
            super().handle(press)

    def _seat_row(self, seat: int) -> Option:
        def name() -> str:
            person = self._extras[seat]
            if person is None:
                return "open"
            return person.name if person.is_named or person.is_computer else "guest"

        def help() -> str:
            person = self._extras[seat]
            if person is None:
                return _SEAT_HELP
            if person.is_computer:
                return self._candidates.about(person)
            return f"{person.name} shares with {self._members[0].person.name}. They take turns."

        return Option(f"seat {seat + 1}", name, partial(self._step_seat, seat), help, "third")

    def _step_seat(self, seat: int, step: int) -> None:
        current = self._extras[seat]
        others = [person for person in self.seated if person is not current]
        people = [None, new_guest(others, seat + 1), *self._company.people.known.values()]
        self._extras[seat] = self._candidates.beside(current, step, people, others)

    @property
    def _head_start(self) -> list[int]:
        keys = tuple(person.key for person in self.seated)
        points = self._head_starts.setdefault(keys, [0] * len(keys))
        points[:] = (min(n, most_head_start(self._form.rules)) for n in points)
        return points

    def _set_head_start(self) -> None:
        if self._has_rivals():
            page = HandicapScene(self.game, self.seated, self._form.rules, self._head_start)
            self.game.stack.push(page)

    def _has_rivals(self) -> bool:
        if len(self.seated) < 2:
            self.game.audio.play("deny")
            self.menu.index = len(self.menu.rows) - 1
        return len(self.seated) > 1

    def _plan_tournament(self) -> None:
        known = self._company.people.known
        earlier = (known.get(p.key) if p.is_named else p for p in self._entrants)
        seated = {person.key: person for person in self.seated}
        everyone = seated | {p.key: p for p in earlier if p and p.key not in seated}
        self._entrants = list(everyone.values())[: FIELD_SIZES[-1]]
        self.game.stack.push(EnteringScene(self.game, self._entrants, self._joined))

    def _start(self) -> None:
        if not self._has_rivals():
            return
        seated, game = self.seated, self.game
        own = {member.person.key: member.device for member in self._members}
        shared = self._members[0].device
        devices = [None if p.is_computer else own.get(p.key, shared) for p in seated]
        try:
            self._last_players = players = self._company.seat(seated, devices)
        except ValueError as error:
            game.store.notices.append(f"The match cannot start: {error}.")
            return
        self._company.note_line_up(seated, self._joined)
        plan, seed = self._form.plan, game.new_seed()
        contest = couch_contest(players, plan.rules, plan.length, seed, self._head_start)
        VersusFlow(game, contest, self._admit).begin(game.stack.push)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        seated = self.seated
        for seat in range(max(2, len(seated))):
            area = widgets.portrait_area(_PORTRAITS[seat])
            if seat < len(seated):
                picture = face(seated[seat], self.clock, seat=seat)
                widgets.draw_bordered(canvas, area, picture, seat)
                plate = pygame.Rect(area.x - 3, area.bottom - 4, area.width + 6, 11)
                draw_panel(canvas, f"plate-{SUITS[seat].name}", plate)
                at = plate.centerx, plate.y + 3
                text.write(canvas, seated[seat].name, at, text.BRIGHT, "centre", area.width)
            else:
                widgets.draw_bordered(canvas, area, sprite("party/vacant"), seat)
                at = area.centerx, area.bottom - 9 - widgets.bob(self.clock)
                text.write(canvas, "join!", at, text.OUTLINED_ACCENT, "centre")
