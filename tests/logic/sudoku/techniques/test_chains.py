"""The techniques that follow links. Each step is checked by the proof that it carries."""

from itertools import combinations, pairwise, product
from random import Random

import pytest

from game.content.bank import new_puzzle
from game.content.lessons import candidate_from_figures
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.shuffle import shuffle
from game.logic.sudoku.techniques.colouring import Colouring
from game.logic.sudoku.techniques.engine import follow_steps, rating, steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Link, Step
from game.logic.sudoku.techniques.technique import Technique
from game.wording.steps import where_to_look, why
from tests.support.techniques import (
    LINKED,
    PATTERNS,
    assert_explained,
    assert_sound,
    every_step,
    found,
    solution_at,
)

CHAINS = (Technique.X_CHAIN, Technique.XY_CHAIN, Technique.AIC)
FORCING = (Technique.CELL_FORCING_CHAIN, Technique.HOUSE_FORCING_CHAIN)

# From our own generator: the grid, the candidates already gone, and what the technique removes.
EXAMPLES = {
    Technique.COLOURING: (
        "6....7.5.1....4.7.374..89.27.....5..2...9.78....7.12.9..76...254..8.5.97.1..7.6.8",
        "151 171 228 243 245 255 351 456 484 654 656 729 753 773 939 949",
        "424",
    ),
    Technique.X_CHAIN: (
        "...5...23....3.95.53.9.28.17..4931624...5..89....864.581.32..9.6.2819..73....5218",
        "137 224 734",
        "337",
    ),
    Technique.XY_CHAIN: (
        "517429...394876...826153947761.34...439.187..258967413942381675685742...173695284",
        "482",
        "183 873",
    ),
    Technique.AIC: (
        "....415695946..13.61.5398.4.4..5..86..89..4..7..8.491..35....9........5.271395648",
        "856 866",
        "841",
    ),
    Technique.ALS_XZ: (
        ".5..32..8..298653.389.45......8.4.2.8..2691..2..3.7.86.....1....4...3..79..478.1.",
        "117 134 137 176 186 417 495 533 535 584 755 774 779 855",
        "736 836 936",
    ),
    Technique.CELL_FORCING_CHAIN: (
        "2.5...9319.3..2..4......5...3....81.14..2..95.5...14.359.21734...1.352.932.98.15.",
        "316 344 348 354 364 436 437 636 637 638",
        "446",
    ),
    Technique.HOUSE_FORCING_CHAIN: (
        "2.5...9319.3.52..4......5...3.5..81.14..2..95.5...14.359.21734...1.352.932.98.15.",
        "246 247 316 327 328 344 348 354 364 436 437 566 636 637 638",
        "387",
    ),
}
RICH_IN_STEPS = "36..95248.9.6..357.....3916.3.9.6...716...49.9....7..3.74..1..9.29.6.....53.798.."
"""Every technique has steps of several sizes here."""


def candidates(text):
    """Each is written as row, column and digit."""
    return tuple(map(candidate_from_figures, text.split()))


def example(technique):
    grid, gone, _removed = EXAMPLES[technique]
    return Position.of(Puzzle.from_line(CLASSIC, grid), candidates(gone))


def one_digit_position(places):
    """An empty grid in which only 1 is a candidate, and only in these places."""
    cells = {cell for cell, _digit in candidates(places)}
    return Position(CLASSIC, (0,) * 81, tuple(0b10 * (cell in cells) for cell in range(81)))


def clash(first, second):
    if first.cell == second.cell:
        return first.digit != second.digit
    return first.digit == second.digit and second.cell in CLASSIC.peers[first.cell]


def all_clash(some, others):
    return all(clash(*pair) for pair in product(some, others))


def one_must_be_true(position, options):
    cell, digit = options[0]
    in_cell = {(cell, other) for other in position.candidates(cell)}
    in_houses = [
        {(c, digit) for c in house.cells if position.has(c, digit)} for house in CLASSIC.houses
    ]
    return set(options) in [in_cell, *in_houses]


def assert_links_hold(position, links):
    for start, end, strong in links:
        assert all(position.has(*candidate) for candidate in start + end)
        assert one_must_be_true(position, start + end) if strong else all_clash(start, end)


def assert_alternates(links):
    for before, after in pairwise(links):
        assert before.end == after.start
        assert before.strong != after.strong


def assert_ends_prove_removal(step):
    first, last = step.links[0], step.links[-1]
    assert_alternates(step.links)
    assert first.strong and last.strong
    assert all_clash(step.remove, first.start + last.end)


def assert_colouring_holds(step):
    reached = {step.links[0].start}
    for start, end, strong in step.links:
        assert strong and start in reached
        assert (start[0] in step.pattern) != (end[0] in step.pattern)
        reached.add(end)
    assert {node[0] for node in reached} == {*step.pattern, *step.accents}
    if step.variant == Colouring.WRAP:
        assert step.remove == step.accents
        assert sum(cell in step.covers[0].cells for cell, _digit in step.accents) > 1
    else:
        for removed, colour in product(step.remove, (step.pattern, step.accents)):
            assert any(clash(removed, coloured) for coloured in colour)


