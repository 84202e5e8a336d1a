"""Checked access to one table of a level file."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from gops_arcade.content.errors import LevelError
from gops_arcade.content.source import read_toml

Choice = TypeVar("Choice", bound=str)
Value = TypeVar("Value")

_MOST_MISTAKES = 20
_LONGEST_QUOTE = 40
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_NUMBER = re.compile(r"([-+]?(?:[0-9]{1,9}[.,]?[0-9]{0,20}|[.,][0-9]{1,20})) ?(%?)")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")  # 1,000 could be one or a thousand
_MINUS_SIGNS = str.maketrans("\u2212\u2013", "--")
_TRUTH_WORDS = {"true": True, "yes": True, "false": False, "no": False}


@lru_cache(maxsize=256)  # every level uses the same few words
def folded(word: str) -> str:
    """The form in which keys and choices are compared: `Hidden Prizes` is `hidden_prizes`."""
    plain = unicodedata.normalize("NFKC", word).casefold()
    return "_".join(plain.replace("-", " ").split()).rstrip(".")


def shown(value: object) -> str:
    """A value as a message quotes it: short, printable and in the file's own notation."""
    match value:
        case bool():
            return str(value).lower()
        case str():
            return f'"{_clipped(value)}"'
        case list():
            return "a list"
        case dict():
            return "a table"
        case int() if value.bit_length() > 64:
            return "a huge number"
    return str(value)


def suggestion(word: str, allowed: Collection[str]) -> str:
    """The nearest allowed word as a question to append, or nothing."""
    import difflib  # slow to import, and needed only for a faulty file

    nearest = difflib.get_close_matches(word[:_LONGEST_QUOTE], list(allowed), n=1)
    return f' (did you mean "{nearest[0]}"?)' if nearest else ""


