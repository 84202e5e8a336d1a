"""A tournament as a picture: a bracket, or a table."""

import pygame

from gops_arcade.graphics import text
from gops_arcade.graphics.palette import GOLD, LILAC
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.party import Tournament, TournamentKind
from gops_arcade.party.bracket import FINAL, FIRST_PLACE, Bracket, depth
from gops_arcade.party.tournament import Standing
from gops_arcade.scenes.versus.looks import draw_chip, small_face

AREA = pygame.Rect(6, 26, 308, 116)
_CHIP_WIDTH, _COLUMN_PITCH, _TROPHY_WIDTH = 80, 88, 44
_TALLEST_ROW, _HEADER = 24, 12
_NAME_LEFT, _NUMBER_XS, _EXTRAS_LEFT = 18, (112, 134, 160), 182
_HEAD_WIDTH, _WIDEST_CELL = 14, 32
_PLACINGS = ("at the table", "next", "2nd in line", "3rd in line")


def draw_chart(canvas: pygame.Surface, tournament: Tournament) -> None:
    if tournament.plan.kind is TournamentKind.KNOCKOUT:
        _draw_bracket(canvas, tournament)
    else:
        _draw_table(canvas, tournament)


def _layout(bracket: Bracket) -> dict[int, pygame.Rect]:
    """A box for each side of every bout, and the trophy's. A bye goes straight to its bout."""
    sides = [n for n in range(FINAL + 1, 2 * FIRST_PLACE) if bracket.is_contested(n // 2)]
    columns = max(map(depth, sides))
    left = AREA.centerx - (columns * _COLUMN_PITCH + _TROPHY_WIDTH) // 2
    pitch = AREA.height // (len(sides) // 2 + 1)
    rows = iter(range(AREA.top + pitch // 2, AREA.bottom, pitch))
    boxes: dict[int, pygame.Rect] = {}

    def place(node: int) -> int:
        if bracket.is_contested(node):
            y = (place(2 * node) + place(2 * node + 1)) // 2
        elif node >= FIRST_PLACE:
            y = next(rows)
        else:
            y = place(2 * node + bracket.is_empty(2 * node))
        if node in sides or node == FINAL:
            height = min(pitch, _TALLEST_ROW)
            x = left + (columns - depth(node)) * _COLUMN_PITCH
            boxes[node] = pygame.Rect(x, y - height // 2, _CHIP_WIDTH, height)
        return y

    place(FINAL)
    return boxes


def _draw_bracket(canvas: pygame.Surface, tournament: Tournament) -> None:
    bracket, fixture = tournament.bracket, tournament.fixture
    boxes = _layout(bracket)
    trophy = boxes[FINAL]
    for node, box in boxes.items():
        if node == FINAL:
            continue
        key, bout = bracket.holder(node), bracket.bouts.get(node // 2)
        won = bool(bout and bout.winner == key)
        goal = next(boxes[n] for steps in (1, 2, 3) if (n := node >> steps) in boxes)
        bend = box.right + (_COLUMN_PITCH - _CHIP_WIDTH) // 2
        end = goal.x + _TROPHY_WIDTH // 4 * (goal is trophy), goal.centery
        path = box.midright, (bend, box.centery), (bend, goal.centery), end
        pygame.draw.lines(canvas, GOLD if won else LILAC, False, path)
        if key is None:
            draw_panel(canvas, "panel-idle", box)
            text.write(canvas, "?", (box.centerx, box.centery - 2), text.QUIET, "centre")
            continue
        is_next = fixture is not None and fixture.node == node // 2
        out = not won and (bout is not None or key in tournament.absent)
        style = (
            "panel-neon" if is_next else "panel" if won else "panel-idle" if out else "panel-dim"
        )
        draw_chip(canvas, box, tournament.person(key), style, out)
    draw_centred(canvas, sprite("party/trophy"), trophy.x + _TROPHY_WIDTH // 2, trophy.centery)


def _draw_table(canvas: pygame.Surface, tournament: Tournament) -> None:
    standings = tournament.standings
    pitch = min((AREA.height - _HEADER) // len(standings), _TALLEST_ROW)
    draw_panel(canvas, "panel-black", AREA.inflate(4, 2))
    for words, x in zip(("won", "lost", "+/-"), _NUMBER_XS, strict=True):
        text.write(canvas, words, (x, AREA.y + 4), text.QUIET, "centre")
    is_league = tournament.plan.kind is TournamentKind.LEAGUE
    if not is_league:
        text.write(canvas, "lives", (_EXTRAS_LEFT, AREA.y + 4), text.QUIET)
    for place, standing in enumerate(standings):
        row = pygame.Rect(_NAME_LEFT, AREA.y + _HEADER + place * pitch, 0, pitch)
        row.width = AREA.right - row.x - 1
        _draw_row(canvas, tournament, standing, row)
        text.write(canvas, str(place + 1), (AREA.x + 6, row.centery - 3), text.TITLE, "centre")
        if is_league:
            head = small_face(standing.person.character, (_HEAD_WIDTH, _HEADER - 2))
            draw_centred(canvas, head, _column_x(place, len(standings)), AREA.y + _HEADER // 2)
            _draw_results(canvas, tournament, standing.person.key, row.centery)
        else:
            _draw_turns(canvas, tournament, standing.person.key, row)


def _draw_row(
    canvas: pygame.Surface, tournament: Tournament, standing: Standing, row: pygame.Rect
) -> None:
    key, fixture = standing.person.key, tournament.fixture
    style = "panel-neon" if fixture and key in fixture.pair else "panel-idle"
    draw_chip(canvas, row, standing.person, style, key in tournament.absent)
    won, lost, lead = _NUMBER_XS
    text.write(canvas, str(standing.wins), (won, row.centery - 3), text.STRONG, "centre")
    text.write(canvas, str(standing.losses), (lost, row.centery - 2), text.BODY, "centre")
    words = f"{standing.lead:+}" if standing.lead else "0"
    text.write(canvas, words, (lead, row.centery - 2), text.BODY, "centre")


def _column_x(column: int, columns: int) -> int:
    cell = min((AREA.right - 4 - _EXTRAS_LEFT) // columns, _WIDEST_CELL)
    return _EXTRAS_LEFT + column * cell + cell // 2


def _draw_results(canvas: pygame.Surface, tournament: Tournament, key: str, y: int) -> None:
    met = {frozenset(b.fixture.pair): b.winner for b in tournament.bouts if not b.fixture.stage}
    for column, other in enumerate(tournament.standings):
        x = _column_x(column, len(tournament.standings))
        winner = met.get(frozenset((key, other.person.key)))
        if winner == key:
            draw_centred(canvas, sprite("ui/star-on"), x, y)
        elif winner:
            text.write(canvas, "x", (x, y - 2), text.QUIET, "centre")
        elif tournament.will_meet(key, other.person.key):
            draw_centred(canvas, sprite("ui/dot-off"), x, y)
        elif other.person.key != key:
            text.write(canvas, "-", (x, y - 2), text.QUIET, "centre")


def _draw_turns(canvas: pygame.Surface, tournament: Tournament, key: str, row: pygame.Rect) -> None:
    for turn in range(tournament.plan.turns):
        heart = sprite(f"party/turn-{'on' if turn < tournament.turns_left(key) else 'off'}")
        draw_centred(canvas, heart, _EXTRAS_LEFT + 6 + turn * 9, row.centery)
    fixture, words = tournament.fixture, "left" if key in tournament.absent else "done"
    line = [k for k in tournament.queue if not fixture or k not in fixture.pair]
    if fixture and key in fixture.pair:
        words = _PLACINGS[0]
    elif key in line and fixture:
        place = line.index(key) + 1
        words = _PLACINGS[place] if place < len(_PLACINGS) else f"{place}th in line"
    text.write(canvas, words, (row.right - 6, row.centery - 2), text.ACCENT, "right")
