import random
from dataclasses import replace

import pygame
import pytest

from gops_arcade.ai import Bot, Mind, Thought, opponent
from gops_arcade.app import App
from gops_arcade.cli import main
from gops_arcade.controls import Action
from gops_arcade.graphics import text
from gops_arcade.play import Bid, BotSeat, Label, MatchRecord, ScriptSeat, Series, Sitter, TurnLoop
from gops_arcade.play.record import encode_record
from gops_arcade.rules import Bonus, Match, Rules
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.scenes.notebook.scene import NotebookScene
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.review.entry import open_review
from gops_arcade.scenes.review.numbers import NumbersScene
from gops_arcade.scenes.review.scene import ReviewScene
from gops_arcade.scenes.study.habits import HabitsScene
from gops_arcade.scenes.study.library import LibraryScene
from gops_arcade.scenes.study.puzzle_list import PuzzleListScene
from gops_arcade.scenes.study.puzzle_play import PuzzleFlow, kept_progress
from gops_arcade.scenes.study.shelf import AT_A_TIME
from gops_arcade.scenes.study.verdict import PuzzleVerdict, VerdictScene
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.storage import archive
from gops_arcade.study.puzzles import Reply, best_replies, best_reply, explanation, puzzles
from gops_arcade.study.table import read_table
from gops_arcade.tools.pilot import above_prize, highest, lowest

SITTERS = (Sitter("You", "cat"), Sitter("Reyna", "fox", False), Sitter("Echo", "parrot", False))
SMALL = Rules(5)


def record(rules=SMALL, seed=0, own=lowest, rival=None, bonuses=None):
    rivals = [rival or BotSeat(opponent("random")) for _ in rules.seats[1:]]
    series = Series.of(Match.deal(rules, seed, open_ended=bool(bonuses)))
    loop = TurnLoop(series, [ScriptSeat(own), *rivals], bonuses=bonuses)
    label = Label("quick", "quick match", "lobby", "2026-01-31T20:15:00")
    return MatchRecord(loop.play_match(), SITTERS[: rules.players], loop.series.bids[0], label)


def charm(match):
    return [Bonus(0, 2, "charm")]


@pytest.fixture
def study(start, tmp_path):
    """Starts the game in Study, with these records on disk, the oldest first."""

    def begin(*records, **options):
        folder = tmp_path / "data" / "matches"
        folder.mkdir(parents=True, exist_ok=True)
        for number, each in enumerate(records, 1):
            content = each if isinstance(each, bytes) else encode_record(each)
            (folder / f"{number:06}-ab-01.json").write_bytes(content)
        player = start(**{"speed": "instant", "frame_rate": 10} | options)
        player.main_pad = next(iter(player.virtual), None)
        player.choose("study")
        return player

    return begin


def reviewed(player):
    scene = player.expect(ReviewScene)
    player.until(lambda: scene.rounds)
    player.frame()
    return scene


def answer(player, card):
    player.await_bidding()
    player.bid(card)
    player.until(lambda: isinstance(player.scene, VerdictScene))
    player.wait(0.5)
    return player.scene


def test_the_results_open_on_the_lessons_with_the_numbers_one_press_deeper(start):
    player = start(speed="instant", frame_rate=10)
    player.quick_match(cards="6")
    bids = player.play_match(highest).contest.series.bids[-1]
    player.choose("review")
    scene = reviewed(player)
    assert 2 <= len(scene.rounds) <= 3
    following = scene.rounds[(scene.index + 1) % len(scene.rounds)]
    player.press(Action.DOWN)
    player.press(Action.CONFIRM)
    numbers = player.expect(NumbersScene)
    assert numbers.index == following
    for _ in bids:
        assert numbers.charts[0].values == bids[numbers.index][1].thought.mix
        player.press(Action.RIGHT)
    player.press(Action.BACK)
    player.press(Action.BACK)
    player.expect(ResultsScene)


def test_the_review_goes_by_the_mix_on_record_and_passes_no_solver_off_as_a_person(study):
    plain = record()
    odd = tuple((a, Bid(b.card, thought=Thought({b.card: 1.0}, None))) for a, b in plain.bids)
    player = study(replace(plain, bids=odd))
    player.choose("library", "review")
    scene = reviewed(player)
    assert [m.review.rival_mix for m in scene.analysis.reviews] == [{b.card: 1} for _, b in odd]
    own = scene.analysis.chances
    player.press(Action.RIGHT)
    assert reviewed(player).analysis.chances == pytest.approx([1 - chance for chance in own])
    player.press(Action.CONFIRM)
    titles = [chart.title for chart in player.expect(NumbersScene).charts]
    assert titles[:2] == ["a solver's odds, not yours", "Reyna's safest mix"]


