"""The screens of the Trail and the codex."""

from collections.abc import Iterator

from game.engine.actions import Command, Digit, Direction
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.techniques.engine import next_step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.drill import TASKS_IN_A_DRILL
from scenes import routes
from scenes.keymap import GameCommand
from scenes.trail.exercise import ExerciseScene
from scenes.trail.notes import NotesScene
from scenes.trail.riddle import RiddleScene
from scenes.trail.scene import TrailScene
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
    driver.do(
        Digit(next(digit for digit in position.layout.digits if not position.has(cell, digit)))
    )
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
    driver.go(routes.OpenCodex())
    driver.do(GameCommand.DRILL)
    yield "drill"
    driver.do(*[GameCommand.EXPLAIN] * 3 * TASKS_IN_A_DRILL)
    yield "drill-summary"
    driver.do(Command.CONFIRM)
    yield "codex-mastery"
    driver.do(Direction.RIGHT)
    yield "codex-patterns"
    driver.do(*[Command.PREVIOUS_PAGE] * 2)
    yield "codex-rules"
    driver.go(routes.PractiseTechnique(Technique.JELLYFISH))
    driver.wait(0.1)
    yield "practice-from-a-position"
    driver.go(routes.EnterStop("village-trial"))
    yield "trial"


def other_kinds(driver: Driver) -> Iterator[str]:
    driver.go(routes.TeachKind(Kind.KILLER))
    driver.do(Command.CONFIRM)
    yield "teach-me"
    driver.do(Command.CONFIRM, Command.CONFIRM, Digit(2))
    yield "teach-me-wrong"
    driver.do(*[GameCommand.HINT, Command.CONFIRM] * 3)
    yield "teach-me-choice"
    driver.do(Command.CONFIRM, GameCommand.HINT)
    yield "teach-me-finishing"
    driver.go(routes.OpenCodex())
    driver.do(*[Command.NEXT_PAGE] * 3)
    yield "codex-sums"
    driver.go(routes.OpenTechnique(Technique.HIDDEN_CAGE))
    driver.do(*[Direction.RIGHT] * 9)
    yield "codex-hidden-cage"


def regions(driver: Driver) -> Iterator[str]:
    for name in ("village-twins", "pointing", "ruins-riddle", "snow-trial", "x-chain"):
        driver.go(routes.OpenTrail())
        driver.go(routes.EnterStop(name))
        yield f"region-{name}"
    driver.do(*[Direction.RIGHT] * 7)
    yield "region-chain"


def side_paths(driver: Driver) -> Iterator[str]:
    driver.go(routes.OpenTrail())
    driver.do(GameCommand.ANOTHER, Direction.RIGHT)
    yield "overview"
    driver.do(Command.BACK)
    scene = driver.app.context.top
    assert isinstance(scene, TrailScene)
    driver.do(*[Command.PREVIOUS_PAGE] * len(scene.service.trail.stops), Direction.DOWN)
    yield "secret"
    driver.do(Command.CONFIRM, *[Command.NEXT_PAGE] * 4, Direction.DOWN)
    driver.wait(2)
    yield "side-path"
    driver.do(*[Command.CONFIRM] * 2)
    yield "side-path-rule"
    driver.do(Command.CONFIRM, Command.CONFIRM, GameCommand.TOOLS, Direction.RIGHT)
    yield "side-path-lesson"
    driver.go(routes.OpenTrail())
    driver.go(routes.EnterStop("notes"))
    driver.do(*[Direction.RIGHT] * 9, Command.CONFIRM)
    yield "note-it"
    notes = driver.app.context.top
    assert isinstance(notes, NotesScene)
    driver.do(GameCommand.CYCLE_PEN)
    for _task in range(2):
        driver.do(*map(Digit, notes.session.task.candidates), Command.CONFIRM)
    yield "note-it-striking-out"
    driver.do(GameCommand.EXPLAIN)
    yield "note-it-done"
