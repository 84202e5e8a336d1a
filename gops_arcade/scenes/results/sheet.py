"""The still part of the results: faces, totals, stars, and the rounds."""

from dataclasses import dataclass

import pygame

from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, STAGE
from gops_arcade.graphics.palette import MIST
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, sprite
from gops_arcade.scenes.review.analysis import Analysis
from gops_arcade.scenes.review.graph import draw_graph
from gops_arcade.scenes.table import strip
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.ui.names import short_name
from gops_arcade.scenes.ui.speech import Spot

STAR_CENTRES = ((131, 43), (160, 40), (189, 43))
# With a graph, two players flank the stars. Without one, the players stand in a row.
_FLANKING = ((13, 10), (259, 10))
_ROW_Y = 28
_PANEL = pygame.Rect(5, 75, 310, 87)
_GRAPH_TOP, _GRAPH_HEIGHT = 80, 35
_GRAPH_BAND = pygame.Rect(0, _GRAPH_TOP - 2, STAGE.width, _GRAPH_HEIGHT + 4)
_CLEAR = (0, 0, 0, 0)
_FLANKED_BUBBLE = pygame.Rect(0, 83, 170, 28)
_ROW_BUBBLE = pygame.Rect(0, 91, 250, 14)
_FLANKED_NOTES_WIDTH, _ROW_NOTES_WIDTH = 190, 304
_FLANKED_NOTES_Y, _ROW_NOTES_Y = 63, 95
_OWNER_WIDTH = 27  # of the name in the graph's label
_UNEARNED = text.style(fonts.SMALL, MIST, outline=True)


@dataclass(frozen=True)
class Rewards:
    stars: tuple[bool, ...] = ()  # the win and two goals; an open series shows the goals it has met
    note: str = ""  # shown when there is nothing to say of a series


