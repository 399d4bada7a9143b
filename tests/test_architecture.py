"""What docs/architecture.md says of the code, beyond what import-linter holds."""

import ast
import re
import sys
import threading
from collections import Counter
from functools import partial
from pathlib import Path

import pygame

from game.assets import ASSETS
from game.engine.actions import Digit
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Place
from game.logic.sudoku.game import Game
from tests.support.sudoku import empty_cells, write

ROOT = ASSETS.parent
SOURCE = {
    path.relative_to(ROOT).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
    for path in (ROOT / "main.py", *ROOT.glob("game/**/*.py"), *ROOT.glob("scenes/**/*.py"))
}


def test_every_public_class_says_what_it_is():
    classes = [
        (f, n) for f, tree in SOURCE.items() for n in tree.body if isinstance(n, ast.ClassDef)
    ]
    silent = [(f, n.name) for f, n in classes if n.name[0] != "_" and not ast.get_docstring(n)]
    assert len(classes) > 100
    assert silent == []


def test_our_own_modules_are_imported_late_only_where_that_spares_a_wait():
    late = {
        file
        for file, tree in SOURCE.items()
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.ImportFrom) and node.module.startswith(("game", "scenes"))
    }
    assert {file for file in late if not file.startswith("scenes/router/")} == {
        "main.py",
        "game/commands/dispatch.py",
        "game/services/words_session.py",
    }


def test_no_text_is_translated_only_inside_an_f_string():
    """Python 3.11 hides what is in an f-string from the extractor."""

    def texts(tree):
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
        asked = (c for c in calls if getattr(c.func, "id", "") in ("_", "ngettext", "pgettext"))
        return [ast.unparse(call) for call in asked]

    nodes = [node for tree in SOURCE.values() for node in ast.walk(tree)]
    hidden = Counter(t for node in nodes if isinstance(node, ast.JoinedStr) for t in texts(node))
    everywhere = Counter(text for tree in SOURCE.values() for text in texts(tree))
    assert [text for text in hidden if hidden[text] >= everywhere[text]] == []


def carries_a_five(value):
    """Whether this is the key press, or something that was made of it on its way to the disk."""
    match value:
        case pygame.event.Event():
            return value.type == pygame.KEYDOWN
        case Digit(5) | Place(digit=5):
            return True
        case Game():
            return len(getattr(value, "moves", ())) == 2  # It has none while it is being made.
        case SavedGame():
            return carries_a_five(value.game)
        case partial():
            return any(map(carries_a_five, value.args))
    return isinstance(value, bytes) and b'"place"' in value


def test_a_digit_passes_through_the_fifteen_files_that_the_page_follows(sudoku):
    # A first move is also counted in the statistics, so this follows the second.
    write(sudoku, empty_cells(sudoku)[0], 4)
    sudoku.wait()
    assert sudoku.autosave_path
    files = set()

    def note(frame, event, result):
        values = [*frame.f_locals.values(), result] if event in ("call", "return") else []
        if any(map(carries_a_five, values)):
            files.add(Path(frame.f_code.co_filename))

    sudoku.strike(pygame.K_5, pygame.KSCAN_5, "5")
    manager = sudoku.app.manager
    manager.draw = lambda _seconds: None
    threading.setprofile(note)
    sys.setprofile(note)
    try:
        manager.frame(0)
        assert sudoku.autosave_path
    finally:
        sys.setprofile(None)
        threading.setprofile(None)

    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| \d+ \| (.+?) \|", page, flags=re.MULTILINE)
    followed = re.findall(r"`(.+?)`", " ".join(rows))
    passed = {file.relative_to(ROOT).as_posix() for file in files if file.is_relative_to(ROOT)}
    assert len(followed) == 15
    # Beside the road, the reader and Explain decline the key, and the feedback sounds the move.
    beside = {
        "scenes/widgets/sudoku/reader.py",
        "scenes/sudoku/explaining.py",
        "scenes/sudoku/feedback.py",
    }
    assert passed & SOURCE.keys() == {*followed, *beside}
