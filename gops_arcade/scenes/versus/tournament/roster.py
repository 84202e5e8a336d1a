"""Who is entering a tournament that has not begun."""

from collections.abc import Mapping, Sequence

from gops_arcade.controls import Device
from gops_arcade.party import FIELD_SIZES, Person
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.scenes.versus.tournament.grid import EntrantScene, GridScene
from gops_arcade.scenes.versus.tournament.plan import PlanScene


class EnteringScene(GridScene):
    heading, onward = "who's in?", "next"

    def __init__(self, game: Game, entrants: list[Person], joined: Mapping[Device, Person]) -> None:
        """It changes `entrants` in place."""
        super().__init__(game)
        self._entrants = entrants
        self._plan = PlanScene(game, self._entrants, joined)
        self.index = len(entrants)

    @property
    def entrants(self) -> Sequence[Person]:
        return self._entrants

    def help(self) -> str:
        missing = FIELD_SIZES[0] - len(self._entrants)
        if missing > 0:
            return f"Add {missing} more, at least. Computers can fill places."
        return f"{len(self._entrants)} players. Others can still arrive once it has begun."

    def add(self) -> None:
        self.game.stack.push(EntrantScene(self.game, self._entrants, None, self._take))

    def edit(self, person: Person) -> None:
        def change(changed: Person) -> None:
            self._entrants[self._entrants.index(person)] = changed

        def remove() -> None:
            self._entrants.remove(person)
            self.game.stack.pop()

        others = [other for other in self._entrants if other is not person]
        way_out = Button("remove", remove, "Frees this place.")
        self.game.stack.push(EntrantScene(self.game, others, person, change, way_out))

    def go_on(self) -> None:
        if len(self._entrants) < FIELD_SIZES[0]:
            self.complain(f"A tournament needs {FIELD_SIZES[0]} players or more.")
        elif all(person.is_computer for person in self._entrants):
            self.complain("A tournament needs someone who is not a computer.")
        else:
            self.game.stack.push(self._plan)

    def _take(self, person: Person) -> None:
        self._entrants.append(person)
        self.index = len(self._entrants)
