"""The options that several commands take, and how their values are read.

An option that may stand on either side of a subcommand has SUPPRESS for its default, since
the subcommand's own default would overwrite a value given before it.
"""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from game.language import _
from game.logic.languages import LANGUAGES
from game.logic.sudoku.level import Level


def add_window_options(parser: ArgumentParser) -> None:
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
    add_language(parser)
    parser.add_argument("--mute", action="store_true", default=SUPPRESS, help=_("play no sound"))
    parser.add_argument(
        "--data-dir",
        type=Path,
        default=SUPPRESS,
        metavar="DIR",
        help=_("keep saves, scores and settings in this folder"),
    )
    add_seed(parser)


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        dest="language",
        choices=LANGUAGES,
        default=SUPPRESS,
        help=_("the language to use"),
    )


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=whole_number,
        default=SUPPRESS,
        metavar="N",
        help=_("the same seed gives the same puzzles"),
    )


def add_level(add_argument: Callable[..., object], *, default: Level | None, summary: str) -> None:
    names = ",".join(level.value for level in Level)
    add_argument("--level", type=_level, default=default, metavar=f"{{{names}}}", help=summary)


def _level(text: str) -> Level:
    try:
        return Level(text.lower())
    except ValueError:
        names = ", ".join(level.value for level in Level)
        message = _("“{text}” is not a level; choose from {names}")
        raise ArgumentTypeError(message.format(text=text, names=names)) from None


def whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(_("“{text}” is not a whole number").format(text=text)) from None


def positive_count(text: str) -> int:
    if (count := whole_number(text)) < 1:
        raise ArgumentTypeError(_("the count must be 1 or more"))
    return count
