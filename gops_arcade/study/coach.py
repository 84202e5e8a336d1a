"""The coach's card, and its reason in a few words."""

from typing import NamedTuple

from gops_arcade.ai import Mix, opponent, suggest
from gops_arcade.ai.mixes import likeliest
from gops_arcade.ai.review import can_evaluate, outlook
from gops_arcade.rules import View
from gops_arcade.study.marks import chance_to_beat

_LIKELY, _UNLIKELY = 0.5, 0.25
_FAVOURITE = 0.4  # a bid this likely is worth naming


class Advice(NamedTuple):
    card: int
    reason: str


def advise(view: View) -> Advice:
    card = suggest(view)
    return Advice(card, reason(view, card, opponent("house").forecast(view) or {}))


def reason(view: View, card: int, forecast: Mix) -> str:
    """`forecast` is what the coach expects of the first rival. It has not seen their card."""
    rivals = [hand for seat, hand in enumerate(view.hands) if seat != view.seat]
    top = max(hand[-1] for hand in rivals)
    if view.clinched_by is not None:
        return "the match is settled"
    if can_evaluate(view.rules) and not view.open_ended and card in outlook(view).sure_cards:
        return "sure to win the match"
    if card > top:
        return "nothing can beat it"
    if card == top:
        return "at worst it ties"
    if len(rivals) > 1 or not forecast:
        return (
            "saves your big cards" if card < view.hand[len(view.hand) // 2] else "a real try for it"
        )
    takes, favourite = chance_to_beat(card, forecast), likeliest(forecast)
    if forecast[favourite] >= _FAVOURITE and takes < _LIKELY and favourite >= card:
        return f"{'ties' if favourite == card else 'ducks'} a likely {favourite}"
    if takes >= _LIKELY:
        named = forecast[favourite] >= _FAVOURITE and favourite < card
        return f"beats a likely {favourite}" if named else "likely to take it"
    if takes <= _UNLIKELY and card < view.hand[len(view.hand) // 2]:
        return "a duck saves big cards"
    return "makes them pay for it"
