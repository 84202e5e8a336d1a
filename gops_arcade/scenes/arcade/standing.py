"""How a run stands, for the pause menu between two tables."""

import pygame

from gops_arcade.arcade import SLOTS, Run
from gops_arcade.content.assets import portrait_file
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel
from gops_arcade.scenes.arcade.art import charm_icon, hall
from gops_arcade.scenes.arcade.page import draw_lives, table_name
from gops_arcade.scenes.match.standing import CARD, paint_card

_FACE = widgets.portrait_area((CARD.x + 10, CARD.y + 24))
_SOCKET, _SOCKET_PITCH = pygame.Rect(CARD.x + 12, CARD.y + 88, 26, 26), 29


def paint_run(run: Run, canvas: pygame.Surface) -> None:
    canvas.blit(hall(run.number), (0, 0))
    paint_card(canvas, table_name(run.number), f"code {run.code}")
    widgets.draw_bordered(canvas, _FACE, widgets.face(portrait_file("cat"), Mood.IDLE, 0), 0)
    left = _FACE.right + 12
    text.write(canvas, "score", (left, _FACE.top), text.QUIET)
    text.write(canvas, f"{run.score:06}", (left, _FACE.top + 9), text.HEADLINE, width=90)
    draw_lives(canvas, (left, _FACE.bottom - 12), run.lives)
    for slot in range(SLOTS):
        socket = _SOCKET.move(slot * _SOCKET_PITCH, 0)
        draw_panel(canvas, "panel-dim", socket)
        if slot < len(run.charms):
            draw_centred(canvas, charm_icon(run.charms[slot].id), *socket.center)
