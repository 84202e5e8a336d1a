"""The strip along the top: scores, the race to clinch, the round and the tie rule."""

from collections.abc import Sequence

import pygame

from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import CENTRE_X, WIDTH
from gops_arcade.graphics.palette import AMBER, GOLD, INK, LEMON, PLUM, SUITS, WHITE
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.graphics.widgets import draw_series_wins
from gops_arcade.rules import View
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.table.tally import round_label
from gops_arcade.scenes.ui.rules_form import TIE_LABELS

AREA = pygame.Rect(0, 0, WIDTH, 27)
_BOX_LEFTS = {2: (5, 271), 3: (5, 87, 169)}
_METER = pygame.Rect(52, 16, 216, 6)
_LABEL_Y, _CAPTION_WIDTH = 6, 76
_TRIO_LINES = pygame.Rect(248, 6, 66, 6)  # the first of three


def score_box(seat: int, players: int) -> pygame.Rect:
    return pygame.Rect(_BOX_LEFTS[players][seat], 4, 44, 20)


def draw_hud(
    canvas: pygame.Surface,
    contest: Contest,
    view: View,
    shown: Sequence[int],
    lit: int | None = None,
) -> None:
    """`shown` are the tallies on display, which run ahead of the view while they count up."""
    canvas.fill(INK, AREA)
    canvas.fill(AMBER, (0, AREA.bottom - 2, WIDTH, 1))
    if view.rules.players == 2:
        caption = contest.caption
        text.write(canvas, caption, (_METER.left + 1, _LABEL_Y), text.QUIET, width=_CAPTION_WIDTH)
        text.write(canvas, _target(view, shown), (CENTRE_X, _LABEL_Y), text.ACCENT, "centre", 90)
        text.write(canvas, round_label(view), (_METER.right - 1, _LABEL_Y), align="right")
        _draw_meter(canvas, view, shown)
    else:
        lines = (contest.caption, round_label(view), TIE_LABELS[view.rules.ties])
        for row, line in enumerate(lines):
            at = _TRIO_LINES.right, _TRIO_LINES.y + row * _TRIO_LINES.height
            text.write(
                canvas, line, at, text.BODY if row == 1 else text.QUIET, "right", _TRIO_LINES.w
            )
    for seat in view.rules.seats:
        box = score_box(seat, view.rules.players)
        _draw_score(canvas, box, seat, shown[seat], seat == lit)
        if view.rules.players == 3:
            top, bottom = _trio_target(view, shown, seat)
            text.write(canvas, top, (box.right + 3, 8), text.ACCENT)
            text.write(canvas, bottom, (box.right + 3, 15), text.ACCENT)


def draw_series(canvas: pygame.Surface, contest: Contest) -> None:
    """The matches won so far, which hang below the strip."""
    if (needed := contest.series.wins_needed) > 1:
        for seat in contest.rules.seats:
            box = score_box(seat, contest.rules.players)
            draw_series_wins(canvas, box.midbottom, contest.wins_before(seat), needed)


def _clincher(view: View, shown: Sequence[int]) -> int | None:
    """A tally that is counting up can pass its target before the view says so."""
    targets = ((seat, view.points_to_clinch(seat)) for seat in view.rules.seats)
    return next((seat for seat, n in targets if n and shown[seat] >= n), view.clinched_by)


def _target(view: View, shown: Sequence[int]) -> str:
    if _clincher(view, shown) is not None:
        return "clinched"
    if view.points_left is None:
        return "cards taken"
    target = view.points_to_clinch(0)
    return f"{view.points_left} in play" if target is None else f"{target} to win"


def _trio_target(view: View, shown: Sequence[int], seat: int) -> tuple[str, str]:
    if (clincher := _clincher(view, shown)) is not None:
        return ("has", "won") if clincher == seat else ("", "")
    if view.points_left is None:
        return "cards", "taken"
    target = view.points_to_clinch(seat)
    return ("", "") if target is None else (str(target), "to win")


def _draw_score(canvas: pygame.Surface, box: pygame.Rect, seat: int, score: int, lit: bool) -> None:
    suit = SUITS[seat]
    draw_panel(canvas, f"panel-{suit.name}-lit" if lit else f"panel-{suit.name}", box)
    side = 1 if box.left < WIDTH * 3 // 4 else -1
    if score < 100:
        draw_centred(canvas, sprite(f"ui/pip-{suit.name}"), box.centerx - 12 * side, box.centery)
    else:  # three digits need the whole box
        side = 0
    look = text.style(fonts.NUMERALS, WHITE, WHITE, LEMON if lit else suit.pale, drop=1)
    text.write(canvas, str(score), (box.centerx + 6 * side, box.y + 4), look, "centre")


def _draw_meter(canvas: pygame.Surface, view: View, shown: Sequence[int]) -> None:
    """Each side fills from its own end; the middle is half of the points still in the game."""
    draw_panel(canvas, "meter", _METER.inflate(4, 4))
    if view.scores is None or view.points_left is None:
        whole, middle = view.rules.cards, PLUM
    else:
        whole, middle = max(1, sum(shown), sum(view.scores) + view.points_left), GOLD
    for seat, suit in enumerate(SUITS[:2]):
        bar = _METER.copy()
        bar.width = round(_METER.width * shown[seat] / whole)
        if bar.width:
            bar.right = _METER.right if seat else bar.right
            canvas.fill(suit.base, bar)
            canvas.fill(suit.bright, (bar.x, bar.y, bar.w, 3))
            canvas.fill(suit.pale, (bar.x, bar.y, bar.w, 1))
            canvas.fill(WHITE, (bar.left if seat else bar.right - 1, bar.y, 1, bar.h))
    canvas.fill(INK, (CENTRE_X - 2, _METER.y - 2, 3, 10))
    canvas.fill(middle, (CENTRE_X - 1, _METER.y - 2, 1, 9))
    canvas.fill(middle, (CENTRE_X - 3, _METER.y - 3, 5, 1))
