"""A round as one seat faced it: all that a habit goes by."""

from typing import Literal, NamedTuple

from gops_arcade.rules import Outcome, Round, View

RoundResult = Literal["won", "lost", "tied"]


class Turn(NamedTuple):
    """A face-down prize counts as the middle of the deck, which is what it is worth on average."""

    cards: int  # the size of the deck
    hand: tuple[int, ...]
    prize: float
    pot: float
    prizes_left: tuple[float, ...]
    rival_bid: int | None = None  # in the round before
    rival_overbid: float = 0  # how far that bid was above its prize
    lead: float = 0  # over the best of its rivals
    last_result: RoundResult | None = None
    rival_hand: tuple[int, ...] = ()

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
    rules, rival = view.rules, main_rival(seat)
    shown = [played.prize for played in view.history] + [view.prize]
    middle = (rules.cards + 1) / 2
    # Hidden prizes are shown at the end, but the bids were made without them.
    prizes = [middle if rules.hidden_prizes or prize is None else prize for prize in shown]
    pile: list[float] = [middle] * rules.cards if rules.hidden_prizes else list(rules.deck)
    pile.remove(prizes[0])
    scores: list[float] = list(view.head_start)
    opening = Turn(rules.cards, rules.deck, prizes[0], 0, tuple(pile))
    faced = [opening._replace(lead=_lead(scores, seat), rival_hand=rules.deck)]
    past = view.history[: rules.cards - 1]
    for played, report, prize in zip(past, view.reports, prizes[1:], strict=False):
        last = faced[-1]
        pile.remove(prize)
        if report.points and not rules.hidden_prizes:
            scores = [score + points for score, points in zip(scores, report.points, strict=True)]
        elif played.winner is not None:
            scores[played.winner] += last.stake
        bid, rival_bid = played.bids[seat], played.bids[rival]
        faced.append(
            Turn(
                rules.cards,
                _without(last.hand, bid),
                prize,
                last.stake if report.outcome is Outcome.CARRIED else 0,
                tuple(pile),
                rival_bid,
                rival_bid - last.prize,
                _lead(scores, seat),
                _result(played, seat),
                _without(last.rival_hand, rival_bid),
            )
        )
    return faced


def _without(hand: tuple[int, ...], card: int) -> tuple[int, ...]:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


def _lead(scores: list[float], seat: int) -> float:
    return scores[seat] - max(scores[:seat] + scores[seat + 1 :])


def _result(played: Round[int | None], seat: int) -> RoundResult:
    """Equal bids are a tie, even when a lot then gives the prize to someone."""
    return "tied" if played.tied else "won" if played.winner == seat else "lost"
