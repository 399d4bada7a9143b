"""The dailies' result cards and the calendar, up to a whole month of them."""

from datetime import date, datetime, timedelta

import pygame
import pytest

from game.content.word_lists import daily_word
from game.logic.days.plays import Daily
from game.logic.days.streak import DAYS_FOR_A_REST
from game.logic.sudoku.game import solution_of
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import TABLE_ROWS, Score
from game.services.today import TodayService
from scenes import routes
from tests.support.words import guess, pick_letters, submit

MAY_DAY = date(2026, 5, 1)


@pytest.fixture
def player(start):
    player = start()
    player.now = datetime.fromisoformat("2026-05-01T18:30+02:00")
    return player


def solve_but_one(player):
    """Fill the board through its session, leave the cursor on the last cell, and give its digit."""
    session = player.context.top.session
    solution = solution_of(session.board.puzzle)
    *cells, last = (cell for cell, digit in enumerate(session.board.digits) if not digit)
    for cell in cells:
        session.cursor = session.cursor.at(cell)
        session.write(solution[cell])
    session.cursor = session.cursor.at(last)
    return str(solution[last])


def win_word(player, day=MAY_DAY):
    player.go(routes.PlayDaily(Daily.WORD, day))
    submit(player, daily_word("en", day))
    player.press("return")


def win_sudoku(player, daily=Daily.SUDOKU):
    player.go(routes.PlayDaily(daily, MAY_DAY))
    player.press(solve_but_one(player))


def test_a_word_ends_on_its_card_by_itself_once_the_last_row_has_been_seen(player):
    player.go(routes.PlayDaily(Daily.WORD, MAY_DAY))
    guess(player, "books", daily_word("en", MAY_DAY))
    assert player.top == "WordsScene" and not player.sees("Play again")
    player.wait(4)
    for words in ("Found in 2 guesses", "1 day in a row", "Win 2 more for", "Yes, BROIL!"):
        assert player.sees(words)
    assert player.focused("Next: Sudoku")


def test_a_word_that_is_given_up_is_told_on_its_card(player):
    player.go(routes.PlayDaily(Daily.WORD, MAY_DAY))
    player.press("escape")
    player.choose_each("Give up", "Give up")
    player.press("return")
    assert player.sees("The word was BROIL.") and player.sees("No streak yet")
    assert player.sees("A Sudoku can still light today's flame.")


def test_one_press_leads_from_each_card_to_the_next_and_the_last_counts_down(player):
    win_word(player)
    for _sudoku in range(2):
        player.press("return")
        player.press(solve_but_one(player), "return")
    assert player.sees("All three! The ruby is yours.")
    assert player.sees("New puzzles in 5 h 30 min") and player.focused("Back to the lair")
    player.now += timedelta(hours=6)
    player.wait()
    assert player.sees("Killer, 1 May") and player.focused("Next: Word")


def test_a_top_ten_win_asks_for_a_name_before_its_card(player):
    win_sudoku(player)
    player.wait(5)
    assert player.top == "VictoryScene"
    player.press("return")
    assert player.sees("That is number 1 in the high scores.")


def test_a_daily_asks_for_a_name_only_once(player):
    win_sudoku(player)
    player.type("Ana")
    player.press("return")
    win_sudoku(player, Daily.TWIST)
    player.wait(3)
    assert player.top == "DailyResultScene"
    assert [score.name for score in player.app.services.files.scores.read()] == ["Ana", "Ana"]


def test_a_day_that_is_caught_up_leads_back_to_the_calendar(player):
    win_word(player, date(2026, 4, 20))
    player.press("return")
    assert player.top == "CalendarScene" and player.sees("20 April")


@pytest.mark.parametrize(("days_away", "words"), [(1, "A rest day kept"), (2, "lights a flame")])
def test_the_lair_welcomes_a_player_back(player, days_away, words):
    for _day in range(DAYS_FOR_A_REST):
        win_word(player, player.now.date())
        player.now += timedelta(1)
    player.now += timedelta(days_away)
    player.go(routes.OpenLair())
    assert player.sees("Welcome back!") and player.sees(words)


def test_a_win_outside_the_top_ten_goes_to_its_card_unasked(player):
    for number in range(TABLE_ROWS):
        player.app.services.files.scores.enter(Score("Ana", 4004, Level.EASY, 0, f"a{number}"))
    player.go(routes.PlayDaily(Daily.SUDOKU, MAY_DAY))
    player.wait(2)
    player.press(solve_but_one(player))
    player.wait(3)
    assert player.top == "DailyResultScene" and player.sees("Easy, no hints")


