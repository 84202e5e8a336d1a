"""Whole tournaments through virtual pads."""

import pytest
from virtual_pad import VirtualPad

from gops_arcade.controls import Action
from gops_arcade.party import Plan, TournamentKind
from gops_arcade.rules import Rules
from gops_arcade.scenes.match.reconnect import ReconnectScene
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.title.scene import TitleScene
from gops_arcade.scenes.versus.company import Company
from gops_arcade.scenes.versus.tournament.arrivals import ArrivalsScene
from gops_arcade.scenes.versus.tournament.board import BoardScene
from gops_arcade.scenes.versus.tournament.ceremony import CeremonyScene
from gops_arcade.scenes.versus.tournament.exhibition import ExhibitionScene
from gops_arcade.tools.pilot import above_prize
from gops_arcade.tools.screenshots.games_night import finish_bout, take_pads

OK, START = Action.CONFIRM, Action.PAUSE
FIRST_WINS = above_prize(1), lambda view: view.prize  # 6 to 4, with four cards


@pytest.fixture
def couch(start):
    def begin(pads):
        player = start(pads=pads, speed="instant", frame_rate=10)
        player.main_pad = player.virtual[0]
        return player

    return begin


def add(player, who):
    player.press(OK)
    player.set_option("who", who)
    player.press(OK)


def plan(player, kind):
    player.press(START)
    player.set_option("format", kind)
    player.set_option("cards", "4")
    player.start()


def tournament(player):
    return player.expect(BoardScene).night.tournament


def play_bout(player):
    player.choose("play")
    if isinstance(exhibition := player.scene, ExhibitionScene):
        player.until(lambda: exhibition.winner is not None)
        player.press(OK)
    else:
        take_pads(player)
        finish_bout(player, *FIRST_WINS)


def test_a_six_person_knockout_survives_an_unplugging_and_a_restart(couch):
    player = couch(pads=2)
    player.choose("versus")
    for letters, pad in enumerate(player.virtual, 1):  # names picked out with the pad: A, Aa...
        player.tap(pad, OK)
        player.tap(pad, Action.RIGHT)
        for action in (OK, *[OK] * letters, START):
            player.tap(pad, action)
    for pad in player.virtual:
        for action in (OK, Action.UP, Action.RIGHT, OK, OK):
            player.tap(pad, action)
    player.choose("tournament")
    for letters in range(3, 7):
        add(player, "new name...")
        for action in (*[OK] * letters, START):
            player.press(action)
    plan(player, "knockout")
    play_bout(player)

    player.choose("play")
    assert [player.scene.pad_words(seat)[0] for seat in (0, 1)] == ["take pad 1", "take pad 2"]
    take_pads(player)
    player.await_bidding()
    player.play_round(*FIRST_WINS)
    player.await_bidding()
    player.unplug(player.virtual.pop())
    assert player.expect(ReconnectScene).seat == 1
    player.tap(player.plug(), OK)
    finish_bout(player, *FIRST_WINS)

    player.choose("play")
    take_pads(player)
    player.await_bidding()
    player.play_round(*FIRST_WINS)
    player.await_bidding()
    before, match = player.game.stack.scenes[1].night.tournament, player.match

    player = couch(pads=2)
    player.choose("continue")
    assert tournament(player) == before
    player.choose("play")
    take_pads(player)
    assert (player.match, len(match.history)) == (match, 1)
    finish_bout(player, *FIRST_WINS)
    for _ in range(2):
        play_bout(player)

    ceremony = player.expect(CeremonyScene)
    end = ceremony.tournament
    assert [bout.winner for bout in end.bouts] == [bout.fixture.pair[0] for bout in end.bouts]
    assert [bout.matches[0].scores for bout in end.bouts] == [(6, 4)] * 5
    assert (len(end.entrants), end.champion) == (6, end.entrants[0])
    assert ceremony.awards[0].title == "sharpshooter"
    company = Company(player.game)
    assert company.people.titles == {end.champion.key: 1}
    assert company.tonight()[0] == (end.champion, 3, 3)
    assert all(person.knows_codes for person in company.people.known.values())
    player.until(lambda: player.press(OK) or isinstance(player.scene, TitleScene))
    assert player.scene.menu.rows[0].label != "continue"


