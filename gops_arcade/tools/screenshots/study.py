"""Study's chapters: puzzles, the library with all that opens from it, and a typed table."""

from gops_arcade.controls import Action
from gops_arcade.rules import Rules
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.review.entry import open_review
from gops_arcade.scenes.study.puzzle_list import PuzzleListScene
from gops_arcade.scenes.study.verdict import VerdictScene
from gops_arcade.scenes.title.scene import TitleScene
from gops_arcade.study.puzzles import Puzzle
from gops_arcade.study.puzzles import puzzles as every_puzzle
from gops_arcade.study.table import read_table
from gops_arcade.tools.pilot import above_prize, lowest
from gops_arcade.tools.screenshots.camera import Camera

_TYPED_GAME = "Prize Ann Bob\n7 8 9\nK A K\n3 Q 2\nQ K Q\n5 6 7\n10 2 J\n4"
_TYPED_TRIO = "Prize Ann Bob Cy\n7 8 9 2\nK A K K\n3 4 2 5\nQ K Q J"


def puzzles(camera: Camera) -> None:
    camera.choose("study")
    camera.shoot("study")
    camera.choose("puzzles")
    camera.press(Action.UP)
    puzzle = camera.expect(PuzzleListScene).chosen
    camera.press(Action.CONFIRM)
    camera.await_bidding()
    camera.shoot("puzzle")
    camera.press(Action.HISTORY)
    camera.shoot("puzzle-hint", after=2)
    camera.press(Action.BACK)
    camera.bid(max(set(puzzle.match.hands[0]) - {puzzle.answer}))
    _await_verdict(camera, "puzzle-wrong")
    camera.choose("try again")
    camera.await_bidding()
    camera.shoot("puzzle-tried")
    camera.bid(puzzle.answer)
    _await_verdict(camera, "puzzle-solved-at-last")
    camera.choose("next")
    camera.await_bidding()
    camera.bid(_following(puzzle).answer)
    _await_verdict(camera, "puzzle-solved")
    camera.choose("puzzles")
    camera.press(Action.RIGHT)
    camera.shoot("puzzles")
    _leave(camera)


def library(camera: Camera) -> None:
    speed, camera.game.settings.speed = camera.game.settings.speed, "instant"
    camera.choose("study", "library")
    camera.shoot("library-at-first")
    _leave(camera)
    camera.choose("quick match")
    camera.start()
    camera.press(Action.CONFIRM)
    camera.play_match(lowest)
    camera.choose("rematch")
    camera.play_match(above_prize(1))
    _leave(camera)
    camera.choose("study", "your habits")
    camera.shoot("habits", after=3)
    camera.press(Action.BACK)
    camera.choose("library", "star")
    camera.shoot("library")
    camera.choose("review")
    camera.shoot("review-lessons", after=1)
    camera.press(Action.CONFIRM)
    camera.shoot("review-numbers")
    camera.press(Action.BACK)
    camera.press(Action.BACK)
    camera.choose("replay")
    camera.press(Action.RIGHT)
    camera.shoot("replay", after=1.4)
    camera.press(Action.BACK)
    camera.choose("take up")
    for _ in range(3):
        camera.press(Action.LEFT)
    camera.shoot("take-up")
    camera.press(Action.CONFIRM)
    camera.play_match(lowest)
    camera.shoot("take-up-results", after=1)
    camera.expect(ResultsScene)
    camera.game.settings.speed = speed
    _leave(camera)


def typed_tables(camera: Camera) -> None:
    """As `review FILE --screen` opens them."""
    game = read_table(_TYPED_GAME, Rules())
    open_review(camera.game, game.record, game.asks)
    camera.shoot("review-typed")
    camera.press(Action.RIGHT)
    camera.shoot("review-typed-other-seat")
    camera.press(Action.CONFIRM)
    camera.shoot("review-what-to-bid")
    camera.press(Action.LEFT)
    camera.shoot("review-numbers-of-people", after=0.1)
    _leave(camera)
    open_review(camera.game, read_table(_TYPED_TRIO, Rules(players=3)).record)
    camera.shoot("review-three-players")
    _leave(camera)


def _following(puzzle: Puzzle) -> Puzzle:
    return every_puzzle()[every_puzzle().index(puzzle) + 1]


def _await_verdict(camera: Camera, name: str) -> None:
    camera.until(lambda: isinstance(camera.scene, VerdictScene))
    camera.shoot(name)


def _leave(camera: Camera) -> None:
    while not isinstance(camera.scene, TitleScene):
        camera.press(Action.BACK)


CHAPTERS = (puzzles, library, typed_tables)
