"""A computer player: a mind, and what it remembers of the series."""

from gops_arcade.ai.answer import leaning_on, safe_play_for_the_win, win_payoffs
from gops_arcade.ai.bank import banked_mix
from gops_arcade.ai.habits import HABITS, Tuning, aimed_mix
from gops_arcade.ai.matrix import Matrix, Solution, solve
from gops_arcade.ai.mind import Mind
from gops_arcade.ai.mixes import Mix, blend, likeliest, uniform, weighted
from gops_arcade.ai.position import Position
from gops_arcade.ai.reader import Matches, Reading, read, readings
from gops_arcade.ai.rough import rough_matrix
from gops_arcade.ai.solver import points_matrix
from gops_arcade.ai.threeway import three_way_thought
from gops_arcade.ai.triggers import TRIGGERS
from gops_arcade.ai.turn import Turn, main_rival, turns
from gops_arcade.play.bids import Thought as Thought
from gops_arcade.rules import View

# Of one rival; of two rivals, half as many each. A resumed series must read them all again, and a
# reader of patterns takes twice as long over each.
MATCHES_REMEMBERED = 4
MATCHES_OF_PATTERNS = 2


class Bot:
    """Its bids depend on the view and the matches that it remembers, and on nothing else."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._earlier: tuple[View, ...] = ()

    def __repr__(self) -> str:
        return f"Bot({self.mind})"

    @property
    def open_book(self) -> bool:
        """Whether the table may see the likeliest card of its forecast."""
        return self.mind.open_book

    def mix(self, view: View) -> Mix:
        """The chance of each bid. The caller draws."""
        return self.think(view).mix

    def forecast(self, view: View) -> Mix | None:
        """What it expects seat 0 to bid; from seat 0 itself, what it expects of seat 1."""
        return self.think(view).forecast

    def think(self, view: View) -> Thought:
        if view.is_over:
            raise ValueError("the match is over: there is nothing left to bid")
        mind = self.mind
        turn = turns(view, view.seat)[-1]
        if scripted := self._scripted(turn):
            return Thought({scripted: 1.0}, None)
        mix, forecast = self._habit(turn), None
        if mind.calculates:
            calculate = self._duel if view.rules.players == 2 else self._three_way
            best, forecast = self._by_the_book(view) if mind.open_book else calculate(view, turn)
            mix = blend([(mind.habit_share, mix), (1 - mind.habit_share, best)])
        return Thought(blend([(1 - mind.slips, mix), (mind.slips, uniform(view.hand))]), forecast)

    def remember(self, final_view: View) -> None:
        """Carry a finished match into the next of a series."""
        if not final_view.is_over:
            raise ValueError("only a finished match can be remembered")
        self.remember_part(final_view)

    def remember_part(self, view: View) -> None:
        """Carry the rounds of a match that were really bid, when the rest was skipped."""
        if self.mind.reading and self.mind.remembers:
            self._earlier = (*self._earlier, view)[-MATCHES_REMEMBERED:]

    def follows_second_habit(self, view: View) -> bool:
        """Whether the second habit is in charge of the round that `view` shows."""
        turn = turns(view, view.seat)[-1]
        return not view.is_over and not self._scripted(turn) and self._is_triggered(turn)

    def _is_triggered(self, turn: Turn) -> bool:
        return self.mind.second_habit != "none" and TRIGGERS[self.mind.second_when].holds(turn)

    def _scripted(self, turn: Turn) -> int | None:
        due = self.mind.script[turn.rounds_played :]
        return due[0] if due and due[0] in turn.hand else None

    def _habit(self, turn: Turn) -> Mix:
        mind = self.mind
        habit, offset = mind.habit, mind.offset
        if self._is_triggered(turn):
            habit, offset = mind.second_habit, mind.second_offset
        if not mind.counts_pot:
            turn = turn._replace(pot=0)
        aim = HABITS[habit](turn, Tuning(offset, mind.dump_below))
        return aimed_mix(turn, aim, mind.spread)

    def _duel(self, view: View, turn: Turn) -> Thought:
        rival = main_rival(view.seat)
        rival_hand = view.hands[rival]
        if not self.mind.reading:
            _, rows, columns = self._equilibrium(view, turn)
            return Thought(weighted(view.hand, rows), weighted(rival_hand, columns))
        if self.mind.banker and not view.rules.hidden_prizes:
            return self._banked(view, rival)
        reading = read(self._matches(view, rival), self.mind.sees_cycles)
        forecast = [reading.forecast[card] for card in rival_hand]
        answer = leaning_on(forecast, self._trust(reading), self._payoffs(view, turn))
        return Thought(weighted(view.hand, answer.rows), dict(reading.forecast))

    def _by_the_book(self, view: View) -> Thought:
        """The cheapest card that beats the one that it expects, or else its lowest."""
        forecast = read(self._matches(view, main_rival(view.seat)), self.mind.sees_cycles).forecast
        card = next((card for card in view.hand if card > likeliest(forecast)), view.hand[0])
        return Thought({card: 1.0}, dict(forecast))

    def _banked(self, view: View, rival: int) -> Thought:
        expected = self._readings(view, rival)
        trusts = [self._trust(reading) for reading in expected]
        forecasts = [reading.forecast for reading in expected]
        return Thought(banked_mix(view, forecasts, trusts, self.mind.bank), dict(forecasts[-1]))

    def _three_way(self, view: View, turn: Turn) -> Thought:
        forecasts = {
            seat: [reading.forecast for reading in self._readings(view, seat)]
            for seat in view.rules.seats
            if seat != view.seat and self.mind.reading
        }
        return three_way_thought(view, forecasts, self.mind.reading, self.mind.solver == "win")

    def _equilibrium(self, view: View, turn: Turn) -> Solution:
        if self.mind.solver == "win" and not view.rules.hidden_prizes:
            return safe_play_for_the_win(Position.of(view))
        return solve(self._payoffs(view, turn))

    def _payoffs(self, view: View, turn: Turn) -> Matrix:
        if self.mind.solver == "none" or view.rules.hidden_prizes:
            return rough_matrix(turn, view.hands[main_rival(view.seat)])
        payoffs = win_payoffs if self.mind.solver == "win" else points_matrix
        return payoffs(Position.of(view))

    def _readings(self, view: View, seat: int) -> list[Reading]:
        return readings(self._matches(view, seat), self.mind.sees_cycles)

    def _matches(self, view: View, seat: int) -> Matches:
        # The rivals keep their order when the bot changes seats between matches.
        place = seat - (seat > view.seat)
        earlier = [
            (past, place + (place >= past.seat))
            for past in self._earlier
            if past.rules == view.rules
        ]
        most = MATCHES_OF_PATTERNS if self.mind.sees_cycles else MATCHES_REMEMBERED
        return [*earlier[-most // (view.rules.players - 1) :], (view, seat)]

    def _trust(self, reading: Reading) -> float:
        """The mind's `reading` at full confidence, falling to its square when forecasts miss."""
        most = self.mind.reading
        return most * (most + (1 - most) * reading.confidence)
