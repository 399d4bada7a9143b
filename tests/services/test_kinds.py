"""Every kind is dealt, saved, scored and printed like a classic, and kept apart from the others."""

from random import Random

import pypdf
import pytest

from game.content import bank
from game.logic.sudoku import game as rules
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import factors, ranked
from game.services.printing import PrintService
from game.services.scored_puzzles import ScoredPuzzles
from game.services.sudoku import SudokuService

each_kind = pytest.mark.parametrize("kind", Kind, ids=lambda kind: kind.value)


def deal(home, kind):
    return SudokuService(home.start()).new_game(Level.EASY, kind)


@each_kind
def test_a_game_comes_back_from_its_save_whole(home, fill, kind):
    session = deal(home, kind)
    fill(session, leave=3)
    game = home.last_game().game
    assert (game.kind, game.board, game.moves) == (kind, session.board, session.game.moves)
    assert game.board.puzzle.solution == session.board.puzzle.solution


@each_kind
def test_a_win_is_scored_and_counted_under_its_kind_alone(home, fill, kind):
    session = deal(home, kind)
    session.pass_time(100)
    fill(session)
    service = SudokuService(home.start())
    assert [each for each in Kind if ranked(service.scores(), each)] == [kind]
    assert service.scores()[0].points == factors(session.game).points == 1 * 901 * 4
    assert service.best_times() == {(kind, Level.EASY): 100}


def test_saves_are_opened_and_guarded_without_a_search(home, fill, monkeypatch):
    for kind in Kind:
        fill(deal(home, kind), leave=3)
    ScoredPuzzles(home.start())  # Today's dailies have no save, and are solved once.
    monkeypatch.setattr(rules, "solve", None)
    context = home.start()
    games = [context.files.saves.resume(save).game for save in context.files.saves.all()]
    assert [ScoredPuzzles(context).game_on(game.board.puzzle).id for game in games] == [
        game.id for game in games
    ]
    assert len(games) == len(Kind)


def test_a_scored_killer_is_known_by_its_solution_under_other_rules(home, fill):
    session = deal(home, Kind.KILLER)
    fill(session, leave=70)
    solution = session.board.puzzle.solution
    as_classic = Puzzle(Layout.of(9), (EMPTY, *solution[1:]), solution)
    assert SudokuService(home.start()).scored_game_on(as_classic, None).id == session.game.id


def test_two_tiny_puzzles_with_one_solution_are_each_scored(home, fill):
    session = deal(home, Kind.TINY)
    fill(session)
    puzzle, played = session.board.puzzle, home.start().files.played_puzzles
    other = Puzzle(puzzle.layout, (EMPTY, *puzzle.solution[1:]), puzzle.solution)
    assert (played.scored_game(puzzle), played.scored_game(other)) == (session.game.id, None)


@pytest.mark.parametrize("seeded", [True, False])
def test_a_puzzle_that_was_won_is_dealt_again_only_for_a_seed(home, fill, seeded):
    first = deal(home, Kind.THERMO)
    fill(first)
    again = SudokuService(home.start()._replace(seeded=seeded)).new_game(Level.EASY, Kind.THERMO)
    assert (again.board.puzzle == first.board.puzzle, again.game.practice) == (seeded, seeded)


def test_the_kind_and_the_level_dealt_last_are_remembered(home):
    SudokuService(home.start()).new_game(Level.HARD, Kind.ARROW)
    settings = home.start().preferences.settings
    assert (settings.sudoku_kind, settings.sudoku_level) == ("arrow", "hard")


@each_kind
def test_a_printed_puzzle_has_its_solution_and_can_no_longer_be_scored(home, kind):
    puzzle = bank.new_puzzle(Level.EASY, Random(5), kind)
    printed = PrintService(home.start()).job([puzzle], 1)(lambda: False)
    assert "Solutions" in pypdf.PdfReader(printed.path).pages[-1].extract_text()
    assert home.start().files.played_puzzles.scored_game(puzzle) == ""
