"""What has just happened, as one rival would put it: "I" is the rival and "you" the player.

Each function lists only events that are true, the most specific first.
"""

from collections.abc import Mapping
from typing import NamedTuple

from gops_arcade.content.goals import PLAYER
from gops_arcade.rules import Rules, View

_PRIZE = ("prize",)
_BIDS = ("prize", "mine", "yours")
_WIN = (*_BIDS, "points")

# Every event, with the placeholders that its lines may use.
EVENTS: Mapping[str, tuple[str, ...]] = {
    "greeting": (),
    "pot_waiting": (*_PRIZE, "points"),
    "close_finish": _PRIZE,
    "big_prize": _PRIZE,
    "small_prize": _PRIZE,
    "hidden_prize": (),
    "i_clinch": _BIDS,
    "you_clinch": _BIDS,
    "i_take_pot": _WIN,
    "you_take_pot": _WIN,
    "i_steal": _WIN,
    "you_steal": _WIN,
    "i_win_toss": _WIN,
    "you_win_toss": _WIN,
    "pot_grows": _BIDS,
    "prize_lost": _BIDS,
    "tie": _BIDS,
    "read_you": _WIN,
    "i_win_by_one": _WIN,
    "you_win_by_one": _WIN,
    "i_overpay": _WIN,
    "you_overpay": _WIN,
    "i_win_big": _WIN,
    "you_win_big": _WIN,
    "far_ahead": (*_BIDS, "gap"),
    "far_behind": (*_BIDS, "gap"),
    "i_win": _WIN,
    "you_win": _WIN,
    "other_wins": _WIN,
    "victory": ("gap",),
    "defeat": ("gap",),
    "draw": (),
    "other_victory": (),
}

_FACE_CARDS = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
_CLOSE_FINISH_CARDS = (2, 3)
_LEAST_CARDS_TO_READ = 3  # naming one card of two is no feat
_CONFIDENT_FORECAST = 1.5  # times the chance of a blind guess


class Moment(NamedTuple):
    events: list[str]
    facts: dict[str, str]  # by placeholder; hidden values are left out


def prize_moment(view: View, seat: int) -> Moment:
    """A prize has been turned."""
    if view.is_over:
        return Moment([], {})
    if view.prize is None or view.pot is None or view.scores is None:
        return Moment(_true(pot_waiting=bool(view.pot_rounds), hidden_prize=True), {})
    stake = view.prize + view.pot
    scores = view.scores
    neck_and_neck = max(scores) - min(scores[seat], scores[PLAYER]) < stake
    events = _true(
        pot_waiting=view.pot > 0,
        close_finish=len(view.hand) in _CLOSE_FINISH_CARDS and neck_and_neck,
        big_prize=_is_big(view.prize, view.rules),
        small_prize=3 * stake <= view.rules.cards,
    )
    return Moment(events, {"prize": card_name(view.prize), "points": str(stake)})


def round_moment(
    before: View, after: View, seat: int, forecast: Mapping[int, float] | None
) -> Moment:
    """A round has been played. `forecast` is what the rival expected the player to bid."""
    played = after.history[-1]
    facts = {"mine": card_name(played.bids[seat]), "yours": card_name(played.bids[PLAYER])}
    true = set(_bid_events(before, after, seat, forecast))
    # `before` decides, since the view after the last round shows hidden values too.
    if before.prize is not None and after.scores is not None:
        true.update(_value_events(before, after, seat))
        facts["prize"] = card_name(before.prize)
        facts["points"] = str(played.awarded)
        facts["gap"] = str(abs(after.scores[seat] - after.scores[PLAYER]))
    return Moment([event for event in EVENTS if event in true], facts)


def final_moment(view: View, seat: int) -> Moment:
    """The match is over."""
    if not view.is_over or view.scores is None:
        return Moment([], {})
    top = {who for who, score in enumerate(view.scores) if score == max(view.scores)}
    events = _true(
        victory=top == {seat},
        defeat=top == {PLAYER},
        draw=top >= {seat, PLAYER},
        other_victory=top.isdisjoint({seat, PLAYER}),
    )
    return Moment(events, {"gap": str(abs(view.scores[seat] - view.scores[PLAYER]))})


def card_name(card: int) -> str:
    return _FACE_CARDS.get(card, str(card))


def _bid_events(
    before: View, after: View, seat: int, forecast: Mapping[int, float] | None
) -> list[str]:
    """All that can be told without knowing what a prize is worth."""
    played = after.history[-1]
    i_win, you_win = played.winner == seat, played.winner == PLAYER
    if played.tied:
        return _true(
            i_win_toss=i_win,
            you_win_toss=you_win,
            pot_grows=bool(after.pot_rounds),
            prize_lost=played.winner is None and not after.pot_rounds,
            tie=True,
        )
    margin = played.margin
    between_us = abs(played.bids[seat] - played.bids[PLAYER])
    by_one = margin == between_us == 1
    chosen = len(before.hand) > 1  # nobody overpays with a last card
    overpaid = chosen and margin >= before.rules.gross_overbid
    foreseen = _was_foreseen(played.bids[PLAYER], before.hands[PLAYER], forecast)
    return _true(
        i_take_pot=i_win and bool(before.pot_rounds),
        you_take_pot=you_win and bool(before.pot_rounds),
        i_steal=i_win and margin < 0,
        you_steal=you_win and margin < 0,
        read_you=i_win and margin > 0 and foreseen,
        i_win_by_one=i_win and by_one,
        you_win_by_one=you_win and by_one,
        i_overpay=i_win and overpaid,
        you_overpay=you_win and overpaid,
        i_win=i_win,
        you_win=you_win,
        other_wins=not (i_win or you_win),
    )


def _value_events(before: View, after: View, seat: int) -> list[str]:
    assert before.prize is not None and after.scores is not None
    winner = after.history[-1].winner
    big = _is_big(before.prize, before.rules)
    newly_clinched = before.clinched_by is None and not after.is_over
    still_open = after.clinched_by is None and not after.is_over
    lead = after.scores[seat] - after.scores[PLAYER]
    far = still_open and abs(lead) >= max(3, before.rules.total_points // 5)
    return _true(
        i_clinch=newly_clinched and after.clinched_by == seat,
        you_clinch=newly_clinched and after.clinched_by == PLAYER,
        i_win_big=winner == seat and big,
        you_win_big=winner == PLAYER and big,
        far_ahead=far and winner == seat and lead > 0 and after.scores[seat] == max(after.scores),
        far_behind=far and winner == PLAYER and lead < 0,
    )


def _was_foreseen(bid: int, hand: tuple[int, ...], forecast: Mapping[int, float] | None) -> bool:
    if not forecast or len(hand) < _LEAST_CARDS_TO_READ:
        return False
    chance = forecast.get(bid, 0.0)
    return chance >= _CONFIDENT_FORECAST / len(hand) and all(
        chance > other for card, other in forecast.items() if card != bid
    )


def _is_big(prize: int, rules: Rules) -> bool:
    return 4 * prize > 3 * rules.cards


def _true(**events: bool) -> list[str]:
    return [event for event, happened in events.items() if happened]
