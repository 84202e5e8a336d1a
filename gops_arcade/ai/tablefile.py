"""The file format of the solver's tables: a few arrays of whole numbers, compressed and checked."""

import struct
import sys
import zlib
from array import array
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeAlias

from gops_arcade import paths
from gops_arcade.rules import TIE_RULES, TieRule

Numbers: TypeAlias = "array[int]"

ESTIMATES = "estimates"

_MAGIC = b"GOPS"
_VERSION = 1
_PIECE = 1 << 17  # bytes unpacked at a time, so that no array is held twice
_FILE_HEADER = struct.Struct("<4sII")  # magic, version, CRC-32 of the rest
_ARRAY_HEADER = struct.Struct("<cII")  # type code, number of items, compressed size


class TableError(ValueError):
    """A table that is missing or damaged."""


def endgame_table(ties: TieRule) -> str:
    return f"endgames-{ties}"


def tables_dir() -> Path:
    return paths.assets_dir() / "tables"


def table_path(name: str, folder: Path | None = None) -> Path:
    return (folder or tables_dir()) / f"{name}.bin"


def check_tables() -> None:
    """Raise `TableError` unless every table is whole. Nothing is unpacked or kept."""
    for name in (ESTIMATES, *map(endgame_table, TIE_RULES)):
        _checked(table_path(name))


def read_table(path: Path) -> list[Numbers]:
    body = _checked(path)
    arrays = []
    while body:
        code, length, size = _ARRAY_HEADER.unpack_from(body)
        packed, body = body[_ARRAY_HEADER.size :][:size], body[_ARRAY_HEADER.size + size :]
        arrays.append(_unpacked(code.decode(), length, packed))
    return arrays


def write_table(path: Path, arrays: Iterable[Numbers]) -> None:
    body = b""
    for items in arrays:
        packed = _packed(items)
        body += _ARRAY_HEADER.pack(items.typecode.encode(), len(items), len(packed)) + packed
    unfinished = path.with_suffix(".part")
    header = _FILE_HEADER.pack(_MAGIC, _VERSION, zlib.crc32(body))
    unfinished.write_bytes(header + body)
    unfinished.replace(path)


def _checked(path: Path) -> memoryview:
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        raise _unusable(path, "is missing") from None
    except OSError as error:
        raise _unusable(path, f"cannot be read ({error.strerror})") from None
    if len(content) < _FILE_HEADER.size or not content.startswith(_MAGIC):
        raise _unusable(path, "is damaged")
    _, version, checksum = _FILE_HEADER.unpack_from(content)
    if version != _VERSION:
        raise _unusable(path, f"has format {version}, and this game reads format {_VERSION}")
    body = memoryview(content)[_FILE_HEADER.size :]
    if zlib.crc32(body) != checksum:
        raise _unusable(path, "is damaged")
    return body


def _unusable(path: Path, fault: str) -> TableError:
    return TableError(
        f"the solver's table {path} {fault}: restore it from a fresh copy of the game,"
        " or rebuild it with `python main.py tables`"
    )


def _byte_places(items: Numbers) -> Sequence[int]:
    """Where the bytes of an item lie in memory, the least significant first."""
    places = range(items.itemsize)
    return places if sys.byteorder == "little" else places[::-1]


def _packed(items: Numbers) -> bytes:
    # Bytes of like significance resemble each other, so they compress better together.
    raw = items.tobytes()
    planes = b"".join(raw[place :: items.itemsize] for place in _byte_places(items))
    return zlib.compress(planes, 9)


def _unpacked(code: str, length: int, packed: memoryview) -> Numbers:
    items = array(code, [0]) * length
    planes = zlib.decompressobj()
    rest = bytes(packed)
    with memoryview(items).cast("B") as raw:
        for place in _byte_places(items):
            plane = raw[place :: items.itemsize]
            for start in range(0, length, _PIECE):
                piece = planes.decompress(rest, min(_PIECE, length - start))
                plane[start : start + _PIECE], rest = piece, planes.unconsumed_tail
    return items
