"""Whose work the game builds on."""

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.fonts import SMALL, STRONG
from game.language import _
from scenes.widgets.passage import draw_passage


def draw(canvas: Canvas, area: Rect) -> None:
    sections = {
        _("Free software"): _(
            "Zmej is under the GNU GPL, version 3 or later. "
            "Its art, sounds and puzzles were made for it."
        ),
        _("Word lists"): _(
            "English: SCOWL by Kevin Atkinson, and word-list by Sindre Sorhus. "
            "Macedonian: Hunspell-mk by Dimitrij Mijoski. "
            "Answers were chosen with wordfreq by Robyn Speer and simplemma by Adrien Barbaresi. "
            "Meanings are after Princeton University's WordNet."
        ),
        _("Fonts"): _("Fira Sans by Carrois Apostrophe, and Spectral by Production Type."),
        _("Built with"): "pygame-ce, SDL, PyTMX, platformdirs, filelock, NumPy, ReportLab, tqdm.",
        _("Translation"): _("The Macedonian text and the filtering of answers are model-made."),
    }
    passage = [
        each for title, text in sections.items() for each in ((title, STRONG), (text, SMALL))
    ]
    draw_passage(canvas, area, passage)
