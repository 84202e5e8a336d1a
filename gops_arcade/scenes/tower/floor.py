"""Playing a level: stars, hints, the assist, and a save after every round."""

from dataclasses import replace

from gops_arcade.campaign import Level
from gops_arcade.campaign.progress import Attempt, Progress
from gops_arcade.content.goals import PLAYER
from gops_arcade.play.series import Series
from gops_arcade.scenes.flow import Flow, Show
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.match.sitting import Sitting
from gops_arcade.scenes.pages.dialogue import Dialogue, confirm
from gops_arcade.scenes.results.sheet import Rewards
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.contest import Contest, Contestant
from gops_arcade.scenes.ui.menu import Button

_ASSIST_OFFER = (
    "Stuck? I can whisper their likeliest bid, and what they expect of you, if anything."
    " A win like that opens the way, but earns just the one star."
)


def resumable(progress: Progress, level: Level) -> Attempt | None:
    """The saved attempt at this level, unless the level has since changed its number of seats."""
    attempt = progress.attempt
    if attempt and attempt.level_id == level.id:
        return attempt if attempt.series.rules.players == level.rules.players else None
    return None


class FloorFlow(Flow):
    """With no slot, as for a level named on the command line, progress lasts until it is left."""

    def __init__(self, game: Game, level: Level, slot: int | None) -> None:
        self._level = level
        self._slot = slot
        self._progress = Progress() if slot is None else game.store.progress(slot)
        contest = Contest(
            [Contestant.you(), *map(Contestant.computer, level.rivals)],
            Series.begin(level.rules, level.series, game.new_seed()),
            level.backdrop,
            level.music,
            f"floor {level.floor}" if level.floor else level.name,
            goals=level.goals,
        )
        super().__init__(game, contest)

    def enter(self) -> None:
        """Resume this level's saved attempt, or begin one."""
        push = self.game.stack.push
        if attempt := resumable(self._progress, self._level):
            self.contest = replace(self.contest, series=attempt.series, assisted=attempt.assisted)
            (self.play if attempt.series.match.history else self.introduce)(push)
        elif self._progress.attempt:
            names = {level.id: level.name for level in self.game.levels()}
            waiting = names.get(self._progress.attempt.level_id, "a level that has gone")
            words = f"You have a saved match waiting: {waiting}. Starting this one ends it."
            confirm(self.game, "start anyway?", words, "start", lambda: self._begin(push))
        else:
            self._begin(push)

    def _begin(self, show: Show, briefly: bool = False) -> None:
        def start(assisted: bool) -> None:
            level = self._level
            series = Series.begin(level.rules, level.series, self.game.new_seed())
            self.contest = replace(self.contest, series=series, assisted=assisted)
            self.introduce(show, briefly)

        if not self._progress.record(self._level).offers_assist:
            start(assisted=False)
            return
        host = self.game.tutorial.rivals[0]
        answers = [
            Button("no thanks", lambda: start(False)),
            Button("help me", lambda: start(True)),
        ]
        self.game.stack.push(Dialogue(self.game, host.name, _ASSIST_OFFER, answers, host))

    def introduce(self, show: Show, briefly: bool = False) -> None:
        level = self._level
        self.note = f"Hint: {level.hint}" if self._progress.record(level).losses else level.blurb
        super().introduce(show, briefly)

    def match_scene(self, sitting: Sitting) -> Scene:
        self.on_round()
        return super().match_scene(sitting)

    @property
    def _attempt(self) -> Attempt:
        return Attempt(self._level.id, self.contest.series, self.contest.assisted)

    def on_round(self) -> None:
        self._progress.note_round(self._level, self._attempt)
        if self.contest.series.champion == PLAYER and self._level is self.game.floors[-1]:
            self._progress.seen.discard("ending")  # every win at the top earns it again
        if self._slot is not None:
            self.game.store.save_slot(self._slot)

    def again(self) -> None:
        self._begin(self.game.stack.replace, briefly=True)

    def rewards(self) -> Rewards:
        if self.contest.series.champion == PLAYER:
            return Rewards(self._attempt.stars(self._level))
        winners = self.contest.match.winners
        return Rewards(hint=self._level.hint if len(winners) == 1 and PLAYER not in winners else "")

    def onward(self) -> list[Button]:
        series, leave = self.contest.series, self.game.stack.pop
        in_tower = self._slot is not None and self._level.floor is not None
        back = Button("tower" if in_tower else "menu", leave)
        if series.champion is None:
            return [Button("next match", self.next_match), back]
        if series.champion == PLAYER and in_tower:
            return [Button("onward", leave), Button("rematch", self.again), back]
        return [Button("rematch", self.again), back]

    def exits(self) -> list[Button]:
        if self._slot is None:
            return super().exits()
        return [Button("restart", self.restart), Button("save and quit", self.game.stack.pop)]
