"""Gems, purchases and the granting of trophies, through the player's files."""

import json
import shutil
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from threading import Barrier, Thread

import pytest

from game.logic.hoard.trophies import Trophy
from game.logic.hoard.wares import WARES, AlreadyOwned, RefusedPurchase, TooFewGems
from game.logic.sudoku.cursor import Pen
from game.logic.sudoku.level import Level
from game.logic.sudoku.mastery import Sighting
from game.logic.sudoku.score import Score
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.progress import StopProgress
from game.services.hoard import HoardService
from game.services.sudoku import SudokuService
from game.services.training import TrainingService
from game.services.trophies import TrophyService
from game.services.words import WordsService
from game.storage.hoard import NotStored

FIXTURES = Path(__file__).parents[1] / "fixtures"
WARE = {ware.key: ware for ware in WARES}
LAKE, TAMBURA, APPLE = WARE["board-lake"], WARE["treasure-tambura"], WARE["treasure-apple"]


@pytest.fixture
def rich(home):
    """A player with nine gems from the Trail."""
    context = home.start()
    for stop in "abc":
        context.files.trail.record(stop, StopProgress(gems=3, gem="ruby"))
    return home


def test_the_gems_of_the_first_release_can_be_spent(home):
    shutil.copytree(FIXTURES / "version-1", home.path)
    stops = json.loads((home.path / "trail.json").read_bytes())["records"].values()
    assert HoardService(home.start()).balance() >= sum(stop["gems"] for stop in stops) > 0


def test_version_1_of_the_hoards_files(home):
    shutil.copytree(FIXTURES / "hoard-1", home.path)
    context = home.start()
    hoard = HoardService(context)
    assert hoard.purse() == (3, {"board-lake": 8, "treasure-apple": 2})
    assert (hoard.in_use(LAKE), hoard.treasures()) == (True, ("apple",))
    assert TrophyService(context).held() == {Trophy.MASTER: date(2026, 5, 2)}


def test_the_balance_is_never_a_debt(home):
    shutil.copytree(FIXTURES / "hoard-1", home.path)
    assert HoardService(home.start()).balance() == 0


def test_a_daily_that_is_won_adds_a_gem(home):
    context = home.start()
    session = WordsService(context).daily(context.today(), "en")
    for letter in session.round.answer:
        session.type_key(letter)
    session.submit()
    assert HoardService(home.start()).balance() == 1


def test_a_purchase_is_paid_for_and_in_use_after_a_restart(rich):
    HoardService(rich.start()).buy(LAKE)
    hoard = HoardService(rich.start())
    assert (hoard.balance(), hoard.in_use(LAKE)) == (1, True)


def test_a_ware_that_is_not_owned_cannot_be_used(rich):
    hoard = HoardService(rich.start())
    hoard.use(LAKE)
    assert not hoard.in_use(LAKE)


def test_a_treasure_that_is_put_away_can_be_set_out_for_nothing(rich):
    hoard = HoardService(rich.start())
    hoard.buy(APPLE)
    hoard.put_away(APPLE)
    assert hoard.treasures() == ()
    hoard.use(APPLE)
    assert (hoard.treasures(), hoard.balance()) == (("apple",), 7)


def test_a_second_window_can_neither_spend_the_same_gems_nor_pay_again(rich):
    one, other = HoardService(rich.start()), HoardService(rich.start())
    assert other.balance() == 9
    one.buy(LAKE)
    with pytest.raises(TooFewGems):
        other.buy(TAMBURA)
    with pytest.raises(AlreadyOwned):
        other.buy(LAKE)


