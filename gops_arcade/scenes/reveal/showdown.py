"""What kind of round has just been played, and how to put it in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import takewhile

from gops_arcade.graphics.sprites import Mood
from gops_arcade.rules import Outcome, Report, View
from gops_arcade.scenes.table.contest import Contestant

_HIDDEN_SIZE, _SIZE_PER_POT_CARD = 0.4, 0.2


class RevealKind(Enum):
    """The value names the sound."""

    WIN = "win"
    NARROW = "narrow"
    OVERBID = "overbid"
    STEAL = "steal"
    POT = "pot"
    FORFEIT = "forfeit"
    CARRY = "carry"
    DRAW = "draw"


_PLAIN_KINDS = {
    Outcome.CARRIED: RevealKind.CARRY,
    Outcome.FORFEITED: RevealKind.FORFEIT,
    Outcome.TOSSED: RevealKind.DRAW,
    Outcome.STOLEN: RevealKind.STEAL,
}


@dataclass(frozen=True)
class Showdown:
    """Values come from `before` alone, so the last hidden round gives nothing away."""

    before: View
    after: View

    @property
    def report(self) -> Report:
        return self.after.reports[-1]

    @property
    def bids(self) -> tuple[int, ...]:
        return self.after.history[-1].bids

    @property
    def winner(self) -> int | None:
        return self.after.history[-1].winner

    @property
    def losers(self) -> list[int]:
        return [seat for seat in self.before.rules.seats if seat != self.winner]

    @property
    def stake(self) -> int | None:
        return None if self.before.prize is None else self.before.prize + (self.before.pot or 0)

    @property
    def size(self) -> float:
        """How big a show the round deserves: 1 for the top prize, and more with a pot."""
        if self.stake is None:
            return min(1.0, _HIDDEN_SIZE + _SIZE_PER_POT_CARD * len(self.before.pot_rounds))
        return min(1.5, self.stake / self.before.rules.cards)

    @property
    def clinched_by(self) -> int | None:
        """The seat that this very round has put out of reach."""
        if self.before.rules.hidden_prizes or self.before.clinched_by is not None:
            return None
        if self.before.open_ended and self.after.clinched_by == self._long_since_ahead:
            return None  # bonuses kept it open, but it is no news
        return self.after.clinched_by

    @property
    def _long_since_ahead(self) -> int | None:
        return replace(self.before, open_ended=False).clinched_by

    @property
    def kind(self) -> RevealKind:
        if self.report.outcome in _PLAIN_KINDS:
            return _PLAIN_KINDS[self.report.outcome]
        played = self.after.history[-1]
        if self.before.pot_rounds:
            return RevealKind.POT
        if played.margin == 1:
            return RevealKind.NARROW
        return (
            RevealKind.OVERBID
            if played.margin >= self.before.rules.gross_overbid
            else RevealKind.WIN
        )

    @property
    def run(self) -> int:
        """How many rounds in a row, this one included, its winner has won by exactly one."""
        by_one = (
            past.winner == self.winner and past.margin == 1 for past in self.after.history[::-1]
        )
        return sum(takewhile(bool, by_one))

    def moods(self) -> dict[int, Mood]:
        if self.winner is None:
            mood = Mood.THINKING if self.kind is RevealKind.CARRY else Mood.HURT
            moods = dict.fromkeys(self.losers, mood)
            if self.clinched_by is not None:  # the tie has won it the match
                moods[self.clinched_by] = Mood.GLOATING
            return moods
        # Losing to a gross overbid is a bargain, and the loser knows it.
        beaten = Mood.IDLE if self.kind is RevealKind.OVERBID else Mood.HURT
        return dict.fromkeys(self.losers, beaten) | {self.winner: Mood.GLOATING}

    def caption(self, players: Sequence[Contestant]) -> str:
        best_loser = max(self.bids[seat] for seat in self.losers)
        if self.winner is None:
            fate = "goes in the pot" if self.kind is RevealKind.CARRY else "is lost"
            prize = "the pot" if self.before.pot_rounds and fate == "is lost" else "the prize"
            return f"Tied at {best_loser}. {prize} {fate}."
        if self.kind is RevealKind.DRAW:
            how = f"Tied at {best_loser}."
        elif self.kind is RevealKind.STEAL:
            how = f"{best_loser} and {best_loser} cancel."
        else:
            how = f"{self.bids[self.winner]} beats {best_loser}."
        return f"{how} {players[self.winner].does('take')} {self._winnings}."

    @property
    def _winnings(self) -> str:
        view = self.before
        if view.prize is None:
            return f"{len(view.pot_rounds) + 1} cards" if view.pot_rounds else "the card"
        return f"{view.prize} + a pot of {view.pot}" if view.pot else str(view.prize)
