"""The people of this data folder, and how each becomes a contestant."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from gops_arcade import wall_clock
from gops_arcade.content.assets import portraits
from gops_arcade.controls import Device
from gops_arcade.party import People, Person, Rivalry, TallyRow
from gops_arcade.party.codec import PEOPLE_FORMAT
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.table.contest import BidStyle, Contest, Contestant, Hold
from gops_arcade.scenes.table.keeping import portrait_name, portrait_path
from gops_arcade.storage.archive import record_name

_FIRST_CHOICES = ("cat", "parrot", "toad")


def free_character(taken: Collection[str], start: str | None = None, step: int = 1) -> str:
    """The next shipped portrait after `start` that nobody has."""
    names = list(dict.fromkeys((*_FIRST_CHOICES, *portraits())))
    index = names.index(start) if start in names else -1
    in_turn = (names[(index + n * step) % len(names)] for n in range(1, len(names) + 1))
    return next(name for name in in_turn if name not in taken)


def new_guest(others: Sequence[Person], number: int = 1) -> Person:
    """With the first number from `number`, and the first character, that the others lack."""
    guest = Person.guest(number, free_character([person.character for person in others]))
    taken = any(person.key == guest.key for person in others)
    return new_guest(others, number + 1) if taken else guest


def person_of(player: Contestant) -> Person:
    character = portrait_name(player.portrait)
    if player.is_person:
        return Person(player.key, player.name, character)
    return Person.computer(player.name, character, player.key)


def record_words(rivalry: Rivalry, one: Person, other: Person) -> str:
    if not rivalry.played:
        return "a first meeting"
    if rivalry.wins < rivalry.losses:
        return record_words(rivalry.turned(), other, one)
    lead = "level at" if rivalry.wins == rivalry.losses else f"{one.name} leads"
    return f"{lead} {rivalry.wins}-{rivalry.losses}"


class Company:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._file = game.store.file("people.json", PEOPLE_FORMAT, People)

    @property
    def people(self) -> People:
        return self._file.value

    def save(self) -> None:
        self._file.save()

    def remember(self, person: Person) -> None:
        if self.people.latest(person) != person:
            self.people.update(person)
            self.save()

    def note_line_up(self, playing: Sequence[Person], joined: Mapping[Device, Person]) -> None:
        """The lobby offers these first next time, each on the device that they joined on."""
        if any(person.is_named for person in playing):
            self.people.bring_forward(playing)
            for device, person in joined.items():
                self.people.note_device(person, device.identity)
            self.save()

    def tonight(self) -> list[TallyRow]:
        return self.people.tonight(int(wall_clock.now().timestamp()))

    def count(self, contest: Contest) -> None:
        """A match that has just ended."""
        seated = list(map(person_of, contest.players))
        now = int(wall_clock.now().timestamp())
        self.people.count(record_name(contest.series), seated, contest.match, now)
        self.save()

    def tally_words(self, seated: Sequence[Person]) -> str:
        wins = {row.person.key: row.wins for row in self.tonight()}
        if not any(person.key in wins for person in seated):
            return ""
        form = "{} ({})" if any(p.name[-1:].isdigit() for p in seated) else "{} {}"
        return "Tonight: " + ", ".join(form.format(p.name, wins.get(p.key, 0)) for p in seated)

    def seat(self, seated: Sequence[Person], devices: Sequence[Device | None]) -> list[Contestant]:
        """Raises ValueError if a computer's level has gone."""
        players = list(map(self._contestant, seated))
        people = [player for player in players if player.is_person]
        if len(people) == 1:
            people[0].entry = BidStyle.CURSOR  # there is nobody to hide from
        hand_out(players, devices)
        return players

    def learn_codes(self, person: Person) -> Person:
        person = replace(person, knows_codes=True)
        self.remember(person)
        return person

    def _contestant(self, person: Person) -> Contestant:
        if not person.is_computer:
            entry = BidStyle.CODES if person.uses_codes else BidStyle.TURNS
            portrait = portrait_path(person.character)
            return Contestant(person.name, portrait, entry=entry, key=person.key)
        level = self._game.find_level(person.level)
        for rival in level.rivals if level else ():
            if rival.name == person.name:
                return Contestant.computer(rival, person.level)
        raise ValueError(f"the level of {person.name} is missing or changed")


def hand_out(players: Sequence[Contestant], devices: Sequence[Device | None]) -> None:
    """Whoever is given a device that an earlier seat has is borrowing it."""
    for seat, (player, device) in enumerate(zip(players, devices, strict=True)):
        player.device = device
        player.hold = Hold.BORROWED if device and device in devices[:seat] else Hold.OWN
