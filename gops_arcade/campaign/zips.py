"""Unpacking a zipped pack, however it was zipped, and never outside its folder."""

import atexit
import shutil
import stat
import tempfile
import zipfile
import zlib
from functools import cache
from pathlib import Path, PureWindowsPath

from gops_arcade.campaign.folders import (
    MAX_PACK_BYTES,
    MAX_PACK_DEPTH,
    MAX_PACK_FILES,
    is_litter,
    refuse_excess,
)
from gops_arcade.content.errors import LevelError
from gops_arcade.content.section import shown

_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack without a bound
_MOST_MEMBERS = 3 * MAX_PACK_FILES  # macOS adds a shadow for each file
_MEMBER_MARK = b"PK\x01\x02"
_TAIL_BYTES = 1024 * 1024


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
        members = _members(path, archive)
        folder = Path(tempfile.mkdtemp(prefix="gops-pack-")).resolve()
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        for parts, member in members.items():
            target = folder.joinpath(*parts)
            target.parent.mkdir(parents=True, exist_ok=True)
            with archive.open(member) as source:
                target.write_bytes(source.read(min(member.file_size + 1, MAX_PACK_BYTES)))
    return folder


def _members(path: Path, archive: zipfile.ZipFile) -> dict[tuple[str, ...], zipfile.ZipInfo]:
    members: dict[tuple[str, ...], zipfile.ZipInfo] = {}
    size = 0
    for member in archive.infolist():
        name = _name(member)
        written = PureWindowsPath(name)  # old Windows tools write backslashes
        if written.anchor or ".." in written.parts or ":" in name:
            raise LevelError(path, f"{shown(name)} would be outside the pack")
        if name.endswith(("/", "\\")) or not written.parts or any(map(is_litter, written.parts)):
            continue
        if fault := _fault(member, len(written.parts), written.parts in members):
            raise LevelError(path, f"{shown(name)} {fault}")
        members[written.parts] = member
        size += member.file_size
        refuse_excess(path, len(members), size)
    return members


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


def _name(member: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so."""
    if member.flag_bits & _NAMED_IN_UTF8:
        return member.filename
    try:
        return member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename
