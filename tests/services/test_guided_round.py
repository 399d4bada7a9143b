import pytest

from game.content import guided_rounds, word_lists
from game.logic.languages import LANGUAGES
from game.logic.words.guided import Focus, Idea, Remark
from game.logic.words.known import Known
from game.logic.words.marks import Clue, Mark
from game.logic.words.round import UnknownWord
from game.services.guided_round import GuidedSession, OffScript, Stage

every_language = pytest.mark.parametrize("language", LANGUAGES)


def play(session, word):
    for letter in word:
        session.type_key(letter)
    session.submit()


def is_true(remark, clues, answer):
    """Whether the marks show what the dragon says of them."""
    clue = clues[remark.row(clues)]
    shown = sorted(mark for letter, mark in zip(*clue, strict=True) if letter == remark.letter)
    match remark.idea:
        case Idea.POSITIONED | Idea.GUESSED | Idea.INCORRECT:
            return shown == [Mark[remark.idea.name]]
        case Idea.KEYS:
            return set(clue.marks) == set(Mark)
        case Idea.ONE_TOO_MANY | Idea.BEST_MARK:
            return shown == [Mark.INCORRECT, Mark.POSITIONED]
        case Idea.BOTH_FOUND:
            return shown == [Mark.GUESSED, Mark.POSITIONED] and answer.count(remark.letter) == 2
        case Idea.TWIN_UNSEEN:
            return len(shown) == 1 and answer.count(remark.letter) == 2


def follow_script(session):
    """Go on until the player is left alone. Returns each remark's focus and truth, by its idea."""
    heard = {}
    while session.stage is not Stage.FINISHING:
        if session.stage is Stage.ASKING:
            session.submit()
        else:
            true = is_true(session.remark, session.round.clues(), session.round.answer)
            heard[session.remark.idea] = (session.focus, true)
            session.move_on()
    return heard


@pytest.fixture
def alone():
    session = GuidedSession("en")
    follow_script(session)
    return session


@every_language
def test_a_script_teaches_every_idea_and_each_is_true_of_the_real_marks(language):
    heard = follow_script(GuidedSession(language))
    assert {idea: true for idea, (_focus, true) in heard.items()} == dict.fromkeys(Idea, True)


@every_language
def test_a_script_plays_everyday_words_and_each_after_the_first_doubles_one_letter(language):
    script = guided_rounds.scripts()[language]
    guesses = [step.guess for step in script.steps]
    assert {script.answer, *guesses} <= set(word_lists.answers(language))
    assert [len(guess) - len(set(guess)) for guess in guesses] == [0, 1, 1]


@every_language
def test_a_script_leaves_one_answer_and_guesses_to_spare(language):
    follow_script(session := GuidedSession(language))
    played = session.round
    left = [w for w in word_lists.answers(language) if all(c.allows(w) for c in played.clues())]
    assert left == [played.answer]
    assert played.limit - len(played.guesses) >= 2


@pytest.mark.parametrize("idea", Idea)
def test_a_remark_that_the_marks_do_not_bear_out_is_found_untrue(idea):
    assert not is_true(Remark(idea, "z"), [Clue.of("spell", "shoot")], "spell")


def test_remarks_point_at_the_tiles_and_keys_of_their_letter():
    focus = {idea: each[0] for idea, each in follow_script(GuidedSession("en")).items()}
    assert focus[Idea.GUESSED] == Focus({(0, 4)})
    assert focus[Idea.KEYS] == Focus(keys=set("scale"))
    assert focus[Idea.BEST_MARK] == Focus({(1, 2), (1, 3)}, {"e"})
    assert focus[Idea.TWIN_UNSEEN] == Focus({(0, 3)})


@pytest.mark.parametrize("typed", ["", "sc", "scale"])
def test_the_guess_that_was_asked_for_is_played_however_much_of_it_was_typed(typed):
    play(session := GuidedSession("en"), typed)
    assert session.round.guesses == ("scale",)


def test_another_word_costs_nothing_and_leaves_the_row_empty():
    with pytest.raises(OffScript):
        play(session := GuidedSession("en"), "crane")
    assert not session.round.begun


def test_a_player_who_knows_the_answer_may_play_it_at_once():
    play(session := GuidedSession("en"), "spell")
    assert session.stage is Stage.OVER


def test_the_last_remark_can_be_heard_again(alone):
    alone.turn_back()
    assert alone.remark.idea is Idea.TWIN_UNSEEN


def test_alone_a_guess_must_be_a_word(alone):
    with pytest.raises(UnknownWord):
        play(alone, "splle")


def test_a_guess_that_ignores_a_clue_is_played_and_the_clue_pointed_at(alone):
    play(alone, "smell")
    assert alone.round.guesses[-1] == "smell"
    assert alone.focus == Focus({(1, 4)}, {"p"})


def test_the_clues_are_summed_up_with_a_doubled_letter_counted_twice(alone):
    assert Known.of(alone.round.clues()) == (("s", None, "e", "l", None), ("p", "l"))


def test_hints_after_the_first_mend_the_row_a_letter_at_a_time(alone):
    for letter in "sme":
        alone.type_key(letter)
    drafts = []
    for _ in range(6):
        alone.hint()
        drafts.append(alone.round.draft)
    assert drafts == ["sme", "sp", "spe", "spel", "spell", "spell"]
