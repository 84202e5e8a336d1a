"""A puzzle at the table: one bid, the best reply to it, and a right answer played out."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.sprites import draw_centred, draw_panel
from gops_arcade.graphics.timeline import Script, Until, hold
from gops_arcade.play import Bid, Seat
from gops_arcade.rules import View
from gops_arcade.scenes.flow import Flow
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.dressing import Dressing
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.review.art import badge
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.study.solver import BACKDROP, MUSIC, SOLVER
from gops_arcade.scenes.study.verdict import PuzzleVerdict, VerdictScene
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.table.table import TableLayout
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.scenes.ui.prompts import Prompt
from gops_arcade.storage.store import Kept
from gops_arcade.study import progress
from gops_arcade.study.marks import Mark
from gops_arcade.study.puzzles import (
    Puzzle,
    Reply,
    best_replies,
    explanation,
    hint,
    idea_of,
    puzzles,
    refutation,
    winning_card,
)
from gops_arcade.study.retelling import from_here

_TASK = pygame.Rect(74, 53, 62, 20)
_TRIED_RISE = 7
_THINK_SECONDS, _SHOW_SECONDS = 0.3, 0.6


def kept_progress(game: Game) -> Kept[progress.PuzzleProgress]:
    return game.store.file(progress.FILE, progress.FORMAT, progress.PuzzleProgress)


class PuzzleFlow(Flow):
    def __init__(self, game: Game, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.is_shown = False  # the answer was asked for, and plays itself
        self.replies: dict[int, Reply] = {}  # to each card that could be the answer
        self.tried: set[int] = set()  # in vain
        self._sitting: Sitting | None = None
        super().__init__(game, self._contest())
        self.dressing = _Examiner(self)

    @property
    def card(self) -> int | None:
        """The player's answer, once it is given."""
        played = self.contest.match.history[len(self.puzzle.bids) :]
        return played[0].bids[0] if played else None

    @property
    def laid_card(self) -> int | None:
        bid = self._sitting.loop.laid.get(0) if self._sitting else None
        return bid.card if bid else None

    def match_scene(self, sitting: Sitting) -> Scene:
        self._sitting = sitting
        return super().match_scene(sitting)

    def on_round(self) -> None:
        if len(self.contest.match.history) == len(self.puzzle.bids) + 1:
            kept = kept_progress(self.game)
            kept.value.record(self.puzzle, self.card == self.puzzle.answer and not self.is_shown)
            kept.save()

    def notebook(self, contest: Contest, showing: Mapping[int, str]) -> Scene:
        """There is no habit to read here, so it holds the hint."""
        return Dialogue(self.game, idea_of(self.puzzle).name, hint(self.puzzle), speaker=SOLVER)

    def exits(self) -> list[Button]:
        return [Button("start again", self.again), Button("puzzles", self.game.stack.pop)]

    def again(self) -> None:
        self._set(self.puzzle)

    def finish(self, sitting: Sitting) -> None:
        self.judge()

    def judge(self) -> None:
        puzzle, card = self.puzzle, self.card
        assert card is not None
        following = puzzles()[puzzles().index(puzzle) + 1 :]
        onward = [Button("next", lambda: self._set(following[0]))] if following else []
        leave = Button("puzzles", self.game.stack.pop)
        if card != puzzle.answer:
            reply = self.replies[card]
            self.tried.add(card)
            answer = Button("show me", lambda: self._set(puzzle, is_shown=True))
            verdict = PuzzleVerdict("not quite", refutation(card, reply), card, reply.card, {})
            buttons = [Button("try again", self.again), answer, leave]
        else:
            words = explanation(puzzle)
            is_starred = kept_progress(self.game).value.is_starred(puzzle)
            heading = "answer" if self.is_shown else "solved!"
            verdict = PuzzleVerdict(
                heading, words, card, None, self.replies, not self.is_shown, is_starred
            )
            buttons = [*onward, Button("again", self.again), leave]
        self.game.stack.replace(VerdictScene(self.game, self.contest, verdict, buttons))

    def _set(self, puzzle: Puzzle, is_shown: bool = False) -> None:
        if puzzle != self.puzzle or self.card == puzzle.answer:
            self.tried = set()
        self.puzzle, self.is_shown = puzzle, is_shown
        self.replies, self._sitting = {}, None
        self.contest = self._contest()
        self.play(self.game.stack.replace)

    def _contest(self) -> Contest:
        rival = Contestant(SOLVER.name, SOLVER.portrait, seat=lambda: _Refuter(self))
        caption = f"{idea_of(self.puzzle).name} {self.puzzle.number}"
        series = from_here(self.puzzle.match)
        return Contest([Contestant.you(), rival], series, BACKDROP, MUSIC, caption)