@pytest.mark.parametrize(
    "options",
    [{"rules": Rules(4, 3)}, {"rules": Rules(4, hidden_prizes=True)}, {"bonuses": charm}],
    ids=["three", "hidden", "charms"],
)
def test_beyond_the_solver_there_is_the_notebook_and_a_replay_but_no_taking_up(study, options):
    kept = record(**options)
    player = study(kept)
    player.choose("library", "review")
    assert len(player.expect(NotebookScene).subjects) == kept.match.rules.players
    player.press(Action.BACK)
    player.choose("take up")
    player.expect(Dialogue)
    player.wait(0.3)
    player.press(Action.BACK)
    player.choose("replay")
    player.until(lambda: isinstance(player.scene, ResultsScene))
    assert player.scene.contest.match == kept.match
    player.choose("review")
    player.expect(NotebookScene)


def test_a_review_with_a_row_to_spare_counts_the_marks(start, monkeypatch):
    player = start(frame_rate=10)
    written, write = [], text.write
    monkeypatch.setattr(text, "write", lambda *a, **k: written.append(a[1]) or write(*a, **k))
    open_review(player.game, read_table("5 1 12\n1 13 1", Rules()).record)
    reviewed(player)
    assert " ".join(written).count("1 good duck 0 best 0 good 0 slip 0 mistake 1 blunder") == 1


