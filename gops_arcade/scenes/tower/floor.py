"""Playing a level: its entrance, stars, the assist, and a save after every round."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gops_arcade.campaign import Level
from gops_arcade.campaign.progress import Attempt
from gops_arcade.content.goals import PLAYER
from gops_arcade.scenes.flow import Flow, Show
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.notebook.dossier import Subject
from gops_arcade.scenes.pages.dialogue import Dialogue, confirm
from gops_arcade.scenes.results.sheet import Rewards
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.tower.casebook import Casebook
from gops_arcade.scenes.tower.entrance import EntranceScene
from gops_arcade.scenes.tower.level_card import about
from gops_arcade.scenes.ui.menu import Button
from gops_arcade.storage.waiting import CAMPAIGN

_ASSIST_OFFER = (
    "Stuck? I can whisper their likeliest bid, and what they expect of you, if anything."
    " A win like that opens the way, but earns just the one star."
)


class FloorFlow(Flow):
    """With no slot, as for a level named on the command line, progress lasts until it is left."""

    mode = CAMPAIGN

    def __init__(self, game: Game, level: Level, slot: int | None) -> None:
        self._level = level
        self._slot = slot
        self._casebook = Casebook(game, level, slot)
        self._progress = self._casebook.progress
        self._was_cleared = self._casebook.record.cleared
        contest = Contest(
            [Contestant.you(), *(Contestant.computer(rival, level.id) for rival in level.rivals)],
            level.begin(game.new_seed()),
            level.backdrop,
            level.music,
            f"floor {level.floor}" if level.floor else level.name,
            goals=level.goals,
        )
        super().__init__(game, contest)

    def enter(self) -> None:
        """Resume this level's saved attempt, or begin one."""
        if attempt := self._progress.attempt_at(self._level):
            self._take_up(attempt)
            self.resume(self.game.stack.push)
        elif attempt := self._progress.attempt:
            other = self.game.find_level(attempt.level_id)
            waiting = other.name if other else "a level that has gone"
            words = f"You have a saved match waiting: {waiting}. Starting this one ends it."
            confirm(self.game, "start anyway?", words, "start", lambda: self._supplant(other))
        else:
            self._begin(self._make_entrance)

    def _take_up(self, attempt: Attempt) -> None:
        self.contest = replace(self.contest, series=attempt.series, assisted=attempt.assisted)

    def _supplant(self, other: Level | None) -> None:
        """Begin in place of another level's attempt, which counts if it was already settled."""
        if other and (attempt := self._progress.attempt_at(other)):
            flow = FloorFlow(self.game, other, self._slot)
            flow._take_up(attempt)
            flow.concede()
            flow._casebook.note(flow.contest.series)
        self._begin(self._make_entrance)

    def _begin(self, then: Callable[[], None]) -> None:
        def start(assisted: bool) -> None:
            series = self._level.begin(self.game.new_seed())
            self._take_up(Attempt(self._level.id, series, assisted))
            self._was_cleared = self._casebook.record.cleared
            then()

        if not self._casebook.record.offers_assist:
            start(assisted=False)
            return
        host = self.game.tutorial.rivals[0]
        answers = [
            Button("no thanks", lambda: start(False)),
            Button("help me", lambda: start(True)),
        ]
        self.game.stack.push(Dialogue(self.game, host.name, _ASSIST_OFFER, answers, host))

    def _make_entrance(self) -> None:
        stack = self.game.stack
        if self._level.boss:
            stack.push(EntranceScene(self.game, self._level, lambda: self.introduce(stack.replace)))
        else:
            self.introduce(stack.push)

    def again(self) -> None:
        self._casebook.note(self.contest.series)
        self._begin(lambda: self.introduce(self.game.stack.replace, briefly=True))

    def introduce(self, show: Show, briefly: bool = False) -> None:
        self.note = about(self._level, self._casebook.record)
        super().introduce(show, briefly)

    def match_scene(self, sitting: Sitting) -> Scene:
        self.on_round()
        return super().match_scene(sitting)

    @property
    def _attempt(self) -> Attempt:
        return Attempt(self._level.id, self.contest.series, self.contest.assisted)

    @property
    def _in_tower(self) -> bool:
        return self._slot is not None and self._level.floor is not None

    def on_round(self) -> None:
        level, series = self._level, self.contest.series
        has_won = series.champion == PLAYER and self._in_tower
        if has_won and (pack := self.game.library.pack_of(level.id)):
            self._progress.earn_story(pack, level)
        self._progress.note_round(level, self._attempt)
        if series.match.is_over:
            self._casebook.note(series)
        self._casebook.save()
        if self._slot is not None:
            if self._progress.attempt:
                self.game.store.waiting.put(CAMPAIGN, {})
            else:
                self.game.store.waiting.clear(CAMPAIGN)

    def subjects(self, contest: Contest) -> list[Subject]:
        is_beaten = self._was_cleared or contest.series.champion == PLAYER
        return self._casebook.subjects(contest.series, is_beaten)

    def pause_rows(self) -> Sequence[Button]:
        return (Button("hint", self._casebook.open_hints),)

    def back_out(self) -> None:
        if self._slot is None:
            super().back_out()
        else:
            self.game.stack.pop()

    def rewards(self) -> Rewards:
        """While a series is open, the goals that it has met so far."""
        series, attempt = self.contest.series, self._attempt
        if series.champion == PLAYER:
            return Rewards(attempt.stars(self._level))
        met = attempt.goals_met(self._level)
        return Rewards((False, *met)) if self._is_open and any(met) else Rewards()

    @property
    def _is_open(self) -> bool:
        series = self.contest.series
        return series.champion is None and not series.is_lost_by(PLAYER)

    def onward(self) -> list[Button]:
        leave, rematch = self.game.stack.pop, Button("rematch", self.again)
        back = Button("tower" if self._in_tower else "menu", leave)
        hint = Button("hint", self._casebook.open_hints)
        notebook = Button("notebook", self._casebook.open_notebook)
        if self._is_open:
            onward = [Button("next match", self.next_match), notebook, hint]
            return [*onward, Button(back.label, self.back_out)]
        if self.contest.series.champion != PLAYER:
            return [rematch, notebook, hint, back]
        onward = [Button("onward", leave)] if self._in_tower else []
        return [*onward, rematch, notebook, back]

    def exits(self) -> list[Button]:
        if self._slot is None:
            return super().exits()
        return [Button("restart", self.restart), Button("save and quit", self.game.stack.pop)]
