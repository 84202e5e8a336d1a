"""Which puzzles have been solved, as study.json holds it."""

from dataclasses import dataclass, field

from gops_arcade.formats import Format, Json, expect_all
from gops_arcade.study.puzzles import Puzzle

FILE = "study.json"


@dataclass
class PuzzleProgress:
    """Both hold puzzles' keys."""

    solved: set[str] = field(default_factory=set)
    missed: set[str] = field(default_factory=set)  # before it was solved, or instead

    def record(self, puzzle: Puzzle, is_right: bool) -> None:
        if puzzle.key not in self.solved:
            (self.solved if is_right else self.missed).add(puzzle.key)

    def is_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.key in self.solved

    def is_starred(self, puzzle: Puzzle) -> bool:
        """Solved at the first try."""
        return self.is_solved(puzzle) and puzzle.key not in self.missed


def _encode(progress: PuzzleProgress) -> Json:
    return {"solved": sorted(progress.solved), "missed": sorted(progress.missed)}


def _decode(data: Json) -> PuzzleProgress:
    return PuzzleProgress(*(set(expect_all(data[name], str)) for name in ("solved", "missed")))


FORMAT = Format(1, _encode, _decode)
