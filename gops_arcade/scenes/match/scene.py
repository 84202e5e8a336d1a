"""The match: deal, collect the bids, play the round, show it, and again."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import CENTRE_X, Point
from gops_arcade.graphics.timeline import Script, Timeline, Tween, Until, hold
from gops_arcade.rules import View
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.advice import Coach, draw_reason, whispers
from gops_arcade.scenes.match.dressing import Dressing
from gops_arcade.scenes.match.holds import lost_seats, release_echoes, take_spare_seat
from gops_arcade.scenes.match.pause import PauseScene
from gops_arcade.scenes.match.reconnect import ReconnectScene
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.match.standing import paint_standing
from gops_arcade.scenes.match.voices import Remark
from gops_arcade.scenes.reveal.loading import load_ahead
from gops_arcade.scenes.reveal.reveal import Reveal
from gops_arcade.scenes.reveal.showdown import Showdown
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.bidding import Bidding, new_bidding
from gops_arcade.scenes.table.code_cards import draw_code_legend
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.table.signals import Signals
from gops_arcade.scenes.table.solo_table import SoloTable
from gops_arcade.scenes.table.table import TableLayout
from gops_arcade.scenes.table.versus_table import VersusTable
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.scenes.ui.prompts import TEXT_Y, Prompt
from gops_arcade.scenes.ui.speech import Bubble
from gops_arcade.study.coach import Advice

DEAL_SECONDS = 0.3  # also how long a new round is deaf to the press that skipped the last
PACES = {"relaxed": 0.65, "normal": 1.0, "fast": 1.8}  # "instant" shows no reveal
_PONDER_SECONDS = 0.6
_REACTION_SECONDS = 1.2
_RECAP_SECONDS = 2.0
_LAST_CARD_SECONDS = 0.7
_PAUSE = Prompt(Action.PAUSE, "pause")
_NOTEBOOK = Prompt(Action.HISTORY, "notebook")
_SKIP = Prompt(Action.CONFIRM, "skip")
_SKIP_TO_END = Prompt(Action.BACK, "skip to the end")


class Host(Protocol):
    """The mode that the match belongs to."""

    dressing: Dressing

    def finish(self, sitting: Sitting) -> None: ...

    def notebook(self, contest: Contest, showing: Mapping[int, str]) -> Scene: ...

    def pause_rows(self) -> Sequence[Button]: ...

    def exits(self) -> Sequence[Button]: ...


class MatchScene(Scene):
    """Feeds the people's seats, and animates what the turn loop has done."""

    escape_means = Action.PAUSE

    def __init__(self, game: Game, sitting: Sitting, host: Host) -> None:
        super().__init__(game)
        self.sitting = sitting
        contest = sitting.contest
        self.music = contest.track
        self.table: TableLayout = SoloTable(contest) if contest.is_solo else VersusTable(contest)
        self.bidding: Bidding | None = None
        self.reveal: Reveal | None = None
        self._host = host
        self._dressing = host.dressing
        self._round_began = 0.0
        self._recap = ""  # the last round in words, if its reveal was not seen
        self._coach = Coach(game)
        self._may_skip = False
        self._skipping = False
        self._seen = contest  # as it stood at the last deal
        game.chores.add(load_ahead(game, contest))
        self._timeline = Timeline(self._play())
        if contest.is_solo and contest.people:
            contest.players[0].device = game.controls.last_used

    @property
    def contest(self) -> Contest:
        return self.sitting.contest

    @property
    def is_thinking(self) -> bool:
        return self.sitting.is_thinking

    # The story of a match

    def _play(self) -> Script:
        sitting = self.sitting
        while not self.contest.match.is_over:
            before = self.contest.view
            cards: dict[int, int] = {}
            if not self._skipping:
                yield from self._deal(before)
                yield from self._dressing.on_deal(sitting, self.table)
                yield from self._collect(cards)
            sitting.give(cards)
            yield Until(sitting.loop.step)
            if not self._skipping:
                yield from self._show(Showdown(before, self.contest.view))
        self._host.finish(sitting)

    def _deal(self, view: View) -> Script:
        table = self.table
        self._seen = self.contest
        table.contest, table.view = self.contest, view
        table.laid, table.signs, table.whispers, table.advice = {}, {}, {}, None
        table.expected = None
        table.next_prize, table.dealt = view.next_prize, 0.0
        self.bidding = None
        if len(view.hand) > 1:
            self.bidding = new_bidding(self.game.audio, self.contest, view, DEAL_SECONDS)
        table.bidding = self.bidding if self.contest.is_solo else None
        self.prompt_align = "centre" if self.contest.is_solo else "right"
        self._round_began = self.clock
        self._may_skip = self.contest.may_skip
        line = self.sitting.voices.on_prize(view)
        if table.bubble is None or table.bubble.finished:
            table.bubble = self._bubble(line)
        self.music = self.contest.track
        self.game.audio.play_music(self.music)
        self.game.audio.play("deal")
        yield Tween(DEAL_SECONDS, lambda progress: setattr(table, "dealt", progress))

    def _collect(self, cards: dict[int, int]) -> Script:
        bidding = self.bidding
        if bidding is None:  # the last card plays itself
            yield hold(_LAST_CARD_SECONDS / self._pace)
            return
        yield Until(lambda: bidding.done or self._skipping)
        cards |= bidding.bids

    def _show(self, showdown: Showdown) -> Script:
        bids = self.contest.series.bids[-1][-1]
        bubble = self._bubble(self.sitting.voices.on_round(showdown.before, showdown.after, bids))
        self.reveal = reveal = Reveal(
            self.game, self.contest, showdown, bubble, self._dressing.encore
        )
        self.prompt_align = "right"
        if self.game.settings.speed not in PACES:
            reveal.skip()
        yield Until(lambda: reveal.finished)
        self.reveal = None
        self.table.bubble, self.table.reactions = bubble, showdown.moods()
        self._recap = reveal.caption if reveal.unseen else ""

    def _bubble(self, line: Remark | None) -> Bubble | None:
        if line is None or (spot := self.table.bubble_spot(line[0])) is None:
            return None
        seat, words = line
        return Bubble(self.game.audio, words, self.contest.rivals[seat].voice, seat, spot)

    @property
    def _pace(self) -> float:
        return PACES.get(self.game.settings.speed, max(PACES.values()))

    # Time

    def update(self, seconds: float) -> None:
        release_echoes(self.game, self.contest)
        if lost_seats(self.game, self.contest):
            self._interrupt(ReconnectScene(self.game, self.contest, self._pause))
            return
        if self.reveal:
            self.reveal.update(seconds, self._pace)
            self._ready_the_table()
        else:
            self._update_table(seconds)
        self._timeline.update(seconds)

    def _ready_the_table(self) -> None:
        """The next round's table is painted a part a frame, behind the reveal."""
        table, contest = self.table, self.contest
        if contest.match.is_over:
            return
        if table.contest is not contest:
            table.contest, table.view = contest, contest.view
        table.paint_ahead()

    def _update_table(self, seconds: float) -> None:
        table, age = self.table, self.clock - self._round_began
        table.calm = self.game.settings.reduced_motion
        if self.bidding:
            self.bidding.update(seconds)
            if self._dressing.coached and self.contest.is_solo:
                table.advice = self._coach.suggestion(table.view)
                self.prompt_align = "right" if self._reason else "centre"
        if table.bubble:
            table.bubble.update(seconds)
        if age > _REACTION_SECONDS:
            table.reactions = {}
        if age > _RECAP_SECONDS:
            self._recap = ""
        if age * self._pace > _PONDER_SECONDS:
            self._lay_cards()

    def _lay_cards(self) -> None:
        loop, table = self.sitting.loop, self.table
        loop.gather()
        for seat in self.sitting.computers:
            if seat not in table.laid and (bid := loop.laid.get(seat)):
                table.laid[seat] = self.clock
                self.game.audio.play("place")
                if bid.sign:
                    table.signs[seat] = bid.sign
                if bid.expects and self.contest.is_solo:
                    table.expected = bid.expects
                    table.whispers[seat] = ["expects", f"your {bid.expects}"]
                if self.contest.assisted and bid.thought:
                    table.whispers[seat] = whispers(bid.thought)

    def on_removed(self) -> None:
        self.sitting.loop.leave()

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
        elif self._dressing.handle(press, self.table):
            return
        elif self.bidding and take_spare_seat(self.game, contest, press):
            self.bidding.conceal()
        elif action is Action.HISTORY:
            self._interrupt(self._notebook())
        elif action is Action.BACK and contest.is_solo:
            self._skipping = self._may_skip and self.table.dealt == 1
        elif self.bidding:
            self.bidding.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        if self.reveal:
            super().point(position, clicked)
        elif not self._dressing.point(position, clicked, self.table) and self.bidding:
            self.bidding.point_at(self.table.card_at(position), clicked)

    def _pause(self) -> None:
        stack = self.game.stack
        rows = [Button("notebook", lambda: stack.push(self._notebook())), *self._host.pause_rows()]
        if self._may_skip and not self.reveal:
            rows.insert(0, Button("skip to the end", self._skip_from_pause))
        standing = partial(paint_standing, self._seen)  # a reveal under way is not spoilt
        self._interrupt(PauseScene(self.game, standing, rows, self._host.exits()))

    def _skip_from_pause(self) -> None:
        self._skipping = True
        self.game.stack.pop()

    def _notebook(self) -> Scene:
        """As the table last stood, so that pausing in a reveal does not spoil it."""
        return self._host.notebook(self._seen, self.table.signs)

    def _interrupt(self, scene: Scene) -> None:
        if self.bidding:
            self.bidding.conceal()
        self.game.audio.play("pause")
        self.game.stack.push(scene)

    # Drawing

    def draw(self, canvas: pygame.Surface) -> None:
        if self.reveal:
            self.reveal.draw(canvas)
            self._dressing.draw_reveal(canvas, self.reveal.stage)
        else:
            self.table.signals = self.bidding.signals() if self.bidding else Signals()
            self.table.draw(canvas, self.clock)
            self._dressing.draw_table(canvas, self.table, self.clock)

    def prompts(self) -> Sequence[Prompt]:
        if self.reveal:
            return (_SKIP,)
        if self.bidding is None or self._recap:
            return ()
        extra = [_SKIP_TO_END if self._may_skip else _NOTEBOOK] if self.contest.is_solo else []
        entering = self.bidding.prompts()[-1:] if self._reason else self.bidding.prompts()
        return self._dressing.prompts((*entering, *extra, _PAUSE))

    @property
    def _reason(self) -> Advice | None:
        """The coach's, which takes the place of the first prompt."""
        return None if self._may_skip or self.table.advice is None else self._coach.advice

    def draw_footer(self, canvas: pygame.Surface) -> None:
        if self.reveal:
            self.reveal.draw_footer(canvas)
        elif self._recap or self.bidding is None:
            words = self._recap or ("last card" if len(self.table.view.hand) == 1 else "")
            text.write(canvas, words, (CENTRE_X, TEXT_Y), text.ACCENT, "centre")
        elif advice := self._reason:
            draw_reason(canvas, advice)
        elif self._may_skip and not self.contest.is_solo:
            text.write(canvas, "pause to skip", (8, TEXT_Y), text.ACCENT)
        elif self.contest.coded_seats and self.table.signals.called is None:
            draw_code_legend(canvas)
