"""A single match or series between those on the couch."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gops_arcade.controls import Press
from gops_arcade.party import Person
from gops_arcade.play import Series, Setup
from gops_arcade.rules import Rules
from gops_arcade.scenes.flow import Flow, Show
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.intro import IntroScene
from gops_arcade.scenes.results.sheet import Rewards
from gops_arcade.scenes.table.contest import Contest, Contestant, Hold
from gops_arcade.scenes.versus.company import Company, new_guest, person_of, record_words

REPLACES = "Playing this ends the saved Versus game. Continue, on the title screen, has that one."
_THE_RULES = (
    "Bid a card in secret. The highest card takes the prize.\n"
    "Each card can be bid only once. Most points wins."
)


class CouchFlow(Flow):
    """Counts each match into the records and tonight's tally."""

    def __init__(self, game: Game, contest: Contest) -> None:
        super().__init__(game, contest)
        self.company = Company(game)
        self.seated = list(map(person_of, contest.players))

    def on_round(self) -> None:
        if self.contest.match.is_over:
            self.company.count(self.contest)

    def rewards(self) -> Rewards:
        return Rewards(note=self.company.tally_words(self.seated))


class VersusFlow(CouchFlow):
    mode = "versus"
    waits = True

    def __init__(
        self, game: Game, contest: Contest, admit: Callable[[Press], bool] | None = None
    ) -> None:
        """`admit` is offered the presses on the first versus card, to seat a latecomer."""
        super().__init__(game, contest)
        self._admit = admit
        self.note = self._first_note()

    def begin(self, show: Show) -> None:
        """The versus card warns of a waiting game, which lasts until a round has been played."""
        if self.game.store.waiting.get(self.mode):
            self.note = REPLACES
        self.introduce(show)

    def put_by(self) -> None:
        self.game.stack.return_to_bottom()

    def introduce(self, show: Show, briefly: bool = False) -> None:
        super().introduce(show, briefly)
        card = self.game.stack.top
        if self._admit and isinstance(card, IntroScene) and not self.contest.series.number:
            card.first_refusal = self._admit

    def next_match(self) -> None:
        self.note = self.company.tally_words(self.seated)
        super().next_match()

    def _first_note(self) -> str:
        people = self.company.people
        played = {row.person.key for row in self.company.tonight()}.union(*people.rivalries)
        if any(not p.is_computer and p.key not in played for p in self.seated):
            return _THE_RULES
        parts = []
        one, other, *third = self.seated
        if one.is_named and other.is_named and not third:
            rivalry = people.rivalry(one.key, other.key)
            parts.append(record_words(rivalry, one, other))
        return " ♦ ".join(filter(None, (*parts, self.company.tally_words(self.seated))))


def couch_contest(
    players: list[Contestant],
    rules: Rules,
    length: int,
    seed: int,
    head_start: Sequence[int] = (),
    caption: str = "versus",
) -> Contest:
    setup = Setup(head_start=tuple(head_start) if any(head_start) else None)
    series = Series.begin(replace(rules, players=len(players)), length, seed, setup)
    return Contest(players, series, "penthouse", "versus", caption)


def start_at_once(game: Game) -> None:
    """The likeliest devices are assumed, and keep their seats only once they are pressed."""
    guests: list[Person] = []
    for _ in Rules().seats:
        guests.append(new_guest(guests))
    players = Company(game).seat(guests, game.controls.first_devices(len(guests)))
    for player in players:
        player.hold = Hold.ASSUMED
    VersusFlow(game, couch_contest(players, Rules(), 1, game.new_seed())).play(game.stack.push)
