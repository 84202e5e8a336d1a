"""A round as one seat faced it: all that a habit goes by."""

from typing import NamedTuple

from gops_arcade.rules import Outcome, View


class Turn(NamedTuple):
    """A face-down prize counts as the middle of the deck, which is what it is worth on average."""

    cards: int  # the size of the deck
    hand: tuple[int, ...]
    prize: float
    pot: float
    prizes_left: tuple[float, ...]
    rival_bid: int | None = None  # in the round before
    rival_overbid: float = 0  # how far that bid was above its prize

    @property
    def stake(self) -> float:
        return self.prize + self.pot

    @property
    def rounds_played(self) -> int:
        return self.cards - len(self.hand)


def main_rival(seat: int) -> int:
    """The seat that `seat` watches most closely: the player's, unless it is the player's own."""
    return 1 if seat == 0 else 0


def turns(view: View, seat: int) -> list[Turn]:
    """Every round that `seat` has faced so far, the one in play included."""
    rules = view.rules
    shown = [played.prize for played in view.history] + [view.prize]
    middle = (rules.cards + 1) / 2
    # Hidden prizes are shown at the end, but the bids were made without them.
    prizes = [middle if rules.hidden_prizes or prize is None else prize for prize in shown]
    pile: list[float] = [middle] * rules.cards if rules.hidden_prizes else list(rules.deck)
    pile.remove(prizes[0])
    faced = [Turn(rules.cards, rules.deck, prizes[0], 0, tuple(pile))]
    past = view.history[: rules.cards - 1]
    for played, report, prize in zip(past, view.reports, prizes[1:], strict=False):
        last = faced[-1]
        pile.remove(prize)
        hand = tuple(card for card in last.hand if card != played.bids[seat])
        pot = last.stake if report.outcome is Outcome.CARRIED else 0
        rival_bid = played.bids[main_rival(seat)]
        faced.append(
            Turn(rules.cards, hand, prize, pot, tuple(pile), rival_bid, rival_bid - last.prize)
        )
    return faced
