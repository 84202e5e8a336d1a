"""The card table, for one person against one or two computer rivals."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import pygame

from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, Point
from gops_arcade.graphics.palette import LEMON, PINK, SUITS, WHITE
from gops_arcade.graphics.scenery import backdrop
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.graphics.timeline import between, ease_out
from gops_arcade.scenes.table import hud, prizes
from gops_arcade.scenes.table.goal_card import draw_goals
from gops_arcade.scenes.table.recent import draw_recent
from gops_arcade.scenes.table.table import TableLayout
from gops_arcade.scenes.table.tally import tallies
from gops_arcade.scenes.ui.rules_form import TIE_LABELS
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
    recent: Point
    goals: Point
    ties: Point | None  # None where the strip along the top has room for the rule
    lift: int  # of the card under the cursor
    crowded: list[pygame.Rect]  # where the pointer would seem to point at something else
    rivals: dict[int, _Place]


_DUEL_BUBBLE = pygame.Rect(185, 54, 66, 35)
_TRIO_BUBBLE = pygame.Rect(187, 72, 66, 28)
_LAYOUTS = {
    2: _Layout(
        prize=(138, 55),
        pot=(97, 79),
        worth=(160, 117),
        recent=(254, 93),
        goals=(74, 53),
        ties=(38, 112),
        lift=7,
        crowded=[
            pygame.Rect(188, 93, 22, 30),
            pygame.Rect(254, 94, 62, 30),
            pygame.Rect(4, 112, 68, 11),
        ],
        rivals={1: _Place(29, (259, 32), (188, 93), Spot(_DUEL_BUBBLE, "right", 62))},
    ),
    3: _Layout(
        prize=(138, 71),
        pot=(97, 76),
        worth=(104, 123),
        recent=(74, 78),
        goals=(7, 113),
        ties=None,
        lift=1,  # any higher would cover the lower rival's name
        crowded=[pygame.Rect(0, 100, 320, 33)],
        rivals={
            1: _Place(28, (262, 30), (194, 100), Spot(_TRIO_BUBBLE, "right", 72)),
            2: _Place(49, (262, 81), (224, 100), Spot(_TRIO_BUBBLE, "right", 90)),
        },
    ),
}
VAULT = pygame.Rect(4, 31, 68, 82)
_HAND_Y, _HAND_PITCH, _HAND_CARD = 133, 23, (22, 30)
_MINI_PITCH, _MINI_CARD = 13, (14, 20)
_TRAY_TOP, _TRAY_MARGIN = 20, 4
_POT_DEPTH, _POT_SLIP = 3, 3  # cards drawn, and how far each lies from the next
_POT_TAG, _POT_PLUS = (15, -5), (35, 20)  # from the pot's corner
_WORTH_PILL, _WORTH_WORD, _WORTH_NUMBER = (62, 15), (7, 5), (46, 2)
_UPPER_NAME_RISE = 9  # with two rivals, a name plate lies over the foot of its portrait
_CARD_LEAVES_AT = 20  # down the portrait
_READY_GAP, _READY_DROP = 4, 12  # from the laid card
_NEXT_TAG_RISE, _TRY_RISE = 13, 12  # from the foot of the prize, and of the advised card
_EYE_PLATE, _EYE_RISE = (19, 11), 2
_LAY_SECONDS = 0.2
_WORTH = text.style(fonts.NUMERALS, WHITE, WHITE, LEMON)
_PLUS = text.style(fonts.BOLD, WHITE, outline=True)
_WHISPER = text.style(fonts.SMALL, PINK, outline=True)


class SoloTable(TableLayout):
    shows_recent = True  # the last few rounds
    hand_shift = 0  # moves the player's own hand sideways, to make room for a mode's things

    @cached_property
    def _layout(self) -> _Layout:
        return _LAYOUTS[self.view.rules.players]

    def bubble_spot(self, seat: int) -> Spot | None:
        return self._layout.rivals[seat].bubble

    def card_area(self, seat: int, card: int) -> pygame.Rect:
        pitch, size = (_MINI_PITCH, _MINI_CARD) if seat else (_HAND_PITCH, _HAND_CARD)
        left = CENTRE_X + (2 if seat else self.hand_shift) - self.view.rules.cards * pitch // 2
        top = self._layout.rivals[seat].hand_y if seat else _HAND_Y
        return pygame.Rect((left + (card - 1) * pitch, top), size)

    def hand_area(self, seat: int) -> pygame.Rect:
        return self.card_area(seat, 1).union(self.card_area(seat, self.view.rules.cards))

    def prize_area(self) -> pygame.Rect:
        return sprite("prizes/large-back").get_rect(topleft=self._layout.prize)

    def _paint(self, canvas: pygame.Surface) -> Iterator[None]:
        view, layout = self.view, self._layout
        canvas.blit(self._backdrop, (0, 0))
        for seat, place in reversed(layout.rivals.items()):
            hand = self.hand_area(seat).inflate(2 * _TRAY_MARGIN, 0)
            foot = hand.bottom + (3 if view.rules.players == 2 else 2)
            tray = pygame.Rect(hand.x, _TRAY_TOP, hand.width, foot - _TRAY_TOP)
            draw_panel(canvas, f"panel-{SUITS[seat].name}", tray)
            widgets.draw_frame(canvas, place.portrait)
        for seat in view.rules.seats:
            yield
            self._paint_hand(canvas, seat)
        yield
        hud.draw_hud(canvas, self.contest, view, tallies(view))
        hud.draw_series(canvas, self.contest)
        yield
        prizes.draw_vault(canvas, VAULT.topleft, view)
        if layout.ties:
            prizes.draw_tag(canvas, TIE_LABELS[view.rules.ties], layout.ties)
        yield
        if not self.contest.assisted:
            draw_goals(canvas, layout.goals, self.contest)
        if view.pot_rounds:
            self._paint_pot(canvas)
        yield
        has_room = view.rules.players == 2 or not view.pot_rounds  # with three, the pot needs it
        if has_room and self.shows_recent:
            draw_recent(canvas, layout.recent, self.contest)

    @cached_property
    def _backdrop(self) -> pygame.Surface:
        return backdrop(self.contest.backdrop)

    def _paint_hand(self, canvas: pygame.Surface, seat: int) -> None:
        hand = self.view.hands[seat]
        name = f"cards/{'mini' if seat else 'hand'}-{SUITS[seat].name}"
        for card in sorted(self.view.rules.deck, key=hand.__contains__):  # spent ones go beneath
            state = "" if card in hand else "-spent"
            canvas.blit(sprite(f"{name}-{card}{state}"), self.card_area(seat, card))

    def _paint_pot(self, canvas: pygame.Surface) -> None:
        view, (x, y) = self.view, self._layout.pot
        card = prizes.small_prize(view.pot)
        for depth in reversed(range(min(_POT_DEPTH, len(view.pot_rounds)))):
            canvas.blit(card, (x - _POT_SLIP * depth, y))
        words = "pot" if view.pot else prizes.pot_label(view)
        prizes.draw_tag(canvas, words, _moved((x, y), _POT_TAG))
        text.write(canvas, "+", _moved((x, y), _POT_PLUS), _PLUS, "centre")

    @property
    def _worth_area(self) -> pygame.Rect:
        pill = pygame.Rect((0, 0), _WORTH_PILL)
        pill.center = self._layout.worth
        return pill

    def _draw_worth(self, canvas: pygame.Surface, worth: int) -> None:
        pill = self._worth_area
        draw_panel(canvas, "panel-black", pill)
        text.write(canvas, "worth", _moved(pill.topleft, _WORTH_WORD), text.ACCENT)
        text.write(canvas, str(worth), _moved(pill.topleft, _WORTH_NUMBER), _WORTH, "centre")

    def _draw_moving(self, canvas: pygame.Surface, clock: float) -> None:
        view, layout = self.view, self._layout
        prizes.draw_prize(canvas, layout.prize, view.prize, self.dealt, clock)
        corners = prizes.vault_corners(VAULT.topleft, view.rules.cards)
        prizes.mark_offer(canvas, corners, view, self.dealt)
        if self.dealt == 1 and view.pot and view.prize:
            self._draw_worth(canvas, view.pot + view.prize)
        if self.dealt == 1 and self.next_prize:
            x, y = self.prize_area().midbottom
            prizes.draw_tag(canvas, f"next {self.next_prize}", (x, y - _NEXT_TAG_RISE))
        for seat, place in layout.rivals.items():
            canvas.blit(self._face(seat, clock), place.portrait)
        for seat, place in layout.rivals.items():
            self._draw_rival(canvas, seat, place, clock)
        self._draw_own_card(canvas, clock)
        self._draw_eye(canvas)
        if self.bubble:
            self.bubble.draw(canvas, layout.rivals[self.bubble.seat].bubble)

    def _draw_rival(self, canvas: pygame.Surface, seat: int, place: _Place, clock: float) -> None:
        duel = self.view.rules.players == 2
        x, y = place.portrait
        name = self.contest.players[seat].name
        widgets.draw_name_plate(canvas, (x, y if duel else y - _UPPER_NAME_RISE), name, seat)
        if seat not in self.laid:
            return
        progress = ease_out(min(1, (clock - self.laid[seat]) / _LAY_SECONDS))
        back = sprite(f"cards/back-{SUITS[seat].name}")
        start = x, y + _CARD_LEAVES_AT
        canvas.blit(back, [between(a, b, progress) for a, b in zip(start, place.card, strict=True)])
        whispers = self.whispers.get(seat, [])
        if not duel:  # the only room is across the portrait
            middle = widgets.portrait_area(place.portrait).centerx
            for row, line in enumerate(whispers):
                text.write(
                    canvas, line, (middle, y + 2 + row * text.LINE_HEIGHT), _WHISPER, "centre"
                )
        elif progress == 1:
            lines = [(line, _WHISPER) for line in whispers] or [("✓ ready", text.OUTLINED)]
            left = place.card[0] + back.get_width() + (1 if whispers else _READY_GAP)
            top = place.card[1] + _READY_DROP - (len(lines) - 1) * text.LINE_HEIGHT // 2
            for row, (line, look) in enumerate(lines):
                text.write(canvas, line, (left, top + row * text.LINE_HEIGHT), look)

    def _draw_eye(self, canvas: pygame.Surface) -> None:
        """On the card that an open book expects, unless the coach's tag is there."""
        cursor = self.bidding.cursor if self.bidding else None
        if cursor is None or self.expected is None or self.expected == self.advice:
            return
        x, y = self.card_area(0, self.expected).midbottom
        plate = pygame.Rect((0, 0), _EYE_PLATE)
        plate.midbottom = x, y - _EYE_RISE - self._layout.lift * (cursor[1] == self.expected)
        draw_panel(canvas, "plate-hearts", plate)
        draw_centred(canvas, sprite("ui/eye"), *plate.center)

    def _draw_own_card(self, canvas: pygame.Surface, clock: float) -> None:
        """The still layer has the whole hand, so that moving the cursor repaints nothing."""
        bidding = self.bidding
        if bidding is None:
            return
        lifted = bidding.cursor[1] if bidding.cursor else bidding.bids.get(0)
        if lifted is None:
            return
        home = self.card_area(0, lifted)
        area = home.move(0, -self._layout.lift)
        canvas.blit(self._backdrop, home, home)
        if bidding.cursor is None:
            canvas.blit(sprite("cards/back-spades"), area)
            return
        draw_panel(canvas, "cursor", area.inflate(4, 4))
        canvas.blit(sprite(f"cards/hand-spades-{lifted}"), area)
        pointer = sprite("ui/pointer").get_rect(midbottom=(area.centerx, area.y - 3))
        taken = [*self._layout.crowded, *[self._worth_area] * bool(self.view.pot)]
        if pointer.collidelist(taken) < 0:
            canvas.blit(sprite("ui/pointer"), pointer.move(0, widgets.bob(clock)))
        if self.advice is not None:
            x, y = (area if self.advice == lifted else self.card_area(0, self.advice)).midbottom
            prizes.draw_tag(canvas, "try", (x, y - _TRY_RISE - widgets.bob(clock)), "clubs")


def _moved(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]
