"""One match in the library: its spine in the list, and its cover beside it."""

import pygame

from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.palette import LIME, MIST, PINK, SILVER, SUITS, WHITE
from gops_arcade.graphics.sprites import PORTRAIT_SIZE, Mood, draw_panel, portrait, sprite
from gops_arcade.play import Summary
from gops_arcade.scenes.table.keeping import portrait_path
from gops_arcade.scenes.ui.rules_form import TIE_LABELS

_EYES = pygame.Rect(8, 13, 32, 15)  # of a portrait
# From a spine's corner.
_FACE, _NAMES, _DETAIL, _RESULT, _TOTALS, _STAR = (
    (3, 3),
    (39, 4),
    (39, 12),
    (157, 4),
    (157, 12),
    (161, 6),
)
_NAMES_WIDTH, _DETAIL_WIDTH = 94, 80
# From a cover's corner.
_CAPTION_Y, _FACES_Y, _NAME_Y, _SCORE_Y, _FACTS_Y = 7, 21, 75, 84, 103
_FACE_WIDTHS, _FACE_PITCHES = {2: 48, 3: 34}, {2: 62, 3: 42}
_MARGIN = 6
_RESULT_COLOURS = {"won": LIME, "lost": PINK, "drawn": SILVER}


def draw_spine(canvas: pygame.Surface, area: pygame.Rect, summary: Summary, chosen: bool) -> None:
    draw_panel(canvas, "panel" if chosen else "panel-dim", area)
    canvas.blit(_face(summary, 1, Mood.IDLE), area.move(_FACE), _EYES)
    alone = not any(sitter.is_person for sitter in summary.sitters[1:])
    named, link = (summary.sitters[1:], " & ") if alone else (summary.sitters, " v ")
    names = link.join(sitter.name for sitter in named)
    if fonts.measure(names, fonts.SMALL) > _NAMES_WIDTH:
        room = (_NAMES_WIDTH - fonts.measure(link, fonts.SMALL) * len(named)) // len(named)
        names = link.join(_fitted(sitter.name, room) for sitter in named)
    look = text.ACCENT if chosen else text.BRIGHT
    text.write(canvas, names, area.move(_NAMES).topleft, look)
    detail = _fitted(summary.label.caption or summary.label.mode, _DETAIL_WIDTH)
    text.write(canvas, detail, area.move(_DETAIL).topleft, text.QUIET)
    if alone:
        result = _result(summary, 0)
        look = text.style(fonts.SMALL, _RESULT_COLOURS[result])
        text.write(canvas, result, area.move(_RESULT).topleft, look, "right")
    totals = "-".join(map(str, summary.scores))
    text.write(canvas, totals, area.move(_TOTALS).topleft, text.BODY, "right")
    if summary.starred:
        canvas.blit(sprite("ui/star-on"), area.move(_STAR))


def draw_cover(canvas: pygame.Surface, area: pygame.Rect, summary: Summary) -> None:
    rules, label, room = summary.rules, summary.label, area.width - 2 * _MARGIN
    draw_panel(canvas, "panel", area)
    caption = _fitted(label.caption or label.mode, room)
    text.write(canvas, caption, (area.centerx, area.y + _CAPTION_Y), text.TITLE, "centre", room)
    width, pitch = _FACE_WIDTHS[rules.players], _FACE_PITCHES[rules.players]
    for seat, sitter in enumerate(summary.sitters):
        x = area.centerx + (2 * seat + 1 - rules.players) * pitch // 2
        mood = {"won": Mood.GLOATING, "lost": Mood.HURT}.get(_result(summary, seat), Mood.IDLE)
        face = _face(summary, seat, mood).subsurface(
            (PORTRAIT_SIZE - width) // 2, 0, width, PORTRAIT_SIZE
        )
        widgets.draw_bordered(canvas, face.get_rect(midtop=(x, area.y + _FACES_Y)), face, seat)
        name = _fitted(sitter.name, pitch - 2)
        text.write(canvas, name, (x, area.y + _NAME_Y), text.BRIGHT, "centre")
        look = text.style(fonts.NUMERALS, WHITE, SUITS[seat].pale, outline=True)
        text.write(canvas, str(summary.scores[seat]), (x, area.y + _SCORE_Y), look, "centre")
    facts = [
        f"{rules.cards} cards, {TIE_LABELS[rules.ties]}",
        *["hidden prizes"] * rules.hidden_prizes,
        *[f"match {label.number + 1} of a series"] * bool(label.number),
        label.played_at.replace("T", ", ").rpartition(":")[0],
    ]
    for row, fact in enumerate(facts):
        at = area.centerx, area.y + _FACTS_Y + row * text.LINE_HEIGHT
        text.write(canvas, _fitted(fact, room), at, text.style(fonts.SMALL, MIST), "centre")


def _face(summary: Summary, seat: int, mood: Mood) -> pygame.Surface:
    return portrait(portrait_path(summary.sitters[seat].portrait))[mood]


def _result(summary: Summary, seat: int) -> str:
    top = max(summary.scores)
    if summary.scores[seat] < top:
        return "lost"
    return "won" if summary.scores.count(top) == 1 else "drawn"


def _fitted(words: str, width: int) -> str:
    """Whole words where it can be, since names and captions come in any length."""
    if fonts.measure(words, fonts.SMALL) > width and words.lower().startswith("the "):
        words = words.partition(" ")[2]
    while fonts.measure(words, fonts.SMALL) > width and " " in words:
        words = words.rpartition(" ")[0].rstrip(" -,:&")
    return fonts.longest_start(words, fonts.SMALL, width)
