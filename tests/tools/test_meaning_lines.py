import pytest

from tools.word_lists.meanings import one_line


@pytest.mark.parametrize(
    ("gloss", "line"),
    [
        ('(music) a pace (or rate); a speed; "a brisk tempo"', "a pace"),
        ('a range: "the whole gamut"', "a range"),
        ("a wading bird that is " + "very " * 20 + "tall", "a wading bird"),
    ],
)
def test_a_gloss_loses_its_asides_its_examples_and_a_clause_too_many(gloss, line):
    assert one_line(gloss) == line
