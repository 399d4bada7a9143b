"""The words of every technique but the chains, held against the step and its position."""

import re
from functools import cache
from itertools import islice
from random import Random

import pytest

from game.content.lessons import stored_exercises
from game.language import set_language
from game.logic.sudoku.grid import symbol
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.rules import Arrow, Dots
from game.logic.sudoku.rules.dots import Dot
from game.logic.sudoku.step_cells import cells_of
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate
from game.logic.sudoku.techniques.technique import Technique
from game.wording import sums
from game.wording.parts import parts, set_letters
from game.wording.places import cell_name, cell_names, removal_sentence
from game.wording.steps import paragraphs, why
from tests.support.layouts import mixed_puzzle
from tests.support.techniques import PATTERNS, candidates, cells, found, position

WORDED = [*PATTERNS, Technique.ALS_XZ]
OF_THE_PICTURE = re.compile(
    r"ringed|boxed|slash|struck|marked|this (white |black )?dot|this cell|earlier removals"
    r"|заокружен|врамен|прецртан|означен"
)
CELL = r"[rр](\d+)[cк](\d+)"
ARITHMETIC = re.compile(r"(\d+(?: [+−] \d+)+) = (\d+)")
HOUSE_OF_SIGHT = re.compile(rf"{CELL} sees {CELL} \((row|column|box|region) (\d+)\)")


@pytest.fixture(params=["en", "mk"])
def _each_language(request):
    set_language(request.param)
    yield
    set_language("en")


@cache
def stored_steps(technique):
    """Steps in the lessons' positions."""
    positions = [exercise.position for exercise in stored_exercises(technique)[:8]]
    return found((at, step) for at in positions for step in islice(steps_of(technique, at), 4))