class Sheet:
    def __init__(self, contest: Contest, rewards: Rewards, analysis: Analysis | None) -> None:
        self.rewards = rewards
        self.stars_shown = 0
        self.listening = False  # to the rival's farewell
        self._contest = contest
        self._match = contest.match
        self._analysis = analysis
        self._portraits = (
            _FLANKING if analysis else widgets.row_corners(contest.rules.players, _ROW_Y)
        )
        self._surface = pygame.Surface(STAGE.size, pygame.SRCALPHA)
        self._painted: tuple[object, object] | None = None

    @property
    def verdict(self) -> str:
        """A win, a loss or a draw, for the people at the table."""
        winners = self._match.winners
        if self._contest.people and self._contest.people.keys().isdisjoint(winners):
            return "loss"
        return "draw" if len(winners) > 1 else "win"

    @property
    def headline(self) -> str:
        if self.verdict == "draw":
            return "a draw!"
        contest, (winner, *sharing) = self._contest, self._match.winners
        if sharing or (self.verdict == "loss" and contest.is_solo and contest.rules.players == 2):
            return "you lose"
        won_series = any(self.rewards.stars[:1]) and contest.series.length > 1
        return contest.players[winner].does("win") + (f" {self._tally}!" if won_series else "!")

    @property
    def _tally(self) -> str:
        series = self._contest.series
        seats = sorted(series.rules.seats, key=lambda seat: seat != series.champion)
        return "-".join(str(series.wins(seat)) for seat in seats)

    def bubble_spot(self, seat: int) -> Spot:
        """In the place of the graph or the notes, which wait until the farewell has been said."""
        x, _ = self._portraits[seat]
        area = (_FLANKED_BUBBLE if self._analysis else _ROW_BUBBLE).copy()
        area.centerx = x + 24
        return Spot(area.clamp(_PANEL.inflate(-10, 0)), "up", x + 20)

    def draw(self, canvas: pygame.Surface, clock: float) -> None:
        """The stars and the graph change often, so each repaints only its own part."""
        reviewed = self._analysis and not self.listening and len(self._analysis.reviews)
        top, graph = (self.rewards, self.stars_shown), (reviewed, self.listening)
        if self._painted is None or (not self._analysis and self._painted != (top, graph)):
            self._paint(self._surface)
        elif self._analysis:
            if top != self._painted[0]:
                self._paint_top(self._surface)
            if graph != self._painted[1]:
                self._paint_graph(self._surface, self._analysis)
        self._painted = top, graph
        canvas.blit(self._surface, (0, 0))

    def _paint(self, canvas: pygame.Surface) -> None:
        canvas.fill(_CLEAR)
        self._paint_top(canvas)
        rows = (self._match.rules.players + 1) * strip.ROW_HEIGHT
        if self._analysis:
            draw_panel(canvas, "panel", _PANEL)
            self._paint_graph(canvas, self._analysis)
        else:
            if not self.listening:
                self._paint_notes(canvas, _ROW_NOTES_Y, _ROW_NOTES_WIDTH)
            draw_panel(canvas, "panel", _PANEL.clip(_PANEL.move(0, _PANEL.height - rows - 5)))
        view = self._contest.view
        strip.draw_strip(canvas, _PANEL.bottom - rows - 2, view, self._contest.players)

    def _paint_top(self, canvas: pygame.Surface) -> None:
        canvas.fill(_CLEAR, (0, 0, STAGE.width, _PANEL.top))
        room = 180 if self._analysis else 300
        text.write(canvas, self.headline, (CENTRE_X, 6), text.HEADLINE, "centre", room)
        self._paint_players(canvas)
        if self._analysis:
            self._paint_flanked(canvas)

    def _paint_graph(self, canvas: pygame.Surface, analysis: Analysis) -> None:
        canvas.set_clip(_GRAPH_BAND)
        canvas.fill(_CLEAR, _GRAPH_BAND)
        draw_panel(canvas, "panel", _PANEL)
        canvas.set_clip(None)
        if not self.listening:
            name = short_name(self._contest.players[0].name, _OWNER_WIDTH) or "blue"
            whose = "" if self._contest.is_solo else f"{name}'s"
            draw_graph(canvas, _GRAPH_TOP, _GRAPH_HEIGHT, analysis, whose)

    def _paint_players(self, canvas: pygame.Surface) -> None:
        winners, series = self._match.winners, self._contest.series
        for seat, (x, y) in enumerate(self._portraits):
            player, mood = self._contest.players[seat], Mood.HURT
            if seat in winners:
                mood = Mood.GLOATING if len(winners) == 1 else Mood.THINKING
            picture = widgets.face(player.portrait, mood, 0)
            if not self._analysis:
                widgets.draw_score_tab(canvas, (x, y), self._match.scores[seat], seat)
            widgets.draw_framed(canvas, (x, y), picture, player.name, seat)
            pips = (x + 24, y - 6) if self._analysis else (x + 76, y + 47)
            widgets.draw_series_wins(canvas, pips, series.wins(seat), series.wins_needed)

    def _paint_flanked(self, canvas: pygame.Surface) -> None:
        scores = list(map(str, self._match.scores))
        spread = 68 if self.rewards.stars else 40
        for seat, x in enumerate((CENTRE_X - spread, CENTRE_X + spread)):
            text.write(canvas, scores[seat], (x, 30), widgets.score_style(seat), "centre")
        if not self.rewards.stars:
            text.write(canvas, "-", (CENTRE_X, 35), text.HEADLINE, "centre")
        for lit, (x, y) in zip(self._lit_stars, STAR_CENTRES, strict=False):
            size = "big" if x == CENTRE_X else "medium"
            draw_centred(canvas, sprite(f"ui/star-{size}-{'on' if lit else 'off'}"), x, y)
        self._paint_notes(canvas, _FLANKED_NOTES_Y, _FLANKED_NOTES_WIDTH)

    @property
    def _lit_stars(self) -> list[bool]:
        return [lit and n < self.stars_shown for n, lit in enumerate(self.rewards.stars)]

    def _paint_notes(self, canvas: pygame.Surface, y: int, room: int) -> None:
        """The star goals, without the win if they are long; or else how the series stands."""
        if not self.rewards.stars:
            text.write(canvas, self._series_note(), (CENTRE_X, y), text.OUTLINED, "centre")
            return
        labels = [
            "win" if self.rewards.stars[0] else "the series",
            *(goal.label for goal in self._contest.goals),
        ]
        widths = [fonts.measure(label, fonts.SMALL) + 18 for label in labels]
        skip = sum(widths) > room
        x = CENTRE_X - sum(widths[skip:]) // 2 + 3
        for label, width, lit in list(zip(labels, widths, self._lit_stars, strict=True))[skip:]:
            widgets.draw_stars(canvas, (x, y - 2), (lit,))
            text.write(canvas, label, (x + 11, y), text.OUTLINED_ACCENT if lit else _UNEARNED)
            x += width

    def _series_note(self) -> str:
        contest, series = self._contest, self._contest.series
        if self.verdict == "draw" and (series.length > 1 or contest.goals):
            return "A draw does not count. Play again!"
        if series.length == 1:
            return self.rewards.note
        if series.champion is None:
            return f"Best of {series.length}: {self._tally}"
        return f"{contest.players[series.champion].does('take')} the series {self._tally}"
