"""The ceremony's awards. Each goes to whoever did most of something, in bids that they chose."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gops_arcade.party.bouts import Played
from gops_arcade.party.person import Person
from gops_arcade.party.tournament import Tournament

MOST_AWARDS = 6
MOST_EXCHANGES = 3  # that an award shows


class Exchange(NamedTuple):
    """A round, from one seat."""

    prize: int
    mine: int
    theirs: int
    awarded: int


class Award(NamedTuple):
    title: str
    person: Person
    reason: str
    exchanges: tuple[Exchange, ...]  # that earned it, the dearest first


class _Side(NamedTuple):
    """A match from one seat."""

    match: Played
    seat: int
    rival: str

    def exchanges(self) -> list[Exchange]:
        seat, rounds = self.seat, self.match.rounds
        return [Exchange(r.prize, r.bids[seat], r.bids[1 - seat], r.awarded) for r in rounds]


class _Claim(NamedTuple):
    strength: int
    words: str
    exchanges: Sequence[Exchange]


_Judge = Callable[[Sequence[_Side]], Iterator[_Claim]]


def _exchanges(sides: Sequence[_Side]) -> Iterator[tuple[Exchange, str]]:
    """Each with the rival's name."""
    return ((exchange, side.rival) for side in sides for exchange in side.exchanges())


def _counting(counts: Callable[[int, int], bool], words: str) -> _Judge:
    def judge(sides: Sequence[_Side]) -> Iterator[_Claim]:
        counted = [each for each, _ in _exchanges(sides) if counts(each.mine, each.theirs)]
        if len(counted) > 1:
            yield _Claim(len(counted), words.format(len(counted)), counted)

    return judge


def _bargains(sides: Sequence[_Side]) -> Iterator[_Claim]:
    for each, rival in _exchanges(sides):
        if each.theirs < each.mine < each.prize:
            words = f"Took the {each.prize} from {rival} with only {_a(each.mine)}."
            yield _Claim(each.prize - each.mine, words, [each])


def _overbids(sides: Sequence[_Side]) -> Iterator[_Claim]:
    for each, rival in _exchanges(sides):
        if (waste := each.mine - each.theirs) > 2:
            yield _Claim(waste, f"Spent {_a(each.mine)} to beat {rival}'s {each.theirs}.", [each])


def _pots(sides: Sequence[_Side]) -> Iterator[_Claim]:
    for each, rival in _exchanges(sides):
        if each.mine > each.theirs and each.awarded > each.prize:
            yield _Claim(each.awarded, f"Took {each.awarded} points at once from {rival}.", [each])


def _comebacks(sides: Sequence[_Side]) -> Iterator[_Claim]:
    for side in sides:
        match, seat, rival = side
        behind = [match.head_start[1 - seat] - match.head_start[seat]]
        for played in match.rounds:
            behind.append(behind[-1] + played.awarded * (-1 if played.winner == seat else 1))
        if (worst := max(behind)) > 1 and match.scores[seat] > match.scores[1 - seat]:
            since = side.exchanges()[behind.index(worst) :]
            won = [each for each in since if each.mine > each.theirs]
            yield _Claim(worst, f"Was {worst} points behind {rival}, and won.", won)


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
    contests = {title: best for title in JUDGES if (best := _best(title, sides))}
    given: list[Award] = []
    while contests and len(given) < MOST_AWARDS:
        held = Counter(award.person for award in given)
        claims = (award for best in contests.values() for award in best)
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


def _best(title: str, sides: dict[Person, list[_Side]]) -> list[Award]:
    """Everyone who shares the strongest claim."""
    claims = [(person, claim) for person, own in sides.items() for claim in JUDGES[title](own)]
    top = max((claim.strength for _, claim in claims), default=0)
    return [
        Award(title, person, words, tuple(sorted(exchanges, reverse=True)[:MOST_EXCHANGES]))
        for person, (strength, words, exchanges) in claims
        if strength == top
    ]
