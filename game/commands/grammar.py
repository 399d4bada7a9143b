"""Every command, with its arguments and its help.

An option that may stand on either side of a subcommand has SUPPRESS for its default, since
the subcommand's own default would overwrite a value given before it.
"""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from enum import Enum
from functools import partial
from pathlib import Path
from typing import TypeVar

from game import __version__
from game.language import _
from game.logic.languages import LANGUAGES
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.words.mode import LENGTHS, STANDARD_LENGTH, WordsMode

PROGRAM = "zmej"

Choice = TypeVar("Choice", bound=Enum)


class _Subcommands:
    """The subcommands of one parser."""

    def __init__(self, parser: ArgumentParser, dest: str, *, required: bool = True) -> None:
        self._choices = parser.add_subparsers(
            title=_("commands"), dest=dest, required=required, prog=parser.prog
        )

    def add(self, name: str, summary: str) -> ArgumentParser:
        return self._choices.add_parser(name, help=summary, description=summary, allow_abbrev=False)


def build_parser(*, only_play: bool = False) -> ArgumentParser:
    """The parser. With `only_play` the other groups are left empty, which is quicker."""
    parser = ArgumentParser(
        PROGRAM,
        description=_("Words and Sudoku in a dragon's lair. Without a command, opens the window."),
        allow_abbrev=False,
    )
    _add_window_options(parser)
    parser.add_argument(
        "--version",
        action="version",
        version=f"{PROGRAM} {__version__}",
        help=_("show the version"),
    )
    groups = _Subcommands(parser, "group", required=False)
    _add_play_commands(groups.add("play", _("go straight into a game")))
    sudoku = groups.add("sudoku", _("make and solve Sudoku puzzles"))
    words = groups.add("words", _("score guesses, list words, set a challenge or ask the coach"))
    if not only_play:
        _add_sudoku_commands(sudoku)
        _add_words_commands(words)
    entry = groups.add("desktop-entry", _("add Zmej to the desktop's menu"))
    entry.add_argument(
        "--remove",
        action="store_const",
        dest="command",
        const="remove",
        default="add",
        help=_("take it out again"),
    )
    return parser


def _add_play_commands(group: ArgumentParser) -> None:
    games = _Subcommands(group, "command")
    sudoku = games.add("sudoku", _("start a new Sudoku"))
    words = games.add("words", _("start a new round of Words"))
    resume = games.add("continue", _("resume the last unfinished game"))
    _add_kind(sudoku, default=None)
    which = sudoku.add_mutually_exclusive_group()
    _add_level(which.add_argument, summary=_("how hard the puzzle is"))
    which.add_argument(
        "--puzzle", metavar="TEXT_OR_FILE", help=_("play this puzzle, or one from this file")
    )
    _add_round_options(words)
    for parser in (group, sudoku, words, resume):
        _add_window_options(parser)


def _add_round_options(parser: ArgumentParser) -> None:
    # A challenge is asked for with --code.
    modes = [mode.value for mode in WordsMode if mode is not WordsMode.CHALLENGE]
    parser.add_argument(
        "--mode", dest="words_mode", type=str.lower, choices=modes, help=_("the mode to play")
    )
    _add_length(parser)
    parser.add_argument(
        "--words-lang",
        dest="words_language",
        choices=list(LANGUAGES),
        help=_("the language of the words, if it is not the interface's"),
    )
    switch = partial(parser.add_mutually_exclusive_group().add_argument, action="store_true")
    switch("--hard", help=_("every guess must use the letters found"))
    switch("--strict", help=_("every guess must be a word that could be the answer"))
    parser.add_argument("--code", help=_("play the challenge that a friend sent"))


def _add_sudoku_commands(group: ArgumentParser) -> None:
    commands = _Subcommands(group, "command")

    new = commands.add("new", _("print new puzzles, one a line"))
    _add_kind(new, default=Kind.CLASSIC)
    _add_level(new.add_argument, summary=_("how hard they are (default: medium, or easy for tiny)"))
    new.add_argument(
        "--count", type=_positive_count, default=1, metavar="N", help=_("how many to print")
    )
    _add_seed(new)
    new.add_argument(
        "--fresh", action="store_true", help=_("generate them instead of drawing on the bank")
    )

    solve = commands.add("solve", _("print the solution of each puzzle in a file"))
    _add_puzzle_file(solve)

    explain = commands.add("explain", _("print the steps that solve each puzzle in a file"))
    _add_puzzle_file(explain)
    explain.add_argument("--json", action="store_true", help=_("print a JSON object a line"))

    report = commands.add("report", _("print the stalls and mistakes of the game won last"))
    report.add_argument("--json", action="store_true", help=_("print one JSON object"))
    _add_data_dir(report, _("read the game from this folder"))

    convert = commands.add("convert", _("write puzzles in another format, or as a PDF to print"))
    _add_puzzle_file(convert)
    convert.add_argument(
        "--to",
        required=True,
        type=str.lower,
        choices=("line", "sdk", "ss", "link", "pdf"),
        help=_("the format to write"),
    )
    convert.add_argument(
        "--output", default="-", metavar="FILE", help=_("write here instead of to standard output")
    )
    convert.add_argument(
        "--per-page",
        type=_whole_number,
        choices=(1, 2, 4, 6),
        help=_("puzzles on each page of a PDF (default: 4, or 1 for a single puzzle)"),
    )


