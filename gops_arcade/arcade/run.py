"""A run: doors, tables and charms, until the lives are gone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Literal

from gops_arcade.ai import Bot
from gops_arcade.arcade.charms import HABIT, LEFT, NEXT_PRIZE, SECOND_TAPE, SLOTS, Charm
from gops_arcade.arcade.clues import CLUES, Clue, clue
from gops_arcade.arcade.codes import SEEDS, daily_seed, fresh_run_seed, run_code
from gops_arcade.arcade.difficulty import TABLES
from gops_arcade.arcade.doors import Door, draw_doors
from gops_arcade.arcade.facts import Situation, all_hold
from gops_arcade.arcade.offers import PASS, Pass, draw_offer
from gops_arcade.arcade.payout import payout
from gops_arcade.arcade.result import LOST, WON, TableResult
from gops_arcade.arcade.table import PLAYER, RIVAL, Table, bonuses, tape_signs
from gops_arcade.play import BotSeat, ScriptSeat, Series, TurnLoop
from gops_arcade.rules import Bonus, Match, View
from gops_arcade.rules.options import is_whole_number

LIVES = 3

RunStage = Literal["doors", "table", "offer", "swap", "over"]
Choice = Door | Charm | Pass


class RunError(ValueError):
    """A step that the run cannot take from where it stands."""


@dataclass(frozen=True, slots=True)
class Run:
    """Immutable. Start with `begin`; `choose` and `bid` return the next one."""

    seed: int
    daily: date | None = None
    lives: int = LIVES
    charms: tuple[Charm, ...] = ()
    past: tuple[TableResult, ...] = ()
    doors: tuple[Door, ...] = ()
    table: Table | None = None  # a finished one stays until the next door is opened
    offer: tuple[Charm, ...] = ()
    taking: Charm | None = None  # while the slot for it is chosen

    @classmethod
    def begin(cls, seed: int | None = None, daily: date | None = None) -> "Run":
        """Without `seed`, one is drawn."""
        if seed is None:
            seed = fresh_run_seed()
        if not is_whole_number(seed):
            raise RunError(f"seed must be a whole number, not {seed!r}")
        if daily is not None:
            _check_day(daily)
        return cls(seed, daily)._at_the_doors()

    @classmethod
    def daily_run(cls, day: date) -> "Run":
        _check_day(day)
        return cls.begin(daily_seed(day), day)

    @property
    def code(self) -> str:
        return run_code(self.seed)

    @property
    def is_over(self) -> bool:
        return not self.lives

    @property
    def stage(self) -> RunStage:
        if self.is_over:
            return "over"
        if self.doors:
            return "doors"
        return "swap" if self.taking else "offer" if self.offer else "table"

    @property
    def cleared(self) -> int:
        return sum(result.outcome == WON for result in self.past)

    @property
    def score(self) -> int:
        return sum(result.points for result in self.past)

    @property
    def number(self) -> int:
        """Of the table in play, or of the next, from 1."""
        return self.cleared + 1

    @property
    def is_overtime(self) -> bool:
        return self.number > TABLES

    @property
    def choices(self) -> tuple[Choice, ...]:
        """Doors; or charms to take; or, with full slots, charms to give up. None at a table."""
        if self.taking:
            return (*self.charms, PASS)
        return (*self.offer, PASS) if self.offer else self.doors

    def choose(self, index: int) -> "Run":
        choices = self.choices
        if not choices:
            raise RunError(f"there is nothing to choose: {self._whereabouts}")
        if not is_whole_number(index) or index not in range(len(choices)):
            last = len(choices) - 1
            raise RunError(f"a choice must be an index from 0 to {last}, not {index!r:.40}")
        chosen = choices[index]
        if isinstance(chosen, Door):
            tapes = 1 + self._shows(SECOND_TAPE)
            return replace(self, doors=(), table=Table.behind(chosen, tapes))
        charms = list(self.charms)
        if isinstance(chosen, Charm):
            if self.taking:
                charms[index] = self.taking
            elif len(charms) < SLOTS:
                charms.insert(_free_slot_for(chosen, charms), chosen)
            else:
                return replace(self, taking=chosen)
        return replace(self, charms=tuple(charms), offer=(), taking=None)._at_the_doors()

    def give_up(self) -> "Run":
        """The run ends with what it has scored."""
        return replace(self, lives=0, doors=(), offer=(), taking=None)

    @property
    def door(self) -> Door:
        return self._seated.door

    @property
    def match(self) -> Match:
        return self._seated.match

    @property
    def view(self) -> View:
        return self.match.view(PLAYER)

    @property
    def tape(self) -> View:
        """An earlier match of this rival's, as the other player in it saw it."""
        return self._seated.tapes[0].view(PLAYER)

    @property
    def tapes(self) -> tuple[View, ...]:
        return tuple(tape.view(PLAYER) for tape in self._seated.tapes)

    @property
    def tape_signs(self) -> tuple[tuple[str | None, ...], ...]:
        """For each tape, the rival's sign in each round."""
        return tuple(tape_signs(tape, self.door) for tape in self._seated.tapes)

    @property
    def dossier(self) -> str | None:
        """The rival's main habit, for the holder of a charm that shows it."""
        return self.door.unmasking[0] if self._shows(HABIT) else None

    def bid(self, card: int) -> "Run":
        """Play a round. The rival's bid is drawn from the seed."""
        seats = [ScriptSeat(lambda _: card), BotSeat(Bot(self._in_play.door.rival.mind))]
        loop = TurnLoop(Series.of(self.match), seats, bonuses=self.bonuses)
        loop.step()
        return self.after(loop.match)

    def bonuses(self, match: Match) -> list[Bonus]:
        """For the round of this table that `match` has just played: what a `TurnLoop` asks."""
        return bonuses(match, self.door, self.charms, self.cleared)

    def after(self, match: Match) -> "Run":
        """The run once its table has come to `match`, on a loop that someone else drives."""
        table = self._in_play
        played = table.match.history
        if match.seed != table.match.seed or match.history[: len(played)] != played:
            raise RunError("that match does not follow from this table")
        table = replace(table, match=match)
        return self._settled(table) if match.is_over else replace(self, table=table)

    def could_pay(self, card: int, rival_cards: Sequence[int] | None = None) -> dict[int, int]:
        """The most that `card` could draw from each slot that it could set off, against the
        rival's hand, or against the cards that clues leave possible."""
        view = self.view
        most: dict[int, int] = {}
        if card in view.hand:
            situation = self._situation(view)
            for theirs in rival_cards or view.hands[RIVAL]:
                for slot, points in payout(self.charms, situation.facts(card, theirs)):
                    most[slot] = max(points, most.get(slot, 0))
        return most

    def lit(self, card: int, rival_cards: Sequence[int] | None = None) -> tuple[int, ...]:
        """The slots that `card` could set off."""
        return tuple(sorted(self.could_pay(card, rival_cards)))

    def clues(self, rival_card: int | None = None) -> tuple[Clue, ...]:
        """What the charms give away in this round. A screen passes the card that was laid."""
        view = self.view
        hand = view.hands[RIVAL]
        informing = [
            (slot, charm.shows)
            for slot, charm in enumerate(self.charms)
            if charm.shows and charm.shows in CLUES and all_hold(charm.when, self._situation(view))
        ]
        if not informing or len(hand) < 2:
            return ()
        card = rival_card or self.bid(view.hand[0]).match.history[-1].bids[RIVAL]
        return tuple(clue(slot, kind, card, hand, view.prize or 0) for slot, kind in informing)

    def slot_of(self, source: str) -> int | None:
        """The slot of the charm that a line of the ledger names."""
        return next((slot for slot, charm in enumerate(self.charms) if charm.id == source), None)

    @property
    def _seated(self) -> Table:
        if self.table is None:
            raise RunError("there is no table until a door is chosen")
        return self.table

    @property
    def _in_play(self) -> Table:
        if self.stage != "table":
            raise RunError(f"there is no table in play: {self._whereabouts}")
        return self._seated

    @property
    def _whereabouts(self) -> str:
        if self.is_over:
            return "the run is over"
        return "a choice must be made first" if self.choices else "a card must be bid"

    def _situation(self, view: View) -> Situation:
        return Situation.of(view, len(view.history), self.cleared)

    def _shows(self, what: str) -> bool:
        return any(charm.shows == what for charm in self.charms)

    def _settled(self, table: Table) -> "Run":
        """A draw costs nothing and clears nothing."""
        result = TableResult.of(table)
        lives = self.lives - (result.outcome == LOST)
        run = replace(self, table=table, past=(*self.past, result), lives=lives)
        if result.outcome != WON:
            return run._at_the_doors() if lives else run
        charms = tuple(replace(charm, held=charm.held + 1) for charm in self.charms)
        offer = draw_offer(self.seed % SEEDS, self.number, charms, table.door.reward.rare)
        run = replace(run, charms=charms, offer=offer)
        return run if offer else run._at_the_doors()

    def _at_the_doors(self) -> "Run":
        since_a_win = (n for n, result in enumerate(reversed(self.past)) if result.outcome == WON)
        attempt = next(since_a_win, len(self.past))
        met = {result.door.name for result in self.past}
        doors = draw_doors(self.seed % SEEDS, self.number, attempt, self._shows(NEXT_PRIZE), met)
        return replace(self, doors=doors)


def _free_slot_for(charm: Charm, held: Sequence[Charm]) -> int:
    """The next one, unless the charm would have nothing there to double."""
    payers = [slot for slot, other in enumerate(held) if other.ever_pays]
    return payers[-1] + 1 if charm.doubles == LEFT and payers else len(held)


def _check_day(day: object) -> None:
    if not isinstance(day, date) or isinstance(day, datetime):
        raise RunError(f"a daily run's day must be a datetime.date, not {day!r:.60}")
