"""The standalone folder, played through each part that is imported only when it is needed."""

import sys

import pypdf
import pytest

from game.logic.words.hints import wants_guess
from tests.support.desktop import CHECKOUT, TO_SUDOKU, TO_TRAIL, becomes, eventually
from tests.support.installed import AWKWARD_NAME, UNPRIVILEGED, play_both_games, read_only, run
from tests.support.speech_service import SpeechService

pytestmark = pytest.mark.system


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    built = tmp_path_factory.mktemp("built")
    run(sys.executable, "-m", "tools.standalone", built, cwd=CHECKOUT)
    with read_only((built / "zmej").rename(built / AWKWARD_NAME)) as moved:
        yield moved


@pytest.fixture
def play(folder, desktop):
    return lambda *arguments: desktop.open(*arguments, program=[*UNPRIVILEGED, folder / "zmej"])


def test_both_games_are_played(folder, desktop):
    play_both_games(desktop, [folder / "zmej"], cwd=folder)


def test_an_explanation_places_a_digit(play, files):
    window = play("play", "sudoku", "--level", "easy")
    empty = len(files.empty_cells())

    def explain_further():
        window.press("e")
        return len(files.empty_cells()) < empty

    eventually(explain_further)
    assert window.quit() == (0, "")


def test_the_coach_is_asked(play, files):
    window = play("play", "words")
    eventually(files.autosave)
    window.press(*"books", "return", "f2", "up", "return", *["f2"] * 3)
    assert becomes(lambda: wants_guess(files.game()), True)
    assert window.quit() == (0, "")


def test_the_coach_reviews_a_round(folder):
    arguments = ("words", "coach", "crane", "stone", "crane")
    assert run(folder / "zmej", *arguments) == run(sys.executable, CHECKOUT / "main.py", *arguments)


def test_a_puzzle_in_a_windows_code_page_is_read(folder, tmp_path):
    puzzle = "9.........51...7....7.....3....7152.19.........526........12..6...63...2.6...9.84"
    (tmp_path / "puzzle.txt").write_text(f"# Загатка од весникот\n{puzzle}\n", encoding="cp1251")
    arguments = ("sudoku", "solve", tmp_path / "puzzle.txt")
    assert run(folder / "zmej", *arguments) == run(sys.executable, CHECKOUT / "main.py", *arguments)


def test_puzzles_are_printed(play, files):
    window = play()
    window.press(*TO_SUDOKU, "ctrl+p")
    window.press("return", "return")  # Easy, one a page
    (pdf,) = eventually(lambda: list(files.path.glob("printed/*.pdf")))
    assert "Solutions" in pypdf.PdfReader(pdf).pages[-1].extract_text()
    assert window.quit() == (0, "")


def test_a_lesson_of_the_trail_is_begun(play, files):
    window = play()
    window.press(*TO_TRAIL)

    def go_on():
        window.press("return")
        return (files.path / "trail.json").exists()

    eventually(go_on)
    assert window.quit() == (0, "")


def test_it_speaks(folder, desktop):
    with SpeechService({"own": "en"}, "own") as service:
        service.start()
        window = desktop.open("--speak", program=[folder / "zmej"], **service.variables)
        service.hears("Main menu")
        assert window.quit() == (0, "")


def test_commands_speak_macedonian(folder):
    assert "наредби" in run(folder / "zmej", "--lang", "mk", "--help", LC_ALL="C")


@pytest.mark.parametrize("package", ["pygame-ce", "pytmx"])
def test_the_lgpl_comes_with_the_libraries_under_it(folder, package):
    (own,) = (each for each in (folder / "licences").iterdir() if each.name.lower() == package)
    texts = [file.read_bytes().upper() for file in own.rglob("*") if file.is_file()]
    assert any(b"GNU LESSER GENERAL PUBLIC LICENSE" in text for text in texts)


def test_the_notices_of_native_libraries_come_with_them(folder):
    texts = [file.read_bytes() for file in (folder / "licences").rglob("*") if file.is_file()]
    for library in (b"OpenBLAS", b"libquadmath", b"The FreeType Project", b"Simple DirectMedia"):
        assert any(library in text for text in texts), library


@pytest.mark.parametrize("package", ["chardet", "msgspec", "prismatoid"])
def test_the_readers_of_files_and_of_screens_come_with_their_licences(folder, package):
    assert list((folder / "licences" / package).rglob("LICENSE*"))


def test_the_music_comes_with_the_licence_of_its_samples(folder):
    music = folder / "_internal" / "assets" / "music"
    assert (music / "lair.ogg").is_file()
    assert (music / "LICENSE-FluidR3.txt").is_file()
