"""Endgames in which exactly one card wins, whatever the rival bids and however the prizes fall."""

import json
import tomllib
import zlib
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from gops_arcade.ai.review import outlook, replies
from gops_arcade.paths import assets_dir
from gops_arcade.rules import Match, Rules, TieRule, View

PUZZLES_FILE = "puzzles.json"


class Idea(NamedTuple):
    key: str
    name: str
    lesson: str


class Puzzle(NamedTuple):
    """Seat 0 is to bid, after the rounds in `bids`."""

    idea: str
    ties: TieRule
    prizes: tuple[int, ...]
    bids: tuple[tuple[int, ...], ...]
    answer: int

    @property
    def key(self) -> str:
        """Names the position, so that progress outlives a change in the puzzles' order."""
        return f"{zlib.crc32(repr((self.ties, self.prizes, self.bids)).encode()):08x}"

    @property
    def number(self) -> int:
        """Among the shipped puzzles of its idea, from 1."""
        return [puzzle for puzzle in puzzles() if puzzle.idea == self.idea].index(self) + 1

    @property
    def cards_left(self) -> int:
        return len(self.prizes) - len(self.bids)

    @property
    def match(self) -> Match:
        match = Match.deal(Rules(len(self.prizes), ties=self.ties), 0, self.prizes)
        for bids in self.bids:
            match = match.play(bids)
        return match


class Reply(NamedTuple):
    card: int
    chance: float  # that it leaves the player, with best play afterwards


@cache
def ideas() -> tuple[Idea, ...]:
    text = (assets_dir() / "text" / "ideas.toml").read_text("utf-8")
    return tuple(Idea(**idea) for idea in tomllib.loads(text)["idea"])


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """In playing order: by idea, and within each from easy to hard."""
    return parse_puzzles((assets_dir() / PUZZLES_FILE).read_text("utf-8"))


def parse_puzzles(text: str) -> tuple[Puzzle, ...]:
    return tuple(
        Puzzle(p["idea"], p["ties"], tuple(p["prizes"]), tuple(map(tuple, p["bids"])), p["answer"])
        for p in json.loads(text)
    )


def format_puzzles(found: Iterable[Puzzle]) -> str:
    return "[\n" + ",\n".join(json.dumps(puzzle._asdict()) for puzzle in found) + "\n]\n"


def best_reply(view: View, card: int) -> Reply:
    """The rival's most damaging answer to `card`; of several, the cheapest that takes the prize."""
    chances = replies(view, card)
    reply = min(chances, key=lambda bid: (round(chances[bid], 9), bid <= card, bid))
    return Reply(reply, chances[reply])


def best_replies(view: View) -> dict[int, Reply]:
    return {card: best_reply(view, card) for card in view.hand}


def winning_card(view: View) -> int:
    """In an ending that is won, the lowest card that keeps the win sure."""
    return outlook(view).sure_cards[0]


def idea_of(puzzle: Puzzle) -> Idea:
    return next(idea for idea in ideas() if idea.key == puzzle.idea)


def refutation(card: int, reply: Reply) -> str:
    """Why a wrong card is wrong, in a sentence."""
    if reply.card == card:
        blow = f"ties your {card}"
    elif reply.card > card:
        blow = f"beats your {card}"
    else:
        blow = f"lets you spend your {card} here"
    if round(100 * reply.chance) == 0:
        return f"My {reply.card} {blow}, and now the sure win is mine."
    return (
        f"My {reply.card} {blow}, and with best play your sure win is down to {reply.chance:.0%}."
    )


def hint(puzzle: Puzzle) -> str:
    """The idea, and the count from which every endgame is worked out."""
    view = puzzle.match.view(0)
    mine, theirs = puzzle.match.scores
    left = sum(puzzle.prizes[len(puzzle.bids) :]) + (view.pot or 0)
    margin = f"{'lead' if mine > theirs else 'trail'} by {abs(mine - theirs)}"
    standing = "are level" if mine == theirs else margin
    return f"{idea_of(puzzle).lesson} You {standing}, with {left} points still to play for."


def explanation(puzzle: Puzzle) -> str:
    """What the answer does to each reply."""
    card, theirs = puzzle.answer, puzzle.match.hands[1]
    lower, higher = [bid for bid in theirs if bid < card], [bid for bid in theirs if bid > card]
    deeds = []
    if lower:
        deeds.append(f"beats my {lower[-1]}{' or less' * (len(lower) > 1)}")
    if card in theirs:
        deeds.append(f"ties my {card}")
    if higher:
        deeds.append(f"draws out my {higher[0]}{' or more' * (len(higher) > 1)}")
    does = ", and ".join(deeds) if len(deeds) < 3 else "{}, {}, and {}".format(*deeds)
    return f"Your {card} {does}. Any other card gives me a chance."
