"""Which pictures, sounds and music belong to a charm, and to each stretch of a run."""

import pygame

from gops_arcade.graphics.sprites import picture, sheet

ROOMS = ("neon", "ballroom", "aquarium")
_TABLES_IN_A_ROOM = 4
_STAND_IN = "unknown"


def charm_icon(charm_id: str) -> pygame.Surface:
    """18x18. A new charm can be played before it has been drawn."""
    return sheet("sprites/charms")[_drawn(charm_id)]


def charm_sound(charm_id: str) -> str:
    return f"charm-{_drawn(charm_id)}"


def _drawn(charm_id: str) -> str:
    return charm_id if charm_id in sheet("sprites/charms") else _STAND_IN


def room(table: int) -> str:
    """The backdrop for a table, counted from 1. Overtime goes round the rooms again."""
    return ROOMS[(table - 1) // _TABLES_IN_A_ROOM % len(ROOMS)]


def hall(table: int) -> pygame.Surface:
    """The same room with no table in it."""
    return picture(f"arcade/{room(table)}-hall")


def music(table: int) -> str:
    return "arcade" if table <= 2 * _TABLES_IN_A_ROOM else "arcade-deep"
