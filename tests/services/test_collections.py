import json
import shutil
from pathlib import Path
from random import Random

import pytest

from game.content import bank
from game.logic.sudoku.collection_entry import CollectionEntry, CollectionPlace
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.writers import to_link
from game.services import collections, own_puzzles
from game.services.collections import CollectionService, prepare
from game.services.own_puzzles import Rejection
from game.services.sudoku import SudokuService
from game.storage import collection_format
from game.storage.folder import ProblemKind

FIXTURES = Path(__file__).parents[1] / "fixtures"
LINES = [to_line(puzzle.givens) for puzzle in bank.base_puzzles(Level.EASY)[:6]]


def opened(context, source):
    new = prepare(own_puzzles.read(source), source)
    CollectionService(context).remember(new)
    return new.id


def file_of(tmp_path, lines, name="Sunday.sdm"):
    (tmp_path / name).write_text("\n".join(lines))
    return tmp_path / name


def begin(context, key, number):
    puzzle = CollectionService(context).read(key)[number]
    return SudokuService(context).practice(Level.EASY, puzzle, place=CollectionPlace(key, number))


def solved_in(context, key):
    return set(CollectionService(context).entries()[key].solved)


def test_a_collection_outlasts_a_restart_and_its_file(home, tmp_path):
    key = opened(home.start(), path := file_of(tmp_path, LINES))
    path.unlink()
    service = CollectionService(home.start())
    assert service.entries()[key][:2] == ("Sunday", 6)
    assert [to_line(puzzle.givens) for puzzle in service.read(key)] == LINES


def test_mixed_kinds_and_the_progress_in_a_file_are_kept(home):
    links = [to_link(bank.new_puzzle(Level.EASY, Random(1), kind)) for kind in Kind]
    library = (FIXTURES / "puzzles/three/hodoku-library.txt").read_text()
    text = "\n".join([*links, library])
    key, original = opened(home.start(), text), own_puzzles.read(text)
    kept = CollectionService(home.start()).read(key)
    assert list(kept) == list(original)
    assert list(map(kept.progress, range(15))) == list(map(original.progress, range(15)))
    assert kept.progress(13).entries


def test_a_game_that_was_saved_and_resumed_counts_when_it_is_won(home, fill):
    key = opened(home.start(), "\n".join(LINES))
    fill(begin(home.start(), key, 2), leave=5)
    assert list(CollectionService(home.start()).under_way(key)) == [2]
    fill(SudokuService(home.start()).resume(home.last_game()))
    assert solved_in(home.start(), key) == {2}
    assert CollectionService(home.start()).under_way(key) == {}


def test_the_same_puzzles_in_another_file_find_their_progress(home, fill, tmp_path):
    key = opened(home.start(), file_of(tmp_path, LINES))
    fill(begin(home.start(), key, 1))
    respelled = [line.replace(".", "0") for line in LINES]
    assert opened(home.start(), file_of(tmp_path, respelled, "Moved.txt")) == key
    (entry,) = CollectionService(home.start()).entries().values()
    assert (entry.name, set(entry.solved)) == ("Moved", {1})


def test_puzzles_that_differ_only_in_their_rules_are_another_collection(home):
    killers = [to_link(each) for each in bank.base_puzzles(Level.HARD, Kind.KILLER)[:4]]
    one, other = ("\n".join(each) for each in (killers[:2], killers[2:]))
    assert opened(home.start(), one) != opened(home.start(), other)


def test_two_windows_keep_each_others_wins(home, fill):
    key = opened(home.start(), "\n".join(LINES))
    games = [begin(home.start(), key, number) for number in (0, 4)]
    for game in games:
        fill(game)
    assert solved_in(home.start(), key) == {0, 4}


def test_a_forgotten_collection_leaves_nothing_and_a_later_win_does_not_bring_it_back(home, fill):
    key = opened(home.start(), "\n".join(LINES))
    fill(begin(home.start(), key, 0))
    game = begin(context := home.start(), key, 1)
    CollectionService(context).forget(key)
    fill(game)
    assert CollectionService(home.start()).entries() == {}
    assert list(home.path.rglob(f"{key}*")) == []
    opened(context, "\n".join(LINES))
    assert solved_in(context, key) == set()
    assert list(context.files.folder.problems()) == []


