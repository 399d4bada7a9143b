"""The game won last is kept for its report, and for `zmej sudoku report`."""

import json
import shutil
from pathlib import Path

import pytest

from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.report import report_of
from game.logic.sudoku.ways_on import sightings_of
from game.services.mastery import MasteryService
from game.services.report import ReportService
from game.services.sudoku import SudokuService
from game.storage.folder import COPIES
from game.storage.last_win import FILE
from main import main

FIXTURE = Path(__file__).parents[1] / "fixtures" / "version-3" / FILE


@pytest.fixture
def win(fill):
    def win_after(context, seconds):
        session = SudokuService(context).new_game(Level.EASY, Kind.MINI)
        session.pass_time(seconds)
        fill(session)
        return session.game

    return win_after


@pytest.fixture
def command(home, capsys):
    def run(*options):
        status = main(["sudoku", "report", "--data-dir", str(home.path), *options])
        return status, *capsys.readouterr()

    return run


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_the_usual_time_is_that_of_the_wins_before(home, win):
    context = home.start()
    games = [win(context, seconds) for seconds in (100, 200, 30)]
    game, usual = ReportService(home.start()).last_win()
    assert (game.id, game.history, usual) == (games[-1].id, games[-1].history, 150)


def test_a_win_waits_to_be_counted_and_is_counted_once(home, win):
    win(home.start(), 60)
    service = ReportService(home.start())
    game = service.uncounted_game()
    for _time in range(2):
        service.count(game, sightings_of(report_of(game)))
    context = home.start()
    assert ReportService(context).uncounted_game() is None
    assert max(len(each.results) for each in MasteryService(context).all().values()) == 1


def test_counting_a_win_leaves_another_windows_later_win_uncounted(home, win):
    context = home.start()
    first, second = win(context, 60), win(context, 70)
    ReportService(home.start()).count(first, [])
    assert ReportService(home.start()).uncounted_game().id == second.id


def test_a_newer_releases_file_is_left_alone_and_the_report_still_opens(home, win):
    home.path.mkdir(exist_ok=True)
    (home.path / FILE).write_text('{"version": 99}')
    context = home.start()
    game = win(context, 60)
    assert context.files.write_everything() == []
    assert (home.path / FILE).read_text() == '{"version": 99}'
    assert ReportService(context).last_win()[0] is game


def test_a_damaged_file_comes_back_from_its_last_good_copy(home, win):
    game = win(home.start(), 60)
    context = home.start()
    (home.path / FILE).write_text("{")
    assert ReportService(context).last_win()[0].id == game.id


@pytest.mark.parametrize("name", [FILE, "mastery.json"])
def test_a_win_and_its_sightings_that_could_not_be_written_are_written_later(
    home, win, refusing, name
):
    context = home.start()
    with refusing(name):
        game = win(context, 60)
        ReportService(context).count(game, sightings_of(report_of(game)))
        assert name in [each.file for each in context.files.write_everything()]
        assert ReportService(context).last_win()[0].id == game.id
    assert context.files.write_everything() == []
    later = home.start()
    assert ReportService(later).last_win()[0].id == game.id
    assert max(len(each.results) for each in MasteryService(later).all().values()) == 1


def test_the_command_reads_the_stored_sample(home, command):
    home.path.mkdir(exist_ok=True)
    shutil.copy(FIXTURE, home.path)
    report = json.loads(command("--json")[1])
    assert (report["stalls"][0]["seconds"], report["mistakes"][0]["seconds"]) == (185, 64)


def test_the_command_says_that_no_game_was_won_and_makes_no_folder(home, command):
    status, out, error = command("--json")
    assert (status, out) == (2, "")
    assert "No Sudoku has been won yet" in error
    assert not home.path.exists()


@pytest.mark.parametrize(("damaged", "status"), [([FILE], 0), ([FILE, f"{COPIES}/{FILE}"], 2)])
def test_the_command_writes_nothing_even_to_mend_damage(home, win, command, damaged, status):
    win(home.start(), 60)
    home.start()
    for name in damaged:
        (home.path / name).write_text("{")
    before = contents(home.path)
    result, _out, error = command()
    assert (result, "is damaged" in error) == (status, bool(status))
    assert contents(home.path) == before
