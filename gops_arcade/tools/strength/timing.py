"""The CPU time of one decision, in bare frames."""

import os
import statistics
import time
from collections.abc import Iterator
from typing import NamedTuple

from gops_arcade.ai import MINDS, Bot, Mix, Player, opponent, play_match
from gops_arcade.rules import Rules, View, next_seed
from gops_arcade.tools.progress import tracked
from gops_arcade.tools.strength.plan import MeasureRow, StrengthPlan

_EVERY_TABLE = (Rules(), Rules(ties="carry"), Rules(ties="random"), Rules(players=3))
_MEDIAN_FRAMES, _WORST_FRAMES = 60, 1500


class _Timed(NamedTuple):
    bot: Bot
    seconds: list[float]

    def mix(self, view: View) -> Mix:
        started = time.process_time()
        mix = self.bot.mix(view)
        self.seconds.append(time.process_time() - started)
        return mix


def decision_times(plan: StrengthPlan) -> Iterator[MeasureRow]:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame  # only here, so that the other measurements run without it

    from gops_arcade.tools.bare import SIZE, BareFrame

    pygame.display.init()
    pygame.display.set_mode(SIZE)
    bare = BareFrame()
    for name in (name for name, mind in MINDS.items() if mind.calculates):
        for rules in _EVERY_TABLE:
            timed, frames = _Timed(opponent(name), []), []
            for game in tracked("timing", range(plan.size(30))):
                _time_a_match(timed, rules, next_seed(plan.seed, "timing", name, game), game)
                frames.append(bare.cpu_seconds(50))
            frame = statistics.median(frames)
            median, worst = statistics.median(timed.seconds) / frame, max(timed.seconds) / frame
            yield MeasureRow(
                f"{name}, {rules.players} players, {rules.ties} ties",
                f"{median:.0f} and {worst:.0f} of {frame * 1e6:.0f} us",
                f"<= {_MEDIAN_FRAMES} and {_WORST_FRAMES}",
                median <= _MEDIAN_FRAMES and worst <= _WORST_FRAMES,
            )
    pygame.display.quit()


def _time_a_match(timed: _Timed, rules: Rules, seed: int, game: int) -> None:
    """Some matches are taken up in the middle, as saved ones are, with nothing thought out."""
    rivals: list[Player] = [opponent("points")] * (rules.players - 1)
    if game % 5 == 4:
        match = play_match(rules, [opponent("points"), *rivals], seed)
        timed.mix(match.after(rules.cards - 4 - game // 5 % 3).view(0))
    else:
        match = play_match(rules, [timed, *rivals], seed)
    timed.bot.remember(match.view(0))
