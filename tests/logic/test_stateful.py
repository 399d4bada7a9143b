"""What holds after any run of moves, in both games."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game.content import word_lists
from game.logic.languages import LANGUAGES
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import (
    ClearColours,
    ClearNotes,
    Corner,
    Erase,
    FillNotes,
    IllegalMove,
    Note,
    Paint,
    PaintNote,
    PaintOver,
    Place,
    PlaceAndKeep,
    Restart,
    RuleOut,
    Together,
)
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.game import HINTS, Game
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import WordsMode
from game.logic.words.round import RefusedGuess, Round
from game.storage.save_format import from_document, to_document

PUZZLE = Puzzle.from_line(
    CLASSIC, "6.2........4.2..9...39...1.....7...4....6....1.7.5.6.3.45.92....7....1..3........"
)
SOLUTION = solve(PUZZLE)
DAY = date(2026, 3, 29)
NOW = datetime(2026, 3, 29, 23, 59, 1, tzinfo=UTC)

# Mostly a few cells of one box, one of them given, so that the moves meet each other.
cells = st.sampled_from((0, 1, 9, 10)) | st.sampled_from(CLASSIC.cells)
digits = st.sampled_from(CLASSIC.digits)
cell_moves = st.one_of(
    *(st.builds(kind, cells, digits) for kind in (Place, Note, Corner, Paint, RuleOut)),
    *(st.builds(kind, cells, digits) for kind in (PlaceAndKeep, PaintOver)),
    st.builds(PaintNote, cells, digits, digits),
    st.builds(Erase, cells),
)
moves = st.one_of(
    cell_moves,
    st.builds(Together, st.lists(cell_moves, min_size=1, max_size=3).map(tuple)),
    st.sampled_from((FillNotes(), ClearNotes(), ClearColours(), Restart())),
)
while_open = precondition(lambda machine: not machine.game.won)


def saved_and_loaded(save):
    return from_document(json.loads(json.dumps(to_document(save))))


class Sudoku(RuleBasedStateMachine):
    """Beside the game it keeps the boards that undo and redo should bring back."""

    @initialize(
        level=st.sampled_from(Level),
        kind=st.sampled_from(({}, {"day": DAY}, {"ranked": False})),
        open_cells=st.sampled_from((81, 81, 11)),
    )
    def start(self, level, kind, open_cells):
        puzzle = Puzzle(CLASSIC, (*PUZZLE.givens[:open_cells], *SOLUTION[open_cells:]))
        self.game = replace(Game.start("a1", level, puzzle), **kind)
        self.cursor = CursorState()
        self.spent = self.game.spent
        self.past, self.future = [], []

    @rule(run=st.lists(moves, min_size=1, max_size=4))
    def play(self, run):
        for move in run:
            with suppress(IllegalMove):
                self._moved_to(self.game.make_move(move))

    @rule(selected=st.lists(cells, min_size=1), pen=st.sampled_from(Pen), digit=st.none() | digits)
    def use_the_pen(self, selected, pen, digit):
        cursor, board = selected[0], self.game.board
        self.cursor = CursorState(
            cursor, frozenset(selected) - {cursor}, pen, checking=digit is None
        )
        with suppress(IllegalMove):
            move = self.cursor.digit_move(board, digit) if digit else self.cursor.erase_move(board)
            self._moved_to(self.game.make_move(move))

    @while_open
    @rule(seed=st.integers(0, 9))
    def hint(self, seed):
        if self.game.may_hint:
            game, move = self.game.hint(Random(seed))
            assert move.digit == SOLUTION[move.cell] != EMPTY
            assert game.spent.hints == self.game.spent.hints + (not game.practice)
            self._moved_to(game)

    @while_open
    @rule()
    def begin_an_explanation(self):
        if self.game.may_explain:
            self.game = self.game.begin_explanation()

    @precondition(lambda self: self.game.may_become_practice and not self.game.may_hint)
    @rule()
    def turn_to_practice(self):
        self.game = self.game.as_practice()

    # A save keeps time to the millisecond, and eighths are exact both there and as floats.
    @rule(eighths=st.integers(0, 10**5))
    def let_time_pass(self, eighths):
        self.game = self.game.with_time_added(eighths / 8)

    @while_open
    @rule(times=st.integers(1, 4))
    def undo(self, times):
        for _ in range(times):
            self._retrace(self.game.undo, self.past, self.future)

    @while_open
    @rule(times=st.integers(1, 4))
    def redo(self, times):
        for _ in range(times):
            self._retrace(self.game.redo, self.future, self.past)

    @rule(name=st.sampled_from(("", "Ѓорѓи 🐉")))
    def save_and_load(self, name):
        save = SavedGame(
            self.game,
            NOW,
            name,
            self.cursor,
            stop="" if self.game.ranked else "village-trial",
            order=1,
        )
        loaded = saved_and_loaded(save)
        assert loaded == save
        self.game = loaded.game

    @invariant()
    def nothing_spent_comes_back(self):
        assert all(now >= before for now, before in zip(self.game.spent, self.spent, strict=True))
        assert self.game.spent.hints <= HINTS
        self.spent = self.game.spent

    @invariant()
    def the_givens_stand(self):
        board = self.game.board
        assert all(board.givens[cell] in (EMPTY, board.digits[cell]) for cell in CLASSIC.cells)

    def teardown(self):
        if hasattr(self, "game"):
            self.save_and_load("")

    def _moved_to(self, game):
        if not game.won:
            assert game.undo().board == self.game.board
            assert game.undo().redo().board == game.board
        self.past, self.future = [*self.past, self.game.board], []
        self.game = game

    def _retrace(self, step, towards, away_from):
        if towards:
            away_from.append(self.game.board)
            self.game = step()
            assert self.game.board == towards.pop()
        else:
            with pytest.raises(IllegalMove):
                step()


class Words(RuleBasedStateMachine):
    """A guess is never taken back, so the only undoing here is that of a typed letter."""

    def __init__(self, mode):
        super().__init__()
        self.mode = mode
        self.guesses = ()

    @initialize(
        language=st.sampled_from(list(LANGUAGES)),
        difficulty=st.sampled_from(Difficulty),
        seed=st.integers(0, 99),
    )
    def start(self, language, difficulty, seed):
        lists = word_lists.lists(language)
        self.lists = lists._replace(answers=Random(seed).sample(lists.answers, 12))
        daily = {"day": DAY, "opened_at": NOW} if self.mode is WordsMode.DAILY else {}
        answers = tuple(self.lists.answers[: self.mode.boards])
        self.round = Round("b2", language, answers, self.mode, **daily).with_difficulty(difficulty)

    @rule(index=st.integers(0, 25))
    def type(self, index):
        typed = self.round.type(LANGUAGES[self.round.language].alphabet[index])
        assert (typed.delete() if self.round.cursor else typed) == self.round
        self.round = typed

    @rule()
    def delete(self):
        self.round = self.round.delete()

    @rule()
    def submit(self):
        with suppress(RefusedGuess):
            submitted = self.round.submit(self.lists)
            assert not self.round.over
            self.guesses += (self.round.draft,)
            self.round = submitted

    @rule(indices=st.lists(st.integers(0, 11), min_size=1, max_size=4))
    def guess(self, indices):
        for index in indices:
            self.round = replace(self.round, draft="")
            for letter in self.lists.answers[index]:
                self.round = self.round.type(letter)
            self.submit()

    @rule(difficulty=st.sampled_from(Difficulty))
    def change_the_setting(self, difficulty):
        changed = self.round.with_difficulty(difficulty)
        assert changed == self.round or not self.guesses
        self.round = changed

    @precondition(lambda self: self.round.may_ask_coach)
    @rule()
    def ask_the_coach(self):
        self.round = self.round.assist()

    @precondition(lambda self: len(self.guesses) > 2 and not self.round.over)
    @rule()
    def give_up(self):
        self.round = self.round.give_up()

    @invariant()
    def no_guess_comes_back(self):
        assert self.round.guesses == self.guesses

    @invariant()
    def save_then_load_changes_nothing(self):
        save = SavedGame(self.round, NOW, order=1)
        assert saved_and_loaded(save) == save


effort = pytest.mark.parametrize("effort", [1, pytest.param(30, marks=pytest.mark.slow)])


def run(machine, games, steps):
    run_state_machine_as_test(
        machine, settings=settings(max_examples=games, stateful_step_count=steps)
    )


@effort
def test_sudoku_undoes_redoes_and_reloads_any_game_and_refunds_nothing(effort):
    run(Sudoku, games=15 * effort, steps=30)


@effort
@pytest.mark.parametrize("mode", WordsMode, ids=lambda mode: mode.value)
def test_words_reloads_any_round_and_returns_no_guess(mode, effort):
    run(lambda: Words(mode), games=5 * effort, steps=20)
