"""The star goals as they stand, during a match."""

import pygame

from gops_arcade.content.goals import Standing
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import LEMON, LILAC, RED, SILVER
from gops_arcade.graphics.sprites import draw_panel, sprite
from gops_arcade.scenes.table.contest import Contest

_SIZE, _ROW, _MARGIN, _STAR = (64, 19), 7, 3, 8
_WORDS = {
    "win_by": "lead",
    "rounds": "wins",
    "top_prizes": "top",
    "wins_by_one": "by one",
    "haul": "grab",
    "comeback": "rally",
}
_LOOKS = {
    Standing.OPEN: text.style(fonts.SMALL, SILVER),
    Standing.MET: text.style(fonts.SMALL, LEMON),
    Standing.MISSED: text.style(fonts.SMALL, LILAC),
}


def draw_goals(canvas: pygame.Surface, corner: Point, contest: Contest) -> None:
    """A goal that was met in an earlier win of the series stays met."""
    if not contest.goals:
        return
    box = pygame.Rect(corner, _SIZE)
    draw_panel(canvas, "panel-black", box)
    wins = [match for match in contest.series.matches[:-1] if match.winners == (0,)]
    for row, goal in enumerate(contest.goals):
        progress = goal.progress(next(filter(goal.met, wins), contest.match))
        x, y = box.x + _MARGIN, box.y + _MARGIN + row * _ROW
        standing, word = progress.standing, _WORDS.get(goal.kind, goal.kind)
        canvas.blit(
            sprite(f"ui/star-{'on' if standing is Standing.MET else 'off'}"), (x - 2, y - 2)
        )
        text.write(canvas, word, (x + _STAR, y), _LOOKS[standing])
        tally = "✓" if standing is Standing.MET else progress.text
        text.write(canvas, tally, (box.right - _MARGIN, y), _LOOKS[standing], "right")
        if standing is Standing.MISSED:
            canvas.fill(RED, (x + _STAR - 1, y + 2, box.width - _STAR - 2 * _MARGIN + 2, 1))
