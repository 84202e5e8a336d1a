"""Unpacking a zipped pack, however it was zipped, and never outside its folder."""

import atexit
import os
import re
import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import Path

from gops_arcade.campaign.folders import (
    MAX_PACK_BYTES,
    MAX_PACK_DEPTH,
    MAX_PACK_FILES,
    is_litter,
    is_toml,
    refuse_excess,
)
from gops_arcade.content.errors import LevelError
from gops_arcade.content.section import shown
from gops_arcade.content.source import MAX_FILE_BYTES, decoded

Parts = tuple[str, ...]  # a member's folders, and then its name

_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack without a bound
_MOST_MEMBERS = 3 * MAX_PACK_FILES  # macOS adds a shadow for each file
_MEMBER_MARK = b"PK\x01\x02"
_TAIL_BYTES = 1024 * 1024
_CODE_PAGES = ("cp437", "cp850", "cp852", "cp857", "cp775", "cp866", "cp737", "cp932", "gbk")
_ROOTED = re.compile(r"[/\\]|[A-Za-z]:")
_WORD = re.compile(r"\w+")
_UNWRITABLE = dict.fromkeys(b'<>:"|?*' if os.name == "nt" else b"", "_")  # macOS allows these


def unpacked(path: Path) -> Path:
    """A temporary folder with the zip's files, which lasts until the program ends."""
    try:
        status = path.stat()
        refuse_excess(path, 0, status.st_size)
        return _unpack(path, path.resolve(), status.st_mtime_ns, status.st_size)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        if isinstance(error, LevelError):
            raise
        cause = "is not a zip, or is damaged; zip the pack's folder again"
    except OSError as error:
        cause = f"cannot be unpacked: {error.strerror or error}"
    raise LevelError(path, cause)


@cache
def _unpack(path: Path, *_version: object) -> Path:
    with path.open("rb") as file:  # listing a million members would itself take seconds
        file.seek(max(0, path.stat().st_size - _TAIL_BYTES))
        if (marks := file.read().count(_MEMBER_MARK)) > _MOST_MEMBERS:
            refuse_excess(path, marks, 0)
    with zipfile.ZipFile(path) as archive:
        members = _members(path, archive, _CODE_PAGES[0])
        members = _members(path, archive, _code_page(path, archive, members.values()))
        folder = Path(tempfile.mkdtemp(prefix="gops-pack-")).resolve()
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        for parts, member in members.items():
            with archive.open(member) as source:
                _write(path, folder, parts, source.read(min(member.file_size + 1, MAX_PACK_BYTES)))
    return folder


def _write(path: Path, folder: Path, parts: Parts, data: bytes) -> None:
    target = folder.joinpath(*(part.translate(_UNWRITABLE) for part in parts))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(data)
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "this system cannot spell it"
        raise LevelError(path, f"{shown('/'.join(parts))} cannot be unpacked: {cause}") from None


def _members(path: Path, archive: zipfile.ZipFile, code_page: str) -> dict[Parts, zipfile.ZipInfo]:
    members: dict[Parts, zipfile.ZipInfo] = {}
    size = 0
    for member in archive.infolist():
        name = _name(member, code_page)
        parts = _parts(name)
        if not parts:  # Dropbox lists the top of its zips as "/"
            continue
        if ".." in parts or _ROOTED.match(name):
            raise LevelError(path, f"{shown(name)} would be outside the pack")
        if name.endswith(("/", "\\")) or any(map(is_litter, parts)):
            continue
        if fault := _fault(member, len(parts), parts in members):
            raise LevelError(path, f"{shown(name)} {fault}")
        members[parts] = member
        size += member.file_size
        refuse_excess(path, len(members), size)
    folders = {parts[:end] for parts in members for end in range(len(parts))}
    refuse_excess(path, len(folders), size)
    return {  # some tools list a folder as an empty file
        parts: member
        for parts, member in members.items()
        if member.file_size or parts not in folders
    }


def _parts(name: str) -> Parts:
    """Old Windows tools write backslashes."""
    return tuple(part for part in name.replace("\\", "/").split("/") if part not in ("", "."))


def _fault(member: zipfile.ZipInfo, depth: int, is_repeated: bool) -> str | None:
    if stat.S_ISLNK(member.external_attr >> 16):
        return "is a link, which could lead outside the pack"
    if member.flag_bits & _ENCRYPTED:
        return "needs a password; zip the pack without one"
    if member.compress_type not in _METHODS:
        return "is compressed in an unusual way; zip the pack with Deflate"
    if depth > MAX_PACK_DEPTH:
        return f"is more than {MAX_PACK_DEPTH} folders deep"
    return "is in the zip twice" if is_repeated else None


def _name(member: zipfile.ZipInfo, code_page: str) -> str:
    """macOS writes names in UTF-8 without saying so."""
    if not member.flag_bits & _NAMED_IN_UTF8:
        for encoding in ("utf-8", code_page):
            with suppress(UnicodeError):
                return member.filename.encode("cp437").decode(encoding)
    return member.filename


def _code_page(path: Path, archive: zipfile.ZipFile, members: Collection[zipfile.ZipInfo]) -> str:
    """Windows does not say which it used, so it is the one that spells names as the levels do."""
    unsure = [one for one in members if not one.filename.isascii()]
    if not unsure:
        return _CODE_PAGES[0]
    words: set[str] = set()
    for member in (one for one in members if is_toml(one.filename)):
        with archive.open(member) as source, suppress(LevelError):
            words.update(_WORD.findall(decoded(path, source.read(MAX_FILE_BYTES)).casefold()))

    def mentions(code_page: str) -> int:
        names = " ".join(_name(member, code_page) for member in unsure).casefold()
        return sum(word in words and not word.isascii() for word in _WORD.findall(names))

    return max(_CODE_PAGES, key=mentions)
