"""Whether the game is in front."""

import pygame

_HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)


class Focus:
    """It is in front until SDL says otherwise, since a console may never report a gain of focus."""

    EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, *_HIDING, *_SHOWING)

    def __init__(self) -> None:
        self.hidden = False
        self._focused = True

    @property
    def in_front(self) -> bool:
        return self._focused and not self.hidden

    def note(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._focused = False
        else:
            self.hidden = event.type in _HIDING
            self._focused |= event.type == pygame.WINDOWFOCUSGAINED
