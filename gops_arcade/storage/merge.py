"""Joins two versions of a JSON file that were each changed from one they had in common."""

from collections.abc import Collection
from typing import Any

from gops_arcade.formats import Json

_ABSENT: Any = object()


class _ClashError(Exception):
    pass


def merge(base: Json, ours: Json, theirs: Json, tallies: Collection[str] = ()) -> tuple[Json, bool]:
    """The joined file, and whether it holds every change of theirs. Where it cannot, ours wins.

    Numbers under the keys named in `tallies` count something, so both sides' gains are added.
    """
    merger = _Merger(tallies)
    return merger.table(base, ours, theirs, is_index=True), merger.whole


class _Merger:
    def __init__(self, tallies: Collection[str]) -> None:
        self.whole = True
        self._tallies = tallies

    def table(self, base: Json, ours: Json, theirs: Json, is_index: bool = False) -> Json:
        """An index holds separate things. Any other table is one thing, and is never mixed."""
        is_index = is_index or all(type(value) is dict for value in (ours | theirs).values())
        joined = {}
        for key in ours | theirs:
            versions = [side.get(key, _ABSENT) for side in (base, ours, theirs)]
            try:
                joined[key] = self._value(key, *versions)
            except _ClashError:
                if not is_index:
                    raise
                joined[key], self.whole = versions[1], False
        return {key: value for key, value in joined.items() if value is not _ABSENT}

    def _value(self, key: str, base: Any, ours: Any, theirs: Any) -> Any:
        if ours == base:
            return theirs
        if theirs == base:
            return ours
        kind = type(ours)
        if kind is type(theirs):
            start = base if type(base) is kind else None
            if kind is dict:
                return self.table(start or {}, ours, theirs)
            if kind is int and key in self._tallies:
                return max(0, ours + theirs - (start or 0))
            if kind is list and ours != theirs:
                return _join_lists(start or [], ours, theirs)
        if ours != theirs:
            raise _ClashError
        return ours


def _join_lists(base: list[Any], ours: list[Any], theirs: list[Any]) -> list[Any]:
    kinds = {type(item) for item in (*ours, *theirs)}
    if kinds == {bool} and len(ours) == len(theirs):  # things earned
        return list(map(max, ours, theirs))
    if kinds <= {str, dict} and all(item in ours or item in theirs for item in base):
        added = [item for item in theirs if item not in base and item not in ours]
        return [*added, *(item for item in ours if item in theirs or item not in base)]
    raise _ClashError
