"""Reading the command line: its language, its options, and what they ask of the window."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import NoReturn

from game.commands.console import Status, print_error
from game.commands.grammar import PROGRAM, build_parser
from game.language import _, set_language
from game.launch import DirectStart, Launch
from game.logic.languages import LANGUAGES
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.words.challenge import DamagedCode, decode
from game.logic.words.mode import STANDARD_LENGTH, WordsMode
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
    elif options.kind:
        options.level = _level_for_kind(options)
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
        speak=options.speak,
        data_dir=options.data_dir,
        seed=options.seed,
        puzzle=options.puzzle,
        words_mode=WordsMode(options.words_mode) if options.words_mode else None,
        length=options.length,
        words_language=options.words_language,
        hard=options.hard,
        strict=options.strict,
        code=options.code,
        kind=options.kind,
    )


def _level_for_kind(options: Namespace) -> Level:
    """The level that was asked for, or else the usual one. Refuses one that the kind lacks."""
    kind: Kind = options.kind
    if options.puzzle is not None:
        _refuse(_("--kind cannot go with --puzzle, since a puzzle brings its own rules."))
    level = options.level or (Level.MEDIUM if Level.MEDIUM in kind.levels else Level.EASY)
    if level not in kind.levels:
        names = ", ".join(each.value for each in kind.levels)
        refusal = _("The kind {kind} has no level {level}; choose from {names}.")
        _refuse(refusal.format(kind=kind.value, level=level.value, names=names))
    return level


def _check_round(options: Namespace) -> None:
    """Refuse a round that cannot be played, before a window opens for it."""
    mode = WordsMode(options.words_mode or WordsMode.FREE)
    if (options.hard or options.strict) and not mode.may_be_hard:
        refusal = _("{option} is for a single board, and a Hydra has several.")
        _refuse(refusal.format(option="--strict" if options.strict else "--hard"))
    if mode is WordsMode.DAILY and options.length not in (None, STANDARD_LENGTH):
        _refuse(_("The daily word always has five letters. For --length, choose another mode."))
    if options.code is None:
        return
    if options.words_mode:
        _refuse(_("--code cannot go with --mode, since a challenge is a mode of its own."))
    if options.length or options.words_language:
        refusal = _("--code cannot go with {option}, since a code brings its own word.")
        _refuse(refusal.format(option="--length" if options.length else "--words-lang"))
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
