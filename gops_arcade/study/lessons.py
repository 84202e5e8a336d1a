"""The rounds that decided a match, each told in one plain sentence."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from gops_arcade.ai.mixes import likeliest
from gops_arcade.ai.review import NOTABLE_SWING, Outlook
from gops_arcade.study.marks import Mark, Marked, chance_to_beat
from gops_arcade.wording import counted

FEWEST, MOST = 2, 3
_LIKELY, _SURE = 0.5, 0.995
_CARDS_NAMED = 3
_SAME = 1e-6
_THE_READER = ("you", "me", "i")  # as someone may head their own column
_THE_RIVAL = ("you", "them", "they", "him", "her")  # and then the other


class Pronouns(NamedTuple):
    """How the two players are spoken of."""

    player: str
    rival: str

    @property
    def whose(self) -> str:
        return possessive(self.player)

    @property
    def them(self) -> str:
        return "you" if self.rival.casefold() in _THE_READER else self.rival


def pronouns_for(names: Sequence[str], seat: int) -> Pronouns:
    """Columns headed "me" and "you", or "me" and "them", are the reader's and a rival's."""
    words, spoken = [name.casefold() for name in names], list(names)
    for one in (0, 1):
        if words[one] in _THE_RIVAL and words[1 - one] in set(_THE_READER) - {words[one]}:
            spoken[one] = "the rival"
    return Pronouns(spoken[seat], spoken[1 - seat])


def possessive(name: str) -> str:
    if name.casefold() in _THE_READER:
        return "your"
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def deciding_rounds(rounds: Sequence[Marked], most: int = MOST) -> list[Marked]:
    """The biggest swing, the worst fault, and what else mattered most, in the order of play."""
    chosen = [marked for marked in rounds if not marked.automatic and len(marked.view.hand) > 1]
    faults = [marked for marked in chosen if marked.mark and marked.mark.is_fault]
    musts = max(chosen, key=_swing, default=None), max(faults, key=attrgetter("cost"), default=None)
    ranked = sorted(chosen, key=lambda marked: (marked in musts, _weight(marked)), reverse=True)
    telling = [marked for marked in ranked[FEWEST:most] if _weight(marked) >= NOTABLE_SWING]
    return sorted(ranked[:FEWEST] + telling, key=lambda marked: marked.round)


def sentence(marked: Marked, voices: Pronouns) -> str:
    """Only a mix that is on record is spoken of as what the rival was likely to do."""
    if marked.mark is None:
        words = _unmarked(marked, voices)
    elif marked.mark is Mark.DUCK:
        words = (
            f"a good duck: {voices.whose} {marked.card} let {_points(marked)} go, and drew out"
            f" {possessive(voices.rival)} {marked.rival_card}"
        )
    elif marked.mark.is_fault:
        words = _better_card(marked, voices)
    else:
        words = _sound_card(marked, voices)
    return f"{words[0].upper()}{words[1:]}."


def _swing(marked: Marked) -> float:
    return abs(marked.review.after - marked.review.before)


def _weight(marked: Marked) -> float:
    return _swing(marked) + marked.cost


def _unmarked(marked: Marked, voices: Pronouns) -> str:
    review = marked.review
    if len(marked.view.hand) == 1:
        return "the last card plays itself"
    if marked.automatic:
        return "this bid was made automatically, so it has no mark"
    if review.exact and review.before < _SAME:
        return f"by now {voices.them} could force a win, whatever was bid here"
    if review.exact and review.before > 1 - _SAME:
        return "by now the match was there to be won, and every card would do"
    return "every card gave much the same chance here"


def _better_card(marked: Marked, voices: Pronouns) -> str:
    better, card, mix = marked.best_card, marked.card, marked.review.rival_mix
    played, points = f"{voices.whose} {card}", _points(marked)
    if better in marked.review.sure_cards:
        sure = f"the {better} would have won the match whatever {voices.them} bid"
        return f"{sure}, but {played} {_punishment(marked)}"
    takes, ties = chance_to_beat(better, mix), mix.get(better, 0.0)
    if better > card:
        aim = "take" if takes >= _LIKELY else "force a tie on" if ties >= _LIKELY else "contest"
        fate = "got lucky" if _came_off(marked) else "was too low"
        fate = "was lucky to win" if card > marked.rival_card else fate
        why = f"the {better} was the card to {aim} {points}, and {played} {fate}"
    elif takes >= _LIKELY:
        enough = "enough" if takes > _SURE else "probably enough"
        why = f"the {better} was {enough} for {points}, and would have saved {played}"
    elif ties >= _LIKELY:
        why = f"a tie with the {better} was better than spending {played} on {points}"
    else:
        verb = "duck with" if marked.view.hand.index(better) < len(marked.view.hand) / 2 else "risk"
        why = f"it was better to {verb} the {better} and save {played}{_for_later(marked)}"
    return f"{_expectation(marked, voices)}, {why}"


def _came_off(marked: Marked) -> bool:
    return marked.review.after >= marked.review.before + NOTABLE_SWING


def _any(card: int) -> str:
    """A card that might have been bid, as against one that was."""
    return f"an {card}" if card in (8, 11) else f"a {card}"


def _punishment(marked: Marked) -> str:
    """Of a card that was not sure to win, when another was."""
    replies = marked.review.replies
    if replies[marked.rival_card] < 1 - _SAME:
        return f"was punished by the {marked.rival_card}"
    return f"was open to {_any(min(replies, key=replies.__getitem__))}"


def _sound_card(marked: Marked, voices: Pronouns) -> str:
    review, card, theirs = marked.review, marked.card, marked.rival_card
    played, points = f"{voices.whose} {card}", _points(marked)
    rivals = f"{possessive(voices.rival)} {theirs}"
    if card in review.sure_cards:
        return f"{played} made the match safe, whatever {voices.them} bid"
    if review.exact and review.before < _SAME < review.after:
        return f"{voices.them} could have forced a win, but the {theirs} let {played} back in"
    if card == theirs and marked.winner is not None:
        outcome = "won" if marked.winner == marked.view.seat else "lost"
        return f"{played} was sound: it tied, and {outcome} the toss for {points}"
    if review.after < review.before - _SAME and review.luck < -_SAME:
        return f"{played} was a sound try to {_hope(marked)}, but {_upset(marked, voices)}"
    if card == theirs:
        return f"{played} was sound: the tie kept {rivals} from taking {points} outright"
    if card < theirs:
        return f"{played} was sound: it lost {points}, but used up {rivals}"
    if card > theirs + 1:
        return f"{played} was sound, and took {points} when {voices.them} bid only {theirs}"
    return f"{played} was just enough: it beat {rivals} by one, and took {points}"


def _hope(marked: Marked) -> str:
    """The rival's bid from which the card drew most of its worth."""
    review, card = marked.review, marked.card
    gains = {bid: chance - review.card_chances[card] for bid, chance in review.replies.items()}
    hoped = max(gains, key=lambda bid: (gains[bid] * review.rival_mix.get(bid, 0.0), gains[bid]))
    verb = "beat" if hoped < card else "tie with" if hoped == card else "draw out"
    return f"{verb} {_any(hoped)}"


