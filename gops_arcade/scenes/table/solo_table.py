"""The card table, for one person against one or two computer rivals."""

from typing import NamedTuple

import pygame

from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, Point
from gops_arcade.graphics.palette import LEMON, LIME, PINK, SUITS, WHITE
from gops_arcade.graphics.sprites import draw_panel, picture, sprite
from gops_arcade.graphics.timeline import between, ease_out
from gops_arcade.scenes.table import hud, prizes
from gops_arcade.scenes.table.table import Table
from gops_arcade.scenes.table.tally import tallies
from gops_arcade.scenes.ui.speech import Spot


class _Place(NamedTuple):
    """Where a rival's things are."""

    hand_y: int
    portrait: Point
    card: Point
    bubble: Spot


class _Layout(NamedTuple):
    prize: Point
    pot: Point
    worth: Point
    lift: int  # of the card under the cursor
    crowded: list[pygame.Rect]  # where the pointer would seem to point at something else
    rivals: dict[int, _Place]


_DUEL_BUBBLE = pygame.Rect(185, 56, 66, 35)
_TRIO_BUBBLE = pygame.Rect(187, 72, 66, 28)
_LAYOUTS = {
    2: _Layout(
        prize=(138, 55),
        pot=(97, 73),
        worth=(160, 122),
        lift=7,
        crowded=[pygame.Rect(198, 95, 22, 30)],
        rivals={1: _Place(29, (259, 33), (198, 95), Spot(_DUEL_BUBBLE, "right", 62))},
    ),
    3: _Layout(
        prize=(138, 71),
        pot=(97, 76),
        worth=(104, 123),
        lift=1,  # any higher would cover the lower rival's name
        crowded=[pygame.Rect(73, 100, 247, 33)],
        rivals={
            1: _Place(28, (262, 30), (194, 100), Spot(_TRIO_BUBBLE, "right", 72)),
            2: _Place(49, (262, 81), (224, 100), Spot(_TRIO_BUBBLE, "right", 90)),
        },
    ),
}
VAULT = pygame.Rect(4, 31, 68, 82)
_HAND_Y, _HAND_PITCH, _HAND_CARD = 133, 23, (22, 30)
_MINI_PITCH, _MINI_CARD = 13, (14, 20)
_LAY_SECONDS = 0.2
_WORTH = text.style(fonts.NUMERALS, WHITE, WHITE, LEMON)
_PLUS = text.style(fonts.BOLD, WHITE, outline=True)
_ADVICE = text.style(fonts.SMALL, LIME, outline=True)
_WHISPER = text.style(fonts.SMALL, PINK, outline=True)


