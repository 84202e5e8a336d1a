"""The numbers that a seat's score box may show."""

from gops_arcade.rules import View
from gops_arcade.scenes.table.contest import Contestant


def tallies(view: View) -> tuple[int, ...]:
    """The scores; or with hidden prizes, how many prize cards each seat has taken."""
    if view.scores is not None and not view.rules.hidden_prizes:
        return view.scores
    return tuple(view.prize_owners.count(seat) for seat in view.rules.seats)


def round_label(view: View) -> str:
    return f"round {min(len(view.history) + 1, view.rules.cards)}/{view.rules.cards}"


def name_tag(player: Contestant) -> str:
    """Three letters at most."""
    if not player.is_person:
        return "CPU"
    return f"P{player.name[-1]}" if player.name.startswith("Player ") else player.name[:3]
