"""A rival in a few plain words, for one whose level file does not name its habit."""

from gops_arcade.ai import Mind, describe, describe_parts
from gops_arcade.content.tells import Tell

LONGEST_HABIT_NAME = 60


def habit_name(mind: Mind, cards: int = 13, tell: Tell | None = None) -> str:
    """The fullest description that fits the notebook."""
    if not mind.calculates:
        main = (
            "Opens with the same cards each time" if mind.script else describe_parts(mind, cards)[0]
        )
        names = [describe(mind, cards), main, f"Habit: {mind.habit}"]
    elif mind.open_book:
        names = ["Just beats the card that it expects of you"]
    elif mind.solver == "none":
        names = ["Reads your habits, and answers them"]
    else:
        names = ["Bids soundly, and reads your habits" if mind.reading else "Bids soundly"]
    if tell and mind.calculates:
        names.insert(0, "Changes its signs every match" if tell.then else tell.sentence())
    return next(name.rstrip(".") for name in names if 0 < len(name) <= LONGEST_HABIT_NAME)
