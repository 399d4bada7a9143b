import json
import shutil
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

import pytest

from game.content import bank
from game.logic.days.plays import Daily, State
from game.logic.days.streak import Flame
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.logic.sudoku.twist import twist_of
from game.services.past_days import PastDaysService
from game.services.sudoku import SudokuService
from game.services.today import TodayService
from game.services.words import WordsService
from game.storage.player import WordsHistory
from game.storage.scores import ScoreFile

FIXTURES = Path(__file__).parents[1] / "fixtures"
MAY_DAY, DAY = date(2026, 5, 1), timedelta(days=1)


def win_word(context, day=None):
    session = WordsService(context).daily(day or context.today())
    session.clear_row()
    for letter in session.round.answer:
        session.type_key(letter)
    session.submit()
    return session.round


def today(home):
    return TodayService(home.start()).today()


def test_a_newcomer_has_three_new_cards_and_no_file_is_written(home):
    assert [(card.daily, card.state, card.kind, card.level) for card in today(home).cards] == [
        (Daily.WORD, State.NEW, None, None),
        (Daily.SUDOKU, State.NEW, Kind.CLASSIC, Level.EASY),
        (Daily.TWIST, State.NEW, Kind.KILLER, Level.EASY),
    ]
    assert [flame for _day, flame in today(home).week] == [*[Flame.MISSED] * 6, Flame.TODAY]
    assert not list(home.path.glob("*.json"))


def test_a_card_shows_its_game_untouched_then_as_it_stands_then_as_it_ended(home, fill):
    def card_and_digits():
        service = TodayService(home.start())
        card = service.card(Daily.TWIST, MAY_DAY)
        return card.state, card.seconds, service.picture_job(card)().digits

    session = SudokuService(home.start()).twist(MAY_DAY)
    session.autosave()
    assert card_and_digits() == (State.NEW, 0, session.board.puzzle.givens)
    session.pass_time(75)
    fill(session, leave=5)
    assert card_and_digits() == (State.BEGUN, 75, session.board.digits)
    assert today(home).next_card.daily is Daily.TWIST
    fill(session)
    assert card_and_digits() == (State.WON, 75, session.board.puzzle.solution)


def test_the_picture_of_a_word_that_was_given_up_is_its_round(home):
    session = WordsService(home.start()).daily(MAY_DAY)
    for letter in "books":
        session.type_key(letter)
    session.submit()
    session.give_up()
    service = TodayService(home.start())
    played = service.picture_job(service.card(Daily.WORD, MAY_DAY))()
    assert (played.clues(), played.over) == (session.round.clues(), True)
    assert service.today().wins_to_ruby is None


def test_a_chosen_level_holds_until_the_day_is_begun_and_then_for_the_next(home):
    context = home.start()
    TodayService(context).choose_level(Level.HARD)
    SudokuService(context).daily(TodayService(context).today().cards[1].level).hint()
    TodayService(context).choose_level(Level.MEDIUM)
    assert today(home).cards[1].level is Level.HARD
    home.now += DAY
    assert today(home).cards[1].level is Level.MEDIUM


def test_quick_wins_raise_the_level_from_the_next_day(home, fill):
    levels = []
    for _day in range(4):
        fill(SudokuService(home.start()).daily(today(home).cards[1].level))
        levels.append(today(home).cards[1].level)
        home.now += DAY
    assert levels == [Level.EASY] * 3 + [Level.MEDIUM]


def test_a_sudoku_opened_before_midnight_counts_for_its_day(home, fill):
    home.now = home.now.replace(hour=23, minute=59)
    session = SudokuService(home.start()).twist(MAY_DAY)
    home.now += timedelta(minutes=2)
    session.hint()
    fill(SudokuService(home.start()).twist(MAY_DAY))
    assert [flame for _day, flame in today(home).week[-2:]] == [Flame.LIT, Flame.TODAY]


def test_a_past_day_earns_its_gem_and_no_flame(home):
    win_word(home.start(), MAY_DAY - DAY)
    assert (TodayService(home.start()).gems(), today(home).streak) == (("sapphire",), 0)


def test_two_windows_add_up_their_dailies_and_count_each_once(home, fill):
    one, other = home.start(), home.start()
    twists = [SudokuService(context).twist(MAY_DAY) for context in (one, other)]
    win_word(one)
    fill(SudokuService(other).daily(Level.EASY))
    for session in twists:
        fill(session)
    for context in (one, other, one):
        context.files.write_everything()
    assert sorted(TodayService(home.start()).gems()) == ["amethyst", "emerald", "ruby", "sapphire"]


def test_a_win_that_the_disk_refused_still_counts_at_the_next_start(home, refusing):
    with refusing("days.json"):
        win_word(context := home.start())
        context.files.write_everything()
    assert today(home).streak == 1


