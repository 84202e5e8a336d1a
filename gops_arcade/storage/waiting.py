"""The games that wait to be resumed: one for each mode."""

from collections.abc import Callable
from typing import NamedTuple

from gops_arcade.formats import Format, Json, expect, expect_all

CAMPAIGN = "campaign"  # its attempts are in the slots; its entry here only keeps its turn


class WaitingGame(NamedTuple):
    mode: str
    state: Json  # whatever the mode needs to go on
    key: str = ""  # of the series in hand, whose records must not be pruned


class Waiting:
    def __init__(self, games: list[WaitingGame], save: Callable[[], None]) -> None:
        self.games = games  # the latest last
        self._save = save

    def get(self, mode: str) -> WaitingGame | None:
        return next((game for game in self.games if game.mode == mode), None)

    def put(self, mode: str, state: Json, key: str = "") -> None:
        """Keep this as the mode's game, and as the latest of all."""
        game = WaitingGame(mode, state, key)
        if self.games[-1:] != [game]:
            self.games[:] = [*(other for other in self.games if other.mode != mode), game]
            self._save()

    def demote(self, mode: str) -> None:
        """Let the other modes' games come first."""
        self.games.sort(key=lambda game: game.mode != mode)
        self._save()

    def clear(self, mode: str) -> None:
        if game := self.get(mode):
            self.games.remove(game)
            self._save()


def _decode(data: Json) -> list[WaitingGame]:
    return [
        WaitingGame(
            expect(game["mode"], str), expect(game["state"], dict), expect(game["key"], str)
        )
        for game in expect_all(data["games"], dict)
    ]


FORMAT = Format(1, lambda games: {"games": [game._asdict() for game in games]}, _decode)
