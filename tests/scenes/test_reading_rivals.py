"""What the screen gives a player to work a rival out with."""

import pytest

from gops_arcade.campaign import Goal
from gops_arcade.content.goals import GoalState
from gops_arcade.controls import Action
from gops_arcade.graphics import widgets
from gops_arcade.graphics.sprites import Mood
from gops_arcade.play import Series, Setup
from gops_arcade.rules import Rules
from gops_arcade.scenes.match.intro import IntroScene
from gops_arcade.scenes.match.standing import paint_standing
from gops_arcade.scenes.notebook.chart import scales
from gops_arcade.scenes.notebook.dossier import marks_of, pages_of
from gops_arcade.scenes.notebook.scene import GUESSES, NotebookScene
from gops_arcade.scenes.reveal.showdown import Showdown
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.table.goal_card import goal_line
from gops_arcade.scenes.tower.casebook import Casebook
from gops_arcade.scenes.tower.entrance import EntranceScene
from gops_arcade.tools.pilot import lowest


def played(prizes, *rounds):
    series = Series.begin(Rules(len(prizes)), 1, 0, Setup(prizes))
    for bids in rounds:
        series = series.play(bids)
    return series


def test_the_guesses_of_an_open_book_are_shown_and_kept_in_the_notebook(start, misfits):
    player = start(speed="instant", frame_rate=10)
    player.reach_floor(8)
    player.choose("play")
    player.until(lambda: isinstance(player.scene, EntranceScene))
    while not isinstance(player.scene, IntroScene):
        player.press(Action.CONFIRM)
    player.press(Action.CONFIRM)
    shown = []
    for _ in range(12):
        player.await_bidding()
        player.until(lambda: player.table.laid)
        assert player.table.expected in player.table.view.hand
        shown.append(player.table.expected)
        player.play_round(lowest)
    player.play_match(lowest)
    player.picture()
    assert misfits() == []
    player.choose("notebook")  # between the matches of a series
    notebook = player.expect(NotebookScene)
    assert GUESSES in notebook.tabs
    assert all(mark.is_fresh for mark in marks_of(notebook.pages))
    assert [mark.guess for mark in marks_of(notebook.pages)] == shown

    player.game.store.flush()
    game = start().game
    (tally,) = Casebook(game, game.floors[7], 0).subjects(None, False)
    assert [mark.guess for mark in marks_of(tally.pages)] == shown


def test_the_sign_chart_tells_a_high_card_from_the_top_of_a_hand():
    marks = marks_of(pages_of(played((1, 2, 3, 4, 5), (1, 5), (2, 4), (3, 3), (4, 1)), 1))
    card, prize, hand = ([scale.column(mark) for mark in marks] for scale in scales(5))
    assert (card, prize, hand) == ([4, 3, 2, 0], [8, 6, 4, 1], [4, 4, 4, 0])


def test_a_goal_is_not_starred_for_losing():
    def line(goal, *rounds):
        series = played((4, 5, 3, 2, 1), *rounds)
        return goal_line(goal, Contest([Contestant.you()] * 2, series, "", "", ""))

    rally = Goal("comeback", 4)
    assert line(rally, (1, 5)) == (GoalState.OPEN, "win it")
    assert line(rally, (1, 5), (2, 4))[0] is GoalState.MISSED
    assert line(rally, (1, 5), (5, 4), (4, 3)) == (GoalState.MET, "✓")
    assert line(Goal("top_prizes", 2), (2, 1)) == (GoalState.OPEN, "1/2")


def test_whoever_a_tie_puts_out_of_reach_is_pleased():
    before = played((4, 3, 2, 1), (1, 4))
    showdown = Showdown(before.match.view(0), before.play((3, 3)).match.view(0))
    assert showdown.moods() == {0: Mood.HURT, 1: Mood.GLOATING}


@pytest.mark.parametrize(
    ("rounds", "is_lit"), [([(1, 5)], False), ([(1, 5), (5, 4), (4, 3)], True)]
)
def test_the_pause_menu_stars_a_rally_only_once_it_is_won(start, monkeypatch, rounds, is_lit):
    canvas, stars = start().game.display.canvas, []
    monkeypatch.setattr(widgets, "draw_stars", lambda canvas, at, lit: stars.extend(lit))
    series = played((4, 5, 3, 2, 1), *rounds)
    players, goals = [Contestant.you()] * 2, (Goal("comeback", 4),)
    paint_standing(Contest(players, series, "lobby", "lobby", "", goals), canvas)
    assert stars == [is_lit]
