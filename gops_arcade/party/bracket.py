"""A knockout's tree. Node 1 is the final, node n is fed by 2n and 2n + 1, and 8 to 15 are places.

There are always eight places. Empty ones are byes, which a late arrival can fill.
"""

from collections.abc import Iterator, Sequence

from gops_arcade.party.bouts import Bout, Fixture

FINAL, FIRST_PLACE = 1, 8
PLACES = (8, 12, 10, 14, 9, 13, 11, 15)  # in the order of filling, which spreads the byes
_PLAYING_ORDER = (4, 5, 6, 7, 2, 3, 1)
_STAGES = ("final", "semi-final", "quarter-final")


def depth(node: int) -> int:
    """How many rounds it lies before the final."""
    return node.bit_length() - 1


class Bracket:
    def __init__(self, places: Sequence[str], bouts: Sequence[Bout]) -> None:
        """`places` has a key, or "", for each of `PLACES`."""
        self._places = {node: key for node, key in zip(PLACES, places, strict=True) if key}
        self.bouts = {bout.fixture.node: bout for bout in bouts}

    def is_empty(self, node: int) -> bool:
        if node >= FIRST_PLACE:
            return node not in self._places
        return self.is_empty(2 * node) and self.is_empty(2 * node + 1)

    def is_contested(self, node: int) -> bool:
        """Whether a bout belongs here, as against a bye or a place."""
        return node < FIRST_PLACE and not (self.is_empty(2 * node) or self.is_empty(2 * node + 1))

    def holder(self, node: int) -> str | None:
        """Who has come through this node, if that is known yet."""
        if node >= FIRST_PLACE:
            return self._places.get(node)
        if self.is_contested(node):
            return self.bouts[node].winner if node in self.bouts else None
        return self.holder(2 * node) or self.holder(2 * node + 1)

    def fixtures(self) -> Iterator[Fixture]:
        """Those that can be played now."""
        for node in _PLAYING_ORDER:
            first, second = self.holder(2 * node), self.holder(2 * node + 1)
            if first and second and node not in self.bouts:
                yield Fixture((first, second), _STAGES[depth(node)], node)

    def open_place(self) -> int | None:
        """An index into `PLACES` from which no bout on the way to the final has been played."""
        for index, place in enumerate(PLACES):
            way_up = (place >> steps for steps in range(1, depth(place) + 1))
            if place not in self._places and self.bouts.keys().isdisjoint(way_up):
                return index
        return None

    def went_out_at(self, key: str) -> int:
        """The depth of that player's defeat, or -1."""
        return next((depth(n) for n, bout in self.bouts.items() if bout.loser == key), -1)
