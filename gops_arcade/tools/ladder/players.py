"""The simulated players who try each floor."""

from collections.abc import Callable, Sequence

from gops_arcade.ai import Mind
from gops_arcade.campaign.hint_steps import HintStep, hinted_bid
from gops_arcade.play import Bid, Seat
from gops_arcade.rules import View

# The yardstick. It was fixed before any floor was tuned: to move a figure, change the floor.
PANEL = (
    Mind(habit="match", spread=2),
    Mind(habit="match", offset=1, spread=2),
    Mind(habit="match", offset=1, spread=1),
    Mind(habit="match", offset=2, spread=1.5),
    Mind(habit="hoarder", dump_below=4, spread=1.5),
    Mind(habit="hoarder", offset=1, spread=1.5),
    Mind(reading=1, slips=0.2),
    Mind(reading=1, slips=0.4),
)
RANDOM_BIDDER = Mind(habit="random")


class HintSeat(Seat):
    """Does what a level's hint says. It goes by what the rival shows, and never by the card."""

    def __init__(self, steps: Sequence[HintStep], laid: Callable[[], Bid]) -> None:
        self._steps = steps
        self._laid = laid
        self._match = 0
        self._has_waited = False

    def begin(self, seed: int, number: int) -> None:
        self._match = number

    def bid(self, view: View) -> Bid | None:
        self._has_waited = not self._has_waited  # for the rivals to lay their cards
        if self._has_waited:
            return None
        laid = self._laid()
        return Bid(hinted_bid(self._steps, view, laid.sign, self._match, laid.expects))
