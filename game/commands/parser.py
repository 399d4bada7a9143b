"""The grammar of the command line, and its help."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.commands import coach
from game.commands.console import Status, complain
from game.language import NAMES, _, speak
from game.launch import HYDRA_MODES, WORDS_MODES, Launch, Play
from game.logic.sudoku.level import Level
from game.logic.words.challenge import DamagedCode, decode
from game.storage.assets import ASSETS
from game.wording.challenge import code_error_sentence

PROGRAM = "zmej"


def parse(arguments: Sequence[str]) -> Namespace:
    """Read the arguments and adopt their language. Exits on bad usage, --help or --version."""
    arguments = _with_puzzle_attached(arguments)

    # The help is worded as the parser is built, so the language has to be found first.
    scout = ArgumentParser(PROGRAM, add_help=False, allow_abbrev=False)
    scout.add_argument("--lang", dest="language", nargs="?")
    language = scout.parse_known_args(arguments)[0].language
    if language in NAMES:
        speak(language, ASSETS / "locale")

    # An option may stand on either side of a subcommand, whose own default would overwrite
    # a value given before it. So such options have none, and start from these.
    options = _parser().parse_args(arguments, Namespace(**Launch()._asdict()))
    if options.group == "play" and options.command == "words":
        _check_round(options)
    return options


def launch_from(options: Namespace) -> Launch | None:
    """What the options ask of the window, or None if they name a command."""
    if options.group not in (None, "play"):
        return None
    return Launch(
        play=Play(options.command) if options.group else None,
        level=options.level,
        fullscreen=options.fullscreen,
        language=options.language,
        mute=options.mute,
        data_dir=options.data_dir,
        seed=options.seed,
        puzzle=options.puzzle,
        words_mode=options.words_mode,
        hard=options.hard,
        code=options.code,
    )


def _check_round(options: Namespace) -> None:
    """Refuse a round that cannot be played, before a window opens for it."""
    if options.hard and options.words_mode in HYDRA_MODES:
        _refuse(_("--hard is for a single board, and a Hydra has several."))
    if options.code is None:
        return
    if options.words_mode:
        _refuse(_("--code cannot go with --mode, since a challenge is a mode of its own."))
    try:
        decode(options.code)
    except DamagedCode as error:
        _refuse(code_error_sentence(error))


def _refuse(reason: str) -> NoReturn:
    complain(reason)
    raise SystemExit(Status.BAD_INPUT.value)


def _with_puzzle_attached(arguments: Sequence[str]) -> list[str]:
    """A puzzle may begin with dashes for empty cells, which would pass for an option."""
    attached: list[str] = []
    for argument in arguments:
        if attached[-1:] == ["--puzzle"] and not argument.lstrip("-")[:1].isalpha():
            attached[-1] += f"={argument}"
        else:
            attached.append(argument)
    return attached


class _Menu:
    """The subcommands of one parser."""

    def __init__(self, parser: ArgumentParser, dest: str, *, required: bool = True) -> None:
        self._choices = parser.add_subparsers(
            title=_("commands"), dest=dest, required=required, prog=parser.prog
        )

    def add(self, name: str, summary: str) -> ArgumentParser:
        return self._choices.add_parser(name, help=summary, description=summary, allow_abbrev=False)


def _parser() -> ArgumentParser:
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
    groups = _Menu(parser, "group", required=False)
    _add_play_commands(groups.add("play", _("go straight into a game")))
    _add_sudoku_commands(groups.add("sudoku", _("make and solve Sudoku puzzles")))
    _add_words_commands(
        groups.add("words", _("score guesses, list words, set a challenge or ask the coach"))
    )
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
    games = _Menu(group, "command")
    sudoku = games.add("sudoku", _("start a new Sudoku"))
    words = games.add("words", _("start a new round of Words"))
    resume = games.add("continue", _("resume the last unfinished game"))
    which = sudoku.add_mutually_exclusive_group()
    _add_level(which.add_argument, default=None, summary=_("how hard the puzzle is"))
    which.add_argument(
        "--puzzle", metavar="TEXT_OR_FILE", help=_("play this puzzle, or one from this file")
    )
    _add_round_options(words)
    for parser in (group, sudoku, words, resume):
        _add_window_options(parser)


def _add_round_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--mode", dest="words_mode", type=str.lower, choices=WORDS_MODES, help=_("the mode to play")
    )
    parser.add_argument("--hard", action="store_true", help=_("every guess must use the clues"))
    parser.add_argument("--code", help=_("play the challenge that a friend sent"))


def _add_sudoku_commands(group: ArgumentParser) -> None:
    commands = _Menu(group, "command")

    new = commands.add("new", _("print new puzzles, one a line"))
    _add_level(
        new.add_argument, default=Level.MEDIUM, summary=_("how hard they are (default: medium)")
    )
    new.add_argument("--count", type=_count, default=1, metavar="N", help=_("how many to print"))
    _add_seed(new)
    new.add_argument(
        "--fresh", action="store_true", help=_("generate them instead of drawing on the bank")
    )

    solve = commands.add("solve", _("print the solution of each puzzle in a file"))
    _add_puzzle_file(solve)

    explain = commands.add("explain", _("print the steps that solve each puzzle in a file"))
    _add_puzzle_file(explain)
    explain.add_argument("--json", action="store_true", help=_("print a JSON object a line"))

    convert = commands.add("convert", _("write puzzles in another format, or as a PDF to print"))
    _add_puzzle_file(convert)
    convert.add_argument(
        "--to",
        required=True,
        type=str.lower,
        choices=("line", "sdk", "ss", "pdf"),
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
    commands = _Menu(group, "command")

    score = commands.add("score", _("mark a guess: P positioned, G guessed, I incorrect"))
    score.add_argument(
        "pair",
        nargs="*",
        metavar="WORD",
        help=_("the answer and the guess; without them, pairs are read from standard input"),
    )
    score.usage = "%(prog)s [-h] [ANSWER GUESS]"

    listing = commands.add("list", _("print a word list, one word a line"))
    listing.add_argument("kind", choices=("answers", "guesses"), help=_("which list to print"))
    _add_language(listing)

    challenge = commands.add("challenge", _("print a code that hides a word for a friend"))
    challenge.add_argument("word", metavar="WORD", help=_("any word that can be guessed"))
    _add_language(challenge)

    coach.add_arguments(commands.add("coach", _("review a round, or let the coach play")))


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
    parser.add_argument(
        "--data-dir",
        type=Path,
        default=SUPPRESS,
        metavar="DIR",
        help=_("keep saves, scores and settings in this folder"),
    )
    _add_seed(parser)


def _add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--lang", dest="language", choices=NAMES, default=SUPPRESS, help=_("the language to use")
    )


def _add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=_whole_number,
        default=SUPPRESS,
        metavar="N",
        help=_("the same seed gives the same puzzles"),
    )


def _add_level(add_argument: Callable[..., object], *, default: Level | None, summary: str) -> None:
    names = ",".join(level.value for level in Level)
    add_argument("--level", type=_level, default=default, metavar=f"{{{names}}}", help=summary)


def _level(text: str) -> Level:
    try:
        return Level(text.lower())
    except ValueError:
        names = ", ".join(level.value for level in Level)
        message = _("“{text}” is not a level; choose from {names}")
        raise ArgumentTypeError(message.format(text=text, names=names)) from None


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(_("“{text}” is not a whole number").format(text=text)) from None


def _count(text: str) -> int:
    if (count := _whole_number(text)) < 1:
        raise ArgumentTypeError(_("the count must be 1 or more"))
    return count
