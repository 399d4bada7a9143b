"""Every link of a chain's JSON, checked against the one before it with no code of the finders."""

import json
import re
import sys
from itertools import islice, pairwise, product
from random import Random

import pytest

from game.commands.explain import chain_fields
from game.content.bank import base_puzzles
from game.content.lessons import stored_exercises
from game.logic.sudoku.branches import FORCING_CHAINS, PLAIN_CHAINS
from game.logic.sudoku.grid import symbol, to_line
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Layout
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import follow_steps, steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step, alternating
from game.logic.sudoku.techniques.technique import Technique
from game.wording.links import tell
from game.wording.steps import why
from main import main
from tests.support.techniques import found
from tools.benchmark import reference

NAMED = re.compile(r"\b([A-Z]+) \((r\d+c\d+(?:, r\d+c\d+)*)\)")
HOUSE = re.compile(r"(?:In|shares) (row|column|box|region|window) (\d+)")


class Reader:
    """Knows the rules and the candidates, as a set of (cell, digit), and nothing else."""

    def __init__(self, layout, candidates):
        self.layout, self.candidates = layout, set(candidates)

    def cell(self, row, column):
        return (row - 1) * self.layout.side + column - 1

    def listed(self, triples):
        return {(self.cell(row, column), digit) for row, column, digit in triples}

    def members(self, link):
        return self.listed([*cell, link["digit"]] for cell in link["cells"])

    def clash(self, first, second):
        (one, its_digit), (other, other_digit) = first, second
        if one == other:
            return its_digit != other_digit
        if its_digit == other_digit and other in self.layout.peers[one]:
            return True
        digits = dict([first, second])
        pairs = (pair for _rule, pair in self.layout.pairs if {*pair[:2]} == {one, other})
        return any(not pair.allows(digits[pair.first], digits[pair.second]) for pair in pairs)

    def has_a_true_one(self, options):
        cell, digit = min(options)
        in_cell = {each for each in self.candidates if each[0] == cell}
        in_houses = (
            {(c, digit) for c in house.cells} & self.candidates for house in self.layout.houses
        )
        return options == in_cell or options in in_houses

    def check_link(self, before, link):
        earlier, own = self.members(before), self.members(link)
        assert link["on"] is not before["on"] and not earlier & own
        if link["on"]:
            assert self.has_a_true_one(earlier | own), link
        else:
            assert all(self.clash(*two) for two in product(earlier, own)), link
        if len(named := HOUSE.findall(link["text"])) == 1 and ", and" not in link["text"]:
            ((kind, number),) = named
            (house,) = (
                h for h in self.layout.houses if (h.kind.value, h.number) == (kind, int(number))
            )
            places = {(cell, link["digit"]) for cell in house.cells} & self.candidates
            assert places == earlier | own if link["on"] else places >= earlier | own, link

    def check_names(self, branch, letters):
        """Each link's cells are spelled out by the time that it is read, and a letter is theirs."""
        spelled_out = set()
        for link in branch:
            for letter, cells in NAMED.findall(link["text"]):
                assert letters.setdefault(letter, cells) == cells
                assert letter not in map(symbol, self.layout.digits)
                spelled_out.add(cells)
            assert ", ".join(f"r{r}c{c}" for r, c in link["cells"]) in spelled_out, link

    def check(self, technique, branches, removed):
        letters = {}
        for branch in branches:
            assert all(self.members(link) <= self.candidates for link in branch)
            self.check_names(branch, letters)
            for before, link in pairwise(branch):
                self.check_link(before, link)
        if "forcing" in technique:
            assert self.has_a_true_one(set().union(*(self.members(b[0]) for b in branches)))
            assert all(branch[0]["on"] and not branch[-1]["on"] for branch in branches)
            assert all(self.members(branch[-1]) == removed for branch in branches)
        else:
            ((first, *_between, last),) = branches
            assert last["on"] and not first["on"]
            ends = self.members(first) | self.members(last)
            assert all(self.clash(*two) for two in product(ends, removed))

    def follow(self, step):
        self.candidates -= self.listed(step["remove"])
        self.place(self.listed(step["place"]))

    def place(self, digits):
        for placed in digits:
            self.candidates -= {placed, *(c for c in self.candidates if self.clash(placed, c))}