def test_the_coach_and_the_solve_are_one_press_from_the_card(player):
    win_word(player)
    player.press("r")
    assert player.top == "CoachScene"
    win_sudoku(player)
    player.press("return", "r")
    assert player.top == "ReportScene"
    player.press("escape")
    assert player.top == "DailyResultScene"


def test_a_shared_sudoku_tells_the_time_and_the_streak(player):
    win_sudoku(player, Daily.TWIST)
    player.press("return")
    player.choose("Share")
    assert pygame.scrap.get_text().splitlines() == [
        "Zmej, Killer: 1 May (2026), Easy",
        "⏱ 0:00, no hints",
        "🔥 1 day in a row",
    ]


def test_the_calendar_shows_a_finished_dailys_card_and_is_returned_to(player):
    win_word(player)
    player.choose("Calendar")
    player.click("Word")
    assert player.sees("Found in 1 guess")
    player.press("escape")
    assert player.top == "CalendarScene" and player.sees("1 of 31 days")


def test_the_calendar_goes_back_no_further_than_the_first_daily(player):
    player.go(routes.OpenCalendar(date.min))
    player.press("page up", "up", "left")
    assert player.sees("January 2026") and player.sees("1 January")


def test_turning_the_month_keeps_the_day_as_far_as_the_month_goes(player):
    player.go(routes.OpenCalendar(date(2026, 3, 31)))
    for day in ("28 February", "28 January"):
        player.press("page up")
        assert player.sees(day)
    player.go(routes.OpenCalendar(date(2026, 3, 31)))
    player.press("page down")
    assert player.sees("30 April")


def test_the_level_that_is_chosen_in_the_calendar_is_the_one_played(player):
    player.go(routes.OpenCalendar())
    player.press("left", "r")
    player.choose("Hard")
    player.press("return", "right", "return")
    assert player.top == "SudokuScene" and player.sees("Hard, 30 April")


class Keyboard:
    """Plays the dailies with the keys."""

    def __init__(self, player):
        self.player = player

    def press(self, *keys):
        self.player.press(*keys)

    def word(self, answer):
        submit(self.player, answer)

    def sudoku(self):
        self.press(solve_but_one(self.player), "return")


class Pad(Keyboard):
    """Plays the dailies with a pad alone. A hint writes a Sudoku's last digit."""

    def __init__(self, player):
        self.player, self.pad = player, player.plug_pad()

    def press(self, *keys):
        self.pad.press(*({"return": "a", "escape": "b"}.get(key, key) for key in keys))

    def word(self, answer):
        pick_letters(self.player, self.pad, answer)
        self.pad.press("y")

    def sudoku(self):
        solve_but_one(self.player)
        self.pad.press("y", "a")
        self.pad.press("y" if self.player.top == "VictoryScene" else "a")


@pytest.mark.slow
@pytest.mark.parametrize("device", [Keyboard, Pad])
def test_a_month_of_days_keeps_one_streak_over_rest_days_and_earns_its_cup(player, device):
    """The 7th and the 14th of February are missed, and are caught up on the 28th."""
    hands = device(player)

    def play(day):
        hands.press("return", *["right"] * (day.day % 3), "return")
        if day.day % 3:
            hands.sudoku()
        else:
            hands.word(daily_word("en", day))
            hands.press("return")
        assert player.sees(f", {day.day} February") and player.top == "DailyResultScene"

    for lit, number in enumerate(sorted(set(range(1, 29)) - {7, 14}), start=1):
        player.now = datetime.fromisoformat(f"2026-02-{number:02}T{number % 24:02}:30+01:00")
        player.go(routes.OpenCalendar())
        play(player.now.date())
        assert player.sees(f"{lit} day{'s' * (lit > 1)} in a row")
        hands.press("escape")
    player.go(routes.OpenCalendar())
    for number, weeks_back in ((14, 2), (7, 1)):
        hands.press(*["up"] * weeks_back)
        assert player.sees("A rest day kept your streak.") and not player.sees("A full month!")
        play(date(2026, 2, number))
        assert player.sees("The cup is yours!") == (number == 7)
        player.choose("Calendar", lambda: hands.press("down"), lambda: hands.press("return"))
    assert player.sees("A full month!")
    service = TodayService(player.app.services)
    assert (service.today().streak, len(service.gems())) == (26, 28)
    assert service.full_months() == (date(2026, 2, 1),)
