import pytest

from tools.music.notation import Ornament, ScoreError, parse

HEAD = """metre 3+2+2
tempo 140
mode D Eb F# G A Bb C
voice tune kaval 0
voice low lute -6
figure walk D3:3 A3:2 D4:2
form one one
section one p f
"""


def notes(text, voice="tune"):
    return parse(HEAD + text).voices[voice].notes


def test_a_note_has_its_key_its_place_and_its_length():
    played = [(n.keys, n.start, n.length) for n in notes("tune C4:2.5 r:.5 D4+A4:3 Bb3")]
    assert played[:3] == [((60,), 0, 2.5), ((62, 69), 3, 3), ((58,), 6, 1)]


def test_the_form_gives_the_length():
    assert parse(HEAD + "tune D4:7 | %").seconds == 12


def test_a_tie_holds_a_note_over_the_bar():
    assert notes("tune D4:7 | -:3 r:4")[0].length == 10


def test_a_short_line_goes_round_again():
    played = notes("tune D4:7 | r:7\nlow @walk", "low")
    assert [note.start for note in played[:6]] == [0, 3, 5, 7, 10, 12]


def test_an_ornament_takes_its_upper_note_from_the_mode():
    note = notes("tune Eb4~:7")[0]
    assert (note.ornament, note.upper_neighbour) == (Ornament.MORDENT, 66)


def test_the_dynamics_are_spread_over_the_section():
    first, second, third, again, *_ = (note.strength for note in notes("tune @walk"))
    assert again == first < second < third


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tune D4:6", "line 9: 'D4:6' has 6 eighths, not 7"),
        ("tune E4:7", "line 9: E4 is not in the mode"),
        ("tune H4:7", "line 9: 'H4' is not a pitch"),
        ("tune D4:x", "line 9: 'D4:x' is not a note"),
        ("tune @run", "line 9: '@run' is unknown"),
        ("voice high gong 0", "line 9: 'gong' is unknown"),
        ("high D4:7", "line 9: cannot read 'high D4:7'"),
        ("tune r:3 -:4", "tune has a tie with no note before it"),
        ("tune D4:7 | % | %\nlow D3:7 | %", "one: low has 2 bars of 3"),
        ("form two", "there is no section 'two'"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(ScoreError) as raised:
        parse(HEAD + text)
    assert str(raised.value) == message
