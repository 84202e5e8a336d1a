"""Stepping through whoever could fill a seat: some people, and then every computer."""

from collections.abc import Sequence
from functools import cached_property

from gops_arcade.campaign.library import Opponent, Roster
from gops_arcade.party import Person
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.table.keeping import portrait_name


class Candidates:
    """A level file is read only when its rival comes up."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._opponents: dict[str, Opponent] = {}  # those that have come up, by key

    def beside(
        self,
        current: Person | None,
        step: int,
        people: Sequence[Person | None],
        seated: Sequence[Person],
    ) -> Person | None:
        """The next who is not seated. None among `people` is the caller's own choice."""
        taken = {person.key for person in seated}
        current = self._neighbour(current, step, people)
        while current and current.key in taken:
            current = self._neighbour(current, step, people)
        return current

    def about(self, computer: Person) -> str:
        if (opponent := self._opponents.get(computer.key)) is None:
            return f"{computer.name} is a computer."
        level, library = opponent.level, self._game.library
        if (pack := library.pack_of(level.id)) is library.tower:
            height = len(library.tower.levels)
            return f"A computer, from floor {level.floor} of {height}. Higher floors are harder."
        return f"A computer, from {(pack or level).name}."

    @cached_property
    def _roster(self) -> Roster:
        return self._game.roster()

    def _neighbour(
        self, current: Person | None, step: int, people: Sequence[Person | None]
    ) -> Person | None:
        keys, key = [p.key if p else "" for p in people], current.key if current else ""
        if key in keys and 0 <= keys.index(key) + step < len(people):
            return people[keys.index(key) + step]
        opponent = self._roster.beside(self._opponents.get(key), step)
        if opponent is None:
            return people[0 if step > 0 else -1]
        level, rival, _ = opponent
        computer = Person.computer(rival.name, portrait_name(rival.portrait), level.id)
        self._opponents[computer.key] = opponent
        return computer
