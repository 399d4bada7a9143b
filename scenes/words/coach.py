"""The coach goes through a round guess by guess, and ends with its own game beside the player's."""

from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.fonts import BODY, LABEL, SMALL, STRONG
from game.engine.scene import Prompt
from game.engine.stage import Stage
from game.engine.view import columns, cut_left, cut_top
from game.language import _, ngettext
from game.logic.words.coach.report import Appraisal, Report, Turn
from game.logic.words.marks import WORD_LENGTH, Clue
from game.logic.words.round import Round
from game.wording.coach import ignored_sentence, why_best
from scenes.widgets.bubble import Speech
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.den import Den
from scenes.widgets.figures import draw_figures
from scenes.widgets.letter_box import BoxGrid, draw_clues
from scenes.widgets.page import Page
from scenes.widgets.passage import draw_passage
from scenes.widgets.tabs import turning

_FEW = 12
_ROWS_COMPARED = 9


class CoachScene(Page):
    def __init__(self, stage: Stage, den: Den, played: Round, board: int) -> None:
        super().__init__(stage, den)
        self._clues = played.clues(board)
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
            return Speech(_("Let me think…"))
        if self._page < len(self._clues):
            turn = self._report.turns[self._page]
            return Speech(
                _("The coach: {word}").format(word=turn.best.word.upper()), why_best(turn)
            )
        count = len(self._report.own_game)
        took = ngettext("I needed {count} guess.", "I needed {count} guesses.", count)
        return Speech(took.format(count=count), _("And I saw only what you would have seen."))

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
        if self._report is None:
            return
        if self._page < len(self._clues):
            canvas.part(_draw_turn, tuple(area), self._report.turns[self._page])
        else:
            _draw_games(
                canvas, area, {_("You"): self._clues, _("The coach"): self._report.own_game}
            )

    def _on_report(self, report: Report) -> None:
        self._report = report


def _review(played: Round, board: int) -> Report:
    # Imported here, on the thinker's thread, so that no frame waits for numpy.
    from game.storage.coaches import coach_for

    guesses = [clue.guess for clue in played.clues(board)]
    return coach_for(played.language, played.hard, played.answers).review(
        played.answers[board], guesses
    )


def _draw_turn(canvas: Canvas, box: tuple[int, ...], turn: Turn) -> None:
    view = canvas.view
    word, area = cut_top(Rect(box), view.px(76), view.px(8))
    draw_clues(canvas, BoxGrid.fitting(word, 1, WORD_LENGTH), (turn.clue,))
    figures = {
        _("Words before"): len(turn.before),
        _("Words after"): len(turn.after),
        _("Skill"): turn.skill,
        _("Luck"): turn.luck,
    }
    area = draw_figures(canvas, area, figures)
    notes = []
    if len(turn.before) > 1:
        for appraisal, landed in ((turn.played, len(turn.after)), (turn.best, None)):
            split, area = cut_top(area, view.px(78), view.px(4))
            _draw_split(canvas, split, appraisal, landed)
        legend = _("Each block is a group of words that give the same marks. Yours is marked.")
        notes.append((legend, SMALL))
    lists = {turn.before: _("Before: {words}"), turn.after: _("Left: {words}")}
    for words, heading in lists.items():
        if 0 < len(words) <= _FEW and words != (turn.clue.guess,):
            notes.append((heading.format(words=", ".join(words).upper()), SMALL))
    if turn.ignored:
        ignored = " ".join(map(ignored_sentence, turn.ignored[:5]))
        notes += [(_("Clues not used"), STRONG), (ignored, SMALL)]
    draw_passage(canvas, view.inset(area, 4, 2), notes)


def _draw_split(canvas: Canvas, area: Rect, appraisal: Appraisal, landed: int | None) -> None:
    """The words that were left, as one bar that the guess cuts into groups."""
    view, theme, groups = canvas.view, canvas.theme, appraisal.groups
    caption, bar = cut_top(view.inset(area, 4, 4), view.px(30), view.px(4))
    whose = _("The coach's {word}") if landed is None else _("Your {word}")
    name, count = cut_left(caption, caption.width // 2)
    canvas.text(whose.format(word=appraisal.word.upper()), name, BODY, theme.text)
    sizes = ngettext("{count} group, of {most}", "{count} groups, the largest {most}", len(groups))
    canvas.text(
        sizes.format(count=len(groups), most=max(groups)), count, SMALL, theme.quiet, Align.RIGHT
    )
    own = groups.index(landed) if landed in groups else None
    done, total, marked = 0, sum(groups), None
    for index, size in enumerate(groups):
        left, done = bar.left + bar.width * done // total, done + size
        width = bar.left + bar.width * done // total - left
        block = bar.move_to(left=left, width=width - (view.line(2) if width > view.px(6) else 0))
        canvas.box(block, theme.guessed if index % 2 or width > view.px(6) else theme.edge)
        marked = block if index == own else marked
    if marked is not None:
        canvas.box(view.inset(marked, -2, -4), theme.positioned, 4, theme.text, line=2)


def _draw_games(canvas: Canvas, area: Rect, games: dict[str, tuple[Clue, ...]]) -> None:
    rows = min(_ROWS_COMPARED, max(6, *map(len, games.values())))
    for whose, place in zip(games, columns(area, len(games), canvas.view.px(24)), strict=True):
        caption, board = cut_top(place, canvas.view.px(40))
        grid = BoxGrid.fitting(board, rows, WORD_LENGTH)._replace(y_offset=board.top)
        canvas.text(whose, caption, LABEL, canvas.theme.text, Align.CENTRE)
        draw_clues(canvas, grid, games[whose][-rows:])
