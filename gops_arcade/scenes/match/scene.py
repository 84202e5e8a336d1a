"""The match: deal, collect the bids, play the round, show it, and again."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import CENTRE_X, Point
from gops_arcade.graphics.sprites import sheet
from gops_arcade.graphics.timeline import Script, Timeline, Tween, Until, hold
from gops_arcade.rules import View
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.advice import Coach, tells
from gops_arcade.scenes.match.history import HistoryScene
from gops_arcade.scenes.match.minds import Line, Minds
from gops_arcade.scenes.match.pause import PauseScene
from gops_arcade.scenes.match.reconnect import ReconnectScene, lost_seats
from gops_arcade.scenes.reveal.reveal import Reveal
from gops_arcade.scenes.reveal.showdown import Showdown
from gops_arcade.scenes.reveal.stage import sheets_needed
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.bidding import Bidding, CodeBidding, CursorBidding, TurnBidding
from gops_arcade.scenes.table.code_cards import draw_code_legend
from gops_arcade.scenes.table.contest import Contest, Entry
from gops_arcade.scenes.table.solo_table import SoloTable
from gops_arcade.scenes.table.table import Table
from gops_arcade.scenes.table.versus_table import VersusTable
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.scenes.ui.prompts import TEXT_Y, Prompt
from gops_arcade.scenes.ui.speech import Bubble

DEAL_SECONDS = 0.3  # also how long a new round is deaf to the press that skipped the last
PACES = {"relaxed": 0.65, "normal": 1.0, "fast": 1.8}  # "instant" shows no reveal
_PONDER_SECONDS = 0.6
_REACTION_SECONDS = 1.2
_RECAP_SECONDS = 2.0
_LAST_CARD_SECONDS = 0.7
_PAUSE = Prompt(Action.PAUSE, "pause")
_HISTORY = Prompt(Action.HISTORY, "history")
_SKIP = Prompt(Action.CONFIRM, "skip")
_SKIP_TO_END = Prompt(Action.BACK, "skip to the end")


class MatchScene(Scene):
    escape_means = Action.PAUSE

    def __init__(
        self,
        game: Game,
        contest: Contest,
        minds: Minds,
        on_finish: Callable[[], None],
        exits: Sequence[Button] = (),
    ) -> None:
        """`exits` are the pause menu's ways out of the match."""
        super().__init__(game)
        self.contest = contest
        self.music = contest.music
        self.table: Table = SoloTable(contest) if contest.is_solo else VersusTable(contest)
        self.reveal: Reveal | None = None
        self._minds = minds
        self._on_finish = on_finish
        self._exits = exits
        self._round_began = 0.0
        self._recap = ""  # the last round in words, if its reveal was not seen
        self._coach = Coach(game)
        self._may_skip = False
        self._skipping = False
        self._unread_sheets = sheets_needed(contest.rules.players)
        self._timeline = Timeline(self._play())
        if contest.is_solo and contest.people:
            contest.players[0].device = game.controls.last_used

    @property
    def is_thinking(self) -> bool:
        match = self.contest.match
        return not match.is_over and not self._minds.ready(len(match.history))

    # The story of a match

    def _play(self) -> Script:
        yield from self._recall_lines()
        while not self.contest.match.is_over:
            before = self.contest.match.view(0)
            bids: dict[int, int] = {}
            if not self._skipping:
                yield from self._deal(before)
                yield from self._collect(before, bids)
            index = len(before.history)
            yield Until(partial(self._minds.ready, index))
            bids |= self._minds.bids(index)
            seats = before.rules.seats
            self.contest.play(tuple(bids.get(seat) or _plain_bid(before, seat) for seat in seats))
            self._minds.think_ahead()
            if not self._skipping:
                yield from self._show(Showdown(before, self.contest.match.view(0)))
        self._on_finish()

    def _recall_lines(self) -> Script:
        """In a resumed match, go over what was said, so that nothing is said twice."""
        match = self.contest.match
        rounds = range(len(match.history))
        yield Until(lambda: all(map(self._minds.ready, rounds)))
        for index in rounds:
            before = match.after(index).view(0)
            self._minds.on_prize(before)
            self._minds.on_round(before, match.after(index + 1).view(0))

    def _deal(self, view: View) -> Script:
        table = self.table
        table.view, table.laid, table.tells, table.advice = view, {}, {}, None
        table.bidding = self._new_bidding(view) if len(view.hand) > 1 else None
        self.prompt_align = "centre" if self.contest.is_solo else "right"
        self._round_began = self.clock
        self._may_skip = self.contest.may_skip
        line = self._minds.on_prize(view)
        if table.bubble is None or table.bubble.finished:
            table.bubble = self._bubble(line)
        self.game.audio.play("deal")
        yield Tween(DEAL_SECONDS, lambda progress: setattr(table, "dealt", progress))

    def _collect(self, view: View, bids: dict[int, int]) -> Script:
        bidding = self.table.bidding
        if bidding is None:  # the last card plays itself
            yield hold(_LAST_CARD_SECONDS / self._pace)
            return
        yield Until(lambda: bidding.done or self._skipping)
        bids |= bidding.bids

    def _show(self, showdown: Showdown) -> Script:
        bubble = self._bubble(self._minds.on_round(showdown.before, showdown.after))
        self.reveal = reveal = Reveal(self.game, self.contest, showdown, bubble)
        self.prompt_align = "right"
        if self.game.settings.speed not in PACES:
            reveal.skip()
        yield Until(lambda: reveal.finished)
        self.reveal = None
        self.table.bubble, self.table.reactions = bubble, showdown.moods()
        self._recap = reveal.caption if reveal.unseen else ""

    def _new_bidding(self, view: View) -> Bidding:
        audio, contest = self.game.audio, self.contest
        if contest.entry is Entry.CODES:
            return CodeBidding(audio, contest, view)
        if contest.entry is Entry.TURNS:
            return TurnBidding(audio, contest, view, DEAL_SECONDS)
        near = view.history[-1].bids[0] if view.history else (view.rules.cards + 1) // 2
        return CursorBidding(audio, contest, view, near, DEAL_SECONDS)

    def _bubble(self, line: Line | None) -> Bubble | None:
        if line is None or (spot := self.table.bubble_spot(line[0])) is None:
            return None
        seat, words = line
        return Bubble(self.game.audio, words, self.contest.rivals[seat].voice, seat, spot)

    @property
    def _pace(self) -> float:
        return PACES.get(self.game.settings.speed, max(PACES.values()))

    # Time

    def update(self, seconds: float) -> None:
        if lost_seats(self.game, self.contest):
            self._interrupt(ReconnectScene(self.game, self.contest, self._pause))
            return
        if self._unread_sheets:
            sheet(self._unread_sheets.pop())  # one a frame
        if self.reveal:
            self.reveal.update(seconds, self._pace)
        else:
            self._update_table(seconds)
        self._timeline.update(seconds)

    def _update_table(self, seconds: float) -> None:
        table, age = self.table, self.clock - self._round_began
        if table.bidding:
            table.bidding.update(seconds)
            table.advice = self._advice()
        if table.bubble:
            table.bubble.update(seconds)
        if age > _REACTION_SECONDS:
            table.reactions = {}
        if age > _RECAP_SECONDS:
            self._recap = ""
        if age * self._pace > _PONDER_SECONDS:
            for seat in self.contest.rivals.keys() - table.laid.keys():
                self._lay_card(seat)

    def _lay_card(self, seat: int) -> None:
        thinking = self._minds.thought(seat, len(self.table.view.history))
        if thinking.done():
            self.table.laid[seat] = self.clock
            self.game.audio.play("place")
            if self.contest.assisted:
                self.table.tells[seat] = tells(thinking.result())

    def _advice(self) -> int | None:
        return self._coach.suggestion(self.table.view) if self.contest.is_solo else None

    def on_removed(self) -> None:
        if not self.contest.match.is_over:
            self._minds.cancel()

    # Input

    def handle(self, press: Press) -> None:
        action, contest = press.action, self.contest
        if contest.is_solo and action is not None:
            contest.players[0].device = press.device
        if action is Action.PAUSE:
            self._pause()
        elif self.reveal:
            if action in (Action.CONFIRM, Action.BACK):
                self.reveal.skip()
        elif action is Action.HISTORY:
            self._interrupt(self._history())
        elif action is Action.BACK and contest.is_solo:
            self._skipping = self._may_skip and self.table.dealt == 1
        elif self.table.bidding:
            self.table.bidding.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        if self.reveal:
            super().point(position, clicked)
        elif self.table.bidding:
            self.table.bidding.point_at(self.table.card_at(position), clicked)

    def _pause(self) -> None:
        stack = self.game.stack
        rows = [Button("history", lambda: stack.push(self._history()))]
        if self._may_skip and not self.reveal:
            rows.insert(0, Button("skip to the end", self._skip_from_pause))
        self._interrupt(PauseScene(self.game, self.contest, rows, self._exits))

    def _skip_from_pause(self) -> None:
        self._skipping = True
        self.game.stack.pop()

    def _history(self) -> Scene:
        return HistoryScene(self.game, self.contest, self.table.view)

    def _interrupt(self, scene: Scene) -> None:
        if self.table.bidding:
            self.table.bidding.conceal()
        self.game.audio.play("pause")
        self.game.stack.push(scene)

    # Drawing

    def draw(self, canvas: pygame.Surface) -> None:
        if self.reveal:
            self.reveal.draw(canvas)
        else:
            self.table.draw(canvas, self.clock)

    def prompts(self) -> Sequence[Prompt]:
        if self.reveal:
            return (_SKIP,)
        if self.table.bidding is None or self._recap:
            return ()
        extra = [_SKIP_TO_END if self._may_skip else _HISTORY] if self.contest.is_solo else []
        return *self.table.bidding.prompts(), *extra, _PAUSE

    def draw_footer(self, canvas: pygame.Surface) -> None:
        if self.reveal:
            self.reveal.draw_footer(canvas)
        elif self._recap or self.table.bidding is None:
            words = self._recap or ("last card" if len(self.table.view.hand) == 1 else "")
            text.write(canvas, words, (CENTRE_X, TEXT_Y), text.ACCENT, "centre")
        elif self._may_skip and not self.contest.is_solo:
            text.write(canvas, "settled: pause to skip", (8, TEXT_Y), text.ACCENT)
        elif self.contest.entry is Entry.CODES:
            draw_code_legend(canvas)


def _plain_bid(view: View, seat: int) -> int:
    """For a person who is not asked: the card that ranks in the hand as the prize in the pile."""
    rank = sum(prize < (view.prize or 0) for prize in view.prizes_left or ())
    return view.hands[seat][rank]
