"""A table: the match behind a door, the tapes of its rival, and the bonuses that it pays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gops_arcade.ai import Bot, Mind
from gops_arcade.arcade.bosses import FALLING, RULE
from gops_arcade.arcade.charms import Charm
from gops_arcade.arcade.doors import Door
from gops_arcade.arcade.facts import Situation, all_hold
from gops_arcade.arcade.payout import payout
from gops_arcade.play import BotSeat, Series, TurnLoop
from gops_arcade.rules import Bonus, Match, View, next_seed

PLAYER, RIVAL = 0, 1

_SPARRING_PARTNER = Mind(habit="match", spread=2.0)
_TAKES = 4
_FAIR_SHOWING = 2  # rounds


@dataclass(frozen=True, slots=True)
class Table:
    door: Door
    match: Match
    tapes: tuple[Match, ...]  # the rival's earlier matches, against somebody else

    @classmethod
    def behind(cls, door: Door, tapes: int = 1) -> "Table":
        match = _deal(door, door.seed, door.head_start)
        return cls(door, match, tuple(_record_tape(door, number) for number in range(tapes)))


def bonuses(match: Match, door: Door, charms: Sequence[Charm], cleared: int) -> list[Bonus]:
    """For the round just played: the player's charms as they fire, and then a boss's rule."""
    index = len(match.history) - 1
    mine, theirs = match.history[index].bids
    paid = []
    if charms:
        facts = Situation.of(match.view(PLAYER), index, cleared).facts(mine, theirs)
        paid = [Bonus(PLAYER, points, charms[slot].id) for slot, points in payout(charms, facts)]
    if door.rule and door.rule.pay:
        facts = Situation.of(match.view(RIVAL), index, cleared).facts(theirs, mine)
        if all_hold(door.rule.when, facts):
            paid.append(Bonus(RIVAL, door.rule.pay, RULE))
    return paid


def _deal(door: Door, seed: int, head_start: int) -> Match:
    order = door.rule and door.rule.pile
    pile = sorted(door.rules.deck, reverse=order == FALLING) if order else None
    return Match.deal(door.rules, seed, pile, (0, head_start), open_ended=True)


def tape_signs(tape: Match, door: Door) -> tuple[str | None, ...]:
    """What the rival's tell showed in each round."""
    cards = [played.bids[RIVAL] for played in tape.history]
    return tuple(map(door.rival.sign, _rival_views(tape), cards))


def _record_tape(door: Door, number: int) -> Match:
    """Of a few takes, the first that gives a second habit a fair showing.

    A rival that reads gets one take, because it is slow enough for more to be felt.
    """
    for take in range(1 if door.style.reads_every else _TAKES):
        match = _deal(door, next_seed(door.seed, "tape", number, take), 0)
        seats = [BotSeat(Bot(_SPARRING_PARTNER)), BotSeat(Bot(door.rival.mind))]
        tape = TurnLoop(Series.of(match), seats).play_match()
        if not door.style.second or _shows_both_habits(tape, Bot(door.rival.mind)):
            break
    return tape


def _shows_both_habits(tape: Match, rival: Bot) -> bool:
    *chosen, _ = map(rival.follows_second_habit, _rival_views(tape))
    return min(chosen.count(True), chosen.count(False)) >= _FAIR_SHOWING


def _rival_views(match: Match) -> Iterator[View]:
    """Before each round, of a match that paid no bonuses."""
    position = match.after(0)
    for played in match.history:
        yield position.view(RIVAL)
        position = position.play(played.bids)
