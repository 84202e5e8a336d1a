"""Help for a player who wants it: the coach's suggestion, and what the assist gives away."""

from concurrent.futures import Future

from gops_arcade.ai import Thought, suggest
from gops_arcade.ai.mixes import likeliest
from gops_arcade.rules import View
from gops_arcade.scenes.game import Game


class Coach:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._asked: tuple[View, Future[int]] | None = None

    def suggestion(self, view: View) -> int | None:
        """None while the coach is switched off, or still thinking."""
        if not self._game.settings.coach:
            return None
        if self._asked is None or self._asked[0] is not view:
            self._asked = view, self._game.thinker.submit(suggest, view)
        _, answer = self._asked
        return answer.result() if answer.done() else None


def whispers(thought: Thought) -> list[str]:
    """A habit expects nothing of the player, so its own likeliest card is told as well."""
    lines = [f"expects {likeliest(thought.forecast)}"] if thought.forecast else []
    no_favourite = len(thought.mix) > 1 and max(thought.mix.values()) * len(thought.mix) < 1.01
    return [*lines, "any card" if no_favourite else f"likely {likeliest(thought.mix)}"]