class SoloTable(Table):
    @property
    def _layout(self) -> _Layout:
        return _LAYOUTS[self.view.rules.players]

    def bubble_spot(self, seat: int) -> Spot | None:
        return self._layout.rivals[seat].bubble

    def card_area(self, seat: int, card: int) -> pygame.Rect:
        pitch, size = (_MINI_PITCH, _MINI_CARD) if seat else (_HAND_PITCH, _HAND_CARD)
        left = CENTRE_X + 2 * bool(seat) - self.view.rules.cards * pitch // 2
        top = self._layout.rivals[seat].hand_y if seat else _HAND_Y
        return pygame.Rect((left + (card - 1) * pitch, top), size)

    def hand_area(self, seat: int) -> pygame.Rect:
        return self.card_area(seat, 1).union(self.card_area(seat, self.view.rules.cards))

    def prize_area(self) -> pygame.Rect:
        return sprite("prizes/large-back").get_rect(topleft=self._layout.prize)

    def _changing_parts(self) -> int | None:
        """The card that is lifted out of the hand."""
        if self.bidding is None:
            return None
        return self.bidding.cursor[1] if self.bidding.cursor else self.bidding.bids.get(0)

    def _paint(self, canvas: pygame.Surface) -> None:
        view = self.view
        canvas.blit(picture(f"backdrops/{self.contest.backdrop}"), (0, 0))
        for seat, place in reversed(self._layout.rivals.items()):
            tray = self.hand_area(seat).inflate(8, 0)
            tray.update(
                tray.x, 20, tray.w, tray.bottom + (3 if view.rules.players == 2 else 2) - 20
            )
            draw_panel(canvas, f"panel-{SUITS[seat].name}", tray)
            widgets.draw_frame(canvas, place.portrait)
        for seat in view.rules.seats:
            self._paint_hand(canvas, seat)
        hud.draw_hud(canvas, self.contest, view, tallies(view))
        prizes.draw_vault(canvas, VAULT.topleft, view)
        if view.pot_rounds:
            self._paint_pot(canvas)

    def _paint_hand(self, canvas: pygame.Surface, seat: int) -> None:
        hand = self.view.hands[seat]
        name = f"cards/{'mini' if seat else 'hand'}-{SUITS[seat].name}"
        for card in self.view.rules.deck:
            if card not in hand:
                canvas.blit(sprite(f"{name}-{card}-spent"), self.card_area(seat, card))
        for card in hand:
            if seat or card != self._changing_parts():
                canvas.blit(sprite(f"{name}-{card}"), self.card_area(seat, card))

    def _paint_pot(self, canvas: pygame.Surface) -> None:
        view, (x, y) = self.view, self._layout.pot
        card = prizes.small_prize(view.pot)
        for depth in reversed(range(min(3, len(view.pot_rounds)))):
            canvas.blit(card, (x - 3 * depth, y))
        words = "pot" if view.pot else prizes.pot_label(view)
        prizes.draw_tag(canvas, words, (x + 15, y - 5))
        text.write(canvas, "+", (x + 35, y + 20), _PLUS, "centre")
        if view.pot and view.prize:
            pill = pygame.Rect(0, 0, 62, 15)
            pill.center = self._layout.worth
            draw_panel(canvas, "panel-black", pill)
            text.write(canvas, "worth", (pill.x + 7, pill.y + 5), text.ACCENT)
            text.write(
                canvas, str(view.pot + view.prize), (pill.x + 46, pill.y + 2), _WORTH, "centre"
            )

    def _draw_moving(self, canvas: pygame.Surface, clock: float) -> None:
        prizes.draw_prize(canvas, self._layout.prize, self.view.prize, self.dealt, clock)
        for seat, place in self._layout.rivals.items():
            canvas.blit(self._face(seat, clock), place.portrait)
        for seat, place in self._layout.rivals.items():
            self._draw_rival(canvas, seat, place, clock)
        self._draw_own_card(canvas, clock)
        if self.bubble:
            self.bubble.draw(canvas, self._layout.rivals[self.bubble.seat].bubble)

    def _draw_rival(self, canvas: pygame.Surface, seat: int, place: _Place, clock: float) -> None:
        duel = self.view.rules.players == 2
        x, y = place.portrait
        name = self.contest.players[seat].name
        widgets.draw_name_plate(canvas, (x, y if duel else y - 9), name, seat)
        if seat not in self.laid:
            return
        progress = ease_out(min(1, (clock - self.laid[seat]) / _LAY_SECONDS))
        at = between(x, place.card[0], progress), between(y + 20, place.card[1], progress)
        canvas.blit(sprite(f"cards/back-{SUITS[seat].name}"), at)
        whispers = self.whispers.get(seat, [])
        if not duel:  # the only room is across the portrait
            for row, line in enumerate(whispers):
                text.write(
                    canvas, line, (x + 24, y + 2 + row * text.LINE_HEIGHT), _WHISPER, "centre"
                )
        elif progress == 1:
            x, y = place.card[0] + 26, place.card[1] + 12 - 4 * len(whispers)
            text.write(canvas, "✓ ready", (x, y), text.OUTLINED)
            for row, line in enumerate(whispers, 1):
                text.write(canvas, line, (x, y + row * text.LINE_HEIGHT), _WHISPER)

    def _draw_own_card(self, canvas: pygame.Surface, clock: float) -> None:
        lifted = self._changing_parts()
        if self.bidding is None or lifted is None:
            return
        area = self.card_area(0, lifted).move(0, -self._layout.lift)
        if self.bidding.cursor is None:
            canvas.blit(sprite("cards/back-spades"), area)
            return
        draw_panel(canvas, "cursor", area.inflate(4, 4))
        canvas.blit(sprite(f"cards/hand-spades-{lifted}"), area)
        pointer = sprite("ui/pointer").get_rect(midbottom=(area.centerx, area.y - 3))
        if self.advice != lifted and pointer.collidelist(self._layout.crowded) < 0:
            canvas.blit(sprite("ui/pointer"), pointer.move(0, widgets.bob(clock)))
        if self.advice is not None:
            advised = self.card_area(0, self.advice)
            y = (
                advised.y
                - 8
                - (self._layout.lift + 2) * (self.advice == lifted)
                + widgets.bob(clock)
            )
            text.write(canvas, "try", (advised.centerx, y), _ADVICE, "centre")
