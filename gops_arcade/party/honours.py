"""The ceremony's awards. Each goes to whoever did most of something, in bids that they chose."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gops_arcade.party.bouts import Played
from gops_arcade.party.person import Person
from gops_arcade.party.tournament import Tournament
from gops_arcade.rules import Round

MOST_AWARDS = 6


class Award(NamedTuple):
    title: str
    person: Person
    reason: str


class _Side(NamedTuple):
    """A match from one seat."""

    match: Played
    seat: int
    rival: str

    def rounds(self) -> Iterator[tuple[Round[int], int, int]]:
        """With this seat's bid, and the other's."""
        return ((r, r.bids[self.seat], r.bids[1 - self.seat]) for r in self.match.rounds)


_Claim = tuple[int, str]  # how strong it is, and its words
_Judge = Callable[[Sequence[_Side]], Iterator[_Claim]]


def _counting(counts: Callable[[int, int], bool], words: str) -> _Judge:
    def judge(sides: Sequence[_Side]) -> Iterator[_Claim]:
        times = sum(counts(mine, theirs) for side in sides for _, mine, theirs in side.rounds())
        if times > 1:
            yield times, words.format(times)

    return judge


def _bargains(sides: Sequence[_Side]) -> Iterator[_Claim]:
    for side in sides:
        for played, mine, theirs in side.rounds():
            if theirs < mine < played.prize:
                words = f"Took the {played.prize} from {side.rival} with only {_a(mine)}."
                yield played.prize - mine, words


def _overbids(sides: Sequence[_Side]) -> Iterator[_Claim]:
    for side in sides:
        for _, mine, theirs in side.rounds():
            if mine - theirs > 2:
                yield mine - theirs, f"Spent {_a(mine)} to beat {side.rival}'s {theirs}."


def _pots(sides: Sequence[_Side]) -> Iterator[_Claim]:
    for side in sides:
        for played, mine, theirs in side.rounds():
            if mine > theirs and played.awarded > played.prize:
                yield played.awarded, f"Took {played.awarded} points at once from {side.rival}."


def _comebacks(sides: Sequence[_Side]) -> Iterator[_Claim]:
    for match, seat, rival in sides:
        behind = worst = match.head_start[1 - seat] - match.head_start[seat]
        for played in match.rounds:
            behind += -played.awarded if played.winner == seat else played.awarded
            worst = max(worst, behind)
        if worst > 1 and match.scores[seat] > match.scores[1 - seat]:
            yield worst, f"Was {worst} points behind {rival}, and won."


def _a(card: int) -> str:
    return f"an {card}" if card in (8, 11) else f"a {card}"


JUDGES: dict[str, _Judge] = {
    "sharpshooter": _counting(lambda a, b: a == b + 1, "Won {} prizes by exactly one."),
    "bargain hunter": _bargains,
    "comeback": _comebacks,
    "jackpot": _pots,
    "big spender": _overbids,
    "mind reader": _counting(lambda a, b: a == b, "Bid the very same card {} times."),
    "decoy": _counting(lambda a, b: 3 * a <= b, "Drew out a far higher card {} times."),
    "heartbreak": _counting(lambda a, b: a == b - 1, "Lost {} prizes by exactly one."),
}


def awards(tournament: Tournament) -> list[Award]:
    """For people, not computers. Where there is a choice, they go to those who have fewest."""
    sides = _sides(tournament)
    contests = {title: best for title, judge in JUDGES.items() if (best := _best(judge, sides))}
    given: list[Award] = []
    while contests and len(given) < MOST_AWARDS:
        held = Counter(award.person for award in given)
        claims = (Award(title, *leader) for title, best in contests.items() for leader in best)
        given.append(min(claims, key=lambda award: held[award.person]))
        del contests[given[-1].title]
    return given


def _sides(tournament: Tournament) -> dict[Person, list[_Side]]:
    sides: dict[Person, list[_Side]] = {p: [] for p in tournament.entrants if not p.is_computer}
    for bout in tournament.bouts:
        pair = list(map(tournament.person, bout.fixture.pair))
        for seat, person in enumerate(pair):
            if person in sides:
                sides[person] += [_Side(m, seat, pair[1 - seat].name) for m in bout.matches]
    return sides


def _best(judge: _Judge, sides: dict[Person, list[_Side]]) -> list[tuple[Person, str]]:
    """Everyone who shares the strongest claim."""
    claims = [(person, claim) for person, own in sides.items() for claim in judge(own)]
    top = max((strength for _, (strength, _) in claims), default=0)
    return [(person, words) for person, (strength, words) in claims if strength == top]
