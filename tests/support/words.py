"""Moves at the Words keyboard that several tests make."""

from game.logic.languages import ENGLISH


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
