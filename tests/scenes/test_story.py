"""The Trail's story, its trials and its ending, as a player meets them."""

import pytest

from game.content.story import STORY_FILE, story
from game.engine.tiled import MapError
from game.launch import DirectStart
from game.logic.trail.progress import StopProgress
from game.logic.trail.trail import StopKind
from game.services.sudoku_session import SudokuSession
from game.services.trail import StopFlow
from scenes import routes
from scenes.sounds import Sound
from scenes.trail import map_file
from tests.support.player import pixels
from tests.support.sudoku import read_board, write
from tests.support.trail import edited_map, pass_trials, stops
from tools.check_map import check_story

TRIALS = list(story().trials)


def in_trial(start, name):
    player = start()
    player.go(routes.EnterStop(name))
    return player


def at_the_ending(start, **settings):
    player = start()
    player.context.preferences.change(**settings)
    pass_trials(player, *TRIALS)
    player.go(routes.ShowReward(stops()["dragon"], StopProgress()))
    player.press("return", "return")
    assert player.top == "EndingScene"
    player.app.manager.skip_fade()
    player.wait()
    return player


def test_every_trial_has_its_own_opponent_and_twist_and_every_region_a_friend():
    trials = story().trials
    kinds = (StopKind.TRIAL, StopKind.DRAGON)
    assert set(trials) == {name for name, stop in stops().items() if stop.kind in kinds}
    assert len({trial.opponent for trial in trials.values()}) == len(trials)
    assert len({tuple(r.twist for r in trial.rounds) for trial in trials.values()}) == len(trials)
    assert len(story().friends) == 5
    check_story(map_file.read())


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ('["miller", "Forty', '["baker", "Forty', "the character 'baker' is unknown"),
        ('stop = "dragon"', 'stop = "moon"', "unknown stop 'moon'"),
        ("trials.dragon", "trials.rules", "the map has no trial 'rules'"),
        ('twist = "theft"', 'twist = "arson"', "arson"),
        ('name = "fox"', 'name = "bear"', "'bear' needs a name of its own"),
        ('cover = "story/cover-snow"', "", "needs a cover"),
        ("cover-snow", "cover-mud", "cover-mud.svg is missing"),
        ("[characters]", "[characters", "story.toml: "),
    ],
)
def test_the_check_names_a_mistake_in_the_story(tmp_path, old, new, mistake):
    file = tmp_path / "story.toml"
    file.write_text(STORY_FILE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(MapError, match=mistake):
        check_story(map_file.read(), file)


def test_the_check_names_a_character_who_is_not_on_the_map(tmp_path):
    with pytest.raises(MapError, match="'miller' stands nowhere"):
        check_story(map_file.read(edited_map(tmp_path, 'name="miller"', 'name="baker"')))


@pytest.mark.story
def test_the_opening_is_shown_once_and_a_pad_sees_it_again(start):
    player = start()
    player.go(routes.OpenTrail())
    player.wait()
    assert player.sees("Trajko the miller")
    player.press("escape")
    assert player.top == "TrailScene"

    player = start()
    player.go(routes.OpenTrail())
    player.wait(1)
    assert player.top == "TrailScene"
    pad = player.plug_pad()
    pad.press("lt")
    assert not player.sees("No blossom")
    pad.press("a", "a")
    assert player.sees("Iskra. I like it.")
    pad.press(*["a"] * 5)
    assert player.top == "TrailScene"


def test_a_click_on_a_character_replays_their_episode(start):
    player = start()
    player.go(routes.OpenTrail())
    miller = next(o for o in map_file.read().picture.objects["story"] if o.name == "miller").area
    unit, (left, top) = player.canvas.view.unit, player.canvas.camera
    player.click((round(miller.centerx * unit) - left, round(miller.centery * unit) - top))
    assert player.sees("Forty sacks")


@pytest.mark.story
def test_progress_from_before_the_story_keeps_its_gems_and_meets_the_friend_of_its_region(start):
    player = start()
    pass_trials(player, *TRIALS[:3])
    player.context.preferences.change(trail_stop="swordfish")
    player.go(routes.OpenTrail())
    player.wait()
    player.press(*["return"] * 6)
    assert player.sees("Jana the shepherd")
    player.press("escape")
    assert player.sees("6 / ")


@pytest.mark.story
def test_the_twist_is_stated_before_the_trial_begins(start):
    player = in_trial(start, "village-trial")
    while not player.sees("The twist"):
        assert player.top == "EpisodeScene"
        player.press("return")
    assert player.sees("pecks a wrong digit")
    player.press("return")
    assert (player.top, player.sees("Eyes front")) == ("SudokuScene", True)


def test_a_pecked_digit_stays_off_the_board_and_is_a_slip_that_is_saved(start):
    player = in_trial(start, "village-trial")
    board = read_board(player)
    cell = board.empty_cells[0]
    write(player, cell, board.solution[cell] % 9 + 1)
    assert (read_board(player), player.sees("Peck!")) == (board, True)
    assert Sound.digit(story().characters["rooster"].voice) in player.heard
    assert start(play=DirectStart.CONTINUE).sees("Slips: 1")


def test_a_move_that_a_twist_puts_off_is_no_slip(start):
    player = in_trial(start, "forest-trial")
    write(player, read_board(player).empty_cells[0], 7)
    assert (player.sees("Never seen one"), player.sees("Slips: 0")) == (True, True)


def test_explanations_get_past_a_twist(start):
    player = in_trial(start, "peak-trial")
    session = player.context.top.session
    before = len(read_board(player).empty_cells)
    while session.game.hints_left:
        session.open_explanation(session.advice_job()(lambda: False))
        session.advance_explanation()
        session.advance_explanation()
    assert len(read_board(player).empty_cells) == before - 3


def test_a_trial_saved_without_its_twist_opens_whole_and_goes_on_under_it(start, monkeypatch):
    with monkeypatch.context() as before:
        before.setattr(StopFlow, "resume_puzzle", lambda f, save: SudokuSession(f._context, save))
        player = in_trial(start, "forest-trial")
        board = read_board(player)
        first, second, *_others = (c for c in board.empty_cells if board.solution[c] == 7)
        write(player, first, 7)
    player = start(play=DirectStart.CONTINUE)
    write(player, second, 7)
    digits = read_board(player).digits
    assert (digits[first], digits[second]) == (7, 0)


def test_the_lamja_changes_her_twist_as_each_third_is_filled(start):
    player = in_trial(start, "dragon")
    board, said = read_board(player), []
    for cell in sorted(board.empty_cells, key=lambda cell: board.solution[cell] == 7):
        said += [words for words in ("hails", "swallows", "never lets go") if player.sees(words)]
        write(player, cell, board.solution[cell])
    assert list(dict.fromkeys(said)) == ["hails", "swallows", "never lets go"]
    assert player.heard.count(Sound.ROAR) == 2


@pytest.mark.story
def test_the_ending_plays_by_itself_and_then_the_reward_counts_the_stops_left(start):
    player = at_the_ending(start)
    player.wait(16)
    assert player.sees("Iskra, zmej of the lakeside village")
    player.press("return")
    assert player.sees("still wait for you")
    assert not player.sees("whole Trail")


@pytest.mark.story
def test_with_reduced_motion_the_ending_is_four_stills(start):
    player, stills = at_the_ending(start, reduced_motion=True), set()
    while player.top == "EndingScene":
        still = pixels(player.screenshot())
        player.wait(1.3)
        assert pixels(player.screenshot()) == still
        stills.add(still)
        player.press("return")
    assert len(stills) == 4
