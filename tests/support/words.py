"""Moves at the Words keyboard that several tests make."""

from itertools import product

import pygame

from game.logic.languages import ENGLISH
from game.logic.words.marks import Mark
from scenes.widgets.words.areas import words_areas
from scenes.widgets.words.letter_box import box_face


def pick_letters(pad, keyboard, word):
    """Walk the on-screen keyboard with the D-pad."""
    for letter in word:
        row = next(row for row in ENGLISH.key_rows if letter in row)
        for _ in range(60):
            meaning = keyboard.focused.meaning
            if meaning == letter:
                break
            pad.press("right" if isinstance(meaning, str) and meaning in row else "down")
            if not isinstance(keyboard.focused.meaning, str):
                pad.press("right")
        pad.press("a")


def grid_of(player, board=0):
    played = player.scene.session.round
    return words_areas(player.canvas.view, played.mode, played.length).grids[board]


def row_on_screen(player, row, board=0):
    """The letters and the marks that a row's pixels show. A tile in motion is a question mark."""
    grid, canvas = grid_of(player, board), player.canvas
    alphabet = player.scene.session.language.alphabet
    player.app.manager.skip_fade()
    letters = marks = ""
    for column in range(player.scene.session.round.length):
        box = grid.box(row, column)
        mark = mark_of_tile(player, box)
        middle = box.scale_by(0.7)
        seen = pygame.image.tobytes(player.app.manager.window.surface.subsurface(middle), "RGB")
        for letter in ("", *alphabet):
            face = box_face(canvas, grid.size, letter, mark).subsurface(middle.move(-box.x, -box.y))
            if pygame.image.tobytes(face, "RGB") == seen:
                break
        else:
            letter = "?"
        letters += letter
        marks += "" if mark is None else mark.initial
    return letters, marks


def mark_of_tile(player, box):
    theme = player.canvas.theme
    fills = dict(zip((theme.incorrect, theme.guessed, theme.positioned), Mark, strict=True))
    return fills.get(player.colour_at((box.left + box.width // 8, box.centery)))


def cursors_on_screen(player, rows=2):
    """The board, row and column of each box that is outlined as the next to be typed in."""
    played = player.scene.session.round
    return [
        (board, row, column)
        for board, row, column in product(
            range(played.mode.boards), range(rows), range(played.length)
        )
        if player.colour_at(grid_of(player, board).box(row, column).move(1, 0).midleft)
        == player.canvas.theme.cursor
    ]
