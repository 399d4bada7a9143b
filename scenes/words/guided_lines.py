"""What the dragon says during the guided round."""

from game.language import _
from game.logic.words.guided import Idea, overlooked
from game.logic.words.hard_mode import Demand, MustAppear, MustStay
from game.logic.words.known import Known
from game.logic.words.marks import Mark
from game.services.guided_round import GuidedSession, Stage
from game.settings import MarkColours
from game.wording.spoken_words import mark_name
from game.wording.words import demand_sentence
from scenes.widgets.bubble import DragonLine


def on_stage(session: GuidedSession, colours: MarkColours) -> DragonLine:
    match session.stage:
        case Stage.ASKING:
            return _request(session)
        case Stage.EXPLAINING:
            return _remark(session, colours)
        case Stage.FINISHING:
            return _hint(session) if session.hints else _encouragement(session)
        case Stage.OVER:
            return _farewell(session)


def on_other_word(session: GuidedSession) -> DragonLine:
    detail = _("I have something to show you with {word}. Type it, or let me: choose Enter.")
    return DragonLine(_("Keep that one for later."), detail.format(word=session.asked.upper()))


def on_typing_too_soon(session: GuidedSession, colours: MarkColours) -> DragonLine:
    """The remark in hand, and how to get past it."""
    remark, way_on = _remark(session, colours), _("Choose Next, and you will soon type again.")
    return remark._replace(detail=f"{remark.detail}\n{way_on}")


def _request(session: GuidedSession) -> DragonLine:
    word = session.asked.upper()
    if not session.on_script:
        detail = _("Delete takes a letter back, and costs you nothing.")
        return DragonLine(_("We are spelling {word}.").format(word=word), detail)
    if session.round.draft == session.asked:
        return DragonLine(_("That is it."), _("Now choose Enter, and watch the letters turn over."))
    how = _("Type it, or choose Enter and I will type it for you.")
    if session.round.guesses:
        headline, why = _("Now try {word}."), _("It has one letter twice.")
    else:
        headline = _("Let us begin with {word}.")
        why = _("I am hiding a word, and each guess shows how close you are.")
    return DragonLine(headline.format(word=word), f"{why}\n{how}")


def _remark(session: GuidedSession, colours: MarkColours) -> DragonLine:
    in_place, elsewhere = {
        MarkColours.GOLD: (_("Gold, with a diamond"), _("Blue, with a ring")),
        MarkColours.GREEN: (_("Green, with a diamond"), _("Yellow, with a ring")),
        MarkColours.PROTANOPIA: (_("Yellow, with a diamond"), _("Blue, with a ring")),
        MarkColours.DEUTERANOPIA: (_("Orange, with a diamond"), _("Blue, with a ring")),
        MarkColours.TRITANOPIA: (_("Red, with a diamond"), _("Turquoise, with a ring")),
    }[colours]
    headline, detail = {
        Idea.POSITIONED: (in_place, _("My word has {letter}, and in this very place.")),
        Idea.GUESSED: (elsewhere, _("My word has {letter} too, but in another place.")),
        Idea.INCORRECT: (
            _("Dark, with a cross"),
            _("My word has no {letter}. That is worth knowing too."),
        ),
        Idea.KEYS: (
            _("The keys remember."),
            _("Each letter that you try keeps its mark here, so you can see which are left."),
        ),
        Idea.ONE_TOO_MANY: (
            _("Twice in yours, once in mine"),
            _("My only {letter} got the diamond. So the cross means: no second {letter}."),
        ),
        Idea.BEST_MARK: (
            _("A key shows the best mark."),
            _("The {letter} key has a diamond, although one of its tiles has a cross."),
        ),
        Idea.BOTH_FOUND: (
            _("This time both light up!"),
            _("So my word has {letter} twice. The diamond is in place, and the ring must move."),
        ),
        Idea.TWIN_UNSEEN: (
            _("Once in yours, twice in mine"),
            _("{first} had one {letter}, so it found only one. A letter may always have a twin."),
        ),
    }[session.remark.idea]
    letter, first = session.remark.letter.upper(), session.round.guesses[0].upper()
    detail = detail.format(letter=letter, first=first)
    return DragonLine(headline, detail, pointed_at=_how_it_is_read(session.remark.idea))


def _how_it_is_read(idea: Idea) -> str:
    """Ties a mark's look, by which the later remarks name it, to the words that speech uses."""
    mark = {
        Idea.POSITIONED: Mark.POSITIONED,
        Idea.GUESSED: Mark.GUESSED,
        Idea.INCORRECT: Mark.INCORRECT,
    }.get(idea)
    return "" if mark is None else _("I read this mark as: {mark}.").format(mark=mark_name(mark))


def _encouragement(session: GuidedSession) -> DragonLine:
    offer = _("Ask for a hint whenever you like.")
    if not session.has_guessed_alone:
        task = _("Which word fits all the marks? Type it, and choose Enter.")
        return DragonLine(_("Now finish it yourself."), f"{task}\n{offer}")
    if slip := overlooked(session.round.clues()):
        return DragonLine(_("Not yet. Look at these marks."), f"{_reminder(slip[0])}\n{offer}")
    return DragonLine(_("That fitted every mark."), offer)


def _reminder(demand: Demand) -> str:
    """What a clue had shown. It is no rule here, so it is not worded as one."""
    letter = demand.letter.upper()
    match demand:
        case MustStay(place=place):
            return _("My word has {letter} in place {place}.").format(
                letter=letter, place=place + 1
            )
        case MustAppear(times=1):
            return _("My word has {letter}, and that guess has none.").format(letter=letter)
        case MustAppear():
            return _("My word has {letter} twice.").format(letter=letter)
    return demand_sentence(demand)


def _hint(session: GuidedSession) -> DragonLine:
    played = session.round
    if played.draft == played.answer:
        return DragonLine(_("That is it."), _("Now choose Enter, and watch the letters turn over."))
    known = Known.of(played.clues())
    pattern = " ".join(letter or "_" for letter in known.placed).upper()
    lines = [_("Ask again, and I will type a letter.")]
    if known.unplaced:
        letters = ", ".join(known.unplaced).upper()
        lines.insert(0, _("Still to be placed: {letters}.").format(letters=letters))
    return DragonLine(_("The diamonds say {pattern}").format(pattern=pattern), "\n".join(lines))


def _farewell(session: GuidedSession) -> DragonLine:
    word = session.round.answer.upper()
    if not session.round.won:
        detail = _("No matter: this round counts for nothing, and now you know the marks.")
        return DragonLine(_("The word was {word}.").format(word=word), detail)
    return DragonLine(_("Yes, {word}!").format(word=word), _("You are ready for a real round."))