def test_there_is_no_free_help_on_the_twist_until_it_is_won(home, fill):
    puzzle = bank.twist_puzzle(MAY_DAY)
    assert SudokuService(home.start()).scored_game_on(puzzle, None).day == MAY_DAY
    fill(SudokuService(home.start()).twist(MAY_DAY))
    assert SudokuService(home.start()).scored_game_on(puzzle, None) is None


def test_a_result_tells_its_own_game_when_another_level_stands_for_the_day(home, fill):
    for level in (Level.EASY, Level.MEDIUM):
        fill(session := SudokuService(home.start()).daily(level))
    service = PastDaysService(home.start())
    own, first = (service.result(Daily.SUDOKU, MAY_DAY, each) for each in (session.game.id, ""))
    assert (own.card.level, own.place, own.has_report) == (Level.MEDIUM, 1, True)
    assert (first.card.level, first.has_report) == (Level.EASY, False)


@pytest.fixture
def older_files(home, fill):
    """A word on 1 May, a Sudoku with a hint on the 2nd, a word on the 3rd, and no `days.json`."""
    win_word(home.start())
    home.now += DAY
    session = SudokuService(home.start()).daily(Level.MEDIUM)
    session.hint()
    fill(session)
    home.now += DAY
    win_word(home.start())
    SudokuService(home.start()).daily(Level.HARD).hint()
    home.start()
    for file in [*home.path.rglob("days.json"), *home.path.rglob("settings.json")]:
        file.unlink()


@pytest.mark.usefixtures("older_files")
def test_the_dailies_of_an_older_release_carry_over_into_one_streak(home):
    service = TodayService(home.start())
    assert (service.today().streak, len(service.gems()), service.level) == (3, 3, Level.MEDIUM)
    assert service.today().next_card.level is Level.HARD
    assert service.card(Daily.SUDOKU, MAY_DAY + DAY).hints == 1


@pytest.mark.usefixtures("older_files")
def test_the_older_files_are_read_at_one_start_only(home, monkeypatch):
    first = today(home)
    home.start()
    monkeypatch.delattr(WordsHistory, "ended")
    monkeypatch.delattr(ScoreFile, "read")
    assert today(home) == first


def test_the_first_version_of_days_json_opens_whole(home):
    home.path.mkdir()
    shutil.copy(FIXTURES / "version-3" / "days.json", home.path)
    service = TodayService(context := home.start())
    word, sudoku, twist = service.today().cards
    assert (word.state, word.guesses, sudoku.level, sudoku.seconds, sudoku.hints) == (
        State.WON,
        2,
        Level.MEDIUM,
        255,
        1,
    )
    assert (twist.state, twist.gem, service.today().streak) == (State.WON, None, 2)
    assert service.card(Daily.WORD, MAY_DAY - DAY).state is State.LOST
    assert not list(context.files.folder.problems())


@pytest.mark.parametrize(
    "damage",
    [{"language": "xx"}, {"guesses": ["ab"]}, {"opened_at": "2026-05-01T10:00:00"}, {"day": 5}],
    ids=str,
)
def test_a_damaged_record_is_reported_and_the_history_fills_its_place(home, damage):
    played = win_word(home.start())
    home.start()
    document = json.loads((home.path / "days.json").read_text())
    document["records"][played.id] |= damage
    for file in home.path.rglob("days.json"):
        file.write_text(json.dumps(document))
    context = home.start()
    assert TodayService(context).today().streak == 1
    assert {problem.file for problem in context.files.folder.problems()} == {"days.json"}


def test_the_twists_never_change():
    days = [date(2026, 1, 1) + later * DAY for later in range(0, 500, 4)]
    lines = "".join(bank.bank_line(bank.twist_puzzle(day), twist_of(day).kind) for day in days)
    assert sha256(lines.encode()).hexdigest()[:16] == "9acd0bb3736218f9"


def test_a_bank_that_grows_changes_no_twist(monkeypatch):
    before, lines = bank.twist_puzzle(MAY_DAY), bank._lines
    monkeypatch.setattr(bank, "_lines", lambda *which: lines(*which) + lines(*which)[:7])
    assert bank.twist_puzzle(MAY_DAY) == before


def test_nine_days_bring_nine_kinds_each_with_one_solution():
    puzzles = [bank.twist_puzzle(MAY_DAY + later * DAY) for later in range(9)]
    kinds = [kind_of(puzzle.layout) for puzzle in puzzles]
    assert set(kinds) == set(Kind) - {Kind.TINY, Kind.CLASSIC, Kind.GIANT}
    assert kinds == [twist_of(MAY_DAY + later * DAY).kind for later in range(9)]
    assert all(solve(puzzle) == puzzle.solution for puzzle in puzzles)


def test_no_killer_comes_again_within_nine_years():
    puzzles = [bank.twist_puzzle(MAY_DAY + 9 * visit * DAY) for visit in range(365)]
    assert len({puzzle.solution for puzzle in puzzles}) == len(puzzles)
