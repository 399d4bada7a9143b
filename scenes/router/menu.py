"""From a route of the lair, its pages or the dailies to its scene."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.language import _
from game.logic.days.plays import Daily
from game.logic.saved_game import SavedGame
from game.services.lair import LairService
from game.services.today import Card
from scenes import routes
from scenes.router.family import FamilyRouter, Screens
from scenes.router.sudoku import SudokuRouter
from scenes.router.trail import TrailRouter
from scenes.router.words import WordsRouter
from scenes.widgets.hud import News

if TYPE_CHECKING:
    from game.services.trophies import TrophyService


class MenuRouter(FamilyRouter):
    """Opens the lair's pages, and hands a daily or a saved game to the router of its family."""

    def __init__(
        self, screens: Screens, sudoku: SudokuRouter, words: WordsRouter, trail: TrailRouter
    ) -> None:
        super().__init__(screens)
        self._sudoku = sudoku
        self._words = words
        self._trail = trail

    def open(self, route: routes.MenuRoute) -> None:
        context = self._context
        match route:
            case routes.OpenLair():
                context.return_to_root()
            case routes.OpenWelcome():
                from game.services.welcome import WelcomeService
                from scenes.menu.welcome import WelcomeScene

                context.push(WelcomeScene(*self._screens.basics(), WelcomeService(self._services)))
            case routes.Quit(ask):
                from game.services.quitting import QuitService
                from scenes.menu.quit import QuitMenu

                QuitMenu(context, QuitService(self._services)).open(ask=ask)
            case routes.OpenLoad():
                from scenes.menu.load import LoadScene

                context.push(LoadScene(*self._screens.basics(), LairService(self._services)))
            case routes.OpenHoard():
                from game.services.hoard import HoardService
                from scenes.menu.hoard import HoardScene

                hoard = HoardService(self._services)
                context.push(HoardScene(context, self._screens.backdrop(), hoard, self._trophies))
            case routes.OpenSettings():
                from scenes.menu.settings import SettingsScene

                context.push(SettingsScene(*self._screens.basics()))
            case routes.OpenBoardSettings():
                from scenes.menu.settings import BoardSettingsScene

                context.push(BoardSettingsScene(*self._screens.basics()))
            case routes.OpenControls():
                from scenes.menu.controls import ControlsScene

                context.push(ControlsScene(*self._screens.basics()))
            case routes.OpenAbout():
                from scenes.menu.about import AboutScene

                context.push(AboutScene(*self._screens.basics(), route))
            case routes.ResumeGame(save):
                self._resume(save)
            case routes.OpenPasted(text, difficulty):
                from game.logic.words.challenge import find_code

                found = find_code(text)
                self._go(
                    routes.PlayChallenge(found, difficulty) if found else routes.ImportPuzzles(text)
                )

    def open_daily(self, route: routes.DailyRoute) -> None:
        from game.services.past_days import PastDaysService
        from scenes.menu.calendar import CalendarScene
        from scenes.menu.daily_result import DailyResultScene

        context, service = self._context, PastDaysService(self._services)
        match route:
            case routes.PlayDaily(daily, day) if service.card(daily, day).state.over:
                context.push(
                    DailyResultScene(*self._screens.basics(), service, service.result(daily, day))
                )
            case routes.PlayDaily(daily, day):
                self._play_daily(service.card(daily, day))
            case routes.ShowDailyResult(daily, day, game_id):
                result = service.result(daily, day, game_id)
                context.return_to_root(DailyResultScene(*self._screens.basics(), service, result))
            case routes.OpenCalendar(day):
                context.push(CalendarScene(*self._screens.basics(), service, day))

    def trophy_news(self) -> News | None:
        """Grant the trophies that the latest results have earned, and say which."""
        from scenes.widgets.emblems import trophy_news

        new = self._trophies.grant_for_new_results()
        return trophy_news(new) if new else None

    @cached_property
    def _trophies(self) -> "TrophyService":
        from game.services.trophies import TrophyService

        return TrophyService(self._services)

    def _resume(self, preview: SavedGame | None) -> None:
        from game.services.continuing import continue_game
        from game.services.words_session import WordsSession

        # The game on the screen is saved as it is left, and what it has spent must be counted.
        self._context.return_to_root()
        if not (preview := preview or LairService(self._services).last_game()):
            self._context.notify(_("There is no unfinished game to continue."))
        elif not (continued := continue_game(self._services, preview, self._trail.find_stop)):
            self._context.return_to_root()  # The lair looks again for a game to continue.
        elif isinstance(continued.session, WordsSession):
            self._words.play(continued.session)
        elif continued.session and continued.flow:
            self._trail.play_puzzle(continued.session, continued.flow)
        elif continued.session:
            self._sudoku.play(continued.session)
        elif continued.flow:
            self._go(routes.OpenTrail())
            self._trail.open_next_activity(continued.flow)

    def _play_daily(self, card: Card) -> None:
        from game.services.sudoku import SudokuService

        if card.level is None:
            self._go(routes.PlayDailyWord(card.day, card.language))
            return
        self._context.return_to_root()  # It may be this very game that is on the screen.
        service = SudokuService(self._services)
        is_twist = card.daily is Daily.TWIST
        if session := service.twist(card.day) if is_twist else service.daily(card.level, card.day):
            self._sudoku.play(session)
