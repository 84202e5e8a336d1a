"""The star goals as they stand, during a match."""

import pygame

from gops_arcade.content.goals import PLAYER, Goal, GoalState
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
    GoalState.OPEN: text.style(fonts.SMALL, SILVER),
    GoalState.MET: text.style(fonts.SMALL, LEMON),
    GoalState.MISSED: text.style(fonts.SMALL, LILAC),
}


def goal_line(goal: Goal, contest: Contest) -> tuple[GoalState, str]:
    """A star needs the win too. A goal that was met in an earlier win of the series stays met."""
    if any(won.winners == (PLAYER,) and goal.met(won) for won in contest.series.matches[:-1]):
        return GoalState.MET, "✓"
    progress = goal.progress(contest.match)
    winner = None if contest.rules.hidden_prizes else contest.view.clinched_by
    if winner not in (None, PLAYER):
        return GoalState.MISSED, progress.text
    if progress.standing is not GoalState.MET:
        return progress.standing, progress.text
    if goal.kind == "comeback" and winner is None:  # so far, it has only been losing
        return GoalState.OPEN, "win it"
    return GoalState.MET, "✓"


def draw_goals(canvas: pygame.Surface, corner: Point, contest: Contest) -> None:
    if not contest.goals:
        return
    box = pygame.Rect(corner, _SIZE)
    draw_panel(canvas, "panel-black", box)
    for row, goal in enumerate(contest.goals):
        x, y = box.x + _MARGIN, box.y + _MARGIN + row * _ROW
        (standing, tally), word = goal_line(goal, contest), _WORDS.get(goal.kind, goal.kind)
        canvas.blit(
            sprite(f"ui/star-{'on' if standing is GoalState.MET else 'off'}"), (x - 2, y - 2)
        )
        text.write(canvas, word, (x + _STAR, y), _LOOKS[standing])
        text.write(canvas, tally, (box.right - _MARGIN - 1, y), _LOOKS[standing], "right")
        if standing is GoalState.MISSED:
            canvas.fill(RED, (x + _STAR - 1, y + 2, box.width - _STAR - 2 * _MARGIN + 2, 1))