def _add_puzzle_file(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help=_("a file of puzzles, or - for standard input")
    )


def _add_words_commands(group: ArgumentParser) -> None:
    commands = _Subcommands(group, "command")

    score = commands.add("score", _("mark a guess: P positioned, G guessed, I incorrect"))
    score.add_argument(
        "pair",
        nargs="*",
        metavar="WORD",
        help=_("the answer and the guess; without them, pairs are read from standard input"),
    )
    score.usage = "%(prog)s [-h] [ANSWER GUESS]"

    listing = commands.add("list", _("print a word list, one word a line"))
    listing.add_argument("word_list", choices=("answers", "guesses"), help=_("which list to print"))
    _add_length(listing, STANDARD_LENGTH)
    _add_language(listing)

    challenge = commands.add("challenge", _("print a code that hides a word for a friend"))
    challenge.add_argument("word", metavar="WORD", help=_("any word that can be guessed"))
    _add_language(challenge)

    _add_coach_options(commands.add("coach", _("review a round, or let the coach play")))


def _add_coach_options(parser: ArgumentParser) -> None:
    parser.usage = (
        "%(prog)s [-h] (ANSWER GUESS... | --all) [--hard] [--length N]"
        f" [--answers FILE --guesses FILE] [--json] [--lang {{{','.join(LANGUAGES)}}}]"
    )
    add = parser.add_argument
    add("words", nargs="*", metavar="WORD", help=_("the answer, and then the guesses in order"))
    add("--all", action="store_true", help=_("let the coach play every answer"))
    add("--hard", action="store_true", help=_("hold the coach to hard mode"))
    _add_length(parser, purpose=_("the length to play with --all (default: 5)"))
    add("--answers", metavar="FILE", help=_("the possible answers, one word a line"))
    add("--guesses", metavar="FILE", help=_("the accepted guesses, one word a line"))
    add("--json", action="store_true", help=_("print one JSON object"))
    _add_language(parser)


def _add_length(parser: ArgumentParser, default: int | None = None, purpose: str = "") -> None:
    purpose = purpose or _("how many letters the words have (default: 5)")
    parser.add_argument("--length", type=_length, choices=LENGTHS, default=default, help=purpose)


def _add_window_options(parser: ArgumentParser) -> None:
    size = parser.add_mutually_exclusive_group()
    size.add_argument(
        "--fullscreen", action="store_true", default=SUPPRESS, help=_("fill the screen")
    )
    size.add_argument(
        "--windowed",
        action="store_false",
        dest="fullscreen",
        default=SUPPRESS,
        help=_("open in a window"),
    )
    _add_language(parser)
    parser.add_argument("--mute", action="store_true", default=SUPPRESS, help=_("play no sound"))
    speak = _("speak through the screen reader or the system's voice")
    parser.add_argument("--speak", action="store_true", default=SUPPRESS, help=speak)
    _add_data_dir(parser, _("keep saves, scores and settings in this folder"))
    _add_seed(parser)


def _add_data_dir(parser: ArgumentParser, summary: str) -> None:
    parser.add_argument("--data-dir", type=Path, default=SUPPRESS, metavar="DIR", help=summary)


def _add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        dest="language",
        choices=LANGUAGES,
        default=SUPPRESS,
        help=_("the language to use"),
    )


def _add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=_whole_number,
        default=SUPPRESS,
        metavar="N",
        help=_("the same seed gives the same puzzles"),
    )


def _add_kind(parser: ArgumentParser, *, default: Kind | None) -> None:
    names = ", ".join(kind.value for kind in Kind)
    summary = _("the kind of Sudoku: {names} (default: classic)").format(names=names)
    parser.add_argument("--kind", type=_kind, default=default, help=summary)


def _add_level(add_argument: Callable[..., object], *, summary: str) -> None:
    names = ",".join(level.value for level in Level)
    add_argument("--level", type=_level, metavar=f"{{{names}}}", help=summary)


def _kind(text: str) -> Kind:
    return _one_of(Kind, text, _("“{text}” is not a kind; choose from {names}"))


def _level(text: str) -> Level:
    return _one_of(Level, text, _("“{text}” is not a level; choose from {names}"))


def _length(text: str) -> int:
    if (length := _whole_number(text)) not in LENGTHS:
        refusal = _("there are no words of length {length}; choose from {names}")
        raise ArgumentTypeError(refusal.format(length=length, names=", ".join(map(str, LENGTHS))))
    return length


def _one_of(choices: type[Choice], text: str, refusal: str) -> Choice:
    try:
        return choices(text.lower())
    except ValueError:
        names = ", ".join(choice.value for choice in choices)
        raise ArgumentTypeError(refusal.format(text=text, names=names)) from None


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(_("“{text}” is not a whole number").format(text=text)) from None


def _positive_count(text: str) -> int:
    if (count := _whole_number(text)) < 1:
        raise ArgumentTypeError(_("the count must be 1 or more"))
    return count
