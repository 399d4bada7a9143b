"""The coach's page on one guess: its figures, and how it and the best guess split the words."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from pygame import Rect, Surface

from game.engine.actions import Point
from game.engine.canvas import Align, Canvas
from game.engine.fonts import BODY, SMALL, STRONG
from game.engine.theme import Colour
from game.engine.view import FrozenRect, cut_left, cut_top
from game.language import _, ngettext
from game.logic.words.coach.report import Appraisal, Turn
from game.logic.words.marks import WORD_LENGTH, Clue
from game.wording.coach import ignored_sentence
from scenes.widgets.figures import draw_figures
from scenes.widgets.letter_box import BoxGrid, draw_clues
from scenes.widgets.passage import draw_passage

_FEW = 12


def draw_turn(canvas: Canvas, box: FrozenRect, clue: Clue, turn: Turn | None) -> None:
    """Until the coach has judged the guess, it stands over blank figures."""
    view = canvas.view
    word, area = cut_top(Rect(box), view.px(76), view.px(8))
    draw_clues(canvas, BoxGrid.fitting(word, 1, WORD_LENGTH), (clue,))
    captions = (_("Words before"), _("Words after"), _("Skill"), _("Luck"))
    figures = (len(turn.before), len(turn.after), turn.skill, turn.luck) if turn else "…" * 4
    area = draw_figures(canvas, area, dict(zip(captions, figures, strict=True)))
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
    colours = (theme.panel, theme.guessed, theme.edge)
    canvas.put(canvas.picture(_paint_bar, bar.size, groups, view.line(2), *colours), bar.topleft)
    if landed in groups:
        own = list(_blocks(bar, groups, view.line(2)))[groups.index(landed)]
        canvas.box(view.inset(own, -2, -4), theme.positioned, 4, theme.text, line=2)


def _blocks(bar: Rect, groups: tuple[int, ...], gap: int) -> Iterator[Rect]:
    """A block too narrow to spare a gap goes without."""
    total = sum(groups)
    edges = (bar.left + bar.width * done // total for done in accumulate(groups, initial=0))
    for left, right in pairwise(edges):
        width = right - left
        yield bar.move_to(left=left, width=width - gap if width > 3 * gap else width)


def _paint_bar(
    size: Point, groups: tuple[int, ...], gap: int, ground: Colour, fill: Colour, stripe: Colour
) -> Surface:
    """Blocks that touch are told apart by stripes."""
    bar = Surface(size)
    bar.fill(ground)
    blocks = list(_blocks(bar.get_rect(), groups, gap))
    for index, block in enumerate(blocks):
        touches_next = index + 1 < len(blocks) and block.right == blocks[index + 1].left
        bar.fill(stripe if touches_next and index % 2 == 0 else fill, block)
    return bar
