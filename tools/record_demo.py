"""Record the README's moving picture, docs/demo.gif, by playing the game."""

from argparse import ArgumentParser
from collections.abc import Iterator

import pygame
from PIL import Image

from game.assets import ASSETS
from game.content import word_lists
from game.engine.actions import Command, Digit, Direction, Typed
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC
from scenes import routes
from scenes.keymap import GameCommand
from tools.tour.driver import Driver, unseen_app

SIZE = (880, 550)
FRAME_SECONDS = 0.06


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    frames = list(_filmed())
    palette = _shared_palette(frames[::25])
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    path = ASSETS.parent / "docs" / "demo.gif"
    first.save(path, save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


def _filmed() -> Iterator[Image.Image]:
    with unseen_app(SIZE) as app:
        driver = Driver(app)
        for _ in range(2):  # The lair asks for its cards' pictures after its first frame.
            driver.wait(0.1)
        for seconds in _play(driver):
            for _ in range(round(seconds / FRAME_SECONDS)):
                app.manager.frame(FRAME_SECONDS / 2)
                app.manager.frame(FRAME_SECONDS / 2)
                pixels = pygame.image.tobytes(app.manager.window.surface, "RGB")
                yield Image.frombytes("RGB", SIZE, pixels)


def _shared_palette(samples: list[Image.Image]) -> Image.Image:
    """One palette for all frames lets the file store only what changes between them."""
    width, height = SIZE
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, frame in enumerate(samples):
        sheet.paste(frame, (0, index * height))
    return sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)


def _play(driver: Driver) -> Iterator[float]:
    """Makes the moves, and gives the seconds to film after each."""
    yield 2.4
    driver.do(Command.CONFIRM)
    yield 0.4
    answer = driver.words.round.answer
    others = (word for word in word_lists.answers("en") if word != answer)
    near = max(others, key=lambda word: len(set(word) & set(answer)))
    for word in (near, answer):
        for letter in word:
            driver.do(Typed(letter))
            yield 0.12
        driver.do(Command.SUBMIT)
        yield 1.1
    yield 1.0
    driver.do(Command.CONFIRM)
    yield 2.2
    driver.do(Command.CONFIRM)
    driver.sudoku.pass_time(250)
    driver.fill(leave=14)
    driver.app.context.clock.advance(3)
    yield 0.7
    board = driver.sudoku.game.board
    cell = board.digits.index(EMPTY)
    driver.select(cell)
    driver.do(Digit(max(board.givens[peer] for peer in CLASSIC.peers[cell])))
    yield 1.2
    driver.do(Command.UNDO, Direction.DOWN, GameCommand.HINT)
    yield 1.1
    for left in reversed(range(13)):
        driver.fill(leave=left)
        yield 0.18
    yield 2.2
    driver.go(routes.OpenLair())
    driver.go(routes.OpenTrail())
    driver.wait(0.1)
    yield 2.4


if __name__ == "__main__":
    main()
