"""A mind in a few plain words, for a rival whose level file does not name its habit."""

from gops_arcade.ai import Mind

_HABITS = {
    "random": "Plays any card at all",
    "hoarder": "Dumps on small prizes, overpays for big ones",
    "same-rank": "Best card on the best prize left, and so on down",
    "mimic": "Follows how far over or under you last bid",
    "copycat": "Follows the card that you last played",
    "low-to-high": "Plays from low to high",
    "high-to-low": "Plays from high to low",
    "zigzag": "Plays highest and lowest by turns",
}


def habit_name(mind: Mind) -> str:
    if mind.calculates and mind.habit_share < 0.5:
        if mind.solver == "none":
            return "Reads your habits, and answers them"
        return "Bids soundly, and reads your habits" if mind.reading else "Bids soundly"
    if mind.habit in ("match", "one-above"):
        over = mind.offset + (mind.habit == "one-above")
        side = "over" if over > 0 else "under"
        return f"Bids {abs(over)} {side} the prize" if over else "Matches the prize"
    return _HABITS.get(mind.habit, mind.habit.replace("-", " ").capitalize())
