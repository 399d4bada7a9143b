"""The coach goes through a round guess by guess, and ends with its own game beside the player's."""

from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.fonts import LABEL
from game.engine.scene import Prompt
from game.engine.stage import Stage
from game.engine.view import columns, cut_top, frozen
from game.language import _, ngettext
from game.logic.words.coach.report import Report
from game.logic.words.marks import WORD_LENGTH, Clue
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.wording.coach import why_best
from scenes.widgets.bubble import Speech, thinking
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.den import Den
from scenes.widgets.letter_box import BoxGrid, draw_clues
from scenes.widgets.page import Page
from scenes.widgets.tabs import turning
from scenes.words.coach_turn import draw_turn

_ROWS_COMPARED = 9


class CoachScene(Page):
    def __init__(self, stage: Stage, den: Den, played: Round, board: int) -> None:
        super().__init__(stage, den)
        self._clues = played.clues(board)
        self._word_moved = played.mode is WordsMode.TRICKSTER
        self._report: Report | None = None
        self._page = 0
        stage.thinker.think(partial(_review, played, board), self._on_report)

    def title(self) -> str:
        if self._page < len(self._clues):
            return _("Guess {number} of {count}").format(
                number=self._page + 1, count=len(self._clues)
            )
        return _("Side by side")

    def speech(self) -> Speech:
        if self._report is None:
            return thinking()
        if self._page < len(self._clues):
            turn = self._report.turns[self._page]
            return Speech(
                _("The coach: {word}").format(word=turn.best.word.upper()), why_best(turn)
            )
        count = len(self._report.own_game)
        took = ngettext("I needed {count} guess.", "I needed {count} guesses.", count)
        fairness = _("And I saw only what you would have seen.")
        if self._word_moved:
            fairness = _("But my word stood still. The Trickster would have dodged me too.")
        return Speech(took.format(count=count), fairness)

    def act(self, action: Action) -> None:
        step = 1 if action is Command.CONFIRM else turning(action)
        self._page = (self._page + step) % (len(self._clues) + 1)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.CONFIRM, _("Next")), Prompt(Command.BACK, _("Back"))]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        view = canvas.view
        area, buttons = cut_top(area, area.height - view.px(54), view.px(10))
        row = (Button(_("Previous"), Command.PREVIOUS_PAGE), Button(_("Next"), Command.NEXT_PAGE))
        draw_buttons(canvas, buttons, (row,), self.handle)
        report, page = self._report, self._page
        if page < len(self._clues):
            turn = report.turns[page] if report else None
            canvas.part(draw_turn, frozen(area), self._clues[page], turn)
        elif report:
            _draw_games(canvas, area, {_("You"): self._clues, _("The coach"): report.own_game})

    def _on_report(self, report: Report) -> None:
        self._report = report


def _review(played: Round, board: int) -> Report:
    # Imported here, on the thinker's thread, so that no frame waits for numpy.
    from game.storage.coaches import coach_for

    guesses = [clue.guess for clue in played.clues(board)]
    return coach_for(played.language, played.hard, played.answers).review(
        played.answers[board], guesses
    )


def _draw_games(canvas: Canvas, area: Rect, games: dict[str, tuple[Clue, ...]]) -> None:
    rows = min(_ROWS_COMPARED, max(6, *map(len, games.values())))
    for whose, place in zip(games, columns(area, len(games), canvas.view.px(24)), strict=True):
        caption, board = cut_top(place, canvas.view.px(40))
        grid = BoxGrid.fitting(board, rows, WORD_LENGTH)._replace(y_offset=board.top)
        name, count = whose, len(games[whose])
        if count > rows:
            cut = _("{whose}: the last {shown} of {count}")
            name = cut.format(whose=whose, shown=rows, count=count)
        canvas.text(name, caption, LABEL, canvas.theme.text, Align.CENTRE)
        draw_clues(canvas, grid, games[whose][-rows:])
