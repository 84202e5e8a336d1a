"""People and tournaments as JSON. Decoding raises ValueError or KeyError for anything damaged."""

from dataclasses import asdict, fields, replace
from typing import Any, TypeVar

from gops_arcade.formats import Format, Json, expect, expect_all
from gops_arcade.party.bouts import Bout, Fixture, Played
from gops_arcade.party.bracket import FIRST_PLACE, PLACES
from gops_arcade.party.people import People, Rivalry, TallyRow
from gops_arcade.party.person import Person
from gops_arcade.party.tournament import TURNS, Plan, Tournament, TournamentKind
from gops_arcade.play.codec import decode_rules
from gops_arcade.play.series import LENGTHS
from gops_arcade.rules import Round, Rules

T = TypeVar("T")
TOURNAMENT_VERSION = 1
_ANYONE = Person("", "", "")


def encode_tournament(tournament: Tournament) -> Json:
    return {
        "version": TOURNAMENT_VERSION,
        "plan": _encode_plan(tournament.plan),
        "seed": tournament.seed,
        "entrants": list(map(asdict, tournament.entrants)),
        "places": list(tournament.places),
        "absent": list(tournament.absent),
        "bouts": list(map(_encode_bout, tournament.bouts)),
        "cut_short": tournament.cut_short,
    }


def decode_tournament(data: object) -> Tournament:
    data = expect(data, dict)
    if expect(data["version"], int) > TOURNAMENT_VERSION:
        raise ValueError("it is from a newer version of the game")
    tournament = Tournament(
        _decode_plan(expect(data["plan"], dict)),
        expect(data["seed"], int),
        tuple(map(_decode_person, expect_all(data["entrants"], dict))),
        expect_all(data["places"], str),
        expect_all(data["absent"], str),
        tuple(map(_decode_bout, expect_all(data["bouts"], dict))),
        expect(data.get("cut_short", False), bool),
    )
    keys = sorted({person.key for person in tournament.entrants})
    mentioned = {*tournament.absent, *(k for bout in tournament.bouts for k in bout.fixture.pair)}
    placed = sorted(filter(None, tournament.places))
    if placed != keys or len(tournament.places) != len(PLACES) or not mentioned <= set(keys):
        raise ValueError("its players do not fit its bouts")
    if len(keys) != len(tournament.entrants) or len(tournament.present) < 2:
        raise ValueError("it has too few players")
    return tournament


def _encode_plan(plan: Plan) -> Json:
    return asdict(plan) | {"kind": plan.kind.value}


def _decode_plan(data: Json) -> Plan:
    length, turns = expect(data["length"], int), expect(data["turns"], int)
    rules = decode_rules(data["rules"])
    if length not in LENGTHS or turns not in TURNS or rules.players != 2:
        raise ValueError("its plan is not one that the game offers")
    return Plan(TournamentKind(data["kind"]), rules, length, turns, expect(data["handicaps"], bool))


def _encode_bout(bout: Bout) -> Json:
    pair, stage, node = bout.fixture
    matches = [
        {
            "head_start": list(match.head_start),
            "rounds": [[r.prize, *r.bids, r.winner, r.awarded] for r in match.rounds],
            "scores": list(match.scores),
        }
        for match in bout.matches
    ]
    fixture = {"pair": list(pair), "stage": stage, "node": node}
    return fixture | {"winner": bout.winner, "matches": matches}


def _decode_bout(data: Json) -> Bout:
    fixture = Fixture(
        _two(data["pair"], str), expect(data["stage"], str), expect(data["node"], int)
    )
    if data["winner"] not in fixture.pair or fixture.node not in range(FIRST_PLACE):
        raise ValueError("a bout has no such winner or place")
    matches = (
        Played(
            _two(match["head_start"], int),
            tuple(map(_decode_round, expect_all(match["rounds"], list))),
            _two(match["scores"], int),
        )
        for match in expect_all(data["matches"], dict)
    )
    return Bout(fixture, data["winner"], tuple(matches))


def _decode_round(row: list[Any]) -> Round[int]:
    prize, *bids, winner, awarded = row
    if not all(expect(card, int) in Rules().deck for card in (prize, *bids)):
        raise ValueError("a round has a card that no deck has")
    seat = None if winner is None else expect(winner, int)
    return Round(expect(prize, int), _two(bids, int), seat, expect(awarded, int))


def _encode_people(people: People) -> Json:
    return {
        "people": list(map(asdict, people.known.values())),
        "rivalries": [{"pair": pair} | r._asdict() for pair, r in people.rivalries.items()],
        "titles": people.titles,
        "tally": [row._asdict() | {"person": asdict(row.person)} for row in people.tally.values()],
        "last_played": people.last_played,
        "counted": people.counted,
        "numbered": people.numbered,
        "devices": people.devices,
    }


def _decode_people(data: Json) -> People:
    tally = (
        TallyRow(_decode_person(row["person"]), *_counts(row, "wins", "played"))
        for row in expect_all(data["tally"], dict)
    )
    return People(
        {person.key: person for person in map(_decode_person, expect_all(data["people"], dict))},
        {
            _two(row["pair"], str): _decode_rivalry(row)
            for row in expect_all(data["rivalries"], dict)
        },
        {key: expect(count, int) for key, count in expect(data["titles"], dict).items()},
        {row.person.key: row for row in tally},
        expect(data["last_played"], int),
        list(expect_all(data["counted"], str)),
        expect(data["numbered"], int),
        decode_holders(data.get("devices", {})),
    )


def decode_holders(data: object) -> dict[str, str]:
    """A person's key for each device's identity."""
    return {device: expect(key, str) for device, key in expect(data, dict).items()}


def _decode_rivalry(data: Json) -> Rivalry:
    wins, losses, draws = _counts(data, "wins", "losses", "draws")
    margins = expect_all(data["margins"], float)
    if not all(-1 <= margin <= 1 for margin in margins):
        raise ValueError("a margin is more than all the prizes")
    return Rivalry(wins, losses, draws, margins)


def _decode_person(data: object) -> Person:
    data = expect(data, dict)
    kinds = {part.name: type(getattr(_ANYONE, part.name)) for part in fields(Person)}
    return replace(_ANYONE, **{name: expect(data[name], kind) for name, kind in kinds.items()})


def _counts(data: Json, *names: str) -> list[int]:
    return [expect(data[name], int) for name in names]


def _two(data: object, kind: type[T]) -> tuple[T, T]:
    first, second = expect_all(data, kind)
    return first, second


PEOPLE_FORMAT = Format(1, _encode_people, _decode_people)
PLAN_FORMAT = Format(1, _encode_plan, _decode_plan)
