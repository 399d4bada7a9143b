"""Reading the command line: its language, its options, and what they ask of the window."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import NoReturn

from game.commands.console import Status, print_error
from game.commands.grammar import PROGRAM, build_parser
from game.language import _, set_language
from game.launch import DirectStart, Launch
from game.logic.languages import LANGUAGES
from game.logic.words.challenge import DamagedCode, decode
from game.logic.words.mode import WordsMode
from game.wording.words import code_error_sentence


def parse(arguments: Sequence[str]) -> Namespace:
    """Read the arguments and adopt their language. Exits on bad usage, --help or --version."""
    arguments = _with_puzzle_attached(arguments)

    # The help is worded as the parser is built, so the language has to be found first.
    language_only = ArgumentParser(PROGRAM, add_help=False, allow_abbrev=False)
    language_only.add_argument("--lang", dest="language", nargs="?")
    language = language_only.parse_known_args(arguments)[0].language
    if language in LANGUAGES:
        set_language(language)

    # The options that have no default of their own start from those of a plain launch.
    parser = build_parser(only_play=[*arguments[:1]] == ["play"])
    options = parser.parse_args(arguments, Namespace(**Launch()._asdict()))
    if options.group == "play" and options.command == "words":
        _check_round(options)
    return options


def launch_from(options: Namespace) -> Launch | None:
    """What the options ask of the window, or None if they name a command."""
    if options.group not in (None, "play"):
        return None
    return Launch(
        play=DirectStart(options.command) if options.group else None,
        level=options.level,
        fullscreen=options.fullscreen,
        language=options.language,
        mute=options.mute,
        data_dir=options.data_dir,
        seed=options.seed,
        puzzle=options.puzzle,
        words_mode=WordsMode(options.words_mode) if options.words_mode else None,
        hard=options.hard,
        code=options.code,
    )


def _check_round(options: Namespace) -> None:
    """Refuse a round that cannot be played, before a window opens for it."""
    if options.hard and options.words_mode and not WordsMode(options.words_mode).may_be_hard:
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
    print_error(reason)
    raise SystemExit(Status.BAD_INPUT.value)


def _with_puzzle_attached(arguments: Sequence[str]) -> list[str]:
    """The arguments with `--puzzle=TEXT` as one, since a puzzle may begin with dashes."""
    attached: list[str] = []
    for argument in arguments:
        if attached[-1:] == ["--puzzle"] and not argument.lstrip("-")[:1].isalpha():
            attached[-1] += f"={argument}"
        else:
            attached.append(argument)
    return attached
