"""Looks through simulated matches for puzzles, and sorts them by idea."""

from collections.abc import Iterator
from typing import NamedTuple

from gops_arcade.ai import Bot, Mind, play_match
from gops_arcade.ai.position import Position
from gops_arcade.ai.review import outlook
from gops_arcade.ai.solver import quick_points_matrix
from gops_arcade.rules import Match, Rules, View, next_seed
from gops_arcade.study.puzzles import Puzzle, best_reply, ideas

WANTED = {3: 3, 4: 3, 5: 2, 6: 2}  # for each idea, by cards left
# The most chance that a wrong card may keep against its best reply, so that it is plainly wrong.
_WRONG_KEEPS = {3: 0.5, 4: 0.75, 5: 0.95, 6: 0.98}
_PLAYER = Mind(habit="same-rank", spread=2.0)  # sensible, but loose enough to leave uneven hands


class Find(NamedTuple):
    puzzle: Puzzle
    is_highest: bool
    near_miss: float  # the most that a wrong card keeps: the more, the harder it is to rule out


class Collection:
    """Keeps the first puzzles found for each idea and size, and no two from one match."""

    def __init__(self) -> None:
        self._finds: dict[tuple[str, int], list[Find]] = {
            (idea.key, size): [] for idea in ideas() for size in WANTED
        }

    @property
    def is_full(self) -> bool:
        return all(len(finds) == WANTED[size] for (_, size), finds in self._finds.items())

    @property
    def puzzles(self) -> list[Puzzle]:
        return [
            find.puzzle
            for finds in self._finds.values()
            for find in sorted(finds, key=lambda find: (not find.is_highest, find.near_miss))
        ]

    def offer(self, finds: list[Find]) -> None:
        for find in filter(self._has_room_for, finds):
            self._finds[find.puzzle.idea, find.puzzle.cards_left].append(find)
            return

    def _has_room_for(self, find: Find) -> bool:
        idea, size = find.puzzle.idea, find.puzzle.cards_left
        kept = self._finds[idea, size]
        # Or "play the highest" would solve too many: it is the whole of the first idea already.
        if find.is_highest and idea != "cash-in":
            allowed = 0 if idea != "block" else 1 if size < 5 else WANTED[size]
            if sum(other.is_highest for other in kept) >= allowed:
                return False
        return len(kept) < WANTED[size] and find.near_miss <= _WRONG_KEEPS[size]


def simulated(seed: int, number: int) -> Match:
    """Every other match carries its ties."""
    rules = Rules.jackpot() if number % 2 else Rules.classic()
    return play_match(rules, [Bot(_PLAYER)] * 2, next_seed(seed, "puzzles", number))


def finds_in(match: Match) -> Iterator[Find]:
    """From either seat, the longest ending first."""
    for size in sorted(WANTED, reverse=True):
        position = match.after(match.rules.cards - size)
        for seat in match.rules.seats:
            view = position.view(seat)
            if _could_be_won(view) and len(sure := outlook(view).sure_cards) == 1:
                yield _find(position, view, sure[0])


def _idea(view: View, answer: int) -> str:
    theirs = view.hands[1 - view.seat]
    if view.pot:
        return "pot"
    if answer >= theirs[-1]:
        return "block" if answer == theirs[-1] else "cash-in"
    if answer == view.hand[0]:
        return "duck" if answer <= theirs[0] else "toll"
    return "fork"


def _could_be_won(view: View) -> bool:
    """A quick sieve: a card that is sure to win is also expected to end ahead."""
    return view.clinched_by is None and max(map(min, quick_points_matrix(Position.of(view)))) > 0


def _find(position: Match, view: View, answer: int) -> Find:
    bids = tuple((past.bids[view.seat], past.bids[1 - view.seat]) for past in position.history)
    puzzle = Puzzle(_idea(view, answer), position.rules.ties, position.prizes, bids, answer)
    near_miss = max(best_reply(view, card).chance for card in view.hand if card != answer)
    return Find(puzzle, answer == view.hand[-1], near_miss)
