"""The coach's review of a round."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, pairwise

from pygame import Rect, Surface

from game.engine.actions import Action, Command, Point
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY, LABEL, SMALL, STRONG
from game.engine.scene import Prompt
from game.engine.theme import Colour
from game.engine.view import FrozenRect, columns, cut_left, cut_top, frozen
from game.language import _, ngettext
from game.logic.words.coach.report import Appraisal, Report, Turn
from game.logic.words.marks import Clue
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.services.words_session import review_round
from game.wording.coach import ignored_sentence, why_best
from scenes.routes import Go
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, thinking_line
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.page import PageScene
from scenes.widgets.panel import draw_numbers
from scenes.widgets.tabs import page_step
from scenes.widgets.text_block import draw_text_block
from scenes.widgets.words.letter_box import BoxGrid, draw_clues

_ROWS_COMPARED = 9


class CoachScene(PageScene):
    """The screen of the coach's review: a page for each guess, then both games side by side."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, played: Round, board: int
    ) -> None:
        super().__init__(context, backdrop, go)
        self._clues = played.clues(board)
        self._word_moved = played.mode is WordsMode.TRICKSTER
        self._report: Report | None = None
        self._page = 0
        self._review: Callable[[], Report] | None = partial(review_round, played, board)

    def update(self, seconds: float) -> None:
        # Begun only once the screen is shown: the first review imports numpy, which slows a frame.
        if self._review:
            self._context.worker.submit(self._review, self._on_report)
            self._review = None

    def title(self) -> str:
        if self._page < len(self._clues):
            return _("Guess {number} of {count}").format(
                number=self._page + 1, count=len(self._clues)
            )
        return _("Side by side")

    def dragon_line(self) -> DragonLine:
        if self._report is None:
            return thinking_line()
        if self._page < len(self._clues):
            turn = self._report.turns[self._page]
            return DragonLine(
                _("The coach: {word}").format(word=turn.best.word.upper()), why_best(turn)
            )
        count = len(self._report.own_game)
        took = ngettext("I needed {count} guess.", "I needed {count} guesses.", count)
        fairness = _("And I saw only what you would have seen.")
        if self._word_moved:
            fairness = _("But my word stood still. The Trickster would have dodged me too.")
        return DragonLine(took.format(count=count), fairness)

    def act(self, action: Action) -> None:
        step = 1 if action is Command.CONFIRM else page_step(action)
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


def _draw_games(canvas: Canvas, area: Rect, games: dict[str, tuple[Clue, ...]]) -> None:
    length = max(len(clue.guess) for game in games.values() for clue in game)
    rows = min(_ROWS_COMPARED, max(6, *map(len, games.values())))
    for whose, place in zip(games, columns(area, len(games), canvas.view.px(24)), strict=True):
        caption, board = cut_top(place, canvas.view.px(40))
        grid = BoxGrid.fitting(board, rows, length)._replace(y_offset=board.top)
        name, count = whose, len(games[whose])
        if count > rows:
            cut = _("{whose}: the last {shown} of {count}")
            name = cut.format(whose=whose, shown=rows, count=count)
        canvas.text(name, caption, LABEL, canvas.theme.text, Align.CENTRE)
        draw_clues(canvas, grid, games[whose][-rows:])


_FEW = 12


def draw_turn(canvas: Canvas, box: FrozenRect, clue: Clue, turn: Turn | None) -> None:
    """Draw a guess and the coach's figures for it, which are blank until `turn` is in."""
    view = canvas.view
    word, area = cut_top(Rect(box), view.px(76), view.px(8))
    draw_clues(canvas, BoxGrid.fitting(word, 1, len(clue.guess)), (clue,))
    captions = (_("Words before"), _("Words after"), _("Skill"), _("Luck"))
    figures = (len(turn.before), len(turn.after), turn.skill, turn.luck) if turn else "…" * 4
    area = draw_numbers(canvas, area, dict(zip(captions, figures, strict=True)))
    if turn:
        _draw_reasons(canvas, area, turn)


def _draw_reasons(canvas: Canvas, area: Rect, turn: Turn) -> None:
    view = canvas.view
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
    draw_text_block(canvas, view.inset(area, 4, 2), notes)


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
    colours = (theme.panel, theme.guessed, theme.edge)
    canvas.put(canvas.picture(_paint_bar, bar.size, groups, view.line(2), *colours), bar.topleft)
    if landed in groups:
        own = list(_blocks(bar, groups, view.line(2)))[groups.index(landed)]
        canvas.box(view.inset(own, -2, -4), theme.positioned, 4, theme.text, line=2)


def _blocks(bar: Rect, groups: tuple[int, ...], gap: int) -> Iterator[Rect]:
    """A block of the bar for each group. One too narrow to spare a gap has none."""
    total = sum(groups)
    edges = (bar.left + bar.width * done // total for done in accumulate(groups, initial=0))
    for left, right in pairwise(edges):
        width = right - left
        yield bar.move_to(left=left, width=width - gap if width > 3 * gap else width)


def _paint_bar(
    size: Point, groups: tuple[int, ...], gap: int, ground: Colour, fill: Colour, stripe: Colour
) -> Surface:
    """The bar of groups. Blocks that touch are told apart by stripes."""
    bar = Surface(size)
    bar.fill(ground)
    blocks = list(_blocks(bar.get_rect(), groups, gap))
    for index, block in enumerate(blocks):
        touches_next = index + 1 < len(blocks) and block.right == blocks[index + 1].left
        bar.fill(stripe if touches_next and index % 2 == 0 else fill, block)
    return bar
