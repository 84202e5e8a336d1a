"""From a file's bytes to TOML, however an editor saved it."""

import codecs
import re
import tomllib
from pathlib import Path

from gops_arcade.content.errors import LevelError

MAX_FILE_BYTES = 256 * 1024
MAX_NESTING = 16

_HARMLESS_PUNCTUATION = 240  # too few brackets and dots to trouble the parser, however they nest
_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Strings and comments are matched whole, so that the punctuation inside them is passed over.
_STRING_OR_COMMENT = (
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+(?:"{3,5})?|"(?:[^"\\\n]++|\\.)*+"?'''
    r"""|'''(?:[^']++|'(?!''))*+(?:'{3,5})?|'[^'\n]*+'?"""
    r"|#[^\n]*"
)
_STRUCTURE = re.compile(_STRING_OR_COMMENT + r"|[][{}.,=\n]", re.DOTALL)
_TYPED_NUMBER = re.compile(  # .1, 0,1, 07, 7., 10% or a typeset minus, as all of a key's value
    _STRING_OR_COMMENT + r"|(?P<key>=[ \t]*+)"
    r"(?P<number>[-+\u2212\u2013]?(?:[0-9]++[.,]?[0-9]*+|[.,][0-9]++)(?: ?%)?)(?=[ \t]*+(?:#|$))",
    re.DOTALL | re.MULTILINE,
)
_CURLY_QUOTES = frozenset("\u2018\u2019\u201c\u201d")


def read_small_file(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """The file's bytes, or a LevelError that says why not."""
    try:
        if not path.is_file():
            raise LevelError(path, "is not a file" if path.exists() else "there is no such file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except UnicodeError:
        raise LevelError(path, "has a name that this system cannot spell") from None
    except OSError as error:
        raise LevelError(path, f"cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise LevelError(path, f"is larger than the {size_in_words(limit)} allowed")
    return data


def size_in_words(size: int) -> str:
    return f"{size >> 20} MB" if size >> 20 else f"{size >> 10} KB"


def read_toml(path: Path) -> dict[str, object]:
    text = _tidied(decoded(path, read_small_file(path)))
    _refuse_deep_nesting(path, text)
    try:
        return _parsed(text)
    except tomllib.TOMLDecodeError as error:
        raise LevelError(path, _explained(str(error), text.split("\n"))) from None
    except ValueError:  # Python's own limit on the digits of an integer
        raise LevelError(path, "holds a number that is far too long") from None


def _parsed(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_TYPED_NUMBER.sub(_as_toml, text))


def _as_toml(found: re.Match[str]) -> str:
    """A number that TOML has no form for becomes text, which is read where a number is wanted."""
    return f'{found["key"]}"{found["number"]}"' if found["number"] else found[0]


def decoded(path: Path, data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise LevelError(path, "is not a text file; save it as plain text in UTF-8")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKED_ENCODINGS:
        if data.startswith(mark):
            return (encoding,)
    if 0 in data[:2]:  # TOML starts with an ASCII character, half of which is zero in UTF-16
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    return ("utf-8", "cp1252")  # the second is what Notepad calls ANSI


def _tidied(text: str) -> str:
    """Without what editors, and copying from a web page or the docs, leave behind."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "```" in text:
        text = re.sub(r"(?m)^```\w*$", "", text)
    return text.replace("\ufeff", "").replace("\u200b", "").replace("\xa0", " ").rstrip("\x1a")


def _refuse_deep_nesting(path: Path, text: str) -> None:
    """The parser recurses on brackets, and takes quadratic time over the dots in a key."""
    if sum(map(text.count, "[{.")) <= _HARMLESS_PUNCTUATION:
        return
    brackets = dots = 0
    for found in _STRUCTURE.finditer(text):
        mark = text[found.start()]
        if mark in "[{":
            brackets += 1
        elif mark in "]}":
            brackets -= 1
        elif mark == ".":
            dots += 1
        elif mark in ",=\n":
            dots = 0
        if max(brackets, dots) > MAX_NESTING:
            line = text.count("\n", 0, found.start()) + 1
            raise LevelError(path, f"line {line}: nested more than {MAX_NESTING} deep")


def _explained(complaint: str, lines: list[str]) -> str:
    """The parser's complaint, with the line first and the usual remedy last."""
    problem, _, place = complaint.rpartition(" (at ")
    numbered = re.match(r"line (\d+)", place)
    number = int(numbered[1]) if numbered else len("\n".join(lines).rstrip().split("\n"))
    line = lines[number - 1]
    if _CURLY_QUOTES & set(line) and '"' not in line:
        remedy = 'use straight quotes ("), not curly ones'
    elif "\\" in line:
        remedy = "write / in a path, and \\\\ for a backslash"
    elif problem.startswith(("Cannot overwrite", "Cannot declare")):
        remedy = "give each key once, and start each of two opponents with [[opponent]]"
    elif re.search(r"=\s*[-+.,0-9]", line):
        remedy = "write a number as 7 or 0.1, and several as [1, 2, 3]"
    elif re.search(r"=\s*\[\s*[-+.,0-9]", line):
        remedy = "write a list of numbers as [1, 2, 3]"
    elif problem == "Invalid value":
        remedy = 'put text in "quotes", and write true and false in lower case'
    else:
        remedy = 'write key = "text", key = 7 or [section], and close every quote and bracket'
    return f"line {number}: {problem[:1].lower()}{problem[1:80]}; {remedy}"