def test_of_two_purchases_at_the_same_moment_only_one_is_made(rich):
    windows, together, made = [HoardService(rich.start()) for _ in range(2)], Barrier(2), []

    def buy(hoard, ware):
        together.wait()
        with suppress(RefusedPurchase):
            hoard.buy(ware)
            made.append(ware.key)

    threads = [Thread(target=buy, args=each) for each in zip(windows, (LAKE, TAMBURA), strict=True)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(made) == 1
    assert list(HoardService(rich.start()).purse().purchases) == made


def test_nothing_is_bought_while_another_window_holds_the_lock(rich):
    one, other = rich.start(), HoardService(rich.start())
    other.balance()
    with one.files.folder.locked(), pytest.raises(NotStored):
        other.buy(LAKE)


def test_a_purchase_that_the_disk_refuses_costs_nothing(rich, refusing):
    hoard = HoardService(rich.start())
    with refusing("hoard.json"), pytest.raises(NotStored):
        hoard.buy(LAKE)
    assert (hoard.balance(), hoard.in_use(LAKE)) == (9, False)


def test_purchases_of_a_newer_version_are_not_written_over(rich):
    hoard, newer = HoardService(rich.start()), '{"version": 99}'
    (rich.path / "hoard.json").write_text(newer)
    with pytest.raises(NotStored):
        hoard.buy(LAKE)
    assert (rich.path / "hoard.json").read_text() == newer


def test_damaged_purchases_come_back_from_their_last_good_copy(rich):
    HoardService(rich.start()).buy(LAKE)
    (rich.path / "hoard.json").write_text('{"version": 1, "paid": {"board-lake": -5}}')
    assert HoardService(rich.start()).purse().purchases == {"board-lake": 8}


def test_only_the_best_drill_of_each_day_is_paid(home):
    context = home.start()
    training = TrainingService(context)
    assert [training.pay_for_drill(found).new_gems for found in (3, 4, 5, 6, 6)] == [0, 1, 0, 1, 0]
    home.now += timedelta(days=1)
    assert training.pay_for_drill(6).new_gems == 2
    assert HoardService(context).balance() == 4


def test_a_chosen_technique_earns_gems_only_when_it_is_due(home):
    training = TrainingService(home.start())
    assert training.drill(Technique.FULL_HOUSE).reward().counts
    training.record(Sighting(Technique.FULL_HOUSE, 2, True))
    assert not training.drill(Technique.FULL_HOUSE).reward().counts
    assert training.drill().reward().counts


def test_a_clean_win_earns_its_trophies_once(home, fill):
    context = home.start()
    fill(SudokuService(context).new_game(Level.HARD))
    assert TrophyService(home.start()).grant_all() == [
        Trophy.UNAIDED,
        Trophy.NO_NOTES,
        Trophy.FLAWLESS,
        Trophy.SWIFT_HARD,
    ]
    assert TrophyService(home.start()).grant_all() == []


def test_a_note_and_a_wrong_digit_count_even_if_they_were_undone(home, fill):
    session = SudokuService(home.start()).new_game(Level.HARD)
    cell = session.board.digits.index(0)
    session.cursor = session.cursor.at(cell)
    for pen in (Pen.NOTE, None):
        session.write(solve(session.board.puzzle)[cell] % 9 + 1, pen)
        session.undo()
    fill(session)
    assert TrophyService(home.start()).grant_all() == [Trophy.UNAIDED, Trophy.SWIFT_HARD]


@pytest.mark.parametrize("help_taken", ["hint", "make_practice"])
def test_a_win_with_help_earns_no_trophy(home, fill, help_taken):
    session = SudokuService(home.start()).new_game(Level.HARD)
    getattr(session, help_taken)()
    fill(session)
    assert TrophyService(home.start()).grant_all() == []


def test_an_old_score_earns_what_it_proves_and_no_more(home):
    home.start().files.scores.enter(Score("Ana", 4 * 1 * 4, Level.MASTER, 2000, "ab12"))
    assert TrophyService(home.start()).grant_all() == [Trophy.UNAIDED, Trophy.MASTER]


def test_a_new_result_is_judged_once_it_has_stood_for_one_look(home):
    context = home.start()
    trophies = TrophyService(context)
    trophies.grant_for_new_results()
    TrainingService(context).pay_for_drill(6)
    context.files.write_everything()
    assert [trophies.grant_for_new_results() for _ in range(3)] == [[], [Trophy.PERFECT_DRILL], []]


def test_a_month_of_daily_wins_earns_its_trophy_and_the_streaks(home):
    context = home.start()
    for _day in range(31):
        session = WordsService(context).daily(context.today(), "en")
        for letter in session.round.answer:
            session.type_key(letter)
        session.submit()
        home.now += timedelta(days=1)
    trophies = TrophyService(home.start())
    assert Trophy.FORTNIGHT in trophies.grant_all()
    assert trophies.months() == {date(2026, 5, 1): True, date(2026, 6, 1): False}
