import json
import subprocess
import sys
from itertools import islice, product
from string import ascii_lowercase

import pytest

from game.assets import ASSETS
from game.content import word_lists
from game.logic.words.coach.patterns import Marker
from main import main
from tools.benchmark.reference import DATA


@pytest.fixture
def coach(capsys):
    def run(*arguments):
        return main(["words", "coach", *arguments]), *capsys.readouterr()

    return run


@pytest.fixture
def lists(tmp_path):
    def write(answers, guesses="crane"):
        for name, text in (("answers", answers), ("guesses", guesses)):
            (tmp_path / name).write_bytes(text.encode())
        return "--answers", str(tmp_path / "answers"), "--guesses", str(tmp_path / "guesses")

    return write


def test_a_review_goes_guess_by_guess_and_ends_with_the_coachs_game(coach):
    status, output, _ = coach("HELLO", "world", "would", "hello")
    assert status == 0
    assert output.startswith("1. WORLD IGIPI\n")
    assert "[W] was known not to be in the word." in output
    assert output.splitlines()[-1].startswith("The coach's own game: ")


def test_a_review_as_json_counts_the_answers_left(coach, lists):
    report = json.loads(coach("hello", "crane", "--json", *lists("hello\njelly\nworld"))[1])
    (turn,) = report["turns"]
    assert (turn["marks"], turn["before"], turn["left"]) == ("IIIIG", 3, ["hello", "jelly"])


def test_advice_is_an_everyday_word_where_the_best_guess_is_a_rare_one(coach):
    turns = json.loads(coach("crass", "crane", "moist", "--json")[1])["turns"]
    everyday = word_lists.answers("en")
    assert all(turn["advice"]["word"] in everyday for turn in turns)
    assert not all(turn["best"]["word"] in everyday for turn in turns)
    for turn in turns:
        assert turn["advice"].keys() == turn["best"].keys()
        assert sum(turn["advice"]["groups"]) == turn["before"]


def test_advice_from_files_is_one_of_the_answers(coach, lists):
    answers = [f"{letter}atch" for letter in "bchlmpw"]
    files = lists("\n".join(answers), "blimp")
    (turn,) = json.loads(coach("watch", "batch", "--json", *files)[1])["turns"]
    assert (turn["best"]["word"], turn["advice"]["word"] in answers) == ("blimp", True)


@pytest.mark.parametrize("words", ["cave lava", "dragon design", "treasure software"])
def test_a_review_takes_its_length_from_the_words(coach, words):
    answer, guess = words.split()
    report = json.loads(coach(answer, guess, "--json")[1])
    assert report["turns"][0]["before"] == len(word_lists.answers("en", len(answer)))
    assert report["own_game"][-1] == answer


def test_lists_of_four_letters_allow_eight_guesses(coach, lists):
    answers = "\n".join(f"{letter}ill" for letter in "bfhkmptw")
    assert coach("--all", *lists(answers, answers))[1].endswith("Lost: 0.\n")


def test_lists_may_have_capitals_blank_lines_repeats_crlf_and_a_bom(coach, lists):
    output = coach("--all", "--json", *lists("\ufeffЌЕБАП\r\n\r\n Книга \r\nкнига"))[1]
    games = {"ќебап": ["книга", "ќебап"], "книга": ["книга"]}
    assert json.loads(output) == {"total_guesses": 3, "lost": 0, "games": games}


def test_a_game_of_more_than_six_guesses_counts_as_lost(coach, lists):
    answers = "\n".join(f"{letter}atch" for letter in "bchlmpw")
    assert coach("--all", *lists(answers, answers))[1].endswith("Mean: 4.0000. Lost: 1.\n")


@pytest.mark.parametrize(
    ("answers", "message"), [("hello\n\nfour\n", "Line 3: “four”"), ("\n", "no word")]
)
def test_a_bad_list_is_named_with_its_fault(coach, lists, answers, message):
    status, output, errors = coach("--all", *lists(answers))
    assert (status, output) == (2, "")
    assert "answers: " in errors and message in errors


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "at least one guess"),
        ("hello", "at least one guess"),
        ("--all hello", "takes no words"),
        ("--all --answers some", "go together"),
        ("hello zzzzz", "“zzzzz” is not in the word list"),
        ("hello hi", "“hi” is not a word of four to eight letters"),
        ("hello dragon", "“dragon” has 6 letters, where 5 are needed"),
        ("hello world --length 6", "“hello” has 5 letters, where 6 are needed"),
        ("hello hello world", "no guess can follow"),
    ],
)
def test_bad_usage_gets_a_plain_message(coach, arguments, message):
    status, output, errors = coach(*arguments.split())
    assert (status, output) == (2, "")
    assert message in errors


def test_the_other_commands_and_the_wording_are_imported_without_numpy():
    script = (
        "import sys, game.commands.dispatch, game.wording.coach; sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ASSETS.parent, check=True)


@pytest.mark.reference
@pytest.mark.parametrize(("options", "most"), [((), 7920), (("--hard",), 8130)])
def test_the_reference_lists_are_played_in_the_fewest_guesses(coach, options, most):
    files = [f"--{kind}={DATA / f'coach-{kind}.txt'}" for kind in ("answers", "guesses")]
    result = json.loads(coach("--all", "--json", *files, *options)[1])
    assert result["total_guesses"] <= most
    assert (result["lost"], len(result["games"])) == (0, 2315)


def made_up_words(count):
    return "\n".join(map("".join, islice(product(ascii_lowercase, repeat=5), count)))


@pytest.mark.parametrize(
    ("count", "limit"), [(100_000, "at most 250000000"), (200_001, "at most 200000 words")]
)
def test_lists_that_are_too_long_are_refused_with_the_limit(coach, lists, count, limit):
    status, _, error = coach("aaaaa", "aaaab", *lists(made_up_words(count)))
    assert (status, limit in error) == (2, True)


def test_a_long_list_of_guesses_is_taken_with_few_answers(coach, lists):
    assert coach("hello", "aaaab", *lists("hello\njelly\nworld", made_up_words(100_000)))[0] == 0


def test_running_out_of_memory_is_a_message(coach, lists, monkeypatch):
    def exhausted(*_arguments):
        raise MemoryError

    monkeypatch.setattr(Marker, "patterns", exhausted)
    status, _, error = coach("hello", "crane", *lists("hello\njelly\nworld"))
    assert (status, error) == (2, "zmej: There is not enough memory to finish the command.\n")
