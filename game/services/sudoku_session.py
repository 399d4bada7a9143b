"""A game of Sudoku in progress, and all that follows from a move in it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.language import _
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Board, IllegalMove, Move, NoChange, Place, cell_of
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.explain import Advice, advise, move_for
from game.logic.sudoku.game import Game, NoHintsLeft
from game.logic.sudoku.score import Score, score_of
from game.logic.sudoku.techniques.step import Step
from game.services.context import ServiceContext

CLOCK_SAVE_SECONDS = 15
"""Seconds between saves of the timer. Moves are saved at once."""


class OnlyInPractice(Exception):
    """Raised when a scored game is asked for help that only practice has."""


class Explanation(NamedTuple):
    """The advice that is open on a board, and how much of it the player has seen."""

    board: Board
    advice: Advice
    shown: bool = False
    """False while the player has only been told where to look."""

    @property
    def shows_step(self) -> bool:
        return self.shown and isinstance(self.advice, Step)


class SudokuSession:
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
        self.explanation: Explanation | None = None
        self.score: Score | None = None
        """Its row in the high scores, once a scored game is won."""
        self.won_before = False
        """Whether that row is from an earlier win of this same game."""
        self._context = context
        self._files = context.files
        self._opened_from = save._replace(name="", file="")
        self._on_win = on_win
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

    def write(self, digit: int, *, as_note: bool = False) -> Move:
        """Write in the selected cells, with the pen in use. Returns the move that this made."""
        cursor = self.cursor._replace(pen=Pen.NOTE) if as_note else self.cursor
        return self.make_move(cursor.digit_move(self.board, digit))

    def erase(self) -> Move:
        return self.make_move(self.cursor.erase_move(self.board))

    def make_move(self, move: Move) -> Move:
        self._set_game(self.game.make_move(move))
        return move

    def restart(self) -> None:
        self._set_game(self.game.restart())

    def undo(self) -> None:
        self._go_to_step(self.game.undo())

    def redo(self) -> None:
        self._go_to_step(self.game.redo())

    def next_pen(self) -> None:
        self.cursor = self.cursor._replace(pen=self.cursor.pen.next)

    def hint(self) -> Place:
        """Spend a hint on one right digit, and move the cursor there. Raises NoHintsLeft."""
        game, move = self.game.hint(self._context.rng)
        self.cursor = self.cursor.at(move.cell)
        self._set_game(game)
        return move

    def toggle_check(self) -> None:
        """Mark the entries that differ from the solution, or stop. Raises OnlyInPractice."""
        if not self.game.practice:
            raise OnlyInPractice
        self.cursor = self.cursor._replace(checking=not self.cursor.checking)

    def make_practice(self) -> None:
        """Give up the score for good, in return for help without limit."""
        if not self.game.may_become_practice:
            raise IllegalMove
        self._set_game(self.game.as_practice())

    def advice_job(self) -> Callable[[], Advice | None]:
        """The search for what to explain, which can run on another thread. Raises NoHintsLeft."""
        if not self.game.may_explain:
            raise NoHintsLeft
        return partial(advise, self.board)

    def open_explanation(self, advice: Advice) -> None:
        """Pay for advice on the board as it stands, unless an explanation is still running."""
        removals = advice.remove if isinstance(advice, Step) else ()
        self._set_game(self.game.begin_explanation(removals))
        self.explanation = Explanation(self.board, advice)

    def advance_explanation(self) -> Move | None:
        """Show the reason or, once it is shown, make the move and return it."""
        if self.explanation is None:
            raise NoChange
        if not self.explanation.shown:
            self.explanation = self.explanation._replace(shown=True)
            return None
        move = move_for(self.explanation.advice)
        self.cursor = self.cursor.moved_to_unless_selected(cell_of(move))
        return self.make_move(move)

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
        self.game, self._worth_keeping = game, True
        self.autosave()

    def _keep_to_one_score(self) -> None:
        if self.game.scored and not self._files.played_puzzles.may_score(self.game):
            self.game, self.played_before = self.game.as_practice(), True

    def _record_puzzle(self) -> None:
        game = self.game
        played = game.ranked and (game.begun or game.practice)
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
            self.score, self.won_before = earlier or score_of(game, name), earlier is not None
            # Entered before it is signed, so that closing the window now loses nothing.
            files.scores.enter(self.score)
        self._on_win(game)
        files.sudoku_statistics.record(game)
        files.saves.remove_autosave(game)

    def _as_saved(self) -> SavedGame:
        saved_at = self._context.wall_time()
        return self._opened_from._replace(game=self.game, cursor=self.cursor, saved_at=saved_at)
