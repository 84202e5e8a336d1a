"""How a match stands, for the pause menu: who is playing, the score, the rules and the goals."""

import pygame

from gops_arcade.content.goals import GoalState
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.palette import INDIGO, SUITS, WHITE
from gops_arcade.graphics.scenery import backdrop
from gops_arcade.graphics.sprites import PORTRAIT_SIZE, Mood, draw_panel
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.table.goal_card import goal_line
from gops_arcade.scenes.ui.names import short_name
from gops_arcade.scenes.ui.rules_form import describe

CARD = pygame.Rect(146, 32, 167, 126)
_FACES_Y, _RULE_Y, _LINE = CARD.y + 19, CARD.y + 92, 10
_FACES_X = {2: (8, 111), 3: (6, 60, 114)}
_MARGIN = 8


def paint_card(canvas: pygame.Surface, caption: str, note: str) -> None:
    draw_panel(canvas, "panel-black", CARD)
    room = CARD.width - 3 * _MARGIN - fonts.measure(note, fonts.SMALL)
    caption = caption and fonts.longest_start(caption, fonts.SMALL, room)
    text.write(canvas, caption, (CARD.x + _MARGIN, CARD.y + 6), text.TITLE, width=room)
    text.write(canvas, note, (CARD.right - _MARGIN, CARD.y + 7), text.BODY, "right")


def paint_standing(contest: Contest, canvas: pygame.Surface) -> None:
    canvas.blit(backdrop(contest.backdrop), (0, 0))
    rules = contest.rules
    round_number = min(len(contest.view.history) + 1, rules.cards)
    paint_card(canvas, contest.caption, f"round {round_number}/{rules.cards}")
    for seat, x in enumerate(_FACES_X[rules.players]):
        _paint_player(canvas, contest, seat, CARD.x + x)
    if rules.players == 2:
        text.write(canvas, "vs", (CARD.centerx, _FACES_Y + 18), text.HEADLINE, "centre")
    canvas.fill(INDIGO, (CARD.x + _MARGIN, _RULE_Y + 4, CARD.width - 2 * _MARGIN, 1))
    _paint_terms(canvas, contest)


def _paint_player(canvas: pygame.Surface, contest: Contest, seat: int, x: int) -> None:
    player, scores = contest.players[seat], contest.view.scores
    mood = Mood.THINKING
    if scores and min(scores) < max(scores):
        mood = Mood.GLOATING if scores[seat] == max(scores) else Mood.IDLE
    area = widgets.portrait_area((x, _FACES_Y))
    widgets.draw_bordered(canvas, area, widgets.face(player.portrait, mood, 0), seat)
    name = short_name(player.name, PORTRAIT_SIZE + 4)
    text.write(
        canvas,
        name,
        (area.centerx, area.bottom + 5),
        text.style(fonts.SMALL, SUITS[seat].pale),
        "centre",
    )
    look = text.style(fonts.HEADING, WHITE, WHITE, SUITS[seat].pale)
    text.write(
        canvas,
        str(scores[seat]) if scores else "?",
        (area.centerx, area.bottom + 12),
        look,
        "centre",
    )


def _paint_terms(canvas: pygame.Surface, contest: Contest) -> None:
    """The star goals, or where there are none, the rules."""
    left, y = CARD.x + _MARGIN, _RULE_Y + 9
    if not contest.goals:
        words = " ♦ ".join(describe(contest.rules, contest.series.length))
        box = pygame.Rect(left, y + 2, CARD.width - 2 * _MARGIN, 2 * text.LINE_HEIGHT)
        text.write_wrapped(canvas, words, box, text.BODY, "centre")
    for goal in contest.goals:
        standing, tally = goal_line(goal, contest)
        look = {GoalState.MET: text.ACCENT, GoalState.MISSED: text.QUIET}.get(standing, text.BRIGHT)
        tally = "missed" if standing is GoalState.MISSED else tally
        widgets.draw_stars(canvas, (left, y - 2), (standing is GoalState.MET,))
        text.write(canvas, goal.label, (left + 12, y), look)
        text.write(canvas, tally, (CARD.right - _MARGIN, y), look, "right")
        y += _LINE
