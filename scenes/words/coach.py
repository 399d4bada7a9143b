"""The coach's review of a round."""

from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt
from game.engine.view import cut_top, frozen
from game.language import _, ngettext
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.services.words_statistics import RoundReview, WordsStatisticsService, review_in_full
from game.wording.coach import rating_sentence, reason_sentence, verdict_headline
from scenes.routes import Go
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, thinking_line
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.page import PageScene
from scenes.widgets.tabs import page_step
from scenes.words.coach_pages import draw_guess, draw_round, draw_waiting


class CoachScene(PageScene):
    """The screen of the coach's review: a page for each guess, then both games side by side."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        service: WordsStatisticsService,
        played: Round,
        board: int,
    ) -> None:
        super().__init__(context, backdrop, go)
        self._service = service
        self._played = played
        self._board = board
        self._clues = played.clues(board)
        self._review: RoundReview | None = None
        self._asked = False
        self._page = 0

    def update(self, seconds: float) -> None:
        # Begun only once the screen is shown: the first review imports numpy, which slows a frame.
        if not self._asked:
            self._asked = True
            self._context.worker.submit(partial(review_in_full, self._played), self._on_review)

    def title(self) -> str:
        if self._page < len(self._clues):
            return _("Guess {number} of {count}").format(
                number=self._page + 1, count=len(self._clues)
            )
        return _("Side by side")

    def dragon_line(self) -> DragonLine:
        if self._review is None:
            return thinking_line()
        review = self._review.boards[self._board]
        if self._page < len(self._clues):
            explanation = review.explanations[self._page]
            return DragonLine(verdict_headline(explanation), reason_sentence(explanation))
        count = len(review.own_game)
        took = ngettext("I needed {count} guess.", "I needed {count} guesses.", count)
        if self._played.mode is WordsMode.TRICKSTER:
            detail = _("But my word stood still. The Trickster would have dodged me too.")
        elif self._played.mode.boards > 1:
            detail = _("But I had only this word to find. Your skill and luck are for them all.")
        else:
            fairness = _("And I saw only what you would have seen.")
            detail = f"{fairness}\n{rating_sentence(self._review.rating)}"
        return DragonLine(took.format(count=count), detail)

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
        if self._review is None:
            draw_waiting(canvas, area, self._clues)
        elif self._page < len(self._clues):
            canvas.part(draw_guess, frozen(area), self._review.boards[self._board], self._page)
        else:
            review = self._review.boards[self._board]
            canvas.part(draw_round, frozen(area), review, self._review.rating)

    def _on_review(self, review: RoundReview) -> None:
        kept = self._service.keep_rating(self._played, review.rating)
        self._review = review._replace(rating=kept)