def _upset(marked: Marked, voices: Pronouns) -> str:
    card, theirs = marked.card, marked.rival_card
    chance = marked.review.rival_mix.get(theirs, 0.0)
    odds = f" ({chance:.0%} likely)" if marked.knows_mix and chance > 1 - _SURE else ""
    if theirs < card:
        return f"it overpaid when {voices.them} bid only {theirs}{odds}"
    deed = "tied it" if theirs == card else f"took {_points(marked)}"
    return f"{possessive(voices.rival)} {theirs}{odds} {deed}"


def _expectation(marked: Marked, voices: Pronouns) -> str:
    if not marked.knows_mix:
        return "against best play"
    mix = marked.review.rival_mix
    favourite = likeliest(mix)
    if mix[favourite] >= _LIKELY and favourite < marked.card < marked.best_card:
        # Both cards beat the favourite, so it is not what tells them apart.
        risk = 1 - chance_to_beat(marked.card, mix)
        return f"with {voices.them} {risk:.0%} likely to bid {marked.card} or more"
    if mix[favourite] >= _LIKELY:
        odds = "sure" if mix[favourite] > _SURE else "likely"
        return f"with {voices.them} {odds} to bid {favourite}"
    low, high = _likely_range(marked)
    if 2 * sum(low <= card <= high for card in marked.view.hands[1 - marked.view.seat]) > len(
        marked.view.hand
    ):
        return f"against {possessive(voices.rival)} wide mix of bids"
    return f"with {voices.them} likely to bid {low} to {high}"


def _likely_range(marked: Marked) -> tuple[int, int]:
    """The narrowest run of cards that holds two thirds of the rival's mix."""
    mix = marked.review.rival_mix
    runs = [
        (low, high)
        for low in mix
        for high in mix
        if chance_to_beat(high + 1, mix) - chance_to_beat(low, mix) >= 2 / 3 * sum(mix.values())
    ]
    return min(runs, key=lambda run: (run[1] - run[0], run))


def _for_later(marked: Marked) -> str:
    if _came_off(marked):
        return ", which got lucky"
    biggest = max(marked.view.prizes_left or (0,))
    return " for a bigger prize" if biggest > _stake(marked) else " for later"


def _stake(marked: Marked) -> int:
    return (marked.view.prize or 0) + (marked.view.pot or 0)


def _points(marked: Marked) -> str:
    return counted(_stake(marked), "point")


def what_to_bid(ahead: Outlook, voices: Pronouns) -> str:
    """For a prize that is on offer."""
    if ahead.sure_cards:
        return f"The {ahead.sure_cards[0]} wins the match, whatever {voices.them} may bid."
    mix = ahead.mix
    cards = sorted(mix, key=mix.__getitem__, reverse=True)[:_CARDS_NAMED]
    first, *others = (f"{card} ({mix[card]:.0%})" for card in cards)
    best = f"Mix your bids: {', '.join((first, *others))}" if others else f"Bid the {cards[0]}"
    about = "" if ahead.exact else "about "
    rest = " and others" * (len(mix) > len(cards))
    return f"{best}{rest}, for {about}{ahead.chance:.0%} to win."
