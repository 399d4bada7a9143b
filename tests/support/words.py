"""Reading a round of Words off the screen, and the moves in it that many tests make."""

from itertools import product

from pygame import Rect

from game.language import current_language
from game.launch import DirectStart
from game.logic.languages import ENGLISH, LANGUAGES
from game.logic.words.challenge import encode
from game.logic.words.marks import Mark
from game.logic.words.mode import WordsMode
from scenes.widgets.words.areas import rows_shown, words_areas
from scenes.widgets.words.letter_box import box_face
from tests.support.player import colour_name, pixels

LENGTH = 5
_TURNING_SECONDS = 1.2
NEVER_ANSWERS = tuple(f"{letter}ills" for letter in "bdfghkmpst")


def start_with_answer(start, word):
    return start(play=DirectStart.WORDS, code=encode("en", word))


def choose_mode(player, name, *labels):
    """From the lair, go among the cards to a mode, and choose these rows of its panel."""
    player.choose("Words")
    player.choose(name, lambda: player.press("right"))
    player.choose_each(*labels)


def hidden_answers(player):
    """The words of the round in progress, which no screen shows, from its autosave."""
    save = player.autosave
    return [save["answer"], *save.get("other_answers", ())]


def submit(player, word):
    player.type(word)
    player.press("return")


def guess(player, *words):
    """Submit the words, and wait for the last to turn over."""
    for word in words:
        submit(player, word)
    player.wait(_TURNING_SECONDS)


def focused_key(player):
    """The label of the on-screen key that is outlined."""
    ((area, _line),) = player.outlines(player.canvas.theme.pen)
    (run,) = player.runs_in(area)
    return run.text


def pick_letters(player, pad, word):
    """Walk the on-screen keyboard with the D-pad, and press each letter of the word."""
    for letter in word:
        row = next(row for row in ENGLISH.key_rows if letter in row)
        for _ in range(60):
            if (key := focused_key(player).lower()) == letter:
                break
            pad.press("right" if key in row else "down")
            if len(focused_key(player)) > 1:
                pad.press("right")
        pad.press("a")


def areas(player, mode=WordsMode.FREE):
    return words_areas(player.canvas.view, mode, LENGTH)


def boxes_on_screen(player, mode=WordsMode.FREE):
    """The place of each square picture in the room for the boards, in the order of drawing."""
    places = dict.fromkeys(area for _picture, area, _opacity in player.canvas.items)
    room = areas(player, mode).board
    return [Rect(area) for area in places if area[2] == area[3] and room.contains(area)]


def read_tiles(player, boxes):
    """The letters and the marks that these boxes' pixels show. One in motion is a question mark."""
    window, canvas, theme = player.screenshot(), player.canvas, player.canvas.theme
    fills = dict(zip((theme.incorrect, theme.guessed, theme.positioned), Mark, strict=True))

    def middle(picture):
        return pixels(picture.subsurface(picture.get_rect().scale_by(0.7)))

    letters = marks = ""
    for box in boxes:
        mark = fills.get(colour_name(window.get_at((box.left + box.width // 8, box.centery))))
        seen, choices = (
            middle(window.subsurface(box)),
            ("", *LANGUAGES[current_language()].alphabet),
        )
        fitting = (each for each in choices if middle(box_face(canvas, box.w, each, mark)) == seen)
        letters += next(fitting, "?")
        marks += "" if mark is None else mark.initial
    return letters, marks


def read_row(player, row):
    """The letters and the marks of a row of a single board, just now."""
    grid = areas(player).grids[0]
    return read_tiles(player, [grid.box(row, column) for column in range(LENGTH)])


def read_rows(player):
    """The guesses on a single board, and the letters typed after them, once all are at rest."""
    player.wait(_TURNING_SECONDS)
    guesses = []
    for row in range(rows_shown(WordsMode.FREE.guesses(LENGTH))):
        letters, marks = read_row(player, row)
        if not marks:
            return guesses, letters
        guesses.append(letters)
    return guesses, ""


def cursors_on_screen(player, mode=WordsMode.FREE):
    """The board, row and column of each box that is outlined as the next to be typed in."""
    window, grids = player.screenshot(), areas(player, mode).grids
    return [
        (board, row, column)
        for board, row, column in product(
            *map(range, (mode.boards, rows_shown(mode.guesses(LENGTH)), LENGTH))
        )
        if colour_name(window.get_at(grids[board].box(row, column).move(1, 0).midleft))
        == player.canvas.theme.cursor
    ]