def explained(puzzles, tmp_path, capsys, *flags):
    path = tmp_path / "puzzles.txt"
    path.write_text("\n".join(to_line(puzzle.givens) for puzzle in puzzles))
    assert main(["sudoku", "explain", str(path), *flags]) == 0
    return capsys.readouterr().out.splitlines()


def checked_chains(lines):
    """The technique of each chain in the JSON of some classics, once it has been checked."""
    for explanation in map(json.loads, lines):
        reader = Reader(CLASSIC, product(range(81), range(1, 10)))
        reader.place((c, int(d)) for c, d in enumerate(explanation["puzzle"]) if d not in ".0")
        for step in explanation["steps"]:
            assert ("branches" in step) == step["technique"].endswith("chain")
            if "branches" in step:
                reader.check(step["technique"], step["branches"], reader.listed(step["remove"]))
                yield step["technique"]
            reader.follow(step)


def check_steps(position, technique, count):
    """Check the first steps of a technique, and return their words."""
    layout, texts = position.layout, []
    reader = Reader(layout, ((c, d) for c in layout.cells for d in position.candidates(c)))
    for step in islice(steps_of(technique, position), count):
        branches = json.loads(json.dumps(chain_fields(step, position)))["branches"]
        reader.check(technique.value, branches, set(step.remove))
        texts.append(why(step, position))
    return " ".join(texts)


def test_every_link_follows_from_the_one_before_in_master_puzzles(tmp_path, capsys):
    lines = explained(Random(1).sample(base_puzzles(Level.MASTER), 5), tmp_path, capsys, "--json")
    assert found(checked_chains(lines))


@pytest.mark.parametrize("technique", PLAIN_CHAINS + FORCING_CHAINS)
def test_every_link_follows_from_the_one_before_in_each_technique(technique):
    assert check_steps(stored_exercises(technique)[0].position, technique, 5)


@pytest.mark.parametrize(
    ("kind", "reason"),
    [
        (Kind.DIAGONAL, "diagonal"),
        (Kind.WINDOKU, "window"),
        (Kind.JIGSAW, "region"),
        (Kind.KNIGHT, "knight's move"),
        (Kind.KILLER, "cage"),
        (Kind.THERMO, "thermometer"),
        (Kind.KROPKI, "dot"),
        (Kind.ARROW, "box"),
        (Kind.GIANT, "box"),
    ],
)
def test_links_in_other_kinds_follow_and_name_their_rule(kind, reason):
    path = list(follow_steps(Position.of(base_puzzles(Level.HARD, kind)[0])))
    positions = (position for position, _step in path[len(path) // 2 :: -5])
    assert any(reason in check_steps(position, Technique.AIC, 40) for position in positions)


PARTS = 6


@pytest.mark.reference
@pytest.mark.skipif(not reference.DATA.is_dir(), reason="../shared/data is missing")
@pytest.mark.parametrize("part", range(PARTS))
def test_every_link_follows_from_the_one_before_in_all_rated_puzzles(tmp_path, capsys, part):
    """In parts, so that the cores share the work."""
    puzzles = [case.puzzle for case in reference.rated_puzzles()[part::PARTS]]
    checked = set(checked_chains(explained(puzzles, tmp_path, capsys, "--json")))
    assert checked > {technique.value for technique in PLAIN_CHAINS}


@pytest.mark.parametrize("on_terminal", [False, True])
def test_links_have_lines_of_their_own_only_on_a_terminal(
    on_terminal, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: on_terminal)
    puzzle = Random(1).sample(base_puzzles(Level.MASTER), 5)[0]
    notations = [line for line in explained([puzzle], tmp_path, capsys) if "Eureka: " in line]
    assert all(("Suppose" not in line) == on_terminal for line in found(notations))


def test_a_chain_through_more_cells_than_the_alphabet_has_a_name_for_each():
    layout = Layout.boxed(4, 4)
    zigzag = [layout.cell_at((turn + 1) // 2, turn // 2) for turn in range(30)]
    masks = tuple(1 << 1 if cell in zigzag else 0 for cell in layout.cells)
    step = Step(Technique.X_CHAIN, links=alternating(*([Candidate(c, 1)] for c in zigzag)))
    letters = [name for _cells, name in tell(step, Position(layout, (0,) * 256, masks)).letters]
    assert len(set(letters)) == 30
    assert set("".join(letters)).isdisjoint("ABCDEFG")
