"""Comings and goings, once a tournament has begun."""

from collections.abc import Callable, Sequence

from gops_arcade.party import Person, Tournament, TournamentError, TournamentKind
from gops_arcade.scenes.pages.dialogue import confirm
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.scenes.versus.tournament.grid import EntrantScene, GridScene
from gops_arcade.scenes.versus.tournament.night import Night

_ARRIVING = {
    TournamentKind.KNOCKOUT: "A latecomer takes a bye, while one is left.",
    TournamentKind.LEAGUE: "A latecomer catches up on every match.",
    TournamentKind.WINNER_STAYS: "A latecomer goes ahead of those who have played.",
}


class ArrivalsScene(GridScene):
    heading, onward = "who's here?", "done"

    def __init__(self, night: Night) -> None:
        super().__init__(night.game)
        self._night = night
        self.index = len(self.entrants)

    @property
    def entrants(self) -> Sequence[Person]:
        return self._night.tournament.entrants

    def has_left(self, person: Person) -> bool:
        return person.key in self._night.tournament.absent

    def help(self) -> str:
        if self.index < len(self.entrants):
            return "Choose someone who is leaving, or who is back."
        return self._refusal() or _ARRIVING[self._night.tournament.plan.kind]

    def _refusal(self) -> str:
        try:
            self._night.tournament.place_for_newcomer()
        except TournamentError as error:
            return str(error)
        return ""

    def add(self) -> None:
        if refusal := self._refusal():  # before anyone has spelt out a name
            self.complain(refusal)
        else:
            self.game.stack.push(EntrantScene(self.game, self.entrants, None, self._arrive))

    def edit(self, person: Person) -> None:
        game = self.game

        def change(changed: Person) -> None:
            self._try(lambda tournament: tournament.with_changed(changed))

        def depart() -> None:
            game.stack.pop()
            self._try(lambda tournament: tournament.with_departure(person.key))

        def ask() -> None:
            words = "The results so far stand. The tournament goes on without them."
            confirm(game, f"{person.name} leaves?", words, "leave", depart)

        if self.has_left(person):
            game.audio.play("join")
            self._arrive(person)
        else:
            others = [other for other in self.entrants if other is not person]
            way_out = Button("leave", ask, "For someone who is going home.")
            game.stack.push(EntrantScene(game, others, person, change, way_out))

    def go_on(self) -> None:
        self.game.stack.pop()

    def _arrive(self, person: Person) -> None:
        self._try(lambda tournament: tournament.with_arrival(person))

    def _try(self, change: Callable[[Tournament], Tournament]) -> None:
        try:
            self._night.change(change(self._night.tournament))
        except TournamentError as error:
            self.complain(str(error))
        self.on_top()
