"""Names for places with little room."""

from gops_arcade.graphics import fonts


def short_name(name: str, width: int) -> str:
    """All of it, or its first word that fits and is not "the" or a title; nothing if none is."""
    own = name.partition(" the ")[0]  # nobody goes by "Third"
    words = [word for word in own.split() if word.casefold() != "the" and not word.endswith(".")]
    choices = (name, name.replace("Player ", "P"), *words)
    return next((each for each in choices if fonts.measure(each, fonts.SMALL) <= width), "")
