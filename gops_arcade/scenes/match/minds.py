"""The computer seats of one match: what they think, bid and say."""

from concurrent.futures import Future

from gops_arcade.ai import Bot, Thought, draw_bid
from gops_arcade.campaign import Banter
from gops_arcade.rules import View
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.table.contest import Contest

Line = tuple[int, str]  # the seat that speaks, and its words


class Minds:
    """Each thought is asked for once, and is worked out in the background."""

    def __init__(self, game: Game, contest: Contest) -> None:
        self._thinker = game.thinker
        self._contest = contest
        self._thoughts: dict[tuple[int, int], Future[Thought]] = {}
        self._bots = {seat: Bot(rival.mind) for seat, rival in contest.rivals.items()}
        for seat, bot in self._bots.items():
            for earlier in contest.series.matches[:-1]:
                bot.remember(earlier.view(seat))
        # The lines speak to one person in seat 0, so a shared screen goes without them.
        self._banter = {
            seat: Banter(rival, seat, contest.match.seed)
            for seat, rival in contest.rivals.items()
            if contest.is_solo and seat
        }
        self.think_ahead()

    def think_ahead(self) -> None:
        """Start on the position that the match is in now."""
        if not self._contest.match.is_over:
            for seat in self._bots:
                self.thought(seat, len(self._contest.match.history))

    def thought(self, seat: int, index: int) -> Future[Thought]:
        if (seat, index) not in self._thoughts:
            view = self._contest.match.after(index).view(seat)
            self._thoughts[seat, index] = self._thinker.submit(self._bots[seat].think, view)
        return self._thoughts[seat, index]

    def ready(self, index: int) -> bool:
        return all(self.thought(seat, index).done() for seat in self._bots)

    def bids(self, index: int) -> dict[int, int]:
        seed = self._contest.match.seed
        return {
            seat: draw_bid(self.thought(seat, index).result().mix, seed, seat, index)
            for seat in self._bots
        }

    def cancel(self) -> None:
        for thought in self._thoughts.values():
            thought.cancel()

    def greeting(self) -> Line | None:
        return self._pick({seat: banter.greeting() for seat, banter in self._banter.items()}, 0)

    def on_prize(self, view: View) -> Line | None:
        lines = {seat: banter.on_prize(view) for seat, banter in self._banter.items()}
        return self._pick(lines, len(view.history))

    def on_round(self, before: View, after: View) -> Line | None:
        index = len(before.history)
        lines = {
            seat: banter.on_round(before, after, self.thought(seat, index).result().forecast)
            for seat, banter in self._banter.items()
        }
        return self._pick(lines, index)

    def farewell(self, final: View) -> Line | None:
        return self._pick(
            {seat: banter.farewell(final) for seat, banter in self._banter.items()}, 1
        )

    def _pick(self, lines: dict[int, str | None], turn: int) -> Line | None:
        """When two rivals have something to say, they take turns."""
        spoken = [(seat, line) for seat, line in lines.items() if line]
        return spoken[(turn + self._contest.match.seed) % len(spoken)] if spoken else None
