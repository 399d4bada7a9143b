"""The language of the interface: every text that a player reads passes through here.

As with gettext's own domain, the choice is one for the whole process. Screens ask for
their texts each time they draw, so a new choice shows at once.
"""

import gettext

from game.assets import ASSETS

DOMAIN = "zmej"


_catalogue: gettext.NullTranslations = gettext.NullTranslations()
_code = "en"


def set_language(code: str) -> None:
    """Word everything from now on in the language with this code."""
    global _catalogue, _code
    _catalogue, _code = gettext.translation(DOMAIN, ASSETS / "locale", [code], fallback=True), code


def current_language() -> str:
    return _code


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)
