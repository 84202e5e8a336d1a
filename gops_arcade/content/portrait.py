"""Checking a portrait before the game tries to draw it."""

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from gops_arcade.content.errors import LevelError
from gops_arcade.content.source import read_small_file

# One still; or idle, thinking, gloating and hurt; or those four and a blink.
PORTRAIT_SIZES = ((48, 48), (192, 48), (240, 48))

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_HEADER = struct.Struct(">IIBBBBB")
_INDEXED = 3
_CHANNELS = {0: 1, 2: 3, _INDEXED: 1, 4: 2, 6: 4}  # by PNG colour type
_DAMAGED = "is a damaged PNG; export it again"


def check_portrait(path: Path) -> None:
    """Raise a LevelError unless the file is a whole PNG of a portrait's size."""
    data = read_small_file(path)
    if not data.startswith(_SIGNATURE):
        raise LevelError(path, "is not a PNG; export it as one")
    chunks = list(_chunks(path, data))
    kind, header = chunks[0]
    if kind != b"IHDR" or len(header) != _HEADER.size:
        raise LevelError(path, _DAMAGED)
    width, height, depth, colour_type, *_ = _HEADER.unpack(header)
    if (width, height) not in PORTRAIT_SIZES:
        allowed = " or ".join(f"{across}x{down}" for across, down in PORTRAIT_SIZES)
        raise LevelError(path, f"is {width}x{height} pixels, but must be {allowed}")
    pixels = b"".join(body for kind, body in chunks if kind == b"IDAT")
    lacks_palette = colour_type == _INDEXED and b"PLTE" not in dict(chunks)
    if colour_type not in _CHANNELS or lacks_palette:
        raise LevelError(path, _DAMAGED)
    row_bytes = 1 + width * depth * _CHANNELS[colour_type] // 8
    if not _unpacks_to(pixels, height * row_bytes):
        raise LevelError(path, _DAMAGED)


def _chunks(path: Path, data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each chunk's kind and body, up to the closing one."""
    start, kind = len(_SIGNATURE), b""
    while kind != b"IEND":
        end = start + 8 + int.from_bytes(data[start : start + 4])
        kind = data[start + 4 : start + 8]
        if data[end : end + 4] != zlib.crc32(data[start + 4 : end]).to_bytes(4):
            raise LevelError(path, _DAMAGED)
        yield kind, data[start + 8 : end]
        start = end + 4


def _unpacks_to(compressed: bytes, size: int) -> bool:
    unpacker = zlib.decompressobj()
    try:
        unpacked = unpacker.decompress(compressed, 2 * size)  # interlacing adds a little
    except zlib.error:
        return False
    return unpacker.eof and len(unpacked) >= size
