"""The simulated players of whole runs. Each sees only what the screen would show a person."""

from collections.abc import Callable, Iterator, Sequence
from math import fsum
from typing import NamedTuple

from gops_arcade.ai import HABITS, Bot, Mind, Mix, draw_bid
from gops_arcade.ai.mixes import blend, likeliest, uniform, weighted
from gops_arcade.ai.reader import read
from gops_arcade.ai.rough import rough_matrix
from gops_arcade.ai.turn import turns
from gops_arcade.arcade import Run
from gops_arcade.arcade.facts import Situation
from gops_arcade.arcade.payout import payout
from gops_arcade.arcade.style import RivalStyle
from gops_arcade.arcade.table import PLAYER, RIVAL
from gops_arcade.rules import View

SLIPS = 0.1

_TRUST_IN_A_DOSSIER = 0.5
_WORTH_A_THOUGHT = 0.01  # a rival's card that is less likely than this is not checked for bonuses


class Simulated(NamedTuple):
    name: str
    bid: Callable[[Run], int]
    takes_charms: bool = True


def plain_choice(run: Run) -> int:
    """The card that the game's own reader would bid, having watched the tape."""
    return likeliest(_gains(run.view, _forecast(run.tapes[:1], run.view)))


def charmed_choice(run: Run) -> int:
    """As `plain_choice`, with all that the charms tell, and this round's bonuses added in."""
    view = run.view
    forecast = _informed_forecast(run, view)
    gains = _gains(view, forecast)
    situation = Situation.of(view, len(view.history), run.cleared)
    for theirs, chance in forecast.items():
        if chance >= _WORTH_A_THOUGHT:
            for card in gains:
                paid = payout(run.charms, situation.facts(card, theirs))
                gains[card] += chance * sum(payment.points for payment in paid)
    if view.next_prize:
        gains = _with_next_round(run, gains, likeliest(forecast))
    return likeliest(gains)


def _forecast(tapes: Sequence[View], view: View) -> Mix:
    return read([(seen, RIVAL) for seen in (*tapes, view)]).forecast


def _informed_forecast(run: Run, view: View) -> Mix:
    forecast = _forecast(run.tapes, view)
    if run.dossier:
        told = Bot(RivalStyle(run.door.style.first).mind).mix(run.match.view(RIVAL))
        forecast = blend([(_TRUST_IN_A_DOSSIER, told), (1 - _TRUST_IN_A_DOSSIER, forecast)])
    for clue in run.clues():
        possible = [card for card in clue.cards if card in forecast]
        forecast = weighted(possible, [forecast[card] for card in possible])
    return forecast


def _gains(view: View, forecast: Mix, hand: tuple[int, ...] = ()) -> dict[int, float]:
    """What each card in the hand, or in `hand`, adds to the expected margin, up to a constant."""
    hand, theirs = hand or view.hand, view.hands[RIVAL]
    matrix = rough_matrix(turns(view, PLAYER)[-1]._replace(hand=hand), theirs)
    chances = [forecast.get(card, 0.0) for card in theirs]
    return {
        card: fsum(chance * payoff for chance, payoff in zip(chances, row, strict=True))
        for card, row in zip(hand, matrix, strict=True)
    }


def _with_next_round(run: Run, gains: dict[int, float], theirs: int) -> dict[int, float]:
    """A card that the next prize will need is worth keeping. Only that prize is looked at."""
    following = run.match.play((likeliest(gains), theirs)).view(PLAYER)
    forecast = _forecast(run.tapes, following)
    later = _gains(following, forecast, run.view.hand)
    return {
        card: gain + max(worth for other, worth in later.items() if other != card)
        for card, gain in gains.items()
    }


def _drawn(run: Run, mix: Mix) -> int:
    return draw_bid(mix, run.match.seed, PLAYER, len(run.match.history))


def slipping(choose: Callable[[Run], int]) -> Callable[[Run], int]:
    def bid(run: Run) -> int:
        hand = run.match.hands[PLAYER]
        if len(hand) == 1:
            return hand[0]
        return _drawn(run, blend([(1 - SLIPS, {choose(run): 1.0}), (SLIPS, uniform(hand))]))

    return bid


def _by_habit(name: str, mind: Mind) -> Simulated:
    bot = Bot(mind)
    return Simulated(name, lambda run: _drawn(run, bot.mix(run.view)))


def _fixed_habits() -> Iterator[Simulated]:
    for habit in HABITS:
        if habit != "random":
            yield _by_habit(habit, Mind(habit=habit))
    for habit in ("match", "one-above"):
        for offset in (1, 2):
            yield _by_habit(f"{habit}+{offset}", Mind(habit=habit, offset=offset))


RANDOM = _by_habit("random", Mind())
SPREAD = _by_habit("one-above-spread", Mind(habit="one-above", spread=1.0))
FIXED_HABITS = tuple(_fixed_habits())
BARE = Simulated("reader-no-charms", slipping(plain_choice), takes_charms=False)
HEEDLESS = Simulated("reader-ignores-charms", slipping(plain_choice))
HEEDFUL = Simulated("reader-bids-for-charms", slipping(charmed_choice))
PLAYERS = {
    player.name: player for player in (RANDOM, SPREAD, *FIXED_HABITS, BARE, HEEDLESS, HEEDFUL)
}
