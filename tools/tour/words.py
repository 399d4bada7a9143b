"""The screens of Words."""

from collections.abc import Iterator

from game.content import word_lists
from game.engine.actions import Command, Direction, Typed
from game.language import current_language
from game.logic.languages import LANGUAGES
from game.logic.words.guided import Idea
from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import LENGTHS, STANDARD_LENGTH, WordsMode
from game.logic.words.words_left import words_left
from game.services.guided_round import Stage
from scenes import routes
from scenes.keymap import GameCommand
from scenes.words.guided import GuidedRoundScene
from tools.tour.driver import Driver


def play(driver: Driver) -> Iterator[str]:
    driver.go(routes.OpenWordsMenu())
    yield "words-modes"
    driver.go(routes.PlayWords())
    yield "words-start"
    answer = driver.words.round.answer
    others = (word for word in word_lists.answers(current_language()) if word != answer)
    near = sorted(others, key=lambda word: -len(set(word) & set(answer)))
    for word in (near[400], near[90], near[3]):
        driver.guess(word)
    driver.wait(2)
    driver.do(*map(Typed, answer[:3]))
    yield "words"
    driver.do(Command.SUBMIT)
    driver.wait(0.3)
    yield "words-refused"
    driver.do(Command.PAUSE)
    driver.wait(1)
    yield "words-paused"
    driver.do(Command.BACK)
    driver.guess(answer[3:])
    driver.wait(1)
    driver.wait(0.8)
    yield "words-won"
    driver.go(routes.OpenCoach(driver.words.round))
    yield "coach-first"
    driver.do(Direction.RIGHT, Direction.RIGHT)
    yield "coach-third"
    driver.do(Direction.RIGHT, Direction.RIGHT)
    yield "coach-side-by-side"
    driver.go(routes.OpenWordsStatistics(WordsMode.FREE))
    yield "words-statistics"
    driver.go(routes.PlayWords(WordsMode.HYDRA2, length=max(LENGTHS)))
    longest = word_lists.answers(current_language(), max(LENGTHS))
    hidden = driver.words.round.answers
    for word in (next(word for word in longest if word not in hidden), *hidden):
        driver.guess(word)
        driver.wait(2)
    driver.go(routes.OpenCoach(driver.words.round, 1))
    yield "coach-hydra"
    driver.do(Direction.RIGHT)
    yield "coach-hydra-other-word"


def choices(driver: Driver) -> Iterator[str]:
    """The longest words, in the other language, with the most that a heading can say."""
    language = next(code for code in LANGUAGES if code != current_language())
    length, mode = max(LENGTHS), WordsMode.TRICKSTER
    driver.app.context.preferences.change(
        words_mode=mode.value, words_length=length, words_language=language
    )
    driver.go(routes.PlayWords(mode, Difficulty.STRICT, length))
    for word in word_lists.answers(language, length)[:2]:
        driver.guess(word)
    driver.wait(2)
    yield "strict-refused"
    driver.go(routes.OpenLair())
    driver.go(routes.OpenWordsMenu())
    driver.do(Direction.UP)
    yield "words-modes-in-progress"
    driver.app.context.preferences.change(words_length=STANDARD_LENGTH, words_language="")


def modes(driver: Driver) -> Iterator[str]:
    words = word_lists.answers(current_language())
    for mode in (WordsMode.HYDRA2, WordsMode.HYDRA4):
        driver.go(routes.PlayWords(mode))
        for word in (words[100], driver.words.round.answers[1], words[700]):
            driver.guess(word)
        if mode is WordsMode.HYDRA4:
            driver.do(GameCommand.COACH, Direction.UP, Command.CONFIRM, *[GameCommand.COACH] * 2)
        driver.do(*map(Typed, words[300][:2]))
        driver.wait(2)
        yield mode.value
    driver.do(*[Command.ERASE] * 2)
    for word in words[:6]:
        driver.guess(word)
    driver.wait(2)
    yield "hydra-lost"
    driver.go(routes.PlayWords(WordsMode.TRICKSTER))
    driver.guess(words[0])
    driver.guess(words_left(words, driver.words.round.clues())[-1])
    driver.wait(2.5)
    yield "trickster-dodging"
    for word in words[1:8]:
        driver.guess(word)
    driver.wait(2)
    yield "trickster"
    driver.go(routes.OpenAbout(routes.Topic.WORDS, WordsMode.TRICKSTER, Difficulty.HARD))
    yield "about-hard-trickster"
    driver.go(routes.OpenLair())
    driver.go(routes.MakeChallenge())
    driver.do(*map(Typed, words[9]))
    yield "challenge-word"
    driver.do(Command.SUBMIT)
    yield "challenge-code"
    driver.go(routes.EnterChallengeCode())
    yield "challenge-entry"


def guided(driver: Driver) -> Iterator[str]:
    driver.go(routes.OpenGuidedRound())
    yield "guided-start"
    scene = driver.app.context.top
    assert isinstance(scene, GuidedRoundScene)
    while scene.session.stage is not Stage.FINISHING:
        driver.do(Command.SUBMIT)
        driver.wait(1.1)
        if scene.session.stage is Stage.EXPLAINING and scene.session.remark.idea is Idea.BEST_MARK:
            yield "guided-doubled-letter"
    driver.guess(scene.session.script.answer)
    driver.wait(2)
    yield "guided-won"
