"""A match: wholly given by its rules, its deal, its bids and any bonuses."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from operator import add

from gops_arcade.rules.chance import fresh_seed, generator
from gops_arcade.rules.options import Rules, RulesError, is_whole_number
from gops_arcade.rules.report import HEAD_START, PRIZE, Bonus, Outcome, Points, Report, report_on
from gops_arcade.rules.view import Round, View, reports_from, top_bidder


class IllegalBidError(ValueError):
    """Bids that cannot be played in this position."""


@dataclass(frozen=True, slots=True)
class Match:
    """An immutable position. Start with `deal`; `play` returns the next one."""

    rules: Rules
    seed: int
    prizes: tuple[int, ...] = field(repr=False)  # the whole pile, in the order it is turned
    hands: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    pot: int = 0
    history: tuple[Round[int], ...] = ()
    reports: tuple[Report, ...] = field(default=(), repr=False)  # one for each round of `history`
    head_start: tuple[int, ...] = ()
    open_ended: bool = False  # `award` may add bonuses, so nothing is settled before the end

    def __post_init__(self) -> None:
        if len(self.reports) != len(self.history):
            object.__setattr__(self, "reports", reports_from(self.rules, self.history))
        if not self.head_start:
            object.__setattr__(self, "head_start", (0,) * self.rules.players)

    @classmethod
    def deal(
        cls,
        rules: Rules,
        seed: int | None = None,
        prizes: Iterable[int] | None = None,
        head_start: Iterable[int] | None = None,
        open_ended: bool = False,
    ) -> "Match":
        """A new match. `prizes` fixes the order of the pile; without `seed`, one is drawn."""
        if seed is None:
            seed = fresh_seed()
        if not is_whole_number(seed):
            raise RulesError(f"seed must be a whole number, not {seed!r}")
        if prizes is None:
            shuffle = generator(seed, "deck")
            prizes = sorted(rules.deck, key=lambda _: shuffle.random())
        pile = tuple(prizes)
        if not all(map(is_whole_number, pile)) or tuple(sorted(pile)) != rules.deck:
            raise RulesError(f"prizes must hold each of 1 to {rules.cards} once, not {list(pile)}")
        start = _checked_head_start(rules, head_start)
        hands = (rules.deck,) * rules.players
        return cls(rules, seed, pile, hands, start, head_start=start, open_ended=open_ended)

    @property
    def is_over(self) -> bool:
        return len(self.history) == self.rules.cards

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the top total; none until the match is over."""
        if not self.is_over:
            return ()
        return tuple(seat for seat, score in enumerate(self.scores) if score == max(self.scores))

    @property
    def forfeited(self) -> int:
        """The points that ties have put out of the game."""
        return sum(
            played.prize + (report.pot or 0)
            for played, report in zip(self.history, self.reports, strict=True)
            if report.outcome is Outcome.FORFEITED
        )

    @property
    def ledger(self) -> tuple[Points, ...]:
        """Every point scored, in order. Each seat's lines add up to its score."""
        lines = [
            Points(None, *start, HEAD_START) for start in enumerate(self.head_start) if start[1]
        ]
        for index, (played, report) in enumerate(zip(self.history, self.reports, strict=True)):
            if played.winner is not None:
                lines.append(Points(index, played.winner, played.awarded, PRIZE))
            lines += [Points(index, *bonus) for bonus in report.bonuses]
        return tuple(lines)

    def play(self, bids: Iterable[int]) -> "Match":
        """The position after one bid from each seat."""
        bids = self._checked(bids)
        index = len(self.history)
        prize = self.prizes[index]
        stake = prize + self.pot
        winner = top_bidder(bids)
        if winner is None and self.rules.ties == "random":
            winner = int(generator(self.seed, "tie", index).random() * self.rules.players)
        report = report_on(self.rules, index, self.pot, stake, bids, winner)
        return Match(
            self.rules,
            self.seed,
            self.prizes,
            hands=tuple(
                tuple(card for card in hand if card != bid)
                for hand, bid in zip(self.hands, bids, strict=True)
            ),
            scores=_added(self.scores, report.points or ()),
            pot=stake if report.outcome is Outcome.CARRIED else 0,
            history=(*self.history, Round(prize, bids, winner, 0 if winner is None else stake)),
            reports=(*self.reports, report),
            head_start=self.head_start,
            open_ended=self.open_ended,
        )

    def award(self, bonuses: Iterable[Bonus]) -> "Match":
        """The position with bonuses added to the round just played."""
        bonuses = tuple(bonuses)
        if not bonuses:
            return self
        if not self.open_ended or not self.history:
            raise RulesError("bonuses follow a round, in a match dealt with open_ended=True")
        gains = [0] * self.rules.players
        for seat, points, source in bonuses:
            if seat not in self.rules.seats or not is_whole_number(points):
                raise RulesError(f"{source} cannot pay {points!r} to seat {seat!r}")
            gains[seat] += points
        *earlier, last = self.reports
        last = last._replace(
            points=_added(last.points or (), gains), bonuses=last.bonuses + bonuses
        )
        return replace(self, scores=_added(self.scores, gains), reports=(*earlier, last))

    def after(self, rounds: int) -> "Match":
        """This match as it stood after its first `rounds` rounds."""
        match = Match.deal(self.rules, self.seed, self.prizes, self.head_start, self.open_ended)
        for played, report in zip(self.history[:rounds], self.reports, strict=False):
            match = match.play(played.bids).award(report.bonuses)
        return match

    def view(self, seat: int) -> View:
        """All that `seat` may know."""
        if not is_whole_number(seat) or seat not in self.rules.seats:
            raise RulesError(f"seat must be from 0 to {self.rules.players - 1}, not {seat!r}")
        if self.rules.hidden_prizes and not self.is_over:
            return self._face_down_view(seat)
        prize, *to_come = self.prizes[len(self.history) :] or (0,)
        return View(
            self.rules,
            seat,
            self.hands,
            prize or None,
            self.pot,
            tuple(sorted(to_come)),
            self.scores,
            self.history,
            self.reports,
            self.head_start,
            to_come[0] if to_come and self.rules.shows_next else None,
            self.open_ended,
        )

    def _face_down_view(self, seat: int) -> View:
        return View(
            self.rules,
            seat,
            self.hands,
            prize=None,
            pot=None,
            prizes_left=None,
            scores=None,
            history=tuple(Round(None, past.bids, past.winner, None) for past in self.history),
            reports=tuple(Report(None, report.outcome, None) for report in self.reports),
            head_start=self.head_start,
            open_ended=self.open_ended,
        )

    def _checked(self, bids: Iterable[int]) -> tuple[int, ...]:
        if self.is_over:
            raise IllegalBidError(f"the match is over: all {self.rules.cards} rounds are played")
        needed = f"a round needs {self.rules.players} bids, one for each seat"
        if not isinstance(bids, Iterable):
            raise IllegalBidError(f"{needed}, not {bids!r}")
        bids = tuple(bids)
        if len(bids) != self.rules.players:
            raise IllegalBidError(f"{needed}, not {len(bids)}")
        for seat, bid in enumerate(bids):
            if not is_whole_number(bid) or not 1 <= bid <= self.rules.cards:
                raise IllegalBidError(
                    f"seat {seat} bid {bid!r}, but cards are whole numbers"
                    f" from 1 to {self.rules.cards}"
                )
            if bid not in self.hands[seat]:
                raise IllegalBidError(f"seat {seat} bid {bid}, a card that it has already spent")
        return bids


def _added(scores: Iterable[int], gains: Iterable[int]) -> tuple[int, ...]:
    return tuple(map(add, scores, gains))


def _checked_head_start(rules: Rules, head_start: Iterable[int] | None) -> tuple[int, ...]:
    if head_start is None:
        return (0,) * rules.players
    start = tuple(head_start) if isinstance(head_start, Iterable) else ()
    if len(start) != rules.players or not all(is_whole_number(n) and n >= 0 for n in start):
        raise RulesError(
            f"head_start must be {rules.players} whole numbers of 0 or more, one for each seat,"
            f" not {head_start!r}"
        )
    return start