@pytest.mark.parametrize(("limit", "value"), [("MOST_PUZZLES", 4), ("MOST_BYTES", 4 * 84)])
def test_only_the_first_puzzles_of_a_huge_collection_are_stored(
    home, fill, monkeypatch, limit, value
):
    monkeypatch.setattr(collection_format, limit, value)
    key = opened(context := home.start(), "\n".join(LINES))
    fill(begin(context, key, 5))
    assert len(CollectionService(home.start()).read(key)) == 4
    assert solved_in(home.start(), key) == {5}


def test_one_collection_too_many_can_be_played_but_pushes_out_none(home, monkeypatch):
    monkeypatch.setattr(collections, "MOST_COLLECTIONS", 1)
    first = opened(context := home.start(), "\n".join(LINES[:2]))
    second = opened(context, "\n".join(LINES[2:]))
    assert len(CollectionService(context).read(second)) == 4
    assert list(CollectionService(home.start()).entries()) == [first]


def test_lost_puzzles_are_reported_and_come_back_with_their_file(home, fill):
    key = opened(home.start(), "\n".join(LINES))
    fill(begin(home.start(), key, 3))
    home.start()
    for path in list(home.path.rglob(f"{key}.json")):
        path.write_text("{")
    assert isinstance(CollectionService(home.start()).read(key), Rejection)
    opened(home.start(), "\n".join(LINES))
    assert len(CollectionService(home.start()).read(key)) == 6
    assert solved_in(home.start(), key) == {3}


def test_a_collection_that_could_not_be_written_is_written_later(home):
    home.path.mkdir()
    (home.path / "collections").touch()
    key = opened(context := home.start(), "\n".join(LINES))
    assert [each.kind for each in context.files.write_everything()] == [ProblemKind.UNWRITABLE]
    (home.path / "collections").unlink()
    assert context.files.write_everything() == []
    assert len(CollectionService(home.start()).read(key)) == 6


def test_a_win_that_could_not_be_listed_is_listed_later(home, fill, refusing):
    key = opened(home.start(), "\n".join(LINES))
    game = begin(context := home.start(), key, 4)
    with refusing("collections.json"):
        fill(game)
        assert "collections.json" in [each.file for each in context.files.write_everything()]
        assert solved_in(context, key) == {4}
    assert context.files.write_everything() == []
    assert solved_in(home.start(), key) == {4}


def test_the_sample_collection_opens_whole(home):
    shutil.copytree(FIXTURES / "version-3", home.path)
    service = CollectionService(home.start())
    ((key, entry),) = service.entries().items()
    assert entry == CollectionEntry("Sunday", 3, opened=1, solved={1: 312}, last=1)
    assert collection_format.id_of(service.read(key)) == key
    assert service.read(key).progress(1).entries


@pytest.mark.parametrize("name", ["collections.json", "collections/*.json"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: text.replace("[", "[null,", 1),
        lambda text: text.replace(".", "", 1).replace('"size": 3', '"size": 1'),
    ],
)
def test_a_damaged_file_of_collections_comes_back_from_its_copy(home, name, damage):
    for folder in (home.path, home.path / "last-good"):
        shutil.copytree(FIXTURES / "version-3", folder, ignore=shutil.ignore_patterns("waiting"))
    (path,) = home.path.glob(name)
    good = path.read_text()
    path.write_text(damage(good))
    service = CollectionService(context := home.start())
    assert [len(service.read(key)) for key in service.entries()] == [3]
    assert [each.kind for each in context.files.folder.problems()] == [ProblemKind.RESTORED]
    assert json.loads(path.read_text()) == json.loads(good)


def test_the_next_puzzle_passes_over_the_solved_and_goes_round():
    entry = CollectionEntry("", 4, solved={0: 9, 2: 9, 3: 9})
    assert entry.next_unsolved(2, among=4) == 1
    assert entry.next_unsolved(1, among=4) is None
