"""The screens of Words."""

from collections.abc import Iterator
from datetime import timedelta

from game.content import word_lists
from game.engine.actions import Command, Direction, Typed
from game.language import current_language
from game.logic.words.mode import WordsMode
from scenes import routes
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


def modes(driver: Driver) -> Iterator[str]:
    words = word_lists.answers(current_language())
    for mode in (WordsMode.HYDRA2, WordsMode.HYDRA4):
        driver.go(routes.PlayWords(mode))
        for word in (words[100], driver.words.round.answers[1], words[700]):
            driver.guess(word)
        driver.do(*map(Typed, words[300][:2]))
        driver.wait(2)
        yield mode.value
    driver.do(*[Command.ERASE] * 2)
    for word in words[:6]:
        driver.guess(word)
    driver.wait(2)
    yield "hydra-lost"
    driver.go(routes.PlayWords(WordsMode.TRICKSTER))
    for word in words[:8]:
        driver.guess(word)
    driver.wait(2)
    yield "trickster"
    driver.go(routes.OpenAbout(routes.Topic.WORDS, WordsMode.TRICKSTER, hard=True))
    yield "about-hard-trickster"
    for days_ago in (1, 2, 4):
        driver.go(routes.PlayDailyWord(driver.app.services.today() - timedelta(days_ago)))
        driver.guess(driver.words.round.answer if days_ago > 1 else words[0])
    driver.go(routes.OpenCalendar())
    yield "calendar"
    driver.go(routes.OpenLair())
    driver.go(routes.MakeChallenge())
    driver.do(*map(Typed, words[9]))
    yield "challenge-word"
    driver.do(Command.SUBMIT)
    yield "challenge-code"
    driver.go(routes.EnterChallengeCode())
    yield "challenge-entry"
