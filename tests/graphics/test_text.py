import string

import pygame

from gops_arcade.campaign.progress import Record
from gops_arcade.content.lines import filled
from gops_arcade.graphics import fonts, text
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.results.sheet import Rewards
from gops_arcade.scenes.table.solo_table import _DUEL_BUBBLE
from gops_arcade.scenes.tower.floor import FloorFlow
from gops_arcade.scenes.tower.hints import HintScene
from gops_arcade.scenes.tower.level_card import paint_level_card
from gops_arcade.tools.pilot import lowest


def pixels(words, font=fonts.SMALL):
    return pygame.image.tobytes(text.label(words, text.style(font, (255, 255, 255))), "RGBA")


def test_every_shipped_line_fits_the_narrowest_bubble(start, misfits):
    class Widest(dict):
        def __missing__(self, name):
            return "Queen" if name in ("prize", "mine", "yours") else "188"

        def __contains__(self, name):
            return True

        get = dict.__getitem__

    game = start().game
    rivals = [*game.rivals(), *game.tutorial.rivals]
    lines = [line for rival in rivals for lines in rival.lines.values() for line in lines]
    for line in lines:
        assert len(fonts.wrap(filled(line, Widest()), fonts.SMALL, _DUEL_BUBBLE.width - 6)) <= 6
    assert len(lines) > 12 * 20
    assert misfits() == []


def test_every_floors_hints_and_goals_fit(start, misfits):
    game = start().game
    canvas = game.display.canvas
    for level in (*game.floors, *game.library.after_hours.levels):
        for given in range(1, len(level.hints) + 1):
            HintScene(game, level, given, print).draw(canvas)
        paint_level_card(canvas, level, f"floor 12 - {level.wing}", Record((True,) * 3, 99, 99))
        flow = FloorFlow(game, level, None)
        contest = flow.contest.with_series(flow.contest.series.played_out())
        for won in (True, False):
            ResultsScene(game, contest, None, Rewards((won, True, True)), flow.onward()).draw(
                canvas
            )
    assert misfits() == []


def test_the_longest_names_fit_wherever_a_name_is_shown(start, misfits):
    player = start(speed="fast", frame_rate=10)
    names = sorted(
        (r.name for r in player.game.rivals()), key=lambda n: fonts.measure(n, fonts.SMALL)
    )
    player.quick_match(opponent=names[-1], second_rival=names[-2], cards="5", ties="carry")
    player.play_match(lowest)
    player.wait(4)
    assert misfits() == []


def test_the_check_notices_each_kind_of_misfit(start, misfits):
    canvas = start().game.display.canvas
    text.write(canvas, "far too long for this", (20, 20), width=30)
    text.write(canvas, "edge", (2, 20))
    text.write(canvas, "雪", (20, 20))
    text.write_wrapped(canvas, "incomprehensible", pygame.Rect(20, 20, 40, 60))
    assert len(misfits()) == 4


def test_fonts_have_all_of_ascii_fold_accents_and_box_the_rest(start, misfits):
    start()
    for font in (fonts.SMALL, fonts.BOLD, fonts.HEADING, fonts.BANNER):
        assert len(font.glyphs(string.printable[:95])) == 95
        assert pixels("Zoë Señor Łuk Straße", font) == pixels("ZOE SENOR LUK STRASSE", font)
    assert misfits() == []
    assert pixels("雪") == pixels(fonts.MISSING_GLYPH)


def test_wrapping_loses_no_letter(start):
    start()
    words = "A supercalifragilisticexpialidocious line, said twice over"
    lines = fonts.wrap(words, fonts.SMALL, 40)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert max(fonts.measure(line, fonts.SMALL) for line in lines) <= 40