def plain_value(value: object) -> object:
    """The number or truth value that is meant, where it is written as "0,1", 7.0 or "yes"."""
    if isinstance(value, str):
        word = value.strip().lower().translate(_MINUS_SIGNS)
        if (number := _NUMBER.fullmatch(word)) and not _THOUSANDS.fullmatch(word):
            value = float(number[1].replace(",", ".")) / (100 if number[2] else 1)
        else:
            value = _TRUTH_WORDS.get(word, value)
    if isinstance(value, list):
        return list(map(plain_value, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _clipped(text: str) -> str:
    printable = _CONTROL_CHARACTER.sub("?", text[:_LONGEST_QUOTE])
    return printable + "..." * (len(text) > _LONGEST_QUOTE)


@contextmanager
def every_mistake(path: Path, root: Path | None = None) -> Iterator["Section"]:
    """A file's top table, read on past each mistake. One LevelError then tells of them all."""
    mistakes: list[str] = []
    yield Section(path, "", read_toml(path), root, mistakes)
    if mistakes:
        raise LevelError(path, "\n".join(mistakes))


class Section:
    """Each getter returns a value of the right kind, or refuses with a LevelError naming the key.

    Given a list of `mistakes`, it notes the error there instead and returns a stand-in.
    """

    def __init__(
        self,
        path: Path,
        name: str,
        values: Mapping[str, object],
        root: Path | None = None,
        mistakes: list[str] | None = None,
    ) -> None:
        self.path = path
        self.name = name
        self.root = root or path.parent  # the files that it names must be inside this folder
        self._mistakes = mistakes
        self._values: dict[str, object] = {}
        for written, value in values.items():
            if (key := folded(written)) in self._values:
                self.refuse(self.error(written, "is given twice"), None)
            self._values[key] = value

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __getitem__(self, key: str) -> object:
        return self._values[key]

    def error(self, key: str, problem: str) -> LevelError:
        return LevelError(self.path, f"{self._full_name(key)}: {problem}")

    def wrong(self, key: str, allowed: str) -> LevelError:
        if key not in self:
            return self.error(key, f"is missing; it must be {allowed}")
        return self.error(key, f"must be {allowed}, not {shown(self[key])}")

    def refuse(self, error: LevelError, stand_in: Value) -> Value:
        if self._mistakes is None:
            raise error
        if len(self._mistakes) == _MOST_MISTAKES:
            raise LevelError(self.path, "\n".join([*self._mistakes, "and there are more mistakes"]))
        if error.cause not in self._mistakes:
            self._mistakes.append(error.cause)
        return stand_in

    def allow(self, keys: Collection[str], elsewhere: Mapping[str, str] | None = None) -> None:
        """Refuse any other key. `elsewhere` tells where a key from another table belongs."""
        for key in [key for key in self if key not in keys]:
            if elsewhere and key in elsewhere:
                problem = f"belongs {elsewhere[key]}"
            else:
                problem = f"unknown key{suggestion(key, keys)}; allowed: {', '.join(keys)}"
            self.refuse(self.error(key, problem), None)
            del self._values[key]

    def text(self, key: str, longest: int, default: str) -> str:
        return self._checked_text(key, self[key], longest, default) if key in self else default

    def texts(self, key: str, longest: int) -> tuple[str, ...]:
        return tuple(self._checked_text(key, value, longest, "") for value in self.several(key))

    def number(self, key: str, allowed: range, default: int | None = None) -> int:
        stand_in = allowed[0] if default is None else default
        return self._checked_number(key, self._values.get(key, default), allowed, stand_in)

    def numbers(self, key: str, allowed: range) -> tuple[int, ...]:
        return tuple(
            self._checked_number(key, value, allowed, allowed[0]) for value in self.several(key)
        )

    def share(self, key: str, default: float) -> float:
        value = plain_value(self._values.get(key, default))
        if isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1:
            return value
        return self.refuse(self.wrong(key, "a number from 0 to 1"), default)

    def flag(self, key: str, default: bool) -> bool:
        value = plain_value(self._values.get(key, default))
        if isinstance(value, bool):
            return value
        return self.refuse(self.wrong(key, "true or false"), default)

    def choice(
        self, key: str, allowed: Collection[Choice], default: Choice | None = None, more: str = ""
    ) -> Choice:
        """`more` ends the list of what is allowed, in a refusal."""
        if default is not None and key not in self:
            return default
        value = self._values.get(key)
        if not isinstance(value, str):
            error = self.wrong(key, f"one of {', '.join(allowed)}{more}")
            return self.refuse(error, default or next(iter(allowed)))
        return self._checked_choice(key, value, allowed, default, more)

    def choices(self, key: str, allowed: Collection[Choice]) -> tuple[Choice, ...]:
        return tuple(self._checked_choice(key, value, allowed) for value in self.several(key))

    def table(self, key: str) -> "Section":
        """The table under `key`, empty if there is none."""
        values = self._values.get(key, {})
        if not isinstance(values, dict):
            values = self.refuse(self.wrong(key, "a table of keys"), {})
        return self.within(self._full_name(key), values)

    def tables(self, key: str) -> list["Section"]:
        """The tables under `key`, whether it is written [key] or [[key]]."""
        entries = self.several(key)
        if not all(isinstance(values, dict) for values in entries):
            heading = re.sub(r"\[\d+\]", "", self._full_name(key))
            return self.refuse(self.wrong(key, f"a table that starts with [[{heading}]]"), [])
        return [
            self.within(self._full_name(key) + (f"[{number}]" if entries[1:] else ""), values)
            for number, values in enumerate(entries, 1)
            if isinstance(values, dict)
        ]

    def within(self, name: str, values: Mapping[str, object]) -> "Section":
        """Another table of the same file."""
        return Section(self.path, name, values, self.root, self._mistakes)

    def several(self, key: str) -> list[object]:
        """The list under `key`; a single value counts as a list of one."""
        values = self._values.get(key, [])
        return values if isinstance(values, list) else [values]

    def _full_name(self, key: str) -> str:
        return ".".join(filter(None, (self.name, _clipped(key)))) or '""'

    def _checked_choice(
        self,
        key: str,
        value: object,
        allowed: Collection[Choice],
        stand_in: Choice | None = None,
        more: str = "",
    ) -> Choice:
        word = folded(value) if isinstance(value, str) else ""
        for option in allowed:
            if folded(option) == word:
                return option
        problem = f"unknown choice {shown(value)}{suggestion(word, allowed)}"
        error = self.error(key, f"{problem}; allowed: {', '.join(allowed)}{more}")
        return self.refuse(error, stand_in or next(iter(allowed)))

    def _checked_number(self, key: str, value: object, allowed: range, stand_in: int) -> int:
        number = plain_value(value)
        if type(number) is int and number in allowed:
            return number
        wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
        if len(allowed) <= 3:
            wanted = " or ".join(map(str, allowed))
        return self.refuse(self.error(key, f"must be {wanted}, not {shown(value)}"), stand_in)

    def _checked_text(self, key: str, value: object, longest: int, stand_in: str) -> str:
        if not isinstance(value, str):
            problem = f"must be text in quotes, not {shown(value)}"
            return self.refuse(self.error(key, problem), stand_in)
        text = unicodedata.normalize("NFC", " ".join(value.split()))
        if not 1 <= len(text) <= longest:
            problem = f"must be 1 to {longest} characters long, but {shown(text)} has {len(text)}"
        elif _CONTROL_CHARACTER.search(text):
            problem = f"must be printable, but {shown(text)} has a control character"
        else:
            return text
        return self.refuse(self.error(key, problem), stand_in)
