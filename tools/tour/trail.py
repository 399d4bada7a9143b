"""The screens of the Trail and the codex."""

from collections.abc import Iterator

from game.engine.actions import Command, Digit, Direction
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.techniques.engine import next_step
from game.logic.sudoku.techniques.technique import Technique
from scenes import routes
from scenes.keymap import GameCommand
from scenes.trail.exercise import ExerciseScene
from scenes.trail.riddle import RiddleScene
from tools.tour.driver import Driver


def walk(driver: Driver) -> Iterator[str]:
    driver.go(routes.OpenTrail())
    yield "trail"
    driver.do(Command.CONFIRM, Direction.RIGHT)
    yield "see-it"
    driver.do(*[Direction.RIGHT] * 9, Command.CONFIRM)
    yield "find-it"
    exercise_scene = driver.app.context.top
    assert isinstance(exercise_scene, ExerciseScene)
    position = exercise_scene.session.exercise.position
    cell = position.grid.index(EMPTY)
    driver.select(cell)
    driver.do(Digit(next(digit for digit in range(1, 10) if not position.has(cell, digit))))
    driver.wait(0.1)
    driver.wait(1.5)
    yield "find-it-wrong"
    for found in range(5):
        step = next_step(exercise_scene.session.exercise.position)
        assert step
        driver.select(step.place[0].cell)
        driver.do(Digit(step.place[0].digit))
        driver.wait(0.1)
        if not found:
            yield "find-it-right"
        driver.do(Command.CONFIRM)
    yield "use-it"
    driver.fill(leave=0)
    driver.do(Command.CONFIRM)
    driver.wait(1)
    yield "reward"
    driver.do(Command.CONFIRM)
    driver.wait(2)
    yield "trail-onward"
    driver.go(routes.EnterStop("village-riddle"))
    yield "riddle"
    driver.do(Command.BACK)
    driver.go(routes.EnterStop("village-twins"))
    yield "twins"
    twins = driver.app.context.top
    assert isinstance(twins, RiddleScene)
    riddle = twins.session.riddle
    driver.do(*[Direction.DOWN] * riddle.options.index(riddle.answer), Command.CONFIRM)
    yield "twins-right"
    driver.go(routes.OpenCodex())
    yield "codex"
    driver.go(routes.OpenTechnique(Technique.X_WING))
    driver.do(*[Direction.RIGHT] * 9)
    yield "codex-page"
    driver.do(Command.CONFIRM, GameCommand.EXPLAIN)
    yield "codex-practice"
    driver.go(routes.EnterStop("village-trial"))
    yield "trial"
