import itertools

import pygame
import pytest

from gops_arcade.graphics.palette import DARKER
from gops_arcade.graphics.particles import Particles
from gops_arcade.graphics.sprites import sprite
from gops_arcade.play.series import Series
from gops_arcade.rules import Match, Rules
from gops_arcade.scenes.reveal.reveal import Reveal
from gops_arcade.scenes.reveal.showdown import RevealKind, Showdown
from gops_arcade.scenes.table.contest import Contest, Contestant

PILE = (5, 13, 12, 11, 10, 9, 8, 7, 6, 4, 3, 2, 1)
EXAMPLES = {
    RevealKind.WIN: (Rules(), [(6, 3)]),
    RevealKind.NARROW: (Rules(), [(4, 5)]),
    RevealKind.OVERBID: (Rules(), [(13, 2)]),
    RevealKind.STEAL: (Rules(players=3), [(9, 2, 9)]),
    RevealKind.POT: (Rules(ties="carry"), [(1, 1), (4, 3)]),
    RevealKind.FORFEIT: (Rules(), [(4, 4)]),
    RevealKind.CARRY: (Rules(ties="carry"), [(4, 4)]),
    RevealKind.DRAW: (Rules(ties="random"), [(4, 4)]),
}
CLINCH = (Rules(), [(2, 1), (3, 2), (4, 3), (5, 4), (6, 5)])


def last_round(rules, rounds, pile=PILE):
    match = Match.deal(rules, 1, pile)
    for bids in rounds:
        before, match = match, match.play(bids)
    return match, Showdown(before.view(0), match.view(0))


def film(player, rules, rounds):
    match, showdown = last_round(rules, rounds)
    players = [Contestant.you()] * rules.players
    contest = Contest(players, Series(rules, 1, 1, (match,)), "lobby", "lobby", "")
    player.heard.clear()
    reveal, canvas = Reveal(player.game, contest, showdown, None), player.game.display.canvas
    frames = []
    while not reveal.finished:
        reveal.update(1 / 30, 1)
        reveal.draw(canvas)
        frames.append(canvas.copy())
    return reveal, frames


def test_each_kind_has_its_own_words_and_sound_and_ends_on_the_true_score(start):
    player, headlines = start(), set()
    for kind, (rules, rounds) in EXAMPLES.items():
        reveal, _ = film(player, rules, rounds)
        assert reveal.showdown.kind is kind
        assert f"reveal-{kind.value}" in player.heard
        assert tuple(reveal.stage.shown) == reveal.showdown.after.scores
        headlines.add(reveal.stage.headline)
    assert len(headlines) == len(RevealKind)
    assert film(player, *CLINCH)[0].stage.headline == "clinched!"
    assert "reveal-clinch" in player.heard


def test_only_the_round_that_settles_the_match_clinches_it():
    rules, rounds = CLINCH
    rounds = [*rounds, (7, 6)]
    assert [last_round(rules, rounds[:n])[1].clinched_by for n in (4, 5, 6)] == [None, 0, None]


def test_a_tie_on_the_last_round_loses_the_pot():
    _, showdown = last_round(Rules(3, ties="carry"), [(1, 1), (2, 2), (3, 3)], (1, 2, 3))
    assert showdown.kind is RevealKind.FORFEIT
    assert showdown.caption([]) == "Tied at 3. the pot is lost."


def test_a_bigger_stake_gets_a_longer_show(start):
    player = start()
    small = film(player, Rules(), [(6, 3)])[1]
    assert "boom" not in player.heard
    assert len(film(player, Rules(), [(1, 2), (6, 3)])[1]) > len(small)
    assert "boom" in player.heard


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_keeps_the_background_still(start, calm):
    player = start()
    player.game.settings.reduced_motion = calm
    _, frames = film(player, Rules(), [(1, 2), (6, 3)])
    corners = {
        pygame.image.tobytes(frame.subsurface(0, 138, 40, 14), "RGB") for frame in frames[8:]
    }
    assert (len(corners) == 1) == calm


def test_every_three_player_round_can_be_shown_within_the_palette(start):
    player = start()
    for bids in itertools.product((1, 2, 12), repeat=3):
        reveal, frames = film(player, Rules(players=3, ties="carry"), [bids])
        assert tuple(reveal.stage.shown) == reveal.showdown.after.scores
        pixels = pygame.image.tobytes(frames[len(frames) * 2 // 3], "RGB")
        assert set(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True)) <= DARKER.keys()


def test_a_run_of_wins_by_one_builds(start):
    player, rounds = start(), [(2, 1), (3, 2), (4, 3), (1, 4), (6, 5)]
    headlines = [film(player, Rules(), rounds[:n])[0].stage.headline for n in (1, 2, 3)]
    assert headlines == ["by one!", "by one x2!", "by one x3!"]
    assert "streak-3" in player.heard
    assert film(player, Rules(), rounds)[0].stage.headline == "by one!"


def test_the_halves_of_a_sliced_card_add_up_to_the_card(start, monkeypatch):
    player, halves, emit = start(), [], Particles.emit
    card = pygame.mask.from_surface(sprite("reveal-spades/4"))

    def watched(self, frames, *args, **options):
        halves.extend(frame for frame in frames if frame.get_size() == card.get_size())
        emit(self, frames, *args, **options)

    monkeypatch.setattr(Particles, "emit", watched)
    film(player, *EXAMPLES[RevealKind.NARROW])
    assert len(halves) == 2
    solid = sum(pygame.mask.from_surface(half).count() for half in halves)
    assert solid == pytest.approx(card.count(), rel=0.05)
