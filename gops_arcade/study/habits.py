"""What the player's own recent matches show."""

from gops_arcade.play import MatchRecord, Summary
from gops_arcade.rules import View

RECENT_MATCHES = 8


def is_own(summary: Summary) -> bool:
    """A finished match with one person at the table. With more, any of them could be asking.

    The tutorial's bids were the doorman's idea.
    """
    people = [seat for seat, sitter in enumerate(summary.sitters) if sitter.is_person]
    return summary.is_over and people == [0] and summary.label.mode != "tutorial"


def as_chosen(record: MatchRecord) -> View:
    """The first seat's view, up to the first bid that was made for it."""
    match = record.match
    for index, bids in enumerate(record.bids[: match.rules.cards - 1]):
        if bids[0].automatic:
            return match.after(index).view(0)
    return match.view(0)


def hunch_in_words(hunch: str | None, matches: int) -> str:
    if not matches:
        return "Finish a match against the computer, and I will tell you what I make of you."
    watched = "your last match" if matches == 1 else f"your last {matches} matches"
    if hunch is None:
        return f"I went through {watched}, and found no habit that I could use against you."
    return f"My best hunch, from {watched}: you bid {hunch}."