def assert_sets_hold(position, step):
    """Any two digits of an almost locked set are strongly linked."""
    for members, link in zip((step.pattern, step.accents), step.links[::2], strict=True):
        cells = {cell for cell, _digit in members}
        assert all(second in CLASSIC.peers[first] for first, second in combinations(cells, 2))
        assert set(members) == {(c, digit) for c in cells for digit in position.candidates(c)}
        assert len({digit for _cell, digit in members}) == len(cells) + 1
        assert set(link.start + link.end) == {c for c in members if c.digit in step.digits}
    assert_links_hold(position, step.links[1:2])
    assert_ends_prove_removal(step)


def assert_branches_hold(position, step):
    assert one_must_be_true(position, step.accents)
    ends = [i + 1 for i, link in enumerate(step.links) if link.end == step.remove]
    branches = [step.links[start:end] for start, end in pairwise([0, *ends])]
    assert [branch[0].start for branch in branches] == [(option,) for option in step.accents]
    for branch in branches:
        assert not branch[0].strong and not branch[-1].strong
        assert_alternates(branch)


def assert_proved(position, step):
    """Checks the step's own argument, as a reader would, without the solution."""
    assert step.remove and all(position.has(*candidate) for candidate in step.remove)
    if step.technique is Technique.ALS_XZ:
        assert_sets_hold(position, step)
        return
    assert_links_hold(position, step.links)
    if step.technique in CHAINS:
        assert_ends_prove_removal(step)
    elif step.technique in FORCING:
        assert_branches_hold(position, step)
    else:
        assert_colouring_holds(step)


def size(step):
    if step.technique is Technique.ALS_XZ:
        return len({cell for cell, _digit in step.pattern + step.accents})
    return len(step.links)


def positions_beyond_patterns(puzzle):
    return [
        position for position, step in follow_steps(Position.of(puzzle)) if step.technique in LINKED
    ]


def assert_every_step_is_sound(position):
    solution = solution_at(position)
    for step in found(every_step(LINKED, position)):
        assert_sound(step, position, solution)
        assert_proved(position, step)
        assert_explained(step, position)


@pytest.mark.parametrize("technique", LINKED)
def test_each_technique_finds_its_example(technique):
    step = next(steps_of(technique, example(technique)))
    assert (step.technique, step.remove) == (technique, candidates(EXAMPLES[technique][2]))


@pytest.mark.parametrize("technique", LINKED)
def test_every_step_carries_its_own_proof(technique):
    position = example(technique)
    for step in found(steps_of(technique, position)):
        assert_proved(position, step)


@pytest.mark.parametrize("technique", LINKED)
def test_shortest_comes_first_and_no_conclusion_comes_twice(technique):
    steps = list(steps_of(technique, Position.of(Puzzle.from_line(CLASSIC, RICH_IN_STEPS))))
    sizes = list(map(size, steps))
    assert sizes == sorted(sizes)
    assert sizes[0] < sizes[-1]
    assert len({step.remove for step in steps}) == len(steps)


def test_colour_that_stands_twice_in_a_house_is_removed():
    position = one_digit_position("111 151 551 521 221 331")
    wrap = next(steps_of(Technique.COLOURING, position))
    assert (wrap.variant, wrap.remove) == (Colouring.WRAP, candidates("111 221 551"))
    assert_proved(position, wrap)
    assert "share box 1, so it is the circles" in why(wrap, position)


def test_x_chain_keeps_to_one_digit():
    steps = steps_of(Technique.X_CHAIN, example(Technique.X_CHAIN))
    assert {len(step.digits) for step in steps} == {1}


def test_xy_chain_keeps_to_cells_of_two_candidates():
    position = example(Technique.XY_CHAIN)
    for step in found(steps_of(Technique.XY_CHAIN, position)):
        cells = {cell for cell, _digit in step.pattern + step.accents}
        assert {len(position.candidates(cell)) for cell in cells} == {2}


@pytest.mark.parametrize("technique", LINKED)
def test_steps_are_gone_once_the_grid_is_full(technique):
    position = example(technique)
    assert any(steps_of(technique, position))
    assert not any(steps_of(technique, Position.of(Puzzle(CLASSIC, solution_at(position)))))


@pytest.mark.parametrize("technique", LINKED)
def test_words_name_what_is_removed_only_in_the_explanation(technique):
    step = next(steps_of(technique, example(technique)))
    conclusion = why(step, example(technique)).rpartition("So ")[2]
    assert str(step.remove[0].digit) in conclusion
    assert conclusion not in where_to_look(step, CLASSIC)


def test_every_technique_is_rated_and_chains_above_patterns():
    ratings = {technique: rating(Step(technique)) for technique in Technique}
    patterns = [ratings[technique] for technique in PATTERNS]
    assert max(patterns) < min(ratings[technique] for technique in LINKED)


@pytest.mark.parametrize(("length", "expected"), [(3, 7.0), (5, 7.1), (7, 7.2), (13, 7.4)])
def test_longer_chain_is_rated_higher(length, expected):
    links = (Link((), (), strong=True),) * length
    assert rating(Step(Technique.AIC, links=links)) == expected


@pytest.mark.parametrize("seed", range(4))
def test_no_step_removes_a_right_digit(seed):
    rng = Random(seed)
    grid = example(rng.choice(list(EXAMPLES))).grid
    assert_every_step_is_sound(Position.of(shuffle(Puzzle(CLASSIC, grid), rng)))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_no_step_removes_a_right_digit_on_the_way_through_a_master_puzzle(seed):
    positions = positions_beyond_patterns(new_puzzle(Level.MASTER, Random(seed)))
    assert positions
    for position in positions:
        assert_every_step_is_sound(position)
