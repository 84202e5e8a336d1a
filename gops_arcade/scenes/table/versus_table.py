"""The shared screen for two or three people. It is given no bid, only each seat's status."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, WIDTH, Point
from gops_arcade.graphics.palette import AMBER, INK, NIGHT, SUITS, WHITE
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.scenes.table import prizes
from gops_arcade.scenes.table.code_cards import draw_code_card, draw_status
from gops_arcade.scenes.table.codes import Status
from gops_arcade.scenes.table.table import TableLayout
from gops_arcade.scenes.table.tally import name_tag, round_label, tallies
from gops_arcade.scenes.ui.rules_form import TIE_LABELS


class _Place(NamedTuple):
    hand_y: int
    portrait: Point
    score: Point
    status: pygame.Rect


class _Layout(NamedTuple):
    card: str
    rays: str
    arena: pygame.Rect
    strip: pygame.Rect
    prize: Point
    seats: tuple[_Place, ...]


_LAYOUTS = {
    2: _Layout(
        card="code",
        rays="duel",
        arena=pygame.Rect(0, 41, WIDTH, 69),
        strip=pygame.Rect(0, 110, WIDTH, 18),
        prize=(138, 45),
        seats=(
            _Place(6, (13, 46), (103, 48), pygame.Rect(72, 91, 62, 15)),
            _Place(130, (259, 46), (217, 48), pygame.Rect(186, 91, 62, 15)),
        ),
    ),
    3: _Layout(
        card="short",
        rays="violet",
        arena=pygame.Rect(0, 22, WIDTH, 73),
        strip=pygame.Rect(0, 4, WIDTH, 18),
        prize=(10, 26),
        seats=tuple(
            _Place(97 + 22 * n, (x + 3, 27), (x + 66, 48), pygame.Rect(x + 2, 76, 79, 15))
            for n, x in enumerate((63, 147, 231))
        ),
    ),
}
_CARD_PITCH, _GROUP_GAP, _GROUP_SIZE = 22, 6, 4
_CALL_MARGIN = 30
_TRIO_COLUMN = 26
_TRIO_SCORE = text.style(fonts.NUMERALS, WHITE, drop=1)


class VersusTable(TableLayout):
    @property
    def _layout(self) -> _Layout:
        return _LAYOUTS[self.view.rules.players]

    def card_area(self, seat: int, card: int) -> pygame.Rect:
        def offset(value: int) -> int:
            return (value - 1) * _CARD_PITCH + (value - 1) // _GROUP_SIZE * _GROUP_GAP

        left = CENTRE_X - (offset(self.view.rules.cards) + _CARD_PITCH) // 2 + offset(card)
        size = sprite(f"cards/{self._layout.card}-spades-1").get_size()
        return pygame.Rect((left, self._layout.seats[seat].hand_y), size)

    def _changing_parts(self) -> object:
        return self.contest.coded_seats, self._call

    def _paint(self, canvas: pygame.Surface) -> Iterator[None]:
        layout, view = self._layout, self.view
        canvas.fill(INK)
        canvas.blit(widgets.rays(layout.rays, 0), layout.arena, layout.arena.move(0, 12))
        self._paint_strip(canvas)
        for y in (layout.arena.top, layout.arena.bottom):
            canvas.fill(AMBER, (0, y, WIDTH, 1))
        paint_seat = self._paint_duellist if view.rules.players == 2 else self._paint_one_of_three
        for seat, place in enumerate(layout.seats):
            yield
            paint_seat(canvas, seat, place)
            yield
            self._paint_hand(canvas, seat)

    def _paint_strip(self, canvas: pygame.Surface) -> None:
        strip = self._layout.strip
        canvas.fill(NIGHT, strip)
        if call := self._call:
            style, who, what = call
            draw_panel(canvas, style, strip)
            text.write(canvas, who, (_CALL_MARGIN, strip.y + 5), text.STRONG)
            text.write(canvas, what, (WIDTH - _CALL_MARGIN, strip.y + 5), text.TITLE, "right")
            return
        text.write(canvas, round_label(self.view), (7, strip.y + 3))
        text.write(canvas, TIE_LABELS[self.view.rules.ties], (7, strip.y + 10), text.QUIET)
        left = prizes.draw_token_strip(canvas, 314, strip.y + 3, self.view)
        text.write(canvas, "prizes", (left - 4, strip.y + 3), text.ACCENT, "right")
        text.write(
            canvas,
            "left" if self.view.prizes_left is not None else "hidden",
            (left - 4, strip.y + 10),
            text.ACCENT,
            "right",
        )

    def _paint_duellist(self, canvas: pygame.Surface, seat: int, place: _Place) -> None:
        x, y = place.score
        widgets.draw_frame(canvas, place.portrait)
        widgets.draw_name_plate(canvas, place.portrait, self.contest.players[seat].name, seat)
        text.write(
            canvas, str(tallies(self.view)[seat]), (x, y), widgets.score_style(seat), "centre"
        )
        look = text.style(fonts.SMALL, SUITS[seat].pale, outline=True)
        text.write(canvas, self._target(seat), (x, y + 27), look, "centre")
        self._paint_wins(canvas, seat, (x, y + 38))

    def _paint_one_of_three(self, canvas: pygame.Surface, seat: int, place: _Place) -> None:
        suit, (x, y) = SUITS[seat], place.score
        draw_panel(canvas, f"panel-{suit.name}", pygame.Rect(place.portrait[0] - 3, 24, 83, 70))
        name = name_tag(self.contest.players[seat])
        text.write(canvas, name, (x - 1, y - 20), text.STRONG, "centre", _TRIO_COLUMN)
        draw_centred(canvas, sprite(f"ui/pip-{suit.name}"), x, y - 6)
        text.write(canvas, str(tallies(self.view)[seat]), (x, y + 1), _TRIO_SCORE, "centre")
        look = text.style(fonts.SMALL, suit.pale)
        text.write(canvas, self._target(seat), (x - 1, y + 15), look, "centre")
        self._paint_wins(canvas, seat, (x - 1, y + 24))

    def _paint_wins(self, canvas: pygame.Surface, seat: int, centre: Point) -> None:
        wins, needed = self.contest.wins_before(seat), self.contest.series.wins_needed
        widgets.draw_series_wins(canvas, centre, wins, needed)

    def _target(self, seat: int) -> str:
        if self.view.clinched_by is not None:
            return "won!" if self.view.clinched_by == seat else ""
        target = self.view.points_to_clinch(seat)
        return (
            "cards"
            if target is None
            else f"{target} to win"
            if self.view.rules.players == 2
            else f"of {target}"
        )

    def _paint_hand(self, canvas: pygame.Surface, seat: int) -> None:
        size, suit, deck = self._layout.card, SUITS[seat], self.view.rules.deck
        if size == "code":
            for start in range(0, len(deck), _GROUP_SIZE):
                first, *rest = (self.card_area(seat, c) for c in deck[start : start + _GROUP_SIZE])
                pygame.draw.rect(canvas, suit.dark, first.unionall(rest).inflate(2, 2), 0, 2)
        coded = seat in self.contest.coded_seats
        for card in deck:
            corner = self.card_area(seat, card).topleft
            if card in self.view.hands[seat]:
                draw_code_card(canvas, corner, size, seat, card, coded)
            else:
                canvas.blit(sprite(f"cards/{size}-{suit.name}-{card}-spent"), corner)

    def _draw_moving(self, canvas: pygame.Surface, clock: float) -> None:
        layout, signals = self._layout, self.signals
        for seat, place in enumerate(layout.seats):
            canvas.blit(self._face(seat, clock), place.portrait)
            draw_status(canvas, place.status, seat, self._status(seat), signals.countdown)
        prizes.draw_prize(canvas, layout.prize, self.view.prize, self.dealt, clock)
        corners = prizes.strip_corners(314, layout.strip.y + 3, self.view.rules.cards)
        if not self._call:
            prizes.mark_offer(canvas, corners, self.view, self.dealt)
        if pot := prizes.pot_label(self.view):
            prizes.draw_tag(canvas, pot, (layout.prize[0] + 22, layout.prize[1] + 53))
        if signals.cursor:
            draw_panel(canvas, "cursor", self.card_area(*signals.cursor).inflate(4, 4))

    def _status(self, seat: int) -> Status:
        if self.contest.players[seat].rival:
            return Status.LOCKED if seat in self.laid else Status.THINKING
        return dict(self.signals.statuses).get(seat, Status.LOCKED)

    @property
    def _call(self) -> tuple[str, str, str] | None:
        """A panel, and the words at each end of it, for when people must look away or back."""
        signals, seat = self.signals, self.signals.called
        if signals.look_back:
            return "panel-neon", "all bids are in", "everyone: look!"
        if seat is None or signals.cursor:
            return None
        name = self.contest.players[seat].name
        return f"panel-{SUITS[seat].name}-lit", f"{name} to bid", "others: look away!"