@pytest.mark.parametrize("kind", ["winner stays", "all play all"])
def test_one_pad_hosts_guests_and_computers_who_come_and_go(couch, kind):
    player = couch(pads=1)
    player.join(*player.virtual)
    player.choose("tournament")
    for who in (player.game.floors[0].rivals[0].name, player.game.floors[1].rivals[0].name):
        add(player, who)
    plan(player, kind)
    play_bout(player)
    player.choose("arrive / leave")
    add(player, "guest")
    player.press(START)
    newcomer = tournament(player).entrants[-1]
    while not any(newcomer.key in bout.fixture.pair for bout in tournament(player).bouts):
        play_bout(player)
    player.choose("arrive / leave")
    player.press(Action.LEFT)
    player.press(OK)
    player.choose("leave", "leave")
    player.press(START)
    while isinstance(player.scene, BoardScene):
        assert newcomer.key not in tournament(player).fixture.pair
        play_bout(player)
    assert player.expect(CeremonyScene).tournament.standings[-1].person.key == newcomer.key


def three_guests(player, kind):
    player.join(*player.virtual)
    player.choose("tournament")
    for _ in range(3 - len(player.virtual)):
        add(player, "guest")
    plan(player, kind)
    return player


def test_pressing_on_from_a_result_leads_to_the_next_bout(couch):
    player = three_guests(couch(pads=2), "knockout")
    player.choose("play")
    take_pads(player)
    player.play_match(*FIRST_WINS)
    player.wait(1)
    player.press(OK)
    assert len(tournament(player).bouts) == 1


def pad_words(player):
    return {person.name: player.scene.pad_words(n) for n, person in enumerate(player.scene.pair)}


def test_people_keep_the_pads_that_they_joined_on_even_after_a_restart(couch):
    player = couch(pads=3)
    player.join(*player.virtual)
    player.choose("tournament")
    plan(player, "knockout")
    player.choose("play")
    told = pad_words(player)
    assert told == {name: (f"keep pad {name[-1]}", "press when ready") for name in told}

    player = couch(pads=3)
    player.choose("continue", "play")
    assert pad_words(player) == told
    for name in reversed(told):  # who presses first does not matter
        player.tap(player.virtual[int(name[-1]) - 1], OK)
    seats = player.expect(MatchScene).contest.players
    pads = player.game.controls.pads
    assert [seat.device for seat in seats] == [pads[int(name[-1]) - 1] for name in told]


def test_a_pad_that_sleeps_between_bouts_is_still_its_holder_s_when_it_wakes(couch):
    player = couch(pads=3)
    player.join(*player.virtual)
    player.choose("tournament")
    plan(player, "knockout")
    for pad in player.virtual[1:]:
        player.unplug(pad)
        player.plug()
    player.choose("play")
    told = pad_words(player)
    assert told == {name: (f"keep pad {name[-1]}", "press when ready") for name in told}


def test_whoever_moves_to_another_pad_is_not_asked_to_hand_over_both(couch):
    player = couch(pads=2)
    player.join(*player.virtual)
    player.choose("tournament")
    for floor in player.game.floors[:2]:
        add(player, floor.rivals[0].name)
    plan(player, "all play all")
    night = player.scene.night
    while sum(person.is_computer for person in night.pair(night.tournament.fixture)) != 1:
        play_bout(player)
    player.choose("play")
    (other,) = set(night.pads) - set(player.scene.devices)
    player.press(OK, other)
    player.expect(MatchScene)
    key = night.tournament.fixture.pair[0]
    assert [pad for pad, holder in night.holders.items() if holder == key] == [other.identity]


def test_on_other_pads_a_resumed_tournament_says_who_presses_first(start, couch):
    three_guests(couch(pads=2), "knockout")
    player = start(speed="instant", frame_rate=10)
    player.main_pad = player.plug(VirtualPad.gamepad("Another make"))
    player.choose("continue", "play")
    assert player.scene.pad_words(1) == ("one moment", f"{player.scene.pair[0].name} goes first")
    player.press(OK)
    assert player.scene.pad_words(1) == ("take a pad", "or press again to share")


