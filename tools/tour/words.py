"""The screens of Words."""

from collections.abc import Iterator

from game.engine.actions import Command, Typed
from game.language import spoken
from game.storage import word_lists
from tools.tour.driver import Driver


def play(driver: Driver) -> Iterator[str]:
    driver.app.screens.words.new()
    yield "words-start"
    answer = driver.words.round.answer
    others = (word for word in word_lists.answers(spoken()) if word != answer)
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
