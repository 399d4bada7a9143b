"""Typing a guess, and hearing it marked or refused, wherever there is a Words board."""

from collections.abc import Sequence

from game.engine.actions import Action, Typed
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt
from game.language import _
from game.logic.words.hard_mode import Difficulty
from game.logic.words.hints import known_letters
from game.logic.words.marks import Mark
from game.logic.words.round import AgainstHardMode, RefusedGuess, RepeatedGuess, Round, TooShort
from game.services.words_session import GuessEntry
from game.wording.spoken_words import guesses_so_far, spelled, what_is_known
from game.wording.words import demand_sentence
from scenes.keymap import GameCommand
from scenes.sounds import Sound
from scenes.widgets.backdrop.dragon import Dragon, Mood
from scenes.widgets.bubble import DragonLine
from scenes.widgets.words.areas import rows_shown
from scenes.widgets.words.board import WordsBoards, flip_delay
from scenes.widgets.words.letter_box import FLIP_SECONDS, BoxGrid, box_face

_KNOWN_OPACITY = 0.55


def edit_guess(context: SceneContext, entry: GuessEntry, action: Action) -> bool:
    """Type, delete, fill in or clear, with a sound. Say whether the guess changed."""
    before = entry.round.draft
    if isinstance(action, Typed):
        changed, sound = entry.type_key(*action), Sound.LETTER
    elif action is GameCommand.FILL_KNOWN:
        changed, sound = entry.fill_known(), Sound.LETTER
        context.say(_filling_sentence(entry) if changed else "")
        if not changed:
            context.refuse(_("There is no known letter to fill in."))
    elif action is GameCommand.CLEAR_ROW:
        changed, sound = entry.clear_row(), Sound.ERASE
    else:
        changed, sound = entry.erase(), Sound.ERASE
    if changed:
        context.play_sound(sound)
    if action is not GameCommand.FILL_KNOWN:
        context.say(_echo(action, before, entry.round))
    return changed


def _filling_sentence(entry: GuessEntry) -> str:
    if not entry.is_filling:
        return _("You type every letter.")
    known = known_letters(entry.round)[1]
    row = (known.get(place, "").upper() or _("blank") for place in range(entry.round.length))
    return _("Type only the blanks: {letters}").format(letters=", ".join(row))


def fill_prompts(shown: Round) -> list[Prompt]:
    """The prompt that fills in the known letters, once the board shows any."""
    return [Prompt(GameCommand.FILL_KNOWN, _("Known letters"))] if known_letters(shown)[1] else []


def draw_known_letters(canvas: Canvas, entry: GuessEntry, grids: Sequence[BoxGrid]) -> None:
    """Show faintly the letters that will type themselves further along the row."""
    if not entry.is_filling:
        return
    played = entry.round
    board, known = known_letters(played)
    grid, row = grids[board], min(len(played.guesses), rows_shown(played.limit) - 1)
    for place, letter in known.items():
        if place >= len(played.draft):
            face = box_face(canvas, grid.size, letter, Mark.POSITIONED)
            canvas.put(face, grid.box(row, place).topleft, _KNOWN_OPACITY)


def _echo(action: Action, before: str, played: Round) -> str:
    """What a key did to the row. The letter that fills it is followed by the word."""
    draft = played.draft.upper()
    if len(draft) > len(before):
        added = spelled(draft[len(before) :])
        return added if played.cursor else f"{added}. {draft}"
    if isinstance(action, Typed):
        return "" if played.cursor else _("The row is full: {word}.").format(word=draft)
    if len(draft) < len(before) and action is not GameCommand.CLEAR_ROW:
        return _("{letter}, deleted.").format(letter=spelled(before[len(draft) :]))
    return (
        _("Typed: {letters}.").format(letters=spelled(draft)) if draft else _("The row is empty.")
    )


def reading_prompts() -> list[Prompt]:
    return [
        Prompt(GameCommand.READ_GUESSES, _("Read the guesses")),
        Prompt(GameCommand.SUM_UP, _("Say what is known")),
    ]


def read_round(context: SceneContext, boards: WordsBoards, action: Action) -> None:
    """Answer one of the `reading_prompts`, from the guesses that have turned over."""
    read = what_is_known if action is GameCommand.SUM_UP else guesses_so_far
    context.say(read(boards.revealed))


def sound_marks(context: SceneContext, played: Round) -> None:
    """Sound each letter of the latest guess as it turns over, by its best mark on any board."""
    row = len(played.guesses) - 1
    clues = filter(None, (played.clue(board, row) for board in range(played.mode.boards)))
    for column, marks in enumerate(zip(*(clue.marks for clue in clues), strict=True)):
        edge_on = flip_delay(column, played.length) + FLIP_SECONDS / 2
        context.play_sound(Sound[f"MARK_{max(marks).name}"], after=edge_on)


def show_refusal(
    context: SceneContext, boards: WordsBoards, dragon: Dragon, mood: Mood = Mood.ANNOYED
) -> None:
    boards.shake()
    dragon.react(mood)
    context.play_sound(Sound.REFUSAL)


def refusal_line(refusal: RefusedGuess, played: Round) -> DragonLine:
    match refusal:
        case TooShort():
            needed = _("A guess has {count}.").format(count=played.length)
            return DragonLine(_("Not enough letters."), needed)
        case RepeatedGuess():
            tried = _("You have tried {word} already.").format(word=played.draft.upper())
            return DragonLine(tried, _("That cost you no guess."))
        case AgainstHardMode(demand=demand):
            strict = played.difficulty is Difficulty.STRICT
            heading = _("This is strict mode.") if strict else _("This is hard mode.")
            return DragonLine(heading, demand_sentence(demand))
    unknown = _("I do not know {word}.").format(word=played.draft.upper())
    return DragonLine(unknown, _("That cost you no guess."))
