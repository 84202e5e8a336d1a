"""A contest as it is kept on disk: the record of its match, and what is needed to resume it."""

from pathlib import Path

from gops_arcade import wall_clock
from gops_arcade.content.assets import portrait_file
from gops_arcade.content.rival import Rival
from gops_arcade.formats import Json, expect, expect_all
from gops_arcade.play import Label, MatchRecord, Sitter, decode_series, encode_series
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.table.contest import BidStyle, Contest, Contestant


def portrait_name(path: Path) -> str:
    """A shipped portrait goes by its name, so that the game's folder may move."""
    return path.stem if path == portrait_file(path.stem) else str(path)


def portrait_path(name: str) -> Path:
    return Path(name) if Path(name).suffix else portrait_file(name or "stranger")


def record_of(contest: Contest, mode: str) -> MatchRecord:
    sitters = tuple(
        Sitter(player.name, portrait_name(player.portrait), player.is_person, player.key)
        for player in contest.players
    )
    series, now = contest.series, wall_clock.now().isoformat(timespec="seconds")
    label = Label(mode, contest.caption, str(contest.backdrop), now, series.number)
    return MatchRecord(contest.match, sitters, series.bids[-1], label)


def encode_contest(contest: Contest) -> Json:
    players = [
        {
            "name": player.name,
            "portrait": portrait_name(player.portrait),
            "is_person": player.is_person,
            "entry": player.entry.value,
            "key": player.key,
        }
        for player in contest.players
    ]
    looks = {name: str(getattr(contest, name)) for name in ("backdrop", "music", "caption")}
    return {
        "players": players,
        "series": encode_series(contest.series),
        "tells": contest.tells,
        **looks,
    }


def decode_contest(game: Game, data: Json) -> Contest:
    """Nobody holds a device yet. Raises ValueError or KeyError if the contest cannot go on."""
    players = [_decode_player(game, row) for row in expect_all(data["players"], dict)]
    series = decode_series(data["series"])
    if len(players) != series.rules.players:
        raise ValueError("its seats do not fit its rules")
    backdrop, music, caption = (expect(data[n], str) for n in ("backdrop", "music", "caption"))
    return Contest(players, series, backdrop, music, caption, tells=expect(data["tells"], bool))


def _decode_player(game: Game, data: Json) -> Contestant:
    name, key = expect(data["name"], str), expect(data["key"], str)
    if not expect(data["is_person"], bool):
        return Contestant.computer(_find_rival(game, name, key), key)
    portrait = portrait_path(expect(data["portrait"], str))
    return Contestant(name, portrait, entry=BidStyle(data["entry"]), key=key)


def _find_rival(game: Game, name: str, level_id: str) -> Rival:
    """A computer's key is the id of its level, if that is known."""
    level = game.find_level(level_id) if level_id else None
    rivals = level.rivals if level else () if level_id else game.rivals()
    for rival in rivals:
        if rival.name == name:
            return rival
    raise ValueError(f"the level of {name} is missing or changed")
