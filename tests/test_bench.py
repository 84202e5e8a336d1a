"""The benchmark's scripts must keep up with the screens that they drive. Nothing here is timed."""

from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.tools.bench.folder import fill
from gops_arcade.tools.bench.pacing import play_the_last_boss


def test_the_pacing_script_plays_two_matches_against_the_last_boss(start, tmp_path):
    fill(str(tmp_path / "data"))
    player = start(speed="instant")
    play_the_last_boss(player)
    contest = player.expect(ResultsScene).contest
    assert contest.players[1].name == "THE HOUSE"
    assert len(contest.series.matches) == 2