def test_on_a_keyboard_a_resumed_tournament_names_the_free_half(start, couch):
    three_guests(couch(pads=2), "knockout")
    player = start(speed="instant", frame_rate=10)
    player.choose("continue", "play")
    left, right = player.game.controls.keyboards
    assert player.scene.pad_words(0) == ("take some keys", "press space or enter")
    player.press(OK, right)
    assert player.scene.pad_words(1) == (f"take {left.caption}", f"and press {left.label(OK)}")


def test_the_house_rules_and_the_format_are_remembered(couch):
    player = couch(pads=2)
    player.join(*player.virtual)
    chosen = {"cards": "5", "ties": "carry", "prizes": "hidden", "series": "best of 3"}
    for label, value in chosen.items():
        player.set_option(label, value)

    player = couch(pads=2)
    player.join(*player.virtual)
    player.start_versus()
    series = player.scene.contest.series
    assert (series.rules, series.length) == (Rules(5, ties="carry", hidden_prizes=True), 3)

    player = couch(pads=3)
    player.join(*player.virtual)
    player.choose("tournament")
    player.press(START)
    for label, value in {"format": "winner stays", "lives each": "3"}.items():
        player.set_option(label, value)

    player = couch(pads=3)
    player.join(*player.virtual)
    player.choose("tournament")
    player.press(START)
    player.start()
    assert tournament(player).plan == Plan(TournamentKind.WINNER_STAYS, series.rules, 3, turns=3)


def test_damaged_house_rules_are_set_aside_with_a_notice(couch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "house-rules.json").write_text('{"version": 1, "length": 4}')
    player = couch(pads=2)
    player.join(*player.virtual)
    player.start_versus()
    assert player.match.rules == Rules()
    assert (tmp_path / "data" / "house-rules.json.damaged-1").exists()


def test_someone_who_is_too_late_for_a_knockout_is_told_before_giving_a_name(couch):
    player = couch(pads=3)
    player.join(*player.virtual)
    player.choose("tournament")
    add(player, "guest")
    plan(player, "knockout")
    for _ in range(2):
        play_bout(player)
    player.choose("arrive / leave")
    player.press(OK)
    assert "Too late" in player.expect(ArrivalsScene).complaint


def test_a_computer_is_offered_with_its_floor_and_without_a_person_s_choices(couch):
    player = couch(pads=2)
    player.join(*player.virtual)
    player.choose("tournament")
    player.press(OK)
    player.set_option("who", player.game.floors[3].rivals[0].name)
    assert [row.label for row in player.scene.menu.rows] == ["who", "done"]
    assert "floor 4 of 12" in player.scene.help
    player.set_option("who", "guest")
    assert len(player.scene.menu.rows) == 4


def test_a_league_that_ends_early_has_its_ceremony_and_can_be_played_again(couch):
    player = three_guests(couch(pads=2), "all play all")
    play_bout(player)
    first = tournament(player)
    player.choose("stop", "end it", "crown leader")
    ceremony = player.expect(CeremonyScene)
    assert ceremony.tournament.champion.key == first.bouts[0].winner
    player.until(lambda: player.press(OK) or ceremony.page > len(ceremony.awards))
    player.press(Action.RIGHT)
    player.press(OK)
    second = tournament(player)
    assert (second.plan, set(second.present), second.bouts) == (first.plan, set(first.present), ())
    assert player.scene.night.pads == player.game.controls.pads


def test_a_drawn_bout_is_replayed_even_after_a_restart(couch):
    player = couch(pads=1)
    player.join(*player.virtual)
    player.choose("tournament")
    for _ in range(2):
        add(player, "guest")
    plan(player, "knockout")
    player.choose("play")
    assert player.scene.pad_words(1) == ("share pad 1", "you will take turns")
    take_pads(player)
    player.play_match(above_prize(0), above_prize(0))

    player = couch(pads=1)
    player.choose("continue", "play")
    for _ in range(2):
        player.wait(0.4)
        player.press(OK)
    player.press(OK)
    finish_bout(player, *FIRST_WINS)
    assert [match.scores for match in tournament(player).bouts[0].matches] == [(0, 0), (6, 4)]
