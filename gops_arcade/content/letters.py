"""The letters that the pixel fonts can draw."""

import json
import unicodedata
from functools import cache

from gops_arcade.paths import assets_dir

# Letters and marks that Unicode does not take apart into a base letter and an accent.
_PLAIN_FORMS = str.maketrans(
    {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "¡": "!", "¿": "?"}
    | dict.fromkeys("\u2018\u2019\u201a", "'")
    | dict.fromkeys("\u201c\u201d\u201e«»", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-")
    | dict.fromkeys("\t\r\n", " ")
)


def fold(text: str, capitals: bool = True) -> str:
    """The text in capitals, with accented letters reduced to their base letter."""
    if text.isascii() and text.isprintable():
        return text.upper() if capitals else text
    letters = unicodedata.normalize("NFKD", text)
    letters = (letters.upper() if capitals else letters).translate(_PLAIN_FORMS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def undrawable(text: str) -> list[str]:
    """The characters that would show as boxes, each once."""
    return [letter for letter in dict.fromkeys(text) if not _glyphs() >= set(fold(letter))]


@cache
def _glyphs() -> frozenset[str]:
    return frozenset(json.loads((assets_dir() / "fonts" / "small.json").read_bytes()))
