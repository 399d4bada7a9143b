"""What only a pad shows: its prompts, the two wheels, and the legend of the flicks."""

from collections.abc import Iterator

from game.content import word_lists
from game.engine.actions import Aim, Command, Device, Digit, LetGo, Modifier
from game.language import current_language
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.words.marks import marks
from game.logic.words.mode import WordsMode
from scenes import routes
from scenes.keymap import GameCommand
from tools.tour.driver import Driver


def wheels(driver: Driver) -> Iterator[str]:
    with driver.holding(Device.XBOX):
        for name, mode in (("letter", WordsMode.FREE), ("hydra", WordsMode.HYDRA4)):
            driver.go(routes.PlayWords(mode))
            answer = driver.words.round.answer
            words = word_lists.answers(current_language())
            near = sorted(words, key=lambda word: -sum(marks(answer, word)))
            for word in (near[300], near[20]):
                driver.guess(word)
            driver.wait(2)
            driver.do(GameCommand.FILL_KNOWN, Aim(0.65, begins=True))
            yield f"pad-{name}-wheel"
        for name, kind in (("digit", Kind.CLASSIC), ("giant", max(Kind, key=lambda k: k.side))):
            driver.go(routes.PractiseSudoku(Level.EASY, kind=kind))
            driver.do(GameCommand.NEXT_EMPTY, Digit(2, Modifier.SHIFT), Digit(7, Modifier.SHIFT))
            yield f"pad-{name}-legend"
            driver.do(Aim(0.3, begins=True))
            yield f"pad-{name}-wheel"
            driver.do(Command.BACK, LetGo())
