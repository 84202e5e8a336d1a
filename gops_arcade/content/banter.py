"""What a rival says during one match."""

from collections.abc import Mapping

from gops_arcade.content.events import Moment, final_moment, prize_moment, round_moment
from gops_arcade.content.lines import filled
from gops_arcade.content.rival import Rival
from gops_arcade.rules import View, generator

_PRIZE_REMARK_CHANCE = 0.3
_ROUND_REMARK_CHANCE = 0.62
_NEVER_PASSED_OVER = frozenset(
    {"i_clinch", "you_clinch", "i_take_pot", "you_take_pot", "i_steal", "you_steal"}
)


class Banter:
    """The rival in `seat` talking to the player in seat 0. Views may be of either seat.

    The same seed and calls give the same lines, and no line is spoken twice.
    """

    def __init__(self, rival: Rival, seat: int, seed: int) -> None:
        self._lines = rival.lines
        self._seat = seat
        self._seed = seed
        self._spoken: set[str] = set()

    def greeting(self) -> str | None:
        return self._say(Moment(["greeting"], {}), "greeting")

    def on_prize(self, view: View) -> str | None:
        occasion = f"prize {len(view.history)}"
        if self._roll(occasion, "speak") >= _PRIZE_REMARK_CHANCE:
            return None
        return self._say(prize_moment(view, self._seat), occasion)

    def on_round(
        self, view_before: View, view_after: View, forecast: Mapping[int, float] | None = None
    ) -> str | None:
        """A reaction to the round just played. `forecast` is what the rival expected of seat 0."""
        occasion = f"round {len(view_before.history)}"
        moment = round_moment(view_before, view_after, self._seat, forecast)
        ordinary = _NEVER_PASSED_OVER.isdisjoint(moment.events)
        if ordinary and self._roll(occasion, "speak") >= _ROUND_REMARK_CHANCE:
            return None
        return self._say(moment, occasion)

    def farewell(self, final_view: View) -> str | None:
        return self._say(final_moment(final_view, self._seat), "farewell")

    def _say(self, moment: Moment, occasion: str) -> str | None:
        """A fresh line for the most specific event that still has one."""
        for event in moment.events:
            fresh = [
                (line, spoken)
                for line in self._lines.get(event, ())
                if (spoken := filled(line, moment.facts))
                and self._spoken.isdisjoint((line, spoken))
            ]
            if fresh:
                line, spoken = fresh[int(self._roll(occasion, "line") * len(fresh))]
                self._spoken.update((line, spoken))
                return spoken
        return None

    def _roll(self, occasion: str, purpose: str) -> float:
        return generator(self._seed, "banter", self._seat, occasion, purpose).random()
