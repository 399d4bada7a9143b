"""A game of Sudoku in progress, and all that follows from a move in it."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from game.language import _
from game.logic.days.level import suited_level
from game.logic.days.plays import Play
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Board, IllegalMove, Move, NoChange, Place, PlaceAndKeep, cell_of
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.explain import Explanation, explain
from game.logic.sudoku.first_mistake import mistakes_on
from game.logic.sudoku.game import CellIsFilled, Game, NoHintsLeft, Unproved
from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Rating
from game.logic.sudoku.score import Score, score_of, top_place
from game.logic.sudoku.solver import ShouldStop
from game.logic.sudoku.techniques.shortcuts import Plan, PlannedStep
from game.logic.sudoku.techniques.step import Step
from game.services.board_session import BoardSession
from game.services.context import ServiceContext
from game.services.report import ReportService

CLOCK_SAVE_SECONDS = 15
"""Seconds between saves of the timer. Moves are saved at once."""


AdviceJob: TypeAlias = Callable[[ShouldStop], Explanation | None]


class OnlyInPractice(Exception):
    """Raised when a scored game is asked for help that only practice has."""


class SudokuSession(BoardSession):
    """One Sudoku in progress: its moves, clock, help, autosave, statistics and score.

    A method that the rules refuse raises `IllegalMove`, and leaves everything as it was.
    """

    def __init__(
        self,
        context: ServiceContext,
        save: SavedGame,
        on_win: Callable[[Game], None] = lambda _game: None,
    ) -> None:
        assert isinstance(save.game, Game)
        self.game: Game = save.game
        self.cursor = save.cursor
        self.place = save.place
        self.explanation: Explanation | None = None
        self.score: Score | None = None
        """Its row in the high scores, once a scored game is won."""
        self.won_before = False
        """Whether that row is from an earlier win of this same game."""
        self.flaw = ""
        """Why its puzzle will never be proved, if that was found out during play."""
        self._plan: Plan = ()
        """The steps to a digit that the explanations are going through."""
        self._context = context
        self._files = context.files
        self._opened_from = save._replace(name="", file="")
        self._opened_at = context.now()
        self._on_win = on_win
        self.reports = ReportService(context)
        self._last_saved: tuple[float, CursorState] | None = None
        self._worth_keeping = save.worth_keeping or bool(save.file)
        self._counted = False
        self._ended = False
        self._recorded_as_scored: bool | None = None
        self.played_before = False
        """Whether it is practice only because its puzzle has been played in another game."""
        self._keep_to_one_score()

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def placing(self) -> type[Place]:
        """The setting picks the move, so changing it later never changes what a move did."""
        return Place if self._context.preferences.settings.remove_notes else PlaceAndKeep

    @property
    def has_mistake(self) -> bool:
        return bool(mistakes_on(self.board))

    @property
    def entered_top_ten(self) -> bool:
        """Whether this win has a new row in the table of its kind and level."""
        is_new = self.score is not None and not self.won_before
        return is_new and top_place(self._files.scores.read(), self.game.id) is not None

    def make_move(self, move: Move) -> Move:
        self._set_game(self.game.make_move(move))
        return move

    def restart(self) -> None:
        self._set_game(self.game.restart())

    def undo(self) -> None:
        self._go_to_step(self.game.undo())

    def redo(self) -> None:
        self._go_to_step(self.game.redo())

    def hint(self, cell: Cell | None = None) -> Place:
        """Spend a hint on one right digit, and go to it. Raises NoHintsLeft, Unproved.

        To choose its cell is OnlyInPractice.
        """
        if cell is not None:
            self.require_practice()
        game, move = self.game.hint(self._context.rng, self.placing, cell)
        self.cursor = self.cursor.at(move.cell)
        self._set_game(game)
        return move

    def toggle_check(self) -> None:
        """Mark the entries that differ from the solution, or stop.

        Raises OnlyInPractice or Unproved.
        """
        self.require_practice()
        if not self.game.proved:
            raise Unproved
        self.cursor = self.cursor._replace(checking=not self.cursor.checking)

    def require_practice(self) -> None:
        if not self.game.practice:
            raise OnlyInPractice

    def make_practice(self) -> None:
        """Give up the score for good, in return for help without limit."""
        if not self.game.may_become_practice:
            raise IllegalMove
        self._set_game(self.game.as_practice())

    @property
    def needs_grading(self) -> bool:
        """Whether the puzzle's proof, or else its rating, is still to be finished."""
        return not self.game.proved or (self.game.ranked and self.board.puzzle.needs_rating)

    def take_proof(self, solution: Grid) -> None:
        """Bring back the help that needs the solution, now that the puzzle is proved."""
        self.game = self.game.with_solution(solution)
        if self._worth_keeping:
            self.autosave()

    def take_rating(self, rating: Rating) -> None:
        """Keep the rating that a search has found during play."""
        self.game = self.game.with_rating(rating)
        if self._worth_keeping:
            self.autosave()

    def advice_job(self, cell: Cell | None = None) -> AdviceJob:
        """The search for what to explain, which can run on another thread. Raises NoHintsLeft.

        To choose the cell whose digit it leads to is OnlyInPractice.
        """
        if cell is not None:
            self.require_practice()
            if self.board.digits[cell] != EMPTY and not self.has_mistake:
                raise CellIsFilled
        if not self.game.may_explain:
            raise NoHintsLeft
        return partial(explain, self.game, cell, self._plan)

    def open_explanation(self, explanation: Explanation) -> None:
        """Pay for advice on the board as it stands, unless an explanation is still running."""
        advice = explanation.advice
        self._set_game(
            self.game.begin_explanation(advice.remove if isinstance(advice, Step) else ())
        )
        self.explanation, self._plan = explanation, explanation.plan

    def open_step(self, chosen: PlannedStep) -> None:
        """Show the reason for a step that the player picked. Raises OnlyInPractice."""
        self.require_practice()
        self.open_explanation(Explanation(self.board, chosen.step, chosen.position, shown=True))

    def advance_explanation(self) -> Move | None:
        """Show the reason or, once it is shown, make the move and return it."""
        if self.explanation is None:
            raise NoChange
        if not self.explanation.shown:
            self.explanation = self.explanation._replace(shown=True)
            return None
        move, plan = self.explanation.move, self._plan
        self.cursor = self.cursor.moved_to_unless_selected(cell_of(move))
        if isinstance(move, Place):
            move = self.placing(move.cell, move.digit)
        self._set_game(self.game.make_move(move))
        self._plan = plan  # The way to a chosen cell goes on past other digits.
        return move

    def go_back_to_mistake(self) -> int:
        """Undo the mistake that is being explained and all moves since. Returns how many."""
        if not (self.explanation and (trace := self.explanation.trace)):
            raise NoChange
        self._go_to_step(self.game.go_back(trace.moves_before))
        return trace.moves_since + 1

    def close_explanation(self) -> None:
        self.explanation = None

    def pass_time(self, seconds: float) -> None:
        """Run the clock. The cursor and the clock are saved from here, between moves."""
        self.game = self.game.with_time_added(seconds)
        if self._last_saved:
            saved_seconds, saved_cursor = self._last_saved
            unsaved = self.game.spent.seconds - saved_seconds
            if self.cursor != saved_cursor or unsaved >= CLOCK_SAVE_SECONDS:
                self.autosave()

    def autosave(self) -> None:
        """Make this the game that Continue opens or, once it is won, record the result."""
        if self._ended:
            return
        if self.game.won:
            self._keep_to_one_score()  # Another window may have practised on it meanwhile.
        self._record_puzzle()
        game, first = self.game, self._last_saved is None
        self._last_saved = (game.spent.seconds, self.cursor)
        if game.won:
            self._record_win()
        else:
            if game.begun and not self._counted:
                self._counted = True
                self._files.sudoku_statistics.record(game)
                self._record_daily()
            self._files.saves.autosave(self._as_saved())
        if first:
            self._files.saves.remove_untouched_soon(except_id=game.id)

    def leave(self) -> None:
        """Save the game as it is left. One that was never touched leaves no save."""
        if self._worth_keeping:
            self.autosave()
        else:
            self._files.saves.remove_autosave(self.game)

    def save_as(self, name: str) -> bool:
        """Keep the game under a name, and say whether the disk took it."""
        return self._files.saves.save(self._as_saved()._replace(name=name))

    def sign_score(self, name: str) -> None:
        """Put a name to the score, and offer that name at the next win."""
        if self.score:
            self.score = self.score._replace(name=name)
            self._files.scores.enter(self.score)
            self._context.preferences.change(player=name)

    def _set_game(self, game: Game) -> None:
        if game.board is not self.board:
            self.explanation = None
        if not game.explaining:
            self._plan = ()
        self.game, self._worth_keeping = game, True
        self.autosave()

    def _keep_to_one_score(self) -> None:
        if self.game.scored and not self._files.played_puzzles.may_score(self.game):
            self.game, self.played_before = self.game.as_practice(), True

    def _record_puzzle(self) -> None:
        game = self.game
        played = game.ranked and game.proved and (game.begun or game.practice)
        if played and game.scored != self._recorded_as_scored:
            self._recorded_as_scored = game.scored
            self._files.played_puzzles.record(game)

    def _go_to_step(self, game: Game) -> None:
        move = game.moves[min(game.done, self.game.done)]
        self.cursor = self.cursor.moved_to_unless_selected(cell_of(move))
        self._set_game(game)

    def _record_win(self) -> None:
        """The autosave goes last, since it stays on the disk until the rest is written."""
        game, files = self.game, self._files
        self._ended = True
        if game.scored:
            earlier = files.scores.find(game.id)
            name = self._context.preferences.settings.player or _("Player")
            self.score = earlier or score_of(game, name, self._context.today())
            self.won_before = earlier is not None
            # Entered before it is signed, so that closing the window now loses nothing.
            files.scores.enter(self.score)
        if self.place:
            files.collections.record_win(self.place, game.seconds)
        self._on_win(game)
        self.reports.keep(game)
        files.sudoku_statistics.record(game)
        self._record_daily()
        files.saves.remove_autosave(game)
        if game.scored and game.kind is Kind.CLASSIC:
            level = suited_level(files.sudoku_statistics.attempts())
            self._context.preferences.change(suited_level=level.value)

    def _record_daily(self) -> None:
        if self.game.day:
            self._files.days.record(self.game.id, Play.of_game(self.game, self._opened_at))

    def _as_saved(self) -> SavedGame:
        saved_at = self._context.wall_time()
        return self._opened_from._replace(game=self.game, cursor=self.cursor, saved_at=saved_at)
