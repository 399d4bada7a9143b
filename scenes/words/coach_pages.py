"""What the coach's review draws: a page for each guess, and one for the whole round."""

from collections.abc import Sequence

from pygame import Rect

from game.engine.canvas import Align, Canvas
from game.engine.fonts import BUTTON, SMALL, STRONG
from game.engine.narration import Role
from game.engine.view import FrozenRect, columns, cut_left, cut_top
from game.language import _, ngettext
from game.logic.words.coach.explanation import Explanation, Group, NearMiss, Split, Verdict
from game.logic.words.coach.rating import Rating
from game.logic.words.marks import Clue
from game.services.words_statistics import BoardReview
from game.wording.coach import ignored_sentence, tested_sentence, verdict_headline
from scenes.widgets.panel import draw_numbers
from scenes.widgets.words.letter_box import BoxGrid, box_face, draw_clues

_GAP = 12
_TILES_HEIGHT = 54
_MARK_SIDE, _WIDEST_MARKS = 16, 96
_ROW_PADDING = 4
_LEAST_FOR_NEAR_MISSES = 100
_MOST_IGNORED = 2
_ROWS_COMPARED = 9
_TALLEST_VERDICT = 90


def draw_waiting(canvas: Canvas, area: Rect, clues: Sequence[Clue]) -> None:
    """The player's guesses, while the coach goes through them."""
    shown = clues[-_ROWS_COMPARED:]
    grid = BoxGrid.fitting(area, max(6, len(shown)), len(shown[0].guess))
    draw_clues(canvas, grid._replace(y_offset=area.top), shown, Role.EXTRA)


def draw_guess(canvas: Canvas, box: FrozenRect, review: BoardReview, row: int) -> None:
    """A guess beside the coach's. Where few words were left, also what ruled the others out."""
    view, explanation = canvas.view, review.explanations[row]
    turn, judged = explanation.turn, explanation.verdict is not Verdict.FOR_OTHER_BOARD
    figures = {
        _("Words before"): len(turn.before),
        _("Words after"): 0 if explanation.won else len(turn.after),
        _("Skill"): turn.skill if judged else "—",
        _("Luck"): turn.luck if judged else "—",
    }
    area = draw_numbers(canvas, Rect(box), figures)
    if turn.ignored and judged:
        sentences = " ".join(map(ignored_sentence, turn.ignored[:_MOST_IGNORED]))
        note = ": ".join((_("Clues not used"), sentences))
        height = canvas.paragraph_height(note, area.width, SMALL) + view.px(_ROW_PADDING)
        area, under = cut_top(area, area.height - height - view.px(6), view.px(6))
        canvas.paragraph(note, under, SMALL, canvas.theme.heading)
    bottom = _draw_splits(canvas, area, explanation)
    rest = cut_top(area, bottom - area.top, view.px(_GAP))[1]
    if explanation.near_misses and rest.height >= view.text_px(_LEAST_FOR_NEAR_MISSES):
        earlier = [each.turn.clue for each in review.explanations[:row]]
        with canvas.spoken_as(Role.EXTRA):
            _draw_near_misses(canvas, rest, earlier, explanation.near_misses)


def _draw_splits(canvas: Canvas, area: Rect, explanation: Explanation) -> int:
    """Each guess, with its open letters and its groups under it. Returns the y that they end at."""
    view, theme = canvas.view, canvas.theme
    splits = {_("You"): explanation.played, _("The coach"): explanation.advised}
    if explanation.played == explanation.advised:
        splits = {_("You and the coach"): explanation.played}
    places = columns(area, len(splits), view.px(2 * _GAP))
    tests_height = max(
        canvas.paragraph_height(tested_sentence(split), places[0].width, SMALL)
        for split in splits.values()
    )
    bottoms = []
    for (whose, split), place in zip(splits.items(), places, strict=True):
        caption, rest = cut_top(place, canvas.line_height(STRONG))
        with canvas.spoken_as(None):
            canvas.text(whose, caption, STRONG, theme.heading, Align.CENTRE)
        canvas.say(Role.TEXT, whose, split.clue.guess.upper())
        word, rest = cut_top(rest, view.px(_TILES_HEIGHT), view.px(2))
        draw_clues(
            canvas, BoxGrid.fitting(word, 1, len(split.clue.guess)), (split.clue,), Role.EXTRA
        )
        if len(explanation.turn.before) == 1:
            bottoms.append(word.bottom)
            continue
        tests, rest = cut_top(rest, tests_height, view.px(6))
        canvas.paragraph(tested_sentence(split), tests, SMALL, theme.text, Align.CENTRE)
        bottoms.append(_draw_groups(canvas, rest, split))
    return max(bottoms)


