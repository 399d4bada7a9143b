"""Bring each language's catalogue up to date with the source, and compile it."""

from argparse import ArgumentParser
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.assets import ASSETS
from game.content import lessons, story
from game.language import DOMAIN
from game.logic.languages import LANGUAGES

ROOT = ASSETS.parent
TRANSLATED = [code for code in LANGUAGES if code != "en"]

_KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("_", "ngettext", "pgettext")}


class _Undated(Catalog):
    """A catalogue without the dates and version that would change its bytes at every run."""

    def __init__(self, code: str, earlier: Catalog) -> None:
        super().__init__(code, header_comment=earlier.header_comment, fuzzy=False)
        self._plural_rule = earlier.plural_forms

    @property  # type: ignore[misc]  # Babel sets the headers only when it reads a file.
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Project-Id-Version", DOMAIN),
            ("Language", str(self.locale)),
            ("Plural-Forms", self._plural_rule),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit\n"),
        ]


def po_path(code: str) -> Path:
    return ASSETS / "locale" / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def source_messages() -> Catalog:
    """Every message that the source asks for, in the order of its files, and the Trail's texts."""
    messages = Catalog()
    for file in _source_files():
        found = extract_from_file("python", ROOT / file, _KEYWORDS)
        for line, text, _comments, context in found:
            messages.add(text, locations=[(file, line)], context=context)
    in_scripts = [(lessons.SCRIPTS_FILE.relative_to(ROOT).as_posix(), 0)]
    for script in lessons.scripts().values():
        for text in (script.summary, script.task, *(slide.text for slide in script.slides)):
            messages.add(text, locations=in_scripts)
    in_secrets = [(lessons.SECRETS_FILE.relative_to(ROOT).as_posix(), 0)]
    for secret in lessons.secrets().values():
        for text in (secret.title, secret.text):
            messages.add(text, locations=in_secrets)
    in_tutorials = [(lessons.TUTORIALS_FILE.relative_to(ROOT).as_posix(), 0)]
    for tutorial in lessons.tutorials().values():
        for text in tutorial.texts:
            messages.add(text, locations=in_tutorials)
    in_story = [(story.STORY_FILE.relative_to(ROOT).as_posix(), 0)]
    for text in story.story().texts:
        messages.add(text, locations=in_story)
    return messages


def read(code: str) -> Catalog:
    """The catalogue as its translator left it, or an empty one for a new language."""
    if not po_path(code).exists():
        return Catalog(code, header_comment=f"# Zmej: {LANGUAGES[code].name}")
    with po_path(code).open("rb") as file:
        return read_po(file)


def updated(code: str, source: Catalog) -> Catalog:
    """The source's messages, each with its translation if its English has not changed."""
    earlier = read(code)
    catalogue = _Undated(code, earlier)
    for wanted in entries(source):
        blank = ("",) * earlier.num_plurals if wanted.pluralizable else ""
        message = catalogue.add(wanted.id, blank, wanted.locations, context=wanted.context)
        known = earlier.get(wanted.id, wanted.context)
        if known and known.id == wanted.id:
            message.string, message.user_comments = known.string, known.user_comments
            message.flags |= known.flags
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def entries(catalogue: Catalog) -> list[Message]:
    """The messages without the header, which gettext keeps as the one with no text."""
    return [message for message in catalogue if message.id]


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """Each plural form of a text, or the text alone."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def untranslated(catalogue: Catalog) -> list[Message]:
    return [each for each in entries(catalogue) if each.fuzzy or not all(forms(each.string))]


def _source_files() -> Iterator[str]:
    yield "main.py"
    for package in ("game", "scenes"):
        paths = (ROOT / package).rglob("*.py")
        yield from sorted(path.relative_to(ROOT).as_posix() for path in paths)


def _write(catalogue: Catalog, path: Path) -> None:
    buffer = BytesIO()
    write_po(buffer, catalogue, width=100, include_lineno=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(buffer.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(catalogue))


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    source = source_messages()
    for code in TRANSLATED:
        catalogue = updated(code, source)
        _write(catalogue, po_path(code))
        missing = untranslated(catalogue)
        print(f"{code}: {len(catalogue)} messages, {len(missing)} untranslated")
        for message in missing:
            print(f"  {message.locations[0][0]}: {forms(message.id)[0]!r}")


if __name__ == "__main__":
    main()
