"""Making a challenge for a friend, and entering one."""

from collections.abc import Callable, Container
from functools import partial

from game.engine.actions import Typed
from game.engine.context import SceneContext
from game.language import _
from game.logic.languages import ENGLISH, Language
from game.logic.words.challenge import CODE_ALPHABET, DamagedCode, decode, encode, find_code
from game.wording.words import code_error_sentence
from scenes.widgets.dialog import Dialog
from scenes.widgets.menu import Row
from scenes.widgets.shared_actions import copy_with_notice
from scenes.widgets.text_field import FieldSpec, TextDialog

_CODE_LENGTH = 16


def ask_for_word(context: SceneContext, language: Language, accepted: Container[str]) -> None:
    def letters(text: str) -> str:
        return "".join(filter(None, map(language.fold, text[:100])))[: language.word_length].upper()

    def fault(word: str) -> str | None:
        if len(word) < language.word_length:
            return _("Not enough letters.")
        return None if word.lower() in accepted else _("I do not know {word}.").format(word=word)

    def show_code(word: str) -> None:
        code = encode(language.code, word.lower())
        rows = [
            Row(_("Copy the code"), partial(copy_with_notice, context, code), stays=True),
            Row(_("Close"), lambda: None),
        ]
        context.push(
            Dialog(context, code, rows, _("Send this code to a friend, who enters it in Zmej."))
        )

    spec = FieldSpec(
        _("Word"), {"": language.key_rows}, letters, lambda key: language.letter_typed(*key) or ""
    )
    context.push(TextDialog(context, _("Choose a word"), spec, show_code, fault))


def ask_for_code(context: SceneContext, play: Callable[[str, str], None]) -> None:
    def tidy(text: str) -> str:
        if len(text) > _CODE_LENGTH and (found := find_code(text)):
            return encode(*found)
        return "".join(c for c in text.upper() if c.isalnum() or c == "-")[:_CODE_LENGTH]

    def fault(code: str) -> str | None:
        try:
            decode(code)
        except DamagedCode as error:
            return code_error_sentence(error)
        return None

    def latin(key: Typed) -> str:
        return ENGLISH.letter_typed(*key) or key.character

    rows = tuple(CODE_ALPHABET[start : start + 11] for start in range(0, len(CODE_ALPHABET), 11))
    spec = FieldSpec(_("Code"), {"": rows}, tidy, latin)
    context.push(
        TextDialog(context, _("Enter a code"), spec, lambda code: play(*decode(code)), fault)
    )
