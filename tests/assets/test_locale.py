import ast
import re
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from game.assets import ASSETS
from game.content import word_lists
from game.language import ngettext, set_language
from game.logic.languages import LANGUAGES
from game.logic.words.marks import Mark, marks
from game.logic.words.mode import LENGTHS
from scenes.menu.about_rules import Example
from tools import catalogue
from tools.catalogue import ROOT, TRANSLATED, entries, forms

FONTS = sorted((ASSETS / "fonts").glob("*.ttf"))
SHOW_TEXT = {
    *("text", "paragraph", "notify", "confirm"),
    *("draw_button", "draw_heading", "draw_text_block", "draw_titled_panel"),
    *("Button", "Dialog", "Key", "Prompt", "Row", "DragonLine"),
}

every_translation = pytest.mark.parametrize("code", TRANSLATED)
every_language = pytest.mark.parametrize("code", ["en", *TRANSLATED])
every_font = pytest.mark.parametrize("font", FONTS, ids=lambda path: path.stem)


@pytest.fixture(scope="module")
def source():
    return catalogue.source_messages()


def keys(messages):
    return {(message.context, message.id) for message in entries(messages)}


def placeholders(text):
    return {name for form in forms(text) for _text, name, *_rest in Formatter().parse(form)} - {
        None
    }


def lacking(font, characters):
    with TTFont(font, lazy=True) as opened:
        return set(characters) - set(map(chr, opened.getBestCmap()))


def literals(node):
    """The strings that an expression may come to without passing through a function."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.Call(ast.Attribute(template, "format")):
            parts = [template]
        case ast.IfExp(_, one, other) | ast.BinOp(one, _, other):
            parts = [one, other]
        case ast.JoinedStr(parts) | ast.BoolOp(_, parts) | ast.Tuple(parts) | ast.List(parts):
            pass
        case _:
            parts = []
    return [text for part in parts for text in literals(part)]


def bare_english(code):
    return [
        text
        for call in ast.walk(ast.parse(code))
        if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] in SHOW_TEXT
        for argument in (*call.args, *(keyword.value for keyword in call.keywords))
        for text in literals(argument)
        if re.search("[A-Za-z]{2}", text)
    ]


@every_translation
def test_no_message_is_untranslated_or_fuzzy(code):
    assert catalogue.untranslated(catalogue.read(code)) == []


@every_translation
def test_a_translation_has_no_placeholder_that_its_original_lacks(code):
    for message in entries(catalogue.read(code)):
        assert placeholders(message.string) <= placeholders(message.id), message.id


@every_translation
def test_the_catalogue_has_exactly_the_messages_of_the_source(code, source):
    assert keys(catalogue.read(code)) == keys(source), "run python -m tools.catalogue"


@every_translation
def test_the_compiled_catalogue_matches_the_written_one(code):
    expected = catalogue.compiled(catalogue.updated(code, catalogue.read(code)))
    committed = catalogue.po_path(code).with_suffix(".mo").read_bytes()
    assert committed == expected, "run python -m tools.catalogue"


def test_macedonian_is_singular_after_a_final_one_except_eleven():
    set_language("mk")
    counts = (0, 1, 2, 11, 21, 101, 111)
    nouns = [ngettext("{count} guess", "{count} guesses", count).split()[-1] for count in counts]
    assert nouns == ["обиди", "обид", "обиди", "обиди", "обид", "обид", "обиди"]


@every_language
@pytest.mark.parametrize("length", LENGTHS)
def test_the_examples_of_help_show_every_mark_and_a_letter_once_too_often(code, length):
    set_language(code)
    example = Example.of_length(length)
    answer, guess, doubling = example
    assert all(word in word_lists.guesses(code, length) for word in example)
    assert set(marks(answer, guess)) == set(Mark)
    letter = example.doubled_letter
    assert (answer.count(letter), doubling.count(letter)) == (1, 2)


@every_font
@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_font_has_a_languages_name_and_its_alphabet_in_both_cases(font, language):
    assert lacking(font, language.name + language.alphabet + language.alphabet.upper()) == set()


@every_font
@every_translation
def test_a_font_has_every_character_of_the_catalogue(code, font):
    messages = entries(catalogue.read(code))
    text = "".join(form for each in messages for form in (*forms(each.id), *forms(each.string)))
    assert lacking(font, text.replace("\n", "")) == set()


def test_no_scene_shows_english_without_gettext():
    found = [
        (path.relative_to(ROOT).as_posix(), text)
        for path in (ROOT / "scenes").rglob("*.py")
        for text in bare_english(path.read_text(encoding="utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(
    "call",
    [
        'canvas.text("Solved", area)',
        'Row(_("Theme"), turn, tip="Colours")',
        'Prompt(command, _("Note") if noting else "Write")',
        'DragonLine(f"Place {number}")',
        'context.notify("Saved as {}".format(name))',
    ],
)
def test_english_without_gettext_is_noticed(call):
    assert len(bare_english(call)) == 1
