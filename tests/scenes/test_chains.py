"""A chain on the screen, a link at a time."""

from itertools import combinations

import pygame
import pytest

from game.content.lessons import stored_exercises
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import follow_steps, steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.shortcuts import PlannedStep
from game.logic.sudoku.techniques.technique import Technique
from game.wording.links import TOLD_IN_LINKS, tell
from scenes import routes
from scenes.widgets.sudoku.diagram import placed_candidates
from tests.support.proofreading import faults
from tests.support.sudoku import areas

A = "9.........51...7....7.....3....7152.19.........526........12..6...63...2.6...9.84"
B = ".8..57.4.........36..8..7....9.4.8.....278.....1.9.5....8..4..65.........2.36..5."


def path_of(line):
    return list(follow_steps(Position.of(Puzzle.from_line(CLASSIC, line))))


def first_xy_chain():
    return next(each for each in path_of(A) if each[1].technique is Technique.XY_CHAIN)


def example(technique):
    position = stored_exercises(technique)[0].position
    return position, next(steps_of(technique, position))


@pytest.fixture
def show(start):
    def show_step(position, step, size=(1280, 800), **launch):
        player = start(size=size, **launch)
        player.go(routes.PractiseSudoku(Level.MASTER, Puzzle(position.layout, position.grid)))
        player.app.context.top.session.open_step(PlannedStep(position, step))
        player.wait(1)
        return player

    return show_step


def bright_arrows(player):
    """The pixels of the board that have the colour of the links in hand."""
    board = player.screenshot().subsurface(areas(player).board.rect)
    return pygame.mask.from_threshold(board, player.canvas.theme.link, (24, 24, 24, 255))


def letters_on_board(player):
    place = areas(player).board
    runs = (run for run in player.runs_in(place.rect) if run.text.isalpha())
    return {(run.text, place.cell_under(pygame.Rect(run.item[1]).center)) for run in runs}


def test_a_link_is_told_only_once_it_is_reached_and_can_be_taken_back(show):
    player = show(*first_xy_chain())
    assert player.sees("Link 1 of") and player.sees("Suppose A") and not player.sees("shares")
    player.press("right")
    assert player.sees("Link 2 of") and player.sees("shares")
    assert {letter for letter, _cell in letters_on_board(player)} == {"A", "B"}
    player.press("left")
    assert player.sees("Link 1 of") and not player.sees("shares")


def test_the_mouse_goes_on_by_the_button_and_to_the_end_by_its_row(show):
    player = show(*first_xy_chain())
    player.click("Next link")
    assert player.sees("Link 2 of")
    player.click("What follows from it")
    assert player.sees("Conclusion") and player.sees("cannot be")


def test_arrows_past_the_ends_of_a_chain_leave_the_hidden_cursor_alone(show):
    player = show(*first_xy_chain())
    cursor = player.app.context.top.session.cursor
    player.press("left", "down")
    assert player.app.context.top.session.cursor == cursor


def test_every_link_inside_a_cell_of_an_xy_chain_can_be_seen(show):
    position, step = first_xy_chain()
    player = show(position, step)
    place = areas(player).board
    notes = placed_candidates(place, player.app.context.top.session.board, position)
    for link in step.links[::2]:
        ends = [notes[end].spot for (end,) in (link.start, link.end)]
        near = ends[0].union(ends[1]).inflate(place.size // 2, place.size // 2)
        offset = (near.left - place.left, near.top - place.top)
        assert bright_arrows(player).overlap_area(pygame.Mask(near.size, fill=True), offset) > 60
        player.press("right")


def test_groups_that_begin_in_one_cell_are_named_apart_and_no_arrow_ends_on_a_digit(show):
    position, step = path_of(B)[23]
    told, player = tell(step, position), show(position, step)
    groups = [(cells, letter) for cells, letter in told.letters if len(cells) > 1]
    assert any(one[0][0] == other[0][0] for one, other in combinations(groups, 2))
    place = areas(player).board
    for row in told.cases[0]:
        # A filled cell may be crossed by a line, which is thin, but holds no arrow's head.
        heads = bright_arrows(player)
        solid = pygame.Mask((6, 6), fill=True)
        for cell in (cell for cell in CLASSIC.cells if position.grid[cell]):
            middle = place.cell(cell).scale_by(0.6).move(-place.left, -place.top)
            spots = (
                (x, y)
                for x in range(middle.left, middle.right, 2)
                for y in range(middle.top, middle.bottom, 2)
            )
            assert all(heads.overlap_area(solid, spot) < 32 for spot in spots), row.text
        player.press("right")
    assert {(letter, cell) for cells, letter in groups for cell in cells} <= letters_on_board(
        player
    )


def test_a_forcing_chain_shows_one_case_at_a_time_and_each_ends_at_the_removal(show):
    position, step = example(Technique.CELL_FORCING_CHAIN)
    told, player = tell(step, position), show(position, step)
    for number, rows in enumerate(told.cases, start=1):
        player.press(*["right"] * len(rows))
        assert player.sees(f"Case {number} of {len(told.cases)}")
        assert rows[-1].marks[-1][1] == step.remove
        own = {told.letter_of(group) for row in rows for _mark, group in row.marks}
        assert {letter for letter, _cell in letters_on_board(player)} == own


@pytest.mark.slow
@pytest.mark.parametrize("technique", TOLD_IN_LINKS)
@pytest.mark.parametrize("size", [(800, 600), (800, 1280)])
def test_every_page_of_a_chain_can_be_read_in_macedonian(show, technique, size):
    position, step = example(technique)
    player = show(position, step, size, language="mk")
    for _page in range(len(step.links) + 2):
        assert list(faults(player.canvas, may_be_covered=True)) == []
        player.press("right")


def test_a_lesson_walks_through_its_chain_before_it_offers_the_exercises(start):
    player = start(size=(1280, 800))
    player.go(routes.OpenTechnique(Technique.XY_CHAIN))
    was_at_second_link = []
    while not player.sees("Let me try") and len(was_at_second_link) < 30:
        player.press("return")
        was_at_second_link.append(player.sees("Link 2 of"))
    assert any(was_at_second_link) and player.sees("Conclusion")