def _draw_groups(canvas: Canvas, area: Rect, split: Split) -> int:
    """The answer's group in a frame, then the largest others. Returns the y that they end at."""
    view, theme, line = canvas.view, canvas.theme, canvas.line_height(SMALL)
    caption, area = cut_top(area, line, view.px(2))
    count, most = len(split.groups), len(split.groups[0].words)
    sizes = ngettext("{count} group, of {most}", "{count} groups, the largest {most}", count)
    canvas.text(sizes.format(count=count, most=most), caption, SMALL, theme.quiet, Align.CENTRE)

    padding, gap = view.px(_ROW_PADDING), view.px(2)
    rows = max(1, area.height // (line + padding + gap))
    groups = sorted(split.groups, key=lambda group: group != split.answers_group)[:rows]
    length = len(split.clue.guess)
    side = view.px(min(_MARK_SIDE, _WIDEST_MARKS / length))
    indent = length * side + view.px(14)
    spare = rows - len(groups)
    for group in groups:
        lines = _word_lines(canvas, group.words, area.width - indent - padding, 1 + spare)
        spare -= len(lines) - 1
        card, area = cut_top(area, len(lines) * line + padding, gap)
        edge = theme.cursor if group == split.answers_group else None
        canvas.box(card, theme.raised, radius=7, edge=edge, line=2)
        row = Rect(card.left, card.top + padding // 2, card.width - padding, line)
        _draw_marks(canvas, row.move(view.px(7), 0), group, side)
        with canvas.spoken_as(Role.EXTRA):
            for index, text in enumerate(lines):
                canvas.text(text, cut_left(row, indent)[1].move(0, index * line), SMALL, theme.text)
    return area.top


def _draw_marks(canvas: Canvas, row: Rect, group: Group, side: int) -> None:
    """A group's marks as small blank tiles. They lie on the panel's colour, as a board's do."""
    seam = canvas.view.line(1)
    strip = Rect(row.left, row.centery - side // 2, side * len(group.marks) - seam, side - seam)
    canvas.box(strip.inflate(4 * seam, 4 * seam), canvas.theme.panel, radius=3)
    for index, mark in enumerate(group.marks):
        canvas.put(box_face(canvas, side - seam, "", mark), strip.move(index * side, 0).topleft)


def _word_lines(canvas: Canvas, words: Sequence[str], width: int, most: int) -> list[str]:
    """As many of the words as fit in `most` lines, and then the count of the others, as `+12`."""
    lines: list[list[str]] = [[]]
    for shown, word in enumerate(map(str.upper, words)):
        after = len(words) - shown - 1
        tail = [f"+{after}"] if after and len(lines) == most else []
        if not lines[-1] or canvas.text_width("  ".join([*lines[-1], word, *tail]), SMALL) <= width:
            lines[-1].append(word)
        elif len(lines) < most:
            lines.append([word])
        else:
            lines[-1].append(f"+{after + 1}")
            break
    return ["  ".join(line) for line in lines]


def _draw_near_misses(
    canvas: Canvas, area: Rect, earlier: Sequence[Clue], near_misses: Sequence[NearMiss]
) -> None:
    """The clues that the player had, beside the words that came nearest to fitting them."""
    view, theme = canvas.view, canvas.theme
    known, misses = cut_left(area, area.width // 3, view.px(2 * _GAP))
    caption, board = cut_top(known, canvas.line_height(STRONG), view.px(4))
    canvas.text(_("What you knew"), caption, STRONG, theme.heading, Align.CENTRE)
    shown = earlier[-_ROWS_COMPARED:]
    grid = BoxGrid.fitting(board, len(shown), len(shown[0].guess))
    draw_clues(canvas, grid._replace(y_offset=board.top), shown)

    caption, misses = cut_top(misses, caption.height, view.px(6))
    canvas.text(_("Close, but ruled out"), caption, STRONG, theme.heading)
    for miss in near_misses:
        text = f"{miss.word.upper()}: {ignored_sentence(miss.against)}"
        height = canvas.paragraph_height(text, misses.width, SMALL)
        if height > misses.height:
            break
        place, misses = cut_top(misses, height, view.px(7))
        canvas.paragraph(text, place, SMALL, theme.text)


def draw_round(canvas: Canvas, box: FrozenRect, review: BoardReview, rating: Rating) -> None:
    """The round's skill and luck, both games, and the verdicts again if there is room."""
    view, explanations = canvas.view, review.explanations
    figures = {_("Skill in this round"): rating.skill, _("Luck in this round"): rating.luck}
    area = draw_numbers(canvas, Rect(box), figures)
    games = {
        _("You"): tuple(each.turn.clue for each in explanations),
        _("The coach"): review.own_game,
    }
    least = len(explanations) * (canvas.line_height(BUTTON) + view.px(6)) + view.px(_GAP)
    with_verdicts = least <= area.height // 2
    bottom = _draw_games(canvas, cut_top(area, area.height - least * with_verdicts)[0], games)
    if with_verdicts:
        _draw_verdicts(canvas, cut_top(area, bottom - area.top, view.px(_GAP))[1], explanations)


def _draw_games(canvas: Canvas, area: Rect, games: dict[str, tuple[Clue, ...]]) -> int:
    """Games side by side. Returns the y that the longest ends at."""
    length = max(len(clue.guess) for game in games.values() for clue in game)
    rows = min(_ROWS_COMPARED, max(map(len, games.values())))
    places = columns(area, len(games), canvas.view.px(2 * _GAP))
    for (whose, clues), place in zip(games.items(), places, strict=True):
        caption, board = cut_top(place, canvas.line_height(STRONG))
        grid = BoxGrid.fitting(board, rows, length)._replace(y_offset=board.top)
        name = whose
        if len(clues) > rows:
            cut = _("{whose}: the last {shown} of {count}")
            name = cut.format(whose=whose, shown=rows, count=len(clues))
        with canvas.spoken_as(None):
            canvas.text(name, caption, STRONG, canvas.theme.heading, Align.CENTRE)
        canvas.say(Role.TEXT, whose, *(clue.guess.upper() for clue in clues))
        draw_clues(canvas, grid, clues[-rows:], Role.EXTRA)
    return grid.extent(rows, length).bottom


def _draw_verdicts(canvas: Canvas, area: Rect, explanations: Sequence[Explanation]) -> None:
    view, theme = canvas.view, canvas.theme
    height = min(view.px(_TALLEST_VERDICT), area.height // len(explanations))
    for each in explanations:
        card, area = cut_top(area, height - view.px(3), view.px(3))
        canvas.box(card, theme.raised, radius=8)
        word, rest = cut_left(view.inset(card, 12, 0), view.text_px(135))
        verdict, words = cut_left(rest, rest.width - view.text_px(115))
        left = 0 if each.won else len(each.turn.after)
        with canvas.spoken_as(None):
            canvas.text(each.turn.clue.guess.upper(), word, BUTTON, theme.text)
            canvas.text(verdict_headline(each), verdict, SMALL, theme.text)
            canvas.text(f"{len(each.turn.before)} → {left}", words, SMALL, theme.quiet, Align.RIGHT)
        canvas.say(Role.EXTRA, each.turn.clue.guess.upper(), verdict_headline(each))
        narrowed = _("From {before} words to {after}.")
        canvas.say(Role.EXTRA, narrowed.format(before=len(each.turn.before), after=left))
