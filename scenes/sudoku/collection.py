"""A collection of puzzles: the page of its small boards, and the way from one game to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BUTTON, SMALL, STRONG
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.view import centred, cut_left, cut_top, square_in, tiles
from game.engine.worker import Job
from game.language import _
from game.logic.saved_game import SavedGame
from game.logic.sudoku.collection_entry import CollectionEntry, CollectionPlace
from game.logic.sudoku.formats import PuzzleCollection
from game.logic.sudoku.game import Game
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.services import own_puzzles
from game.services.collections import CollectionService
from game.services.own_puzzles import Rejection
from game.services.printing import PrintService
from game.wording.games import duration, puzzle_title, solved_of
from game.wording.kinds import rules_in_short
from game.wording.sudoku import (
    level_name,
    only_first_kept,
    rating_figure,
    rating_sentence,
    rating_warning,
)
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku.dragon_lines import has_more_rules_than_said
from scenes.sudoku.opening import play_own_puzzle
from scenes.sudoku.origin import SudokuMenuOrigin
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.button import draw_icon_button
from scenes.widgets.dialog import Dialog, confirm
from scenes.widgets.menu import Row
from scenes.widgets.page import PageScene
from scenes.widgets.sudoku.lines import draw_thumbnail
from scenes.widgets.waiting import WaitScene

_FOOTER = 36
_CAPTION = 26
_GAP = 8
_LEAPS = (10, 100, 1000, 10_000, 100_000)


class CollectionScene(PageScene):
    """A page of a collection's puzzles as small boards, with what is solved or under way."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        service: CollectionService,
        route: routes.OpenCollection,
        puzzles: PuzzleCollection,
    ) -> None:
        super().__init__(context, backdrop, go)
        self._service = service
        self._id = route.collection
        self._puzzles = puzzles
        known = service.entries().get(self._id)
        self._is_remembered = known is not None
        self._entry = known or CollectionEntry(_("Collection"), len(puzzles))
        self._under_way = {n: s for n, s in service.under_way(self._id).items() if n < len(puzzles)}
        self._across, self._down = (
            (4, 3) if len(puzzles) > 6 else (3, 2) if len(puzzles) > 4 else (2, 2)
        )
        self._grades: dict[int, Puzzle | Rejection] = {}
        self._grading: tuple[int, Job] | None = None
        self._number = next(iter(self._under_way), self._unsolved_after(self._entry.last) or 0)
        if route.number is not None and route.number < len(puzzles):
            self._number = route.number
        if len(puzzles) < self._entry.size:
            context.notify(only_first_kept(len(puzzles)))

    def title(self) -> str:
        return self._entry.name

    def update(self, seconds: float) -> None:
        """Grade the puzzle in focus, and then the rest of its page, one at a time."""
        due = next((n for n in (self._number, *self._page) if n not in self._grades), None)
        unawaited = due != self._number
        if self._grading and (self._grading[0], self._grading[1].background) != (due, unawaited):
            self.on_leave()
        if due is not None and not self._grading:
            grade = partial(own_puzzles.grade_for_a_list, self._puzzles[due])
            note = partial(self._grades.__setitem__, due)
            search = self._context.worker.search(grade, note, background=unawaited)
            self._grading = (due, search)

    def on_leave(self) -> None:
        if self._grading:
            self._grading[1].cancel()
        self._grading = None

    def act(self, action: Action) -> None:
        match action:
            case Direction():
                self._move_to(
                    (self._number + action.dx) % len(self._puzzles) + action.dy * self._across
                )
            case Command.NEXT | Command.PREVIOUS:
                self.act(Direction.RIGHT if action is Command.NEXT else Direction.LEFT)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self._turn_page(1 if action is Command.NEXT_PAGE else -1)
            case Scroll(rows, by_finger=True):
                self._turn_page(rows)
            case Scroll(rows):
                self._move_to(self._number + rows * self._across)
            case Command.CONFIRM:
                self._play(self._number)
            case GameCommand.ANOTHER if self._has_pages:
                self._ask_where_to()
            case Command.PRINT:
                onward = self._puzzles[self._number : self._number + PrintService.MOST_PUZZLES]
                self._go(routes.PrintPuzzles(onward, first_number=self._number + 1))
            case Command.ERASE if self._is_remembered:
                ask_to_forget(self._context, self._service, self._id, self._context.pop)

    def prompts(self) -> list[Prompt]:
        paging = [
            Prompt(Command.NEXT_PAGE, _("Next page")),
            Prompt(GameCommand.ANOTHER, _("Go to")),
        ]
        return [
            Prompt(
                Command.CONFIRM, _("Continue") if self._number in self._under_way else _("Play")
            ),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.PRINT, _("Print")),
            *([Prompt(Command.ERASE, _("Forget"))] if self._is_remembered else []),
            *(paging if self._has_pages else []),
        ]

    def dragon_line(self) -> DragonLine:
        number, puzzle = self._number, self._grades.get(self._number)
        words = [self._state_of(number)]
        if isinstance(puzzle, Rejection):
            words = [_("This one cannot be played."), puzzle.reason]
        elif puzzle is None:
            words.append(_("Let me think…"))
        else:
            if puzzle.layout != CLASSIC or puzzle.credits.title:
                words.append(f"{puzzle_title(puzzle)}.")
            if puzzle.rating:
                words += [rating_sentence(puzzle.rating), rating_warning(puzzle.rating)]
            else:
                words += [_("Too hard to prove quickly."), _("It can be played all the same.")]
            if puzzle.layout != CLASSIC and not has_more_rules_than_said(puzzle):
                words += rules_in_short(puzzle.layout)
        return DragonLine(_place_name(number, self._entry), " ".join(filter(None, words)))

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        view, theme, gap = canvas.view, canvas.theme, canvas.view.px(_GAP)
        boards, footer = cut_top(area, area.height - view.px(_FOOTER) - gap, gap)
        places = tiles(boards, self._across, self._down, gap)
        for number, place in zip(self._page, places, strict=False):
            with canvas.spoken_as(None):
                self._draw_card(canvas, place, number)
            if canvas.speaks:
                self._say_card(canvas, number)
        progress, paging = cut_left(view.inset(footer, 6, 0), footer.width // 2)
        canvas.text(solved_of(self._entry), progress, STRONG, theme.text)
        if self._has_pages:
            back, rest = cut_left(paging, view.px(44))
            shown, onward = cut_left(rest, rest.width - back.width)
            numbers = f"{self._page.start + 1}–{self._page.stop}"
            with canvas.spoken_as(None):
                canvas.text(numbers, shown, BUTTON, theme.quiet, Align.CENTRE)
            canvas.hotspot(shown, self._ask_where_to)
            draw_icon_button(canvas, back, icons.LEFT, theme.text, partial(self._turn_page, -1))
            draw_icon_button(canvas, onward, icons.RIGHT, theme.text, partial(self._turn_page, 1))

    def _say_card(self, canvas: Canvas, number: int) -> None:
        """Describe a card. The one in focus gets only its name: the dragon says the rest."""
        name = _place_name(number, self._entry)
        if number == self._number:
            canvas.say(Role.FOCUS, name)
        else:
            canvas.say(
                Role.EXTRA, name, _grade_in_short(self._grades.get(number)), self._state_of(number)
            )

    def _draw_card(self, canvas: Canvas, card: Rect, number: int) -> None:
        view, theme, focused = canvas.view, canvas.theme, number == self._number
        canvas.box(card, theme.accent if focused else theme.raised, 12)
        inside = view.inset(card, 9, 7)
        picture, caption = cut_top(inside, inside.height - view.px(_CAPTION), view.px(3))
        picture = square_in(picture)
        draw_thumbnail(canvas, picture, self._puzzles[number])
        ink = theme.on_accent if focused else theme.text
        taken = canvas.text(str(number + 1), caption, BUTTON, ink).width
        about = cut_left(caption, taken, view.px(6))[1]
        canvas.text(_grade_in_short(self._grades.get(number)), about, SMALL, ink, Align.RIGHT)
        if number in self._under_way:
            _draw_badge(canvas, picture, icons.PLAY, _("Under way"))
        elif number in self._entry.solved:
            canvas.box(picture, theme.panel + "90")
            _draw_badge(canvas, picture, icons.TICK, duration(self._entry.solved[number]))
        canvas.hotspot(card, partial(self._play, number), partial(self._move_to, number))

    @property
    def _page(self) -> range:
        size = self._across * self._down
        first = self._number // size * size
        return range(first, min(first + size, len(self._puzzles)))

    @property
    def _has_pages(self) -> bool:
        return len(self._puzzles) > self._across * self._down

    def _state_of(self, number: int) -> str:
        if (save := self._under_way.get(number)) and isinstance(save.game, Game):
            return _("Under way, after {time}.").format(time=duration(save.game.seconds))
        if (seconds := self._entry.solved.get(number)) is not None:
            return _("Solved in {time}").format(time=duration(seconds)) + "."
        return ""

    def _unsolved_after(self, number: int) -> int | None:
        return self._entry.next_unsolved(number, len(self._puzzles))

    def _move_to(self, number: int) -> None:
        before, self._number = self._number, max(0, min(number, len(self._puzzles) - 1))
        if self._number != before:
            self._context.play_sound(Sound.MENU_MOVE)

    def _turn_page(self, step: int) -> None:
        self._move_to(self._number + step * self._across * self._down)

    def _ask_where_to(self) -> None:
        def leap(size: int, step: int) -> None:
            self._move_to(self._number + size * step)

        def rows() -> list[Row]:
            unsolved = self._unsolved_after(self._number)
            go_on = None if unsolved is None else partial(self._move_to, unsolved)
            leaps = (
                Row(
                    f"± {size}",
                    lambda: None,
                    value=str(self._number + 1),
                    adjust=partial(leap, size),
                )
                for size in _LEAPS
                if size < len(self._puzzles)
            )
            return [Row(_("The next unsolved"), go_on), *leaps]

        self._context.push(Dialog(self._context, _("Go to"), rows))

    def _play(self, number: int) -> None:
        self._number, graded = number, self._grades.get(number)
        place, save = CollectionPlace(self._id, number), self._under_way.get(number)
        puzzle = graded if isinstance(graded, Puzzle) else self._puzzles[number]
        _play(self._context, self._go, self._puzzles, place, save, puzzle)


@dataclass(frozen=True)
class CollectionOrigin(SudokuMenuOrigin):
    """The `GameOrigin` of a puzzle of a collection, which leads on to the next."""

    service: CollectionService
    place: CollectionPlace
    entry: CollectionEntry

    def subtitle(self, game: Game) -> str:
        level = level_name(game.level) if game.proved else super().subtitle(game)
        return f"{_place_name(self.place.number, self.entry)} · {level}"

    def row_in_pause(self) -> Row:
        return Row(
            _("Back to the collection"),
            partial(self.go, routes.OpenCollection(*self.place)),
            icon=icons.FOLDER,
        )

    def rows_after_win(self, review: Row) -> list[Row]:
        rows = super().rows_after_win(review)
        entry = self.service.entries().get(self.place.collection)
        if entry is None or len(entry.solved) == entry.size:
            return rows
        onward = partial(self.go, routes.PlayNextInCollection(self.place))
        # Going back leads to the lair too, and one more row would cover the board.
        others = (row for row in rows if row.choose != self.leave_after_win)
        return [Row(_("Next puzzle"), onward, value=solved_of(entry), icon=icons.PLAY), *others]


def open_collection(
    context: SceneContext,
    service: CollectionService,
    collection_id: str,
    then: Callable[[PuzzleCollection], None],
) -> None:
    """Read a collection's puzzles outside the frame, or say that they are lost."""

    def on_read(puzzles: PuzzleCollection | Rejection) -> None:
        if isinstance(puzzles, Rejection):
            context.notify(puzzles.reason)
            ask_to_forget(context, service, collection_id, lambda: None)
        else:
            then(puzzles)

    context.push(
        WaitScene(context, _("Reading…"), lambda _stop: service.read(collection_id), on_read)
    )


def play_next(
    context: SceneContext, go: Go, service: CollectionService, after: CollectionPlace
) -> None:
    """Play the first unsolved puzzle after this one. If it cannot be, show the collection there."""

    def on_read(puzzles: PuzzleCollection) -> None:
        entry = service.entries().get(after.collection)
        number = entry.next_unsolved(after.number, len(puzzles)) if entry else None
        show = partial(go, routes.OpenCollection(after.collection, number))
        if number is None:
            show()
        else:
            save = service.under_way(after.collection).get(number)
            _play(context, go, puzzles, after._replace(number=number), save, puzzles[number], show)

    open_collection(context, service, after.collection, on_read)


def ask_to_forget(
    context: SceneContext, service: CollectionService, collection_id: str, then: Callable[[], None]
) -> None:
    def forget() -> None:
        service.forget(collection_id)
        then()

    text = _("I forget its puzzles, and which you have solved. Its file and your saved games stay.")
    confirm(context, _("Forget this collection?"), text, _("Forget"), forget, icons.BIN)


def _play(
    context: SceneContext,
    go: Go,
    puzzles: PuzzleCollection,
    place: CollectionPlace,
    under_way: SavedGame | None,
    puzzle: Puzzle,
    if_refused: Callable[[], None] = lambda: None,
) -> None:
    if under_way:
        go(routes.ResumeGame(under_way))
    else:
        progress = puzzles.progress(place.number)
        play_own_puzzle(context, go, puzzle, progress, place=place, if_refused=if_refused)


def _place_name(number: int, entry: CollectionEntry) -> str:
    return _("Puzzle {number} of {count}").format(number=number + 1, count=entry.size)


def _grade_in_short(graded: Puzzle | Rejection | None) -> str:
    match graded:
        case Puzzle(rating=rating) if rating:
            return f"{level_name(rating.level)} {rating_figure(rating)}"
        case Puzzle():
            return _("Unchecked")
        case Rejection():
            return _("Faulty")
    return ""


def _draw_badge(canvas: Canvas, picture: Rect, icon: str, words: str) -> None:
    view, theme = canvas.view, canvas.theme
    width = min(canvas.text_width(words, BUTTON) + view.px(48), picture.width - view.px(6))
    badge = centred((width, view.px(36)), picture.center)
    canvas.box(badge, theme.panel, 18, theme.cursor, 2)
    sign, label = cut_left(view.inset(badge, 11, 0), view.px(20), view.px(5))
    canvas.figure(icons.stroke(icon, theme.text, 12), centred((sign.width,) * 2, sign.center))
    canvas.text(words, label, BUTTON, theme.text)