def test_every_sentence_fits_with_the_longest_names(start, misfits):
    player = start(frame_rate=10)
    names = (Sitter("Wwwwwwwwwwwwwwww"), Sitter("Captain Mmmmmmmmmmmmmm", "fox", False))
    for seed in range(4):
        chance, rival = random.Random(seed), BotSeat(Bot(Mind(habit="match", spread=seed)))
        kept = record(Rules(ties="carry"), seed, lambda v, c=chance: c.choice(v.hand), rival)
        open_review(player.game, replace(kept, sitters=names), seat=seed // 3)
        reviewed(player)
        player.press(Action.CONFIRM)
        for _ in kept.bids:
            player.press(Action.RIGHT)
    assert misfits() == []


def test_the_library_lists_only_finished_matches_and_keeps_a_star(study):
    done = record()
    unfinished = replace(done, match=done.match.after(3), bids=done.bids[:3])
    player = study(record(seed=1), unfinished, b"{", done)
    player.choose("library")
    scene = player.expect(LibraryScene)
    assert [volume.name[:6] for volume in scene.listed] == ["000004", "000001"]
    player.press(Action.DOWN)
    player.choose("star")
    player = study()
    player.choose("library", "stars only")
    assert [volume.name[:6] for volume in player.scene.listed] == ["000001"]
    player.choose("unstar", "show all")
    assert len(player.scene.listed) == 2


def test_no_frame_reads_more_than_a_few_of_500_matches(study, monkeypatch):
    read, load = [], archive.load_summary
    monkeypatch.setattr(archive, "load_summary", lambda path: read.append(path) or load(path))
    player = study(*[encode_record(record(Rules(3)))] * 500)
    player.choose("library")
    assert len(read) <= 3 * AT_A_TIME
    while not player.scene.shelf.is_complete:
        before = len(read)
        player.frame()
        assert len(read) - before <= AT_A_TIME
    player.press(Action.UP)
    assert player.scene.chosen.name.startswith("000001")


def test_a_replay_shows_each_reveal_steps_through_rounds_and_saves_nothing(study):
    kept = record(Rules(3))
    player = study(kept, speed="fast")
    player.choose("library", "replay")
    player.press(Action.RIGHT)
    assert len(player.match.history) == 1
    player.press(Action.LEFT)
    scene, shown = player.expect(MatchScene), {}
    while player.scene is scene:
        if scene.reveal:
            shown[scene.reveal.showdown.bids] = True
        player.frame()
    assert list(shown) == [past.bids for past in kept.match.history]
    assert len(player.game.store.matches.names()) == 1


def test_a_duel_is_taken_up_from_the_other_seat_and_joins_the_library(study):
    kept = record()
    player = study(kept, pads=1)
    player.choose("library", "take up")
    for action in (Action.RIGHT, Action.RIGHT, Action.DOWN, Action.CONFIRM):
        player.press(action)
    assert player.match.hands == kept.match.after(2).hands[::-1]
    assert player.scene.contest.rivals[1].mind == opponent("solver").mind
    player.play_match(lowest)
    player.choose("back")
    player.press(Action.BACK)
    assert [v.summary.label.mode for v in player.scene.listed] == ["study", "quick"]


def test_the_worst_fault_is_retried_from_the_review_and_waits_under_continue(study):
    kept = record(Rules(7), rival=BotSeat(opponent("match")))
    player = study(kept)
    player.choose("library", "review")
    worst = max(reviewed(player).analysis.reviews, key=lambda marked: marked.cost)
    assert worst.mark.is_fault
    player.press(Action.HISTORY)
    assert player.match.hands == kept.match.after(worst.round).hands
    player.play_round(highest)
    left = player.match
    player = study()
    player.press(Action.BACK)
    player.choose("continue")
    assert player.match == left
    player.play_match(lowest)
    assert player.game.store.waiting.get("study") is None
    player.choose("try again")
    assert player.match.hands == kept.match.after(worst.round).hands


def test_the_notebook_of_several_people_calls_nobody_you(start, monkeypatch):
    player, written, write = start(frame_rate=10), [], text.write

    def noting(canvas, words, *more, **options):
        written.append(words)
        return write(canvas, words, *more, **options)

    monkeypatch.setattr(text, "write", noting)
    names = tuple(map(Sitter, ("Ann", "Dr. Margin", "Bartholomew the Third")))
    open_review(player.game, replace(record(Rules(4, 3)), sitters=names))
    for action in (Action.LEFT, Action.LEFT, Action.DOWN):
        player.press(action)
    assert {"Ann", "Margin", "bid by Ann's last bid"} <= set(written)
    assert not {"you", "them", "other", "Third"} & set(written)


def test_habits_name_the_players_own_and_leave_out_other_peoples(study):
    own = [record(Rules(9), seed, above_prize(0)) for seed in range(3)]
    versus = replace(record(), sitters=(Sitter("Ann"), Sitter("Bob")))
    player = study(*own, versus)
    player.choose("your habits")
    scene = player.expect(HabitsScene)
    player.until(lambda: scene.verdict)
    assert scene.views == [each.match.view(0) for each in own]
    assert "you bid" in scene.verdict and "the prize" in scene.verdict


@pytest.mark.parametrize(("matches", "words"), [(0, "Finish a match"), (2, "found no habit")])
def test_habits_admit_to_finding_none(study, matches, words):
    chance = random.Random(1)
    player = study(*(record(Rules(9), n, lambda v: chance.choice(v.hand)) for n in range(matches)))
    player.choose("your habits")
    player.until(lambda: player.scene.verdict)
    assert words in player.scene.verdict


def test_a_wrong_answer_meets_its_reply_and_a_right_one_is_played_out_and_kept(study):
    first, second, third = puzzles()[:3]
    player = study()
    player.choose("puzzles")
    player.press(Action.CONFIRM)
    wrong = min(set(first.match.hands[0]) - {first.answer})
    scene = answer(player, wrong)
    reply = best_reply(first.match.view(0), wrong).card
    assert scene.contest.match.history[len(first.bids)].bids == (wrong, reply)
    assert (scene.verdict.reply, scene.verdict.is_solved) == (reply, False)
    player.choose("try again")
    assert answer(player, first.answer).contest.view.clinched_by == 0
    player.choose("next")
    assert answer(player, second.answer).contest.view.clinched_by == 0
    player = study()
    progress = kept_progress(player.game).value
    assert [progress.is_starred(p) for p in (first, second)] == [False, True]
    player.choose("puzzles")
    assert player.expect(PuzzleListScene).chosen == third
    assert player.game.store.matches.names() == []


def test_an_answer_that_is_shown_is_not_solved(study):
    puzzle = puzzles()[-1]
    player = study()
    player.choose("puzzles")
    player.click((300, 133))
    answer(player, min(set(puzzle.match.hands[0]) - {puzzle.answer}))
    player.choose("show me")
    player.until(lambda: isinstance(player.scene, VerdictScene))
    assert player.scene.contest.view.clinched_by == 0
    assert not kept_progress(player.game).value.is_solved(puzzle)
    assert player.scene.verdict.replies == best_replies(puzzle.match.view(0))


def test_every_explanation_fits_beside_its_proof(study, misfits):
    player = study()
    for puzzle in puzzles():
        replies = dict.fromkeys(puzzle.match.hands[0], Reply(13, 0.88))
        verdict = PuzzleVerdict("answer", explanation(puzzle), puzzle.answer, None, replies)
        contest, buttons = PuzzleFlow(player.game, puzzle).contest, [Button("puzzles", list)]
        VerdictScene(player.game, contest, verdict, buttons).draw(player.game.display.canvas)
    assert misfits() == []


def test_the_coachs_reason_changes_nothing_but_the_prompt_bar_and_its_card(start):
    pictures = []
    for coach in (False, True):
        player = start(frame_rate=10)
        player.game.store.waiting.clear("quick")
        player.game.settings.coach = coach
        player.quick_match(cards="7")
        player.wait(1)
        pictures.append(player.game.display.canvas.copy())

    def differs(area):
        return len({pygame.image.tobytes(each.subsurface(area), "RGB") for each in pictures}) > 1

    assert differs(pygame.Rect(6, 165, 30, 11))
    assert not differs(player.table.prize_area().inflate(8, 8))


def test_the_command_opens_a_typed_table_in_the_game(tmp_path, monkeypatch):
    seen = []

    def run(app):
        seen.append(app.game.stack.top)
        app.frame(0)

    monkeypatch.setattr(App, "run", run)
    monkeypatch.setattr(App, "settle_in", lambda app: None)
    (tmp_path / "game.txt").write_text("7 8 9\nQ")
    folder = ["--data-dir", str(tmp_path), "--mute"]
    assert main(["review", str(tmp_path / "game.txt"), "--screen", "--seat", "2", *folder]) == 0
    analysis = seen[0].analysis
    assert (analysis.asks, analysis.seat, analysis.match.scores) == (True, 1, (0, 7))
