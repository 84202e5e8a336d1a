"""One match in progress: its seats on the turn loop, and the rivals' voices."""

from collections.abc import Callable

from gops_arcade.ai import Bot
from gops_arcade.play import BotSeat, PersonSeat, Seat, Series, TurnLoop
from gops_arcade.play.loop import Bonuses
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.voices import Voices
from gops_arcade.scenes.table.contest import Contest, Contestant


class Sitting:
    """The computers start thinking as soon as it is made."""

    def __init__(
        self,
        game: Game,
        contest: Contest,
        on_round: Callable[[Contest], None],
        bonuses: Bonuses | None = None,
    ) -> None:
        self.contest = contest
        self.voices = Voices(contest)
        self._on_round = on_round
        seats = [_seat(game, player, contest.tells) for player in contest.players]
        self.people = {n: seat for n, seat in enumerate(seats) if isinstance(seat, PersonSeat)}
        self.computers = [n for n in contest.rules.seats if n not in self.people]
        self.loop = TurnLoop(contest.series, seats, self._take_in, bonuses)
        self.loop.gather()

    @property
    def is_thinking(self) -> bool:
        self.loop.gather()
        waiting = any(seat not in self.loop.laid for seat in self.computers)
        return waiting and not self.contest.match.is_over

    def give(self, cards: dict[int, int]) -> None:
        """The people's bids. One who has given none passes the turn."""
        for seat, person in self.people.items():
            if seat in cards:
                person.give(cards[seat])
            else:
                person.pass_turn(self.contest.match.view(seat))

    def _take_in(self, series: Series) -> None:
        self.contest = self.contest.with_series(series)
        self._on_round(self.contest)
        self.loop.gather()


def _seat(game: Game, player: Contestant, tells: bool) -> Seat:
    if player.seat:
        return player.seat()
    if player.rival:
        return BotSeat(Bot(player.rival.mind), game.thinker, player.rival.sign if tells else None)
    return PersonSeat()