class _Refuter(Seat):
    """No opponent, but the puzzle's "whatever the rival bids": it answers the card that is laid."""

    def __init__(self, flow: PuzzleFlow) -> None:
        self._flow = flow
        self._thinking: Future[dict[int, Reply]] | None = None

    def bid(self, view: View) -> Bid | None:
        flow, card = self._flow, self._flow.laid_card
        if self._thinking is None:  # of every card, while the player is still choosing
            self._thinking = flow.game.thinker.submit(best_replies, replace(view, seat=0))
        if card is None or not self._thinking.done():
            return None
        replies, self._thinking = self._thinking.result(), None
        flow.replies = flow.replies or replies
        return Bid(replies[card].card)


class _Examiner(Dressing):
    """Leaves the first bid to the player, and makes the rest."""

    coached = False

    def __init__(self, flow: PuzzleFlow) -> None:
        self._flow = flow

    @property
    def _is_asking(self) -> bool:
        return self._flow.card is None and not self._flow.is_shown

    def on_deal(self, sitting: Sitting, table: TableLayout) -> Script:
        flow, bidding = self._flow, table.bidding
        if flow.card not in (None, flow.puzzle.answer) or table.view.clinched_by is not None:
            flow.judge()
            yield Until(lambda: False)  # this table has left the stack, and must play no more
        elif bidding and not self._is_asking:
            thinking = flow.game.thinker.submit(winning_card, table.view)
            yield hold(_THINK_SECONDS)
            yield Until(thinking.done)
            bidding.point_at(thinking.result(), False)
            yield hold(_SHOW_SECONDS)
            bidding.point_at(thinking.result(), True)

    def handle(self, press: Press, table: TableLayout) -> bool:
        if press.action is Action.BACK and self._is_asking:
            self._flow.game.stack.top.leave()
        elif press.action is Action.BACK and self._flow.card is not None:
            self._flow.judge()
        return press.action is Action.BACK or not self._is_asking

    def point(self, position: Point, clicked: bool, table: TableLayout) -> bool:
        return not self._is_asking

    def prompts(self, usual: Sequence[Prompt]) -> Sequence[Prompt]:
        if not self._is_asking:
            return (Prompt(Action.BACK, "skip"),) if self._flow.card else ()
        return [p._replace(label="hint") if p.action is Action.HISTORY else p for p in usual]

    def draw_table(self, canvas: pygame.Surface, table: TableLayout, clock: float) -> None:
        flow = self._flow
        if flow.card in (None, flow.puzzle.answer):
            words = "find the one\nsure win" if self._is_asking else "now watch\nit win"
            draw_panel(canvas, "plate-violet" if self._is_asking else "plate-clubs", _TASK)
            text.write_wrapped(canvas, words, _TASK.inflate(-4, -6), text.BRIGHT, "centre")
        for card in flow.tried if self._is_asking else ():
            x, y = table.card_area(0, card).midbottom
            draw_centred(canvas, badge(Mark.MISTAKE), x, y - _TRIED_RISE)
