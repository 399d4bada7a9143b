"""The Sudoku commands, on kinds other than the classic."""

import io
import json
from dataclasses import replace
from random import Random

import pytest
from pypdf import PdfReader

from game.commands import parser
from game.content.bank import new_puzzle
from game.logic.sudoku.formats import read_puzzles
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.layout import Credits, Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.writers import to_link
from main import main
from tools.benchmark.reference import link_cases, solo_cases

OTHER_KINDS = [kind for kind in Kind if kind is not Kind.CLASSIC]


@pytest.fixture
def sudoku(monkeypatch, capsys):
    """Runs `zmej sudoku …` on some input, and returns its status, its output and its messages."""

    def run(line, text=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(["sudoku", *line.split()]), *capsys.readouterr()

    return run


def easy(kind):
    return new_puzzle(Level.EASY, Random(1), kind)


@pytest.mark.parametrize("kind", OTHER_KINDS)
def test_new_prints_a_link_a_line_and_first_the_puzzle_that_the_window_opens(kind, sudoku):
    status, out, _ = sudoku(f"new --kind {kind.value} --level easy --seed 1 --count 2")
    first, second = out.splitlines()
    assert (status, first) == (0, to_link(easy(kind)))
    assert first != second
    assert kind_of(read_puzzles(second)[0].layout) is kind


def test_classic_is_the_usual_kind(sudoku):
    assert sudoku("new --kind Classic --seed 3") == sudoku("new --seed 3")


@pytest.mark.parametrize("kind", Kind)
def test_explain_grades_a_new_puzzle_at_the_usual_level(kind, sudoku):
    _, new, _ = sudoku(f"new --kind {kind.value} --seed 1")
    explanation = json.loads(sudoku("explain - --json", new)[1])
    assert explanation["solved"]
    assert explanation["level"] == ("easy" if kind is Kind.TINY else "medium")


def test_fresh_puzzle_is_of_the_kind_and_level_and_repeats_with_its_seed(sudoku):
    line = "new --kind mini --level easy --fresh --seed 4"
    _, link, _ = sudoku(line)
    explanation = json.loads(sudoku("explain - --json", link)[1])
    assert (explanation["kind"], explanation["level"]) == ("mini", "easy")
    assert sudoku(line)[1] == link != sudoku(line.replace(" --fresh", ""))[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sudoku new --kind samurai", "“samurai” is not a kind; choose from tiny, mini, classic"),
        ("sudoku new --kind tiny --level medium", "tiny has no level medium; choose from easy."),
        ("sudoku new --fresh --kind mini --level hard", "choose from easy, medium."),
        ("play sudoku --level master --kind killer", "killer has no level master"),
        ("play sudoku --kind killer --puzzle a.sdk", "--kind cannot go with --puzzle"),
        ("play words --kind killer", "--kind"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(line, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "kind", "level"),
    [
        ("--kind tiny", Kind.TINY, Level.EASY),
        ("--kind killer", Kind.KILLER, Level.MEDIUM),
        ("--kind arrow --level hard", Kind.ARROW, Level.HARD),
    ],
)
def test_play_asks_the_window_for_the_kind_at_a_level_that_it_has(options, kind, level):
    launch = parser.launch_from(parser.parse(f"play sudoku {options}".split()))
    assert (launch.kind, launch.level) == (kind, level)


def test_solve_prints_a_character_a_cell_for_each_kind(sudoku):
    puzzles = list(map(easy, Kind))
    solutions = "".join(f"{to_line(puzzle.solution)}\n" for puzzle in puzzles)
    assert sudoku("solve -", "\n".join(map(to_link, puzzles))) == (0, solutions, "")


def test_explanation_of_a_variant_has_its_givens_and_the_link_that_holds_its_rules(sudoku):
    puzzle = easy(Kind.THERMO)
    explanation = json.loads(sudoku("explain - --json", to_link(puzzle))[1])
    fields = [explanation[key] for key in ("puzzle", "kind", "size", "link")]
    assert fields == [to_line(puzzle.givens), "thermo", 9, to_link(puzzle)]


def test_explanation_of_a_size_that_is_no_kind_has_none(sudoku):
    link = to_link(Puzzle.blank(Layout.of(5)))
    expected = {"puzzle": "." * 25, "kind": None, "size": 5, "link": link}
    status, out, _ = sudoku("explain - --json", link)
    assert (status, json.loads(out)) == (1, expected | {"error": "several solutions"})


def test_digit_beyond_nine_is_a_number_in_json(sudoku):
    steps = json.loads(sudoku("explain - --json", to_link(easy(Kind.GIANT)))[1])["steps"]
    assert {digit for step in steps for _, _, digit in step["place"]} == set(range(1, 17))


def test_convert_writes_a_link_a_line_with_the_credits(sudoku):
    classic, killer = easy(Kind.CLASSIC), replace(easy(Kind.KILLER), credits=Credits("Ash", "Ana"))
    expected = f"{to_link(classic)}\n{to_link(killer)}\n"
    text = f"{to_line(classic.givens)}\n{to_link(killer)}"
    assert sudoku("convert - --to link", text) == (0, expected, "")


@pytest.mark.parametrize("target", ["line", "sdk", "ss"])
def test_other_sizes_are_converted_to_plain_grids_that_are_read_back(target, sudoku):
    puzzles = [easy(kind) for kind in (Kind.TINY, Kind.MINI, Kind.CLASSIC, Kind.GIANT)]
    status, out, _ = sudoku(f"convert - --to {target}", "\n".join(map(to_link, puzzles)))
    assert (status, list(read_puzzles(out))) == (0, puzzles)


@pytest.mark.parametrize(
    ("puzzle", "target", "cause"),
    [
        (easy(Kind.KNIGHT), "line", "The line format cannot hold its special rules."),
        (easy(Kind.JIGSAW), "ss", "The ss format cannot hold its regions."),
        (Puzzle.blank(Layout.boxed(3, 2)), "sdk", "cannot hold the shape of its boxes."),
    ],
)
def test_format_that_would_lose_a_rule_is_refused_before_any_output(puzzle, target, cause, sudoku):
    text = f"{to_line(easy(Kind.CLASSIC).givens)}\n{to_link(puzzle)}"
    status, out, err = sudoku(f"convert - --to {target}", text)
    assert (status, out) == (2, "")
    assert "puzzle 2: " in err
    assert f"{cause} Use --to link" in err


@pytest.mark.parametrize(
    ("shaft", "verdict"), [((0,), "several solutions"), ((1, 0), "no solution")]
)
def test_arrow_that_runs_into_its_own_circle_is_solved_as_it_reads(shaft, verdict, sudoku):
    link = to_link(Puzzle.blank(Layout.of(4, rules=[Arrow((0,), shaft)])))
    assert sudoku("solve -", link)[:2] == (1, f"{verdict}\n")


def test_every_kind_is_converted_to_a_pdf(sudoku, tmp_path):
    links = "\n".join(to_link(easy(kind)) for kind in Kind)
    assert sudoku(f"convert - --to pdf --output {tmp_path / 'a.pdf'}", links) == (0, "", "")
    text = "".join(page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages)
    assert text.count(f"Puzzle {len(Kind)}") == 2


@pytest.mark.reference
@pytest.mark.parametrize("result", ["solve", "several", "refuse"])
def test_each_setters_link_gives_its_result(result, sudoku):
    cases = [case for case in link_cases() if case.result == result]
    assert cases
    for case in cases:
        status, out, err = sudoku("solve -", case.link)
        if result == "refuse":
            assert (status, out) == (2, ""), case.title
            assert all(f" ({key})" in err for key in case.detail.split(",")), case.title
        elif result == "several":
            assert (status, out) == (1, "several solutions\n"), case.title
        else:
            assert (status, out) == (0, f"{to_line(case.solution)}\n"), case.title


@pytest.mark.reference
def test_each_solo_id_gives_its_solution(sudoku):
    solutions = "".join(f"{to_line(case.solution)}\n" for case in solo_cases())
    assert sudoku("solve -", "\n".join(case.id for case in solo_cases())) == (0, solutions, "")
