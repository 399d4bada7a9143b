import pytest

from tools.word_lists.meanings import gives_away, one_line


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


@pytest.mark.parametrize(
    ("word", "meaning"),
    [("dusty", "covered in dust"), ("bake", "Baked food"), ("ball", "used in football")],
)
def test_a_stem_a_form_or_a_compound_gives_the_word_away(word, meaning):
    assert gives_away(word, meaning)


def test_the_same_letters_inside_another_word_give_nothing_away():
    assert not gives_away("rain", "water that runs down drainpipes")
