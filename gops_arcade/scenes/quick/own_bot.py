"""`--bot FILE.py`: matches against a bot that the player wrote."""

import sys
import textwrap
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TypeVar

from gops_arcade.ai.botfile import Fault, FileBot
from gops_arcade.ai.thinker import settle
from gops_arcade.content.assets import portrait_file
from gops_arcade.play import BotSeat, Seat, Series
from gops_arcade.rules import Rules, View
from gops_arcade.scenes.flow import Flow
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.table.contest import Contest, Contestant

Result = TypeVar("Result")

_BOT_SEAT = 1
_LONGEST_NAME = 11  # what a name plate holds
_BACKDROP, _MUSIC = "neon", "versus"


class OwnBotFlow(Flow):
    """Each rematch loads the file afresh, and tells the new bot of the matches so far.

    Nothing waits for Continue, since only the command line may name Python to be run.
    """

    mode = "bot"

    def __init__(self, game: Game, bot: FileBot) -> None:
        self._finished: list[View] = []
        self._last_notice = ""
        self._bot = bot
        bot.on_fault = self._tell
        self._is_seated = False
        name, *_ = textwrap.wrap(bot.path.stem.replace("_", " ").title(), _LONGEST_NAME) or ["Bot"]
        players = [Contestant.you(), Contestant(name, portrait_file("clockwork"), seat=self._seat)]
        series = Series.begin(Rules(), 1, game.new_seed())
        super().__init__(game, Contest(players, series, _BACKDROP, _MUSIC, "your own bot"))

    def on_round(self) -> None:
        series = self.contest.series
        if series.match.is_over:
            self._finished.append(series.as_chosen(series.number).view(_BOT_SEAT))

    def _seat(self) -> Seat:
        if self._is_seated:
            self._bot.close()
            self._bot = FileBot(self._bot.path, self._tell, self.contest.match.seed)
        self._is_seated = True
        for view in self._finished:
            self._bot.remember(view)
        return BotSeat(self._bot, _InThreads())

    def _tell(self, fault: Fault) -> None:
        """A bot that fails in every round must not bury the table in a backlog of notices."""
        notices = self.game.store.notices
        with suppress(ValueError, RuntimeError, IndexError):  # shown already, or being taken
            notices.remove(self._last_notice)
        self._last_notice = str(fault)
        notices.append(self._last_notice)
        print(fault, file=sys.stderr)


class _InThreads:
    """Waits for the bot's process away from the frames. Its threads never hold up quitting."""

    def submit(self, function: Callable[..., Result], *args: object) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_running_or_notify_cancel()
        threading.Thread(
            target=settle, args=(future, partial(function, *args)), daemon=True
        ).start()
        return future
