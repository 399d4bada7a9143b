"""The longest words of each pattern, beside their board."""

from itertools import islice

import pytest

from game.content.lessons import stored_exercises
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.technique import Technique
from game.wording.steps import why
from scenes import routes
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.step_view import StepView
from tests.support.proofreading import faults
from tests.support.techniques import PATTERNS
from tools.tour.driver import unseen_app

WORDIEST = [
    Technique.FINNED_JELLYFISH,
    Technique.UNIQUE_RECTANGLE,
    Technique.WIDE_HIDDEN_CAGE,
    Technique.ALS_XZ,
]


def longest_step(technique):
    positions = (exercise.position for exercise in stored_exercises(technique)[:20])
    steps = ((at, step) for at in positions for step in islice(steps_of(technique, at), 3))
    return max(steps, key=lambda each: len(why(each[1], each[0])))


def shown(app, position, step):
    canvas = app.manager.canvas
    canvas.begin_frame()
    view = StepView(app.context, position.grid, position, step)
    view.draw(canvas, app.context.top._backdrop, sudoku_areas(canvas.view, position.layout))
    return canvas


@pytest.mark.parametrize(
    ("size", "techniques"),
    [
        ((1280, 800), WORDIEST),
        pytest.param((1280, 800), PATTERNS, marks=pytest.mark.slow),
        pytest.param((800, 1280), [*PATTERNS, Technique.ALS_XZ], marks=pytest.mark.slow),
    ],
)
def test_the_longest_words_can_be_read_in_macedonian_with_large_text(size, techniques):
    with unseen_app(size, "mk", large_text=True) as app:
        app.go(routes.PractiseSudoku(Level.EASY))
        app.manager.frame(0)
        found = [
            f"{technique}: {fault}"
            for technique in techniques
            for fault in faults(shown(app, *longest_step(technique)))
        ]
    assert not found, "\n".join(found)
