"""Making a challenge for a friend, and entering one."""

from functools import partial

from game.engine.actions import Typed
from game.engine.context import SceneContext
from game.language import _
from game.logic.languages import ENGLISH
from game.logic.words.challenge import CODE_ALPHABET, DamagedCode, decode, encode, find_code
from game.logic.words.mode import LENGTHS
from game.logic.words.round import TooShort, UnknownWord
from game.services.words import WordsService
from game.wording.spoken_words import spelled
from game.wording.words import code_error_sentence, invitation
from scenes import routes
from scenes.routes import Go
from scenes.widgets import icons
from scenes.widgets.dialog import Dialog
from scenes.widgets.menu import Row
from scenes.widgets.shared_actions import copy_with_notice
from scenes.widgets.text_field import FieldSpec, TextDialog

_LONGEST_ENTRY = 16


def ask_for_word(context: SceneContext, service: WordsService) -> None:
    language = service.language

    def letters(text: str) -> str:
        return "".join(filter(None, map(language.fold, text[:100])))[: max(LENGTHS)].upper()

    def fault(word: str) -> str | None:
        try:
            service.challenge_code(word)
        except TooShort:
            return _("Not enough letters.")
        except UnknownWord:
            return _("I do not know {word}.").format(word=word)
        return None

    def show_code(word: str) -> None:
        code = service.challenge_code(word)
        message = invitation(decode(code))
        rows = [
            Row(
                _("Copy an invitation"),
                partial(copy_with_notice, context, message),
                stays=True,
                icon=icons.SPEECH,
            ),
            Row(
                _("Copy the code"),
                partial(copy_with_notice, context, code),
                stays=True,
                icon=icons.COPY,
            ),
            Row(_("Close"), lambda: None, icon=icons.CROSS),
        ]
        text = _("Send this code to a friend, who enters it in Zmej.")
        context.say(spelled(code.replace("-", "")))
        context.push(Dialog(context, code, rows, text))

    def read_key(key: Typed) -> str:
        return language.letter_typed(*key) or ""

    spec = FieldSpec(_("Word"), {"": language.key_rows}, letters, read_key)
    context.push(TextDialog(context, _("Choose a word of 4 to 8 letters"), spec, show_code, fault))


def ask_for_code(context: SceneContext, go: Go) -> None:
    def tidy(text: str) -> str:
        if found := find_code(text):
            return encode(*found)
        return "".join(c for c in text.upper() if c.isalnum() or c == "-")[:_LONGEST_ENTRY]

    def fault(code: str) -> str | None:
        try:
            decode(code)
        except DamagedCode as error:
            return code_error_sentence(error)
        return None

    def play(code: str) -> None:
        go(routes.PlayChallenge(decode(code)))

    def holds_code(pasted: str) -> bool:
        return find_code(pasted) is not None

    def latin(key: Typed) -> str:
        return ENGLISH.letter_typed(*key) or key.character

    rows = tuple(CODE_ALPHABET[start : start + 11] for start in range(0, len(CODE_ALPHABET), 11))
    spec = FieldSpec(_("Code"), {"": rows}, tidy, latin, is_whole=holds_code)
    context.push(TextDialog(context, _("Enter a code"), spec, play, fault))
