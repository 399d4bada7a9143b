"""The tour of the dailies' results, and of the calendar."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from game.content import word_lists
from game.engine.actions import Command, Direction
from game.logic.days.plays import Daily, Play, State
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.storage.saves import daily_game_id, daily_round_id, twist_game_id
from scenes import routes
from scenes.keymap import GameCommand
from tools.tour.driver import Driver

_DAYS_PLAYED = 62


def results(driver: Driver) -> Iterator[str]:
    today = driver.app.services.today()
    for ago in range(_DAYS_PLAYED, 1, -1):
        _record_day(driver, ago)
    driver.go(routes.PlayDaily(Daily.WORD, today - timedelta(1)))
    played = driver.words.round
    wrong = [word for word in word_lists.answers(played.language) if word != played.answer]
    for word in wrong[:600:100]:
        driver.guess(word)
    driver.do(Command.CONFIRM)
    yield "result-lost"
    driver.go(routes.PlayDaily(Daily.WORD, today))
    for word in (wrong[40], wrong[300], driver.words.round.answer):
        driver.guess(word)
    driver.do(Command.CONFIRM)
    driver.wait(2)
    yield "result-word"
    driver.do(Command.CONFIRM)
    driver.fill(leave=20)
    driver.go(routes.OpenLair())
    driver.wait(0.1)
    yield "lair-under-way"
    driver.go(routes.PlayDaily(Daily.WORD, today))
    for name in ("result-sudoku", "result-all-three"):
        driver.do(Command.CONFIRM)
        driver.sudoku.pass_time(255)
        driver.fill(leave=0)
        driver.do(Command.BACK)
        driver.wait(2)
        yield name
    driver.go(routes.OpenCalendar())
    yield "calendar"
    driver.do(Command.PREVIOUS_PAGE, Direction.LEFT, Command.CONFIRM)
    yield "calendar-month-before"
    driver.do(GameCommand.ANOTHER)
    yield "daily-level"


def lair(driver: Driver) -> Iterator[str]:
    driver.go(routes.PlaySudoku(Level.EASY, Kind.JIGSAW))
    driver.fill(leave=20)
    driver.go(routes.OpenLair())
    driver.wait(0.1)
    yield "lair-continue"
    driver.do(Direction.UP, Direction.UP)
    yield "lair-streak"


def _record_day(driver: Driver, ago: int) -> None:
    """Make up a past day's games. Every ninth day was missed, and played today."""
    services = driver.app.services
    day = services.today() - timedelta(ago)
    opened_at = services.now() - timedelta(ago if ago % 9 != 4 else 0)
    answer = word_lists.daily_word("en", day)
    word = Round(daily_round_id("en", day), "en", (answer,), WordsMode.DAILY, (answer,), day=day)
    services.files.days.record(word.id, Play.of_round(replace(word, opened_at=opened_at)))
    sudoku = Play(Daily.SUDOKU, day, opened_at, State.WON, Level.MEDIUM, 300 + ago)
    if ago % 4:
        services.files.days.record(daily_game_id(Level.MEDIUM, day), sudoku)
    if ago % 3 == 0:
        twist = sudoku._replace(daily=Daily.TWIST, state=State.WON if ago % 5 else State.BEGUN)
        services.files.days.record(twist_game_id(day), twist)
