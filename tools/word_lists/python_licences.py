"""The licence texts of the installed Python packages that help to choose answers."""

from importlib.metadata import distribution


def wordfreq() -> str:
    """The terms of its data, which it states only in its README, then those of its code."""
    readme = _read("wordfreq", "METADATA")
    data_terms = readme[readme.index("## License") : readme.index("## Citing wordfreq")]
    return data_terms + "## LICENSE.txt\n\n" + _read("wordfreq", "LICENSE.txt")


def simplemma() -> str:
    """The sources of its data, which it names only in its README, then its code's terms."""
    readme = _read("simplemma", "METADATA")
    start = readme.index("## Credits and licenses")
    data_sources = readme[start : readme.index("\n## ", start)]
    return data_sources + "\n## LICENSE\n\n" + _read("simplemma", "licenses/LICENSE")


def _read(package: str, name: str) -> str:
    text = distribution(package).read_text(name)
    if text is None:
        raise FileNotFoundError(f"{package} has no {name}: see docs/word-lists.md for its version")
    return text
