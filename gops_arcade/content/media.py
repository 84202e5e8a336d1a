"""Checking a player's own picture or music before the game tries to use it."""

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from gops_arcade.content.errors import LevelError
from gops_arcade.content.source import read_small_file

MAX_MEDIA_BYTES = 16 * 1024 * 1024
MAX_PIXELS = 25_000_000  # a phone's photograph, which a Raspberry Pi can still hold

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_HEADER = struct.Struct(">IIBBBBB")
_INDEXED = 3
_CHANNELS = {0: 1, 2: 3, _INDEXED: 1, 4: 2, 6: 4}  # by PNG colour type
_UNPACKED_AT_MOST = 4 * 1024 * 1024  # beyond this, the checksums must do
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)  # the kinds that SDL can decode
_DAMAGED = "is a damaged {}; export it again"


def check_picture(path: Path) -> None:
    """Raise a LevelError unless the file is a whole picture that the game can fit to its use."""
    data = read_small_file(path, MAX_MEDIA_BYTES)
    if data.startswith(_PNG):
        kind, size = "PNG", _png_size(data)
    elif data.startswith(b"\xff\xd8"):
        kind, size = "JPEG", _jpeg_size(data)
    elif data.startswith((b"GIF87a", b"GIF89a")):
        kind, size = "GIF", _gif_size(data)
    elif data.startswith(b"BM"):
        kind, size = "BMP", _bmp_size(data)
    else:
        raise LevelError(path, "is not a PNG, JPEG, GIF or BMP; export it as a PNG")
    if size is None or 0 in size:
        raise LevelError(path, _DAMAGED.format(kind))
    if size[0] * size[1] > MAX_PIXELS:
        raise LevelError(
            path, f"is {size[0]}x{size[1]} pixels; make it {MAX_PIXELS // 10**6} megapixels or less"
        )


def check_music(path: Path) -> None:
    data = read_small_file(path, MAX_MEDIA_BYTES)
    is_ogg = data.startswith(b"OggS") and b"vorbis" in data[:64]
    is_wav = data.startswith(b"RIFF") and data[8:12] == b"WAVE" and b"data" in data
    is_mp3 = data.startswith((b"ID3", b"\xff\xfb", b"\xff\xfa", b"\xff\xf3", b"\xff\xf2"))
    if not (is_ogg or is_wav or is_mp3):
        raise LevelError(path, "is not Ogg Vorbis, MP3 or WAV; export it as one of those")


def _png_size(data: bytes) -> tuple[int, int] | None:
    chunks = list(_chunks(data))
    if not chunks or chunks[-1][0] != b"IEND":
        return None
    kind, header = chunks[0]
    if kind != b"IHDR" or len(header) != _PNG_HEADER.size:
        return None
    width, height, depth, colour_type, *_ = _PNG_HEADER.unpack(header)
    if colour_type not in _CHANNELS or (colour_type == _INDEXED and b"PLTE" not in dict(chunks)):
        return None
    size = height * (1 + width * depth * _CHANNELS[colour_type] // 8)
    pixels = b"".join(body for kind, body in chunks if kind == b"IDAT")
    return (width, height) if size > _UNPACKED_AT_MOST or _unpacks_to(pixels, size) else None


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each chunk's kind and body, up to the closing one or the first that is damaged."""
    start, kind = len(_PNG), b""
    while kind != b"IEND":
        end = start + 8 + int.from_bytes(data[start : start + 4])
        kind = data[start + 4 : start + 8]
        if data[end : end + 4] != zlib.crc32(data[start + 4 : end]).to_bytes(4):
            return
        yield kind, data[start + 8 : end]
        start = end + 4


def _unpacks_to(compressed: bytes, size: int) -> bool:
    unpacker = zlib.decompressobj()
    try:
        unpacked = unpacker.decompress(compressed, 2 * size + 64)  # interlacing adds a little
    except zlib.error:
        return False
    return unpacker.eof and len(unpacked) >= size


def _jpeg_size(data: bytes) -> tuple[int, int] | None:
    start = 2
    while start + 9 <= len(data) and data[start] == 0xFF:
        marker = data[start + 1]
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, start + 5)
            return (width, height) if data.find(b"\xff\xd9", start) > 0 else None
        start += 1 if marker == 0xFF else 2 + int.from_bytes(data[start + 2 : start + 4])
    return None


def _gif_size(data: bytes) -> tuple[int, int] | None:
    is_whole = len(data) > 13 and data.rstrip(b"\0").endswith(b";")
    return struct.unpack_from("<HH", data, 6) if is_whole else None


def _bmp_size(data: bytes) -> tuple[int, int] | None:
    if len(data) < max(26, int.from_bytes(data[2:6], "little")):
        return None
    width, height = struct.unpack_from("<ii", data, 18)
    return abs(width), abs(height)
