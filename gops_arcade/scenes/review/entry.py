"""The way into a review, from the results, the library or a file."""

from gops_arcade.play import MatchRecord
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.notebook.dossier import NotebookPage, Subject
from gops_arcade.scenes.notebook.scene import NotebookScene
from gops_arcade.scenes.review.analysis import Analysis
from gops_arcade.scenes.review.art import portrait_of
from gops_arcade.scenes.review.scene import ReviewScene
from gops_arcade.study.marks import why_no_chances


def open_review(
    game: Game,
    record: MatchRecord,
    asks: bool = False,
    begun: Analysis | None = None,
    seat: int = 0,
) -> None:
    """`begun` is an analysis of this match that is already under way."""
    if obstacle := why_no_chances(record.match):
        note = f"With {obstacle}, no chances can be claimed. Here is how each seat bid."
        game.stack.push(NotebookScene(game, _subjects(record), heading="review", note=note))
    else:
        game.stack.push(ReviewScene(game, begun or Analysis(game, record, seat, asks)))


def _subjects(record: MatchRecord) -> list[Subject]:
    """The first seat comes last, since it knows its own bids."""
    first, *rivals = record.match.rules.seats
    return [
        Subject(
            record.names[seat],
            portrait_of(record, seat),
            [NotebookPage.of(record.match.view(seat), seat, record.bids, names=record.names)],
        )
        for seat in (*rivals, first)
    ]
