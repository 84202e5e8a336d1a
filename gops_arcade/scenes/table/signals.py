"""What the shared screen is told of a round's bidding. There is no bid in it."""

from typing import NamedTuple

from gops_arcade.scenes.table.codes import Status


class Signals(NamedTuple):
    statuses: tuple[tuple[int, Status], ...] = ()  # of each person's seat
    countdown: float | None = None
    cursor: tuple[int, int] | None = None  # a seat and a card, while the others look away
    called: int | None = None  # the seat that takes the cursor next
    look_back: bool = False
