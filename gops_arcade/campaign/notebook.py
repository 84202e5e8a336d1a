"""What a slot has seen of each floor's rivals: every attempt, however it ended."""

import json
from dataclasses import dataclass, field, replace

from gops_arcade.campaign.level import Level
from gops_arcade.formats import Format, Json, expect
from gops_arcade.play import Series, decode_series, encode_series

MOST_ATTEMPTS = 100  # of one floor; a plot is full long before


@dataclass
class Notebook:
    """An attempt stays as text until it is read, which keeps a long history small and quick."""

    levels: dict[str, dict[str, str]] = field(default_factory=dict)  # by series key, oldest first
    _open_at: str = field(default="", compare=False)  # the level whose attempts are in `_read`
    _read: dict[str, Series | None] = field(default_factory=dict, compare=False)

    def note(self, level_id: str, series: Series) -> bool:
        """Take in an attempt, or more of one that is here. False if there was nothing to see."""
        if len(series.matches[0].history) <= len(series.setup.opening):
            return False
        bids = tuple(
            tuple(tuple(bid._replace(thought=None) for bid in made) for made in rounds)
            for rounds in series.bids
        )
        attempts = self.levels.setdefault(level_id, {})
        self._read_of(level_id)[series.key] = series = replace(series, bids=bids)
        attempts[series.key] = json.dumps(encode_series(series), separators=(",", ":"))
        for key in list(attempts)[:-MOST_ATTEMPTS]:
            del attempts[key]
        return True

    def attempts(self, level: Level) -> list[Series]:
        """Leaving out any from before the level changed its deck or its seats."""
        shape = level.rules.cards, level.rules.players
        found = (self._series(level.id, key) for key in self.levels.get(level.id, ()))
        return [one for one in found if one and (one.rules.cards, one.rules.players) == shape]

    def read_ahead(self, level: Level) -> None:
        """One attempt more, so that opening the notebook need not read them all at once."""
        for key in self.levels.get(level.id, ()):
            if key not in self._read_of(level.id):
                self._series(level.id, key)
                return

    def _series(self, level_id: str, key: str) -> Series | None:
        read = self._read_of(level_id)
        if key not in read:
            try:
                read[key] = decode_series(json.loads(expect(self.levels[level_id][key], str)))
            except (ValueError, KeyError, RecursionError):  # it does not spoil the other attempts
                read[key] = None
        return read[key]

    def _read_of(self, level_id: str) -> dict[str, Series | None]:
        if level_id != self._open_at:
            self._open_at, self._read = level_id, {}
        return self._read


def _decode(data: Json) -> Notebook:
    levels = expect(data["levels"], dict)
    return Notebook({level: expect(attempts, dict) for level, attempts in levels.items()})


FORMAT = Format(1, lambda notebook: {"levels": notebook.levels}, _decode)
