"""From a route of Words to its scene."""

from functools import partial
from typing import TYPE_CHECKING

from game.language import current_language
from scenes import routes
from scenes.router.family import FamilyRouter

if TYPE_CHECKING:
    from game.services.words_session import WordsSession


class WordsRouter(FamilyRouter):
    """Opens the screens of Words."""

    def open(self, route: routes.WordsRoute) -> None:
        from game.services.words import WordsService

        context, service = self._context, WordsService(self._services)
        match route:
            case routes.OpenWordsMenu():
                from scenes.words.modes import ModesScene

                context.push(ModesScene(*self._screens.basics(), service))
            case routes.PlayWords(mode, difficulty, length, language):
                session = service.new_round(
                    mode, difficulty=difficulty, length=length, language=language
                )
                self.play(session)
            case routes.ContinueWords(mode, length, language):
                self.play(service.resume_or_new(mode, length, language))
            case routes.PlayDailyWord(day, language):
                self.play(service.daily(day, language))
            case routes.PlayChallenge(challenge, difficulty):
                from scenes.sudoku.editor import ask_before_closing_editor

                session = service.challenge(challenge, difficulty=difficulty)
                ask_before_closing_editor(context, None, partial(self.play, session))
            case routes.OpenGuidedRound(for_newcomer):
                self._open_guided_round(for_newcomer=for_newcomer)
            case routes.MakeChallenge():
                from scenes.words.challenge import ask_for_word

                ask_for_word(context, service)
            case routes.EnterChallengeCode():
                from scenes.words.challenge import ask_for_code

                ask_for_code(context, self._go)
            case routes.OpenCoach(played, board):
                from game.services.words_statistics import WordsStatisticsService
                from scenes.words.coach import CoachScene

                figures = WordsStatisticsService(self._services)
                context.push(CoachScene(*self._screens.basics(), figures, played, board))
            case routes.OpenWordsStatistics(mode, language, length):
                from game.services.words_statistics import WordsStatisticsService
                from scenes.words.statistics import WordsStatisticsScene

                figures = WordsStatisticsService(self._services)
                context.push(
                    WordsStatisticsScene(*self._screens.basics(), figures, mode, language, length)
                )

    def play(self, session: "WordsSession") -> None:
        from scenes.words.scene import WordsScene

        self._context.return_to_root(WordsScene(*self._screens.basics(), session))

    def _open_guided_round(self, *, for_newcomer: bool) -> None:
        from game.services.guided_round import GuidedSession
        from scenes.words.guided import GuidedRoundScene
        from scenes.words.scene import WordsScene

        context, resume = self._context, None
        for scene in context.scenes:
            if isinstance(scene, WordsScene) and not scene.session.round.over:
                resume = partial(context.return_to_root, scene)
        session = GuidedSession(current_language())
        context.push(
            GuidedRoundScene(*self._screens.basics(), session, resume, for_newcomer=for_newcomer)
        )
