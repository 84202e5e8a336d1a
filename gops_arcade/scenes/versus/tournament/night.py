"""A tournament in progress: who holds which pad, the bouts in hand, and keeping it all."""

from collections.abc import Mapping, Sequence

from gops_arcade.controls import Device
from gops_arcade.formats import Json, expect
from gops_arcade.party import Bout, Person, Tournament
from gops_arcade.party.bouts import Fixture
from gops_arcade.party.codec import decode_holders, decode_tournament, encode_tournament
from gops_arcade.play import Series, decode_series, encode_series
from gops_arcade.rules import next_seed
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.scenes.versus.company import Company
from gops_arcade.scenes.versus.handicap import suggestion
from gops_arcade.scenes.versus.start import CouchFlow, couch_contest

MODE = "tournament"


class Night:
    def __init__(self, game: Game, tournament: Tournament, holders: Mapping[str, str]) -> None:
        """`holders` has who had each pad last, by an identity that outlasts an unplugging."""
        self.game = game
        self.company = Company(game)
        self.tournament = tournament
        self.holders = dict(holders)
        self._in_hand: dict[str, Json] = {}  # unfinished bouts, by their pair
        self._encoded = encode_tournament(tournament)

    @classmethod
    def restore(cls, game: Game, state: Json) -> "Night":
        night = cls(game, decode_tournament(state[MODE]), decode_holders(state.get("pads", {})))
        night._in_hand = dict(expect(state["in_hand"], dict))
        for person in night.tournament.entrants:
            night.tournament = night.tournament.with_changed(night.company.people.latest(person))
        return night

    @property
    def pads(self) -> list[Device]:
        controls = self.game.controls
        present = {device.identity: device for device in (*controls.keyboards, *controls.pads)}
        return [present[identity] for identity in self.holders if identity in present]

    def pair(self, fixture: Fixture) -> list[Person]:
        return list(map(self.tournament.person, fixture.pair))

    def change(self, tournament: Tournament) -> None:
        self.tournament, self._encoded = tournament, encode_tournament(tournament)
        if champion := tournament.champion:
            self.company.people.crown(champion)
            self.company.save()
        self._keep()

    def end(self) -> None:
        self.game.store.waiting.clear(MODE)

    def assign_pads(self, pair: Sequence[Person]) -> list[Device | None]:
        """Whoever has a pad keeps it. With too few to go round, they share."""
        pads, keys = self.pads, [person.key for person in pair]
        kept = {key: pad for pad in pads if (key := self.holders[pad.identity]) in keys}
        spare = [pad for pad in pads if pad not in kept.values()]
        return [
            None
            if person.is_computer or not pads
            else kept.get(person.key) or (spare.pop(0) if spare else pads[0])
            for person in pair
        ]

    def note_holders(self, contest: Contest) -> None:
        """Whoever has moved to another pad has put the first one down."""
        held = {p.device.identity: p.key for p in contest.people.values() if p.device}
        keys = {player.key for player in contest.people.values()}
        self.holders = {pad: "" if key in keys else key for pad, key in self.holders.items()} | held

    def is_in_hand(self, fixture: Fixture) -> bool:
        return _name(fixture) in self._in_hand

    def head_start(self, fixture: Fixture) -> list[int]:
        plan = self.tournament.plan
        suggested = suggestion(self.company.people, self.pair(fixture), plan.rules)
        return list(suggested) if suggested and plan.handicaps else [0, 0]

    def contest(
        self, fixture: Fixture, devices: Sequence[Device | None], head_start: Sequence[int]
    ) -> Contest | None:
        """The bout, from where it was left. None, and a notice, if a computer's level has gone."""
        plan, game = self.tournament.plan, self.game
        try:
            players = self.company.seat(self.pair(fixture), devices)
        except ValueError as error:
            game.store.notices.append(f"This bout cannot be played: {error}. Let them leave.")
            return None
        seed = next_seed(self.tournament.seed, "bout", len(self.tournament.bouts))
        caption = fixture.stage or plan.kind.value
        fresh = couch_contest(players, plan.rules, plan.length, seed, head_start, caption)
        return fresh.with_series(self._series_in_hand(fixture) or fresh.series)

    def take_in(self, fixture: Fixture, contest: Contest) -> None:
        """A match has been dealt, or a round played."""
        series = contest.series
        self.note_holders(contest)
        if series.champion is None:
            self._in_hand[_name(fixture)] = encode_series(series)
            self._keep(series.key)
        else:
            self._in_hand.pop(_name(fixture), None)
            self.change(self.tournament.after(Bout.of(fixture, series, series.champion)))

    def _series_in_hand(self, fixture: Fixture) -> Series | None:
        if not self.is_in_hand(fixture):
            return None
        try:
            series = decode_series(self._in_hand[_name(fixture)])
            if series.rules == self.tournament.plan.rules and series.champion is None:
                return series
        except (ValueError, KeyError):
            pass
        self.game.store.notices.append("The saved bout is damaged, so it starts again.")
        return None

    def _keep(self, key: str = "") -> None:
        state = {MODE: self._encoded, "in_hand": dict(self._in_hand), "pads": dict(self.holders)}
        self.game.store.waiting.put(MODE, state, key)


def _name(fixture: Fixture) -> str:
    return " v ".join(fixture.pair)


class BoutFlow(CouchFlow):
    """The night keeps it for Continue, so it does not wait by itself."""

    mode = MODE

    def __init__(self, night: Night, fixture: Fixture, contest: Contest) -> None:
        super().__init__(night.game, contest)
        self._night = night
        self._fixture = fixture

    def match_scene(self, sitting: Sitting) -> Scene:
        self.on_round()  # so that the record's key is saved before the record
        return super().match_scene(sitting)

    def on_round(self) -> None:
        super().on_round()
        self._night.take_in(self._fixture, self.contest)

    def onward(self) -> list[Button]:
        board = self.game.stack.pop
        if self.contest.series.champion is None:
            return [Button("next match", self.next_match), Button("standings", board)]
        return [Button("onward", board)]

    def exits(self) -> list[Button]:
        stack = self.game.stack
        return [Button("standings", stack.pop), Button("save and quit", stack.return_to_bottom)]

    def back_out(self) -> None:
        self.game.stack.pop()