def steps_in_a_mix(side, seed):
    """Steps among random rules, with half of the wrong candidates gone."""
    rng = Random(seed)
    puzzle, solution = mixed_puzzle(side, rng, 3 * side, 0.3)
    layout = puzzle.layout
    wrong = [(c, d) for c in layout.cells for d in layout.digits if d != solution[c]]
    at = Position.of(puzzle, rng.sample(wrong, len(wrong) // 2))
    techniques = WORDED if side <= 7 else PATTERNS
    return found((at, step) for each in techniques for step in islice(steps_of(each, at), 8))


def cells_named(text, layout):
    return {layout.cell_at(int(r) - 1, int(c) - 1) for r, c in re.findall(CELL, text)}


def digits_named(text, layout):
    """The digits in a clause, with those inside a span such as 1 to 5."""
    digits = {symbol(digit): digit for digit in layout.digits}
    text = re.sub(rf"{CELL}|\(.*?\)", "", text)
    named = {digits[word] for word in re.findall(r"\w+", text) if word in digits}
    for first, last in re.findall(r"\b(\w)(?: to |–)(\w)\b", text):
        named.update(range(digits[first], digits[last]))
    return named


def assert_in_words(step, at):
    *argument, conclusion = paragraphs(step, at)
    text, layout = " ".join(argument), at.layout
    stated = {
        (cell, digit)
        for clause in conclusion.split(". ")[0].split(";")
        for cell in cells_named(clause, layout)
        for digit in digits_named(clause, layout)
    }
    assert {each for each in stated if at.has(*each)} == {*step.place, *step.remove}, conclusion
    assert not OF_THE_PICTURE.search(f"{text} {conclusion}")
    assert "{" not in text + conclusion
    used = {*cells_of(step.pattern + step.accents), *step.cells, *step.counterparts}
    assert used <= cells_named(f"{text} {conclusion}", layout), text
    for part in parts(step, at):
        # A Macedonian noun changes its ending with its article and its number.
        assert part.name[:4] in text.lower() or part.name in text, (part, text)
    for terms, result in ARITHMETIC.findall(text):
        signed = terms.replace("\N{MINUS SIGN} ", "-").replace("+ ", "")
        assert sum(map(int, signed.split())) == int(result)


@pytest.mark.usefixtures("_each_language")
@pytest.mark.parametrize("technique", WORDED)
def test_words_name_every_change_and_every_part_without_the_picture(technique):
    for at, step in stored_steps(technique):
        assert_in_words(step, at)


@pytest.mark.usefixtures("_each_language")
@pytest.mark.parametrize(
    ("side", "seed"),
    [
        *((side, 0) for side in (4, 6, 7, 9, 12)),
        *(pytest.param(4 + seed % 13, seed, marks=pytest.mark.slow) for seed in range(1, 60)),
    ],
)
def test_words_are_whole_with_any_mix_of_rules(side, seed):
    for at, step in steps_in_a_mix(side, seed):
        assert_in_words(step, at)


def test_a_cell_that_is_said_to_see_another_shares_that_house_with_it():
    steps = [each for technique in WORDED for each in stored_steps(technique)]
    claims = ((at.layout, each) for at, s in steps for each in HOUSE_OF_SIGHT.finditer(why(s, at)))
    for layout, claim in found(claims):
        shared = layout.shared_houses(*cells_named(claim[0], layout))
        assert (claim[5], int(claim[6])) in [(house.kind.value, house.number) for house in shared]


@pytest.mark.parametrize(
    "technique",
    [
        Technique.INNIE_OR_OUTIE,
        Technique.WIDE_INNIE_OR_OUTIE,
        Technique.HIDDEN_CAGE,
        Technique.WIDE_HIDDEN_CAGE,
    ],
)
def test_the_cages_and_digits_that_are_quoted_come_to_the_total_of_the_innies(technique):
    mixed = [each for each in steps_in_a_mix(6, 0) if each[1].technique is technique]
    for at, step in [*stored_steps(technique), *mixed]:
        assert paragraphs(step, at)[1].endswith(f" = {step.total}.")


def test_every_digit_on_an_arrow_is_quoted():
    steps = [each for technique in sums.TECHNIQUES for each in stored_steps(technique)]
    for at, step in found(each for each in steps if each[1].total is None and each[1].witnesses):
        assert set(step.witnesses) <= cells_named(paragraphs(step, at)[1], at.layout)


def test_what_an_arrow_leaves_to_its_empty_cells_is_the_circle_less_the_filled_ones():
    steps = stored_steps(Technique.COMBINATIONS) + stored_steps(Technique.REQUIRED_DIGIT)
    steps += [each for seed in range(3) for each in steps_in_a_mix(6, seed)]
    told = re.compile(r"shaft already has (?:[\d +]+= )?(\d+) in .*? must make (\d+)")
    for at, step, claim in found((at, s, c) for at, s in steps if (c := told.search(why(s, at)))):
        arrow, made, rest = step.rules[0], int(claim[1]), int(claim[2])
        assert made == sum(at.grid[cell] for cell in arrow.shaft)
        digits = map(int, str(made + rest))
        assert all(at.options(c) >> d & 1 for c, d in zip(arrow.circle, digits, strict=True))


@pytest.mark.parametrize(("last", "matters"), [("23", True), ("39", False)])
def test_a_repeat_is_mentioned_only_where_it_rules_out_a_way(last, matters):
    layout = Layout.of(9, rules=(Arrow(circle=(0,), shaft=(1, 2)),))
    kept = {0: "4", 1: "12", 2: last}
    gone = [(c, d) for c, own in kept.items() for d in layout.digits if str(d) not in own]
    at = Position.of(Puzzle(layout, (0,) * 81), gone)
    step = next(steps_of(Technique.REQUIRED_DIGIT, at))
    assert ("repeats" in why(step, at)) == matters


def test_a_run_of_dots_is_followed_from_the_removed_candidate_to_its_repeat():
    dots = Dots(white=(Dot(1, 2, 1),), black=(Dot(0, 1, 2),))
    at = Position.of(Puzzle(Layout.of(9, rules=(dots,)), (0,) * 81), [(2, 3)])
    step = next(each for each in steps_of(Technique.DOT_RUN, at) if (0, 1) in each.remove)
    assert "If r1c1 were 1, r1c2 would be 2 and r1c3 would repeat 1." in why(
        step._replace(remove=(Candidate(0, 1),)), at
    )


def test_a_missing_dot_gives_a_reason_for_each_digit():
    for at, step in stored_steps(Technique.MISSING_DOT):
        explained = re.findall(r", (\d) would ", why(step, at))
        assert set(map(int, explained)) == {gone.digit for gone in step.remove}


def test_cells_in_a_list_do_not_run_together():
    assert cell_names(cells("64 19 65"), CLASSIC) == "r1c9, r6c4 and r6c5"
    assert cell_name(255, Layout.of(16)) == "r16c16"


def test_each_cell_is_named_with_just_the_digits_that_it_loses():
    removed = [Candidate(*each) for each in candidates("2", "47 48") | candidates("25", "51")]
    assert removal_sentence(removed, CLASSIC) == (
        "So r4c7 and r4c8 cannot be 2; r5c1 cannot be 2 or 5."
    )


def test_a_wing_is_told_from_its_pivot():
    at = position("11=12", "15=13", "51=23")
    (step,) = steps_of(Technique.XY_WING, at)
    assert paragraphs(step, at) == (
        "The pivot is r1c1, and its wings are r1c5 and r5c1. "
        "r1c1 is 1 or 2; r1c5 is 1 or 3; r5c1 is 2 or 3.",
        "If r1c1 is 1, then r1c5 is not 1 (row 1), so it is 3. "
        "If r1c1 is 2, then r5c1 is not 2 (column 1), so it is 3.",
        "In every case, r1c5 or r5c1 is 3.",
        "r5c5 sees r1c5 (column 5) and r5c1 (row 5).",
        "So r5c5 cannot be 3.",
    )


@pytest.mark.parametrize("side", range(4, 17))
def test_no_set_is_named_by_a_digit_of_its_board(side):
    layout = Layout.of(side)
    assert set(set_letters(layout)).isdisjoint(map(symbol, layout.digits))
